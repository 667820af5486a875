/* What the mouse table's files share. */
#pragma once

#include "meanderley/mouse_solver.h"

/* A set of the table's cells. */
typedef struct MouseCells {
    uint16_t rows[SNAP_MAX_SIDE];
} MouseCells;

static inline bool mouse_cells_have(const MouseCells *cells, SnapCell cell)
{
    return cell.x >= 0 && cell.x < SNAP_MAX_SIDE && cell.y >= 0 && cell.y < SNAP_MAX_SIDE &&
           (cells->rows[cell.y] >> cell.x & 1);
}

/* Where and how a step is taken. */
typedef struct MouseWalk {
    const MouseLayout *layout;
    const SnapGrid *grid; /* with the pieces */
    bool mice, meowbots;  /* which of them walk */
    Events *events;       /* or NULL */
    MouseCells *touched;  /* or NULL; it gains the cells that the step depends on */
} MouseWalk;

typedef enum MouseOutcome { OUTCOME_GOES_ON, OUTCOME_WON, OUTCOME_MISHAP } MouseOutcome;

/* A step has two ends: all choose their cells together, and then all find what awaits them there. */
void mouse_set_off(const MouseWalk *walk, MouseCrowd *crowd);
MouseOutcome mouse_arrive(const MouseWalk *walk, MouseCrowd *crowd);

static inline MouseOutcome mouse_step(const MouseWalk *walk, MouseCrowd *crowd)
{
    mouse_set_off(walk, crowd);
    return mouse_arrive(walk, crowd);
}

bool mouse_crowd_is_in(const MouseCrowd *crowd, SnapCell cell);

/* Lets time pass until the table is between steps with nothing snapping. False if the game ends first. */
bool mouse_finish_step(MouseGame *game, const MouseLevel *level);

/* Members of mouse_rules. */
bool mouse_suits(const void *state, const void *level);
bool mouse_hint(const void *state, const void *level, PuzzleMove *move);
char *mouse_report(const void *state, const void *definition, ReportStyle style);
Proof mouse_prove(const void *definition, Faults *faults);
