/* What the other rules need of conversations. */
#pragma once

#include "game/play.h"
#include "meanderley/talk.h"

/* Opens a conversation unasked, if one of its "hail" lines can be said. */
void talk_hail(Play *play, Ref ref);

/* After reading a save: finds the open line. False if there is none such. */
bool talk_restore(Game *game, const Content *content);

extern const Schema talk_schema;
