/* The tailor's bench as a player handles it. The bot says what to do, and the mouse or the keys do it. */
#include "app/driver.h"
#include "app/reading.h"
#include "meanderley/house.h"
#include "meanderley/tailor.h"
#include "puzzles/tailor/tailor_view.h"
#include "screens/puzzle.h"

#include <stdio.h>

typedef void Hand(App *app, PuzzleMove move);

static const Tailor *tailor_of(const App *app)
{
    return puzzle_on_screen(app).state;
}

static Point on_cloth(const App *app, Dot dot)
{
    const Rect cloth = driver_rect(app, TAILOR_CLOTH_ID);
    const float scale = cloth.width / (CLOTH_WIDTH_MM * FINE_MM);
    return (Point){cloth.x + dot.x * scale, cloth.y + dot.y * scale};
}

static void drag(App *app, Point from, Point to)
{
    driver_send_motion(app, from);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_motion(app, to);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    driver_wait(app, 0.04F);
}

static void click(App *app, const char *id)
{
    drag(app, driver_find(app, id), driver_find(app, id));
}

static void press(App *app, SDL_Scancode key, SDL_Keymod modifiers)
{
    driver_send(app,
                (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = modifiers}}});
    driver_send_key(app, key, false);
}

static void by_mouse(App *app, PuzzleMove move)
{
    if (move.verb == VERB_SHIFT) {
        char id[64];
        snprintf(id, sizeof id, "tailor.shift.%d.%d.%d", move.piece, move.x, move.y);
        click(app, id);
    } else if (move.verb == VERB_HOLD) {
        click(app, "tailor.run");
    } else {
        const Dot at = dot_mm(move.x, move.y);
        const Tailor *tailor = tailor_of(app);
        const Runner *runner = &tailor->work.runners[0];
        const Tool *wall = runner->wall == NO_GUIDE ? NULL : &tailor->work.tools.items[runner->wall];
        const Dot arrival = wall ? dot_heading(wall_curve(wall).pull, wall->to) : runner->heading;
        const Dot way =
            move.verb == VERB_LAY ? heading_mirrored(arrival, heading_of_angle(move.value)) : (Dot){0, 0};
        drag(app, on_cloth(app, at), on_cloth(app, dot_ahead(at, way, 4 * FINE_CM)));
    }
}

static void sew(App *app, Hand *hand)
{
    for (int step = 0;
         tailor_of(app)->ticket.counts[TALLY_FIGURE] < 100 || tailor_of(app)->work.runner_count > 0; step++) {
        assert_true(step < 3000);
        const Tailor *tailor = tailor_of(app);
        PuzzleMove move;
        if (tailor->phase == PHASE_EMBROIDERY && tailor->work.launched == 0) {
            driver_settle(app);
        }
        if (!puzzle_is_running(puzzle_on_screen(app)) && puzzle_hint(puzzle_on_screen(app), &move)) {
            hand(app, move);
        } else {
            driver_wait(app, 0.2F);
        }
    }
}

static int held(const App *app, const char *item)
{
    return game_held_count(session_game(app->session), content_find(app->content, KIND_ITEM, item));
}

TEST(the_sewing_room_teaches_a_garment_by_mouse_and_pays_once_by_its_grade)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .room = "sewing_room", .seed = "hem"});
    const Game *game = session_game(app->session);
    const int coins = game->purse[ITEM_COINS];
    for (int sitting = 0; sitting < 2; sitting++) {
        assert_int_equal(session_act(app->session, action_of(ACTION_PLAY, 0)), REFUSAL_NONE);
        driver_settle(app);
        sew(app, by_mouse);
        assert_int_equal(tailor_of(app)->ticket.counts[TALLY_GOUGES], 0);
        click(app, "tailor.finish");
        driver_settle(app);
        driver_click(app, "tailor.deliver");
        assert_top(app, "explore");
        assert_int_equal(game->purse[ITEM_COINS], coins + 12);
        assert_int_equal(held(app, "thinking_cap"), 1);
        assert_int_equal(held(app, "kid_gloves"), 0);
    }
    driver_close(app);
}

/* The hand is led to the lesson's ring, so only blocks need turning. */
static void by_keys(App *app, PuzzleMove move)
{
    static int cursor_x;
    static int cursor_y;
    static int block_angle;
    if (move.verb == VERB_SHIFT) {
        const Belt *belt = &tailor_of(app)->belt;
        for (; move.x != 0 && cursor_y != move.piece; cursor_y = (cursor_y + 1) % belt->rows) {
            press(app, SDL_SCANCODE_DOWN, KMOD_NONE);
        }
        for (; move.y != 0 && cursor_x != move.piece; cursor_x = (cursor_x + 1) % belt->columns) {
            press(app, SDL_SCANCODE_RIGHT, KMOD_NONE);
        }
        press(app,
              move.x > 0   ? SDL_SCANCODE_RIGHT
              : move.x < 0 ? SDL_SCANCODE_LEFT
              : move.y > 0 ? SDL_SCANCODE_DOWN
                           : SDL_SCANCODE_UP,
              KMOD_LSHIFT);
        cursor_x = (cursor_x + move.x + belt->columns) % belt->columns;
        cursor_y = (cursor_y + move.y + belt->rows) % belt->rows;
        return;
    }
    for (; move.verb == VERB_LAY && block_angle != move.value;
         block_angle = (block_angle + ANGLE_STEP) % 180) {
        press(app, SDL_SCANCODE_D, KMOD_NONE);
    }
    press(app, move.verb == VERB_HOLD ? SDL_SCANCODE_G : SDL_SCANCODE_RETURN, KMOD_NONE);
}

TEST(losing_the_focus_in_mid_drag_sets_nothing_down)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "tailor:1", .seed = "hem"});
    PuzzleMove move;
    while (puzzle_hint(puzzle_on_screen(app), &move) && move.verb == VERB_SHIFT) {
        by_mouse(app, move);
    }
    driver_settle(app);
    assert_true(puzzle_hint(puzzle_on_screen(app), &move));
    const Point at = on_cloth(app, dot_mm(move.x, move.y));
    driver_send_motion(app, at);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_lose_focus(app);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    assert_int_equal(tailor_of(app)->work.launched, 0);
    drag(app, at, at);
    assert_int_equal(tailor_of(app)->work.launched, 1);
    driver_close(app);
}

TEST(a_garment_is_sewn_by_keys_alone)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "tailor:1", .seed = "hem"});
    sew(app, by_keys);
    assert_true(tailor_of(app)->severed);
    assert_int_equal(ticket_embroidery(&tailor_of(app)->ticket), 1000);
    driver_close(app);
}

TEST(an_order_waits_in_its_save_with_the_scissors_where_they_were)
{
    char *home = driver_home_new();
    const DriverSpec spec = {.home = home, .screen = "puzzle", .argument = "tailor:2"};
    App *app = driver_open(spec);
    for (PuzzleMove move; tailor_of(app)->work.launched == 0 && puzzle_hint(puzzle_on_screen(app), &move);) {
        by_mouse(app, move);
    }
    driver_settle(app);
    const Dot at = tailor_of(app)->work.runners[0].at;
    driver_close(app);
    app = driver_open((DriverSpec){.home = home});
    app->seed = NULL;
    app_push(app, "puzzle", spec.argument);
    driver_settle(app);
    assert_int_equal(tailor_of(app)->phase, PHASE_CUTTING);
    assert_true(dot_near(tailor_of(app)->work.runners[0].at, at, 0));
    driver_close(app);
    driver_home_free(home);
}

TEST(a_piece_is_gripped_and_slid_without_shift_and_the_slide_undone)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "tailor:5", .seed = "hem"});
    const Belt dealt = tailor_of(app)->belt;
    int row = 0;
    for (; puzzle_check(puzzle_on_screen(app), (PuzzleMove){VERB_SHIFT, row, .x = 1}); row++) {
        driver_command(app, INPUT_DOWN);
    }
    Belt slid = dealt;
    belt_rearrange(&slid, (PuzzleMove){VERB_SHIFT, row, .x = 1});
    driver_command(app, INPUT_CONFIRM);
    driver_command(app, INPUT_RIGHT);
    driver_command(app, INPUT_BACK);
    driver_command(app, INPUT_RIGHT);
    assert_top(app, "puzzle");
    assert_memory_equal(tailor_of(app)->belt.cells, slid.cells, sizeof slid.cells);
    driver_click(app, "puzzle.undo");
    assert_memory_equal(tailor_of(app)->belt.cells, dealt.cells, sizeof dealt.cells);
    assert_int_equal(tailor_of(app)->belt.moves, 0);
    driver_close(app);
}

TEST(the_scissors_are_hurried_by_key_and_by_button)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "tailor:1", .seed = "hem"});
    for (PuzzleMove move; tailor_of(app)->work.launched == 0 && puzzle_hint(puzzle_on_screen(app), &move);) {
        by_mouse(app, move);
    }
    driver_settle(app);
    driver_command(app, INPUT_HURRY);
    assert_true(tailor_of(app)->hurried);
    driver_click(app, "tailor.hurry");
    assert_false(tailor_of(app)->hurried);
    driver_close(app);
}

TEST(enter_shows_the_hand_at_a_corner_before_it_starts_the_scissors)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "tailor:1", .seed = "hem"});
    click(app, "tailor.dismiss");
    for (PuzzleMove move; puzzle_hint(puzzle_on_screen(app), &move) && move.verb == VERB_SHIFT;) {
        by_mouse(app, move);
    }
    driver_move(app, (Point){1, 1});
    driver_command(app, INPUT_CONFIRM);
    assert_int_equal(tailor_of(app)->work.launched, 0);
    driver_tap(app, SDL_SCANCODE_RETURN);
    const Chalk *outline = tailor_chalk(tailor_of(app), puzzle_on_screen(app).level);
    assert_int_equal(tailor_of(app)->work.launched, 1);
    assert_true(dot_near(tailor_of(app)->cut.dots[0], outline->seams[0].from, FINE_MM));
    driver_close(app);
}

TEST(multicloth_is_priced_only_when_the_belt_has_several_patterns)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = "tailor:1", .seed = "hem"});
    assert_int_equal(tailor_of(app)->belt.patterns, 1);
    assert_int_equal(reading_count(app, "What counts"), 1);
    assert_int_equal(reading_count(app, "Multicloth"), 0);
    sew(app, by_mouse);
    click(app, "tailor.finish");
    driver_settle(app);
    click(app, "tailor.next");
    assert_true(tailor_of(app)->belt.patterns > 1);
    assert_int_equal(reading_count(app, "Multicloth"), 1);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sewing_room_teaches_a_garment_by_mouse_and_pays_once_by_its_grade),
        cmocka_unit_test(losing_the_focus_in_mid_drag_sets_nothing_down),
        cmocka_unit_test(a_garment_is_sewn_by_keys_alone),
        cmocka_unit_test(an_order_waits_in_its_save_with_the_scissors_where_they_were),
        cmocka_unit_test(a_piece_is_gripped_and_slid_without_shift_and_the_slide_undone),
        cmocka_unit_test(the_scissors_are_hurried_by_key_and_by_button),
        cmocka_unit_test(multicloth_is_priced_only_when_the_belt_has_several_patterns),
        cmocka_unit_test(enter_shows_the_hand_at_a_corner_before_it_starts_the_scissors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
