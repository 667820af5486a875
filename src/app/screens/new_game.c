/* Choosing an estate and a seed. */
#include "platform/clock.h"
#include "screens/menu.h"
#include "screens/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESTATE_ROW = 64 };

typedef struct NewGame {
    char seed[SEED_MAX_BYTES + 1];
    Ref chosen;
    Ref *estates; /* in their own order */
    int estate_count;
} NewGame;

static void *open_new_game(App *app, const char *argument)
{
    (void)argument;
    NewGame *screen = memory_new(1, sizeof *screen);
    screen->estate_count = content_count(app->content, KIND_ESTATE);
    screen->estates = memory_new(screen->estate_count, sizeof *screen->estates);
    screen->chosen = session_usual_estate(app->content);
    for (int estate = 0; estate < screen->estate_count; estate++) {
        const EstateDef *def = content_estate(app->content, estate);
        int at = estate;
        for (; at > 0 && content_estate(app->content, screen->estates[at - 1])->order > def->order; at--) {
            screen->estates[at] = screen->estates[at - 1];
        }
        screen->estates[at] = estate;
        if (def->suggested && !session_has_autosave(app->session)) {
            screen->chosen = estate;
        }
    }
    return screen;
}

static void close_new_game(void *self, App *app)
{
    (void)app;
    NewGame *screen = self;
    free(screen->estates);
    free(screen);
}

/* True when it is picked. */
static bool update_estate(Ui *ui, const EstateDef *estate, Rect row, bool chosen)
{
    const bool picked = menu_row(ui, ui_printf(ui, "new_game.estate.%s", estate->id), row, chosen);
    Rect area = rect_inset(row, THEME_GAP, 5);
    const Point dot = rect_centre(rect_cut_left(&area, 20));
    canvas_ring(ui->canvas, dot, 9, 1.5F, THEME_INK);
    if (chosen) {
        canvas_circle(ui->canvas, dot, 5, THEME_WAX);
    }
    rect_cut_left(&area, THEME_GAP);
    Rect line = rect_cut_top(&area, 26);
    const char *facts = UI_FORMAT(ui, estate->suggested ? "new_game.facts_suggested" : "new_game.facts",
                                  {"width", .number = estate->width}, {"height", .number = estate->height},
                                  {"pieces", .number = estate->piece_count});
    text_draw(ui->canvas, facts, rect_cut_right(&line, line.width * 0.6F),
              (TextStyle){FACE_LABEL, 15, estate->suggested ? THEME_WAX : THEME_INK_FAINT, ALIGN_RIGHT});
    text_draw(ui->canvas, estate->name, line, (TextStyle){FACE_TITLE, 22, THEME_INK});
    text_draw(ui->canvas, estate->info ? estate->info : "", area,
              (TextStyle){FACE_BOOK_ITALIC, 17, THEME_INK});
    return picked;
}

/* It goes with the usual estate, so that everybody has the same house. */
static void update_daily(NewGame *screen, App *app, Rect *row)
{
    Ui *ui = &app->ui;
    const int date = clock_date();
    const char *seed =
        ui_printf(ui, DAILY_SEED_PREFIX "%04d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
    const RollEntry *won = career_find(&session_profile(app->session)->career, ROLL_DAYS, seed);
    const Ref usual = session_usual_estate(app->content);
    const Button button = {ui_text(ui, "new_game.daily"),
                           .tip = UI_FORMAT(ui, won ? "new_game.daily.won" : "new_game.daily.tip",
                                            {"date", date_words(ui, date)},
                                            {"xp", .number = won ? won->count : 0}),
                           .selected = strcmp(screen->seed, seed) == 0 && screen->chosen == usual};
    if (ui_button(ui, "new_game.daily", rect_cut_right(row, ui_button_width(ui, button)), button)) {
        snprintf(screen->seed, sizeof screen->seed, "%s", button.selected ? "" : seed);
        screen->chosen = usual;
        app_keep_awake(app);
    }
    rect_cut_right(row, THEME_GAP);
}

/* True when Enter is pressed in it. */
static bool update_seed(NewGame *screen, App *app, Rect row)
{
    Ui *ui = &app->ui;
    update_daily(screen, app, &row);
    text_draw(ui->canvas, ui_text(ui, "new_game.seed"), rect_cut_left(&row, 56),
              theme_text(ui, TEXT_LABEL, ALIGN_LEFT));
    return ui_text_field(ui, "new_game.seed", row,
                         (TextField){screen->seed, sizeof screen->seed, ui_text(ui, "new_game.any_seed")});
}

static void update_new_game(void *self, App *app)
{
    NewGame *screen = self;
    Ui *ui = &app->ui;
    const float list_height = screen->estate_count * (ESTATE_ROW + 6);
    Rect area = menu_sheet(ui, (Size){720, list_height + 250}, ui_text(ui, "new_game.heading"));
    Menu menu = menu_begin_across(ui, &area, 2);
    const Rect seed_row = rect_cut_bottom(&area, THEME_ROW);
    rect_cut_bottom(&area, 6);

    Rect list = ui_scroll_begin(ui, "new_game.estates", area, list_height);
    for (int i = 0; i < screen->estate_count; i++) {
        const Ref estate = screen->estates[i];
        const Rect row = rect_inset(rect_cut_top(&list, ESTATE_ROW + 6), 3, 3);
        if (update_estate(ui, content_estate(app->content, estate), row, estate == screen->chosen)) {
            screen->chosen = estate;
        }
    }
    ui_scroll_end(ui);

    const bool entered = update_seed(screen, app, seed_row);
    if (menu_item(&menu, "new_game.begin") || entered) {
        session_start(app->session, screen->seed[0] ? screen->seed : NULL, screen->chosen);
        app_switch(app, "explore", NULL);
    }
    if (menu_item(&menu, "new_game.back") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
}

const Screen new_game_screen = {.name = "new_game",
                                .overlay = true,
                                .open = open_new_game,
                                .close = close_new_game,
                                .update = update_new_game};
