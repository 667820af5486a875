#include "platform/report.h"
#include "screens/frontage.h"
#include "screens/menu.h"

/* It dawns out of the dark once it is painted. */
static void draw_picture(App *app)
{
    const bool painted = frontage_want(app);
    const float dawn = ui_tween(&app->ui, "title.dawn", painted, 0.7F);
    if (!frontage_draw(app, 0, colour_mixed(THEME_NIGHT, COLOUR_WHITE, dawn))) {
        canvas_fill(app->canvas, app->ui.bounds, THEME_NIGHT);
    }
}

static void draw_name(Ui *ui, Rect area)
{
    const float size = MIN(area.height * 0.52F, 92);
    const Rect motto = rect_cut_bottom(&area, size * 0.42F);
    const Rect rule = rect_cut_bottom(&area, size * 0.3F);
    text_draw(ui->canvas, ui_text(ui, "title.name"), rect_cut_bottom(&area, size * 1.1F),
              (TextStyle){FACE_TITLE, size, THEME_BRASS_LIGHT, ALIGN_CENTRE, .shadow = true});
    canvas_icon(ui->canvas, "flourish", rule, THEME_BRASS);
    text_draw(
        ui->canvas, ui_text(ui, "title.motto"), motto,
        (TextStyle){FACE_BOOK_ITALIC, MAX(size * 0.23F, 15), THEME_CHALK, ALIGN_CENTRE, .shadow = true});
}

static void continue_game(App *app)
{
    Faults faults = {0};
    if (session_continue(app->session, &faults)) {
        app_switch(app, "explore", NULL);
        return;
    }
    Ui *ui = &app->ui;
    app_push(app, "notice", UI_FORMAT(ui, "title.cannot_continue", {"fault", faults.items[0]}));
    report_faults(&faults);
}

static void update_title(void *self, App *app)
{
    (void)self;
    Ui *ui = &app->ui;
    draw_picture(app);
    if (app->covered) {
        return;
    }
    const bool can_continue = session_has_autosave(app->session);
    Rect column = ui->bounds;
    column = rect_inset(rect_cut_left(&column, column.width * 0.46F), THEME_MARGIN, 0);
    column = rect_centred(column, column.width, MIN(column.height - THEME_MARGIN, can_continue ? 700 : 600));
    draw_name(ui, rect_cut_top(&column, MIN(column.height * 0.3F, 200)));
    rect_cut_top(&column, column.height * 0.08F);

    theme_set_surface(ui, SURFACE_NIGHT);
    Menu menu = menu_begin(ui, rect_centred(column, MIN(250, column.width * 0.86F), column.height),
                           can_continue ? 8 : 6);
    if (can_continue && menu_item(&menu, "title.continue")) {
        continue_game(app);
    }
    if (menu_item(&menu, "title.new_game")) {
        app_push(app, "new_game", NULL);
    }
    if (can_continue && menu_item(&menu, "title.saves")) {
        app_push(app, "saves", NULL);
    }
    if (menu_item(&menu, "title.parlour")) {
        app_push(app, "parlour", NULL);
    }
    if (menu_item(&menu, "title.almanac")) {
        app_push(app, "almanac", NULL);
    }
    if (menu_item(&menu, "title.settings")) {
        app_push(app, "settings", NULL);
    }
    if (menu_item(&menu, "title.help")) {
        app_push(app, "help", NULL);
    }
    if (menu_item(&menu, "title.quit")) {
        app_quit(app);
    }
}

const Screen title_screen = {.name = "title", .update = update_title};
