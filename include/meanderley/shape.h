/* Polyominoes: the pieces and boards of the jigsaw and of packing files. */
#pragma once

#include "meanderley/fields.h"

enum { SHAPE_MAX_SIDE = 100, SHAPE_MAX_ORIENTATIONS = 8 };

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

/* Reads rows of '#' and '.', keeping the cells in the reader's arena. False, with a fault about `noun`, if
 * the rows are ragged, empty, too large or hold anything else. */
bool shape_read(Shape *shape, const char *const *rows, int row_count, const char *noun, Where where,
                const Reader *reader);

/* One more than the largest x and y. */
Square shape_extent(Shape shape);

bool shape_equal(Shape a, Shape b);
bool shape_has(Shape shape, Square square);
bool shape_is_connected(Shape shape);

/* The different orientations, as drawn first, each moved against both axes. Returns how many. */
int shape_orientations(Shape shape, Turns turns, Arena *arena, Shape orientations[SHAPE_MAX_ORIENTATIONS]);
