#pragma once

#include "meanderley/slicing.h"
#include "puzzles/puzzle_view.h"

extern const PuzzleView mondrian_view;

/* In plain colours, for posters and figures. */
void mondrian_draw_flat(Canvas *canvas, const Painting *painting, Rect rect);

/* Saves it as a PNG under `home`, which may be NULL, and returns what to tell the player. */
const char *mondrian_keep(Ui *ui, const Painting *painting, const char *home);
