/* A mouse level that a test writes for itself, with single quotes, and plays through the real rules. */
#pragma once

#include "meanderley/mouse_solver.h"
#include "support/testing.h"

/* Each thing is on a line of its own, from line 2. */
#define THING(is, x, y) "\n{'is':'" #is "','at':[" #x "," #y "]},"
#define FACING(is, x, y, way) "\n{'is':'" #is "','at':[" #x "," #y "],'facing':'" #way "'},"
#define FIXED_WEDGE(x, y, way) "\n{'is':'wedge','at':[" #x "," #y "],'facing':'" #way "','fixed':true},"

typedef struct MouseRig {
    MouseLevel level;
    MouseGame game;
    Events events; /* since the last move, or the last call to walk */
    Faults faults;
    Arena arena;
} MouseRig;

/* False, with `rig->faults`, if it is no level. Close it either way. */
bool mouse_rig_read(MouseRig *rig, const char *rows, const char *things);
/* Begins it too, and fails the test on a fault. */
void mouse_rig_open(MouseRig *rig, const char *rows, const char *things);
void mouse_rig_close(MouseRig *rig);

Refusal mouse_rig_try(MouseRig *rig, PuzzleMove move);
void mouse_rig_do(MouseRig *rig, PuzzleMove move);
/* Lets half a second pass for each step. */
void mouse_rig_walk(MouseRig *rig, int steps);
