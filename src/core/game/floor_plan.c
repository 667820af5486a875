#include "game/floor_plan.h"

#include <assert.h>

DoorState placement_door(const TorusMap *map, Placement placement, Direction direction)
{
    if (!sides_has(placement.doors, direction)) {
        return DOOR_NONE;
    }
    Cell beyond = torus_beyond(map, placement, direction);
    if (torus_place_at(map, beyond) == NO_PLACE) {
        return DOOR_CLOSED;
    }
    return torus_has_door(map, beyond, direction_opposite(direction)) ? DOOR_OPEN : DOOR_BRICKED;
}

DoorState game_door(const Game *game, Place place, Direction direction)
{
    const PlacedRoom *room = &game->rooms[place];
    DoorState state = placement_door(&game->map, room->placement, direction);
    bool locked = sides_has(room->locked, direction);
    if (state == DOOR_OPEN) {
        locked |= sides_has(game->rooms[game_neighbour(game, place, direction)].locked,
                            direction_opposite(direction));
    }
    return locked && (state == DOOR_OPEN || state == DOOR_CLOSED) ? DOOR_LOCKED : state;
}

void floor_plan_index(Game *game, const Content *content, Place place)
{
    PlacedRoom *room = &game->rooms[place];
    torus_put(&game->map, room->placement, place);
    room->triggers = content_room(content, room->room)->triggers;
    game->copies[room->room]++;
    for (Trigger trigger = TRIGGER_OTHER_DRAFT; trigger_listens(trigger); trigger++) {
        game->listeners[place / 64] |= (uint64_t)(room->triggers >> trigger & 1) << place % 64;
    }
}

Place floor_plan_add(Game *game, const Content *content, Ref room, Placement placement)
{
    assert(torus_fits(&game->map, placement));
    Place place = (Place)game->room_count++;
    PlacedRoom *placed = &game->rooms[place];
    *placed = (PlacedRoom){room, placement};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        SlotState state = slot < FIRST_DRAWER_SLOT ? SLOT_OPEN : slot < CHEST_SLOT ? SLOT_SHUT : SLOT_ABSENT;
        placed->slots[slot] = (Slot){NO_REF, 0, state};
    }
    floor_plan_index(game, content, place);
    return place;
}

int floor_plan_neighbours(const TorusMap *map, Placement placement, Place neighbours[NEIGHBOURS_MAX])
{
    const Cell cells[] = {placement.cell, torus_far_cell(map, placement)};
    Place self = torus_place_at(map, placement.cell);
    int count = 0;
    for (int i = 0; i < (placement.is_long ? 2 : 1) * DIRECTION_COUNT; i++) {
        Place place = torus_place_at(map, torus_step(map, cells[i / DIRECTION_COUNT], i % DIRECTION_COUNT));
        bool fresh = place != NO_PLACE && place != self;
        for (int earlier = 0; earlier < count; earlier++) {
            fresh &= neighbours[earlier] != place;
        }
        if (fresh) {
            neighbours[count++] = place;
        }
    }
    return count;
}

bool floor_plan_is_bricked(const Game *game, Place place, Direction side)
{
    Placement placement = game->rooms[place].placement;
    Cell beyond = torus_beyond(&game->map, placement, side);
    return torus_place_at(&game->map, beyond) != NO_PLACE &&
           sides_has(placement.doors, side) != torus_has_door(&game->map, beyond, direction_opposite(side));
}

bool floor_plan_can_open_wall(const Game *game, Place place, Direction side)
{
    Cell beyond = torus_beyond(&game->map, game->rooms[place].placement, side);
    Place neighbour = torus_place_at(&game->map, beyond);
    return neighbour == NO_PLACE ||
           cell_equals(beyond, torus_door_cell(&game->map, game->rooms[neighbour].placement,
                                               direction_opposite(side)));
}

static void add_door(Game *game, Place place, Direction side)
{
    game->rooms[place].placement.doors |= sides_only(side);
    torus_put(&game->map, game->rooms[place].placement, place);
}

void floor_plan_open_wall(Game *game, Place place, Direction side)
{
    Place neighbour = game_neighbour(game, place, side);
    add_door(game, place, side);
    if (neighbour != NO_PLACE) {
        add_door(game, neighbour, direction_opposite(side));
    }
    floor_plan_unlock(game, place, side);
}

void floor_plan_unlock(Game *game, Place place, Direction side)
{
    Place neighbour = game_neighbour(game, place, side);
    game->rooms[place].locked &= ~sides_only(side);
    if (neighbour != NO_PLACE) {
        game->rooms[neighbour].locked &= ~sides_only(direction_opposite(side));
    }
}
