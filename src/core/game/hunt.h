/* Hides the jigsaw's pieces and its Key in new rooms. They never need a key or a shovel, and they keep coming
 * until they have all been found. */
#pragma once

#include "game/play.h"

enum { HUNT_LARGEST_BUNDLE = 8 };

/* Of the pieces outside the caches. */
static inline int hunt_loose_missing(const Game *game, const EstateDef *estate)
{
    return estate->loose_pieces - game->hunt.loose_found;
}

/* For a room that is still empty. */
void hunt_hide_caches(Play *play, Place place);
void hunt_hide_pieces(Play *play, Place place);

/* How many things of that kind lie in a room, seen or not. */
int hunt_count_in(const PlacedRoom *room, const EstateDef *estate, ItemKind kind);
