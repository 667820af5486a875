/* The maze from above, for the assist's map, the parlour's poster and the help. */
#pragma once

#include "meanderley/maze.h"
#include "ui/theme.h"

#define MAZE_PALE THEME_RGB(0xcfd8ff)
#define MAZE_VIOLET THEME_RGB(0x8a5cf0)
#define MAZE_NIGHT THEME_RGB(0x0c0a26)

/* Draws the cells that `known` marks by maze_index, or all of them if it is NULL, in a square. Exits are
 * numbered from the nearest. */
void maze_chart_draw(Ui *ui, const Maze *maze, const bool *known, Rect square);

/* All of one maze, always the same. */
void maze_chart_draw_sample(Ui *ui, Rect square);

Point maze_chart_point(const Maze *maze, MazeSpot spot, Rect square);

/* An arrowhead; `bearing` is radians clockwise from straight up. */
void maze_chart_arrow(Ui *ui, Point centre, float radius, float bearing, Colour colour);
