/* The jigsaw: fill a board with pieces that move but never turn, so that the cable on them runs unbroken
 * from the inlet to the outlet. Play it through puzzle_rules(PUZZLE_JIGSAW), with lay, lift and undo. */
#pragma once

#include "meanderley/jigsaw_solver.h"
#include "meanderley/puzzle.h"

enum {
    JIGSAW_MAX_WIDTH = 48,
    JIGSAW_MAX_HEIGHT = 32,
    JIGSAW_MAX_CELLS = JIGSAW_MAX_WIDTH * JIGSAW_MAX_HEIGHT,
    JIGSAW_MAX_PIECES = 96,
    JIGSAW_MAX_FAMILIES = SOLVER_MAX_KINDS / SYMMETRY_COUNT,
    JIGSAW_MAX_PIECE_CELLS = 16,
    JIGSAW_UNDO_DEPTH = 128,
    JIGSAW_NO_PIECE = -1,
};

/* Pieces of one shape, whichever way they face. */
typedef struct JigsawFamily {
    Where where;
    ShapeRow *rows;
    int row_count;
    int count;
    PieceForms kind; /* derived */
} JigsawFamily;

/* Where each piece lies on a full board. The shapes are borrowed. */
typedef struct Tiling {
    int width, height;
    PieceSpot pieces[JIGSAW_MAX_PIECES];
    int count;
} Tiling;

typedef struct JigsawLevel {
    const char *id;
    Where where;
    const char *name; /* or NULL */
    const char *picture;
    JigsawFamily *families;
    int family_count;
    bool keep_orientations;
    int longest_straight;
    ShapeRow *rows;
    int row_count;
    Tiling tiling; /* derived from the rows; a piece's kind is its family */
} JigsawLevel;

/* A piece's cells, in reading order, from the corner of its bounding box. */
typedef struct JigsawOutline {
    Square cells[JIGSAW_MAX_PIECE_CELLS];
    int count;
} JigsawOutline;

typedef struct JigsawPiece {
    JigsawOutline outline;
    Square home; /* where it was cut from, which fixes its part of the picture and of the cable */
    bool laid;
    Square at;
    uint8_t sides[JIGSAW_MAX_PIECE_CELLS]; /* derived: where the cable leaves each cell */
} JigsawPiece;

/* Where a piece was before a move. */
typedef struct JigsawUndo {
    uint8_t piece;
    bool laid;
    Square at;
} JigsawUndo;

typedef struct Jigsaw {
    int width, height;
    JigsawPiece pieces[JIGSAW_MAX_PIECES]; /* in the order of finding */
    int piece_count;
    int found;                        /* only the first so many can be laid */
    Square inlet;                     /* on the rim, just west of the board */
    char cable[JIGSAW_MAX_CELLS + 2]; /* its steps from there to the outlet in the east, as n, e, s and w */
    JigsawUndo history[JIGSAW_UNDO_DEPTH];
    int history_count;
} Jigsaw;

extern const Schema jigsaw_level_schema;
extern const Schema jigsaw_schema; /* also takes a Jigsaw of all zeros, as one not yet dealt */
extern const PuzzleRules jigsaw_rules;

static inline const JigsawLevel *content_jigsaw(const Content *content, Ref ref)
{
    return content_definition(content, KIND_JIGSAW, ref);
}

/* The place in the level's families of the one that `shape` belongs to, or -1. */
int jigsaw_family_of(const JigsawLevel *level, Shape shape);

/* A board starts with every piece found. The house sets its own count straight after `start`, which takes
 * some milliseconds and so should wait until the board is first opened, and again as the count grows. */
void jigsaw_set_found(Jigsaw *jigsaw, int found);

static inline Shape jigsaw_shape(const JigsawPiece *piece)
{
    return (Shape){piece->outline.cells, piece->outline.count};
}

static inline bool jigsaw_on_board(const Jigsaw *jigsaw, Square square)
{
    return square_within(square, jigsaw->width, jigsaw->height);
}

int jigsaw_laid_count(const Jigsaw *jigsaw);

/* What lies on each cell. */
typedef struct JigsawBoard {
    int width, height;
    Square inlet, outlet;
    int8_t piece[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH]; /* or JIGSAW_NO_PIECE */
    Sides sides[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH];
} JigsawBoard;

void jigsaw_board(const Jigsaw *jigsaw, JigsawBoard *board);

/* Cells that the cable passes in order, starting with the inlet. */
typedef struct JigsawPath {
    Square squares[JIGSAW_MAX_CELLS + 2];
    int count;
    bool complete; /* the last is the outlet */
} JigsawPath;

/* The cable as it was dealt. */
void jigsaw_dealt_path(const Jigsaw *jigsaw, JigsawPath *path);

/* As far as the current gets through the pieces now laid. */
void jigsaw_live_path(const Jigsaw *jigsaw, JigsawPath *path);

/* Whether `piece` could lie somewhere over `square`, on free cells, with its cable meeting the rim and every
 * neighbour properly. If so, `at` is the first such place. */
bool jigsaw_fits_over(const JigsawBoard *board, const JigsawPiece *piece, Square square, Square *at);

/* The sides of a cell where its cable runs into the bare rim, or into a piece that does not carry it on. */
Sides jigsaw_dead_ends(const JigsawBoard *board, Square cell);
