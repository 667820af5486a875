/* Random events at every stop of the tour. `test_random_input EVENTS SEED [paint]` is the long run of
 * tools/soak. */
#include "app/tour.h"

#include "commands/launch.h"
#include "screens/app_state.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 200 };

static struct {
    int events;
    uint64_t seed;
    bool paints;
} run = {.events = 10000, .seed = 1};

/* The graphics driver stays mapped, or LeakSanitizer would take what its globals hold for lost. */
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

/* The title and the pause sheet each have a button that quits. */
static bool is_out(const App *app)
{
    return app_quitting(app) || strcmp(app_top(app), "title") == 0 || strcmp(app_top(app), "pause") == 0;
}

static void tap(App *app, SDL_Scancode key)
{
    driver_tap(app, key);
    app_step(app, 0.25F);
}

/* As a lost player does: Esc, and where that leads nowhere, one button or another. */
static bool finds_way_out(App *app, Rng *rng)
{
    app->settings.bindings = settings_default().bindings;
    tour_let_go(app);
    for (int tries = 0; tries < MOST_TRIES && !is_out(app); tries++) {
        if (tries == MOST_TRIES / 4) {
            jobs_wait_all(app->jobs);
        }
        if (tries < 4 || rng_below(rng, 2)) {
            tap(app, SDL_SCANCODE_ESCAPE);
            continue;
        }
        for (int tabs = (int)rng_below(rng, 6); tabs > 0; tabs--) {
            tap(app, SDL_SCANCODE_TAB);
        }
        tap(app, SDL_SCANCODE_RETURN);
    }
    return is_out(app);
}

/* Quit is not heeded, and whoever strays from the stop for long is brought back to it. */
static void visit(App *app, Stop stop, Rng *rng, int events)
{
    const int longest_absence = MAX(events / 3, 200);
    for (int away = 0; events > 0; events--) {
        tour_fidget(app, rng);
        assert_false(app_failed(app));
        app->state->quitting = app->state->stack.count == 0;
        away = app_screen(app, stop.screen) || strcmp(app_top(app), stop.screen) == 0 ? 0 : away + 1;
        if (away < longest_absence && events > 1 && !app_quitting(app)) {
            continue;
        }
        if (!app_quitting(app) && !finds_way_out(app, rng)) {
            fail_msg("the screen \"%s\" has no way out, in mode %d", app_top(app),
                     session_game(app->session) ? (int)game_mode(session_game(app->session)) : -1);
        }
        /* What was sent after quitting was meant for the screens that have gone. */
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        app_close_screens(app);
        app->state->quitting = false;
        away = 0;
        assert_true(events == 1 || launch_preview(app, &(Options){0}, stop.screen, stop.argument));
    }
}

/* Help's pages and the parlour's tabs are reached by chance. */
static bool is_visited(Stop stop)
{
    return !stop.argument || (strcmp(stop.screen, "help") != 0 && strcmp(stop.screen, "parlour") != 0);
}

TEST(random_input_breaks_no_screen_and_each_has_a_way_out)
{
    static const SDL_Point sizes[] = {{480, 270}, {640, 270}, {480, 700}};
    Stop stop;
    int stops = 0;
    int index = 0;
    for (; tour_stop(index, &stop); index++) {
        stops += is_visited(stop);
    }
    const int share = (run.events + stops - 1) / MAX(stops, 1);
    while (index-- > 0) {
        if (!tour_stop(index, &stop) || !is_visited(stop)) {
            continue;
        }
        Rng rng = rng_stream(run.seed, 0, (uint32_t)index);
        const SDL_Point size = sizes[rng_below(&rng, COUNT_OF(sizes))];
        char *home = driver_home_new();
        char *seed = memory_printf("%d", (int)rng_below(&rng, 100000));
        print_message("%d events at %s %s\n", share, stop.screen, stop.argument ? stop.argument : "");
        App *app = driver_open((DriverSpec){.screen = stop.screen,
                                            .argument = stop.argument,
                                            .home = home,
                                            .seed = seed,
                                            .width = size.x,
                                            .height = size.y,
                                            .draws = run.paints});
        app->settings.text_size = rng_below(&rng, 3) ? 100 : TEXT_SIZE_MAX;
        visit(app, stop, &rng, share);
        driver_close(app);
        free(seed);
        driver_home_free(home);
    }
}

int main(int count, char **arguments)
{
    if (count >= 3) {
        run.events = (int)strtol(arguments[1], NULL, 10);
        run.seed = hash_text(arguments[2]);
        run.paints = count > 3;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_breaks_no_screen_and_each_has_a_way_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
