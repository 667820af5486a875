#include "app/driver.h"
#include "app/scratch.h"
#include "geometry/vectors.h"
#include "gfx/mipmaps.h"
#include "platform/files.h"
#include "puzzles/mouse/mouse_view.h"
#include "screens/edit/formula_shift.h"
#include "screens/edit/room_state.h"
#include "screens/edit/table_state.h"
#include "screens/puzzle_state.h"

#include <stdlib.h>
#include <string.h>

#define LEVEL "levels/mouse/first.json"
#define SCENE "scenes/snug.json"
#define ROOM "rooms/snug.json"

typedef struct Desk {
    Scratch files;
    Editor *editor;
    App *app;
    bool draws;
} Desk;

static int sit_down(void **state)
{
    Desk *desk = *state = memory_new(1, sizeof *desk);
    desk->files = scratch_new();
    return 0;
}

static int get_up(void **state)
{
    Desk *desk = *state;
    if (desk->app) {
        editor_stop(desk->editor, desk->app);
        driver_close(desk->app);
        editor_free(desk->editor);
    }
    scratch_free(&desk->files);
    free(desk);
    return 0;
}

static App *edit(Desk *desk, const char *place)
{
    Faults faults = {0};
    desk->editor = editor_new(scratch_path(&desk->files, place), (ModFolders){0}, &faults);
    assert_non_null(desk->editor);
    desk->app = driver_open((DriverSpec){.content = editor_content(desk->editor), .draws = desk->draws});
    editor_start(desk->editor, desk->app);
    driver_settle(desk->app);
    return desk->app;
}

static const char *draft(const Desk *desk)
{
    return document_text(&desk->editor->piece.document);
}

static void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("there is no %s in\n%s", part, text);
    }
}

static void wait_a_second(App *app)
{
    driver_wait(app, 1);
    driver_settle(app);
}

/* Of the table as it now is. */
static Point cell_at(const Desk *desk, int x, int y)
{
    const SnapCell origin = ((const TableCraft *)desk->editor->self)->origin;
    return rect_centre(table_plan_cell(driver_rect(desk->app, TABLE_PLAN_ID),
                                       (SnapCell){(int8_t)(origin.x + x), (int8_t)(origin.y + y)}));
}

static Point floor_at(const Desk *desk, float x, float z)
{
    return room_plan_point(desk->editor->self,
                           rect_inset(driver_rect(desk->app, ROOM_PLAN_ID), THEME_GAP, THEME_GAP),
                           xyz(x, 0, z));
}

static void a_shift_adds_to_a_formula_and_keeps_it(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"0, .76, -.1", ".25, .76, -.6"},
        {"i * .8 - .4, max(1, h), z + .5", "i * .8 - .15, max(1, h), z"},
        {"k = w / 2; -k, 0, long ? -3 : 1", "k = w / 2; -k + .25, 0, (long ? -3 : 1) - .5"},
        {"2 * - 1, 0, a == 1", "2 * - 1 + .25, 0, (a == 1) - .5"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *shifted = formula_shift(cases[i][0], (float[]){0.25F, 0, -0.5F}, 3);
        assert_string_equal(shifted, cases[i][1]);
        free(shifted);
    }
}

static void tidying_loses_nothing_from_any_shipped_file(void **state)
{
    (void)state;
    ContentFiles files = {0};
    Faults faults = {0};
    content_files_gather(&files, NULL, NULL, 0, &faults);
    for (const ContentFile *file = files.list.items; file < files.list.items + files.list.count; file++) {
        cJSON *before = cJSON_Parse(file->source.bytes);
        char *tidy = tidy_json_print(before);
        cJSON *after = cJSON_Parse(tidy);
        assert_true(cJSON_Compare(before, after, true));
        if (strncmp(file->place, "levels/mouse/", strlen("levels/mouse/")) == 0) {
            assert_string_equal(tidy, file->source.bytes);
        }
        cJSON_Delete(before);
        cJSON_Delete(after);
        free(tidy);
    }
    content_files_free(&files);
}

static void what_cannot_be_edited_is_refused_with_its_reason(void **state)
{
    Desk *desk = *state;
    static const char *const cases[][2] = {{"props/boots.json", "written in a text editor"},
                                           {"snug.json", "its folder does not tell"},
                                           {"rooms/snug.txt", "ends in .json"},
                                           {ROOM, "rooms/snug.json:1:14: JSON allows no comma"}};
    scratch_write(&desk->files, ROOM, "{\"id\": \"snug\",}");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(editor_new(scratch_path(&desk->files, cases[i][0]), (ModFolders){0}, &faults));
        assert_holds(faults.items[0], cases[i][1]);
        faults_free(&faults);
    }
}

static void a_level_is_painted_proved_and_saved_with_the_pointer(void **state)
{
    Desk *desk = *state;
    App *app = edit(desk, LEVEL);
    const TableCraft *table = desk->editor->self;
    assert_int_equal(table->verdict.solution.count, table->level->par);
    driver_click(app, "edit.tool.two");
    driver_drag(app, cell_at(desk, 5, 0), cell_at(desk, 5, 2));
    assert_int_equal(table->verdict.solution.verdict, MOUSE_UNSOLVABLE);
    assert_null(strstr(draft(desk), "par"));
    driver_click(app, "edit.undo");
    assert_int_equal(table->verdict.solution.verdict, MOUSE_SOLVED);
    driver_click(app, "edit.redo");

    /* Two steps up need two ramps, and a cube under the second. */
    driver_click(app, "edit.tool.two");
    driver_drag(app, cell_at(desk, 4, 0), cell_at(desk, 4, 2));
    driver_click(app, "edit.tool.wedge");
    driver_click_at(app, cell_at(desk, 2, 3));
    driver_click(app, "edit.table.tip");
    driver_click(app, "edit.tool.cube");
    driver_click_at(app, cell_at(desk, 3, 3));
    driver_click(app, "edit.tool.move");
    driver_drag(app, cell_at(desk, 3, 3), cell_at(desk, 0, 3));
    driver_click(app, "edit.tool.table");
    driver_click_at(app, cell_at(desk, -1, 0));
    assert_false(files_exist(scratch_path(&desk->files, LEVEL)));
    driver_click(app, "edit.save");
    const char *saved = scratch_read(&desk->files, LEVEL);
    assert_holds(saved, "\"par\": 3,\n  \"table\": [\n    \".....22\",\n    \" ....22\",");
    assert_holds(saved, "{\"is\": \"wedge\", \"at\": [3, 3], \"facing\": \"southeast\"},\n    {\"is\": "
                        "\"cube\", \"at\": [1, 3]}");
}

static void the_keys_alone_edit_a_level_and_keep_it_playable(void **state)
{
    Desk *desk = *state;
    App *app = edit(desk, LEVEL);
    driver_command(app, INPUT_DOWN);
    driver_command(app, INPUT_PUT_AWAY);
    assert_holds(desk->editor->complaint, "no mouse");
    driver_command(app, INPUT_TURN_PIECE);
    assert_holds(draft(desk), "{\"is\": \"mouse\", \"at\": [0, 1], \"facing\": \"south\"}");
    driver_choose(app, "edit.tool.fan");
    driver_command(app, INPUT_UP);
    driver_command(app, INPUT_CONFIRM);
    assert_holds(draft(desk), "{\"is\": \"fan\", \"at\": [0, 0], \"facing\": \"south\"}");
    driver_choose(app, "edit.details");
    driver_type(app, " \"%s\"");
    driver_command(app, INPUT_CONFIRM);
    assert_holds(draft(desk), "\"name\": \"First \\\"%s\\\"\"");

    driver_command(app, INPUT_GO);
    assert_top(app, "puzzle");
    const PuzzleScreen *screen = app_screen(app, "puzzle");
    assert_int_equal(((const MousePlay *)screen->view_state)->layout->fitting_count, 2);
    driver_command(app, INPUT_ORBIT_LEFT);
    const float yaw = mouse_view_orbit(screen->view_state)->shown.yaw;
    scratch_write(&desk->files, "text/more.json", "{\"more\": \"More\"}");
    wait_a_second(app);
    screen = app_screen(app, "puzzle");
    assert_string_equal(ui_text(&app->ui, "more"), "More");
    assert_float_equal(mouse_view_orbit(screen->view_state)->shown.yaw, yaw, 1e-4);
    driver_command(app, INPUT_BACK);
    assert_top(app, "edit");
}

static void unsaved_work_is_not_dropped_unasked(void **state)
{
    Desk *desk = *state;
    App *app = edit(desk, LEVEL);
    driver_send(app, (SDL_Event){.type = SDL_QUIT});
    driver_settle(app);
    assert_top(app, "edit_question");
    driver_click(app, "edit.question.stay");
    driver_click(app, "edit.close");
    assert_false(app_quitting(app));
    driver_click(app, "edit.question.save");
    assert_true(app_quitting(app));
    assert_holds(scratch_read(&desk->files, LEVEL), "\"id\": \"first\"");
}

static size_t bytes_held(const TextureStore *store, int count)
{
    size_t bytes = 0;
    for (int ref = 0; ref < count; ref++) {
        bytes += mipmaps_bytes(&texture_store_table(store)[ref]);
    }
    return bytes;
}

static void textures_that_are_no_longer_shown_are_given_back(void **state)
{
    Desk *desk = *state;
    desk->draws = true;
    scratch_write(&desk->files, ROOM,
                  "{\"id\": \"snug\", \"name\": \"Snug\", \"category\": \"blue\", \"doors\": [\"south\"]}");
    App *app = edit(desk, ROOM);
    const RoomCraft *room = desk->editor->self;
    const size_t too_many = 15 << 20;
    const int count = content_count(app->content, KIND_TEXTURE);
    for (int in_gallery = 0; in_gallery < 2; in_gallery++) {
        if (in_gallery) {
            driver_click(app, "edit.room.add");
        }
        for (int ref = 0; bytes_held(room->textures, count) < too_many; ref++) {
            assert_true(ref < count);
            texture_store_want(room->textures, (Ref)ref, JOB_NORMAL);
            jobs_wait_all(app->jobs);
        }
        app_step(app, 0);
        app_step(app, 0);
        assert_true(bytes_held(room->textures, count) < too_many);
        assert_true(room->showing);
    }
}

static void a_room_is_given_a_scene_and_dressed_with_the_pointer(void **state)
{
    Desk *desk = *state;
    scratch_write(&desk->files, ROOM,
                  "{\"$schema\": \"s\", \"id\": \"snug\", \"name\": \"Snug\", \"category\": \"blue\", "
                  "\"doors\": [\"south\"]}");
    App *app = edit(desk, ROOM);
    const RoomCraft *room = desk->editor->self;
    assert_true(room->checked);
    assert_int_equal(room->faults.count, 0);

    driver_click(app, "edit.room.add");
    driver_type(app, "bookcase");
    driver_click(app, "edit.prop.bookcase");
    driver_click_at(app, floor_at(desk, 3, 0));
    assert_holds(draft(desk),
                 "{\"on\": \"east\", \"if\": \"!east\", \"prop\": \"bookcase\", \"at\": \"0, 0, 0\"}");
    driver_click(app, "edit.undo");
    assert_null(strstr(draft(desk), "bookcase"));

    driver_drag(app, floor_at(desk, 1.6F, -2.92F), floor_at(desk, -0.2F, -0.6F));
    assert_holds(draft(desk),
                 "\"is\": \"loose4\"},\n      {\"prop\": \"lamp\", \"at\": \"-.2, .76, -.2\"}\n    ]}");
    driver_drag(app, floor_at(desk, 0.25F, -0.7F), floor_at(desk, 0.25F, 1.6F));
    assert_true(room->faults.count > 0);
    assert_holds(room->faults.items[0], "blocks");
    driver_click(app, "edit.undo");
    assert_int_equal(room->faults.count, 0);
    driver_click(app, "edit.save");
    assert_holds(scratch_read(&desk->files, ROOM), "\"$schema\": \"s\",");
    assert_holds(scratch_read(&desk->files, ROOM), "\"scene\": \"snug\"");
    assert_string_equal(scratch_read(&desk->files, SCENE), draft(desk));
}

static void the_keys_alone_replace_a_slot_that_was_removed(void **state)
{
    Desk *desk = *state;
    App *app = edit(desk, ROOM);
    const RoomCraft *room = desk->editor->self;
    do {
        driver_command(app, INPUT_NEXT_PIECE);
    } while (room_chosen(room)->purpose != PURPOSE_SLOT);
    driver_command(app, INPUT_PUT_AWAY);
    assert_holds(room->faults.items[0], "no part is the slot loose1");
    driver_command(app, INPUT_BAG);
    driver_command(app, INPUT_CONFIRM);
    driver_command(app, INPUT_DOWN);
    driver_command(app, INPUT_DOWN);
    driver_command(app, INPUT_CONFIRM);
    assert_holds(draft(desk), "{\"is\": \"loose1\", \"at\": \"0, .76, -.2\"}");
    assert_int_equal(room->faults.count, 0);
}

static void formulas_and_notes_outlast_edits_from_within_and_without(void **state)
{
    Desk *desk = *state;
    scratch_write(
        &desk->files, SCENE,
        "{\"id\": \"snug\", \"height\": 3.3, \"parts\": [{\"note\": \"Été\", \"repeat\": 2, \"prop\": "
        "\"table\", \"at\": \"i * 2 - 1, 0, 0\", \"turn\": \"i * 5\"}]}");
    App *app = edit(desk, SCENE);
    const RoomCraft *room = desk->editor->self;
    driver_drag(app, floor_at(desk, -1, 0), floor_at(desk, -0.5F, -1));
    driver_click(app, "edit.room.left");
    const char *moved = "{\"note\": \"Été\", \"repeat\": 2, \"prop\": \"table\", \"at\": \"i * 2 - .5, 0, "
                        "-1\", \"turn\": \"i * 5 + 15\"}";
    assert_holds(draft(desk), moved);
    assert_holds(draft(desk), "\"height\": 3.3,");
    driver_command(app, INPUT_ORBIT_LEFT);
    const Camera camera = room->camera;

    scratch_write(&desk->files, SCENE, "{\"id\": \"snug\", \"parts\": [{\"prop\": \"tabel\"}]}");
    wait_a_second(app);
    assert_holds(desk->editor->watch.fault, "snug.json:1:35:");
    assert_holds(draft(desk), moved);
    scratch_write(&desk->files, SCENE, "{\"id\": \"snug\", \"parts\": [{\"prop\": \"armchair\"}]}");
    wait_a_second(app);
    assert_null(desk->editor->watch.fault);
    assert_holds(draft(desk), "armchair");
    assert_true(camera_equal(camera, room->camera));
    driver_command(app, INPUT_UNDO);
    assert_holds(draft(desk), moved);
}

#define AT_DESK(test) cmocka_unit_test_setup_teardown(test, sit_down, get_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shift_adds_to_a_formula_and_keeps_it),
        cmocka_unit_test(tidying_loses_nothing_from_any_shipped_file),
        AT_DESK(what_cannot_be_edited_is_refused_with_its_reason),
        AT_DESK(a_level_is_painted_proved_and_saved_with_the_pointer),
        AT_DESK(the_keys_alone_edit_a_level_and_keep_it_playable),
        AT_DESK(unsaved_work_is_not_dropped_unasked),
        AT_DESK(a_room_is_given_a_scene_and_dressed_with_the_pointer),
        AT_DESK(textures_that_are_no_longer_shown_are_given_back),
        AT_DESK(the_keys_alone_replace_a_slot_that_was_removed),
        AT_DESK(formulas_and_notes_outlast_edits_from_within_and_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
