#include "game/furnish.h"

#include "game/charms.h"
#include "game/inventory.h"
#include "game/story.h"

/* Each lock halves the odds of the next, and each miss undoes one halving. */
enum { STREAK_PER_LOCK = 2 };

static const int first_slots[SLOT_KIND_COUNT + 1] = {FIRST_LOOSE_SLOT, FIRST_DRAWER_SLOT, COVER_SLOT,
                                                     CHEST_SLOT,       FIRST_DIG_SLOT,    SLOT_COUNT};

static bool is_vacant(const Play *play, Slot slot)
{
    return slot.amount == 0 || story_owns(play->content, slot.item);
}

static int find_empty(const Play *play, const PlacedRoom *room, int first, int end, Rng *rng)
{
    int count = end - first;
    int start = rng_below(rng, count);
    for (int i = 0; i < count; i++) {
        int slot = first + (start + i) % count;
        if (is_vacant(play, room->slots[slot])) {
            return slot;
        }
    }
    return -1;
}

static int find_stack(const PlacedRoom *room, Ref item, int amount)
{
    for (int slot = 0; slot < CHEST_SLOT; slot++) {
        if (room->slots[slot].item == item && room->slots[slot].amount + amount <= UINT8_MAX) {
            return slot;
        }
    }
    return -1;
}

static void fill(PlacedRoom *room, int index, Ref item, int amount)
{
    Slot *slot = &room->slots[index];
    slot->amount = (uint8_t)(amount + (slot->item == item ? slot->amount : 0));
    slot->item = item;
    if (slot->state == SLOT_ABSENT) {
        slot->state = SLOT_SHUT;
    }
}

int furnish_put(Play *play, Place place, SlotKind kind, Ref item, int amount, Rng *rng)
{
    PlacedRoom *room = &play->game->rooms[place];
    if (amount <= 0 || inventory_has_enough(play->game, play->content, item)) {
        return -1;
    }
    amount = MIN(amount, UINT8_MAX);
    int slot = find_empty(play, room, first_slots[kind], first_slots[kind + 1], rng);
    slot = slot >= 0 ? slot : find_stack(room, item, amount);
    slot = slot >= 0 ? slot : find_empty(play, room, FIRST_LOOSE_SLOT, CHEST_SLOT, rng);
    if (slot >= 0) {
        fill(room, slot, item, amount);
    }
    return slot;
}

/* What the player has no use for passes to the next line of the table. */
static bool fill_with_find(Play *play, PlacedRoom *room, int slot, Rng *rng)
{
    const LootTable *table = estate_table(play->estate, slot_kind(slot));
    int line = 0;
    for (int roll = rng_below(rng, table->total_weight); roll >= table->finds[line].weight; line++) {
        roll -= table->finds[line].weight;
    }
    for (int i = 0; i < table->find_count; i++) {
        const LootDef *find = &table->finds[(line + i) % table->find_count];
        if (!inventory_has_enough(play->game, play->content, find->what)) {
            fill(room, slot, find->what, rng_between(rng, find->least, find->most));
            return true;
        }
    }
    return false;
}

int furnish_put_find(Play *play, Place place, SlotKind kind, Rng *rng)
{
    PlacedRoom *room = &play->game->rooms[place];
    int slot = find_empty(play, room, first_slots[kind], first_slots[kind + 1], rng);
    return slot >= 0 && fill_with_find(play, room, slot, rng) ? slot : -1;
}

static int slope_chance(const Play *play, Slope slope, Place place)
{
    const TorusMap *map = &play->game->map;
    int distance = torus_distance(map, play->estate->start, play->game->rooms[place].placement.cell);
    return slope.near + (slope.far - slope.near) * distance / (map->width / 2 + map->height / 2);
}

static bool roll_lock(Rng *rng, int chance, int *streak)
{
    bool locked = rng_percent(rng, chance >> *streak);
    *streak = locked ? MIN(*streak + STREAK_PER_LOCK, LONGEST_LOCK_STREAK) : MAX(*streak - 1, 0);
    return locked;
}

static void offer_chest(Play *play, Place place, int luck, Rng *rng)
{
    PlacedRoom *room = &play->game->rooms[place];
    if (room->slots[CHEST_SLOT].state != SLOT_ABSENT ||
        !rng_percent(rng, slope_chance(play, play->estate->chests, place) * luck / 100)) {
        return;
    }
    bool locked =
        roll_lock(rng, slope_chance(play, play->estate->locked_chests, place), &play->game->chest_streak);
    room->slots[CHEST_SLOT].state = locked ? SLOT_LOCKED : SLOT_SHUT;
    if (rng_percent(rng, play->estate->chest.chance)) {
        fill_with_find(play, room, CHEST_SLOT, rng);
    }
}

void furnish_by_chance(Play *play, Place place, int luck, Rng *rng)
{
    PlacedRoom *room = &play->game->rooms[place];
    for (int slot = 0; slot < CHEST_SLOT; slot++) {
        int chance = estate_table(play->estate, slot_kind(slot))->chance * luck / 100;
        if (rng_percent(rng, chance) && is_vacant(play, room->slots[slot])) {
            fill_with_find(play, room, slot, rng);
        }
    }
    offer_chest(play, place, luck, rng);
}

void furnish_locks(Play *play, Place place, int door)
{
    Game *game = play->game;
    PlacedRoom *room = &game->rooms[place];
    Sides onward = torus_onward_doors(&game->map, room->placement);
    int percent = charms_percent(game, play->content, OPERATION_LOCK_ODDS, door, room->room);
    int chance = slope_chance(play, play->estate->locked_doors, place) * percent / 100;
    Rng rng = game_stream(game, STREAM_LOCKS, room->placement.cell, 0);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (sides_has(onward, side) && roll_lock(&rng, chance, &game->door_streak)) {
            room->locked |= sides_only(side);
        }
    }
}
