/* Mondrian, the parlour and the Gallery, through the real loop. */
#include "driver.h"
#include "platform/files.h"
#include "reading.h"
#include "screens/puzzle.h"
#include "screens/solo.h"

#include <stdlib.h>

static const Mondrian *easel_of(const App *app)
{
    return puzzle_on_screen(app).state;
}

/* The driver's own presses wait for rest, which a running clock never gives. */
static void tap(App *app, SDL_Scancode key)
{
    driver_tap(app, key);
    driver_wait(app, 0.05F);
}

static void click(App *app, Point at, int button)
{
    driver_send_motion(app, at);
    driver_send_button(app, button, true);
    driver_send_button(app, button, false);
}

static Point middle_of(const App *app, int tag)
{
    const Painting seen = mondrian_seen(easel_of(app));
    const Pane *pane = &seen.panes[painting_find(&seen, tag)];
    const Rect canvas = driver_rect(app, "mondrian.canvas");
    const float scale = canvas.width / (seen.width * CELL_FINE);
    return rect_centre((Rect){canvas.x + pane->x * scale, canvas.y + pane->y * scale, pane->width * scale,
                              pane->height * scale});
}

/* By the mouse alone. Returns the colour that the brush is left with. */
static Paint paint_one(App *app, Paint brush)
{
    PuzzleMove move;
    while (mondrian_at_work(easel_of(app))) {
        if (!puzzle_hint(puzzle_on_screen(app), &move)) {
            driver_wait(app, 0.1F);
        } else if ((int)brush != move.value) {
            click(app, middle_of(app, move.piece), SDL_BUTTON_RIGHT);
            brush = (brush + 1) % PAINT_COUNT;
        } else {
            click(app, middle_of(app, move.piece), SDL_BUTTON_LEFT);
        }
    }
    assert_int_equal(easel_of(app)->phase, MONDRIAN_TALLY);
    driver_settle(app);
    return brush;
}

static void paint_run(App *app, int count)
{
    Paint brush = PAINT_RED;
    for (int i = 0; i < count; i++) {
        click(app, driver_find(app, "mondrian.go"), SDL_BUTTON_LEFT);
        driver_wait(app, 0.05F);
        brush = paint_one(app, brush);
    }
}

static bool is_in_home(const char *home, const char *name)
{
    char *path = memory_printf("%s/%s", home, name);
    const bool exists = files_exist(path);
    free(path);
    return exists;
}

TEST(the_mouse_paints_a_run_saves_a_picture_and_sets_a_record)
{
    char *home = driver_home_new();
    App *app = driver_open(
        (DriverSpec){.home = home, .seed = "oil", .screen = "puzzle", .argument = "mondrian:sketch"});
    paint_run(app, 3);
    const int score = mondrian_score(easel_of(app));
    driver_click(app, "mondrian.keep");
    assert_true(is_in_home(home, "paintings/composition-1.png"));
    driver_click(app, "mondrian.go");
    assert_top(app, "puzzle_menu");
    driver_close(app);
    app = driver_open((DriverSpec){.home = home});
    assert_int_equal(session_records(app->session)->count, 1);
    assert_int_equal(session_records(app->session)->items[0].score, score);
    driver_close(app);
    driver_home_free(home);
}

TEST(the_keyboard_alone_finishes_a_painting_and_undoes)
{
    static const SDL_Scancode arrows[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                          SDL_SCANCODE_DOWN};
    App *app = driver_open((DriverSpec){.seed = "keys", .screen = "parlour"});
    driver_choose(app, "parlour.relaxed");
    driver_choose(app, "parlour.play");
    driver_command(app, INPUT_CONFIRM);
    driver_command(app, INPUT_CONFIRM);
    assert_int_equal(easel_of(app)->strokes, 1);
    driver_command(app, INPUT_UNDO);
    assert_int_equal(easel_of(app)->strokes, 0);
    /* It wanders, and keeps a stroke only if that was the hinted one. */
    Rng rng = {1};
    PuzzleMove move;
    for (int step = 0; mondrian_at_work(easel_of(app)) && puzzle_hint(puzzle_on_screen(app), &move); step++) {
        assert_true(step < 500);
        const int strokes = easel_of(app)->strokes;
        tap(app, arrows[rng_below(&rng, COUNT_OF(arrows))]);
        tap(app, SDL_SCANCODE_1 + move.value);
        tap(app, SDL_SCANCODE_SPACE);
        if (easel_of(app)->strokes > strokes && easel_of(app)->history[strokes].tag != move.piece) {
            tap(app, SDL_SCANCODE_U);
        }
    }
    assert_int_equal(easel_of(app)->phase, MONDRIAN_TALLY);
    driver_close(app);
}

TEST(losing_the_focus_pauses_and_a_painting_resumes_from_the_parlour)
{
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.parlour");
    driver_click(app, "parlour.play");
    tap(app, SDL_SCANCODE_RETURN);
    driver_wait(app, 4.5F);
    tap(app, SDL_SCANCODE_SPACE);
    driver_lose_focus(app);
    assert_top(app, "puzzle_menu");
    const uint64_t paused = driver_puzzle_hash(app);
    driver_wait(app, 3);
    assert_int_equal(driver_puzzle_hash(app), paused);
    driver_close(app);
    app = driver_open((DriverSpec){.home = home, .screen = "parlour"});
    driver_click(app, "parlour.play");
    assert_top(app, "puzzle_menu");
    assert_int_equal(driver_puzzle_hash(app), paused);
    assert_int_equal(easel_of(app)->strokes, 1);
    driver_close(app);
    driver_home_free(home);
}

TEST(the_parlour_warns_before_a_half_played_level_is_given_up)
{
    const char *warning = "a move here gives it up";
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home, .screen = "parlour"});
    driver_click(app, "parlour.level.2");
    assert_int_equal(reading_count(app, warning), 0);
    driver_click(app, "parlour.play");
    tap(app, SDL_SCANCODE_RETURN);
    driver_lose_focus(app);
    driver_close(app);

    app = driver_open((DriverSpec){.home = home, .screen = "parlour"});
    assert_int_equal(reading_count(app, "Half played"), 1);
    assert_int_equal(reading_count(app, warning), 0);
    driver_click(app, "parlour.level.3");
    assert_int_equal(reading_count(app, warning), 1);
    const PuzzleRules *rules = puzzle_rules(PUZZLE_MONDRIAN);
    const Ref second = content_find(app->content, rules->level_kind, "2");
    const char *name = rules->card(content_definition(app->content, rules->level_kind, second)).name;
    char *named = memory_printf("%s is half played", name);
    assert_int_equal(reading_count(app, named), 1);
    free(named);
    driver_close(app);
    driver_home_free(home);
}

TEST(a_level_of_the_exhibition_is_only_said_to_lack_a_result_of_its_own)
{
    App *app = driver_open((DriverSpec){.screen = "parlour"});
    assert_int_equal(reading_count(app, "No result on its own"), 12);
    assert_int_equal(reading_count(app, "No result yet"), 1);
    driver_click(app, "parlour.tailor");
    assert_int_equal(reading_count(app, "No result on its own"), 0);
    driver_close(app);
}

TEST(a_click_hits_a_newcomer_as_it_grows_and_the_clock_saves_by_itself)
{
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home, .screen = "puzzle", .argument = "mondrian:10"});
    tap(app, SDL_SCANCODE_RETURN);
    const Slicing *canvas = &easel_of(app)->canvas;
    for (int step = 0; canvas->progress < CELL_FINE / 4 || canvas->progress > CELL_FINE / 2; step++) {
        assert_true(step < 400);
        driver_wait(app, 0.05F);
    }
    const Slice *born = canvas->nodes;
    while (born->fate != FATE_BORN) {
        born++;
    }
    click(app, middle_of(app, born->tag), SDL_BUTTON_LEFT);
    assert_true(canvas->progress < CELL_FINE);
    assert_int_equal(born->paint, PAINT_RED);
    driver_wait(app, 11);
    Solo *saved = solo_load(app, PUZZLE_MONDRIAN);
    assert_non_null(saved);
    assert_in_range(easel_of(app)->clock - saved->sitting.ticks, 0, 5 * TICKS_PER_SECOND);
    free(saved);
    driver_close(app);
    driver_home_free(home);
}

static void push_key(SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
}

static uint64_t hash_after_twelve_seconds(int frames_per_second)
{
    App *app = driver_open((DriverSpec){.seed = "pace", .screen = "puzzle", .argument = "mondrian:10"});
    for (int second = 0; second < 12; second++) {
        push_key(second == 0 ? SDL_SCANCODE_RETURN : SDL_SCANCODE_H);
        app_step(app, 0);
        for (int frame = 0; frame < frames_per_second; frame++) {
            app_step(app, 1.0F / frames_per_second);
        }
    }
    assert_int_equal(easel_of(app)->clock, 12 * TICKS_PER_SECOND);
    assert_int_equal(easel_of(app)->strokes, 5);
    const uint64_t hash = driver_puzzle_hash(app);
    driver_close(app);
    return hash;
}

TEST(it_plays_the_same_at_30_and_144_frames_a_second)
{
    assert_int_equal(hash_after_twelve_seconds(30), hash_after_twelve_seconds(144));
}

TEST(the_gallery_hangs_each_painting_and_pays_once)
{
    App *app = driver_open((DriverSpec){.seed = "hang", .room = "gallery"});
    const Game *game = session_game(app->session);
    const int gems = game->purse[ITEM_GEMS];
    const int steps = game->purse[ITEM_STEPS];
    for (int run = 1; run <= 2; run++) {
        driver_click(app, "fixture.puzzle");
        assert_top(app, "puzzle");
        paint_run(app, 3);
        driver_click(app, "mondrian.go");
        assert_top(app, "explore");
        assert_int_equal(game->purse[ITEM_GEMS], gems + 2);
        assert_int_equal(game->purse[ITEM_STEPS], steps);
        assert_int_equal(game->puzzles.hung_count, 3 * run);
        assert_int_equal(painting_wrong(&game->puzzles.hung[3 * run - 1]), 0);
    }
    driver_click(app, "detail.0");
    assert_true(driver_sees(app, "mondrian.keep"));
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_paints_a_run_saves_a_picture_and_sets_a_record),
        cmocka_unit_test(the_keyboard_alone_finishes_a_painting_and_undoes),
        cmocka_unit_test(losing_the_focus_pauses_and_a_painting_resumes_from_the_parlour),
        cmocka_unit_test(the_parlour_warns_before_a_half_played_level_is_given_up),
        cmocka_unit_test(a_level_of_the_exhibition_is_only_said_to_lack_a_result_of_its_own),
        cmocka_unit_test(a_click_hits_a_newcomer_as_it_grows_and_the_clock_saves_by_itself),
        cmocka_unit_test(it_plays_the_same_at_30_and_144_frames_a_second),
        cmocka_unit_test(the_gallery_hangs_each_painting_and_pays_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
