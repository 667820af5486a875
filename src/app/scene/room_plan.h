/* Between the map and a room's model. The world of the first-person view is aligned with the map, with its
 * origin in the entrance cell of whichever room the view starts from. */
#pragma once

#include "geometry/room_model.h"
#include "meanderley/mystery.h"
#include "meanderley/room.h"
#include "meanderley/torus_map.h"

/* Rooms of one type with the same doors share a plan, and so a bake. */
RoomPlan room_plan_for(const Content *content, Ref room, Placement placement);

static inline Vacancy nook_vacancy(Nook nook)
{
    return nook == NOOK_WALL ? VACANCY_WALL : VACANCY_FLOOR;
}

/* With the clues, locks and stations that a room of the house has, or that an offer would have. */
RoomPlan room_plan_placed(const Content *content, const Game *game, Place place);
RoomPlan room_plan_offered(const Content *content, const Game *game, const Offer *offer);

bool room_plan_equal(RoomPlan first, RoomPlan second);

/* From a room's own frame to the world, where its entrance cell's middle is at `origin`. */
mat4s room_frame(Placement placement, vec3s origin);

/* How far the middle of `next`'s entrance cell is from that of a room beside it. */
vec3s room_offset(const TorusMap *map, Placement placement, Placement next);

/* The room's own side that faces a point of the compass, and the reverse. */
Direction room_side_facing(Placement placement, Direction direction);
Direction room_direction_of(Placement placement, Direction side);

/* In a room's own frame: the middle, on the floor, of the cell that has or would have a door in that side. */
vec3s room_door_cell(bool is_long, Direction side);

vec3s direction_vector(Direction direction);
float direction_yaw(Direction direction);
Direction direction_nearest(float yaw);
