/* The mouse table as a player handles it, alone and in the Playroom. Mice never rest, so little here settles.
 */
#include "app/driver.h"
#include "meanderley/mouse.h"
#include "puzzles/mouse/mouse_play.h"
#include "puzzles/mouse/mouse_view.h"
#include "screens/puzzle.h"

static App *open_alone(const char *level)
{
    return driver_open((DriverSpec){.screen = "puzzle", .argument = level});
}

static const MouseGame *game_of(const App *app)
{
    return puzzle_on_screen(app).state;
}

static const SnapTile *tile_of(const App *app, int tile)
{
    return &game_of(app)->table.set.tiles[tile];
}

static void point_at(App *app, int x, int y, float height)
{
    driver_send_motion(app, mouse_view_point(puzzle_view_on_screen(app), x, y, height));
    driver_wait(app, 0.05F);
}

static void grasp(App *app, int tile)
{
    point_at(app, tile_of(app, tile)->at.x, tile_of(app, tile)->at.y, (float)tile_of(app, tile)->level + 1);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    assert_int_equal(tile_of(app, tile)->state, SNAP_HELD);
}

static void let_go(App *app)
{
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    driver_wait(app, 0.6F);
}

static void press(App *app, InputCommand command, int times)
{
    const SDL_Scancode key = (SDL_Scancode)bindings_first(&app->settings.bindings, command);
    for (int i = 0; i < times; i++) {
        driver_tap(app, key);
    }
}

static void assert_lies(const App *app, int tile, int x, int y, int moves)
{
    assert_int_not_equal(tile_of(app, tile)->state, SNAP_HELD);
    assert_int_equal(tile_of(app, tile)->at.x, x);
    assert_int_equal(tile_of(app, tile)->at.y, y);
    assert_int_equal(game_of(app)->table.moves, moves);
}

TEST(a_wedge_is_lifted_turned_and_dropped_by_the_pointer)
{
    App *app = open_alone("mouse:first_corner");
    grasp(app, 0);
    point_at(app, 4, 0, 0);
    driver_send(app, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    let_go(app);
    assert_lies(app, 0, 4, 0, 1);
    assert_int_equal(tile_of(app, 0)->facing, FACING_SOUTHWEST);
    driver_settle(app);
    assert_int_equal(puzzle_status(puzzle_on_screen(app)), PUZZLE_SOLVED);
    assert_top(app, "puzzle_menu");
    driver_close(app);
}

TEST(a_click_carries_and_the_middle_button_tips)
{
    App *app = open_alone("mouse:step_up");
    grasp(app, 0);
    let_go(app);
    assert_int_equal(tile_of(app, 0)->state, SNAP_HELD);
    point_at(app, 3, 0, 0);
    driver_send_button(app, SDL_BUTTON_MIDDLE, true);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    let_go(app);
    assert_lies(app, 0, 3, 0, 1);
    assert_true(facing_is_ramp(tile_of(app, 0)->facing));
    driver_close(app);
}

TEST(a_drop_on_red_or_a_loss_of_focus_returns_the_piece_and_counts_nothing)
{
    App *app = open_alone("mouse:about_turn");
    grasp(app, 0);
    point_at(app, 6, 1, 0);
    let_go(app);
    assert_lies(app, 0, 4, 0, 0);
    grasp(app, 0);
    point_at(app, 4, 1, 0);
    driver_lose_focus(app);
    let_go(app);
    assert_lies(app, 0, 4, 0, 0);
    driver_close(app);
}

TEST(a_piece_let_go_off_the_table_is_picked_up_from_the_floor)
{
    App *app = open_alone("mouse:mind_the_gap");
    grasp(app, 0);
    point_at(app, 8, 1, -1.3F);
    let_go(app);
    assert_lies(app, 0, 8, 1, 1);
    assert_int_equal(tile_of(app, 0)->state, SNAP_FREE);
    grasp(app, 0);
    point_at(app, 3, 2, 0);
    let_go(app);
    assert_lies(app, 0, 3, 2, 2);
    press(app, INPUT_UNDO, 1);
    assert_lies(app, 0, 8, 1, 1);
    driver_click(app, "mouse.restart");
    assert_lies(app, 0, 5, 0, 0);
    driver_close(app);
}

TEST(it_plays_by_keyboard_alone)
{
    App *app = open_alone("mouse:split_the_difference");
    press(app, INPUT_NEXT_PIECE, 1);
    press(app, INPUT_TURN_PIECE, 2);
    press(app, INPUT_CONFIRM, 1);
    press(app, INPUT_ORBIT_RIGHT, 8);
    press(app, INPUT_UP, 2);
    press(app, INPUT_CONFIRM, 1);
    assert_lies(app, 0, 3, 1, 1);
    assert_lies(app, 1, 3, 3, 1);
    press(app, INPUT_HURRY, 1);
    driver_wait(app, 2);
    assert_int_equal(puzzle_status(puzzle_on_screen(app)), PUZZLE_SOLVED);
    driver_close(app);
}

/* A seed would ask for a new deal. */
static App *open_unseeded(const char *home)
{
    App *app = driver_open((DriverSpec){.home = home});
    app->seed = NULL;
    app_push(app, "puzzle", "mouse:hand_me_down");
    driver_settle(app);
    return app;
}

TEST(it_resumes_from_a_save_with_the_piece_still_in_hand)
{
    char *home = driver_home_new();
    App *app = open_unseeded(home);
    grasp(app, 0);
    point_at(app, 1, 3, 0);
    let_go(app);
    grasp(app, 0);
    driver_wait(app, 1);
    const uint64_t left = driver_puzzle_hash(app);
    driver_close(app);

    app = open_unseeded(home);
    assert_int_equal(driver_puzzle_hash(app), left);
    press(app, INPUT_BACK, 1);
    assert_lies(app, 0, 1, 3, 1);
    driver_close(app);
    driver_home_free(home);
}

static void follow_hints(App *app)
{
    for (int second = 0; second < 60 && game_mode(session_game(app->session)) == MODE_PUZZLE; second++) {
        press(app, INPUT_HINT, 2);
        jobs_wait_all(app->jobs);
        driver_wait(app, 1);
    }
    driver_settle(app);
    assert_top(app, "explore");
}

TEST(the_playroom_pays_once)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .room = "playroom", .seed = "squeak"});
    const Game *game = session_game(app->session);
    const int gems = game->purse[ITEM_GEMS];
    for (int sitting = 0; sitting < 2; sitting++) {
        assert_int_equal(session_act(app->session, action_of(ACTION_PLAY, 0)), REFUSAL_NONE);
        driver_settle(app);
        assert_int_equal(puzzle_on_screen(app).kind, PUZZLE_MOUSE);
        assert_int_equal(game_of(app)->par, 1);
        follow_hints(app);
        assert_int_equal(game->purse[ITEM_GEMS], gems + 2);
    }
    driver_close(app);
}

static Colour colour_at(App *app, int x, int y, float height)
{
    const Point point = mouse_view_point(puzzle_view_on_screen(app), x, y, height);
    Image image = driver_look(app);
    const Colour colour = image.pixels[(int)point.y * image.width + (int)point.x];
    image_free(&image);
    return colour;
}

TEST(the_ghost_is_blue_where_allowed_and_red_where_not)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "mouse:about_turn", .draws = true});
    const Colour baize = colour_at(app, 4, 2, 0);
    assert_true(baize.green > baize.red && baize.green > baize.blue);
    grasp(app, 0);
    point_at(app, 4, 2, 0);
    driver_settle(app);
    const Colour allowed = colour_at(app, 4, 2, 0);
    assert_true(allowed.blue > allowed.green && allowed.blue > allowed.red);
    point_at(app, 2, 1, 0);
    driver_settle(app);
    const Colour refused = colour_at(app, 2, 1, -0.5F);
    assert_true(refused.red > refused.green && refused.red > refused.blue);
    driver_close(app);
}

TEST(the_first_enter_lifts_a_piece_wherever_the_pointer_is)
{
    App *app = open_alone("mouse:about_turn");
    point_at(app, 0, 2, 0);
    press(app, INPUT_CONFIRM, 1);
    assert_int_equal(tile_of(app, 0)->state, SNAP_HELD);
    press(app, INPUT_DOWN, 1);
    press(app, INPUT_CONFIRM, 1);
    assert_lies(app, 0, 4, 1, 1);
    driver_close(app);
}

TEST(a_piece_falls_straight_down_and_then_eases_into_its_cell)
{
    App *app = open_alone("mouse:about_turn");
    const MousePlay *play = puzzle_view_on_screen(app);
    const TileLook *look = &play->tiles[0];
    const vec3s cell = mouse_space_cell((SnapCell){3, 2}, 0);
    grasp(app, 0);
    driver_send_motion(app, mouse_orbit_project(&play->orbit, (vec3s){{cell.x + 0.3F, 0, cell.z}}));
    driver_settle(app);
    const TileLook held = *look;
    assert_true(held.at.y > 1 && fabsf(sinf(2 * held.pose.yaw)) > 0.2F);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    for (int frame = 0; look->falling; frame++) {
        assert_in_range(frame, 0, TICKS_PER_SECOND);
        assert_float_equal(look->at.x, cell.x + 0.3F, 0.02F);
        assert_true(look->at.y >= 0 && look->at.y <= held.at.y);
        driver_wait(app, 0.01F);
    }
    assert_float_equal(look->at.y, 0, 0.001F);
    assert_float_equal(look->pose.yaw, held.pose.yaw, 0.001F);
    driver_wait(app, 0.04F);
    assert_true(look->at.x > cell.x + 0.03F && look->at.x < cell.x + 0.27F);
    driver_wait(app, 0.8F);
    assert_true(glms_vec3_distance(look->at, cell) < 0.005F);
    assert_float_equal(sinf(2 * look->pose.yaw), 0, 0.01F);
    driver_close(app);
}

static App *open_untimed(DriverSpec spec, const char *level)
{
    App *app = driver_open(spec);
    app->settings.relaxed = true;
    app_push(app, "puzzle", level);
    driver_settle(app);
    return app;
}

/* The palest blue across the south-east upright of the cube that is on the table at `cell`. */
static int upright_paleness(App *app, SnapCell cell)
{
    const MousePlay *play = puzzle_view_on_screen(app);
    const Point point = mouse_orbit_project(
        &play->orbit, glms_vec3_add(mouse_space_cell(cell, 0), (vec3s){{0.47F, 0.5F, 0.47F}}));
    Image image = driver_look(app);
    int palest = 0;
    for (int x = (int)point.x - 3; x <= (int)point.x + 3; x++) {
        const Colour colour = image.pixels[(int)point.y * image.width + x];
        palest = MAX(palest, MIN(colour.green, colour.blue));
    }
    image_free(&image);
    return palest;
}

TEST(only_a_piece_that_can_be_lifted_is_outlined)
{
    App *app = open_untimed((DriverSpec){.draws = true}, "mouse:bottom_of_the_pile");
    const int covered = upright_paleness(app, tile_of(app, 0)->at);
    grasp(app, 1);
    point_at(app, 0, 2, 0);
    let_go(app);
    assert_lies(app, 1, 0, 2, 1);
    driver_command(app, INPUT_STEP_TIME);
    assert_true(upright_paleness(app, tile_of(app, 0)->at) > covered + 50);
    driver_close(app);
}

TEST(untimed_the_meowbots_wait_and_are_stepped_by_key_and_by_button)
{
    App *app = open_untimed((DriverSpec){0}, "mouse:cat_nap");
    press(app, INPUT_CONFIRM, 1);
    driver_settle(app);
    assert_true(game_of(app)->table.awake);
    for (int way = 0; way < 2; way++) {
        const MouseCrowd before = game_of(app)->table.crowd;
        driver_wait(app, 3);
        assert_memory_equal(&game_of(app)->table.crowd, &before, sizeof before);
        way == 0 ? driver_command(app, INPUT_STEP_TIME) : driver_click(app, "mouse.step");
        assert_memory_not_equal(&game_of(app)->table.crowd, &before, sizeof before);
        assert_int_equal(game_of(app)->table.moves, 0);
    }
    driver_close(app);
}

TEST(after_a_win_help_is_about_mice_and_the_parlour_offers_the_next_level)
{
    App *app = driver_open((DriverSpec){.screen = "parlour", .argument = "mouse"});
    driver_click(app, "parlour.play");
    grasp(app, 0);
    point_at(app, 2, 2, 0);
    let_go(app);
    driver_settle(app);
    assert_top(app, "puzzle_menu");
    driver_command(app, INPUT_HELP);
    assert_true(ui_is_focused(&app->ui, "help.mouse"));
    driver_command(app, INPUT_BACK);
    driver_click(app, "puzzle.quit");
    driver_click(app, "parlour.play");
    assert_int_equal(((const MouseLevel *)puzzle_on_screen(app).level)->number, 2);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wedge_is_lifted_turned_and_dropped_by_the_pointer),
        cmocka_unit_test(a_click_carries_and_the_middle_button_tips),
        cmocka_unit_test(a_drop_on_red_or_a_loss_of_focus_returns_the_piece_and_counts_nothing),
        cmocka_unit_test(a_piece_let_go_off_the_table_is_picked_up_from_the_floor),
        cmocka_unit_test(it_plays_by_keyboard_alone),
        cmocka_unit_test(it_resumes_from_a_save_with_the_piece_still_in_hand),
        cmocka_unit_test(the_playroom_pays_once),
        cmocka_unit_test(the_ghost_is_blue_where_allowed_and_red_where_not),
        cmocka_unit_test(the_first_enter_lifts_a_piece_wherever_the_pointer_is),
        cmocka_unit_test(a_piece_falls_straight_down_and_then_eases_into_its_cell),
        cmocka_unit_test(only_a_piece_that_can_be_lifted_is_outlined),
        cmocka_unit_test(untimed_the_meowbots_wait_and_are_stepped_by_key_and_by_button),
        cmocka_unit_test(after_a_win_help_is_about_mice_and_the_parlour_offers_the_next_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
