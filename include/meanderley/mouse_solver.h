/* Finds the fewest moves that win a mouse table at a person's pace: each piece is held for two seconds or
 * more, while meowbots walk, and the mice then walk for a second or more before the next is lifted. It tries
 * every piece, facing and moment, in the cells that some walker is going to enter or bump, and on the floor.
 */
#pragma once

#include "meanderley/mouse.h"

enum { MOUSE_SOLVER_BUDGET = 9000000 }; /* steps walked */

typedef enum MouseVerdict { MOUSE_SOLVED, MOUSE_UNSOLVABLE, MOUSE_OVER_BUDGET } MouseVerdict;

typedef struct MouseSolution {
    MouseVerdict verdict;
    MouseErrand errands[MOUSE_MAX_PAR];
    int count; /* if it ran over its budget, the number of moves that it was trying */
    int steps_walked;
} MouseSolution;

typedef struct MouseLimits {
    int moves, budget;
    bool (*cancelled)(void *context); /* may be NULL; once it says so, the budget counts as spent */
    void *context;
} MouseLimits;

/* `table` is between steps, with nothing held or snapping. It uses no shared state. */
MouseSolution mouse_solve(const MouseLayout *layout, const MouseTable *table, MouseLimits limits);

/* From the start, with the whole budget. */
MouseSolution mouse_solve_level(const MouseLayout *layout);

/* Whether it is won with no move at all, however long the meowbots are first left to walk. */
bool mouse_solves_itself(const MouseLayout *layout);
