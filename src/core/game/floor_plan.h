/* Rooms and doors as they stand in a game, and the plain changes to them, which fire no effects. */
#pragma once

#include "meanderley/house.h"

enum { NEIGHBOURS_MAX = 6 };

static inline Placement floor_plan_placement(const RoomDef *room, Cell cell, Direction turn)
{
    return (Placement){cell, (uint8_t)turn, room->is_long, sides_turned(room->doors, turn)};
}

/* Adds an empty room where it fits. */
Place floor_plan_add(Game *game, const Content *content, Ref room, Placement placement);

/* Enters a room that is already in `game->rooms` into the members that are derived. */
void floor_plan_index(Game *game, const Content *content, Place place);

/* The different rooms that share a wall with it, doors or no. Returns how many. */
int floor_plan_neighbours(const TorusMap *map, Placement placement, Place neighbours[NEIGHBOURS_MAX]);

/* Whether one of the two rooms at that wall has a door there, and the other has not. */
bool floor_plan_is_bricked(const Game *game, Place place, Direction side);

/* False where the wall backs on to the side of a long room's entrance cell, which can have no door. */
bool floor_plan_can_open_wall(const Game *game, Place place, Direction side);

/* Makes an unlocked door there, and another to meet it in any room behind. */
void floor_plan_open_wall(Game *game, Place place, Direction side);

void floor_plan_unlock(Game *game, Place place, Direction side);
