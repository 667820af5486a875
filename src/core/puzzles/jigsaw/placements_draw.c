#include "meanderley/packing.h"

static const char marks[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789*+=%&@$?!<>~^:;/|-_()[]{}";

static bool touches_mark(const char *text, Square extent, PieceSpot placement, char mark)
{
    const int stride = extent.x + 1;
    const int steps[] = {-stride, -1, 1, stride};
    for (int i = 0; i < placement.shape.count; i++) {
        const Square cell = placement_cell(placement, i);
        for (int side = 0; side < COUNT_OF(steps); side++) {
            const int beside = cell.y * stride + cell.x + steps[side];
            if (beside >= 0 && beside < stride * extent.y && text[beside] == mark) {
                return true;
            }
        }
    }
    return false;
}

char *placements_draw(const PieceSpot *placements, int count, Square extent)
{
    const int stride = extent.x + 1;
    const int mark_count = COUNT_OF(marks) - 1;
    char *text = memory_new(stride * extent.y + 1, 1);
    for (int i = 0; i < stride * extent.y; i++) {
        text[i] = i % stride == extent.x ? '\n' : '.';
    }
    for (int i = 0; i < count; i++) {
        int mark = i;
        while (mark < i + mark_count && touches_mark(text, extent, placements[i], marks[mark % mark_count])) {
            mark++;
        }
        for (int j = 0; j < placements[i].shape.count; j++) {
            const Square cell = placement_cell(placements[i], j);
            text[cell.y * stride + cell.x] = marks[mark % mark_count];
        }
    }
    return text;
}
