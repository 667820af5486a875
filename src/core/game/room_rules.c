#include "game/room_rules.h"

#include "game/operations.h"
#include "game/tally.h"

/* What has happened. */
typedef struct Occasion {
    Trigger trigger;
    Place other;
    Ref item;
} Occasion;

/* A charm's `lasts` is its own life; any other effect's runs from its room's draft. */
static bool has_lapsed(const Game *game, const Effect *effect, Place self)
{
    return effect->lasts > 0 && !operation_is_charm(effect->operation) &&
           game->drafts > game->rooms[self].draft_number + effect->lasts;
}

static bool is_spent(const Effect *effect, int occasions)
{
    return effect->times > 0 && occasions >= effect->times * effect->each;
}

bool game_room_listens(const Game *game, const Content *content, Place place)
{
    const RoomDef *room = game_room_def(game, content, place);
    for (int i = 0; i < room->effect_count; i++) {
        const Effect *effect = &room->effects[i];
        if (trigger_listens(effect->trigger) && !is_spent(effect, game->rooms[place].firings[i]) &&
            !has_lapsed(game, effect, place)) {
            return true;
        }
    }
    return false;
}

static bool concerns(const Play *play, const Firing *firing, Occasion occasion)
{
    const Game *game = play->game;
    const Effect *effect = firing->effect;
    if (occasion.other == NO_PLACE) {
        return true;
    }
    const PlacedRoom *other = &game->rooms[occasion.other];
    return (effect->item == NO_REF || effect->item == occasion.item) &&
           filter_matches(&effect->other, play->content, other->room) &&
           (effect->within == ANYWHERE || torus_rooms_apart(&game->map, game->rooms[firing->self].placement,
                                                            other->placement) <= effect->within);
}

static Rng firing_stream(const Play *play, const Firing *firing, Occasion occasion)
{
    const Game *game = play->game;
    const char *owner = firing->item != NO_REF   ? content_id(play->content, KIND_ITEM, firing->item)
                        : firing->room != NO_REF ? content_id(play->content, KIND_ROOM, firing->room)
                                                 : game->talk.line_id;
    uint64_t moment =
        hash_mix(game->seed ^ hash_text(owner), (uint64_t)game->drafts << 32 | game->steps_walked);
    /* Several deeds can be done without a step between them. */
    for (int kind = 0; kind < PURSE_SIZE && occasion.trigger >= TRIGGER_FIND; kind++) {
        moment = hash_mix(moment, game->purse[kind]);
    }
    int cell = torus_index(&game->map, game->rooms[firing->self].placement.cell);
    return rng_stream(moment, STREAM_EFFECT, firing->index * MAP_MAX_CELLS + cell);
}

/* Counts an occasion, and tells whether it is one of those at which the effect fires. */
static bool count_occasion(const Effect *effect, uint8_t *occasions)
{
    int count = *occasions + 1;
    *occasions = (uint8_t)(effect->times > 0 ? count : count % effect->each);
    return count % effect->each == 0;
}

/* `occasions` is the effect's count so far. Returns whether it fired. */
static bool fire(Play *play, Firing firing, Occasion occasion, uint8_t *occasions)
{
    const Game *game = play->game;
    const Effect *effect = firing.effect;
    Placement self = game->rooms[firing.self].placement;
    if (is_spent(effect, *occasions) || has_lapsed(game, effect, firing.self) ||
        !concerns(play, &firing, occasion) || !tally_conditions_hold(game, play->content, effect, self)) {
        return false;
    }
    firing.rng = firing_stream(play, &firing, occasion);
    if (!rng_percent(&firing.rng, effect->chance) || !count_occasion(effect, occasions)) {
        return false;
    }
    firing.amount = tally_amount(game, play->content, effect, self);
    operations_run(play, &firing);
    return true;
}

/* Fires an owner's effects in order. `identity` is where the game says what the owner is: a room that becomes
 * another, or a tool that takes itself away, has no more to say. */
static void fire_all(Play *play, Firing owner, Occasion occasion, const Ref *identity, uint8_t *occasions)
{
    const Ref was = *identity;
    int count = 0;
    const Effect *effects = operations_effects(play->content, owner.room, owner.item, &count);
    bool chain_fired = false;
    for (int i = 0; i < count && *identity == was; i++) {
        if (effects[i].trigger == occasion.trigger && !(effects[i].otherwise && chain_fired)) {
            owner.effect = &effects[i];
            owner.index = i;
            owner.other = occasion.other;
            chain_fired = fire(play, owner, occasion, &occasions[i]);
        }
    }
}

static void fire_room(Play *play, Place place, Occasion occasion)
{
    PlacedRoom *room = &play->game->rooms[place];
    if (room->triggers >> occasion.trigger & 1) {
        fire_all(play, (Firing){.room = room->room, .item = NO_REF, .self = place}, occasion, &room->room,
                 room->firings);
    }
}

void room_rules_fire(Play *play, Place place, Trigger trigger)
{
    fire_room(play, place, (Occasion){trigger, NO_PLACE, NO_REF});
}

void room_rules_fire_item(Play *play, Ref item, Trigger trigger)
{
    uint8_t occasions[EFFECTS_MAX] = {0};
    fire_all(play, (Firing){.room = NO_REF, .item = item, .self = play->game->at},
             (Occasion){trigger, NO_PLACE, NO_REF}, &item, occasions);
}

void room_rules_fire_declined(Play *play, Ref room)
{
    uint8_t occasions[EFFECTS_MAX] = {0};
    if (content_room(play->content, room)->triggers >> TRIGGER_DECLINED & 1) {
        fire_all(play, (Firing){.room = room, .item = NO_REF, .self = play->game->at},
                 (Occasion){TRIGGER_DECLINED, NO_PLACE, NO_REF}, &room, occasions);
    }
}

void room_rules_fire_outcomes(Play *play, const Effect *effects, int count)
{
    bool chain_fired = false;
    for (int i = 0; i < count; i++) {
        if (!(effects[i].otherwise && chain_fired)) {
            const Firing firing = {&effects[i], i, NO_REF, NO_REF, play->game->at, NO_PLACE};
            chain_fired = fire(play, firing, (Occasion){TRIGGER_USE, NO_PLACE, NO_REF}, &(uint8_t){0});
        }
    }
}

static void broadcast(Play *play, Occasion occasion, Place deaf)
{
    Game *game = play->game;
    for (int word = 0; word * 64 < game->room_count; word++) {
        for (uint64_t bits = game->listeners[word]; bits != 0; bits &= bits - 1) {
            Place place = (Place)(word * 64 + __builtin_ctzll(bits));
            if (place != deaf) {
                fire_room(play, place, occasion);
            }
        }
    }
    /* Newest first, so that a tool which takes itself away does not make the loop skip another. */
    for (int index = game->held_count - 1; index >= 0; index--) {
        Held *held = &game->held[index];
        if (index < game->held_count &&
            content_item(play->content, held->item)->triggers >> occasion.trigger & 1) {
            fire_all(play, (Firing){.room = NO_REF, .item = held->item, .self = game->at}, occasion,
                     &held->item, held->firings);
        }
    }
}

void room_rules_broadcast(Play *play, Trigger trigger, Place other)
{
    broadcast(play, (Occasion){trigger, other, NO_REF}, other);
}

void room_rules_deed(Play *play, Trigger trigger, Ref item)
{
    broadcast(play, (Occasion){trigger, play->game->at, item}, NO_PLACE);
}
