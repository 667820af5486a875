#include "screens/watching.h"

#include "screens/app_state.h"
#include "screens/explore/explore.h"

#include <string.h>

enum { BAR_WIDTH = 560, BAR_HEIGHT = 48, BUTTON_WIDTH = 84, SPEEDS = 3 };

static const float pause_seconds = 0.6F;

/* It waits while the player has a sheet of their own open. */
static bool is_running(const App *app)
{
    const OpenScreen *top = stack_top(app);
    return session_watching(app->session) && (top->for_mode || strcmp(top->screen->name, "explore") == 0);
}

int watching_speed(const App *app)
{
    return session_watching(app->session) ? 1 << 2 * app->state->watching.haste : 1;
}

Rect watching_clear_area(const App *app)
{
    Rect area = app->ui.bounds;
    rect_cut_bottom(&area, session_watching(app->session) ? BAR_HEIGHT + THEME_GAP : 0);
    return area;
}

void watching_update(App *app)
{
    if (!is_running(app)) {
        return;
    }
    Ui *ui = &app->ui;
    Watching *watching = &app->state->watching;
    Rect strip = rect_inset(ui->bounds, THEME_GAP, THEME_GAP);
    Rect bar = theme_panel(ui, rect_centred(rect_cut_bottom(&strip, BAR_HEIGHT), BAR_WIDTH, BAR_HEIGHT),
                           SURFACE_NIGHT);
    const char *speed = UI_FORMAT(ui, "watch.speed", {"count", .number = watching_speed(app)});
    if (ui_button(ui, "watch.speed", rect_cut_right(&bar, BUTTON_WIDTH), (Button){.label = speed})) {
        watching->haste = (watching->haste + 1) % SPEEDS;
    }
    rect_cut_right(&bar, THEME_GAP / 2.0F);
    const char *label = ui_text(ui, watching->paused ? "watch.play" : "watch.pause");
    if (ui_button(ui, "watch.pause", rect_cut_right(&bar, BUTTON_WIDTH), (Button){.label = label})) {
        watching->paused = !watching->paused;
    }
    rect_cut_right(&bar, THEME_GAP);
    const WatchProgress progress = session_watch_progress(app->session);
    theme_meter(ui, rect_cut_bottom(&bar, 8), (float)progress.done / progress.count);
    text_draw(
        ui->canvas,
        UI_FORMAT(ui, "watch.progress", {"done", .number = progress.done}, {"all", .number = progress.count}),
        bar, theme_text(ui, TEXT_CAPTION, ALIGN_LEFT));
}

/* At the usual speed each move waits until everything has come to rest; hurried, only until the view has
 * come to the room, and those next door are baked. */
void watching_advance(App *app)
{
    AppState *state = app->state;
    Watching *watching = &state->watching;
    if (!is_running(app) || watching->paused) {
        return;
    }
    const float pause = pause_seconds / (float)watching_speed(app);
    const bool behind = strcmp(app_top(app), "explore") == 0 && explore_is_behind(app);
    if (behind || (state->wants_frame && watching->haste == 0)) {
        watching->next_at = state->time + pause;
    } else if (state->time >= watching->next_at) {
        session_watch_next(app->session);
        app_keep_awake(app);
        watching->next_at = state->time + pause;
        if (!session_watching(app->session)) {
            notices_announce(app, ui_text(&app->ui, "watch.over"));
        }
    } else {
        app_wake_after(app, (float)(watching->next_at - state->time));
    }
}
