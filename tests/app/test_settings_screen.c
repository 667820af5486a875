#include "app/driver.h"

#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static App *open_page(const char *page, const char *home)
{
    return driver_open((DriverSpec){.screen = "settings", .argument = page, .home = home});
}

TEST(the_mouse_alone_changes_them_and_they_are_kept)
{
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.settings");
    driver_click(app, "settings.invert_look");
    driver_click(app, "settings.highlight");
    Point knob = driver_find(app, "settings.field_of_view");
    driver_drag(app, knob, (Point){app->ui.bounds.width - 1, knob.y + 100});
    driver_click(app, "settings.sound");
    knob = driver_find(app, "settings.volume");
    driver_drag(app, knob, (Point){0, knob.y});
    driver_click(app, "settings.close");
    assert_top(app, "title");
    driver_close(app);

    app = open_page("sound", home);
    assert_true(app->settings.invert_look && app->settings.highlight && !app->settings.reduced_motion);
    assert_int_equal(app->settings.field_of_view, FIELD_OF_VIEW_MAX);
    assert_int_equal(app->settings.volume, 0);
    driver_click(app, "settings.restore");
    assert_int_equal(app->settings.volume, settings_default().volume);
    assert_true(app->settings.invert_look);
    driver_close(app);
    driver_home_free(home);
}

TEST(the_arrows_alone_reach_every_row_at_the_largest_text)
{
    App *app = driver_open((DriverSpec){.screen = "settings", .width = 1024, .height = 600});
    driver_key(app, SDL_SCANCODE_DOWN);
    for (int i = 0; i < 6; i++) {
        driver_key(app, SDL_SCANCODE_RIGHT);
    }
    assert_int_equal(app->settings.text_size, TEXT_SIZE_MAX);
    assert_float_equal(app->ui.bounds.width, 640, 0.01);
    for (int i = 0; !ui_is_focused(&app->ui, "settings.instant_animations"); i++) {
        assert_in_range(i, 0, 20);
        driver_key(app, SDL_SCANCODE_DOWN);
    }
    assert_true(rect_contains(app->ui.bounds, driver_find(app, "settings.instant_animations")));
    driver_key(app, SDL_SCANCODE_RETURN);
    assert_true(app->ui.instant);
    driver_key(app, SDL_SCANCODE_ESCAPE);
    assert_top(app, "title");
    driver_close(app);
}

TEST(the_sheet_keeps_still_while_text_size_is_dragged)
{
    App *app = open_page("display", NULL);
    const Rect row = driver_rect(app, "settings.text_size");
    driver_send_motion(app, rect_centre(row));
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_move(app, (Point){row.x + row.width, row.y});
    assert_float_equal(driver_rect(app, "settings.text_size").y, row.y, 0);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    assert_int_equal(app->settings.text_size, TEXT_SIZE_MAX);
    driver_close(app);
}

/* From two runs of keys that nothing is bound to. */
static SDL_Scancode spare_key(int command)
{
    const int first_run = SDL_SCANCODE_KP_HEXADECIMAL - SDL_SCANCODE_KP_00 + 1;
    return command < first_run ? SDL_SCANCODE_KP_00 + command : SDL_SCANCODE_F13 + command - first_run;
}

TEST(every_command_can_be_rebound)
{
    char *home = driver_home_new();
    App *app = open_page("controls", home);
    for (int command = 0; command < INPUT_COMMAND_COUNT; command++) {
        assert_non_null(
            text_find(&app->content->text, ui_printf(&app->ui, "input.%s", input_command_names[command])));
        char *slot = memory_printf("settings.%s.3", input_command_names[command]);
        driver_click(app, slot);
        driver_key(app, spare_key(command));
        assert_int_equal(app->settings.bindings.of[command][2], spare_key(command));
        assert_top(app, "settings");
        free(slot);
    }
    const Bindings chosen = app->settings.bindings;
    driver_close(app);

    app = open_page("controls", home);
    assert_memory_equal(&app->settings.bindings, &chosen, sizeof chosen);
    driver_key(app, spare_key(INPUT_BACK));
    assert_top(app, "title");
    driver_close(app);
    driver_home_free(home);
}

TEST(a_key_in_use_is_swapped_and_one_can_be_cleared_or_left)
{
    App *app = open_page("controls", NULL);
    const Bindings *bindings = &app->settings.bindings;
    driver_choose(app, "settings.map.1");
    driver_key(app, SDL_SCANCODE_B);
    assert_int_equal(bindings_first(bindings, INPUT_MAP), SDL_SCANCODE_B);
    assert_int_equal(bindings_first(bindings, INPUT_BAG), SDL_SCANCODE_M);
    driver_key(app, SDL_SCANCODE_RETURN);
    driver_key(app, SDL_SCANCODE_ESCAPE);
    assert_top(app, "settings");
    assert_int_equal(bindings_first(bindings, INPUT_MAP), SDL_SCANCODE_B);
    driver_key(app, SDL_SCANCODE_RETURN);
    driver_key(app, SDL_SCANCODE_DELETE);
    assert_int_equal(bindings->of[INPUT_MAP][0], NO_BINDING);
    driver_click(app, "settings.map.2");
    driver_send_button(app, SDL_BUTTON_MIDDLE, true);
    driver_send_button(app, SDL_BUTTON_MIDDLE, false);
    assert_int_equal(bindings_first(bindings, INPUT_MAP), MOUSE_BINDING + SDL_BUTTON_MIDDLE);
    driver_close(app);
}

TEST(the_keyboard_cannot_lock_itself_out)
{
    App *app = open_page("controls", NULL);
    driver_click(app, "settings.next.1");
    driver_click(app, "settings.clear_key");
    driver_click(app, "settings.map.2");
    driver_key(app, SDL_SCANCODE_TAB);
    const Bindings usual = bindings_default();
    assert_memory_equal(&app->settings.bindings, &usual, sizeof usual);
    driver_close(app);
}

TEST(damaged_settings_are_kept_aside_and_their_backup_used)
{
    static const char damaged[] = "{\"text_size\": 900}";
    char *home = driver_home_new();
    char *path = memory_printf("%s/settings.json", home);
    char *aside = memory_printf("%s/settings-damaged-1.json", home);
    Faults faults = {0};
    assert_true(files_write(path, damaged, strlen(damaged), BACKUP_NONE, &faults));
    App *app = open_page("display", home);
    assert_int_equal(app->settings.text_size, 100);
    assert_true(files_exist(aside));
    driver_close(app);

    static const char good[] = "{\"text_size\": 125}";
    assert_true(files_write(path, good, strlen(good), BACKUP_NONE, &faults));
    assert_true(files_write(path, damaged, strlen(damaged), BACKUP_KEEP, &faults));
    app = open_page("display", home);
    assert_int_equal(app->settings.text_size, 125);
    driver_close(app);
    free(aside);
    free(path);
    driver_home_free(home);
}

TEST(help_opens_anywhere_and_every_page_draws)
{
    static const char *const tabs[] = {"help.drafting", "help.doors",    "help.supplies", "help.map",
                                       "help.jigsaw",   "help.controls", "help.aim"};
    App *app = driver_open((DriverSpec){.screen = "map"});
    driver_command(app, INPUT_HELP);
    assert_top(app, "help");
    assert_true(ui_is_focused(&app->ui, "help.map"));
    driver_command(app, INPUT_HELP);
    assert_top(app, "map");
    driver_close(app);

    app = driver_open((DriverSpec){.screen = "help"});
    uint64_t last = 0;
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        driver_click(app, tabs[i]);
        Image picture = driver_look(app);
        image_free(&picture);
        assert_int_not_equal(canvas_fingerprint(app->canvas), last);
        last = canvas_fingerprint(app->canvas);
    }
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_alone_changes_them_and_they_are_kept),
        cmocka_unit_test(the_arrows_alone_reach_every_row_at_the_largest_text),
        cmocka_unit_test(the_sheet_keeps_still_while_text_size_is_dragged),
        cmocka_unit_test(every_command_can_be_rebound),
        cmocka_unit_test(a_key_in_use_is_swapped_and_one_can_be_cleared_or_left),
        cmocka_unit_test(the_keyboard_cannot_lock_itself_out),
        cmocka_unit_test(damaged_settings_are_kept_aside_and_their_backup_used),
        cmocka_unit_test(help_opens_anywhere_and_every_page_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
