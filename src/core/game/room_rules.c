#include "game/room_rules.h"

#include "game/floor_plan.h"
#include "game/inventory.h"
#include "game/operations.h"

static int count_matching(const Game *game, const Content *content, const RoomFilter *filter,
                          const Place *places, int count)
{
    int matching = 0;
    for (int i = 0; i < count; i++) {
        matching += filter_matches(filter, content, game->rooms[places ? places[i] : i].room);
    }
    return matching;
}

static int count_doors(const Game *game, Place place, DoorState state)
{
    int count = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        count += game_door(game, place, side) == state;
    }
    return count;
}

static int measure(const Game *game, const Content *content, const Tally *tally, Place self)
{
    Place neighbours[NEIGHBOURS_MAX];
    switch ((Measure)tally->measure) {
    case MEASURE_ROOMS:
        return count_matching(game, content, &tally->rooms, NULL, game->room_count);
    case MEASURE_NEIGHBOURS:
        return count_matching(game, content, &tally->rooms, neighbours,
                              floor_plan_neighbours(&game->map, game->rooms[self].placement, neighbours));
    case MEASURE_HELD:
        return inventory_count(game, content, tally->what);
    case MEASURE_RANK:
        return game->rank + 1;
    case MEASURE_DRAFTS:
        return game->drafts;
    case MEASURE_DISTANCE:
        return torus_distance(&game->map, game_estate(game, content)->start,
                              game->rooms[self].placement.cell);
    case MEASURE_OPEN_DOORS:
        return count_doors(game, self, DOOR_OPEN);
    case MEASURE_BRICKED_DOORS:
        return count_doors(game, self, DOOR_BRICKED);
    default:
        return 1;
    }
}

int room_rules_tally(const Game *game, const Content *content, const Tally *tally, Place self)
{
    return measure(game, content, tally, self) / tally->every;
}

bool room_rules_conditions_hold(const Game *game, const Content *content, const Effect *effect, Place self)
{
    for (int i = 0; i < effect->condition_count; i++) {
        const Tally *condition = &effect->conditions[i];
        int count = room_rules_tally(game, content, condition, self);
        if (count < condition->at_least || count > condition->at_most) {
            return false;
        }
    }
    return true;
}

int room_rules_amount(const Game *game, const Content *content, const Effect *effect, Place self)
{
    int count = room_rules_tally(game, content, &effect->per, self);
    return CLAMP(effect->amount * MIN(count, effect->per.at_most), -AMOUNT_MAX, AMOUNT_MAX);
}

/* A charm's `lasts` is its own life; any other effect's runs from its room's draft. */
static bool has_lapsed(const Game *game, const Effect *effect, Place self)
{
    return effect->lasts > 0 && !operation_is_charm(effect->operation) &&
           game->drafts > game->rooms[self].draft_number + effect->lasts;
}

static Rng firing_stream(const Game *game, const Firing *firing)
{
    uint64_t moment = hash_mix(hash_mix(game->seed, game->drafts), game->steps_walked);
    int cell = torus_index(&game->map, game->rooms[firing->self].placement.cell);
    int owner = firing->item == NO_REF ? 0 : game->held_count + 1;
    return rng_stream(moment, PURPOSE_EFFECT, (owner * EFFECTS_MAX + firing->index) * MAP_MAX_CELLS + cell);
}

/* `firings` is the effect's count so far, or NULL for a trigger that does not repeat. */
static void fire(Play *play, Firing firing, uint8_t *firings)
{
    const Game *game = play->game;
    const Effect *effect = firing.effect;
    bool counted = firings && effect->times > 0;
    if ((counted && *firings >= effect->times) || has_lapsed(game, effect, firing.self) ||
        (firing.other != NO_PLACE &&
         !filter_matches(&effect->other, play->content, game->rooms[firing.other].room)) ||
        !room_rules_conditions_hold(game, play->content, effect, firing.self)) {
        return;
    }
    firing.rng = firing_stream(game, &firing);
    if (!rng_percent(&firing.rng, effect->chance)) {
        return;
    }
    if (counted) {
        (*firings)++;
    }
    firing.amount = room_rules_amount(game, play->content, effect, firing.self);
    operations_run(play, &firing);
}

static void fire_room(Play *play, Place place, Trigger trigger, Place other)
{
    PlacedRoom *room = &play->game->rooms[place];
    Ref source = room->room;
    const RoomDef *definition = content_room(play->content, source);
    /* A room that becomes another has no more to say. */
    for (int i = 0; i < definition->effect_count && room->room == source; i++) {
        if (definition->effects[i].trigger == trigger) {
            fire(play, (Firing){&definition->effects[i], i, source, NO_REF, place, other}, &room->firings[i]);
        }
    }
}

void room_rules_fire(Play *play, Place place, Trigger trigger)
{
    if (play->game->rooms[place].triggers >> trigger & 1) {
        fire_room(play, place, trigger, NO_PLACE);
    }
}

void room_rules_fire_item(Play *play, Ref item, Trigger trigger)
{
    const ItemDef *definition = content_item(play->content, item);
    for (int i = 0; i < definition->effect_count; i++) {
        if (definition->effects[i].trigger == trigger) {
            fire(play, (Firing){&definition->effects[i], i, NO_REF, item, play->game->at, NO_PLACE}, NULL);
        }
    }
}

/* Newest first, so that a tool which takes itself away does not make the loop skip another. */
static void broadcast_to_tools(Play *play, Trigger trigger, Place other)
{
    Game *game = play->game;
    for (int index = game->held_count - 1; index >= 0; index--) {
        Held *held = &game->held[index];
        Ref item = held->item;
        const ItemDef *tool = content_item(play->content, item);
        for (int i = 0; i < tool->effect_count && index < game->held_count && held->item == item; i++) {
            if (tool->effects[i].trigger == trigger) {
                fire(play, (Firing){&tool->effects[i], i, NO_REF, item, game->at, other}, &held->firings[i]);
            }
        }
    }
}

void room_rules_broadcast(Play *play, Trigger trigger, Place other)
{
    const Game *game = play->game;
    for (Place place = 0; place < game->room_count; place++) {
        if (game->rooms[place].triggers >> trigger & 1 && place != other) {
            fire_room(play, place, trigger, other);
        }
    }
    broadcast_to_tools(play, trigger, other);
}
