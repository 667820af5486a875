/* The question at the open exit, for a player who has not found the Artefact. */
#include "screens/menu.h"

static void update_threshold(void *self, App *app)
{
    (void)self;
    Ui *ui = &app->ui;
    Rect area = menu_sheet(ui, (Size){680, 340}, ui_text(ui, "threshold.heading"));
    Menu menu = menu_begin_across(ui, &area, 2);
    text_draw_within(ui->canvas, ui_text(ui, "threshold.words"), area,
                     theme_text(ui, TEXT_BODY, ALIGN_CENTRE));
    if (menu_item(&menu, "threshold.stay") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
    if (menu_item(&menu, "threshold.leave")) {
        session_act(app->session, action_of(ACTION_EXIT, 0));
        app_pop(app);
    }
}

const Screen threshold_screen = {
    .name = "threshold", .overlay = true, .needs_game = true, .update = update_threshold};
