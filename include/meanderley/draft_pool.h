/* Which rooms a door can offer, and how likely each is. A door is one of the player's room that has no room
 * behind it; during a draft, pass game->draft.direction. */
#pragma once

#include "meanderley/game.h"

/* Why a room cannot be offered at a door. The wording is the text named by absence_key. */
typedef enum Absence {
    ABSENCE_NONE,
    ABSENCE_NEVER,     /* it is never drafted */
    ABSENCE_NOT_ADDED, /* no effect has added it to the pool */
    ABSENCE_NO_PLAN,   /* its plan has not been found */
    ABSENCE_OUTER,     /* it belongs to other doors */
    ABSENCE_RANK,
    ABSENCE_USED_UP,     /* the house holds as many as it may */
    ABSENCE_NOT_YET,     /* it would get in the way of rooms that the game has promised */
    ABSENCE_BARRED,      /* by a charm */
    ABSENCE_SPURNED,     /* it has just been redrawn */
    ABSENCE_OTHERS_ONLY, /* this door offers only certain rooms */
    ABSENCE_NO_SPACE,
    ABSENCE_COUNT
} Absence;

const char *absence_key(Absence absence);

/* Whether the room has joined the pool and is not used up, whatever the door. */
bool draft_pool_holds(const Game *game, const Content *content, Ref room);

typedef struct RoomOdds {
    Absence absence;
    double chance; /* that it is among the offers, from 0 to 1; exact, and for display only */
    int gems;      /* its price, if it is not the first offer */
} RoomOdds;

/* Fills one entry for each room of the content, by Ref: the odds of the draw at that door. */
void draft_pool_odds(const Game *game, const Content *content, Direction door, RoomOdds *odds);

/* Draws the offers for `draft->direction` and `draft->redraws`. They are different rooms that fit; the first
 * is free; and where one fits, an affordable offer has an onward door. */
void draft_pool_draw(const Game *game, const Content *content, Draft *draft);

/* How an offer would lie after ACTION_TURN. A long room, and one with the same doors every way round, stays.
 */
Placement draft_turned(const Draft *draft, int offer);
