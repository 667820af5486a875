#include "scene/room_plan.h"

RoomPlan room_plan_for(const Content *content, Ref room, Placement placement)
{
    RoomPlan plan = room_plan_of(content, room);
    plan.doors = sides_turned(placement.doors, -placement.turn);
    plan.is_long = placement.is_long;
    return plan;
}

static Tenant tenant_for(const Content *content, const Game *game, Exhibit exhibit)
{
    const Ref prop = exhibit_prop(exhibit, content);
    return (Tenant){prop == NO_REF ? NULL : content_id(content, KIND_PROP, prop),
                    exhibit_amount(game, exhibit, content)};
}

RoomPlan room_plan_placed(const Content *content, const Game *game, Place place)
{
    RoomPlan plan = room_plan_for(content, game->rooms[place].room, game->rooms[place].placement);
    for (Nook nook = 0; nook < NOOK_COUNT; nook++) {
        plan.tenants[nook_vacancy(nook)] =
            tenant_for(content, game, mystery_exhibit(game, place, nook, content));
    }
    return plan;
}

RoomPlan room_plan_offered(const Content *content, const Game *game, const Offer *offer)
{
    RoomPlan plan = room_plan_for(content, offer->room, offer->placement);
    for (Nook nook = 0; nook < NOOK_COUNT; nook++) {
        plan.tenants[nook_vacancy(nook)] =
            tenant_for(content, game, mystery_foresee(game, offer->room, nook, content));
    }
    return plan;
}

bool room_plan_equal(RoomPlan first, RoomPlan second)
{
    for (Vacancy vacancy = 0; vacancy < VACANCY_COUNT; vacancy++) {
        if (first.tenants[vacancy].prop != second.tenants[vacancy].prop ||
            first.tenants[vacancy].amount != second.tenants[vacancy].amount) {
            return false;
        }
    }
    return first.scene == second.scene && first.doors == second.doors && first.is_long == second.is_long &&
           first.seed == second.seed && first.unlit == second.unlit && first.finish == second.finish;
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
