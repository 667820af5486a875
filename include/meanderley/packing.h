/* Packing files: any board, to be covered exactly by any polyominoes. */
#pragma once

#include "meanderley/jigsaw_solver.h"

typedef struct PackingPiece {
    Where where;
    ShapeRow *rows;
    int row_count;
    int count;
    uint8_t turns;  /* a Turns */
    PieceKind kind; /* derived */
} PackingPiece;

typedef struct Packing {
    Where where;
    uint8_t file_kind;
    ShapeRow *rows;
    int row_count;
    PackingPiece *pieces;
    int piece_count;
    Shape board; /* derived */
} Packing;

/* Reading needs an arena. */
extern const Schema packing_schema;

/* How many cells the pieces have between them. */
int packing_piece_area(const Packing *packing);

/* Stops at the first solution, and keeps its placements in `arena`. */
SearchResult packing_solve(const Packing *packing, int64_t budget, Arena *arena, PieceSpot **placements,
                           int *placement_count);

/* Copies of a piece are interchangeable; a turned or mirrored board is another solution. */
SearchResult packing_count(const Packing *packing, int64_t budget);

/* A heap string that draws the placements as rows of characters, with no two neighbours alike. */
char *placements_draw(const PieceSpot *placements, int count, Square extent);
