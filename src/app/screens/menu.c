#include "screens/menu.h"

Menu menu_begin(Ui *ui, Rect area, int count)
{
    area.height = MIN(area.height, count * (THEME_ROW + THEME_GAP) - THEME_GAP);
    return (Menu){.ui = ui, .area = area, .count = count};
}

Menu menu_begin_across(Ui *ui, Rect *area, int count)
{
    const Rect strip = rect_cut_bottom(area, THEME_ROW);
    rect_cut_bottom(area, THEME_GAP);
    return (Menu){
        .ui = ui, .area = rect_centred(strip, count * 240, THEME_ROW), .count = count, .across = true};
}

bool menu_button(Menu *menu, const char *id, Button button)
{
    const int index = menu->next++;
    const Rect rect = menu->across
                          ? rect_column(menu->area, index, menu->count, THEME_GAP)
                          : rect_row(menu->area, index, menu->count,
                                     menu->area.height < menu->count * THEME_ROW ? THEME_GAP / 3 : THEME_GAP);
    if (index == 0) {
        ui_focus_default(menu->ui, id);
    }
    button.label = button.label ? button.label : ui_text(menu->ui, id);
    button.primary = index == 0;
    return ui_button(menu->ui, id, rect, button);
}

bool menu_item(Menu *menu, const char *id)
{
    return menu_button(menu, id, (Button){0});
}

bool menu_row(Ui *ui, const char *id, Rect row, bool chosen)
{
    const Hotspot spot = ui_hotspot(ui, id, row, (HotspotSpec){0});
    canvas_rounded(ui->canvas, row, 5, colour_faded(THEME_BRASS, (chosen ? 0.3F : 0) + 0.14F * spot.glow));
    canvas_frame(ui->canvas, row, 5, chosen ? 1.5F : 1, colour_faded(THEME_INK, chosen ? 0.9F : 0.25F));
    if (spot.focused) {
        theme_focus_marks(ui, row);
    }
    return spot.activated;
}

Rect menu_sheet(Ui *ui, Size size, const char *heading)
{
    const Rect sheet = rect_centred(rect_inset(ui->bounds, 6, 6), size.width, size.height);
    Rect area = theme_panel(ui, sheet, SURFACE_PAPER);
    theme_heading(ui, &area, heading);
    return area;
}
