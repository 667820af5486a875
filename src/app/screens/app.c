/* Opening and closing the application, and the services that it gives to screens. */
#include "screens/app_state.h"

#include "platform/files.h"
#include "platform/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char settings_file[] = "settings.json";

/* Shows the first fault in the string `key`, and prints them all. */
static void notify_faults(App *app, const char *key, Faults *faults)
{
    if (faults->count > 0) {
        notices_announce(app, UI_FORMAT(&app->ui, key, {"cause", faults->items[0]}));
    }
    report_faults(faults);
}

static void load_settings(App *app, AppSpec spec)
{
    if (!spec.home) {
        return;
    }
    char *path = memory_printf("%s/%s", spec.home, settings_file);
    Faults faults = {0};
    bool writable = !spec.offscreen || spec.saves;
    bool recovered = false;
    if (!settings_read(&app->settings, path, &faults) && writable) {
        writable = files_restore_backup(path, "settings-damaged", &faults);
        recovered = writable && files_exist(path) && settings_read(&app->settings, path, &faults);
    }
    notify_faults(app, recovered ? "app.settings_recovered" : "app.settings_unread", &faults);
    if (writable) {
        app->state->settings_path = path;
    } else {
        free(path);
    }
}

static void apply_settings(App *app)
{
    window_set_full_screen(&app->window, app->settings.full_screen);
    const Quality quality = app->settings.quality;
    app->window.software = quality == QUALITY_AUTOMATIC ? !app->window.has_gpu : quality == QUALITY_QUICK;
    canvas_set_stark(app->canvas, app->settings.high_contrast);
    app->ui.instant = app->settings.instant_animations;
    app->state->still_is_fresh = false;
    app_keep_awake(app);
}

/* Faults in the settings wait until there is a window to show them in. */
static WindowSpec window_for(AppSpec spec)
{
    Settings settings = settings_default();
    if (spec.home && spec.remembers_size) {
        char *path = memory_printf("%s/%s", spec.home, settings_file);
        Faults unheeded = {0};
        settings_read(&settings, path, &unheeded);
        faults_free(&unheeded);
        free(path);
    }
    const bool remembered = settings.window_width > 0 && settings.window_height > 0;
    return (WindowSpec){"Meanderley", remembered ? settings.window_width : spec.width,
                        remembered ? settings.window_height : spec.height, spec.offscreen};
}

static void remember_size(App *app)
{
    int width = 0;
    int height = 0;
    window_size(&app->window, &width, &height);
    if (!app->window.offscreen && !app->settings.full_screen &&
        (width != app->state->first_width || height != app->state->first_height)) {
        app->settings.window_width = width;
        app->settings.window_height = height;
        app_settings_changed(app);
        app_flush_files(app);
    }
}

App *app_open(AppSpec spec)
{
    App *app = memory_new(1, sizeof *app);
    if (!window_open(&app->window, window_for(spec))) {
        free(app);
        return NULL;
    }
    app->canvas = canvas_new();
    spec.content = spec.content ? spec.content : spec.await_content(spec.loading);
    if (!spec.content) {
        canvas_free(app->canvas);
        window_close(&app->window);
        free(app);
        return NULL;
    }
    window_set_title(&app->window, text_get(&spec.content->text, "app.title"));
    app->content = spec.content;
    app->seed = spec.seed;
    app->settings = settings_default();
    app->input = (Input){.pointer.at = {-1, -1}, .bindings = &app->settings.bindings};
    app->jobs = jobs_new();
    app->home = !spec.offscreen || spec.saves ? spec.home : NULL;
    app->session = session_new(spec.content, app->jobs, app->home);
    app->state = memory_new(1, sizeof *app->state);
    app->state->audio = spec.offscreen ? NULL : audio_new(spec.content, app->jobs);
    app->state->wake_at = INFINITY;
    window_size(&app->window, &app->state->first_width, &app->state->first_height);
    app->state->window_target = target_of_window(app->window.width, app->window.height);
    app->target = &app->state->window_target;
    ui_init(&app->ui, app->canvas, &app->input, &spec.content->text);
    load_settings(app, spec);
    apply_settings(app);
    app_begin_canvas(app);
    ui_begin(&app->ui, 0);
    return app;
}

void app_close(App *app)
{
    stack_free(app);
    print_free(&app->state->frontage, app);
    remember_size(app);
    session_flush(app->session);
    char *failure = session_take_failure(app->session);
    if (failure) {
        report("the game was not saved: %s", failure);
    }
    free(failure);
    /* First, since it tries a failed save once more, on a job. */
    session_free(app->session);
    jobs_free(app->jobs);
    if (app->state->audio) {
        audio_free(app->state->audio);
    }
    notices_free(app);
    ui_free(&app->ui);
    canvas_free(app->canvas);
    window_close(&app->window);
    free(app->state->settings_path);
    free(app->state);
    free(app);
}

void app_replace_content(App *app, const Content *content)
{
    AppState *state = app->state;
    app_close_screens(app);
    print_free(&app->state->frontage, app);
    session_free(app->session);
    jobs_wait_all(app->jobs);
    if (state->audio) {
        audio_free(state->audio);
        state->audio = audio_new(content, app->jobs);
    }
    app->content = content;
    app->caption_count = 0;
    state->heard_moment = 0;
    app->session = session_new(content, app->jobs, app->home);
    app->ui.strings = &content->text;
    canvas_forget_pictures(app->canvas);
    app_redraw(app);
}

void app_move_home(App *app, const char *home)
{
    app->home = home;
    app_replace_content(app, app->content);
}

void app_start_sound(App *app)
{
    if (!app->state->audio) {
        app->state->audio = audio_new(app->content, app->jobs);
    }
}

void app_attend(App *app, Attendant attendant)
{
    app->state->attendant = attendant;
}

void *app_attendant(const App *app)
{
    return app->state->attendant.self;
}

void app_quit(App *app)
{
    app->state->quitting = true;
}

bool app_quitting(const App *app)
{
    return app->state->quitting;
}

bool app_failed(const App *app)
{
    return app->state->failed;
}

void app_redraw(App *app)
{
    app->state->must_draw = true;
    app_keep_awake(app);
}

void app_keep_awake(App *app)
{
    app->state->wants_frame = true;
}

void app_wake_after(App *app, float seconds)
{
    app->state->wake_at = fmin(app->state->wake_at, app->state->time + seconds);
}

double app_time(const App *app)
{
    return app->state->time;
}

typedef struct FileJob {
    App *app;
    char *path, *text;
    const char *failure_key;
    Faults faults;
} FileJob;

static void write_file(void *data, const Job *job)
{
    (void)job;
    FileJob *work = data;
    files_write(work->path, work->text, strlen(work->text), BACKUP_KEEP, &work->faults);
}

/* The player hears of the first failure, and not again until a write has worked. */
static void finish_file(void *data, bool cancelled)
{
    (void)cancelled;
    FileJob *work = data;
    const bool was_failing = work->app->state->files_failing;
    work->app->state->files_failing = work->faults.count > 0;
    if (was_failing) {
        faults_free(&work->faults);
    } else {
        notify_faults(work->app, work->failure_key, &work->faults);
    }
    free(work->path);
    free(work->text);
    free(work);
}

void app_write_file(App *app, const char *path, char *text, const char *failure_key)
{
    FileJob *work = memory_new(1, sizeof *work);
    *work = (FileJob){app, memory_printf("%s", path), .failure_key = failure_key};
    work->text = text;
    app->state->last_write = jobs_submit(app->jobs, (JobSpec){write_file, finish_file, work, JOB_URGENT});
}

void app_flush_files(App *app)
{
    jobs_wait(app->jobs, app->state->last_write);
}

void app_settings_changed(App *app)
{
    apply_settings(app);
    if (app->state->settings_path) {
        app_write_file(app, app->state->settings_path, settings_write(&app->settings),
                       "app.settings_unsaved");
    }
}
