#include "commands/bench.h"

#include "commands/launch.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/process.h"
#include "platform/report.h"

#include <SDL_hints.h>
#include <cJSON.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARM_UP_FRAMES = 5, TIMED_FRAMES = 60, FLOOR_FRAMES = 30, TIMED_JOBS = 21 };

typedef struct Result {
    const char *name;
    double median, high, worst; /* milliseconds; `high` is the 99th percentile */
    int width, height;          /* of the frame as drawn; 0 for a core job */
} Result;

typedef LIST_OF(Result) Results;

static int compare_times(const void *one, const void *other)
{
    const double first = *(const double *)one;
    const double second = *(const double *)other;
    return (first > second) - (first < second);
}

void bench_note(Times *times, double started)
{
    LIST_PUSH(*times, (clock_seconds() - started) * 1000);
}

/* Empties `times`. */
static Result summarise(const char *name, Times *times)
{
    Result result = {.name = name};
    if (times->count > 0) {
        qsort(times->items, times->count, sizeof *times->items, compare_times);
        result.median = times->items[times->count / 2];
        result.high = times->items[times->count * 99 / 100];
        result.worst = times->items[times->count - 1];
    }
    free(times->items);
    *times = (Times){0};
    return result;
}

/* A picture as large as the window, a little magnified so that it is filtered and not merely copied. */
static void time_floor(App *app, Times *times)
{
    const Rect part = {0, 0, 0.93F, 0.93F};
    Image image = image_new(app->window.width, app->window.height);
    Texture texture = texture_new(&image, TEXTURE_OPAQUE);
    for (int i = -WARM_UP_FRAMES; i < FLOOR_FRAMES; i++) {
        const double started = clock_seconds();
        canvas_begin(app->canvas, app->window.width, app->window.height, 1, false);
        canvas_image_part(app->canvas, &texture, part, canvas_bounds(app->canvas), COLOUR_WHITE);
        canvas_render(app->canvas, app->target);
        window_present(&app->window);
        if (i >= 0) {
            bench_note(times, started);
        }
    }
    texture_free(&texture);
    image_free(&image);
}

static Result time_frames(App *app, const BenchCase *bench)
{
    Times times = {0};
    float share = 0;
    for (int i = 0; i < WARM_UP_FRAMES + TIMED_FRAMES && app_screen(app, bench->screen); i++) {
        const double started = clock_seconds();
        share = bench->frame(app, app_screen(app, bench->screen), i);
        app_redraw(app);
        app_step(app, 1.0F / TICKS_PER_SECOND);
        if (i >= WARM_UP_FRAMES) {
            bench_note(&times, started);
        }
    }
    Result result = summarise(bench->name, &times);
    result.width = (int)lroundf(app->window.width * share);
    result.height = (int)lroundf(app->window.height * share);
    return result;
}

static Result time_job(const Content *content, const BenchCase *bench)
{
    Times times = {0};
    for (int i = 0; i < (bench->runs > 0 ? bench->runs : TIMED_JOBS); i++) {
        void *input = bench->prepare ? bench->prepare(content, i) : NULL;
        const double started = clock_seconds();
        if (bench->job) {
            bench->job(content, i);
        } else {
            bench->work(input);
        }
        bench_note(&times, started);
        free(input);
    }
    return summarise(bench->name, &times);
}

static Result time_apart(App *app, const BenchCase *bench)
{
    Times times = {0};
    Faults faults = {0};
    const Settings settings = app->settings;
    char *home = files_make_scratch(&faults);
    report_faults(&faults);
    if (home) {
        app_move_home(app, home);
        bench->measure(app, &times);
        app_move_home(app, NULL);
        files_remove_scratch(home);
    }
    free(home);
    app->settings = settings;
    app_settings_changed(app);
    Result result = summarise(bench->name, &times);
    result.width = bench->of_frames ? app->window.width : 0;
    result.height = bench->of_frames ? app->window.height : 0;
    return result;
}

/* The floor is timed again beside every frame case, since a machine's speed drifts. */
static bool run_case(App *app, const Options *options, const BenchCase *bench, Times *floor_times,
                     Results *results)
{
    app_close_screens(app);
    if (bench->measure) {
        LIST_PUSH(*results, time_apart(app, bench));
        return results->items[results->count - 1].worst > 0 && !app_quitting(app) && window_check_gl();
    }
    if (!bench->frame) {
        LIST_PUSH(*results, time_job(app->content, bench));
        return true;
    }
    Options chosen = *options;
    if (bench->room) {
        chosen.room = content_id(app->content, KIND_ROOM, bench->room(app->content));
        report("%s is timed in %s", bench->name, chosen.room);
    }
    if (!launch_preview(app, &chosen, bench->screen, bench->argument)) {
        return false;
    }
    if (bench->arrange) {
        bench->arrange(app);
    }
    app_settle(app);
    time_floor(app, floor_times);
    LIST_PUSH(*results, time_frames(app, bench));
    return !app_failed(app) && window_check_gl();
}

static double to_microseconds(double milliseconds)
{
    return round(milliseconds * 1000) / 1000;
}

static void print_json(Result base, const Results *results)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "floor_ms", to_microseconds(base.median));
    cJSON_AddStringToObject(root, "renderer", window_renderer());
    cJSON_AddNumberToObject(root, "peak_mib", round(process_peak_mebibytes()));
    cJSON *cases = cJSON_AddObjectToObject(root, "cases");
    for (int i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        cJSON *entry = cJSON_AddObjectToObject(cases, result->name);
        cJSON_AddNumberToObject(entry, "median_ms", to_microseconds(result->median));
        cJSON_AddNumberToObject(entry, "p99_ms", to_microseconds(result->high));
        cJSON_AddNumberToObject(entry, "worst_ms", to_microseconds(result->worst));
        if (result->width > 0) {
            cJSON_AddItemToObject(entry, "size",
                                  cJSON_CreateIntArray((int[]){result->width, result->height}, 2));
        }
    }
    report_json(root);
}

static void print_row(Result result, Result base)
{
    printf("%-14s %9.2f %9.2f %9.2f", result.name, result.median, result.high, result.worst);
    if (result.width > 0) {
        printf(" %7.2f  %dx%d", result.median / base.median, result.width, result.height);
    }
    putchar('\n');
}

static void print_table(Result base, const Results *results)
{
    printf("%s\n\n%-14s %9s %9s %9s %7s  %s\n", window_renderer(), "case", "median ms", "99% ms", "worst ms",
           "floors", "drawn at");
    print_row(base, base);
    for (int i = 0; i < results->count; i++) {
        print_row(results->items[i], base);
    }
    printf("\nPeak memory %.0f MiB\n", process_peak_mebibytes());
}

static bool is_wanted(const Options *options, const BenchCase *bench)
{
    return options->only ? strcmp(options->only, bench->name) == 0 : !bench->on_request;
}

static bool check_only(const Options *options)
{
    LIST_OF(const char *) names = {0};
    LIST_PUSH(names, "floor");
    bool known = is_wanted(options, &(BenchCase){.name = "floor"});
    for (int i = 0; bench_case_at(i); i++) {
        LIST_PUSH(names, bench_case_at(i)->name);
        known = known || is_wanted(options, bench_case_at(i));
    }
    if (!known) {
        report("there is no case \"%s\"", options->only);
        report_choices(names.items, names.count);
    }
    free(names.items);
    return known;
}

static ExitCode run_bench(const Options *options, const Content *content)
{
    /* Sound is mixed as in play, but for a device that nobody hears. */
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");
    App *app = check_only(options) ? launch_app(options, content, options->home, true) : NULL;
    if (!app) {
        return EXIT_BAD_INPUT;
    }
    Times floor_times = {0};
    Results results = {0};
    bool timed = true;
    for (int i = 0; timed && bench_case_at(i); i++) {
        if (is_wanted(options, bench_case_at(i))) {
            timed = run_case(app, options, bench_case_at(i), &floor_times, &results);
        }
    }
    time_floor(app, &floor_times);
    Result base = summarise("floor", &floor_times);
    base.width = app->window.width;
    base.height = app->window.height;
    if (timed) {
        (options->json ? print_json : print_table)(base, &results);
    }
    free(results.items);
    app_close(app);
    return timed ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command bench_command = {
    .name = "bench",
    .usage = "[--only CASE] [OPTION...]",
    .summary = "Time frames and core jobs against the floor, one full-screen textured quad.",
    .options = WITH(ONLY) | WITH(ROOM) | WITH(SEED) | WITH(SIZE) | WITH(JSON),
    .run = run_bench,
};
