#include "game/story.h"

enum { DRAWER_PERCENT = 30 };

/* The notes that the player's rank allows, and that are neither read nor lying somewhere. Returns how many.
 */
static int list_untold(const Game *game, const Content *content, Ref untold[CONTENT_MAX_PER_KIND])
{
    bool told[CONTENT_MAX_PER_KIND] = {0};
    for (int i = 0; i < game->held_count; i++) {
        told[game->held[i].item] = true;
    }
    for (const PlacedRoom *room = game->rooms; room < game->rooms + game->room_count; room++) {
        for (int slot = 0; slot < COVER_SLOT; slot++) {
            if (room->slots[slot].amount > 0) {
                told[room->slots[slot].item] = true;
            }
        }
    }
    int count = 0;
    for (int item = 0; item < content_count(content, KIND_ITEM); item++) {
        if (story_owns(content, item) && content_item(content, item)->strewn_from <= game->rank + 1 &&
            !told[item]) {
            untold[count++] = (Ref)item;
        }
    }
    return count;
}

void story_strew(Play *play, Place place)
{
    PlacedRoom *room = &play->game->rooms[place];
    Rng rng = game_stream(play->game, STREAM_STORY, room->placement.cell, 0);
    if (!rng_percent(&rng, play->estate->story)) {
        return;
    }
    Ref untold[CONTENT_MAX_PER_KIND];
    const int count = list_untold(play->game, play->content, untold);
    const int first =
        rng_percent(&rng, DRAWER_PERCENT) ? FIRST_DRAWER_SLOT : rng_below(&rng, FIRST_DRAWER_SLOT);
    for (int i = 0; i < COVER_SLOT && count > 0; i++) {
        Slot *slot = &room->slots[(first + i) % COVER_SLOT];
        if (slot->amount == 0) {
            *slot = (Slot){untold[rng_below(&rng, count)], 1, slot->state};
            return;
        }
    }
}
