/* A message that must be read before going on. Its argument is the finished text. */
#include "screens/menu.h"

#include <stdlib.h>

static void *open_notice(App *app, const char *argument)
{
    (void)app;
    return memory_printf("%s", argument ? argument : "");
}

static void close_notice(void *self, App *app)
{
    (void)app;
    free(self);
}

static void update_notice(void *self, App *app)
{
    const char *words = self;
    Ui *ui = &app->ui;
    Rect area = menu_sheet(ui, (Size){720, 340}, ui_text(ui, "notice.heading"));
    Menu menu = menu_begin_across(ui, &area, 1);
    const TextStyle style = text_fitted(ui->canvas, words, area, theme_text(ui, TEXT_BODY, ALIGN_LEFT));
    text_draw_wrapped(ui->canvas, words, area, style);
    if (menu_item(&menu, "notice.close") || input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
}

const Screen notice_screen = {
    .name = "notice", .overlay = true, .open = open_notice, .close = close_notice, .update = update_notice};
