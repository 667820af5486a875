/* The list of tasks and locks, and a screen that holds only that. */
#include "meanderley/house.h"
#include "screens/mystery/mystery_pages.h"
#include "screens/plan/fittings.h"
#include "screens/plan/samples.h"
#include "screens/plan/tokens.h"

enum { MEDALLION = 54, PIP = 20 };

typedef struct Entry {
    const char *id, *icon, *name, *text;
    const char *where; /* or NULL */
    unsigned marks;    /* a bit for each of its parts that is done */
    int parts;
    bool finished;
} Entry;

/* Cuts its place from `area`. True when it is activated. */
static bool update_entry(Ui *ui, Rect *area, Entry entry, const char *tip)
{
    const TextStyle body = {FACE_BOOK, 19, entry.finished ? THEME_INK_FAINT : THEME_INK};
    const float height =
        text_measure_wrapped(ui->canvas, entry.text, area->width - MEDALLION - 30, body).height;
    const Rect whole = rect_cut_top(area, 44 + height + (entry.where ? 24 : 0));
    const Hotspot spot =
        ui_hotspot(ui, entry.id, whole, (HotspotSpec){.tip = tip, .focus_only = !tip, .silent = !tip});
    canvas_rounded(ui->canvas, whole, 8, colour_faded(THEME_BRASS, 0.25F * spot.glow));
    Rect rest = rect_inset(whole, 8, 6);
    medallion_draw(ui, entry.icon, (Rect){rest.x, rest.y, MEDALLION, MEDALLION});
    rect_cut_left(&rest, MEDALLION + 14);
    Rect heading = rect_cut_top(&rest, 28);
    for (int part = entry.parts - 1; part >= 0; part--) {
        const Point at = rect_centre(rect_cut_right(&heading, PIP));
        theme_lozenge(ui, at, 8, THEME_INK);
        theme_lozenge(ui, at, entry.marks >> part & 1 ? 2 : 6, THEME_PAPER);
    }
    text_draw(ui->canvas, entry.name, heading, (TextStyle){FACE_TITLE, 23, body.colour});
    text_draw_wrapped(ui->canvas, entry.text, rect_cut_top(&rest, height), body);
    if (entry.where) {
        text_draw(ui->canvas, entry.where, rect_cut_top(&rest, 24),
                  (TextStyle){FACE_BOOK_ITALIC, 18, THEME_WAX});
    }
    if (spot.focused) {
        theme_focus_marks(ui, whole);
    }
    return tip && spot.activated;
}

/* The game's own aim. Its parts are the marks, the loose pieces, the Key and the laying. */
static void update_way_out(App *app, Rect *area)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const EstateDef *estate = game_estate(game, app->content);
    const int missing = estate->piece_count - game_pieces(game);
    const int cached = estate->mark_count * estate->cache_pieces - game->hunt.cached_found;
    const bool solved = game->puzzles.jigsaw_solved;
    const bool done[] = {cached <= 0, missing <= cached, game->hunt.key_found, solved};
    static const char *const parts[] = {"marks", "pieces", "key", "lay"};
    Entry entry = {"tasks.way_out", "piece", ui_text(ui, "tasks.way_out"), "", .parts = COUNT_OF(parts)};
    for (int part = 0; part < entry.parts; part++) {
        entry.marks |= (unsigned)done[part] << part;
        if (!done[part]) {
            const char *line = UI_FORMAT(ui, ui_printf(ui, "tasks.way_out.%s", parts[part]),
                                         {"count", .number = part == 0 ? cached : missing - cached},
                                         {"target", game_room_def(game, app->content, TARGET_PLACE)->name});
            entry.text = ui_printf(ui, "%s%s%s", entry.text, entry.text[0] ? "\n" : "", line);
        }
    }
    entry.text = solved ? ui_text(ui, "prompt.exit") : entry.text;
    update_entry(ui, area, entry, NULL);
}

static int update_tasks(App *app, Rect *area, bool finished)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    int listed = 0;
    for (int ref = 0; ref < game->casebook.task_count; ref++) {
        const TaskDef *task = content_task(app->content, ref);
        if (!game->casebook.tasks[ref].known || task_is_done(game, app->content, ref) != finished) {
            continue;
        }
        const int step = task_next_step(game, ref);
        const char *last_word = task->steps[task->step_count - 1].done;
        update_entry(
            ui, area,
            (Entry){ui_printf(ui, "tasks.task.%s", task->id), task->icon, task->name,
                    !finished   ? task->steps[step].text
                    : last_word ? last_word
                                : ui_text(ui, "tasks.done"),
                    finished ? NULL : whereabouts(app, task_step_place(game, app->content, ref, step)),
                    game->casebook.tasks[ref].done, task->step_count, finished},
            NULL);
        listed++;
    }
    return listed;
}

static int update_locks(App *app, Rect *area, bool open)
{
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    int listed = 0;
    for (int ref = 0; ref < game->casebook.lock_count; ref++) {
        const LockDef *lock = content_lock(app->content, ref);
        const LockState *state = &game->casebook.locks[ref];
        const bool found = mystery_lock_is_found(game, ref);
        const int studied = mystery_count_studied(game, ref);
        if (state->open != open || (!found && studied == 0)) {
            continue;
        }
        const char *text = UI_FORMAT(ui, open ? "tasks.opened" : "tasks.clues", {"count", .number = studied},
                                     {"all", .number = lock->clue_count});
        const char *where =
            found ? whereabouts(app, state->places[LOCK_ITSELF]) : ui_text(ui, "tasks.unfound");
        const Entry entry = {ui_printf(ui, "tasks.lock.%s", lock->id),
                             lock->seal,
                             lock->name,
                             text,
                             open ? NULL : where,
                             (1U << studied) - 1,
                             lock->clue_count,
                             open};
        if (update_entry(ui, area, entry, found && !open ? ui_text(ui, "tasks.ponder") : NULL)) {
            app_push(app, "lock", lock->id);
        }
        listed++;
    }
    return listed;
}

static void draw_section(Ui *ui, Rect *area, const char *key)
{
    theme_section(ui, rect_cut_top(area, 34), ui_text(ui, key),
                  (TextStyle){FACE_LABEL_BOLD, 17, THEME_BRASS_DARK});
}

static void draw_if_empty(Ui *ui, Rect *area, int listed, const char *key)
{
    if (listed == 0) {
        rect_cut_top(area, text_draw_wrapped(ui->canvas, ui_text(ui, key), *area,
                                             (TextStyle){FACE_BOOK_ITALIC, 19, THEME_INK_FAINT}) +
                               THEME_GAP);
    }
}

void task_list_update(App *app, Rect rect)
{
    Ui *ui = &app->ui;
    Rect area = ui_flow_begin(ui, "tasks.list", rect);
    draw_section(ui, &area, "tasks.tasks");
    update_way_out(app, &area);
    draw_if_empty(ui, &area, update_tasks(app, &area, false), "tasks.tasks.none");
    draw_section(ui, &area, "tasks.locks");
    draw_if_empty(ui, &area, update_locks(app, &area, false), "tasks.locks.none");
    draw_section(ui, &area, "tasks.finished");
    const int tasks = update_tasks(app, &area, true);
    draw_if_empty(ui, &area, tasks + update_locks(app, &area, true), "tasks.finished.none");
    ui_flow_end(ui, area);
}

static void update_screen(void *self, App *app)
{
    (void)self;
    Ui *ui = &app->ui;
    Rect area = sheet_open(ui, (Size){780, 680}, SURFACE_PAPER);
    Rect top = rect_cut_top(&area, THEME_ROW);
    if (sheet_close_button(ui, "tasks.close", &top) || input_take(&app->input, INPUT_TASKS)) {
        app_pop(app);
    }
    text_draw(ui->canvas, ui_text(ui, "tasks.heading"), top, theme_text(ui, TEXT_HEADING, ALIGN_LEFT));
    rect_cut_top(&area, 8);
    task_list_update(app, area);
}

const Screen tasks_screen = {"tasks", .overlay = true, .needs_game = true, .update = update_screen,
                             .prepare = sample_casebook};
