/* The purse, the bag and the hand. `source` is the room whose effect is at work, or NO_REF. */
#pragma once

#include "game/play.h"

/* Of any item; 0 for those that are never kept, such as food. */
int inventory_count(const Game *game, const Content *content, Ref item);

/* Whether another would add nothing: a note already read, a lasting tool, a plan whose rooms are in the pool,
 * a piece once all are found. */
bool inventory_has_enough(const Game *game, const Content *content, Ref item);

void inventory_gain(Play *play, Ref item, int amount, Ref source);

/* The same for what the player picks up or buys, to which charms add. */
void inventory_pick_up(Play *play, Ref item, int amount);

/* Of the purse or a tool, and never more than there is. */
void inventory_lose(Play *play, Ref item, int amount, Ref source);

/* A price that the player has been checked to afford. */
void inventory_spend(Play *play, ItemKind kind, int amount);
void inventory_spend_item(Play *play, Ref item, int amount);

void inventory_earn_xp(Play *play, int amount);

/* Uses the held tool with that ability, unless a charm spares it. */
void inventory_use_tool(Play *play, Ability ability);

/* With a pick or a key; a pick goes first, since it opens nothing that a key does not. */
bool inventory_can_unlock(const Game *game, const Content *content);
void inventory_unlock(Play *play);
