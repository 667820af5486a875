/* Fires the effects of rooms and items: decides whether each is due, and hands it to its operation. */
#pragma once

#include "game/play.h"

/* A room's own effects with that trigger, in order. */
void room_rules_fire(Play *play, Place place, Trigger trigger);

/* An item's own, and those of an offer that was passed over. Their "self" is the player's room. */
void room_rules_fire_item(Play *play, Ref item, Trigger trigger);
void room_rules_fire_declined(Play *play, Ref room);

/* Those of a line of talk, likewise. */
void room_rules_fire_outcomes(Play *play, const Effect *effects, int count);

/* Those of every other room, oldest first, and then of every held tool. `other` may be NO_PLACE. */
void room_rules_broadcast(Play *play, Trigger trigger, Place other);

/* The same for something done in the player's room, which hears it too. `item` may be NO_REF. */
void room_rules_deed(Play *play, Trigger trigger, Ref item);
