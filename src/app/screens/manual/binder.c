#include "screens/manual/binder.h"

#include "platform/report.h"
#include "screens/plan/fittings.h"

#include <string.h>

enum { SHEET_WIDTH = 1180, SHEET_HEIGHT = 650, WIDE_ENOUGH = 1000, TALL_ENOUGH = 560, TAB_PADDING = 14 };

static int count_pages(const Binder *binder)
{
    int count = 0;
    while (binder->pages[count]) {
        count++;
    }
    return count;
}

bool binder_turn_to(Binder *binder, const char *page)
{
    for (int i = 0; page && binder->pages[i]; i++) {
        if (strcmp(binder->pages[i], page) == 0) {
            binder->page = i;
            return true;
        }
    }
    if (page) {
        report("there is no page \"%s\"", page);
        report_choices(binder->pages, count_pages(binder));
    }
    return !page;
}

bool binder_is_wide(const Ui *ui)
{
    return ui->bounds.width >= WIDE_ENOUGH && ui->bounds.height >= TALL_ENOUGH;
}

static const char *page_key(Ui *ui, const Binder *binder, int page)
{
    return ui_printf(ui, "%s.%s", binder->name, binder->pages[page]);
}

static void run_tab(Ui *ui, Binder *binder, int page, Rect rect)
{
    const char *id = page_key(ui, binder, page);
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){.silent = true});
    if (spot.activated) {
        binder->page = page;
        ui->sound = "paper";
    }
    const float chosen = ui_tween(ui, id, binder->page == page, 0.2F);
    canvas_gradient(ui->canvas, rect, colour_faded(THEME_BRASS, 0),
                    colour_faded(THEME_BRASS, MAX(0.34F * chosen, 0.2F * spot.glow)));
    TextStyle style = theme_text(ui, TEXT_LABEL, ALIGN_CENTRE);
    style.colour = colour_mixed(theme_faint_ink(ui), theme_ink(ui), MAX(chosen, spot.glow));
    text_draw(ui->canvas, ui_text(ui, id), rect_inset(rect, 4, 0), style);
    if (chosen > 0) {
        const Point foot = {rect_centre(rect).x, rect.y + rect.height};
        canvas_fill(ui->canvas, rect_around(foot, rect.width * chosen, 3), theme_accent(ui));
        theme_lozenge(ui, foot, 6 * chosen, theme_accent(ui));
    }
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(rect, 3, 5));
    }
}

/* The tabs stand in one row or two if they fit; otherwise arrows step through the pages. Returns how far
 * they reach below `row`. */
static float run_index(Ui *ui, Binder *binder, Rect row)
{
    const int count = count_pages(binder);
    const char **titles = arena_new(&ui->arena, count, sizeof *titles);
    float *widths = arena_new(&ui->arena, count, sizeof *widths);
    float spare = row.width;
    float widest = 0;
    for (int i = 0; i < count; i++) {
        titles[i] = ui_text(ui, page_key(ui, binder, i));
        widths[i] =
            text_width(ui->canvas, titles[i], theme_text(ui, TEXT_LABEL, ALIGN_CENTRE)) + 2 * TAB_PADDING;
        spare -= widths[i];
        widest = MAX(widest, widths[i]);
    }
    /* Tabs give up half of their padding to stay in one row. */
    const bool in_one_row = spare >= -TAB_PADDING * (float)count;
    const int columns = (count + 1) / 2;
    if (!in_one_row && (widest - TAB_PADDING) * (float)columns > row.width) {
        const char *id = ui_printf(ui, "%s.page", binder->name);
        ui_focus_default(ui, id);
        ui_choice(ui, id, row, (Choice){.options = titles, .count = count}, &binder->page);
        return 0;
    }
    const float overhang = in_one_row ? 0 : THEME_ROW / 2.0F;
    row.height += overhang;
    ui_focus_default(ui, page_key(ui, binder, binder->page));
    if (!in_one_row) {
        /* Two rows need the margin above as well, or the upper one's rule strikes through the lower. */
        row.y -= THEME_GAP;
        row.height += THEME_GAP;
    }
    for (int i = 0; i < count; i++) {
        run_tab(ui, binder, i,
                in_one_row ? rect_cut_left(&row, widths[i] + MIN(spare / count, 70))
                           : rect_column(rect_row(row, i / columns, 2, 0), i % columns, columns, 0));
    }
    return overhang;
}

Rect binder_begin(Binder *binder, App *app)
{
    Ui *ui = &app->ui;
    Rect area = sheet_open(ui, (Size){SHEET_WIDTH, SHEET_HEIGHT}, binder->surface);
    area = rect_inset(area, binder_is_wide(ui) ? THEME_GAP : 0, binder_is_wide(ui) ? 0 : -6);
    Rect head = rect_cut_top(&area, THEME_ROW + 6);

    Rect corner = rect_cut_right(&head, THEME_ROW + THEME_GAP);
    corner.height = THEME_ROW;
    const char *heading = ui_text(ui, ui_printf(ui, "%s.heading", binder->name));
    const TextStyle style = theme_text(ui, TEXT_HEADING, ALIGN_LEFT);
    const float heading_width = MIN(text_width(ui->canvas, heading, style), head.width / 3);
    text_draw(ui->canvas, heading, rect_cut_left(&head, heading_width), style);
    rect_cut_left(&head, THEME_MARGIN);
    rect_cut_top(&area, run_index(ui, binder, head));
    canvas_fill(ui->canvas, (Rect){area.x, area.y, area.width, 1}, colour_faded(theme_ink(ui), 0.6F));
    rect_cut_top(&area, THEME_GAP + 4);
    if (sheet_close_button(ui, ui_printf(ui, "%s.close", binder->name), &corner)) {
        app_pop(app);
    }
    return area;
}
