/* What the jigsaw's source files share. */
#pragma once

#include "meanderley/jigsaw.h"
#include "meanderley/rng.h"

typedef struct PieceGrid {
    int8_t at[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH];
} PieceGrid;

/* tiling.c */

void tiling_grid(const Tiling *tiling, PieceGrid *grid);

/* Whether a straight line crosses the whole board without cutting a piece. */
bool tiling_has_seam(const Tiling *tiling);

/* Whether some turn or mirror leaves every cut where it is. */
bool tiling_has_symmetry(const Tiling *tiling);

/* jigsaw_cable.c */

/* Winds a cable from the west rim, once through every piece, to the east rim. False if it finds no way. */
bool cable_route(const Tiling *tiling, int longest_straight, Rng *rng, JigsawPath *path);

/* The route that every level is checked to have on its own tiling. */
bool cable_route_known(const JigsawLevel *level, JigsawPath *path);

void cable_store(Jigsaw *jigsaw, const JigsawPath *path);

/* Gives each piece the part of the cable that lies on its home. */
void cable_cut(Jigsaw *jigsaw);

/* jigsaw_board.c */

/* A board with nothing on it. */
void board_clear(const Jigsaw *jigsaw, JigsawBoard *board);
void board_lay(JigsawBoard *board, const JigsawPiece *piece, int index, Square at);
void board_lift(JigsawBoard *board, const JigsawPiece *piece, Square at);

/* Why `piece` cannot lie at `at`, if it cannot. Cells that hold the piece `ignored` count as free. */
Refusal board_check_room(const JigsawBoard *board, const JigsawPiece *piece, Square at, int ignored);

/* Whether the cable on a piece, which has room at `at`, would agree with the rim and with all its neighbours.
 */
bool board_cable_agrees(const JigsawBoard *board, const JigsawPiece *piece, Square at);

void board_trace(const JigsawBoard *board, JigsawPath *path);

/* The entries of jigsaw_rules that have files of their own. */

void jigsaw_deal(void *state, const void *definition, uint64_t seed);
bool jigsaw_hint(const void *state, const void *level, PuzzleMove *move);
int64_t jigsaw_count_solutions(const void *state, const void *level);
char *jigsaw_report(const void *state, const void *level, ReportStyle style);
