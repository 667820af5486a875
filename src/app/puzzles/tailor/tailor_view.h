/* The tailor's bench, as it is seen and handled. */
#pragma once

#include "puzzles/puzzle_view.h"

extern const PuzzleView tailor_view;

/* The hotspots that cover exactly the conveyor's cells, and the cloth. */
#define TAILOR_BELT_ID "tailor.belt"
#define TAILOR_CLOTH_ID "tailor.cloth"
