/* Trophies, the career that they are judged by, and the save's annex. */
#include "meanderley/career.h"
#include "meanderley/save.h"
#include "support/testing.h"

#include <stdlib.h>

static Save *new_save(const char *estate)
{
    return save_start(content_shipped(),
                      &(Setup){"career", content_find(content_shipped(), KIND_ESTATE, estate)});
}

static bool deserves(const char *id, const Career *career, const Game *game, EventKind kind)
{
    const Content *content = content_shipped();
    const Event event = EVENT(kind);
    return trophy_is_deserved(content_trophy(content, content_find(content, KIND_TROPHY, id)), career, game,
                              content, &event);
}

TEST(a_trophy_needs_its_event_its_estate_and_its_conditions)
{
    Save *save = new_save("lodge");
    Game *game = &save->game;
    game->purse[ITEM_STEPS] = 4;
    assert_false(deserves("last_legs", NULL, game, EVENT_GAME_WON));
    game->purse[ITEM_STEPS] = 3;
    assert_true(deserves("last_legs", NULL, game, EVENT_GAME_WON));
    assert_false(deserves("last_legs", NULL, game, EVENT_ENTERED));
    assert_false(deserves("way_out", NULL, game, EVENT_GAME_WON));
    save_free(save);
}

TEST(a_room_counts_once_towards_the_directory_however_often_it_is_seen)
{
    const Content *content = content_shipped();
    Career *career = memory_new(1, sizeof *career);
    for (int room = 0; room < 40; room++) {
        assert_false(deserves("house_guest", career, NULL, EVENT_ENTERED));
        const Credit credit = credit_of(ROLL_ROOMS, content_id(content, KIND_ROOM, (Ref)room), RECKON_SUM, 0);
        assert_true(career_credit(career, &credit));
        assert_false(career_credit(career, &credit));
    }
    assert_true(deserves("house_guest", career, NULL, EVENT_ENTERED));
    free(career);
}

TEST(leaving_again_betters_the_records_but_is_not_another_win)
{
    Save *save = new_save("lodge");
    Career *career = memory_new(1, sizeof *career);
    const Event won = EVENT(EVENT_GAME_WON);
    for (int leaving = 0; leaving < 2; leaving++) {
        save->game.purse[ITEM_XP] += 10;
        save->game.steps_walked += 30;
        const CreditList credits = credits_for_event(&save->game, content_shipped(), &won, leaving > 0);
        for (int i = 0; i < credits.count; i++) {
            career_credit(career, &credits.items[i]);
        }
    }
    assert_int_equal(career_statistic(career, STAT_WINS), 1);
    assert_int_equal(career_statistic(career, STAT_BEST_XP), 20);
    assert_int_equal(career_statistic(career, STAT_SHORTEST_WIN), 30);
    assert_int_equal(career_statistic(career, STAT_DAYS_WON), 0);
    free(career);
    save_free(save);
}

TEST(a_trophy_without_a_feat_is_a_fault)
{
    const ModFile idle = {
        "trophies/idle.json",
        "{\"id\": \"idle\", \"name\": \"Idle\", \"info\": \"Nothing.\", \"icon\": \"tea\"}"};
    Faults faults = {0};
    assert_null(content_try_mod(&idle, 1, &faults));
    assert_fault(&faults, "idle.json:1:1:", "needs a feat");
    faults_free(&faults);
}

static Save *written_and_read(const Save *save, Faults *faults)
{
    char *json = save_write(save, content_shipped());
    Save *read = save_read(source_from_text("save.json", json), content_shipped(), faults);
    free(json);
    return read;
}

TEST(the_annex_is_saved_and_a_pin_outside_the_house_is_a_fault)
{
    Save *save = new_save("standard");
    assert_true(annex_pin(&save->annex, START_PLACE, "Old"));
    assert_true(annex_pin(&save->annex, TARGET_PLACE, "Выход"));
    annex_unpin(&save->annex, START_PLACE);
    Faults faults = {0};
    Save *read = written_and_read(save, &faults);
    assert_non_null(read);
    assert_int_equal(read->annex.pin_count, 1);
    assert_string_equal(read->annex.pins[0].label, "Выход");
    assert_int_equal(read->journal.count, 0);
    annex_pin(&save->annex, (Place)save->game.room_count, "");
    assert_null(written_and_read(save, &faults));
    assert_fault(&faults, "save.json:", "does not have");
    faults_free(&faults);
    save_free(read);
    save_free(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trophy_needs_its_event_its_estate_and_its_conditions),
        cmocka_unit_test(a_room_counts_once_towards_the_directory_however_often_it_is_seen),
        cmocka_unit_test(leaving_again_betters_the_records_but_is_not_another_win),
        cmocka_unit_test(a_trophy_without_a_feat_is_a_fault),
        cmocka_unit_test(the_annex_is_saved_and_a_pin_outside_the_house_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
