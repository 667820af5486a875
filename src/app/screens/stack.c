/* The stack of screens: opening and closing them, following the game's mode, and the still under overlays. */
#include "screens/app_state.h"

#include "meanderley/realm.h"
#include "platform/report.h"

#include <stdlib.h>
#include <string.h>

static const float veil_seconds = 0.22F;

static void request(App *app, ChangeKind kind, const char *name, const char *argument)
{
    if (!app->covered) {
        LIST_PUSH(app->state->changes, (Change){kind, name ? memory_printf("%s", name) : NULL,
                                                argument ? memory_printf("%s", argument) : NULL});
    }
}

void app_push(App *app, const char *name, const char *argument)
{
    request(app, CHANGE_PUSH, name, argument);
}

void app_pop(App *app)
{
    request(app, CHANGE_POP, NULL, NULL);
}

void app_switch(App *app, const char *name, const char *argument)
{
    request(app, CHANGE_SWITCH, name, argument);
}

OpenScreen *stack_top(const App *app)
{
    const AppState *state = app->state;
    return state->stack.count > 0 ? &state->stack.items[state->stack.count - 1] : NULL;
}

const char *app_top(const App *app)
{
    const OpenScreen *top = stack_top(app);
    return top ? top->screen->name : "";
}

void *app_screen(const App *app, const char *name)
{
    for (int i = app->state->stack.count - 1; i >= 0; i--) {
        const OpenScreen *open = &app->state->stack.items[i];
        if (strcmp(open->screen->name, name) == 0) {
            return open->self;
        }
    }
    return NULL;
}

static void open_screen(App *app, const char *name, const char *argument, bool for_mode)
{
    const Screen *screen = screen_find(name);
    if (!screen) {
        report("there is no screen \"%s\"", name);
    }
    const uint64_t focus = ui_change_screen(&app->ui, 0);
    if (stack_top(app)) {
        stack_top(app)->focus = focus;
    }
    if (stack_top(app) && stack_top(app)->screen->make_way) {
        stack_top(app)->screen->make_way(stack_top(app)->self, app);
    }
    void *self = screen && screen->open ? screen->open(app, argument) : NULL;
    if (self || (screen && !screen->open)) {
        LIST_PUSH(app->state->stack, (OpenScreen){screen, self, 0, for_mode});
    } else {
        app->state->failed = true;
        app_quit(app);
    }
}

static void close_down_to(App *app, int count)
{
    while (app->state->stack.count > MAX(count, 0)) {
        const OpenScreen top = app->state->stack.items[--app->state->stack.count];
        if (top.screen->close) {
            top.screen->close(top.self, app);
        }
    }
    ui_change_screen(&app->ui, stack_top(app) ? stack_top(app)->focus : 0);
}

void app_close_screens(App *app)
{
    close_down_to(app, 0);
}

/* By Mode, and then for a game that is over. Exploring has none. */
static const char *const mode_screens[MODE_COUNT + 1] = {
    [MODE_DRAFT] = "draft", [MODE_PLANS] = "draft", [MODE_SHOP] = "shop",   [MODE_PUZZLE] = "puzzle",
    [MODE_REALM] = "realm", [MODE_TALK] = "talk",   [MODE_COUNT] = "ending"};

bool screen_follows_mode(const char *name)
{
    for (int i = 0; i < COUNT_OF(mode_screens); i++) {
        if (mode_screens[i] && strcmp(mode_screens[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static bool follow_mode(App *app)
{
    const Game *game = session_game(app->session);
    const OpenScreen *top = stack_top(app);
    if (!game || !top || (top->screen->lingers && top->screen->lingers(top->self))) {
        return false;
    }
    const char *wanted = mode_screens[game->outcome == OUTCOME_PLAYING ? game_mode(game) : MODE_COUNT];
    /* Talk in the Realm lies over the Realm, and not over the house. */
    if (game_mode(game) == MODE_TALK && game_is_in_realm(game)) {
        if (strcmp(top->screen->name, "realm") == 0) {
            open_screen(app, wanted, NULL, true);
            return true;
        }
        wanted = app_screen(app, "realm") ? wanted : mode_screens[MODE_REALM];
    }
    if (top->for_mode && (!wanted || strcmp(wanted, top->screen->name) != 0)) {
        close_down_to(app, app->state->stack.count - 1);
        return true;
    }
    if (wanted && strcmp(top->screen->name, "explore") == 0) {
        open_screen(app, wanted, NULL, true);
        return true;
    }
    return false;
}

bool stack_apply_changes(App *app)
{
    AppState *state = app->state;
    bool changed = state->changes.count > 0;
    /* A screen may ask for more as it opens. */
    for (int i = 0; i < state->changes.count; i++) {
        const Change change = state->changes.items[i];
        if (change.kind != CHANGE_PUSH) {
            close_down_to(app, change.kind == CHANGE_POP ? state->stack.count - 1 : 0);
        }
        if (change.kind != CHANGE_POP && !state->quitting) {
            open_screen(app, change.name, change.argument, false);
        }
        free(change.name);
        free(change.argument);
    }
    state->changes.count = 0;
    changed = changed || follow_mode(app);
    if (changed) {
        notices_leave_screen(app);
        state->still_is_fresh = false;
        state->quitting = state->quitting || state->stack.count == 0;
    }
    return changed;
}

bool stack_deliver_events(App *app)
{
    bool delivered = false;
    for (Event event; session_next_event(app->session, &event); delivered = true) {
        app_sound_event(app, &event);
        for (int i = 0; i < app->state->stack.count; i++) {
            const OpenScreen *open = &app->state->stack.items[i];
            if (open->screen->react) {
                open->screen->react(open->self, app, &event);
            }
        }
    }
    return delivered;
}

typedef struct Sitter {
    App *app;
    const OpenScreen *open;
} Sitter;

static void pose_screen(void *context)
{
    const Sitter *sitter = context;
    App *app = sitter->app;
    sitter->open->screen->update(sitter->open->self, app);
    app_render(app, sitter->open, &app->state->still);
}

static void clear_still(App *app)
{
    Target *still = &app->state->still;
    if (still->colour.width != app->window.width || still->colour.height != app->window.height) {
        target_free(still);
        *still =
            target_new(app->window.width, app->window.height, TARGET_FLAT, TEXTURE_OPAQUE | TEXTURE_NEAREST);
    }
    target_bind(still);
    glClearColor(0.1F, 0.2F, 0.33F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void stack_refresh_still(App *app)
{
    AppState *state = app->state;
    const int top = state->stack.count - 1;
    if (!state->stack.items[top].screen->overlay) {
        state->veil = 0;
        state->still_is_fresh = false;
        target_free(&state->still);
        return;
    }
    if (app->blind || (state->still_is_fresh && state->still_revision == session_revision(app->session))) {
        return;
    }
    int base = top;
    while (base > 0 && state->stack.items[base].screen->overlay) {
        base--;
    }
    clear_still(app);
    app->covered = true;
    for (int i = base; i < top; i++) {
        app_begin_canvas(app);
        ui_pose(&app->ui, pose_screen, &(Sitter){app, &state->stack.items[i]});
    }
    app->covered = false;
    state->still_is_fresh = true;
    state->still_revision = session_revision(app->session);
    state->must_draw = true;
}

/* Dimming by the quad's own colour costs nothing, where a veil would be a second pass over every pixel. */
void stack_draw_still(App *app)
{
    if (stack_top(app)->screen->overlay) {
        const float veil = ease_out(ui_advance(&app->ui, &app->state->veil, veil_seconds));
        canvas_image(
            app->canvas, &app->state->still.colour, app->ui.bounds,
            colour_mixed(COLOUR_WHITE, THEME_RGB(0x56627e), stack_top(app)->screen->undimmed ? 0 : veil));
    }
}

void stack_free(App *app)
{
    AppState *state = app->state;
    close_down_to(app, 0);
    for (int i = 0; i < state->changes.count; i++) {
        free(state->changes.items[i].name);
        free(state->changes.items[i].argument);
    }
    free(state->changes.items);
    free(state->stack.items);
    target_free(&state->still);
}
