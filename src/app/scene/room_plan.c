#include "scene/room_plan.h"

RoomPlan room_plan_for(const Content *content, Ref room, Placement placement)
{
    RoomPlan plan = room_plan_of(content, room);
    plan.doors = sides_turned(placement.doors, -placement.turn);
    plan.is_long = placement.is_long;
    return plan;
}

bool room_plan_equal(RoomPlan first, RoomPlan second)
{
    return first.scene == second.scene && first.doors == second.doors && first.is_long == second.is_long &&
           first.seed == second.seed && first.unlit == second.unlit;
}

mat4s room_frame(Placement placement, vec3s origin)
{
    mat4s frame = glms_translate_make(origin);
    frame.col[0] = glms_vec4(direction_vector(room_direction_of(placement, EAST)), 0);
    frame.col[2] = glms_vec4(direction_vector(room_direction_of(placement, SOUTH)), 0);
    return frame;
}

vec3s room_offset(const TorusMap *map, Placement placement, Placement next)
{
    Cell offset = torus_offset(map, placement.cell, next.cell);
    return (vec3s){{(float)offset.x * ROOM_PITCH, 0, (float)offset.y * ROOM_PITCH}};
}

Direction room_side_facing(Placement placement, Direction direction)
{
    return direction_turned(direction, -placement.turn);
}

Direction room_direction_of(Placement placement, Direction side)
{
    return direction_turned(side, placement.turn);
}

vec3s room_door_cell(bool is_long, Direction side)
{
    return (vec3s){{0, 0, is_long && side != SOUTH ? -ROOM_PITCH : 0}};
}

vec3s direction_vector(Direction direction)
{
    return (vec3s){{(float)direction_dx(direction), 0, (float)direction_dy(direction)}};
}

float direction_yaw(Direction direction)
{
    return -(float)direction * GLM_PI_2f;
}

Direction direction_nearest(float yaw)
{
    return direction_turned(NORTH, (int)lrintf(-yaw / GLM_PI_2f));
}
