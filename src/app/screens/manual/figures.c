/* The plate, and the draughtsman's strokes. */
#include "screens/manual/figures.h"

#include <math.h>

enum { CAPTION_HEIGHT = 40, NUMBER_WIDTH = 76, DASH = 7 };

void figure_plate(App *app, Rect rect, Figure *draw, int number, const char *caption)
{
    Ui *ui = &app->ui;
    theme_sheet(ui, rect, SURFACE_BLUEPRINT);
    Rect field = rect_inset(rect, 7, 7);
    const Colour rule = colour_faded(THEME_CHALK, 0.7F);
    canvas_frame(ui->canvas, field, 0, 1, rule);
    Rect block = rect_cut_bottom(&field, CAPTION_HEIGHT);
    canvas_fill(ui->canvas, (Rect){block.x, block.y, block.width, 1}, rule);
    text_draw(ui->canvas, UI_FORMAT(ui, "figure.number", {"number", .number = number}),
              rect_cut_left(&block, NUMBER_WIDTH),
              (TextStyle){FACE_LABEL_BOLD, 17, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    canvas_fill(ui->canvas, rect_cut_left(&block, 1), rule);
    text_draw(ui->canvas, caption, rect_inset(block, THEME_GAP, 0),
              (TextStyle){FACE_BOOK_ITALIC, 19, THEME_CHALK, ALIGN_LEFT});

    field = rect_fitted(rect_inset(field, 6, 6), 1);
    canvas_save(ui->canvas);
    canvas_translate(ui->canvas, field.x, field.y);
    canvas_magnify(ui->canvas, field.width / FIGURE_SIDE);
    draw(app);
    canvas_restore(ui->canvas);
}

void figure_line(Ui *ui, Point from, Point to, float width)
{
    canvas_line(ui->canvas, from, to, width, THEME_CHALK);
}

void figure_dashes(Ui *ui, Point from, Point to, Colour colour)
{
    const int parts = (int)(hypotf(to.x - from.x, to.y - from.y) / DASH) | 1;
    for (int i = 0; i < parts; i += 2) {
        canvas_line(ui->canvas, point_between(from, to, (float)i / parts),
                    point_between(from, to, (float)(i + 1) / parts), 1.6F, colour);
    }
}

void figure_arrow(Ui *ui, Point from, Point to, Colour colour)
{
    const float back = atan2f(from.y - to.y, from.x - to.x);
    const Point head[] = {to, point_at_angle(to, back - 0.4F, 12), point_at_angle(to, back + 0.4F, 12)};
    figure_dashes(ui, from, point_at_angle(to, back, 8), colour);
    canvas_polygon(ui->canvas, head, COUNT_OF(head), colour);
}

void figure_label(Ui *ui, Point centre, float width, const char *string)
{
    text_draw(ui->canvas, string, rect_around(centre, width, 22),
              (TextStyle){FACE_LABEL, 17, THEME_CHALK, ALIGN_CENTRE});
}
