/* The summary of a game that is over. Straight after a win the credits come first, and before them any
 * flashback. */
#include "meanderley/house.h"
#include "meanderley/mystery.h"
#include "screens/curtain.h"
#include "screens/explore/explore.h"
#include "screens/menu.h"
#include "screens/plan/minimap.h"
#include "screens/print.h"
#include "screens/words.h"

#include <stdlib.h>

typedef struct Ending {
    bool flashback_due, credits_due;
    Minimap house;
    Print morning;
} Ending;

static void *open_ending(App *app, const char *argument)
{
    (void)argument;
    Ending *ending = memory_new(1, sizeof *ending);
    ending->credits_due = explore_saw_the_win(app);
    ending->flashback_due =
        ending->credits_due && game_holds_artefact(session_game(app->session), app->content);
    return ending;
}

static void close_ending(void *self, App *app)
{
    Ending *ending = self;
    print_free(&ending->morning, app);
    minimap_free(&ending->house);
    free(ending);
}

static void draw_figure(Ui *ui, Rect row, const char *key, const char *value)
{
    canvas_fill(ui->canvas, (Rect){row.x, row.y + row.height - 1, row.width, 1},
                colour_faded(THEME_INK, 0.16F));
    const float size = MIN(row.height * 0.7F, 19);
    const TextStyle bold = {FACE_LABEL_BOLD, size, THEME_INK, ALIGN_RIGHT};
    const float width = MIN(text_width(ui->canvas, value, bold) + THEME_GAP, row.width * 0.65F);
    text_draw(ui->canvas, value, rect_cut_right(&row, width), bold);
    text_draw(ui->canvas, ui_text(ui, key), row, (TextStyle){FACE_BOOK, size, THEME_INK});
}

static void draw_figures(Ui *ui, const Game *game, const Content *content, Rect area)
{
    const EstateDef *estate = game_estate(game, content);
    const struct {
        const char *key, *value;
    } figures[] = {
        {"ending.progress", UI_FORMAT(ui, "hud.progress", {"count", .number = game_progress(game, content)})},
        {"ending.rank", rank_words(ui, game->rank)},
        {"ending.xp", ui_printf(ui, "%d", game->purse[ITEM_XP])},
        {"ending.rooms", ui_printf(ui, "%d", game->drafts)},
        {"ending.steps", ui_printf(ui, "%d", game->steps_walked)},
        {"ending.pieces", UI_FORMAT(ui, "hud.pieces", {"found", .number = game_pieces(game)},
                                    {"all", .number = estate->piece_count})},
        {"ending.estate", estate->name},
        {"ending.seed", game->setup.seed},
    };
    /* One long column would be too small to read on a short sheet. */
    const int columns = area.height < 22 * COUNT_OF(figures) ? 2 : 1;
    const int rows = COUNT_OF(figures) / columns;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        draw_figure(ui, rect_row(rect_column(area, i / rows, columns, THEME_MARGIN), i % rows, rows, 0),
                    figures[i].key, figures[i].value);
    }
}

static void draw_morning(Ending *ending, App *app)
{
    const Rect screen = app->ui.bounds;
    const PrintOrder order = {content_find(app->content, KIND_TEXTURE, "horizon_morning"), screen.width,
                              TEXTURE_OPAQUE, JOB_NORMAL};
    const Texture *picture = print_want(&ending->morning, app, order);
    const float shown = ui_tween_from(&app->ui, "ending.morning", 0, picture != NULL, CURTAIN_FADE_SECONDS);
    canvas_fill(app->canvas, screen, CURTAIN_GREY);
    if (picture) {
        print_cover(app->canvas, picture, screen, (Framing){0}, colour_faded(COLOUR_WHITE, shown));
    }
}

static void start_again(App *app, const Game *game)
{
    const Setup setup = game->setup;
    session_start(app->session, setup.seed, setup.estate);
    app_switch(app, "explore", NULL);
}

static void update_ending(void *self, App *app)
{
    Ending *ending = self;
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const bool disclosed = game->outcome == OUTCOME_WON && game_holds_artefact(game, app->content);
    if (ending->credits_due) {
        const bool is_white = ending->flashback_due || !disclosed;
        canvas_fill(ui->canvas, ui->bounds, is_white ? COLOUR_WHITE : CURTAIN_GREY);
        app_push(app, ending->flashback_due ? "flashback" : "credits", is_white ? NULL : "grey");
        ending->credits_due = ending->flashback_due;
        ending->flashback_due = false;
        return;
    }
    const bool won = game->outcome == OUTCOME_WON;
    if (won) {
        draw_morning(ending, app);
    }
    Rect area = menu_sheet(ui, (Size){820, 580}, ui_text(ui, won ? "ending.won" : "ending.lost"));
    Menu menu = menu_begin_across(ui, &area, 3 + won);
    text_draw(ui->canvas,
              UI_FORMAT(ui,
                        disclosed ? "ending.disclosed_how"
                        : won     ? "ending.won_how"
                                  : "ending.lost_how",
                        {"room", game_room_def(game, app->content, game->at)->name}),
              rect_cut_top(&area, MIN(area.height * 0.14F, 44)),
              (TextStyle){FACE_BOOK_ITALIC, 20, THEME_INK, ALIGN_CENTRE});
    rect_cut_top(&area, 6);
    const Rect plan = rect_fitted(rect_cut_left(&area, MIN(area.height, area.width * 0.45F)), 1);
    minimap_draw(&ending->house, app, plan, game_estate(game, app->content)->width + 1, app->bearing);
    rect_cut_left(&area, THEME_MARGIN);
    draw_figures(ui, game, app->content, area);

    if (menu_item(&menu, "ending.new_game")) {
        app_push(app, "new_game", NULL);
    }
    if (won && menu_item(&menu, "ending.resume") &&
        session_act(app->session, action_of(ACTION_RESUME, 0)) == REFUSAL_NONE) {
        app_switch(app, "explore", NULL);
    }
    if (menu_item(&menu, "ending.again")) {
        start_again(app, game);
    }
    if (menu_item(&menu, "ending.title") || input_take(ui->input, INPUT_BACK)) {
        app_switch(app, "title", NULL);
    }
}

static bool has_a_house_to_show(const Game *game, const Content *content)
{
    (void)content;
    return game->drafts >= 40;
}

static void prepare_ending(App *app)
{
    session_play_until(app->session, has_a_house_to_show);
}

const Screen ending_screen = {.name = "ending",
                              .overlay = true,
                              .needs_game = true,
                              .open = open_ending,
                              .close = close_ending,
                              .update = update_ending,
                              .prepare = prepare_ending};
