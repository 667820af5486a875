/* The shipped estates, and every shipped room in play. */
#include "core/rig.h"
#include "meanderley/audit.h"
#include "meanderley/bot.h"
#include "meanderley/draft_pool.h"

static Rig rig;

static const EstateDef *start(const char *estate)
{
    rig.content = (Content *)content_shipped();
    game_start(&rig.game, rig.content, &(Setup){"estates", content_find(rig.content, KIND_ESTATE, estate)});
    return game_estate(&rig.game, rig.content);
}

TEST(the_standard_estate_starts_as_the_rules_say)
{
    const EstateDef *estate = start("standard");
    assert_true(estate->width == 32 && estate->height == 32 && estate->piece_count == 64 &&
                estate->cache_pieces == 8);
    assert_true(estate->mark_count == 2 && cell_equals(estate->marks[0], (Cell){16, 0}) &&
                cell_equals(estate->marks[1], (Cell){0, 16}));
    assert_int_equal(rig.game.room_count, 2);
    assert_int_equal(torus_place_at(&rig.game.map, (Cell){0, 0}), rig.game.at);
    assert_int_equal(torus_place_at(&rig.game.map, (Cell){16, 16}), TARGET_PLACE);
    for (int place = 0; place < 2; place++) {
        assert_int_equal(rig.game.rooms[place].placement.doors, ALL_SIDES);
        assert_false(room_is_draftable(game_room_def(&rig.game, rig.content, place)));
    }
    assert_purse(&rig, ITEM_STEPS, 50);
    assert_int_equal(game_progress(&rig.game, rig.content), 0);
}

TEST(progress_and_rank_scale_to_the_lodge)
{
    const EstateDef *estate = start("lodge");
    assert_true(estate->width == 12 && estate->height == 12 && estate->piece_count == 16 &&
                estate->cache_pieces == 2 && estate->suggested);
    Bot *bot = bot_new(BOT_ORACLE, rig.content);
    bot_begin(bot, &rig.game);
    Action action;
    while (bot_next(bot, &rig.game, &action)) {
        game_apply(&rig.game, rig.content, action, NULL);
        assert_int_equal(rig.game.rank == RANK_COUNT - 1, rig.game.rooms[TARGET_PLACE].entered);
    }
    assert_true(rig.game.puzzles.jigsaw.width == 16 && rig.game.puzzles.jigsaw.height == 10);
    assert_int_equal(game_progress(&rig.game, rig.content), 99);
    bot_free(bot);
}

/* By walking to and fro through another door of the hall. */
static void wait_out_the_bars(Bot *bot, Place place, Direction door)
{
    rig_draft(&rig, door, "corridor");
    rig_try(&rig, ACTION_UNLOCK, door);
    while (game_is_barred(&rig.game, place)) {
        rig_do(&rig, ACTION_WALK, door);
        rig_do(&rig, ACTION_WALK, direction_opposite(door));
    }
    /* What breaks out may have something to say. */
    bot_begin(bot, &rig.game);
    for (Action action; game_mode(&rig.game) == MODE_TALK && bot_next(bot, &rig.game, &action);) {
        rig_do(&rig, action.kind, action.index);
    }
}

TEST(every_room_can_be_drafted_entered_and_played_on_from)
{
    start("standard");
    Bot *bot = bot_new(BOT_CAREFUL, rig.content);
    for (int room = 0; room < content_count(rig.content, KIND_ROOM); room++) {
        if (!room_is_draftable(content_room(rig.content, room))) {
            continue;
        }
        start("standard");
        Direction door = room % DIRECTION_COUNT;
        Place place = rig_draft(&rig, door, content_id(rig.content, KIND_ROOM, room));
        rig_try(&rig, ACTION_CHOOSE, 0);
        if (game_is_barred(&rig.game, place)) {
            wait_out_the_bars(bot, place, direction_opposite(door));
        }
        rig_try(&rig, ACTION_UNLOCK, door);
        rig_do(&rig, ACTION_WALK, door);
        assert_int_equal(events_find(&rig.events, EVENT_ENTERED)->place, place);
        bot_begin(bot, &rig.game);
        Action action;
        while (rig.game.drafts < 5) {
            assert_true(bot_next(bot, &rig.game, &action));
            rig_do(&rig, action.kind, action.index);
        }
    }
    bot_free(bot);
}

TEST(every_room_can_be_offered_and_every_item_found)
{
    const Content *content = content_shipped();
    Faults faults = {0};
    audit_rules(content, &faults);
    assert_string_equal(faults.count > 0 ? faults.items[0] : "", "");
    bool found[CONTENT_MAX_PER_KIND];
    audit_findable_items(content, found);
    for (int item = 0; item < content_count(content, KIND_ITEM); item++) {
        assert_string_equal(found[item] ? "" : content_id(content, KIND_ITEM, item), "");
    }
}

TEST(every_refusal_and_absence_has_its_words)
{
    for (Refusal refusal = 0; refusal < REFUSAL_COUNT; refusal++) {
        assert_non_null(text_find(&content_shipped()->text, refusal_key(refusal)));
    }
    for (Absence absence = 0; absence < ABSENCE_COUNT; absence++) {
        assert_non_null(text_find(&content_shipped()->text, absence_key(absence)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_estate_starts_as_the_rules_say),
        cmocka_unit_test(progress_and_rank_scale_to_the_lodge),
        cmocka_unit_test(every_room_can_be_drafted_entered_and_played_on_from),
        cmocka_unit_test(every_room_can_be_offered_and_every_item_found),
        cmocka_unit_test(every_refusal_and_absence_has_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
