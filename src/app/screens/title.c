#include "paint/painter.h"
#include "platform/files.h"
#include "platform/report.h"
#include "screens/menu.h"

#include <stdlib.h>

typedef struct Title {
    const Content *content;
    JobId painting;
    Image painted;
    Faults faults;
    Texture picture;
} Title;

static void paint_picture(void *data, const Job *job)
{
    (void)job;
    Title *title = data;
    const Ref texture = content_find(title->content, KIND_TEXTURE, "title");
    if (texture != NO_REF) {
        title->painted = texture_paint(title->content, texture, &title->faults);
    }
}

static void hang_picture(void *data, bool cancelled)
{
    Title *title = data;
    if (!cancelled && title->painted.pixels) {
        title->picture = texture_new(&title->painted, TEXTURE_OPAQUE);
    }
    image_free(&title->painted);
    report_faults(&title->faults);
}

static void *open_title(App *app, const char *argument)
{
    (void)argument;
    Title *title = memory_new(1, sizeof *title);
    title->content = app->content;
    return title;
}

static void close_title(void *self, App *app)
{
    Title *title = self;
    jobs_cancel(app->jobs, title->painting);
    jobs_wait(app->jobs, title->painting);
    texture_free(&title->picture);
    free(title);
}

/* The picture fills any window, and dawns out of the dark once it is painted. */
static void draw_picture(const Title *title, Ui *ui)
{
    if (!title->picture.name) {
        canvas_fill(ui->canvas, ui->bounds, THEME_NIGHT);
        return;
    }
    const Rect whole = {0, 0, title->picture.width, title->picture.height};
    const Rect seen = rect_fitted(whole, ui->bounds.width / ui->bounds.height);
    const Rect part = {seen.x / whole.width, seen.y / whole.height, seen.width / whole.width,
                       seen.height / whole.height};
    const float dawn = ui_tween_from(ui, "title.dawn", 0, 1, 0.7F);
    canvas_image_part(ui->canvas, &title->picture, part, ui->bounds,
                      colour_mixed(THEME_NIGHT, COLOUR_WHITE, dawn));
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
    Title *title = self;
    Ui *ui = &app->ui;
    if (!title->painting && !app->blind) {
        title->painting = jobs_submit(app->jobs, (JobSpec){paint_picture, hang_picture, title, JOB_NORMAL});
    }
    draw_picture(title, ui);
    if (app->covered) {
        return;
    }
    const bool can_continue = session_has_autosave(app->session);
    Rect column = ui->bounds;
    column = rect_inset(rect_cut_left(&column, MAX(column.width * 0.46F, 400)), THEME_MARGIN, 0);
    column = rect_centred(column, column.width, MIN(column.height - THEME_MARGIN, can_continue ? 700 : 600));
    draw_name(ui, rect_cut_top(&column, MIN(column.height * 0.3F, 200)));
    rect_cut_top(&column, column.height * 0.08F);

    theme_set_surface(ui, SURFACE_NIGHT);
    Menu menu = menu_begin(ui, rect_centred(column, 250, column.height), can_continue ? 8 : 6);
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

const Screen title_screen = {
    .name = "title", .open = open_title, .close = close_title, .update = update_title};
