#include "app/tour.h"

#include "ui/ui_state.h"

static const Stop pages[] = {
    {"settings", "sound"}, {"settings", "controls"}, {"help", "drafting"}, {"help", "doors"},
    {"help", "supplies"},  {"help", "map"},          {"help", "locks"},    {"help", "notebook"},
    {"help", "company"},   {"help", "maze"},         {"help", "jigsaw"},   {"help", "mondrian"},
    {"help", "mouse"},     {"help", "tailor"},       {"help", "controls"},
};

bool tour_stop(int index, Stop *stop)
{
    const Catalogue *locks = &content_shipped()->catalogues[KIND_LOCK];
    for (int i = 0; screen_at(i); i++, index--) {
        if (index == 0) {
            *stop = (Stop){screen_at(i)->name};
            return true;
        }
    }
    if (index < 2 * PUZZLE_KIND_COUNT) {
        *stop = (Stop){index % 2 ? "parlour" : "puzzle", puzzle_names[index / 2]};
        return true;
    }
    index -= 2 * PUZZLE_KIND_COUNT;
    if (index < COUNT_OF(pages)) {
        *stop = pages[index];
        return true;
    }
    index -= COUNT_OF(pages);
    *stop = (Stop){"lock", index < locks->count ? locks->ids[index] : NULL};
    return stop->argument != NULL;
}

/* Mostly at a widget, since a blind aim would seldom get past a menu. */
static void point(App *app, Rng *rng)
{
    const Widgets *widgets = &app->ui.state->widgets;
    const Rect area = widgets->count > 0 && rng_below(rng, 3) > 0
                          ? widgets->items[rng_below(rng, widgets->count)].visible
                          : rect_inset(app->ui.bounds, -20, -20);
    const float x = area.x + rng_real(rng, 0, 1) * area.width;
    driver_send_motion(app, (Point){x, area.y + rng_real(rng, 0, 1) * area.height});
}

static void send_pad_button(App *app, int button, bool down)
{
    driver_send(app, (SDL_Event){.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                             .button = (Uint8)button,
                                             .state = down}});
}

static void send_pad_axis(App *app, int axis, int value)
{
    driver_send(
        app, (SDL_Event){
                 .caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = (Uint8)axis, .value = (Sint16)value}});
}

static void send_binding(App *app, Binding binding, bool down)
{
    if (binding < MOUSE_BINDING) {
        driver_send_key(app, (SDL_Scancode)binding, down);
    } else if (binding <= MOUSE_BINDING + MOUSE_LAST_BUTTON) {
        driver_send_button(app, binding - MOUSE_BINDING, down);
    } else {
        send_pad_button(app, (binding - PAD_BINDING) % SDL_CONTROLLER_BUTTON_MAX, down);
    }
}

static void press_something(App *app, Rng *rng)
{
    const InputCommand command = rng_below(rng, 3) == 0 ? (rng_below(rng, 2) ? INPUT_NEXT : INPUT_CONFIRM)
                                                        : rng_below(rng, INPUT_COMMAND_COUNT);
    const int device = (int)rng_below(rng, 10);
    const int binding = device < 6   ? bindings_first(&app->settings.bindings, command)
                        : device < 7 ? (int)rng_below(rng, SDL_SCANCODE_F13)
                                     : PAD_BINDING + (int)rng_below(rng, SDL_CONTROLLER_BUTTON_MAX);
    send_binding(app, (Binding)binding, true);
}

static void disturb(App *app, Rng *rng)
{
    static const SDL_TextInputEvent texts[] = {{SDL_TEXTINPUT, .text = "é"},
                                               {SDL_TEXTINPUT, .text = "Ж"},
                                               {SDL_TEXTINPUT, .text = "%s{count}\"\\"},
                                               {SDL_TEXTINPUT, .text = "🐁 7"}};
    switch (rng_below(rng, 6)) {
    case 0:
        driver_lose_focus(app);
        break;
    case 1:
        driver_send_button(app, rng_between(rng, SDL_BUTTON_MIDDLE, SDL_BUTTON_X2), true);
        break;
    case 2:
        driver_send(app, (SDL_Event){.text = texts[rng_below(rng, COUNT_OF(texts))]});
        break;
    default: {
        const int axis = (int)rng_below(rng, SDL_CONTROLLER_AXIS_MAX);
        send_pad_axis(app, axis, rng_below(rng, 2) ? 0 : rng_between(rng, INT16_MIN, INT16_MAX));
    }
    }
}

void tour_fidget(App *app, Rng *rng)
{
    const Binding held = app->input.held[rng_below(rng, 2)];
    const int choice = (int)rng_below(rng, 20);
    if (app->input.pointer.down && choice < 14) {
        driver_send_button(app, SDL_BUTTON_LEFT, false);
    } else if (held != NO_BINDING && choice % 2 == 0) {
        send_binding(app, held, false);
    } else if (choice < 5) {
        driver_send_button(app, SDL_BUTTON_LEFT, true);
    } else if (choice < 11) {
        press_something(app, rng);
    } else if (choice < 13) {
        disturb(app, rng);
    } else if (choice < 14) {
        driver_send(app, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = rng_between(rng, -3, 3)}});
    } else {
        point(app, rng);
    }
    /* Animations must end for play to get anywhere. */
    if (rng_below(rng, 4) == 0) {
        app_step(app, rng_real(rng, 0, 0.25F));
    }
}

void tour_let_go(App *app)
{
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        send_pad_axis(app, axis, 0);
    }
    driver_lose_focus(app);
}
