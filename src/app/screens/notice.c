/* A message that must be read before going on. Its argument is the finished text. */
#include "screens/menu.h"

#include <stdlib.h>

enum { SHEET_WIDTH = 720, FURNISHINGS = 210 /* the height of all but the words */ };

static void *open_notice(App *app, const char *argument)
{
    (void)app;
    return memory_printf("%s", argument ? argument : "");
}

static void update_notice(void *self, App *app)
{
    const char *words = self;
    Ui *ui = &app->ui;
    theme_set_surface(ui, SURFACE_PAPER);
    const TextStyle style = theme_text(ui, TEXT_BODY, ALIGN_CENTRE);
    const float width = MIN(SHEET_WIDTH, ui->bounds.width - THEME_GAP);
    const float height = text_measure_wrapped(ui->canvas, words, width - 2 * THEME_MARGIN, style).height;
    Rect area = menu_sheet(ui, (Size){width, height + FURNISHINGS}, ui_text(ui, "notice.heading"));
    Menu menu = menu_begin_across(ui, &area, 1);
    text_draw_within(ui->canvas, words, area, style);
    if (menu_item(&menu, "notice.close") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
}

const Screen notice_screen = {
    .name = "notice", .overlay = true, .open = open_notice, .close = screen_free, .update = update_notice};
