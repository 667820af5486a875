/* What each Operation does, once its effect has fired. */
#pragma once

#include "game/play.h"

typedef struct Firing {
    const Effect *effect;
    int index;         /* among its owner's effects */
    Ref room, item;    /* its owner is one of these */
    Place self, other; /* `other` may be NO_PLACE */
    int amount;        /* with `per` worked in */
    Rng rng;
} Firing;

/* Of the room, or of the item if `room` is NO_REF. */
static inline const Effect *operations_effects(const Content *content, Ref room, Ref item, int *count)
{
    *count = room != NO_REF ? content_room(content, room)->effect_count
                            : content_item(content, item)->effect_count;
    return room != NO_REF ? content_room(content, room)->effects : content_item(content, item)->effects;
}

void operations_run(Play *play, Firing *firing);

/* Those from OPERATION_PLACE to OPERATION_BECOME, on each room that the effect names. */
void operations_alter_rooms(Play *play, Firing *firing);

/* Whether the room is one that waits to be added to the pool, and passes the filter. */
bool operations_can_add(const Game *game, const Content *content, const RoomFilter *filter, Ref room);
void operations_add_to_pool(Play *play, Ref room);
