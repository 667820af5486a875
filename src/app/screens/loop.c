/* The loop: what a frame does, and when there is one. */
#include "screens/app_state.h"

#include "platform/clock.h"
#include "platform/pad.h"
#include "screens/watching.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_UPDATES_PER_FRAME = 256 };

static const Size least_units = {1280, 720};
/* A longer stall is not caught up with. */
static const float longest_step = 0.25F;
static const float settling_step = 0.05F;
static const float longest_settling = 150;

static float pixels_per_unit(const App *app)
{
    const float fit = MIN(app->window.width / least_units.width, app->window.height / least_units.height);
    return fit * app->settings.text_size / 100;
}

void app_begin_canvas(App *app)
{
    canvas_begin(app->canvas, app->window.width, app->window.height, pixels_per_unit(app), app->blind);
}

void app_render(App *app, const OpenScreen *open, const Target *target)
{
    app->target = target;
    target_bind(target);
    if (open->screen->draw) {
        open->screen->draw(open->self, app);
    }
    canvas_render(app->canvas, target);
    app->target = &app->state->window_target;
}

/* Feeds events up to the first that needs an update to itself, and tells whether there was one. */
static bool feed_events(App *app)
{
    const float units_per_point = window_pixels_per_point(&app->window) / pixels_per_unit(app);
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        if (event.type == SDL_QUIT) {
            const Attendant *attendant = &app->state->attendant;
            if (!attendant->may_quit || attendant->may_quit(attendant->self, app)) {
                app_quit(app);
            }
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED) {
            app->state->must_draw = true;
        } else if (input_feed(&app->input, &event, units_per_point)) {
            return true;
        }
    }
    return false;
}

static void update(App *app, float seconds)
{
    Ui *ui = &app->ui;
    stack_refresh_still(app);
    app_begin_canvas(app);
    ui_begin(ui, seconds * (float)watching_speed(app));
    stack_draw_still(app);
    const OpenScreen *top = stack_top(app);
    top->screen->update(top->self, app);
    if (input_take(&app->input, INPUT_FULL_SCREEN)) {
        app->settings.full_screen = !app->settings.full_screen;
        app_settings_changed(app);
    }
    if (!app_screen(app, "help") && input_take(&app->input, INPUT_HELP)) {
        app_push(app, "help", NULL);
    }
    if (app->state->attendant.self) {
        app->state->attendant.over_screens(app->state->attendant.self, app);
    }
    watching_update(app);
    notices_hear_profile(app);
    captions_update(app);
    notices_update(app);
    pad_aids_update(app);
    ui_end(ui);
    if (ui->sound) {
        app_sound(app, ui->sound);
    }
    if (ui->animating) {
        app_keep_awake(app);
    }
    input_advance(&app->input);
    pad_aids_type(app);
}

/* Whatever an update has set going. True if the picture that it recorded is out of date. */
static bool follow_up(App *app)
{
    const bool heard = stack_deliver_events(app);
    return stack_apply_changes(app) || heard;
}

static void run_ticks(App *app, float seconds)
{
    AppState *state = app->state;
    const OpenScreen *top = stack_top(app);
    if (state->watching.paused && session_watching(app->session)) {
        return;
    }
    state->untaken_ticks += (double)seconds * TICKS_PER_SECOND;
    /* Frames that add up to a tick must make one, however their lengths were rounded. */
    const int ticks = (int)(state->untaken_ticks + 1e-3);
    state->untaken_ticks -= ticks;
    for (int i = 0; i < ticks && top && top->screen->tick; i++) {
        top->screen->tick(top->self, app);
    }
}

/* A finished job may have changed any picture. */
static void note_jobs_finished(App *app)
{
    app->state->must_draw = true;
    app->state->still_is_fresh = false;
}

static void take_stock(App *app)
{
    AppState *state = app->state;
    if (jobs_collect(app->jobs) > 0) {
        note_jobs_finished(app);
    }
    if (window_measure(&app->window)) {
        state->window_target = target_of_window(app->window.width, app->window.height);
        state->must_draw = true;
        state->still_is_fresh = false;
    }
    notices_hear_saves(app);
}

static void draw_if_changed(App *app)
{
    AppState *state = app->state;
    if (app->blind || window_minimised(&app->window)) {
        return;
    }
    const uint64_t fingerprint = canvas_fingerprint(app->canvas);
    if (state->must_draw || fingerprint != state->drawn) {
        state->must_draw = false;
        state->drawn = fingerprint;
        app_render(app, stack_top(app), &state->window_target);
        if (app->window.software) {
            /* The display may keep the frame waiting, and the workers need not wait with it. */
            glFinish();
            jobs_hold(app->jobs, false);
        }
        window_present(&app->window);
        app->frames_drawn++;
    }
}

static void step(App *app, float seconds)
{
    AppState *state = app->state;
    state->time += seconds;
    state->wants_frame = false;
    if (state->time >= state->wake_at) {
        state->wake_at = INFINITY;
    }
    SDL_PumpEvents();
    take_stock(app);
    if (state->attendant.self) {
        state->attendant.before_frame(state->attendant.self, app);
    }
    if (pad_advance(&app->input, seconds, app->ui.bounds)) {
        app_keep_awake(app);
    }
    run_ticks(app, seconds);
    state->must_draw = follow_up(app) || state->must_draw;
    bool stale = true;
    for (int i = 0; stale && i < MAX_UPDATES_PER_FRAME && !state->quitting && stack_top(app); i++) {
        const bool struck = feed_events(app);
        const int sounds = app->sounds_played;
        const uint64_t revision = session_revision(app->session);
        const int depth = state->stack.count;
        update(app, i == 0 ? seconds : 0);
        stale = follow_up(app) || struck;
        /* A sheet taken up or put down, or an action with no sound of its own, still answers. */
        if (sounds == app->sounds_played &&
            (depth != state->stack.count || revision != session_revision(app->session))) {
            app_sound(app, "paper");
        }
        state->must_draw = state->must_draw || stale;
    }
    if (stale) {
        app_keep_awake(app);
        return;
    }
    watching_advance(app);
    window_set_cursor(&app->window, app->ui.cursor);
    hearing_follow(app);
    draw_if_changed(app);
}

void app_step(App *app, float seconds)
{
    jobs_hold(app->jobs, app->window.software && !app->blind);
    step(app, seconds);
    jobs_hold(app->jobs, false);
}

static void rest(const App *app, double longest)
{
    const double left = fmin(app->state->wake_at - app->state->time, longest);
    if (isinf(left)) {
        SDL_WaitEvent(NULL);
    } else if (app->window.offscreen && !jobs_busy(app->jobs)) {
        /* No event can come, and the offscreen driver would poll for one every millisecond. */
        SDL_Delay((Uint32)ceil(fmax(left, 0) * 1000));
    } else {
        SDL_WaitEventTimeout(NULL, (int)ceil(fmax(left, 0) * 1000) + 1);
    }
}

void app_run_for(App *app, double duration)
{
    AppState *state = app->state;
    double last_frame = clock_seconds();
    const double end = last_frame + duration;
    while (!state->quitting && last_frame < end) {
        const bool resting = !state->wants_frame || window_minimised(&app->window);
        if (resting) {
            rest(app, end - clock_seconds());
        }
        /* Not every display holds a swap back, and a swap is skipped when nothing has changed. */
        const double early = last_frame + window_frame_seconds(&app->window) - clock_seconds();
        SDL_Delay((Uint32)(fmax(early, 0) * 1000));
        const double elapsed = clock_seconds() - last_frame;
        const float seconds = resting ? 0 : fminf((float)elapsed, longest_step);
        last_frame += elapsed;
        state->time += elapsed - seconds;
        app_step(app, seconds);
    }
}

bool app_run(App *app)
{
    app_step(app, 0);
    pad_start();
    app_run_for(app, INFINITY);
    return !app->state->failed;
}

bool app_settle(App *app)
{
    return app_settle_within(app, longest_settling);
}

bool app_settle_within(App *app, float seconds)
{
    AppState *state = app->state;
    for (int taken = 0; taken * settling_step < seconds && !state->quitting; taken++) {
        app_step(app, taken == 0 ? 0 : settling_step);
        if (jobs_busy(app->jobs)) {
            jobs_wait_all(app->jobs);
            note_jobs_finished(app);
        } else if (!state->wants_frame) {
            return !state->quitting;
        }
    }
    return false;
}

Image app_capture(App *app)
{
    Target target = target_new(app->window.width, app->window.height, TARGET_FLAT, 0);
    update(app, 0);
    app_render(app, stack_top(app), &target);
    const Image image = target_read(&target);
    target_free(&target);
    return image;
}
