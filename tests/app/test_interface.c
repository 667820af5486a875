/* The loop, the widgets and the canvas, through the menus. */
#include "app/driver.h"
#include "screens/messages.h"
#include "screens/print.h"

#include <string.h>

TEST(nothing_is_drawn_at_rest_and_hovering_eases)
{
    App *app = driver_open((DriverSpec){.draws = true, .width = 640, .height = 360});
    const int drawn = app->frames_drawn;
    driver_wait(app, 1);
    driver_move(app, (Point){1200, 20});
    assert_int_equal(app->frames_drawn, drawn);
    driver_send_motion(app, driver_find(app, "title.quit"));
    driver_wait(app, 0.5F);
    assert_int_equal(app->window.cursor, CURSOR_HAND);
    assert_in_range(app->frames_drawn - drawn, 4, 15);
    driver_close(app);
}

TEST(a_click_must_begin_and_end_on_the_button)
{
    App *app = driver_open((DriverSpec){0});
    const Point button = driver_find(app, "title.settings");
    driver_drag(app, button, (Point){5, 5});
    driver_drag(app, (Point){5, 5}, button);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_lose_focus(app);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    assert_top(app, "title");
    assert_int_equal(app->sounds_played, 0);
    driver_click_at(app, button);
    assert_top(app, "settings");
    assert_int_equal(app->sounds_played, 1);
    driver_close(app);
}

TEST(tab_goes_both_ways_and_the_focus_returns_with_its_screen)
{
    App *app = driver_open((DriverSpec){0});
    driver_key_with(app, SDL_SCANCODE_TAB, KMOD_LSHIFT);
    assert_true(ui_is_focused(&app->ui, "title.quit"));
    driver_choose(app, "title.settings");
    const int sounds = app->sounds_played;
    driver_command(app, INPUT_BACK);
    assert_int_equal(app->sounds_played, sounds + 1);
    assert_true(ui_is_focused(&app->ui, "title.settings"));
    driver_close(app);
}

TEST(keys_that_arrive_in_one_slow_frame_all_count)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_ESCAPE};
    App *app = driver_open((DriverSpec){.screen = "settings"});
    for (int i = 0; i < 2 * COUNT_OF(keys); i++) {
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = i % 2 ? SDL_KEYUP : SDL_KEYDOWN, .keysym.scancode = keys[i / 2]}});
    }
    app_step(app, 0.25F);
    assert_int_equal(app->settings.text_size, 150);
    assert_top(app, "title");
    driver_close(app);
}

TEST(a_field_edits_whole_characters_and_keeps_keys_from_commands)
{
    App *app = driver_open((DriverSpec){.screen = "new_game"});
    driver_click(app, "new_game.seed");
    driver_type(app, "was e\xcc\x81ж");
    driver_key(app, SDL_SCANCODE_LEFT);
    driver_key(app, SDL_SCANCODE_BACKSPACE);
    driver_key(app, SDL_SCANCODE_HOME);
    driver_key(app, SDL_SCANCODE_DELETE);
    driver_type(app, "É");
    driver_key(app, SDL_SCANCODE_RETURN);
    assert_string_equal(session_game(app->session)->setup.seed, "Éas ж");
    driver_close(app);
}

TEST(a_field_takes_no_part_of_a_character_that_will_not_fit)
{
    App *app = driver_open((DriverSpec){.screen = "new_game"});
    driver_click(app, "new_game.seed");
    driver_type(app, "x");
    for (int i = 0; i < SEED_MAX_BYTES; i++) {
        driver_type(app, "é");
    }
    driver_key(app, SDL_SCANCODE_RETURN);
    assert_int_equal(strlen(session_game(app->session)->setup.seed), SEED_MAX_BYTES - 1);
    driver_close(app);
}

TEST(clicks_land_where_they_point_in_any_window)
{
    static const SDL_Point sizes[] = {{1024, 600}, {3840, 2160}, {700, 1100}, {2560, 700}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        App *app = driver_open((DriverSpec){.width = sizes[i].x, .height = sizes[i].y});
        assert_true(app->ui.bounds.width > 1279 && app->ui.bounds.height > 719);
        driver_click(app, "title.settings");
        driver_click(app, "settings.highlight");
        assert_true(app->settings.highlight);
        driver_close(app);
    }
}

TEST(messages_go_in_time_even_if_there_was_no_room_for_the_first)
{
    App *app = driver_open((DriverSpec){0});
    const Rect two_lines = {0, 0, 600, 70};
    Messages messages = {0};
    for (int i = 0; i < MESSAGES_MAX; i++) {
        const Event revived = EVENT(EVENT_REVIVED);
        messages_hear(&messages, app, &revived);
    }
    messages_draw(&messages, app, two_lines);
    assert_int_equal(messages.count, MESSAGES_MAX);
    app_step(app, 10);
    messages_draw(&messages, app, two_lines);
    assert_int_equal(messages.count, 0);
    driver_close(app);
}

static void assert_pixel(const Image *image, int x, int y, Colour wanted)
{
    const Colour found = *image_at(image, x, y);
    assert_float_equal(found.red, wanted.red, 2);
    assert_float_equal(found.green, wanted.green, 2);
    assert_float_equal(found.blue, wanted.blue, 2);
}

TEST(the_canvas_scales_clips_and_blends)
{
    const Colour black = {0, 0, 0, 255};
    const Colour red = {255, 0, 0, 255};
    App *app = driver_open((DriverSpec){0});
    Canvas *canvas = app->canvas;
    Target target = target_new(80, 40, TARGET_FLAT, 0);
    canvas_begin(canvas, 80, 40, 2, false);
    canvas_fill(canvas, canvas_bounds(canvas), black);
    canvas_circle(canvas, (Point){10, 10}, 8, red);
    canvas_save(canvas);
    canvas_translate(canvas, 20, 0);
    canvas_clip(canvas, (Rect){0, 0, 10, 10});
    canvas_fade(canvas, 0.5F);
    canvas_fill(canvas, (Rect){0, 0, 20, 20}, COLOUR_WHITE);
    canvas_restore(canvas);
    canvas_render(canvas, &target);
    Image image = target_read(&target);
    assert_pixel(&image, 20, 6, red);
    assert_pixel(&image, 6, 6, black);
    assert_pixel(&image, 59, 19, (Colour){128, 128, 128});
    assert_pixel(&image, 60, 19, black);
    assert_pixel(&image, 59, 20, black);
    image_free(&image);
    target_free(&target);
    driver_close(app);
}

TEST(a_print_shows_when_small_and_is_painted_finer_when_large)
{
    App *app = driver_open(
        (DriverSpec){.draws = true, .width = 640, .height = 360, .screen = "flashback", .argument = "12"});
    Image film = driver_look(app);
    int lit = 0;
    for (int pixel = 0; pixel < film.width * film.height; pixel++) {
        lit += film.pixels[pixel].red + film.pixels[pixel].blue > 60;
    }
    assert_true(lit > film.width * film.height / 2);
    image_free(&film);

    const Ref portrait = content_find(app->content, KIND_TEXTURE, "portrait_shade");
    const int pixels = 640;
    const PrintOrder order = {portrait, (float)pixels / canvas_pixels_per_unit(app->canvas), TEXTURE_MIPMAPS};
    Print print = {0};
    for (int painting = 0; painting < 2; painting++) {
        print_want(&print, app, order);
        jobs_wait_all(app->jobs);
    }
    assert_int_equal(print.picture.width, pixels);
    print_free(&print, app);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_drawn_at_rest_and_hovering_eases),
        cmocka_unit_test(a_click_must_begin_and_end_on_the_button),
        cmocka_unit_test(tab_goes_both_ways_and_the_focus_returns_with_its_screen),
        cmocka_unit_test(keys_that_arrive_in_one_slow_frame_all_count),
        cmocka_unit_test(a_field_edits_whole_characters_and_keeps_keys_from_commands),
        cmocka_unit_test(a_field_takes_no_part_of_a_character_that_will_not_fit),
        cmocka_unit_test(clicks_land_where_they_point_in_any_window),
        cmocka_unit_test(a_print_shows_when_small_and_is_painted_finer_when_large),
        cmocka_unit_test(messages_go_in_time_even_if_there_was_no_room_for_the_first),
        cmocka_unit_test(the_canvas_scales_clips_and_blends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
