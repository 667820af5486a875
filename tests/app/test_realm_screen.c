/* The Realm by pointer and keys. */
#include "app/hands.h"
#include "meanderley/bot.h"
#include "meanderley/talk.h"
#include "screens/puzzle.h"

static const Game *game_of(const App *app)
{
    return session_game(app->session);
}

/* Touches the stone, and then walks to and fro until the steps are gone. */
static void die(App *app)
{
    hands_do(app, action_of(ACTION_TOUCH, 0));
    hands_do(app, action_of(ACTION_DRAFT, NORTH));
    hands_do(app, action_of(ACTION_CHOOSE, 0));
    Bot *bot = bot_new(BOT_RANDOM, app->content);
    bot_begin(bot, game_of(app));
    for (Action action; !game_is_in_realm(game_of(app));) {
        assert_true(bot_next(bot, game_of(app), &action));
        /* A note would open over everything. */
        if (action.kind != ACTION_TAKE ||
            content_item(app->content, game_here(game_of(app))->slots[action.index].item)->kind !=
                ITEM_NOTE) {
            session_act(app->session, action);
        }
    }
    bot_free(bot);
    driver_wait(app, 0.1F);
    driver_settle(app);
    assert_top(app, "talk");
}

static void take_leave(App *app)
{
    while (game_mode(game_of(app)) == MODE_TALK) {
        hands_do(app,
                 action_of(ACTION_REPLY, MAX(talk_line(game_of(app), app->content)->reply_count - 1, 0)));
    }
}

static App *begin(const char *home)
{
    App *app = driver_open((DriverSpec){.home = home});
    session_start(app->session, "mortal", NO_REF);
    app_switch(app, "explore", NULL);
    driver_wait(app, 0.1F);
    driver_settle(app);
    return app;
}

TEST(a_game_closed_in_the_realm_resumes_there_and_the_profile_counts_the_death_once)
{
    char *home = driver_home_new();
    App *app = begin(home);
    die(app);
    driver_close(app);

    app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.continue");
    assert_top(app, "talk");
    assert_non_null(app_screen(app, "realm"));
    assert_string_equal(game_of(app)->talk.line_id, "first");
    take_leave(app);
    driver_click(app, "bridge.north");
    const uint64_t left_at = game_hash(game_of(app), app->content);
    driver_close(app);

    app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.continue");
    assert_top(app, "realm");
    assert_int_equal(game_hash(game_of(app), app->content), left_at);
    assert_int_equal(game_of(app)->soul.walk.at.y, 2);
    while (game_is_in_realm(game_of(app))) {
        const Soul *soul = &game_of(app)->soul;
        hands_do(app, action_move(maze_step(maze_way_out(&soul->maze, soul->walk.at, DESTINATION_ENTRANCE))));
    }
    assert_top(app, "explore");
    assert_int_equal(game_of(app)->at, START_PLACE);
    driver_close(app);

    app = begin(home);
    assert_int_equal(session_graveyard(app->session)->grave_count, 1);
    die(app);
    assert_string_equal(game_of(app)->talk.line_id, "second");
    driver_close(app);
    driver_home_free(home);
}

TEST(the_dark_figure_can_be_reached_with_the_controls)
{
    App *app = driver_open((DriverSpec){.screen = "realm", .seed = "mortal"});
    driver_choose(app, "talk.dark_figure");
    assert_top(app, "realm");
    driver_click(app, "figure.pathfinder");
    assert_top(app, "talk");
    take_leave(app);
    driver_choose(app, "talk.dark_figure");
    driver_click(app, "talk.reply.1");
    driver_command(app, INPUT_CONFIRM);
    assert_top(app, "explore");
    assert_true(game_of(app)->purse[ITEM_STEPS] > 0);
    driver_close(app);
}

TEST(alone_it_is_walked_with_the_keys)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "maze", .seed = "mortal"});
    const MazeWalk *walk = puzzle_on_screen(app).state;
    Maze maze;
    maze_deal(&maze, 7, walk->seed);
    Direction heading = NORTH;
    for (PuzzleMove move; puzzle_hint(puzzle_on_screen(app), &move);) {
        for (; (int)heading != move.value; heading = direction_turned(heading, 1)) {
            driver_command(app, INPUT_TURN_RIGHT);
        }
        const MazeSpot next = maze_beside(walk->at, heading);
        driver_wait(app, 0.7F);
        driver_command(app, INPUT_FORWARD);
        assert_true(maze_spot_equals(walk->at, next));
        /* The view follows a curve by itself. */
        if (maze_holds(7, next) && sides_count(maze_cell(&maze, next).open) == 2) {
            heading = maze_way_out(&maze, next, DESTINATION_SAME_ROOM);
        }
    }
    assert_top(app, "puzzle_menu");
    assert_int_equal(puzzle_result(puzzle_on_screen(app)).grade, GRADE_MAX);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_closed_in_the_realm_resumes_there_and_the_profile_counts_the_death_once),
        cmocka_unit_test(the_dark_figure_can_be_reached_with_the_controls),
        cmocka_unit_test(alone_it_is_walked_with_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
