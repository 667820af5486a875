#include "bot/worth.h"
#include "game/floor_plan.h"

#include <stdlib.h>

/* A game that is half over, with a modest purse, stands for all. */
enum { USUAL_RANK = 3, USUAL_DRAFTS_LEFT = 40, USUAL_GEMS = 3, USUAL_COINS = 8, USUAL_STEPS = 30 };

static int weight_of(const Lore *lore, const RoomDef *room)
{
    return room_is_draftable(room) ? lore->estate->ranks[USUAL_RANK].rarity[room->rarity] : 0;
}

/* Returns the percentage of ordinary offers that pass, and in `merit` the mean of all rooms that do. */
static int sample(const Lore *lore, const Content *content, const RoomFilter *filter, int *merit)
{
    int64_t basic = 1;
    int64_t basic_passing = 0;
    int64_t passing = 0;
    int64_t merits = 0;
    for (int ref = 0; ref < content_count(content, KIND_ROOM); ref++) {
        const RoomDef *room = content_room(content, ref);
        int weight = weight_of(lore, room);
        basic += room->pool == POOL_BASIC ? weight : 0;
        if (filter_matches(filter, content, ref)) {
            basic_passing += room->pool == POOL_BASIC ? weight : 0;
            passing += weight;
            merits += (int64_t)weight * lore->merits[ref];
        }
    }
    *merit = (int)(merits / MAX(passing, 1));
    return (int)((100 * basic_passing + basic / 2) / basic);
}

static void learn_effects(const Lore *lore, const Content *content, const Effect *effects, int count,
                          EffectLore *known)
{
    for (int i = 0; i < count; i++) {
        known[i] = (EffectLore){100, 100, 0};
        int unused = 0;
        if (filter_is_given(&effects[i].other)) {
            known[i].other_share = sample(lore, content, &effects[i].other, &unused);
        }
        if (filter_is_given(&effects[i].rooms)) {
            known[i].rooms_share = sample(lore, content, &effects[i].rooms, &known[i].merit);
        }
    }
}

static void learn_all_effects(Lore *lore, const Content *content)
{
    for (int ref = 0; ref < content_count(content, KIND_ROOM); ref++) {
        const RoomDef *room = content_room(content, ref);
        learn_effects(lore, content, room->effects, room->effect_count, lore->rooms[ref]);
    }
    for (int ref = 0; ref < content_count(content, KIND_ITEM); ref++) {
        const ItemDef *item = content_item(content, ref);
        learn_effects(lore, content, item->effects, item->effect_count, lore->items[ref]);
    }
}

static void learn_merits(Lore *lore, const Content *content, Ref estate)
{
    static const int layouts[LAYOUT_COUNT] = {-4 * STEP, -STEP, -STEP, -STEP / 3, 0};
    Game *game = memory_new(1, sizeof *game);
    game_start(game, content, &(Setup){.estate = estate});
    game->rank = USUAL_RANK;
    game->purse[ITEM_STEPS] = USUAL_STEPS;
    game->purse[ITEM_GEMS] = USUAL_GEMS;
    game->purse[ITEM_COINS] = USUAL_COINS;
    Outlook outlook = {game, content, lore, USUAL_DRAFTS_LEFT, 100, PIECE};
    int count = content_count(content, KIND_ROOM);
    int *merits = memory_new(count, sizeof *merits);
    for (int ref = 0; ref < count; ref++) {
        const RoomDef *room = content_room(content, ref);
        Cell cell = torus_step(&game->map, lore->estate->start, NORTH);
        RoomWorth worth = worth_of_room(&outlook, ref, floor_plan_placement(room, cell, NORTH));
        merits[ref] = worth.drafted + worth.entered + layouts[room->layout] + (room->is_long ? CELL : 0) -
                      room->gems * FIRST_GEM / 2;
    }
    free(lore->merits);
    lore->merits = merits;
    int usual = 0;
    sample(lore, content, &(RoomFilter){0}, &usual);
    for (int ref = 0; ref < count; ref++) {
        merits[ref] -= usual;
    }
    free(game);
}

void lore_learn(Lore *lore, const Content *content, Ref estate)
{
    if (lore->estate == content_estate(content, estate)) {
        return;
    }
    lore_free(lore);
    lore->estate = content_estate(content, estate);
    lore->rooms = memory_new(content_count(content, KIND_ROOM), sizeof *lore->rooms);
    lore->items = memory_new(content_count(content, KIND_ITEM), sizeof *lore->items);
    lore->merits = memory_new(content_count(content, KIND_ROOM), sizeof *lore->merits);
    /* A room's merit depends on what its effects favour, and that on other rooms' merits. */
    learn_all_effects(lore, content);
    learn_merits(lore, content, estate);
    learn_all_effects(lore, content);
}

void lore_free(Lore *lore)
{
    free(lore->rooms);
    free(lore->items);
    free(lore->merits);
    *lore = (Lore){0};
}
