#include "platform/input.h"

#include "platform/pad.h"

#include <SDL.h>
#include <math.h>

/* A shaky click is still a click. */
static const float drag_threshold = 5;

bool input_take_repeating(Input *input, InputCommand command)
{
    if (!bindings_has(input->bindings, command, input->struck)) {
        return false;
    }
    input->struck = NO_BINDING;
    return true;
}

bool input_take(Input *input, InputCommand command)
{
    return !input->repeated && input_take_repeating(input, command);
}

bool input_held(const Input *input, InputCommand command)
{
    for (int i = 0; i < INPUT_MAX_HELD; i++) {
        if (bindings_has(input->bindings, command, input->held[i])) {
            return true;
        }
    }
    return false;
}

static void replace_held(Input *input, Binding old, Binding replacement)
{
    for (int i = 0; i < INPUT_MAX_HELD; i++) {
        if (input->held[i] == old) {
            input->held[i] = replacement;
            return;
        }
    }
}

void input_press_binding(Input *input, Binding binding, bool down, bool repeated)
{
    replace_held(input, binding, NO_BINDING);
    if (down) {
        replace_held(input, NO_BINDING, binding);
        input->struck = binding;
        input->repeated = repeated;
    }
}

static EditKey chord_key(SDL_Keysym key)
{
    switch (key.scancode == SDL_SCANCODE_V ? SDLK_v : key.sym) {
    case SDLK_v:
        return EDIT_PASTE;
    case SDLK_s:
        return EDIT_SAVE;
    case SDLK_z:
        return key.mod & KMOD_SHIFT ? EDIT_REDO : EDIT_UNDO;
    case SDLK_y:
        return EDIT_REDO;
    default:
        return EDIT_NONE;
    }
}

static EditKey edit_key(SDL_Keysym key)
{
    switch (key.scancode) {
    case SDL_SCANCODE_LEFT:
        return EDIT_LEFT;
    case SDL_SCANCODE_RIGHT:
        return EDIT_RIGHT;
    case SDL_SCANCODE_HOME:
        return EDIT_HOME;
    case SDL_SCANCODE_END:
        return EDIT_END;
    case SDL_SCANCODE_BACKSPACE:
        return EDIT_BACKSPACE;
    case SDL_SCANCODE_DELETE:
        return EDIT_DELETE;
    default:
        return key.mod & (KMOD_CTRL | KMOD_GUI) ? chord_key(key) : EDIT_NONE;
    }
}

static bool writes(SDL_Scancode key)
{
    return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) ||
           (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH) ||
           (key >= SDL_SCANCODE_KP_DIVIDE && key <= SDL_SCANCODE_NONUSBACKSLASH &&
            key != SDL_SCANCODE_KP_ENTER);
}

static void feed_key(Input *input, const SDL_KeyboardEvent *event)
{
    const SDL_Scancode key = event->keysym.scancode;
    const bool down = event->type == SDL_KEYDOWN;
    input->pad.in_use = input->pad.pointing = false;
    input->shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    input->edit = down ? edit_key(event->keysym) : EDIT_NONE;
    const bool for_text = down && input->typing && (writes(key) || input->edit != EDIT_NONE);
    input->key_spent = down && !input->typing;
    /* A key without a name could not be written to the settings. */
    if (!for_text && input->edit < EDIT_SAVE && SDL_GetScancodeName(key)[0] != '\0') {
        input_press_binding(input, (Binding)key, down, event->repeat != 0);
    }
}

void input_move_pointer(Input *input, Point to)
{
    Pointer *pointer = &input->pointer;
    pointer->moved.x += to.x - pointer->at.x;
    pointer->moved.y += to.y - pointer->at.y;
    pointer->at = to;
    if (pointer->down &&
        hypotf(to.x - pointer->pressed_at.x, to.y - pointer->pressed_at.y) > drag_threshold) {
        pointer->dragged = true;
    }
}

void input_press_pointer(Input *input, bool down)
{
    Pointer *pointer = &input->pointer;
    pointer->pressed = down;
    pointer->released = pointer->down && !down;
    pointer->down = down;
    if (down) {
        pointer->pressed_at = pointer->at;
        pointer->moved = (Point){0, 0};
        pointer->dragged = false;
    }
}

static void move_mouse(Input *input, int x, int y, float units_per_point)
{
    input->pad.in_use = input->pad.pointing = false;
    input_move_pointer(input, (Point){(x + 0.5F) * units_per_point, (y + 0.5F) * units_per_point});
}

static void feed_button(Input *input, const SDL_MouseButtonEvent *event, float units_per_point)
{
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    move_mouse(input, event->x, event->y, units_per_point);
    if (event->button == SDL_BUTTON_LEFT) {
        input_press_pointer(input, down);
    } else if (event->button <= MOUSE_LAST_BUTTON) {
        input_press_binding(input, (Binding)(MOUSE_BINDING + event->button), down, false);
    }
}

void input_interrupt(Input *input)
{
    input->interrupted = true;
    input->pointer.down = false;
    input->pad = (Pad){0};
    SDL_zeroa(input->held);
}

bool input_feed(Input *input, const SDL_Event *event, float units_per_point)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        feed_key(input, &event->key);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        feed_button(input, &event->button, units_per_point);
        return true;
    case SDL_TEXTINPUT:
        SDL_strlcpy(input->typed, input->key_spent ? "" : event->text.text, sizeof input->typed);
        return true;
    case SDL_MOUSEMOTION:
        move_mouse(input, event->motion.x, event->motion.y, units_per_point);
        return false;
    case SDL_MOUSEWHEEL:
        input->pointer.wheel += (float)event->wheel.y;
        return false;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            input_interrupt(input);
        }
        return input->interrupted;
    default:
        return pad_feed(input, event);
    }
}

void input_advance(Input *input)
{
    Pointer *pointer = &input->pointer;
    *pointer = (Pointer){.at = pointer->at,
                         .pressed_at = pointer->pressed_at,
                         .down = pointer->down,
                         .dragged = pointer->down && pointer->dragged};
    input->interrupted = false;
    input->struck = NO_BINDING;
    input->edit = EDIT_NONE;
    input->typed[0] = '\0';
}

int input_take_digit(Input *input)
{
    const int on_row = (int)input->struck - SDL_SCANCODE_1;
    const int key = on_row >= 0 && on_row < 10 ? on_row : (int)input->struck - SDL_SCANCODE_KP_1;
    if (key < 0 || key >= 10 || input->repeated) {
        return -1;
    }
    input->struck = NO_BINDING;
    return (key + 1) % 10;
}

bool input_take_arrow(Input *input, Direction way)
{
    static const InputCommand arrows[DIRECTION_COUNT] = {INPUT_UP, INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT};
    return input_take_repeating(input, arrows[way]);
}
