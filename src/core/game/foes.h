/* What the other rules tell the foes. */
#pragma once

#include "game/play.h"

/* A room has been drafted, and may bring one. */
void foes_lodge(Play *play, Place place);

/* The player has walked through a doorway. */
void foes_follow(Play *play);

/* The player has taken a stack from a slot. */
void foes_notice_find(Play *play, Ref item);

int foes_hunting(const Game *game);

extern const Schema roaming_foe_schema;
