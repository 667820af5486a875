#include "game/draft_table.h"

#include "game/charms.h"

/* The total over every room that content can hold stays within an int. */
enum { WEIGHT_SCALE = 60, HEAVIEST = 500000 };

typedef struct Doorway {
    const Game *game;
    const Content *content;
    const RankDef *rank;
    Direction direction;
    const RoomFilter *only; /* or NULL */
    bool promises_owed;
    Ref due;
    bool long_fits;
    Sides onward[2]; /* in a room's own frame: if square, and if long */
} Doorway;

static bool promise_is_kept(const Game *game, Ref room)
{
    for (int i = 0; i < game->promises_kept_count; i++) {
        if (game->promises_kept[i] == room) {
            return true;
        }
    }
    return game->copies[room] > 0;
}

void draft_table_note_offers(Game *game, const Content *content)
{
    for (int i = 0; i < game->draft.offer_count; i++) {
        Ref room = game->draft.offers[i].room;
        if (content_room(content, room)->offered_by > 0 && !promise_is_kept(game, room) &&
            game->promises_kept_count < PROMISED_MAX) {
            game->promises_kept[game->promises_kept_count++] = room;
        }
    }
}

/* Each falls due at a seeded draft, early enough for all the others to go before it. */
static void find_due_promise(Doorway *doorway, const EstateDef *estate)
{
    const Game *game = doorway->game;
    doorway->due = NO_REF;
    for (int i = estate->promised_count - 1; i >= 0; i--) {
        Ref room = estate->promised[i];
        if (!promise_is_kept(game, room)) {
            int latest = content_room(doorway->content, room)->offered_by - estate->promised_count + 1;
            Rng rng = rng_stream(game->seed, STREAM_PROMISE, i);
            doorway->promises_owed = true;
            doorway->due = game->drafts + 1 >= rng_between(&rng, latest / 2, latest) ? room : doorway->due;
        }
    }
}

static Absence pool_absence(const Game *game, const RoomDef *room, Ref ref)
{
    if (room->pool != POOL_BASIC && room->pool != POOL_OUTER && !game->is_added[ref]) {
        return room->pool == POOL_NONE   ? ABSENCE_NEVER
               : room->pool == POOL_PLAN ? ABSENCE_NO_PLAN
                                         : ABSENCE_NOT_ADDED;
    }
    if (room->copies > 0 && game->copies[ref] >= room->copies) {
        return ABSENCE_USED_UP;
    }
    return room->rank > game->rank + 1 ? ABSENCE_RANK : ABSENCE_NONE;
}

bool draft_pool_holds(const Game *game, const Content *content, Ref room)
{
    const RoomDef *definition = content_room(content, room);
    return definition->pool != POOL_OUTER && pool_absence(game, definition, room) == ABSENCE_NONE;
}

static Absence door_absence(const Doorway *doorway, const RoomDef *room, Ref ref)
{
    if (doorway->only && !filter_matches(doorway->only, doorway->content, ref)) {
        return ABSENCE_OTHERS_ONLY;
    }
    if (!doorway->only && room->pool == POOL_OUTER) {
        return ABSENCE_OUTER;
    }
    if (doorway->rank->rarity[room->rarity] == 0 && ref != doorway->due) {
        return ABSENCE_RANK;
    }
    if (!doorway->only && room->narrows && doorway->promises_owed) {
        return ABSENCE_NOT_YET;
    }
    return room->is_long && !doorway->long_fits ? ABSENCE_NO_SPACE : ABSENCE_NONE;
}

static void gather(DraftTable *table, const Doorway *doorway, RoomOdds *odds)
{
    const Game *game = doorway->game;
    int room_count = content_count(doorway->content, KIND_ROOM);
    int count = 0;
    for (int ref = 0; ref < room_count; ref++) {
        const RoomDef *room = content_room(doorway->content, ref);
        Absence absence = pool_absence(game, room, ref);
        absence = absence != ABSENCE_NONE ? absence : door_absence(doorway, room, ref);
        int gems = room->gems > 0 ? room->gems + doorway->rank->gems : 0;
        if (odds) {
            odds[ref] = (RoomOdds){absence, 0, gems};
        }
        if (absence == ABSENCE_NONE) {
            /* Each copy in the house makes the next less likely, which keeps the offers varied. */
            int weight = doorway->rank->rarity[room->rarity] * WEIGHT_SCALE;
            weight = game->copies[ref] > 0 ? weight / (1 + game->copies[ref]) : weight;
            bool onward = (room->doors & doorway->onward[room->is_long]) != 0;
            table->candidates[count++] = (Candidate){ref, SORT_ANY, onward, gems, MAX(weight, 1)};
        }
    }
    table->count = count;
}

static void apply_charm(Candidate *candidate, Operation operation, int amount)
{
    if (operation == OPERATION_PROMISE) {
        candidate->sorts |= SORT_PROMISED;
    } else if (operation == OPERATION_DISCOUNT) {
        candidate->gems = candidate->gems > 0 ? CLAMP(candidate->gems - amount, 0, AMOUNT_MAX) : 0;
    } else if (amount <= 0) {
        candidate->sorts &= ~SORT_ANY;
    } else {
        candidate->weight = (int)CLAMP((int64_t)candidate->weight * amount / 100, 1, HEAVIEST);
    }
}

static void apply_charms(DraftTable *table, const Doorway *doorway, Operation operation)
{
    for (CharmSearch search = charms_search(doorway->game, doorway->content, operation, doorway->direction);
         charms_next(&search);) {
        for (Candidate *candidate = table->candidates; candidate < table->candidates + table->count;
             candidate++) {
            if (filter_matches(&search.effect->rooms, doorway->content, candidate->room)) {
                apply_charm(candidate, operation, search.amount);
            }
        }
    }
}

static bool is_spurned(const Draft *draft, Ref room)
{
    bool spurned = false;
    for (int i = 0; i < draft->spurned_count; i++) {
        spurned |= draft->spurned[i] == room;
    }
    return spurned;
}

/* Where few rooms are left, one that was spurned may be the only one that is free, or that leads on. */
static void bar_spurned(DraftTable *table, const Game *game)
{
    int free = 0;
    int ways_on = 0;
    for (const Candidate *other = table->candidates; other < table->candidates + table->count; other++) {
        bool stays = other->sorts & SORT_ANY && !is_spurned(&game->draft, other->room);
        free += stays && other->gems == 0;
        ways_on += stays && other->onward && other->gems <= game->purse[ITEM_GEMS];
    }
    for (Candidate *candidate = table->candidates; candidate < table->candidates + table->count;
         candidate++) {
        bool needed = (free == 0 && candidate->gems == 0) || (ways_on == 0 && candidate->onward);
        if (is_spurned(&game->draft, candidate->room) && !needed && !(candidate->sorts & SORT_PROMISED)) {
            candidate->sorts &= ~SORT_ANY;
        }
    }
}

/* Bars give way when they would leave fewer than three offers, and to a room that has fallen due. */
static void settle(DraftTable *table, const Doorway *doorway, RoomOdds *odds)
{
    int unbarred = 0;
    for (int i = 0; i < table->count; i++) {
        unbarred += table->candidates[i].sorts & SORT_ANY;
    }
    int kept = 0;
    int any = 0;
    int free = 0;
    int promised_weight = 0;
    int ways_on = 0;
    for (int i = 0; i < table->count; i++) {
        Candidate candidate = table->candidates[i];
        bool is_due = candidate.room == doorway->due;
        bool stays = candidate.sorts & SORT_ANY || is_due || unbarred < OFFERS_MAX;
        bool promised = doorway->due != NO_REF ? is_due : candidate.sorts & SORT_PROMISED;
        bool way_on = candidate.onward && candidate.gems <= doorway->game->purse[ITEM_GEMS];
        candidate.sorts = SORT_ANY | (candidate.gems == 0 ? SORT_FREE : 0) | (promised ? SORT_PROMISED : 0) |
                          (way_on ? SORT_WAY_ON : 0);
        candidate.weight = stays ? candidate.weight : 0;
        any += candidate.weight;
        free += weight_in(&candidate, SORT_FREE);
        promised_weight += weight_in(&candidate, SORT_PROMISED);
        ways_on += weight_in(&candidate, SORT_WAY_ON);
        table->candidates[kept] = candidate;
        kept += stays;
        if (odds) {
            Absence bar =
                is_spurned(&doorway->game->draft, candidate.room) ? ABSENCE_SPURNED : ABSENCE_BARRED;
            odds[candidate.room] = (RoomOdds){stays ? ABSENCE_NONE : bar, 0, candidate.gems};
        }
    }
    table->count = kept;
    table->totals[SORT_ANY] = any;
    table->totals[SORT_FREE] = free;
    table->totals[SORT_PROMISED] = promised_weight;
    table->totals[SORT_WAY_ON] = ways_on;
}

/* Whether the cell beyond `side` is a long room's entrance cell, turned side-on: such a wall cannot be
 * broken. */
static bool is_flanked(const Game *game, Cell cell, Direction side)
{
    const Cell beyond = torus_step(&game->map, cell, side);
    const Place place = torus_place_at(&game->map, beyond);
    return place != NO_PLACE && !cell_equals(beyond, torus_door_cell(&game->map, game->rooms[place].placement,
                                                                     direction_opposite(side)));
}

/* Only rooms' flanks can wall a goal in for good, and any ring of them touches it on two sides or more. */
static bool would_flank_a_goal_twice(const Game *game, const EstateDef *estate, Placement placement)
{
    for (int quarters = 1; quarters < DIRECTION_COUNT; quarters += 2) {
        const Cell beside =
            torus_step(&game->map, placement.cell, direction_turned(placement.turn, quarters));
        bool is_goal = cell_equals(beside, estate->target);
        for (int mark = 0; mark < estate->mark_count; mark++) {
            is_goal |= cell_equals(beside, estate->marks[mark]);
        }
        for (Direction side = NORTH; is_goal && side < DIRECTION_COUNT; side++) {
            if (is_flanked(game, beside, side)) {
                return true;
            }
        }
    }
    return false;
}

void draft_table_build(DraftTable *table, const Game *game, const Content *content, Direction door,
                       RoomOdds *odds)
{
    const EstateDef *estate = game_estate(game, content);
    Doorway doorway = {game, content, &estate->ranks[game->rank], door};
    table->cell = torus_beyond(&game->map, game_here(game)->placement, door);
    for (int is_long = 0; is_long < 2; is_long++) {
        Placement crossing = {table->cell, (uint8_t)door, is_long, ALL_SIDES};
        doorway.onward[is_long] =
            sides_turned(torus_onward_doors(&game->map, crossing), DIRECTION_COUNT - (int)door);
        doorway.long_fits =
            torus_fits(&game->map, crossing) && !would_flank_a_goal_twice(game, estate, crossing);
    }
    find_due_promise(&doorway, estate);
    CharmSearch search = charms_search(game, content, OPERATION_ONLY, door);
    doorway.only = charms_next(&search) ? &search.effect->rooms : NULL;
    gather(table, &doorway, odds);
    if (table->count == 0) {
        /* The door's own rooms are used up or do not fit, so it is an ordinary door. */
        doorway.only = NULL;
        gather(table, &doorway, odds);
    }
    apply_charms(table, &doorway, OPERATION_FAVOUR);
    apply_charms(table, &doorway, OPERATION_DISCOUNT);
    apply_charms(table, &doorway, OPERATION_PROMISE);
    if (game->draft.spurned_count > 0) {
        bar_spurned(table, game);
    }
    settle(table, &doorway, odds);
}
