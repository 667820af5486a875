#include "screens/manual/figures.h"

static void draw_entry(Ui *ui, const char *icon, const char *key, float y)
{
    canvas_icon(ui->canvas, icon, rect_around((Point){48, y}, 34, 34), COLOUR_WHITE);
    figure_label(ui, (Point){130, y}, 110, ui_text(ui, key));
}

void figure_notebook(App *app)
{
    Ui *ui = &app->ui;
    canvas_frame(ui->canvas, (Rect){4, 54, 392, 292}, 10, 2.5F, THEME_CHALK);
    canvas_frame(ui->canvas, (Rect){14, 64, 372, 272}, 2, 1, THEME_CHALK_FAINT);
    figure_line(ui, (Point){200, 54}, (Point){200, 346}, 2);
    draw_entry(ui, "note", "folder.texts", 100);
    draw_entry(ui, "magnifier", "folder.clues", 150);
    draw_entry(ui, "tasks", "folder.tasks", 200);
    draw_entry(ui, "quill", "folder.jottings", 250);
    draw_entry(ui, "pin", "folder.pins", 300);
    canvas_frame(ui->canvas, (Rect){234, 84, 118, 118}, 0, 2, THEME_CHALK);
    canvas_icon(ui->canvas, "emblem_owl", (Rect){248, 98, 90, 90}, COLOUR_WHITE);
    for (int line = 0; line < 4; line++) {
        const float y = 232 + 26.0F * line;
        figure_dashes(ui, (Point){220, y}, (Point){line < 3 ? 368 : 296, y}, THEME_CHALK_FAINT);
    }
    canvas_icon(ui->canvas, "quill", (Rect){292, 236, 80, 80}, COLOUR_WHITE);
}
