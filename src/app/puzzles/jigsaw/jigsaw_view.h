/* The jigsaw's contraption. Its hotspots are "jigsaw.board", which is exactly the cells, "jigsaw.piece.N" for
 * each piece in the tray, "jigsaw.sort" and "jigsaw.show_all". */
#pragma once

#include "puzzles/puzzle_view.h"

extern const PuzzleView jigsaw_view;
