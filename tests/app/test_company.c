/* Meeting the household and a foe, with the controls. */
#include "app/hands.h"
#include "meanderley/talk.h"
#include "screens/explore/explore.h"
#include "screens/plan/foe_words.h"
#include "screens/plan/place_card.h"

#include <stdlib.h>
#include <string.h>

TEST(each_of_the_household_is_clicked_and_answers)
{
    static const char *const rooms[] = {"butlers_pantry", "breakfast_room", "drawing_room",
                                        "billiard_room",  "conservatory",   "lamp_room"};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        App *app = driver_open((DriverSpec){.seed = "company", .room = rooms[i], .screen = "explore"});
        const Game *game = session_game(app->session);
        hands_do(app, action_of(ACTION_TALK, game_room_def(game, app->content, game->at)->host));
        assert_top(app, "talk");
        hands_do(app, action_of(ACTION_REPLY, 0));
        hands_do(app, action_of(ACTION_REPLY, talk_line(game, app->content)->reply_count - 1));
        assert_top(app, "explore");
        driver_close(app);
    }
}

TEST(the_statue_wakes_at_the_second_gem_and_catches_a_player_who_turns_back)
{
    App *app = driver_open((DriverSpec){.seed = "company", .room = "statuary", .screen = "explore"});
    const Game *game = session_game(app->session);
    for (int slot = 0, taken = 0; taken < 2; slot++) {
        const Slot lying = game_here(game)->slots[slot];
        if (lying.amount > 0 && content_item(app->content, lying.item)->kind == ITEM_GEMS) {
            assert_int_equal(game->foes[0].state, FOE_WAITING);
            hands_do(app, action_of(ACTION_TAKE, slot));
            taken++;
        }
    }
    const int steps = game->purse[ITEM_STEPS];
    hands_do(app, action_of(ACTION_WALK, SOUTH));
    hands_do(app, action_of(ACTION_WALK, NORTH));
    assert_top(app, "talk");
    assert_int_equal(game->purse[ITEM_STEPS], steps - 2 - 5);
    hands_do(app, action_of(ACTION_REPLY, 0));
    assert_top(app, "explore");
    driver_close(app);
}

/* From the second rank, the hall's east door offers only the Cage. Its north door offers a bare room. */
static const ModFile caged_hall[] = {
    {"rooms/en_trance_hall.json",
     "{\"id\": \"en_trance_hall\", \"name\": \"Hall\", \"category\": \"special\", \"scene\": "
     "\"en_trance_hall\","
     "\"doors\": [\"south\", \"north\", \"east\", \"west\"], \"effects\": ["
     "{\"when\": \"draft\", \"do\": \"add_to_pool\", \"rooms\": {\"ids\": [\"cage\"]}},"
     "{\"when\": \"drafting\", \"doors\": [\"east\"], \"do\": \"only\", \"rooms\": {\"ids\": [\"cage\"]}},"
     "{\"when\": \"drafting\", \"doors\": [\"north\"], \"do\": \"only\", \"rooms\": {\"ids\": "
     "[\"backroom\"]}}]}"}};

TEST(the_cage_is_shut_until_its_beast_breaks_out_and_then_gives_up_its_prize)
{
    Content *content = content_with_mod(caged_hall, COUNT_OF(caged_hall));
    App *app = driver_open((DriverSpec){.content = content, .seed = "company", .screen = "explore"});
    Game *ranked = driver_copy_game(app);
    ranked->rank = 1;
    driver_resume(app, ranked);
    const Game *game = session_game(app->session);
    hands_do(app, action_of(ACTION_DRAFT, EAST));
    hands_do(app, action_of(ACTION_CHOOSE, 0));
    assert_int_equal(game->foe_count, 1);
    driver_click_at(app, hands_turn_to(app, "door.east"));
    assert_int_equal(game->at, START_PLACE);
    hands_do(app, action_of(ACTION_DRAFT, NORTH));
    hands_do(app, action_of(ACTION_CHOOSE, 0));
    for (int step = game->steps_walked; step < 5; step++) {
        assert_int_equal(game->foes[0].state, FOE_WAITING);
        hands_do(app, action_of(ACTION_WALK, step % 2 ? SOUTH : NORTH));
    }
    assert_int_not_equal(game->foes[0].state, FOE_WAITING);

    const int steps = game->purse[ITEM_STEPS];
    hands_do(app, action_of(ACTION_WALK, SOUTH));
    assert_top(app, "talk");
    assert_int_equal(game->purse[ITEM_STEPS], steps - 1 - 4);
    hands_do(app, action_of(ACTION_REPLY, 0));

    const int gems = game->purse[ITEM_GEMS];
    const int keys = game->purse[ITEM_KEYS];
    hands_do(app, action_of(ACTION_WALK, EAST));
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Slot lying = game_here(game)->slots[slot];
        const ItemKind kind = lying.amount > 0 ? content_item(content, lying.item)->kind : ITEM_STEPS;
        if (kind == ITEM_GEMS || kind == ITEM_KEYS) {
            hands_do(app, action_of(ACTION_TAKE, slot));
        }
    }
    assert_int_equal(game->purse[ITEM_GEMS], gems + 4);
    assert_int_equal(game->purse[ITEM_KEYS], keys + 2);
    driver_close(app);
    content_free(content);
}

TEST(a_foe_is_pointed_at_and_looked_over_and_the_map_says_what_it_does)
{
    App *app = driver_open((DriverSpec){.seed = "company", .room = "statuary", .screen = "explore"});
    const Game *game = session_game(app->session);
    const Point foe = hands_turn_to(app, "foe.0");
    driver_move(app, foe);
    assert_int_equal(app->ui.cursor, CURSOR_HAND);
    driver_click_at(app, foe);
    assert_true(explore_visit(app)->inspecting);
    assert_non_null(strstr(foe_words(&app->ui, app->content, &game->foes[0]), "takes 5 steps"));
    assert_non_null(strstr(place_card(app, game->at).remarks[0].words, "The Sandman"));
    driver_close(app);
}

/* How far the first foe can be seen through in the player's room; 1 if it is not there. */
static float foe_clearness(const App *app)
{
    const Diorama *diorama = &explore_visit(app)->diorama;
    for (int index = 0; index < diorama->figures.count; index++) {
        const Figure *figure = &diorama->figures.items[index];
        if (figure->outlinable && figure->owned && owner_equal(figure->owner, foe_owner(0))) {
            return figure->clearness;
        }
    }
    return 1;
}

TEST(a_foe_that_catches_up_takes_shape_by_degrees_before_it_speaks)
{
    App *app = driver_open((DriverSpec){.seed = "company", .room = "statuary", .screen = "explore"});
    Game *game = driver_copy_game(app);
    /* At the second of its strides, which crosses a room. */
    game->foes[0] = (Foe){game->foes[0].kind, FOE_HUNTING, .at = game->at, .count = 1};
    session_visit_game(app->session, game);
    free(game);
    driver_settle(app);

    assert_int_equal(session_act(app->session, action_of(ACTION_WALK, SOUTH)), REFUSAL_NONE);
    int frames_half_seen = 0;
    for (int frame = 0; strcmp(app_top(app), "talk") != 0; frame++) {
        assert_in_range(frame, 0, 5 * TICKS_PER_SECOND);
        driver_wait(app, 1.0F / TICKS_PER_SECOND);
        frames_half_seen += !explore_is_behind(app) && foe_clearness(app) > 0 && foe_clearness(app) < 1;
    }
    assert_true(frames_half_seen > TICKS_PER_SECOND / 2);
    assert_float_equal(foe_clearness(app), 0, 0);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_the_household_is_clicked_and_answers),
        cmocka_unit_test(the_statue_wakes_at_the_second_gem_and_catches_a_player_who_turns_back),
        cmocka_unit_test(the_cage_is_shut_until_its_beast_breaks_out_and_then_gives_up_its_prize),
        cmocka_unit_test(a_foe_is_pointed_at_and_looked_over_and_the_map_says_what_it_does),
        cmocka_unit_test(a_foe_that_catches_up_takes_shape_by_degrees_before_it_speaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
