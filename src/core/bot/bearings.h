/* How far each cell is from the marks and the target, if every draft goes well. It is mended room by room,
 * which is far cheaper than searching the map at each draft. */
#pragma once

#include "meanderley/house.h"

/* A wall counts as so many cells, so that a goal which is walled in still has a way to it. */
enum { BEARINGS_WALL = 48, GOALS_MAX = MARKS_MAX + 1 };

typedef struct Bearings {
    const EstateDef *estate;
    int cell_count;
    uint16_t beside[MAP_MAX_CELLS][DIRECTION_COUNT];
    int goal_count; /* the marks, then the target */
    Cell goals[GOALS_MAX];
    int16_t onward[1 << MARKS_MAX][GOALS_MAX]; /* from a goal, through a set of marks, to the target */
    int16_t open_ground[GOALS_MAX][MAP_MAX_CELLS];

    unsigned pending; /* a bit for each mark whose cache is still to be taken */
    int rooms_known;
    Sides doors_known[MAP_MAX_CELLS];
    Sides passable[MAP_MAX_CELLS];
    int16_t distance[GOALS_MAX][MAP_MAX_CELLS];
} Bearings;

/* `bearings` is zeroed, or has served before. */
void bearings_begin(Bearings *bearings, const Game *game, const Content *content);

/* Takes in whatever has changed on the map. */
void bearings_update(Bearings *bearings, const Game *game, const Content *content);

typedef struct Tour {
    int goal; /* the first */
    int cells;
} Tour;

/* The shortest way from a cell, by its torus_index, through the `pending` marks to the target. */
static inline Tour bearings_tour(const Bearings *bearings, int cell, unsigned pending)
{
    int target = bearings->goal_count - 1;
    Tour best = {target, pending ? INT16_MAX : bearings->distance[target][cell]};
    for (unsigned marks = pending; marks != 0; marks &= marks - 1) {
        int mark = __builtin_ctz(marks);
        int cells = bearings->distance[mark][cell] + bearings->onward[pending & ~(1U << mark)][mark];
        best = cells < best.cells ? (Tour){mark, cells} : best;
    }
    return best;
}

static inline bool bearings_can_pass(const Bearings *bearings, int cell, Direction side)
{
    return sides_has(bearings->passable[cell], side) &&
           sides_has(bearings->passable[bearings->beside[cell][side]], direction_opposite(side));
}

/* The pending marks that are left once a room lying there has been searched. */
unsigned bearings_pending_after(const Bearings *bearings, const TorusMap *map, Placement placement);
