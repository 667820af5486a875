/* The named commands through which all input passes, and the keys and buttons bound to them. */
#pragma once

#include "meanderley/fields.h"

/* Each has a row in bindings.c and the string "input.NAME" in data/text/input.json. */
typedef enum InputCommand {
    /* Everywhere. */
    INPUT_CONFIRM,
    INPUT_BACK,
    INPUT_NEXT, /* moves the focus on, or back with Shift */
    INPUT_FULL_SCREEN,
    INPUT_MAP,
    INPUT_FOLDER,
    INPUT_BAG,
    INPUT_TASKS,
    INPUT_HELP,
    INPUT_ZOOM_IN,
    INPUT_ZOOM_OUT,
    /* In menus and on boards. */
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_UNDO,
    INPUT_HINT,
    INPUT_PUT_AWAY,
    INPUT_PAUSE,
    INPUT_PIN,
    INPUT_TURN_PIECE,
    INPUT_TIP_PIECE,
    INPUT_NEXT_PIECE,
    INPUT_ORBIT_LEFT,
    INPUT_ORBIT_RIGHT,
    INPUT_GO,
    INPUT_HURRY,
    INPUT_STEP_TIME,
    INPUT_PATHS,
    INPUT_RESTART,
    /* At the easel: a Paint each, in order. */
    INPUT_WHITE,
    INPUT_RED,
    INPUT_YELLOW,
    INPUT_BLUE,
    INPUT_NEXT_COLOUR,
    /* At the tailor's bench, where they are heard before the arrows that share their keys. */
    INPUT_TAKE_BLOCK,
    INPUT_TAKE_WALL,
    INPUT_TURN_FAR,
    INPUT_TURN_FINE,
    INPUT_NEXT_TOOL,
    INPUT_HOLD_TIME,
    /* In a room. */
    INPUT_FORWARD,
    INPUT_TURN_ROUND,
    INPUT_TURN_LEFT,
    INPUT_TURN_RIGHT,
    INPUT_LOOK_UP,
    INPUT_LOOK_DOWN,
    /* In a room that is being previewed. */
    INPUT_PREVIEW_TURN,
    INPUT_PREVIEW_DOORS,
    INPUT_PREVIEW_REFILL,

    INPUT_COMMAND_COUNT
} InputCommand;

/* Two commands may share a key only if they are never live in the same place. The easel, like the bench,
 * hears its own keys first, so that the right button changes the colour there and goes back everywhere else.
 */
typedef enum InputScope {
    INPUT_IN_MENUS = 1,
    INPUT_IN_ROOMS,
    INPUT_EVERYWHERE,
    INPUT_AT_EASEL,
    INPUT_AT_BENCH = 8
} InputScope;

InputScope input_command_scope(InputCommand command);

/* A key by its place on the keyboard (an SDL scancode), MOUSE_BINDING plus an SDL mouse button, or a part of
 * a gamepad. The left button and the left stick belong to the pointer and cannot be bound. */
typedef int16_t Binding;
enum { NO_BINDING = 0, MOUSE_BINDING = 1000, MOUSE_LAST_BUTTON = 5, BINDINGS_PER_COMMAND = 4 };

#define PAD(button) (PAD_BINDING + SDL_CONTROLLER_BUTTON_##button)
enum {
    PAD_BINDING = 2000,
    PAD_LEFT_TRIGGER = PAD_BINDING + 15, /* after the buttons that every pad has */
    PAD_RIGHT_TRIGGER,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_BINDING_END
};

typedef struct Bindings {
    Binding of[INPUT_COMMAND_COUNT][BINDINGS_PER_COMMAND];
} Bindings;

/* Indexed by InputCommand and ending in NULL. */
extern const char *const input_command_names[];

/* Writes a Binding as "W", "Mouse 3" or "Pad A", whatever the keyboard's layout. */
extern const Codec binding_codec;

Bindings bindings_default(void);

bool bindings_has(const Bindings *bindings, InputCommand command, Binding binding);

/* Takes the binding from any command that is live in the same places, swapping where that is safe. */
void bindings_set(Bindings *bindings, InputCommand command, int slot, Binding binding);

/* A command without which the settings could not be reached again and that has no key, or
 * INPUT_COMMAND_COUNT. */
InputCommand bindings_stranded(const Bindings *bindings);

/* The first that is set, or NO_BINDING. */
Binding bindings_first(const Bindings *bindings, InputCommand command);

/* The first on a gamepad, or else the first. */
Binding bindings_first_on_pad(const Bindings *bindings, InputCommand command);

/* What is printed on that key in the player's layout. Valid until the next call. */
const char *binding_key_cap(Binding binding);
