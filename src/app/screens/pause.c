#include "screens/menu.h"

static void update_pause(void *self, App *app)
{
    (void)self;
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    Rect area = menu_sheet(ui, (Size){400, 502}, ui_text(ui, "pause.heading"));
    text_draw(ui->canvas,
              UI_FORMAT(ui, "pause.game", {"estate", game_estate(game, app->content)->name},
                        {"seed", game->setup.seed}),
              rect_cut_bottom(&area, 28), theme_text(ui, TEXT_ASIDE, ALIGN_CENTRE));
    Menu menu = menu_begin(ui, rect_inset(area, THEME_MARGIN, 4), 6);
    if (menu_item(&menu, "pause.resume") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
    if (menu_item(&menu, "pause.almanac")) {
        app_push(app, "almanac", "trophies");
    }
    if (menu_item(&menu, "pause.settings")) {
        app_push(app, "settings", NULL);
    }
    if (menu_item(&menu, "pause.help")) {
        app_push(app, "help", NULL);
    }
    if (menu_item(&menu, "pause.title")) {
        session_flush(app->session);
        app_switch(app, "title", NULL);
    }
    if (menu_item(&menu, "pause.quit")) {
        app_quit(app);
    }
}

const Screen pause_screen = {.name = "pause", .overlay = true, .needs_game = true, .update = update_pause};
