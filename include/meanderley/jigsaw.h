/* The jigsaw: fill a board with pieces that move but never turn, so that the cable on them runs unbroken
 * from the inlet to the outlet. Play it through puzzle_rules(PUZZLE_JIGSAW), with lay, lift and undo. */
#pragma once

#include "meanderley/puzzle.h"
#include "meanderley/shape.h"

enum {
    JIGSAW_MAX_WIDTH = 48,
    JIGSAW_MAX_HEIGHT = 32,
    JIGSAW_MAX_CELLS = JIGSAW_MAX_WIDTH * JIGSAW_MAX_HEIGHT,
    JIGSAW_MAX_PIECES = 96,
    JIGSAW_MAX_PIECE_CELLS = 16,
    JIGSAW_UNDO_DEPTH = 128,
    NO_PIECE = -1,
};

typedef struct JigsawLevel {
    const char *id;
    Where where;
    const char *picture;
    const char **tiling; /* one way to fill the board, a character a piece; every deal reshuffles it */
    int tiling_count;
    uint8_t turns; /* a Turns: how a deal may turn the tiling's pieces */
    int longest_straight;

    /* Derived from the tiling. */
    int width, height;
    int piece_count;
    Shape pieces[JIGSAW_MAX_PIECES]; /* where they lie in it */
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
    uint8_t
        sides[JIGSAW_MAX_PIECE_CELLS]; /* derived: by cell, a bit for each Direction that the cable takes */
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
    Square inlet;                     /* on the rim, just outside the board */
    char cable[JIGSAW_MAX_CELLS + 2]; /* its steps from there to the outlet, as n, e, s and w */
    JigsawUndo history[JIGSAW_UNDO_DEPTH];
    int history_count;
} Jigsaw;

extern const Schema jigsaw_level_schema;
extern const Schema jigsaw_schema;
extern const PuzzleRules jigsaw_rules;

static inline const JigsawLevel *content_jigsaw(const Content *content, Ref ref)
{
    return content_definition(content, KIND_JIGSAW, ref);
}

/* A board starts with every piece found. The house sets its own count straight after `start`, which takes
 * some milliseconds and so should wait until the board is first opened, and again as the count grows. */
void jigsaw_set_found(Jigsaw *jigsaw, int found);

static inline Shape jigsaw_shape(const JigsawPiece *piece)
{
    return (Shape){piece->outline.cells, piece->outline.count};
}

static inline bool jigsaw_on_board(const Jigsaw *jigsaw, int x, int y)
{
    return x >= 0 && y >= 0 && x < jigsaw->width && y < jigsaw->height;
}

int jigsaw_laid_count(const Jigsaw *jigsaw);

/* What lies on each cell. */
typedef struct JigsawBoard {
    int8_t piece[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH]; /* or NO_PIECE */
    uint8_t sides[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH];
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
 * neighbour properly. */
bool jigsaw_fits_over(const Jigsaw *jigsaw, int piece, Square square);
