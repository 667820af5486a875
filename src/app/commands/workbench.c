#include "commands/workbench.h"

#include "commands/launch.h"
#include "meanderley/house.h"
#include "platform/content_files.h"
#include "platform/report.h"
#include "puzzles/puzzle_choice.h"
#include "screens/explore/explore.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float watch_seconds = 0.25F;

struct Workbench {
    const Options *options;
    const char *home;
    Content *content; /* NULL until the first reload */
    uint64_t stamp;   /* of the files as they were last read */
    double look_at;
    char *fault;
    int more_faults;

    Direction heading;
    DoorState doors;
    int fillings;
    char seed[SEED_MAX_BYTES + 1];
    bool restage, turned;
};

static uint64_t stamp_files(const Workbench *bench)
{
    return content_files_stamp(bench->home, bench->options->mods.items, bench->options->mods.count);
}

static void stage_room(Workbench *bench, App *app)
{
    const char *estate = bench->options->estate ? bench->options->estate : DEFAULT_ESTATE;
    Setup setup = {.estate = content_find(app->content, KIND_ESTATE, estate)};
    snprintf(setup.seed, sizeof setup.seed, bench->fillings ? "%.48s-%d" : "%s", bench->seed,
             bench->fillings);
    Game *game = memory_new(1, sizeof *game);
    game_start_preview(
        game, app->content, &setup,
        (Preview){content_find(app->content, KIND_ROOM, bench->options->room), bench->heading, bench->doors});
    session_visit_game(app->session, game);
    free(game);
}

/* `content` is NULL to keep the app's own. */
static void show_again(Workbench *bench, App *app, const Content *content)
{
    char *view = app_screen(app, "explore") && !bench->turned ? explore_describe_view(app) : NULL;
    if (content) {
        app_replace_content(app, content);
    }
    if (bench->options->room) {
        stage_room(bench, app);
        app_switch(app, "explore", view);
    } else {
        launch_puzzle(app, bench->options);
    }
    bench->restage = bench->turned = false;
    free(view);
}

static bool still_has_subject(const Options *options, const Content *content)
{
    PuzzleChoice choice;
    if (options->estate && content_find(content, KIND_ESTATE, options->estate) == NO_REF) {
        return false;
    }
    return options->room ? content_find(content, KIND_ROOM, options->room) != NO_REF
                         : puzzle_choice_read(&choice, content, options->puzzle, options->estate);
}

static void reload(Workbench *bench, App *app)
{
    const Options *options = bench->options;
    Faults faults = {0};
    Content *content = content_files_load(bench->home, options->mods.items, options->mods.count, &faults);
    free(bench->fault);
    bench->fault = NULL;
    bench->more_faults = MAX(faults.count - 1, 0);
    if (content && still_has_subject(options, content)) {
        show_again(bench, app, content);
        content_free(bench->content);
        bench->content = content;
    } else {
        const char *subject = options->room ? options->room : options->puzzle;
        bench->fault = memory_printf("%s", content ? UI_FORMAT(&app->ui, "workbench.gone", {"id", subject})
                                                   : faults.items[0]);
        content_free(content);
    }
    report_faults(&faults);
}

static void before_frame(void *self, App *app)
{
    Workbench *bench = self;
    if (bench->restage) {
        show_again(bench, app, NULL);
    }
    if (app_time(app) >= bench->look_at) {
        bench->look_at = app_time(app) + watch_seconds;
        const uint64_t stamp = stamp_files(bench);
        /* From the title the player may have gone on to a real game, which is not to be swept away. */
        if (stamp != bench->stamp && !app_screen(app, "title") && !session_is_saving(app->session)) {
            bench->stamp = stamp;
            reload(bench, app);
        }
    }
    app_wake_after(app, (float)(bench->look_at - app_time(app)));
}

static bool tool(Ui *ui, Rect *column, InputCommand command, const char *label)
{
    Rect row = rect_cut_top(column, 34);
    rect_cut_top(column, 4);
    canvas_rounded(ui->canvas, row, 7, colour_faded(THEME_NIGHT, 0.74F));
    const Hotspot spot =
        ui_hotspot(ui, input_command_names[command], row, (HotspotSpec){.pointer_only = true});
    row = rect_inset(row, 4, 4);
    theme_key_cap(ui, &row, command);
    text_draw(ui->canvas, label, rect_inset(row, 4, 0),
              (TextStyle){FACE_LABEL, 16, colour_mixed(THEME_PAPER, THEME_BRASS_LIGHT, spot.glow)});
    return spot.activated || input_take(ui->input, command);
}

static void offer_tools(Workbench *bench, Ui *ui)
{
    static const char *const door_keys[] = {[DOOR_NONE] = "workbench.doors.dealt",
                                            [DOOR_CLOSED] = "workbench.doors.closed",
                                            [DOOR_OPEN] = "workbench.doors.open",
                                            [DOOR_LOCKED] = "workbench.doors.locked",
                                            [DOOR_BRICKED] = "workbench.doors.bricked"};
    Rect area = rect_inset(ui->bounds, 14, 104);
    Rect column = rect_cut_right(&area, 184);
    theme_set_surface(ui, SURFACE_NIGHT);
    if (tool(ui, &column, INPUT_PREVIEW_TURN, ui_text(ui, "workbench.turn"))) {
        bench->heading = direction_turned(bench->heading, 1);
        bench->restage = bench->turned = true;
    }
    if (tool(ui, &column, INPUT_PREVIEW_DOORS, ui_text(ui, door_keys[bench->doors]))) {
        bench->doors = (bench->doors + 1) % COUNT_OF(door_keys);
        bench->restage = true;
    }
    if (tool(ui, &column, INPUT_PREVIEW_REFILL, ui_text(ui, "workbench.refill"))) {
        bench->fillings++;
        bench->restage = true;
    }
    ui->animating |= bench->restage;
}

static void show_fault(const Workbench *bench, Ui *ui)
{
    Rect area = rect_inset(ui->bounds, THEME_MARGIN, 70);
    area = theme_panel(ui, rect_centred(rect_cut_top(&area, 170), 820, 170), SURFACE_PAPER);
    const char *key = bench->more_faults > 0 ? "workbench.faults" : "workbench.fault";
    text_draw(ui->canvas, UI_FORMAT(ui, key, {"count", .number = bench->more_faults + 1}),
              rect_cut_top(&area, 30), (TextStyle){FACE_LABEL_BOLD, 19, THEME_WAX});
    text_draw_wrapped(ui->canvas, bench->fault, area,
                      text_fitted(ui->canvas, bench->fault, area, theme_text(ui, TEXT_LABEL, ALIGN_LEFT)));
}

static void over_screens(void *self, App *app)
{
    Workbench *bench = self;
    if (bench->options->room && strcmp(app_top(app), "explore") == 0 && !session_is_saving(app->session)) {
        offer_tools(bench, &app->ui);
    }
    if (bench->fault) {
        show_fault(bench, &app->ui);
    }
}

Workbench *workbench_new(App *app, const Options *options, const char *home)
{
    Workbench *bench = memory_new(1, sizeof *bench);
    bench->options = options;
    bench->home = home;
    bench->stamp = stamp_files(bench);
    if (options->room) {
        memcpy(bench->seed, session_game(app->session)->setup.seed, sizeof bench->seed);
    }
    app_attend(app, (Attendant){before_frame, over_screens, bench});
    return bench;
}

void workbench_free(Workbench *bench)
{
    if (bench) {
        content_free(bench->content);
        free(bench->fault);
        free(bench);
    }
}

const char *workbench_fault(const Workbench *bench)
{
    return bench->fault;
}
