/* Someone on foot in the maze, in the Realm or in the parlour: the camera, the controls and what lies over
 * the view. It keeps its own copy of the maze and follows EVENT_WANDERED, so it can go on showing a maze that
 * has been left. */
#pragma once

#include "puzzles/maze/maze_scene.h"
#include "puzzles/puzzle_view.h"

typedef struct Wanderer {
    MazeScene *scene;
    Maze maze;
    MazeSpot at;
    Direction heading, stepped; /* the way faced once at rest, and the way of the last step */
    vec3s set_out;              /* where that step began */
    float stride;               /* from 0 to 1 */
    double arrived;             /* the time at which it ended */
    float yaw, pitch;
    bool dragging, running;
    bool known[MAZE_MAX_CELLS];
    float presence[MAZE_MAX_CELLS];
    MazePicture picture; /* its user may alter the camera and add apparitions after wanderer_advance */
    double drawn;        /* the time of the last frame asked for */
    bool stirred;        /* it has stepped or turned since then */
    bool idled;          /* that frame was for the fractal's sake */
    double advanced;     /* the time of the last update */
} Wanderer;

Wanderer *wanderer_new(const Content *content, int size, MazeWalk walk);
void wanderer_free(Wanderer *wanderer);

void wanderer_hear(Wanderer *wanderer, const Event *event);

/* Turning, looking and the forward key. True if that makes a move. */
bool wanderer_steer(Wanderer *wanderer, PuzzleFrame *frame, PuzzleMove *move);

/* Lets time pass, makes the picture afresh, and sets the frame's `redraw` and `wake_after`. */
void wanderer_advance(Wanderer *wanderer, PuzzleFrame *frame);

/* False if it is behind the eye. */
bool wanderer_project(const Wanderer *wanderer, const Ui *ui, vec3s position, Point *point);

static inline Destination wanderer_exit(const Wanderer *wanderer)
{
    return maze_exit_at(&wanderer->maze, wanderer->at);
}

/* What a gate says of itself. */
typedef struct Plaque {
    const char *title, *words;
} Plaque;

/* wayfinding.c: the compass of ways, the arches to click, the plaque if this cell is an exit, and the
 * assist's map. True if one of them makes a move. */
bool wayfinding_update(const Wanderer *wanderer, PuzzleFrame *frame, Plaque plaque, PuzzleMove *move);

/* The light of the waking world, from 0 to 1. */
void wayfinding_dazzle(Ui *ui, float share);
