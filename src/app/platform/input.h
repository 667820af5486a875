/* What the player is doing, as one update sees it. An update sees at most one press or release, so none is
 * lost or reordered, however slow the frames. */
#pragma once

#include "meanderley/direction.h"
#include "platform/bindings.h"
#include "platform/rect.h"

union SDL_Event;

typedef enum EditKey {
    EDIT_NONE,
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_HOME,
    EDIT_END,
    EDIT_BACKSPACE,
    EDIT_DELETE,
    EDIT_PASTE,
    /* Ctrl+S, Ctrl+Z and Ctrl+Y, which give no command. */
    EDIT_SAVE,
    EDIT_UNDO,
    EDIT_REDO,
} EditKey;

enum { INPUT_MAX_HELD = 16, INPUT_MAX_TYPED = 32 };

/* Positions are in the canvas's units. */
typedef struct Pointer {
    Point at;
    Point moved;      /* since the last update */
    Point pressed_at; /* where the left button last went down */
    float wheel;      /* notches away from the player */
    bool down, pressed, released;
    bool dragged; /* it has strayed since the press; still set in the update that sees the release */
} Pointer;

typedef struct Pad {
    bool in_use;   /* it was touched more lately than the keyboard or the mouse */
    bool pointing; /* and its stick more lately than its arrows */
    Point stick;
    uint32_t pushed; /* the triggers and ways of the other stick that count as down */
    Binding clicking, repeating;
    float repeat_in;
} Pad;

typedef struct Input {
    Pointer pointer;
    Pad pad;
    bool interrupted; /* the window has just lost the focus: abandon any drag */
    bool shift;

    Binding struck; /* went down for this update, and nobody has taken it yet */
    bool repeated;
    EditKey edit;
    char typed[INPUT_MAX_TYPED];
    bool typing; /* a text field has the keyboard, so keys that write or edit give no command */
    bool
        key_spent; /* the key that is down gave a command, so its letter is not for a field that this opens */

    const Bindings *bindings;
    Binding held[INPUT_MAX_HELD];
} Input;

/* True if the command has just been given. Asking takes the press, so that it does one thing only. */
bool input_take(Input *input, InputCommand command);

/* The same, and again as a held key repeats. */
bool input_take_repeating(Input *input, InputCommand command);
/* The same for the arrow that points that way, with north up. */
bool input_take_arrow(Input *input, Direction way);
/* Likewise a digit key, on the top row or the keypad; -1 if none was struck. */
int input_take_digit(Input *input);

bool input_held(const Input *input, InputCommand command);

/* For the loop. Returns true if the event needs an update to itself before the next is fed. */
bool input_feed(Input *input, const union SDL_Event *event, float units_per_point);

/* For each kind of device. */
void input_press_binding(Input *input, Binding binding, bool down, bool repeated);
void input_move_pointer(Input *input, Point to);
void input_press_pointer(Input *input, bool down);
void input_interrupt(Input *input);

/* For the loop: forgets what lasts for one update only. */
void input_advance(Input *input);
