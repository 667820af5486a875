/* Fires the effects of rooms and items: decides whether each is due, and hands it to its operation. */
#pragma once

#include "game/play.h"

/* A room's own effects with that trigger, in order. */
void room_rules_fire(Play *play, Place place, Trigger trigger);

/* An item's own. Its "self" is the player's room. */
void room_rules_fire_item(Play *play, Ref item, Trigger trigger);

/* Those of every other room, oldest first, and then of every held tool. `other` may be NO_PLACE. */
void room_rules_broadcast(Play *play, Trigger trigger, Place other);

/* Each of these looks at the house from the room `self`. */
int room_rules_tally(const Game *game, const Content *content, const Tally *tally, Place self);
bool room_rules_conditions_hold(const Game *game, const Content *content, const Effect *effect, Place self);
int room_rules_amount(const Game *game, const Content *content, const Effect *effect, Place self);
