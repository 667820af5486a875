/* The story's notes, which lie about the house and take no part in its economy. */
#pragma once

#include "game/play.h"

/* Perhaps leaves one in a new room, after all else that it holds. */
void story_strew(Play *play, Place place);

/* Such a note gives up its slot to anything else, and counts as no find. */
static inline bool story_owns(const Content *content, Ref item)
{
    return item != NO_REF && content_item(content, item)->strewn_from > 0;
}
