/* Packing files: any board, to be covered exactly by any polyominoes. */
#pragma once

#include "meanderley/jigsaw_solver.h"

typedef struct PackingPiece {
    Where where;
    ShapeRow *rows;
    int row_count;
    int count;
    uint8_t turns;   /* a Turns */
    PieceForms kind; /* derived */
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

/* Whether a file is meant as a packing, sound or not: a JSON object with that "kind", or with a "board". */
bool packing_recognise(Source source);

/* False, with a fault, unless the pieces have as many cells between them as the board. */
bool packing_check_area(const Packing *packing, Faults *faults);

/* Reads a packing file and reports its faults. Having no solution is one, if a short search shows it. */
void packing_audit(Source source, Faults *faults);

/* Stops at the first solution, and keeps its placements in `arena`. */
SearchResult packing_solve(const Packing *packing, int64_t budget, Arena *arena, PieceSpot **placements,
                           int *placement_count);

/* Copies of a piece are interchangeable; a turned or mirrored board is another solution. */
SearchResult packing_count(const Packing *packing, int64_t budget);

/* A heap string that draws the placements as rows of characters, with no two neighbours alike. */
char *placements_draw(const PieceSpot *placements, int count, Square extent);
