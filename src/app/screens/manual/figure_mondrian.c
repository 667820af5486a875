#include "puzzles/mondrian/mondrian_view.h"
#include "screens/manual/figures.h"

enum { CELLS_ACROSS = 24, CELLS_DOWN = 20, UNITS = 14 };

#define PANE(x, y, width, height, paint)                                               \
    {                                                                                  \
        (x) * CELL_FINE, (y)*CELL_FINE, (width)*CELL_FINE, (height)*CELL_FINE, (paint) \
    }

void figure_mondrian(App *app)
{
    static const Painting painting = {CELLS_ACROSS,
                                      CELLS_DOWN,
                                      {PANE(0, 0, 6, 6, PAINT_RED), PANE(6, 0, 9, 6, PAINT_RED),
                                       PANE(0, 6, 15, 7, PAINT_WHITE), PANE(15, 0, 9, 8, PAINT_YELLOW),
                                       PANE(15, 8, 9, 5, PAINT_BLUE), PANE(0, 13, 7, 7, PAINT_YELLOW),
                                       PANE(7, 13, 8, 7, PAINT_BLUE), PANE(15, 13, 9, 7, PAINT_WHITE)},
                                      8};
    Ui *ui = &app->ui;
    const Rect rect = rect_around((Point){FIGURE_SIDE / 2.0F, FIGURE_SIDE / 2.0F}, CELLS_ACROSS * UNITS,
                                  CELLS_DOWN * UNITS);
    mondrian_draw_flat(ui->canvas, &painting, rect);
    canvas_frame(ui->canvas, rect_inset(rect, -6, -6), 0, 2, THEME_CHALK);
    const Point edge = {rect.x + 6 * UNITS, rect.y + 3 * UNITS};
    const Point corner = {rect.x + 15 * UNITS, rect.y + 13 * UNITS};
    canvas_ring(ui->canvas, edge, 20, 4, THEME_BRASS_LIGHT);
    canvas_ring(ui->canvas, corner, 20, 4, THEME_BRASS);
    figure_arrow(ui, (Point){edge.x + 34, 38}, (Point){edge.x + 10, edge.y - 20}, THEME_BRASS_LIGHT);
    figure_label(ui, (Point){edge.x + 40, 22}, 200, ui_text(ui, "help.mondrian.figure.edge"));
    figure_arrow(ui, (Point){corner.x - 40, FIGURE_SIDE - 38}, (Point){corner.x - 8, corner.y + 22},
                 THEME_BRASS_LIGHT);
    figure_label(ui, (Point){corner.x - 40, FIGURE_SIDE - 22}, 200,
                 ui_text(ui, "help.mondrian.figure.corner"));
}
