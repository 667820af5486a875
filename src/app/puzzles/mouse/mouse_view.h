#pragma once

#include "puzzles/mouse/mouse_space.h"
#include "puzzles/puzzle_view.h"

extern const PuzzleView mouse_view;

/* For tests and the bench: where the middle of a cell is on the screen, `height` cubes above the table. */
Point mouse_view_point(const void *view, int x, int y, float height);

/* The eye that goes round it. */
MouseOrbit *mouse_view_orbit(void *view);
