#include "screens/curtain.h"

#include "ui/widgets.h"

bool curtain_is_skipped(Ui *ui, const char *id)
{
    theme_set_surface(ui, SURFACE_NIGHT);
    const Button skip = {.label = ui_text(ui, id)};
    Rect corner = rect_inset(ui->bounds, THEME_GAP, THEME_GAP);
    corner = rect_cut_top(&corner, THEME_ROW);
    corner = rect_cut_right(&corner, ui_button_width(ui, skip));
    canvas_rounded(ui->canvas, corner, 6, colour_faded(THEME_NIGHT, 0.7F));
    const bool skipped = ui_button(ui, id, corner, skip) || input_take(ui->input, INPUT_BACK);
    /* Confirming goes on to the next line in a conversation, so one press from habit must not lose the
     * ending. */
    if (input_take(ui->input, INPUT_CONFIRM)) {
        ui_focus(ui, id);
    }
    return skipped;
}
