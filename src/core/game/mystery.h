/* What the other rules ask of the locks and tasks. */
#pragma once

#include "game/play.h"
#include "meanderley/mystery.h"

extern const Schema casebook_schema;

/* Fills in what is derived, in a new game or a loaded one. NULL, or what is wrong with the one loaded. */
const char *casebook_restore(Game *game, const Content *content);

/* Deals into a room that has just been drafted and furnished. */
void mystery_deal(Play *play, Place place);

/* On first entering a room, and on gaining a token. */
void tasks_notice_room(Play *play, Place place);
void tasks_notice_token(Play *play, Ref item);

/* Marks the steps that a lock's opening completes. */
void tasks_notice_lock(Play *play, Ref lock);

/* Whether a token has already been used up, so that another would be of no use. */
bool mystery_has_used(const Game *game, const Content *content, Ref item);

void mystery_give(Play *play, const Gift *gifts, int count);

/* Files a clue, unless it is filed already. */
void mystery_study(Play *play, Recipe recipe);
