/* The operations that alter rooms in the house. The special rooms keep their doors and their nature. */
#include "game/charms.h"
#include "game/floor_plan.h"
#include "game/furnish.h"
#include "game/operations.h"

static void place_items(Play *play, Firing *firing, Place place)
{
    const Effect *effect = firing->effect;
    int slot = -1;
    if (effect->what != NO_REF) {
        slot = furnish_put(play, place, effect->in, effect->what, firing->amount, &firing->rng);
    }
    for (int i = 0; effect->what == NO_REF && i < MIN(firing->amount, SLOT_COUNT); i++) {
        int filled = furnish_put_find(play, place, effect->in, &firing->rng);
        slot = MAX(slot, filled);
    }
    if (slot == CHEST_SLOT) {
        play->game->rooms[place].slots[slot].state = effect->locked ? SLOT_LOCKED : SLOT_SHUT;
    }
}

static void refill(Play *play, Firing *firing, Place place)
{
    int luck =
        charms_percent(play->game, play->content, OPERATION_LUCK, NO_DOOR, play->game->rooms[place].room);
    furnish_by_chance(play, place, luck, &firing->rng);
}

static void reveal(Play *play, Firing *firing, Place place)
{
    (void)firing;
    PlacedRoom *room = &play->game->rooms[place];
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (room->slots[slot].state == SLOT_SHUT || room->slots[slot].state == SLOT_LOCKED) {
            room->slots[slot].state = SLOT_OPEN;
            play_tell(play, EVENT(EVENT_SLOT_OPENED, .place = place, .index = slot));
        }
    }
}

static void turn(Play *play, Firing *firing, Place place)
{
    PlacedRoom *room = &play->game->rooms[place];
    if (room->placement.is_long) {
        return;
    }
    room->placement.turn = direction_turned(room->placement.turn, firing->amount);
    room->placement.doors = sides_turned(room->placement.doors, firing->amount);
    room->locked = sides_turned(room->locked, firing->amount);
    torus_put(&play->game->map, room->placement, place);
    play_tell_place(play, EVENT_ROOM_CHANGED, place, NORTH);
}

/* Straight ahead first, then left and right, and only where the door would lead somewhere. */
static void add_doors(Play *play, Firing *firing, Place place)
{
    static const Direction order[] = {NORTH, WEST, EAST, SOUTH};
    Game *game = play->game;
    int added = 0;
    for (int i = 0; i < COUNT_OF(order) && added < firing->amount; i++) {
        Placement opened = game->rooms[place].placement;
        Direction side = direction_turned(order[i], opened.turn);
        bool walled = !sides_has(opened.doors, side);
        opened.doors |= sides_only(side);
        if (walled && placement_door(&game->map, opened, side) != DOOR_BRICKED) {
            floor_plan_open_wall(game, place, side);
            added++;
        }
    }
    if (added > 0) {
        play_tell_place(play, EVENT_ROOM_CHANGED, place, NORTH);
    }
}

static void unbrick(Play *play, Firing *firing, Place place)
{
    (void)firing;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (floor_plan_is_bricked(play->game, place, side) &&
            floor_plan_can_open_wall(play->game, place, side)) {
            floor_plan_open_wall(play->game, place, side);
            play_tell_place(play, EVENT_WALL_BROKEN, place, side);
        }
    }
}

static void lock(Play *play, Firing *firing, Place place)
{
    (void)firing;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (game_door(play->game, place, side) == DOOR_CLOSED) {
            play->game->rooms[place].locked |= sides_only(side);
            play_tell_place(play, EVENT_DOOR_LOCKED, place, side);
        }
    }
}

static void unlock(Play *play, Firing *firing, Place place)
{
    (void)firing;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (game_door(play->game, place, side) == DOOR_LOCKED) {
            floor_plan_unlock(play->game, place, side);
            play_tell_place(play, EVENT_DOOR_UNLOCKED, place, side);
        }
    }
}

/* It keeps its doors and what lies in it, and counts as not yet entered unless the player stands there. */
static void become(Play *play, Firing *firing, Place place)
{
    Game *game = play->game;
    PlacedRoom *room = &game->rooms[place];
    Ref next = firing->effect->room;
    const RoomDef *definition = content_room(play->content, next);
    if (room->room == next || definition->is_long != room->placement.is_long) {
        return;
    }
    game->copies[room->room]--;
    room->room = next;
    floor_plan_index(game, play->content, place);
    room->entered = place == game->at;
    room->sold = 0;
    for (int i = 0; i < EFFECTS_MAX; i++) {
        room->firings[i] = 0;
    }
    play_tell_place(play, EVENT_ROOM_CHANGED, place, NORTH);
}

static void alter_room(Play *play, Firing *firing, Place place)
{
    static void (*const alterations[OPERATION_COUNT])(Play *, Firing *, Place) = {
        [OPERATION_PLACE] = place_items, [OPERATION_REFILL] = refill,       [OPERATION_REVEAL] = reveal,
        [OPERATION_TURN] = turn,         [OPERATION_ADD_DOORS] = add_doors, [OPERATION_UNBRICK] = unbrick,
        [OPERATION_LOCK] = lock,         [OPERATION_UNLOCK] = unlock,       [OPERATION_BECOME] = become,
    };
    Operation operation = firing->effect->operation;
    bool is_special = game_room_def(play->game, play->content, place)->category == CATEGORY_SPECIAL;
    bool spared = is_special && (operation == OPERATION_TURN || operation == OPERATION_LOCK ||
                                 operation == OPERATION_BECOME);
    if (!spared && filter_matches(&firing->effect->rooms, play->content, play->game->rooms[place].room)) {
        alterations[operation](play, firing, place);
    }
}

void operations_alter_rooms(Play *play, Firing *firing)
{
    const Game *game = play->game;
    EffectTarget on = firing->effect->on;
    if (on == TARGET_HOUSE) {
        for (int place = 0; place < game->room_count; place++) {
            alter_room(play, firing, place);
        }
    } else if (on == TARGET_NEIGHBOURS) {
        Place neighbours[NEIGHBOURS_MAX];
        int count = floor_plan_neighbours(&game->map, game->rooms[firing->self].placement, neighbours);
        for (int i = 0; i < count; i++) {
            alter_room(play, firing, neighbours[i]);
        }
    } else {
        alter_room(play, firing, on == TARGET_OTHER ? firing->other : firing->self);
    }
}
