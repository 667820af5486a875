/* Over a puzzle: its pause, and how it ended. */
#include "puzzles/puzzle_choice.h"
#include "screens/menu.h"
#include "screens/puzzle_state.h"
#include "screens/score_table.h"

enum { WORDS_HEIGHT = 58, SWITCH_WIDTH = 420 };

static const char *const stems[] = {
    [PUZZLE_PLAYING] = "puzzle.paused", [PUZZLE_SOLVED] = "puzzle.solved", [PUZZLE_FAILED] = "puzzle.failed"};

static const char *words_for(const PuzzleScreen *screen, App *app, const Record *record)
{
    Ui *ui = &app->ui;
    if (!screen->over) {
        return ui_text(ui, screen->seat.solo ? "puzzle.paused.alone" : "puzzle.paused.in_house");
    }
    if (!screen->seat.solo) {
        return ui_text(ui, "puzzle.failed.in_house");
    }
    const char *result = UI_FORMAT(ui, screen->seat.place == 1 ? "puzzle.result.best" : "puzzle.result",
                                   {"score", score_words(ui, record)});
    return record->hints > 0
               ? UI_FORMAT(ui, "puzzle.result.hinted", {"result", result}, {"count", .number = record->hints})
               : result;
}

static void run_switch(App *app, Rect *area, const char *id, bool *value)
{
    const Rect row = rect_centred(rect_cut_bottom(area, THEME_ROW), SWITCH_WIDTH, THEME_ROW);
    if (ui_toggle(&app->ui, id, row, ui_text(&app->ui, id), value)) {
        app_settings_changed(app);
    }
}

static void run_buttons(PuzzleScreen *screen, App *app, Rect *area, const Sitting *sitting, bool solved)
{
    Ui *ui = &app->ui;
    const Ref next = solved ? puzzle_level_after(app->content, sitting->kind, sitting->level) : NO_REF;
    Menu menu = menu_begin_across(ui, area, !screen->over || next != NO_REF ? 3 : 2);
    if (!screen->over && (menu_item(&menu, "puzzle.stay") || input_take(ui->input, INPUT_BACK) ||
                          input_take(ui->input, INPUT_PAUSE))) {
        app_pop(app);
    }
    if (next != NO_REF && menu_item(&menu, "puzzle.next")) {
        puzzle_deal_again(screen, app, next);
        app_pop(app);
    }
    if (menu_item(&menu, "puzzle.again")) {
        puzzle_deal_again(screen, app, sitting->level);
        app_pop(app);
    }
    if (menu_item(&menu, "puzzle.quit") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
        if (screen->seat.solo) {
            app_pop(app);
        } else {
            session_act(app->session, action_of(ACTION_LEAVE, 0));
        }
    }
}

static void update_menu(void *self, App *app)
{
    (void)self;
    Ui *ui = &app->ui;
    PuzzleScreen *screen = app_screen(app, "puzzle");
    if (!screen) {
        app_switch(app, "puzzle", NULL);
        app_push(app, "puzzle_menu", NULL);
        return;
    }
    const Sitting *sitting = seat_sitting(&screen->seat, app);
    const PuzzleStatus status = puzzle_status(seat_puzzle(&screen->seat, app));
    const Record record = record_of(sitting, app->content, screen->seat.hints);
    const bool has_table = screen->over && screen->seat.solo;
    const int switches =
        has_table ? 0 : screen->view->relaxes + screen->view->has_strict + screen->view->has_patterns;
    Rect area =
        menu_sheet(ui, (Size){640, has_table ? 440 : 260 + switches * THEME_ROW}, ui_text(ui, stems[status]));
    const char *words = words_for(screen, app, &record);
    run_buttons(screen, app, &area, sitting, status == PUZZLE_SOLVED);
    if (!has_table && screen->view->relaxes) {
        run_switch(app, &area, "puzzle.relaxed", &app->settings.relaxed);
    }
    if (!has_table && screen->view->has_strict) {
        run_switch(app, &area, "tailor.strict", &app->settings.strict);
    }
    if (!has_table && screen->view->has_patterns) {
        run_switch(app, &area, "puzzle.patterns", &app->settings.patterns);
    }
    text_draw_within(ui->canvas, words,
                     has_table ? rect_cut_top(&area, MIN(WORDS_HEIGHT, area.height / 4)) : area,
                     theme_text(ui, TEXT_BODY, ALIGN_CENTRE));
    if (has_table) {
        score_table_draw(app, rect_centred(area, SWITCH_WIDTH, area.height), &record, screen->seat.place);
    }
}

const Screen puzzle_menu_screen = {.name = "puzzle_menu", .overlay = true, .update = update_menu};
