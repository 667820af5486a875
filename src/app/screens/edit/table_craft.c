/* The editor of a mouse level: reading it, asking the solver, and showing the table in depth. */
#include "screens/edit/table_state.h"

#include <stdlib.h>
#include <string.h>

enum { VERDICT_HEIGHT = 76 };

static const float orbit_per_unit = 0.008F;

typedef struct SolverJob {
    TableCraft *table;
    MouseLayout layout;
    TableVerdict verdict;
} SolverJob;

static void run_solver(void *data, const Job *job)
{
    SolverJob *solver = data;
    const MouseLimits limits = {MOUSE_MAX_PAR, MOUSE_SOLVER_BUDGET, job_is_cancelled, (void *)job};
    solver->verdict = (TableVerdict){true, mouse_solves_itself(&solver->layout),
                                     mouse_solve(&solver->layout, &solver->layout.start, limits)};
}

static void finish_solver(void *data, bool cancelled)
{
    SolverJob *solver = data;
    if (!cancelled) {
        solver->table->verdict = solver->verdict;
    }
    free(solver);
}

static void ask_solver(TableCraft *table, App *app, const MouseLayout *layout)
{
    jobs_cancel(app->jobs, table->solver);
    SolverJob *solver = memory_new(1, sizeof *solver);
    solver->table = table;
    solver->layout = *layout;
    table->verdict.known = false;
    table->solver = jobs_submit(app->jobs, (JobSpec){run_solver, finish_solver, solver, JOB_IDLE});
}

static void *open_table(void)
{
    TableCraft *table = memory_new(1, sizeof *table);
    table->facing = EAST;
    return table;
}

static void show_level(TableCraft *table, App *app, bool is_first)
{
    const MouseLayout *layout = &table->level->layouts[0];
    const SnapCell spare = {(int8_t)(SNAP_MAX_SIDE - layout->ground.width),
                            (int8_t)(SNAP_MAX_SIDE - layout->ground.height)};
    MousePlay *play = &table->play;
    if (is_first) {
        table->cursor = table->origin = (SnapCell){(int8_t)(spare.x / 2), (int8_t)(spare.y / 2)};
        play->orbit = mouse_orbit_new(&layout->ground);
    }
    table->origin = (SnapCell){(int8_t)MIN(table->origin.x, spare.x), (int8_t)MIN(table->origin.y, spare.y)};
    table->game.table = layout->start;
    *play = (MousePlay){app->content,
                        play->stage,
                        play->orbit,
                        {.target = SNAP_NO_TILE},
                        .shows_paths = play->shows_paths,
                        .game = &table->game,
                        .layout = layout};
    tile_snap_survey(&play->grid, &layout->ground, &layout->start.set);
    if (play->stage) {
        mouse_stage_relay(play->stage, layout);
    } else {
        play->stage = mouse_stage_new(app->content, layout, app->jobs, app->window.software);
    }
    table->showing = false;
    ask_solver(table, app, layout);
}

/* A level names nothing in any other file, so it is read alone, which is quick enough for painting. */
static bool read_table(Editor *editor, App *app, const char *text, bool must, Faults *faults)
{
    (void)must;
    TableCraft *table = editor->self;
    cJSON *root = cJSON_Parse(text);
    if (tidy_json_get(root, "extends")) {
        tidy_json_put(root, "extends", NULL);
        tidy_json_put_text(root, "name", editor->piece.place);
    }
    char *alone = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    Arena arena = {0};
    MouseLevel *level = arena_new(&arena, 1, sizeof *level);
    const bool read =
        fields_read(&mouse_level_schema, level, (Source){editor->piece.path, alone, strlen(alone)},
                    &(Reader){faults, &arena});
    free(alone);
    if (!read) {
        arena_free(&arena);
        return false;
    }
    const bool is_first = !table->level;
    arena_free(&table->arena);
    table->arena = arena;
    table->level = level;
    show_level(table, app, is_first);
    return true;
}

static void release_table(Editor *editor, App *app)
{
    TableCraft *table = editor->self;
    jobs_cancel(app->jobs, table->solver);
    mouse_stage_free(table->play.stage);
    table->play.stage = NULL;
}

static void close_table(void *self)
{
    TableCraft *table = self;
    target_free(&table->pane);
    arena_free(&table->arena);
    free(table);
}

/* A file that has not been changed is touched only to put a wrong par right. */
static void write_par(Editor *editor)
{
    TableCraft *table = editor->self;
    Document *document = &editor->piece.document;
    const TableVerdict *verdict = &table->verdict;
    const int par =
        verdict->solution.verdict == MOUSE_SOLVED && !verdict->solves_itself ? verdict->solution.count : 0;
    const bool may_write = document_is_unsaved(document) || (par != 0 && table->level->par != 0);
    if (verdict->known && table->level->par != par && may_write) {
        table->level->par = par;
        tidy_json_put(document->root, "par", par == 0 ? NULL : cJSON_CreateNumber(par));
        document_record(document, tidy_json_print(document->root), STEP_AMENDED);
    }
}

static void rest_table(Editor *editor, App *app, bool for_saving)
{
    TableCraft *table = editor->self;
    table->carrying = table->gripped = table->stroked = false;
    if (for_saving) {
        jobs_wait(app->jobs, table->solver);
        write_par(editor);
    }
}

static void draw_verdict(const TableCraft *table, Ui *ui, Rect rect)
{
    static const char *const keys[] = {[MOUSE_SOLVED] = "edit.verdict.solved",
                                       [MOUSE_UNSOLVABLE] = "edit.verdict.unsolvable",
                                       [MOUSE_OVER_BUDGET] = "edit.verdict.too_deep"};
    const TableVerdict *verdict = &table->verdict;
    const char *key = !verdict->known          ? "edit.verdict.waiting"
                      : verdict->solves_itself ? "edit.verdict.itself"
                                               : keys[verdict->solution.verdict];
    const int count = verdict->solution.count - (verdict->solution.verdict == MOUSE_OVER_BUDGET);
    const bool is_bad = verdict->known && key != keys[MOUSE_SOLVED];
    rect = theme_panel(ui, rect, SURFACE_NIGHT);
    text_draw(ui->canvas, UI_FORMAT(ui, key, {"count", .number = count}),
              rect_cut_top(&rect, rect.height * 0.55F),
              (TextStyle){FACE_TITLE, 25, is_bad ? THEME_CORAL : THEME_BRASS_LIGHT, ALIGN_CENTRE});
    const TextArg counts[] = {{"pieces", .number = table->game.table.set.count},
                              {"walkers", .number = table->game.table.crowd.count},
                              {"others", .number = table->play.layout->fitting_count}};
    text_draw(ui->canvas, text_format(&ui->arena, ui->strings, "edit.table.counts", counts, COUNT_OF(counts)),
              rect, theme_text(ui, TEXT_CAPTION, ALIGN_CENTRE));
}

static void steer(Editor *editor, App *app, Rect rect)
{
    TableCraft *table = editor->self;
    MouseOrbit *orbit = &table->play.orbit;
    Input *input = &app->input;
    const Pointer *pointer = &input->pointer;
    const Hotspot spot =
        ui_hotspot(&app->ui, "edit.view", rect,
                   (HotspotSpec){.pointer_only = true, .silent = true, .cursor = CURSOR_MOVE});
    const float turn = (float)(input_take_repeating(input, INPUT_ORBIT_RIGHT) -
                               input_take_repeating(input, INPUT_ORBIT_LEFT)) *
                       GLM_PI_4f / 2;
    const float zoom =
        (float)(input_take_repeating(input, INPUT_ZOOM_IN) - input_take_repeating(input, INPUT_ZOOM_OUT));
    mouse_orbit_turn(orbit, input->shift ? 0 : turn, input->shift ? turn / 2 : 0);
    mouse_orbit_zoom(orbit, zoom + (spot.hovered ? pointer->wheel : 0),
                     mouse_orbit_new(&table->play.grid).anchor);
    if (spot.held && pointer->dragged) {
        mouse_orbit_turn(orbit, -pointer->moved.x * orbit_per_unit, pointer->moved.y * orbit_per_unit);
    } else if (spot.activated && !pointer->dragged) {
        float distance = 0;
        const Ray ray = mouse_orbit_ray(orbit, (Point){pointer->at.x - rect.x, pointer->at.y - rect.y});
        const SnapCell cell =
            tile_snap_nearest_cell(mouse_space_point(mouse_space_pick(&table->play.grid, ray, &distance)));
        if (snap_grid_at(&table->play.grid, cell).height != SNAP_FLOOR) {
            table_apply(editor, app,
                        (SnapCell){(int8_t)(cell.x + table->origin.x), (int8_t)(cell.y + table->origin.y)});
        }
    }
}

static void show_table(TableCraft *table, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    MousePlay *play = &table->play;
    /* The orbit takes its picture to fill the screen. */
    const Rect screen = ui->bounds;
    ui->bounds = (Rect){0, 0, rect.width, rect.height};
    mouse_orbit_update(&play->orbit, ui, &play->layout->ground, ui->bounds);
    ui->bounds = screen;
    editor_show_pane(&table->pane, app, rect);
    table->showing = !app->blind && mouse_stage_begin(play->stage);
    play->hand.cell =
        (SnapCell){(int8_t)(table->cursor.x - table->origin.x), (int8_t)(table->cursor.y - table->origin.y)};
    play->hand.by_keys = snap_grid_at(&play->grid, play->hand.cell).height != SNAP_FLOOR;
    mouse_show_pieces(play, ui);
    mouse_show_walkers(play, ui, 0);
    mouse_show_fittings(play, ui);
    mouse_show_marks(play, ui->canvas);
    play->posed = true;
    if (table->showing && mouse_stage_end(play->stage, &play->orbit)) {
        app_redraw(app);
    }
}

static void update_table(Editor *editor, App *app, Rect area)
{
    TableCraft *table = editor->self;
    write_par(editor);
    Rect column = rect_cut_left(&area, MIN(area.width * 0.42F, area.height * 0.72F));
    rect_cut_left(&area, THEME_GAP);
    const Rect tools = rect_cut_bottom(&column, column.height * 0.29F);
    rect_cut_bottom(&column, EDITOR_GAP);
    const Rect verdict = rect_cut_bottom(&area, MIN(VERDICT_HEIGHT, area.height / 5));
    rect_cut_bottom(&area, EDITOR_GAP);
    table_run_plan(editor, app, rect_fitted(column, 1));
    table_run_tools(editor, app, tools);
    steer(editor, app, area);
    show_table(table, app, area);
    draw_verdict(table, &app->ui, verdict);
}

static void draw_table(void *self)
{
    TableCraft *table = self;
    if (table->showing) {
        target_bind(&table->pane);
        mouse_stage_draw(table->play.stage, &table->pane);
    }
}

static Details table_details(Editor *editor, App *app)
{
    return (Details){editor->piece.document.root,
                     ui_text(&app->ui, "edit.table.details"),
                     ui_text(&app->ui, "edit.table.details.note"),
                     {"name", "idea"}};
}

const Craft table_craft = {.help = "edit.table.help",
                           .plays = true,
                           .open = open_table,
                           .read = read_table,
                           .release = release_table,
                           .close = close_table,
                           .update = update_table,
                           .draw = draw_table,
                           .details = table_details,
                           .rest = rest_table};
