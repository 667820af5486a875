/* Where pieces are on the screen, and how one is drawn. */
#include "puzzles/jigsaw/jigsaw_table.h"

#include <cglm/util.h>

static const float flight_seconds = 0.16F;

Rect jigsaw_rect(const JigsawTable *table, Point corner, Square extent)
{
    const float cell = table->cell;
    return (Rect){table->cells.x + corner.x * cell, table->cells.y + corner.y * cell, extent.x * cell,
                  extent.y * cell};
}

Rect jigsaw_cell_rect(const JigsawTable *table, Square square)
{
    return jigsaw_rect(table, (Point){square.x, square.y}, (Square){1, 1});
}

Square jigsaw_extent(const JigsawTable *table, int piece)
{
    return shape_extent(jigsaw_shape(&table->jigsaw->pieces[piece]));
}

Rect jigsaw_piece_rect(const JigsawTable *table, int piece, Square at)
{
    return jigsaw_rect(table, (Point){at.x, at.y}, jigsaw_extent(table, piece));
}

Rect jigsaw_flight_advance(Flight *flight, Ui *ui, Rect to)
{
    const float share = ease_out(ui_advance(ui, &flight->progress, flight_seconds));
    const Rect from = flight->from;
    return share < 1 ? (Rect){glm_lerp(from.x, to.x, share), glm_lerp(from.y, to.y, share),
                              glm_lerp(from.width, to.width, share), glm_lerp(from.height, to.height, share)}
                     : to;
}

void jigsaw_launch(JigsawTable *table, int piece)
{
    PieceLook *look = &table->looks[piece];
    look->flight = (Flight){look->seen, look->seen.width > 0 ? 0 : 1};
}

bool jigsaw_is_aloft(const JigsawTable *table, int piece)
{
    return piece == table->hand.piece || table->looks[piece].flight.progress < 1;
}

void jigsaw_draw_piece(const JigsawTable *table, Canvas *canvas, int piece, Rect rect, float lift)
{
    const Texture *texture = &table->parts[ART_PIECE + piece];
    if (lift > 0) {
        canvas_image(canvas, texture, rect_moved(rect, lift * 0.6F, lift), (Colour){0, 0, 0, 120});
    }
    canvas_image(canvas, texture, rect, COLOUR_WHITE);
}

static void stroke_edges(Canvas *canvas, Shape shape, Rect rect, float width, Colour colour)
{
    const float cell = rect.width / shape_extent(shape).x;
    for (int i = 0; i < shape.count; i++) {
        const Square square = shape.cells[i];
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (shape_find(shape, square_beside(square, side)) < 0) {
                const int dx = direction_dx(side);
                const int dy = direction_dy(side);
                const Point middle = {rect.x + (square.x + 0.5F + dx / 2.0F) * cell,
                                      rect.y + (square.y + 0.5F + dy / 2.0F) * cell};
                canvas_fill(canvas, rect_around(middle, width + (dy != 0) * cell, width + (dx != 0) * cell),
                            colour);
            }
        }
    }
}

void jigsaw_outline_piece(const JigsawTable *table, Canvas *canvas, int piece, Rect rect, Colour colour)
{
    const Shape shape = jigsaw_shape(&table->jigsaw->pieces[piece]);
    const float width = CLAMP(table->cell / 12, 1, 3);
    stroke_edges(canvas, shape, rect, 2 * width, THEME_NIGHT);
    stroke_edges(canvas, shape, rect, width, colour);
}
