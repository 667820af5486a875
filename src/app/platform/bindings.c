#include "platform/bindings.h"

#include <SDL.h>
#include <string.h>

#define KEY(name) SDL_SCANCODE_##name

static const struct {
    InputScope scope;
    Binding defaults[BINDINGS_PER_COMMAND];
} commands[INPUT_COMMAND_COUNT] = {
    [INPUT_CONFIRM] = {INPUT_EVERYWHERE, {KEY(RETURN), KEY(SPACE), KEY(KP_ENTER), [3] = PAD(A)}},
    [INPUT_BACK] = {INPUT_EVERYWHERE, {KEY(ESCAPE), MOUSE_BINDING + SDL_BUTTON_RIGHT, [3] = PAD(B)}},
    [INPUT_NEXT] = {INPUT_EVERYWHERE, {KEY(TAB), [3] = PAD(RIGHTSHOULDER)}},
    [INPUT_FULL_SCREEN] = {INPUT_EVERYWHERE, {KEY(F11)}},
    [INPUT_MAP] = {INPUT_EVERYWHERE, {KEY(M), [3] = PAD(Y)}},
    [INPUT_FOLDER] = {INPUT_EVERYWHERE, {KEY(T), [3] = PAD(BACK)}},
    [INPUT_BAG] = {INPUT_EVERYWHERE, {KEY(B), [3] = PAD(LEFTSTICK)}},
    [INPUT_TASKS] = {INPUT_EVERYWHERE, {KEY(J), [3] = PAD(RIGHTSTICK)}},
    [INPUT_HELP] = {INPUT_EVERYWHERE, {KEY(F1), [3] = PAD(START)}},
    [INPUT_ZOOM_IN] = {INPUT_EVERYWHERE, {KEY(EQUALS), KEY(KP_PLUS), [3] = PAD_RIGHT_TRIGGER}},
    [INPUT_ZOOM_OUT] = {INPUT_EVERYWHERE, {KEY(MINUS), KEY(KP_MINUS), [3] = PAD_LEFT_TRIGGER}},
    [INPUT_UP] = {INPUT_IN_MENUS, {KEY(UP), KEY(W), [3] = PAD(DPAD_UP)}},
    [INPUT_DOWN] = {INPUT_IN_MENUS, {KEY(DOWN), KEY(S), [3] = PAD(DPAD_DOWN)}},
    [INPUT_LEFT] = {INPUT_IN_MENUS, {KEY(LEFT), KEY(A), [3] = PAD(DPAD_LEFT)}},
    [INPUT_RIGHT] = {INPUT_IN_MENUS, {KEY(RIGHT), KEY(D), [3] = PAD(DPAD_RIGHT)}},
    [INPUT_UNDO] = {INPUT_IN_MENUS, {KEY(U), KEY(BACKSPACE), [3] = PAD(X)}},
    [INPUT_HINT] = {INPUT_IN_MENUS, {KEY(H), [3] = PAD(LEFTSHOULDER)}},
    [INPUT_PUT_AWAY] = {INPUT_IN_MENUS, {KEY(DELETE), KEY(X)}},
    [INPUT_PAUSE] = {INPUT_IN_MENUS, {KEY(P), KEY(PAUSE)}},
    [INPUT_PIN] = {INPUT_IN_MENUS, {KEY(K)}},
    [INPUT_TURN_PIECE] = {INPUT_IN_MENUS, {KEY(R), [3] = PAD_STICK_UP}},
    [INPUT_TIP_PIECE] = {INPUT_IN_MENUS, {KEY(F), MOUSE_BINDING + SDL_BUTTON_MIDDLE, [3] = PAD_STICK_DOWN}},
    [INPUT_NEXT_PIECE] = {INPUT_IN_MENUS, {KEY(C)}},
    [INPUT_ORBIT_LEFT] = {INPUT_IN_MENUS, {KEY(Q), [3] = PAD_STICK_LEFT}},
    [INPUT_ORBIT_RIGHT] = {INPUT_IN_MENUS, {KEY(E), [3] = PAD_STICK_RIGHT}},
    [INPUT_GO] = {INPUT_IN_MENUS, {KEY(G)}},
    [INPUT_HURRY] = {INPUT_IN_MENUS, {KEY(V)}},
    [INPUT_STEP_TIME] = {INPUT_IN_MENUS, {KEY(Z)}},
    [INPUT_PATHS] = {INPUT_IN_MENUS, {KEY(L)}},
    [INPUT_RESTART] = {INPUT_IN_MENUS, {KEY(N)}},
    [INPUT_WHITE] = {INPUT_AT_EASEL, {KEY(1), KEY(KP_1)}},
    [INPUT_RED] = {INPUT_AT_EASEL, {KEY(2), KEY(KP_2)}},
    [INPUT_YELLOW] = {INPUT_AT_EASEL, {KEY(3), KEY(KP_3)}},
    [INPUT_BLUE] = {INPUT_AT_EASEL, {KEY(4), KEY(KP_4)}},
    [INPUT_NEXT_COLOUR] = {INPUT_AT_EASEL, {MOUSE_BINDING + SDL_BUTTON_RIGHT, KEY(C), [3] = PAD(X)}},
    [INPUT_TAKE_BLOCK] = {INPUT_AT_BENCH, {KEY(W), [3] = PAD_STICK_UP}},
    [INPUT_TAKE_WALL] = {INPUT_AT_BENCH, {KEY(S), [3] = PAD_STICK_DOWN}},
    [INPUT_TURN_FAR] = {INPUT_AT_BENCH, {KEY(A), [3] = PAD_STICK_LEFT}},
    [INPUT_TURN_FINE] = {INPUT_AT_BENCH, {KEY(D), [3] = PAD_STICK_RIGHT}},
    [INPUT_NEXT_TOOL] = {INPUT_AT_BENCH, {KEY(C), [3] = PAD(X)}},
    [INPUT_HOLD_TIME] = {INPUT_AT_BENCH, {KEY(G)}},
    [INPUT_FORWARD] = {INPUT_IN_ROOMS, {KEY(W), KEY(UP), [3] = PAD(DPAD_UP)}},
    [INPUT_TURN_ROUND] = {INPUT_IN_ROOMS, {KEY(S), KEY(DOWN), [3] = PAD(DPAD_DOWN)}},
    [INPUT_TURN_LEFT] = {INPUT_IN_ROOMS, {KEY(A), KEY(LEFT), PAD(DPAD_LEFT), PAD_STICK_LEFT}},
    [INPUT_TURN_RIGHT] = {INPUT_IN_ROOMS, {KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), PAD_STICK_RIGHT}},
    [INPUT_LOOK_UP] = {INPUT_IN_ROOMS, {KEY(R), KEY(PAGEUP), [3] = PAD_STICK_UP}},
    [INPUT_LOOK_DOWN] = {INPUT_IN_ROOMS, {KEY(F), KEY(PAGEDOWN), [3] = PAD_STICK_DOWN}},
    [INPUT_PREVIEW_TURN] = {INPUT_IN_ROOMS, {KEY(F5)}},
    [INPUT_PREVIEW_DOORS] = {INPUT_IN_ROOMS, {KEY(F6)}},
    [INPUT_PREVIEW_REFILL] = {INPUT_IN_ROOMS, {KEY(F7)}},
};

const char *const input_command_names[INPUT_COMMAND_COUNT + 1] = {
    [INPUT_CONFIRM] = "confirm",
    [INPUT_BACK] = "back",
    [INPUT_NEXT] = "next",
    [INPUT_FULL_SCREEN] = "full_screen",
    [INPUT_MAP] = "map",
    [INPUT_FOLDER] = "folder",
    [INPUT_BAG] = "bag",
    [INPUT_TASKS] = "tasks",
    [INPUT_HELP] = "help",
    [INPUT_ZOOM_IN] = "zoom_in",
    [INPUT_ZOOM_OUT] = "zoom_out",
    [INPUT_UP] = "up",
    [INPUT_DOWN] = "down",
    [INPUT_LEFT] = "left",
    [INPUT_RIGHT] = "right",
    [INPUT_UNDO] = "undo",
    [INPUT_HINT] = "hint",
    [INPUT_PUT_AWAY] = "put_away",
    [INPUT_PAUSE] = "pause",
    [INPUT_PIN] = "pin",
    [INPUT_TURN_PIECE] = "turn_piece",
    [INPUT_TIP_PIECE] = "tip_piece",
    [INPUT_NEXT_PIECE] = "next_piece",
    [INPUT_ORBIT_LEFT] = "orbit_left",
    [INPUT_ORBIT_RIGHT] = "orbit_right",
    [INPUT_GO] = "go",
    [INPUT_HURRY] = "hurry",
    [INPUT_STEP_TIME] = "step_time",
    [INPUT_PATHS] = "paths",
    [INPUT_RESTART] = "restart",
    [INPUT_WHITE] = "white",
    [INPUT_RED] = "red",
    [INPUT_YELLOW] = "yellow",
    [INPUT_BLUE] = "blue",
    [INPUT_NEXT_COLOUR] = "next_colour",
    [INPUT_TAKE_BLOCK] = "take_block",
    [INPUT_TAKE_WALL] = "take_wall",
    [INPUT_TURN_FAR] = "turn_far",
    [INPUT_TURN_FINE] = "turn_fine",
    [INPUT_NEXT_TOOL] = "next_tool",
    [INPUT_HOLD_TIME] = "hold_time",
    [INPUT_FORWARD] = "forward",
    [INPUT_TURN_ROUND] = "turn_round",
    [INPUT_TURN_LEFT] = "turn_left",
    [INPUT_TURN_RIGHT] = "turn_right",
    [INPUT_LOOK_UP] = "look_up",
    [INPUT_LOOK_DOWN] = "look_down",
    [INPUT_PREVIEW_TURN] = "preview_turn",
    [INPUT_PREVIEW_DOORS] = "preview_doors",
    [INPUT_PREVIEW_REFILL] = "preview_refill",
};

static const char *const mouse_names[MOUSE_LAST_BUTTON + 1] = {
    [SDL_BUTTON_MIDDLE] = "Mouse 2",
    [SDL_BUTTON_RIGHT] = "Mouse 3",
    [SDL_BUTTON_X1] = "Mouse 4",
    [SDL_BUTTON_X2] = "Mouse 5",
};

static const char *const pad_names[PAD_BINDING_END - PAD_BINDING] = {
    "Pad A",     "Pad B",  "Pad X",  "Pad Y",        "Pad Select",     "Pad Guide",      "Pad Start",
    "Pad L3",    "Pad R3", "Pad LB", "Pad RB",       "Pad Up",         "Pad Down",       "Pad Left",
    "Pad Right", "Pad LT", "Pad RT", "Pad Stick Up", "Pad Stick Down", "Pad Stick Left", "Pad Stick Right"};

static void binding_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    Binding *binding = value;
    *binding = (Binding)SDL_GetScancodeFromName(text);
    for (int button = SDL_BUTTON_MIDDLE; button <= MOUSE_LAST_BUTTON; button++) {
        if (strcmp(text, mouse_names[button]) == 0) {
            *binding = (Binding)(MOUSE_BINDING + button);
        }
    }
    for (int part = 0; part < COUNT_OF(pad_names); part++) {
        if (strcmp(text, pad_names[part]) == 0) {
            *binding = (Binding)(PAD_BINDING + part);
        }
    }
    if (*binding == NO_BINDING && text[0] != '\0') {
        faults_add(reader->faults, where, "\"%s\" is not a key, such as \"W\", \"Mouse 2\" or \"Pad A\"",
                   text);
    }
}

static char *binding_to_text(const void *value)
{
    const Binding binding = *(const Binding *)value;
    if (binding >= PAD_BINDING) {
        return memory_printf("%s", pad_names[binding - PAD_BINDING]);
    }
    return memory_printf("%s", binding > MOUSE_BINDING ? mouse_names[binding - MOUSE_BINDING]
                                                       : SDL_GetScancodeName((SDL_Scancode)binding));
}

const Codec binding_codec = {.from_text = binding_from_text, .to_text = binding_to_text};

Bindings bindings_default(void)
{
    Bindings bindings;
    for (int command = 0; command < INPUT_COMMAND_COUNT; command++) {
        memcpy(bindings.of[command], commands[command].defaults, sizeof bindings.of[command]);
    }
    return bindings;
}

bool bindings_has(const Bindings *bindings, InputCommand command, Binding binding)
{
    for (int slot = 0; slot < BINDINGS_PER_COMMAND; slot++) {
        if (binding != NO_BINDING && bindings->of[command][slot] == binding) {
            return true;
        }
    }
    return false;
}

void bindings_set(Bindings *bindings, InputCommand command, int slot, Binding binding)
{
    const Binding displaced = bindings->of[command][slot];
    for (int other = 0; other < INPUT_COMMAND_COUNT && binding != NO_BINDING; other++) {
        const InputScope scope = commands[other].scope;
        /* The displaced key is known to be free only where this command is live. */
        const bool can_swap = (scope & ~commands[command].scope) == 0;
        for (int i = 0; i < BINDINGS_PER_COMMAND; i++) {
            if ((scope & commands[command].scope) && bindings->of[other][i] == binding) {
                bindings->of[other][i] = can_swap ? displaced : NO_BINDING;
            }
        }
    }
    bindings->of[command][slot] = binding;
}

Binding bindings_first(const Bindings *bindings, InputCommand command)
{
    for (int slot = 0; slot < BINDINGS_PER_COMMAND; slot++) {
        if (bindings->of[command][slot] != NO_BINDING) {
            return bindings->of[command][slot];
        }
    }
    return NO_BINDING;
}

Binding bindings_first_on_pad(const Bindings *bindings, InputCommand command)
{
    for (int slot = 0; slot < BINDINGS_PER_COMMAND; slot++) {
        if (bindings->of[command][slot] >= PAD_BINDING) {
            return bindings->of[command][slot];
        }
    }
    return bindings_first(bindings, command);
}

const char *binding_key_cap(Binding binding)
{
    return SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)binding));
}

InputScope input_command_scope(InputCommand command)
{
    return commands[command].scope;
}

InputCommand bindings_stranded(const Bindings *bindings)
{
    for (InputCommand command = INPUT_CONFIRM; command <= INPUT_NEXT; command++) {
        bool has_key = false;
        for (int slot = 0; slot < BINDINGS_PER_COMMAND; slot++) {
            has_key |= bindings->of[command][slot] != NO_BINDING && bindings->of[command][slot] < PAD_BINDING;
        }
        if (!has_key) {
            return command;
        }
    }
    return INPUT_COMMAND_COUNT;
}
