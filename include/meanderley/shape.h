/* Polyominoes: the pieces and boards of the jigsaw and of packing files. */
#pragma once

#include "meanderley/direction.h"
#include "meanderley/fields.h"

enum { SHAPE_MAX_SIDE = 64, SYMMETRY_COUNT = 8 };

/* A cell, counted from the north-west corner. */
typedef struct Square {
    int8_t x, y;
} Square;

static inline Square square_plus(Square a, Square b)
{
    return (Square){(int8_t)(a.x + b.x), (int8_t)(a.y + b.y)};
}

static inline Square square_minus(Square a, Square b)
{
    return (Square){(int8_t)(a.x - b.x), (int8_t)(a.y - b.y)};
}

static inline Square square_beside(Square square, Direction direction)
{
    return square_plus(square, (Square){(int8_t)direction_dx(direction), (int8_t)direction_dy(direction)});
}

/* The way from a square to its neighbour. */
static inline Direction square_towards(Square from, Square to)
{
    if (to.x != from.x) {
        return to.x > from.x ? EAST : WEST;
    }
    return to.y > from.y ? SOUTH : NORTH;
}

static inline bool square_within(Square square, int width, int height)
{
    return square.x >= 0 && square.y >= 0 && square.x < width && square.y < height;
}

static inline bool square_equal(Square a, Square b)
{
    return a.x == b.x && a.y == b.y;
}

/* Borrowed cells, in reading order. */
typedef struct Shape {
    const Square *cells;
    int count;
} Shape;

/* Which orientations a piece may take: all eight, the four turns, or only as drawn. */
typedef enum Turns { TURNS_FREE, TURNS_ROTATE, TURNS_FIXED } Turns;

extern const char *const turns_names[];

/* One line of a drawing in a file, and where it stands. */
typedef struct ShapeRow {
    const char *text;
    Where where;
} ShapeRow;

extern const Codec shape_row_codec;

/* False, with a fault, unless there are rows, all of one length, and no side is over `limit`. */
bool shape_check_rows(const ShapeRow *rows, int row_count, Square limit, const char *noun, Where where,
                      Faults *faults);

/* Reads a drawing in '#' and '.', keeping the cells in the reader's arena. False, with a fault about `noun`,
 * if it is ragged, empty, too large or holds anything else. */
bool shape_read(Shape *shape, const ShapeRow *rows, int row_count, const char *noun, Where where,
                const Reader *reader);

/* The smallest x and y, and one more than the largest. */
Square shape_corner(Shape shape);
Square shape_extent(Shape shape);

/* A total order, which is 0 for the same cells. */
int shape_compare(Shape a, Shape b);

/* The place of `square` among the cells, or -1. */
int shape_find(Shape shape, Square square);

/* The shape moved by `offset`, with its cells written to `cells`. */
Shape shape_moved(Shape shape, Square offset, Square *cells);

/* The shape as it lies once the box from the origin to `extent` is turned and mirrored. Symmetry 0 changes
 * nothing, 1 to 3 are quarter turns, and 4 to 7 mirror as well. The cells are written to `cells`. */
Shape shape_turned(Shape shape, int symmetry, Square extent, Square *cells);
Square square_turned(Square square, int symmetry, Square extent);

/* The different orientations, as drawn first, each moved against both axes. Returns how many. */
int shape_orientations(Shape shape, Turns turns, Arena *arena, Shape orientations[SYMMETRY_COUNT]);
