/* The careful bot. It reads only what is on a player's screen: the map, the purse, the cards, and open slots.
 */
#pragma once

#include "bot/bearings.h"
#include "bot/worth.h"

/* Somewhere to walk, and something to do there. */
typedef struct Errand {
    int cost; /* from here to the end of the game; OUT_OF_THE_QUESTION if there is nowhere to go */
    Place place;
    int door; /* a Direction to draft, unlock or break at; -1 if arriving is all */
} Errand;

typedef struct Careful {
    Lore lore;
    Bearings bearings;
    Outlook outlook;
    int cell_worth, step_cost;
    int cells_for_pieces; /* how far the drafts that the missing pieces need would carry it */

    /* The last search: for each room that it reached, the way back. */
    uint8_t came_by[MAP_MAX_CELLS];
    Route route;
    Place expected;
    int errand_door;
    Direction maze_heading;

    int whim; /* the most that chance adds to an offer's cost; 0 but when the oracle tries other games */
    Rng whims;
} Careful;

void careful_begin(Careful *careful, const Game *game, const Content *content);
void careful_free(Careful *careful);

/* False if it has no idea. */
bool careful_next(Careful *careful, const Game *game, Action *action);

/* What it expects to pay from drafting at that side of a room to the end, with those marks to visit. */
int errand_door_cost(const Careful *careful, Placement placement, Direction side, unsigned pending);

/* The best door to go on from, other than `spared` in the player's room. */
Errand errand_fallback(Careful *careful, Direction spared, unsigned pending);

/* Sets the route and the door at its end. False if there is nowhere to go. */
bool errand_plan(Careful *careful);

/* Touches Menhirs, takes leave of whoever talks, and walks the maze. False if there is none of that to do. */
bool afterlife_next(Careful *careful, const Game *game, Action *action);

/* In MODE_DRAFT and MODE_PLANS. */
Action offers_choose(Careful *careful);
