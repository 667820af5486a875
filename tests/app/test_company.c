/* Meeting the household and a foe, with the controls. */
#include "app/hands.h"
#include "meanderley/talk.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_the_household_is_clicked_and_answers),
        cmocka_unit_test(the_statue_wakes_at_the_second_gem_and_catches_a_player_who_turns_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
