/* Exact cover of a board by polyominoes: the one search behind dealing, hints and packing files.
 * It always fills the first open cell, and finds all that fits there with a few table look-ups. */
#pragma once

#include "meanderley/shape.h"

enum { SOLVER_MAX_KINDS = 128 };

/* Interchangeable pieces, and the ways that they may face. */
typedef struct PieceForms {
    Shape orientations[SYMMETRY_COUNT]; /* each against both axes */
    int orientation_count;
} PieceForms;

/* The place of `shape` among the kind's orientations, or -1. */
int piece_kind_find(const PieceForms *kind, Shape shape);

typedef struct PieceSpot {
    int kind;
    Shape shape; /* one of the kind's orientations */
    Square at;
} PieceSpot;

static inline Square placement_cell(PieceSpot placement, int index)
{
    return square_plus(placement.shape.cells[index], placement.at);
}

/* A search is far quicker when it sweeps across the board's shorter side. */
typedef enum Sweep { SWEEP_ROWS, SWEEP_COLUMNS } Sweep;

static inline Sweep sweep_for(Square extent)
{
    return extent.x > extent.y ? SWEEP_COLUMNS : SWEEP_ROWS;
}

/* Tables for a set of kinds. It serves any number of boards, and borrows the kinds' cells. */
typedef struct JigsawSolver JigsawSolver;

NEVER_NULL JigsawSolver *jigsaw_solver_new(const PieceForms *kinds, int kind_count, Sweep sweep);
void jigsaw_solver_free(JigsawSolver *solver);

typedef struct Search {
    Shape board;       /* the cells to cover, in any order */
    const int *counts; /* by kind; every piece must be used */
    int64_t budget;    /* how many placements to try before giving up */
    /* Never searches the same remainder twice. It pays on long searches with copies, and cannot be combined
     * with `lay`; `found` is then shown only the first solution for certain. */
    bool remember;

    /* All optional. `lay` may veto a placement, and `lift` takes back one that it allowed. `found` is shown
     * each solution and returns whether to go on. */
    bool (*lay)(void *context, PieceSpot placement);
    void (*lift)(void *context, PieceSpot placement);
    bool (*found)(void *context, const PieceSpot *placements, int count);
    void *context;
} Search;

typedef enum SearchEnd { SEARCH_COMPLETE, SEARCH_STOPPED, SEARCH_OVER_BUDGET, SEARCH_TOO_MANY } SearchEnd;

typedef struct SearchResult {
    SearchEnd end;
    int64_t solutions; /* all of them only if the search is complete */
    int64_t tried;
} SearchResult;

SearchResult jigsaw_solver_run(const JigsawSolver *solver, const Search *search);
