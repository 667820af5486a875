#pragma once

#include "puzzles/puzzle_view.h"

extern const PuzzleView maze_view;
