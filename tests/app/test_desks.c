/* Dense displays, fast ones, stalls, lost focus and full disks. What SDL's offscreen driver cannot be made to
 * say is said by the three functions below, which the linker prefers to SDL's own. */
#include "app/driver.h"

#include "gfx/text_watch.h"
#include "screens/puzzle.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static struct {
    float density;
    Uint32 flags;
    double now;
} desk = {.density = 1};

void SDL_GetWindowSize(SDL_Window *window, int *w, int *h)
{
    SDL_Point pixels;
    SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
    *(w ? w : &pixels.x) = (int)(pixels.x / desk.density);
    *(h ? h : &pixels.y) = (int)(pixels.y / desk.density);
}

Uint32 SDL_GetWindowFlags(SDL_Window *window)
{
    (void)window;
    return desk.flags;
}

Uint64 SDL_GetPerformanceCounter(void)
{
    return (Uint64)desk.now * SDL_GetPerformanceFrequency();
}

/* The position is worked out here, since the driver would share any mistake of the loop's. */
static void click_in_points(App *app, const char *id, int points_across)
{
    const Point at = driver_find(app, id);
    const float scale = points_across / app->ui.bounds.width;
    SDL_MouseButtonEvent click = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)(at.x * scale),
                                  .y = (int)(at.y * scale)};
    driver_send(app, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = click.x, .y = click.y}});
    driver_send(app, (SDL_Event){.button = click});
    click.type = SDL_MOUSEBUTTONUP;
    driver_send(app, (SDL_Event){.button = click});
    driver_settle(app);
}

TEST(a_dense_display_gets_every_pixel_and_clicks_land)
{
    static const float densities[] = {1, 1.5F, 2};
    Image plain = {0};
    for (int i = 0; i < COUNT_OF(densities); i++) {
        desk.density = densities[i];
        App *app = driver_open((DriverSpec){.screen = "help", .width = 1200, .height = 750});
        Image picture = driver_look(app);
        assert_int_equal(picture.width, 1200);
        if (i == 0) {
            plain = picture;
        } else {
            assert_memory_equal(picture.pixels, plain.pixels, sizeof(Colour) * 1200 * 750);
            image_free(&picture);
        }
        app_switch(app, "title", NULL);
        driver_settle(app);
        click_in_points(app, "title.settings", (int)(1200 / desk.density));
        click_in_points(app, "settings.highlight", (int)(1200 / desk.density));
        assert_true(app->settings.highlight);
        driver_close(app);
    }
    image_free(&plain);
    desk.density = 1;
}

TEST(clicks_land_after_each_resizing)
{
    static const SDL_Point sizes[] = {{1920, 1080}, {480, 270}, {600, 1400}, {3000, 500}};
    App *app = driver_open((DriverSpec){.screen = "settings"});
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(app->window.handle, sizes[i].x, sizes[i].y);
        driver_settle(app);
        assert_int_equal(app->window.width, sizes[i].x);
        assert_float_equal(app->ui.bounds.width / app->ui.bounds.height, (float)sizes[i].x / sizes[i].y,
                           0.001);
        click_in_points(app, "settings.highlight", sizes[i].x);
        assert_int_equal(app->settings.highlight, i % 2 == 0);
    }
    driver_close(app);
}

TEST(nothing_is_drawn_while_minimised)
{
    App *app = driver_open((DriverSpec){.screen = "help", .draws = true, .width = 480, .height = 270});
    const int drawn = app->frames_drawn;
    desk.flags = SDL_WINDOW_MINIMIZED;
    app_redraw(app);
    driver_wait(app, 0.2F);
    assert_int_equal(app->frames_drawn, drawn);
    desk.flags = 0;
    driver_wait(app, 0.2F);
    assert_true(app->frames_drawn > drawn);
    driver_close(app);
}

static const char *const clocked[] = {"mondrian", "mouse", "tailor"};

/* Hints are followed until time begins to pass. */
static App *open_running(const char *puzzle)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = puzzle});
    for (int i = 0; !puzzle_is_running(puzzle_on_screen(app)); i++) {
        assert_in_range(i, 0, 50);
        const SDL_Scancode key = i == 0 ? SDL_SCANCODE_RETURN : SDL_SCANCODE_H;
        driver_send_key(app, key, true);
        /* A hint comes from a worker, in real time, and must land in the same frame of every run. */
        jobs_wait_all(app->jobs);
        driver_send_key(app, key, false);
    }
    return app;
}

static void run_at(App *app, int rate, int seconds)
{
    for (int frame = 0; frame < rate * seconds; frame++) {
        app_step(app, 1.0F / rate);
    }
}

static const int rates[] = {60, 30, 144, 240};

TEST(every_clock_runs_alike_at_any_rate)
{
    for (int kind = 0; kind < COUNT_OF(clocked); kind++) {
        uint64_t usual = 0;
        for (int i = 0; i < COUNT_OF(rates); i++) {
            App *app = open_running(clocked[kind]);
            const uint64_t start = driver_puzzle_hash(app);
            run_at(app, rates[i], 1);
            usual = i == 0 ? driver_puzzle_hash(app) : usual;
            assert_int_not_equal(usual, start);
            assert_int_equal(driver_puzzle_hash(app), usual);
            driver_close(app);
        }
    }
}

TEST(the_view_turns_alike_at_any_rate)
{
    float usual = 0;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        App *app = driver_open((DriverSpec){.screen = "explore", .argument = "north"});
        driver_send_key(app, SDL_SCANCODE_D, true);
        run_at(app, rates[i], 1);
        usual = i == 0 ? app->bearing : usual;
        assert_true(fabsf(usual) > 1);
        assert_float_equal(app->bearing, usual, 0.08);
        driver_close(app);
    }
}

/* The clock starts after the first frame and the last is never caught up with, so two of these four count. */
static void stall(void *self, App *app)
{
    int *frames = self;
    desk.now += 600;
    if (++*frames == 4) {
        app_quit(app);
    }
}

static void stay_awake(void *self, App *app)
{
    (void)self;
    app_keep_awake(app);
}

TEST(a_stall_of_ten_minutes_costs_a_quarter_of_a_second)
{
    App *app = open_running("mondrian");
    int frames = 0;
    desk.now = 0;
    app_attend(app, (Attendant){stall, stay_awake, &frames});
    assert_true(app_run(app));
    const uint64_t stalled = driver_puzzle_hash(app);
    driver_close(app);

    app = open_running("mondrian");
    driver_wait(app, 2 * 0.25F);
    assert_int_equal(driver_puzzle_hash(app), stalled);
    driver_close(app);
}

TEST(losing_the_focus_stops_every_clock)
{
    for (int kind = 0; kind < COUNT_OF(clocked); kind++) {
        App *app = open_running(clocked[kind]);
        driver_lose_focus(app);
        const uint64_t left = driver_puzzle_hash(app);
        driver_wait(app, 2);
        assert_top(app, "puzzle_menu");
        assert_int_equal(driver_puzzle_hash(app), left);
        driver_close(app);
    }
}

static void begin_drag(App *app, Point from)
{
    driver_send_motion(app, from);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_motion(app, (Point){from.x + 60, from.y + 10});
}

TEST(losing_the_focus_lets_go_of_the_view_and_the_keys)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    begin_drag(app, (Point){600, 300});
    driver_send_key(app, SDL_SCANCODE_D, true);
    driver_lose_focus(app);
    driver_settle(app);
    const float bearing = app->bearing;
    driver_move(app, (Point){200, 300});
    assert_float_equal(app->bearing, bearing, 0);
    driver_close(app);
}

static void look_for_warning(void *self, const TextLine *line)
{
    *(bool *)self |= strstr(line->string, "saved") != NULL;
}

/* A limit on the size of files stands in for the disk: writes fail part of the way through. */
TEST(a_full_disk_leaves_the_last_save_whole_and_is_told)
{
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home});
    session_start(app->session, "full", NO_REF);
    app_switch(app, "explore", NULL);
    driver_settle(app);
    const uint64_t saved = game_hash(session_game(app->session), app->content);

    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, limit.rlim_max});
    driver_command(app, INPUT_FORWARD);
    bool told = false;
    text_watch(app->canvas, (TextWatch){look_for_warning, &told});
    driver_wait(app, 0.02F);
    const bool plays_on = strcmp(app_top(app), "draft") == 0;
    driver_close(app);
    setrlimit(RLIMIT_FSIZE, &limit);
    clearerr(stderr);
    assert_true(told);
    assert_true(plays_on);

    app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.continue");
    assert_int_equal(game_hash(session_game(app->session), app->content), saved);
    driver_close(app);
    driver_home_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_display_gets_every_pixel_and_clicks_land),
        cmocka_unit_test(clicks_land_after_each_resizing),
        cmocka_unit_test(nothing_is_drawn_while_minimised),
        cmocka_unit_test(every_clock_runs_alike_at_any_rate),
        cmocka_unit_test(the_view_turns_alike_at_any_rate),
        cmocka_unit_test(a_stall_of_ten_minutes_costs_a_quarter_of_a_second),
        cmocka_unit_test(losing_the_focus_stops_every_clock),
        cmocka_unit_test(losing_the_focus_lets_go_of_the_view_and_the_keys),
        cmocka_unit_test(a_full_disk_leaves_the_last_save_whole_and_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
