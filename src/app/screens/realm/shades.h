/* The shades of earlier deaths, which drift through the maze. They are only seen: no rule knows of them. */
#pragma once

#include "puzzles/maze/wanderer.h"
#include "screens/app.h"
#include "screens/print.h"

typedef struct Shade {
    Grave grave;
    MazeSpot from; /* it is on its way from there to the next cell */
    Direction heading;
    float progress;
} Shade;

typedef struct Shades {
    Shade list[GRAVES_MAX];
    int count;
    Rng rng;
    float time; /* to which they have been moved */
    int met;    /* the one in the player's cell, or -1 */
} Shades;

void shades_begin(Shades *shades, const App *app, const Maze *maze);

/* Moves them, and adds those in sight to the wanderer's picture. */
void shades_drift(Shades *shades, App *app, Wanderer *wanderer);

/* Tells whose death the one in the player's cell was. */
void shades_introduce(const Shades *shades, App *app, Print *print, Rect area);
