#include "platform/pad.h"

#include <SDL.h>
#include <math.h>

static const float dead_zone = 0.2F;
/* Apart, so that a stick that trembles at the edge is not a rattle of presses. */
static const float pressed_beyond = 0.6F;
static const float released_within = 0.4F;
static const float heights_a_second = 1.1F;
static const float repeat_after = 0.35F;
static const float repeat_every = 0.08F;

void pad_start(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static bool is_direction(Binding binding)
{
    return binding >= PAD(DPAD_UP) && binding <= PAD(DPAD_RIGHT);
}

static void feed_button(Input *input, Binding binding, bool down)
{
    Pad *pad = &input->pad;
    pad->in_use = true;
    if (down ? pad->pointing && bindings_has(input->bindings, INPUT_CONFIRM, binding)
             : binding == pad->clicking) {
        pad->clicking = down ? binding : NO_BINDING;
        input_press_pointer(input, down);
        return;
    }
    if (is_direction(binding) || bindings_has(input->bindings, INPUT_NEXT, binding)) {
        pad->pointing = pad->clicking != NO_BINDING;
    }
    pad->repeating = down && is_direction(binding) ? binding : NO_BINDING;
    pad->repeat_in = repeat_after;
    input_press_binding(input, binding, down, false);
}

/* One way of an axis, as a button. True if that changed. */
static bool feed_push(Input *input, Binding binding, float push)
{
    const uint32_t bit = 1U << (binding - PAD_BINDING);
    const bool was_down = input->pad.pushed & bit;
    if (was_down == (push > (was_down ? released_within : pressed_beyond))) {
        return false;
    }
    input->pad.pushed ^= bit;
    feed_button(input, binding, !was_down);
    return true;
}

static bool feed_both_ways(Input *input, Binding less, Binding more, float push)
{
    const bool changed = feed_push(input, less, -push);
    return feed_push(input, more, push) || changed;
}

static bool feed_axis(Input *input, SDL_GameControllerAxis axis, float push)
{
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        input->pad.stick.x = push;
        return false;
    case SDL_CONTROLLER_AXIS_LEFTY:
        input->pad.stick.y = push;
        return false;
    case SDL_CONTROLLER_AXIS_RIGHTX:
        return feed_both_ways(input, PAD_STICK_LEFT, PAD_STICK_RIGHT, push);
    case SDL_CONTROLLER_AXIS_RIGHTY:
        return feed_both_ways(input, PAD_STICK_UP, PAD_STICK_DOWN, push);
    default:
        return feed_push(
            input, axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER, push);
    }
}

static bool is_pulled_out(SDL_JoystickID pad)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(pad);
    return controller && !SDL_GameControllerGetAttached(controller);
}

bool pad_feed(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        if (input->pad.in_use) {
            input_interrupt(input);
        }
        return input->interrupted;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        /* A pad that is pulled out lets go of its buttons first, which is not the player's doing. */
        if (PAD_BINDING + event->cbutton.button < PAD_LEFT_TRIGGER && !is_pulled_out(event->cbutton.which)) {
            feed_button(input, (Binding)(PAD_BINDING + event->cbutton.button),
                        event->cbutton.state == SDL_PRESSED);
        }
        return true;
    case SDL_CONTROLLERAXISMOTION:
        return feed_axis(input, event->caxis.axis, (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
    default:
        return false;
    }
}

bool pad_advance(Input *input, float seconds, Rect bounds)
{
    Pad *pad = &input->pad;
    pad->repeat_in -= seconds;
    if (pad->repeating != NO_BINDING && pad->repeat_in <= 0) {
        pad->repeat_in = repeat_every;
        input_press_binding(input, pad->repeating, true, true);
    }
    const float push = hypotf(pad->stick.x, pad->stick.y);
    if (push > dead_zone) {
        /* Squared, so that a light push is fine enough for a jigsaw's cells. */
        const float share = fminf((push - dead_zone) / (1 - dead_zone), 1);
        const float way = share * share * heights_a_second * bounds.height * seconds / push;
        const Point from = rect_contains(bounds, input->pointer.at) ? input->pointer.at : rect_centre(bounds);
        input_move_pointer(input, (Point){CLAMP(from.x + pad->stick.x * way, 0, bounds.width - 1),
                                          CLAMP(from.y + pad->stick.y * way, 0, bounds.height - 1)});
        pad->in_use = pad->pointing = true;
    }
    return push > dead_zone || pad->repeating != NO_BINDING;
}
