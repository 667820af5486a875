#include "game/operations.h"

#include "game/charms.h"
#include "game/floor_plan.h"
#include "game/furnish.h"
#include "game/inventory.h"
#include "game/soul.h"

#include <limits.h>

static int held(const Play *play, Ref item)
{
    return inventory_count(play->game, play->content, item);
}

static void change_by(Play *play, const Firing *firing, int change)
{
    if (change > 0) {
        inventory_gain(play, firing->effect->what, change, firing->room);
    } else {
        inventory_lose(play, firing->effect->what, -change, firing->room);
    }
}

static void give(Play *play, Firing *firing)
{
    change_by(play, firing, firing->amount);
}

static void take(Play *play, Firing *firing)
{
    change_by(play, firing, -firing->amount);
}

static void set(Play *play, Firing *firing)
{
    change_by(play, firing, firing->amount - held(play, firing->effect->what));
}

static void top_up(Play *play, Firing *firing)
{
    inventory_gain(play, firing->effect->what, firing->amount - held(play, firing->effect->what),
                   firing->room);
}

/* Halves round in the player's favour. */
static void scale(Play *play, Firing *firing)
{
    int count = held(play, firing->effect->what);
    int change = (count * firing->amount + 99) / 100 - count;
    int most = firing->effect->up_to > 0 ? firing->effect->up_to : AMOUNT_MAX;
    change_by(play, firing, CLAMP(change, -most, most));
}

static void exchange(Play *play, Firing *firing)
{
    const Effect *effect = firing->effect;
    if (inventory_has_enough(play->game, play->content, effect->what)) {
        return;
    }
    int affordable = held(play, effect->price.what) / effect->price.amount;
    int lots = MIN(affordable, effect->up_to);
    inventory_lose(play, effect->price.what, lots * effect->price.amount, firing->room);
    inventory_gain(play, effect->what, lots * firing->amount, firing->room);
}

bool operations_can_add(const Game *game, const Content *content, const RoomFilter *filter, Ref room)
{
    return pool_waits(content_room(content, room)->pool) && !game->is_added[room] &&
           filter_matches(filter, content, room);
}

void operations_add_to_pool(Play *play, Ref room)
{
    Game *game = play->game;
    if (!game->is_added[room]) {
        game->is_added[room] = true;
        game->added[game->added_count++] = room;
        play_tell_item(play, EVENT_POOL_GREW, NO_REF, 0, room);
    }
}

/* Fills `rooms` with up to `most` of those that could be added, in random order. */
static int pick_additions(const Play *play, Firing *firing, int most, Ref *rooms)
{
    int count = 0;
    for (int room = 0; room < content_count(play->content, KIND_ROOM); room++) {
        if (operations_can_add(play->game, play->content, &firing->effect->rooms, room)) {
            rooms[count++] = room;
        }
    }
    rng_shuffle(&firing->rng, rooms, count, sizeof *rooms);
    return MIN(count, most);
}

static void grow_pool(Play *play, Firing *firing)
{
    Ref rooms[CONTENT_MAX_PER_KIND];
    int most = firing->effect->operation == OPERATION_GROW_POOL ? firing->amount : CONTENT_MAX_PER_KIND;
    int count = pick_additions(play, firing, most, rooms);
    for (int i = 0; i < count; i++) {
        operations_add_to_pool(play, rooms[i]);
    }
}

static void offer_plans(Play *play, Firing *firing)
{
    Game *game = play->game;
    Ref rooms[CONTENT_MAX_PER_KIND];
    int count = pick_additions(play, firing, OFFERS_MAX, rooms);
    if (count == 0) {
        return;
    }
    /* One choice is open at a time; a second is made by lot. */
    if (game_mode(game) == MODE_PLANS) {
        operations_add_to_pool(play, rooms[0]);
        return;
    }
    game->draft = (Draft){.offer_count = count};
    for (int i = 0; i < count; i++) {
        game->draft.offers[i] =
            (Offer){rooms[i], floor_plan_placement(content_room(play->content, rooms[i]), (Cell){0}, NORTH)};
    }
    play_push_mode(play, MODE_PLANS);
}

/* Rooms in order of distance from `self`, then of age: the first after `*order` that the effect accepts. */
static Place next_nearest(const Play *play, const Firing *firing, bool entered_only, int *order)
{
    const Game *game = play->game;
    int best = INT_MAX;
    for (int place = 0; place < game->room_count; place++) {
        const PlacedRoom *room = &game->rooms[place];
        if (place != firing->self && (room->entered || !entered_only) &&
            filter_matches(&firing->effect->rooms, play->content, room->room)) {
            int distance =
                torus_room_distance(&game->map, room->placement, game->rooms[firing->self].placement.cell);
            int rank = distance * MAP_MAX_CELLS + place;
            best = rank > *order ? MIN(best, rank) : best;
        }
    }
    *order = best;
    return best == INT_MAX ? NO_PLACE : (Place)(best % MAP_MAX_CELLS);
}

static void spread(Play *play, Firing *firing)
{
    const Effect *effect = firing->effect;
    int order = -1;
    int served = 0;
    while (served < effect->up_to) {
        Place place = next_nearest(play, firing, false, &order);
        if (place == NO_PLACE) {
            break;
        }
        served += furnish_put(play, place, SLOT_LOOSE, effect->what, firing->amount, &firing->rng) >= 0;
    }
    if (served > 0) {
        play_tell_item(play, EVENT_SPREAD, effect->what, served * firing->amount, firing->room);
    }
}

static void send(Play *play, Firing *firing)
{
    int order = -1;
    Place place = next_nearest(play, firing, true, &order);
    if (place != NO_PLACE) {
        const Place from = play->game->at;
        play->game->at = place;
        soul_note_arrival(play, from);
        play_tell_place(play, EVENT_CARRIED, place, play->game->heading);
    }
}

static void shut(Play *play, Firing *firing)
{
    Game *game = play->game;
    Direction side =
        firing->effect->trigger == TRIGGER_LEAVE ? game->heading : direction_opposite(game->heading);
    if (game_door(game, firing->self, side) == DOOR_OPEN) {
        game->rooms[firing->self].locked |= sides_only(side);
        play_tell_place(play, EVENT_DOOR_LOCKED, firing->self, side);
    }
}

static void begin_charm(Play *play, Firing *firing)
{
    int until = firing->effect->lasts > 0 ? play->game->drafts + firing->effect->lasts : 0;
    charms_begin(play, (Charm){firing->room, firing->item, (uint8_t)firing->index, firing->amount, until});
}

void operations_run(Play *play, Firing *firing)
{
    static void (*const operations[OPERATION_PLACE])(Play *, Firing *) = {
        [OPERATION_GIVE] = give,
        [OPERATION_TAKE] = take,
        [OPERATION_SET] = set,
        [OPERATION_TOP_UP] = top_up,
        [OPERATION_SCALE] = scale,
        [OPERATION_EXCHANGE] = exchange,
        [OPERATION_ADD_TO_POOL] = grow_pool,
        [OPERATION_GROW_POOL] = grow_pool,
        [OPERATION_OFFER_PLANS] = offer_plans,
        [OPERATION_SPREAD] = spread,
        [OPERATION_SEND] = send,
        [OPERATION_SHUT] = shut,
    };
    Operation operation = firing->effect->operation;
    if (operation < OPERATION_PLACE) {
        operations[operation](play, firing);
    } else if (operation_is_charm(operation)) {
        begin_charm(play, firing);
    } else {
        operations_alter_rooms(play, firing);
    }
}
