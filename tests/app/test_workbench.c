#include "app/driver.h"
#include "commands/workbench.h"
#include "meanderley/house.h"
#include "platform/content_files.h"
#include "platform/files.h"
#include "screens/explore/explore.h"

#include <stdlib.h>
#include <string.h>

typedef struct Desk {
    char *mod;
    const char *mods[1];
    Options options;
    Content *first;
    App *app;
    Workbench *bench;
} Desk;

static void save_room(const Desk *desk, const char *rest)
{
    char *path = memory_printf("%s/rooms/snug.json", desk->mod);
    char *text = memory_printf("{\"category\": \"blue\", \"doors\": [\"south\", \"east\"],\n%s}", rest);
    Faults faults = {0};
    assert_true(files_write(path, text, strlen(text), BACKUP_NONE, &faults));
    free(text);
    free(path);
}

static void wait_a_second(const Desk *desk)
{
    driver_wait(desk->app, 1);
    driver_settle(desk->app);
}

static int sit_down(void **state)
{
    Desk *desk = *state = memory_new(1, sizeof *desk);
    desk->mods[0] = desk->mod = driver_home_new();
    desk->options = (Options){.room = "snug", .mods = {desk->mods, 1}};
    save_room(desk, "\"id\": \"snug\", \"name\": \"Snug\"");
    Faults faults = {0};
    desk->first = content_files_load(NULL, desk->mods, 1, &faults);
    assert_non_null(desk->first);
    desk->app = driver_open((DriverSpec){.content = desk->first, .room = "snug"});
    desk->bench = workbench_new(desk->app, &desk->options, NULL);
    wait_a_second(desk);
    return 0;
}

static int get_up(void **state)
{
    Desk *desk = *state;
    driver_close(desk->app);
    workbench_free(desk->bench);
    content_free(desk->first);
    driver_home_free(desk->mod);
    free(desk);
    return 0;
}

static const Game *game_of(const Desk *desk)
{
    return session_game(desk->app->session);
}

static const char *room_name(const Desk *desk)
{
    return game_room_def(game_of(desk), desk->app->content, game_of(desk)->at)->name;
}

static void a_saved_file_shows_with_the_camera_where_it_was(void **state)
{
    const Desk *desk = *state;
    driver_command(desk->app, INPUT_TURN_LEFT);
    const Camera before = explore_visit(desk->app)->rig.camera;
    assert_true(before.yaw > 0.5F);

    save_room(desk, "\"id\": \"snug\", \"name\": \"Snuggery\"");
    wait_a_second(desk);
    assert_string_equal(room_name(desk), "Snuggery");
    const Camera after = explore_visit(desk->app)->rig.camera;
    assert_float_equal(after.yaw, before.yaw, 1e-4);
    assert_float_equal(glms_vec3_distance(after.eye, before.eye), 0, 1e-4);
}

static void a_faulty_file_is_named_and_the_last_good_version_stays(void **state)
{
    const Desk *desk = *state;
    save_room(desk, "\"id\": \"snug\", \"nmae\": \"Broken\"");
    wait_a_second(desk);
    assert_non_null(strstr(workbench_fault(desk->bench), "rooms/snug.json:2:15:"));
    assert_string_equal(room_name(desk), "Snug");

    save_room(desk, "\"id\": \"nook\", \"name\": \"Another id\"");
    wait_a_second(desk);
    assert_non_null(strstr(workbench_fault(desk->bench), "\"snug\""));
    assert_string_equal(room_name(desk), "Snug");

    save_room(desk, "\"id\": \"snug\", \"name\": \"Mended\"");
    wait_a_second(desk);
    assert_null(workbench_fault(desk->bench));
    assert_string_equal(room_name(desk), "Mended");
}

static void keys_turn_the_room_cycle_its_doors_and_fill_it_afresh(void **state)
{
    const Desk *desk = *state;
    driver_command(desk->app, INPUT_PREVIEW_TURN);
    assert_int_equal(game_here(game_of(desk))->placement.turn, EAST);

    /* Walked into eastwards, its own east door faces south. */
    const DoorState cycle[] = {DOOR_CLOSED, DOOR_OPEN, DOOR_LOCKED, DOOR_BRICKED};
    for (int i = 0; i < COUNT_OF(cycle); i++) {
        driver_command(desk->app, INPUT_PREVIEW_DOORS);
        assert_int_equal(game_door(game_of(desk), game_of(desk)->at, SOUTH), cycle[i]);
        assert_int_equal(game_door(game_of(desk), game_of(desk)->at, WEST), DOOR_OPEN);
    }

    const uint64_t seed = game_of(desk)->seed;
    driver_click(desk->app, "preview_refill");
    assert_int_not_equal(game_of(desk)->seed, seed);
    assert_string_equal(room_name(desk), "Snug");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_saved_file_shows_with_the_camera_where_it_was, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_faulty_file_is_named_and_the_last_good_version_stays, sit_down,
                                        get_up),
        cmocka_unit_test_setup_teardown(keys_turn_the_room_cycle_its_doors_and_fill_it_afresh, sit_down,
                                        get_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
