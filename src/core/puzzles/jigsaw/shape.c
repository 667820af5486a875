#include "meanderley/shape.h"

#include <stdlib.h>
#include <string.h>

const char *const turns_names[] = {"free", "rotate", "fixed", NULL};

static void row_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    *(ShapeRow *)value = (ShapeRow){arena_string(reader->arena, text), where};
}

static char *row_to_text(const void *value)
{
    return memory_printf("%s", ((const ShapeRow *)value)->text);
}

const Codec shape_row_codec = {.from_text = row_from_text, .to_text = row_to_text};

bool shape_check_rows(const ShapeRow *rows, int row_count, Square limit, const char *noun, Where where,
                      Faults *faults)
{
    if (row_count == 0) {
        faults_add(faults, where, "the %s has no rows", noun);
        return false;
    }
    const int width = (int)strlen(rows[0].text);
    if (width > limit.x || row_count > limit.y) {
        faults_add(faults, rows[0].where, "the %s is %d by %d, and the limit is %d by %d", noun, width,
                   row_count, limit.x, limit.y);
        return false;
    }
    for (int y = 1; y < row_count; y++) {
        const int length = (int)strlen(rows[y].text);
        if (length != width) {
            faults_add(faults, rows[y].where, "row %d of the %s is %d long, but row 1 is %d long", y + 1,
                       noun, length, width);
            return false;
        }
    }
    return true;
}

bool shape_read(Shape *shape, const ShapeRow *rows, int row_count, const char *noun, Where where,
                const Reader *reader)
{
    for (int y = 0; y < row_count; y++) {
        if (rows[y].text[strspn(rows[y].text, "#.")] != '\0') {
            faults_add(reader->faults, rows[y].where, "row %d of the %s may hold only '#' and '.'", y + 1,
                       noun);
            return false;
        }
    }
    const Square limit = {SHAPE_MAX_SIDE, SHAPE_MAX_SIDE};
    if (!shape_check_rows(rows, row_count, limit, noun, where, reader->faults)) {
        return false;
    }
    Square *cells = arena_new(reader->arena, row_count * strlen(rows[0].text) + 1, sizeof *cells);
    int count = 0;
    for (int y = 0; y < row_count; y++) {
        for (int x = 0; rows[y].text[x]; x++) {
            if (rows[y].text[x] == '#') {
                cells[count++] = (Square){x, y};
            }
        }
    }
    if (count == 0) {
        faults_add(reader->faults, rows[0].where, "the %s has no '#' cells", noun);
    }
    *shape = (Shape){cells, count};
    return count > 0;
}

Square shape_corner(Shape shape)
{
    Square corner = {INT8_MAX, INT8_MAX};
    for (int i = 0; i < shape.count; i++) {
        corner = (Square){MIN(corner.x, shape.cells[i].x), MIN(corner.y, shape.cells[i].y)};
    }
    return corner;
}

Square shape_extent(Shape shape)
{
    Square extent = {0, 0};
    for (int i = 0; i < shape.count; i++) {
        extent = (Square){MAX(extent.x, shape.cells[i].x + 1), MAX(extent.y, shape.cells[i].y + 1)};
    }
    return extent;
}

static int compare_squares(const void *first, const void *second)
{
    const Square *a = first;
    const Square *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

int shape_compare(Shape a, Shape b)
{
    int order = a.count - b.count;
    for (int i = 0; order == 0 && i < a.count; i++) {
        order = compare_squares(&a.cells[i], &b.cells[i]);
    }
    return order;
}

int shape_find(Shape shape, Square square)
{
    for (int i = 0; i < shape.count; i++) {
        if (square_equal(shape.cells[i], square)) {
            return i;
        }
    }
    return -1;
}

Shape shape_moved(Shape shape, Square offset, Square *cells)
{
    for (int i = 0; i < shape.count; i++) {
        cells[i] = square_plus(shape.cells[i], offset);
    }
    return (Shape){cells, shape.count};
}

Square square_turned(Square square, int symmetry, Square extent)
{
    if (symmetry >= 4) {
        square.x = extent.x - 1 - square.x;
    }
    for (int turn = 0; turn < symmetry % 4; turn++) {
        square = (Square){extent.y - 1 - square.y, square.x};
        extent = (Square){extent.y, extent.x};
    }
    return square;
}

Shape shape_turned(Shape shape, int symmetry, Square extent, Square *cells)
{
    for (int i = 0; i < shape.count; i++) {
        cells[i] = square_turned(shape.cells[i], symmetry, extent);
    }
    qsort(cells, shape.count, sizeof *cells, compare_squares);
    return (Shape){cells, shape.count};
}

int shape_orientations(Shape shape, Turns turns, Arena *arena, Shape orientations[SYMMETRY_COUNT])
{
    static const int symmetries[] = {[TURNS_FREE] = SYMMETRY_COUNT, [TURNS_ROTATE] = 4, [TURNS_FIXED] = 1};
    int count = 0;
    for (int symmetry = 0; symmetry < symmetries[turns]; symmetry++) {
        Square *cells = arena_new(arena, shape.count, sizeof *cells);
        const Shape turned = shape_turned(shape, symmetry, shape_extent(shape), cells);
        orientations[count] = shape_moved(turned, square_minus((Square){0, 0}, shape_corner(turned)), cells);
        int first = 0;
        while (shape_compare(orientations[first], orientations[count]) != 0) {
            first++;
        }
        count += first == count;
    }
    return count;
}
