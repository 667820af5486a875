/* Fills a room's slots and locks its doors. */
#pragma once

#include "game/play.h"

/* Leaves a stack in a slot of that kind, or failing that in any that needs no key or shovel. A chest or a dig
 * spot appears to take it. Returns the slot, or -1 if the room is full or the player has no use for it. */
int furnish_put(Play *play, Place place, SlotKind kind, Ref item, int amount, Rng *rng);

/* Like furnish_put, with a find from the estate's table for that kind of slot, and in no other kind. */
int furnish_put_find(Play *play, Place place, SlotKind kind, Rng *rng);

/* Gives each empty slot its chance of a find. `luck` scales it, in percent. */
void furnish_by_chance(Play *play, Place place, int luck, Rng *rng);

/* Locks some of the onward doors of a room drafted from `door`. */
void furnish_locks(Play *play, Place place, int door);
