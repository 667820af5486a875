#include "commands/workbench.h"

#include "commands/launch.h"
#include "meanderley/house.h"
#include "platform/content_files.h"
#include "puzzles/puzzle_choice.h"
#include "screens/explore/explore.h"
#include "screens/file_watch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Workbench {
    const Options *options;
    ModFolders folders;
    Content *content; /* NULL until the first reload */
    FileWatch watch;

    Direction heading;
    DoorState doors;
    int fillings;
    char seed[SEED_MAX_BYTES + 1];
    bool restage, turned;
};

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
        file_watch_replace(&bench->watch, app, content);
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
    Content *content =
        content_files_load(bench->folders.home, bench->folders.mods, bench->folders.count, &faults);
    if (content && still_has_subject(options, content)) {
        show_again(bench, app, content);
        content_free(bench->content);
        bench->content = content;
    } else if (content) {
        const char *subject = options->room ? options->room : options->puzzle;
        LIST_PUSH(faults, memory_printf("%s", UI_FORMAT(&app->ui, "workbench.gone", {"id", subject})));
        content_free(content);
    }
    file_watch_report(&bench->watch, &faults);
}

static void before_frame(void *self, App *app)
{
    Workbench *bench = self;
    if (bench->restage) {
        show_again(bench, app, NULL);
    }
    /* From the title the player may have gone on to a real game, which is not to be swept away. */
    if (!app_screen(app, "title") && !session_is_saving(app->session) &&
        file_watch_poll(&bench->watch, app, bench->folders)) {
        reload(bench, app);
    }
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

static void over_screens(void *self, App *app)
{
    Workbench *bench = self;
    if (bench->options->room && strcmp(app_top(app), "explore") == 0 && !session_is_saving(app->session)) {
        offer_tools(bench, &app->ui);
    }
    file_watch_show(&bench->watch, app);
}

Workbench *workbench_new(App *app, const Options *options, const char *home)
{
    Workbench *bench = memory_new(1, sizeof *bench);
    bench->options = options;
    bench->folders = (ModFolders){home, options->mods.items, options->mods.count};
    file_watch_mark(&bench->watch, bench->folders);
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
        file_watch_free(&bench->watch);
        free(bench);
    }
}

const char *workbench_fault(const Workbench *bench)
{
    return bench->watch.fault;
}
