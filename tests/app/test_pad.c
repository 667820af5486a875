/* A gamepad alone, plugged in after the game has begun. It is SDL's own virtual one. */
#include "app/jigsaw_player.h"
#include "platform/pad.h"
#include "screens/puzzle.h"

#include <math.h>

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

typedef struct Holder {
    App *app;
    SDL_Joystick *pad;
} Holder;

static Holder plug_in(DriverSpec spec)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    App *app = driver_open(spec);
    pad_start();
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    driver_wait(app, 0.1F);
    return (Holder){app, pad};
}

static void set_button(Holder holder, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(holder.pad, button, down);
    driver_wait(holder.app, 0.03F);
}

static void press(Holder holder, SDL_GameControllerButton button)
{
    set_button(holder, button, true);
    set_button(holder, button, false);
    driver_settle(holder.app);
}

static void push_stick(Holder holder, SDL_GameControllerAxis across, float x, float y)
{
    SDL_JoystickSetVirtualAxis(holder.pad, across, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(holder.pad, (int)across + 1, (Sint16)(y * SDL_JOYSTICK_AXIS_MAX));
    driver_wait(holder.app, 0.01F);
}

/* As a thumb does: hard while far off, and lightly at the last. */
static void steer_to(Holder holder, Point to)
{
    for (int frame = 0;; frame++) {
        const Point at = holder.app->input.pointer.at;
        const float way = hypotf(to.x - at.x, to.y - at.y);
        if (way < 2) {
            break;
        }
        assert_in_range(frame, 0, 10 * TICKS_PER_SECOND);
        const float push = way > 30 ? 1 : 0.45F;
        push_stick(holder, SDL_CONTROLLER_AXIS_LEFTX, (to.x - at.x) / way * push, (to.y - at.y) / way * push);
    }
    push_stick(holder, SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
    push_stick(holder, SDL_CONTROLLER_AXIS_LEFTX, 0, 0);
}

static void point_and_press(Holder holder, const char *id)
{
    steer_to(holder, driver_find(holder.app, id));
    press(holder, BUTTON(A));
}

TEST(a_game_is_begun_from_a_typed_seed_and_played)
{
    const Holder holder = plug_in((DriverSpec){0});
    App *app = holder.app;
    press(holder, BUTTON(A));
    assert_top(app, "new_game");
    const char *const keys[] = {"new_game.seed", "keypad.open",  "keypad.key.h",
                                "keypad.key.x",  "keypad.erase", "keypad.shift",
                                "keypad.key.é",  "keypad.close", "new_game.begin"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        point_and_press(holder, keys[i]);
    }
    assert_string_equal(session_game(app->session)->setup.seed, "hé");
    assert_string_equal(ui_command_label(&app->ui, INPUT_MAP), "(Y)");

    press(holder, BUTTON(DPAD_UP));
    assert_top(app, "draft");
    press(holder, BUTTON(A));
    press(holder, BUTTON(DPAD_UP));
    assert_int_equal(session_game(app->session)->steps_walked, 1);

    push_stick(holder, SDL_CONTROLLER_AXIS_RIGHTX, 1, 0);
    push_stick(holder, SDL_CONTROLLER_AXIS_RIGHTX, 0, 0);
    driver_settle(app);
    assert_float_equal(app->bearing, M_PI_4, 0.01);
    press(holder, BUTTON(Y));
    assert_top(app, "map");
    press(holder, BUTTON(B));
    press(holder, BUTTON(B));
    assert_top(app, "pause");

    driver_key(app, SDL_SCANCODE_ESCAPE);
    assert_string_equal(ui_command_label(&app->ui, INPUT_MAP), "M");
    driver_close(app);
}

TEST(a_piece_is_dragged_by_the_stick_and_goes_back_if_the_pad_is_pulled_out)
{
    const Holder holder = plug_in((DriverSpec){.screen = "puzzle", .argument = "jigsaw:lodge"});
    App *app = holder.app;
    for (int round = 0; round < 2; round++) {
        steer_to(holder, driver_find(app, jigsaw_tray_id(jigsaw_piece_in_view(app))));
        set_button(holder, BUTTON(A), true);
        steer_to(holder, jigsaw_cell_point(app, (Square){round == 0 ? 4 : 11, 5}));
        if (round == 0) {
            set_button(holder, BUTTON(A), false);
        } else {
            SDL_JoystickDetachVirtual(0);
            driver_wait(app, 0.1F);
        }
        driver_settle(app);
        assert_int_equal(jigsaw_laid_count(jigsaw_shown(app)), 1);
    }
    assert_false(app->input.pointer.down);
    driver_close(app);
}

TEST(a_held_arrow_repeats_and_a_button_can_be_rebound)
{
    const Holder holder = plug_in((DriverSpec){.screen = "settings", .argument = "sound"});
    App *app = holder.app;
    while (!ui_is_focused(&app->ui, "settings.volume")) {
        press(holder, BUTTON(RIGHTSHOULDER));
    }
    set_button(holder, BUTTON(DPAD_LEFT), true);
    driver_wait(app, 3);
    set_button(holder, BUTTON(DPAD_LEFT), false);
    assert_int_equal(app->settings.volume, 0);

    point_and_press(holder, "settings.controls");
    point_and_press(holder, "settings.forward.4");
    press(holder, BUTTON(X));
    assert_true(bindings_has(&app->settings.bindings, INPUT_FORWARD, PAD(X)));
    driver_close(app);
}

typedef enum Hand { HAND_IDLE, HAND_ON_KEYS, HAND_ON_PAD } Hand;

/* The puzzle's state after the same few strokes, each given the same number of frames. */
static uint64_t play_strokes(const char *puzzle, Hand hand)
{
    static const struct {
        SDL_Scancode key;
        SDL_GameControllerButton button;
    } strokes[] = {
        {SDL_SCANCODE_RETURN, BUTTON(A)},
        {SDL_SCANCODE_UP, BUTTON(DPAD_UP)},
        {SDL_SCANCODE_RETURN, BUTTON(A)},
        {SDL_SCANCODE_RETURN, BUTTON(A)},
    };
    const Holder holder = plug_in((DriverSpec){.screen = "puzzle", .argument = puzzle});
    App *app = holder.app;
    for (int i = 0; i < 2 * COUNT_OF(strokes); i++) {
        if (hand == HAND_ON_KEYS) {
            driver_send_key(app, strokes[i / 2].key, i % 2 == 0);
        } else {
            SDL_JoystickSetVirtualButton(holder.pad, strokes[i / 2].button,
                                         hand == HAND_ON_PAD && i % 2 == 0);
            driver_wait(app, 0.01F);
        }
        driver_wait(app, i % 2 == 0 ? 0 : 0.2F);
    }
    const uint64_t hash = driver_puzzle_hash(app);
    driver_close(app);
    return hash;
}

TEST(the_pad_does_what_the_keys_do_at_the_easel_the_table_and_the_maze)
{
    static const char *const puzzles[] = {"mondrian", "mouse", "maze"};
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        const uint64_t by_keys = play_strokes(puzzles[i], HAND_ON_KEYS);
        if (by_keys == play_strokes(puzzles[i], HAND_IDLE)) {
            fail_msg("the keys do nothing in %s", puzzles[i]);
        }
        if (by_keys != play_strokes(puzzles[i], HAND_ON_PAD)) {
            fail_msg("the pad and the keys differ in %s", puzzles[i]);
        }
    }
}

TEST(the_stick_works_the_tailors_conveyor)
{
    const Holder holder = plug_in((DriverSpec){.screen = "puzzle", .argument = "tailor:1"});
    App *app = holder.app;
    PuzzleMove move;
    int slides = 0;
    for (; puzzle_hint(puzzle_on_screen(app), &move) && move.verb == VERB_SHIFT; slides++) {
        assert_in_range(slides, 0, 100);
        char arrow[64];
        SDL_snprintf(arrow, sizeof arrow, "tailor.shift.%d.%d.%d", move.piece, move.x, move.y);
        point_and_press(holder, arrow);
    }
    assert_true(slides > 0);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_begun_from_a_typed_seed_and_played),
        cmocka_unit_test(a_piece_is_dragged_by_the_stick_and_goes_back_if_the_pad_is_pulled_out),
        cmocka_unit_test(the_pad_does_what_the_keys_do_at_the_easel_the_table_and_the_maze),
        cmocka_unit_test(the_stick_works_the_tailors_conveyor),
        cmocka_unit_test(a_held_arrow_repeats_and_a_button_can_be_rebound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
