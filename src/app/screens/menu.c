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

bool menu_item(Menu *menu, const char *id)
{
    const int index = menu->next++;
    const Rect rect = menu->across ? rect_column(menu->area, index, menu->count, THEME_GAP)
                                   : rect_row(menu->area, index, menu->count, THEME_GAP);
    if (index == 0) {
        ui_focus_default(menu->ui, id);
    }
    return ui_button(menu->ui, id, rect, (Button){.label = ui_text(menu->ui, id), .primary = index == 0});
}

Rect menu_sheet(Ui *ui, Size size, const char *heading)
{
    const Rect sheet = rect_centred(rect_inset(ui->bounds, 6, 6), size.width, size.height);
    Rect area = theme_panel(ui, sheet, SURFACE_PAPER);
    theme_heading(ui, &area, heading);
    return area;
}
