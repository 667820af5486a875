#include "scene/things.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SMALLEST_REACH 0.11F /* from the middle of a thing's box to its sides, so that a coin can be hit */
#define SLACK 0.06F          /* how far behind a surface a box may begin and still be picked */
#define AIM_MARGIN 0.004F    /* radians */
#define FOE_CORE 0.4F        /* from its middle: there it is picked before a door behind it */
#define WALL_REACH 0.9F      /* far enough into the room to take in furniture that stands against it */

static const char *const fixture_ids[FIXTURE_COUNT] = {
    [FIXTURE_BOARD] = "board",        [FIXTURE_EXIT] = "exit",     [FIXTURE_COUNTER] = "counter",
    [FIXTURE_PUZZLE] = "puzzle",      [FIXTURE_FIGURE] = "figure", [FIXTURE_WALL_EXHIBIT] = "wall",
    [FIXTURE_FLOOR_EXHIBIT] = "floor"};

static void name_thing(Thing *thing)
{
    switch (thing->kind) {
    case THING_DOOR:
    case THING_WALL:
        snprintf(thing->id, sizeof thing->id, "door.%s", direction_names[thing->index]);
        break;
    case THING_FIXTURE:
        snprintf(thing->id, sizeof thing->id, "fixture.%s", fixture_ids[thing->index]);
        break;
    case THING_FOE:
        snprintf(thing->id, sizeof thing->id, "foe.%d", thing->index);
        break;
    default:
        snprintf(thing->id, sizeof thing->id, "%s.%d", thing->kind == THING_DETAIL ? "detail" : "slot",
                 thing->index);
    }
}

static Bounds roomy(Bounds bounds)
{
    vec3s middle = bounds_centre(bounds);
    return bounds_union(bounds, bounds_grown((Bounds){middle, middle}, SMALLEST_REACH));
}

/* `bounds` are in the room's frame. */
static void add(Things *things, const Lodging *lodging, ThingKind kind, int index, Owner owner, Bounds bounds)
{
    Thing thing = {kind, index, .owner = owner, .holder = bounds_empty(),
                   .bounds = bounds_moved(roomy(bounds), lodging_frame(lodging))};
    if (kind == THING_ITEM && slot_kind(index) != SLOT_LOOSE) {
        thing.holder = bounds_moved(roomy(things->model->anchors[index].bounds), lodging_frame(lodging));
    }
    thing.aim = bounds_centre(thing.bounds);
    name_thing(&thing);
    LIST_PUSH(things->list, thing);
}

static void add_slots(Things *things, const Game *game, const Lodging *lodging,
                      const Bounds items[SLOT_COUNT])
{
    const Slot *slots = game->rooms[lodging->place].slots;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (slot_shows_item(slots[slot])) {
            vec3s anchor = things->model->anchors[slot].position;
            add(things, lodging, THING_ITEM, slot, item_owner(slot),
                bounds_is_empty(items[slot]) ? (Bounds){anchor, anchor} : items[slot]);
        }
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (slots[slot].state == SLOT_SHUT || slots[slot].state == SLOT_LOCKED) {
            add(things, lodging, THING_CONTAINER, slot, (Owner){OWNER_SLOT, (uint8_t)slot},
                things->model->anchors[slot].bounds);
        }
    }
}

/* Where a door would be. */
static Bounds wall_bounds(bool is_long, Direction side)
{
    vec3s outward = direction_vector(side);
    vec3s half_width = glms_vec3_scale(direction_vector(direction_turned(side, 1)), DOOR_WIDTH / 2);
    vec3s foot = glms_vec3_muladds(outward, ROOM_WIDTH / 2, room_door_cell(is_long, side));
    vec3s near_corner = glms_vec3_muladds(outward, -WALL_REACH, glms_vec3_sub(foot, half_width));
    near_corner.y = DOOR_HEIGHT;
    return bounds_with((Bounds){near_corner, near_corner}, glms_vec3_add(foot, half_width));
}

static void add_doors(Things *things, const Lodging *lodging, Sides breakable)
{
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        Direction side = room_side_facing(lodging->placement, direction);
        const Doorway *doorway = &things->model->doorways[side];
        if (doorway->present) {
            add(things, lodging, THING_DOOR, direction, (Owner){OWNER_DOOR, (uint8_t)side}, doorway->bounds);
        } else if (sides_has(breakable, direction)) {
            add(things, lodging, THING_WALL, direction, (Owner){OWNER_NONE},
                wall_bounds(lodging->placement.is_long, side));
        }
    }
}

void things_gather(Things *things, const Game *game, const Lodging *lodging, const Bounds items[SLOT_COUNT],
                   Sides breakable)
{
    const RoomModel *model = lodging->stored->model;
    things->list.count = 0;
    things->model = model;
    things->to_room = glms_mat4_inv(lodging_frame(lodging));
    add_slots(things, game, lodging, items);
    for (int fixture = 0; fixture < FIXTURE_COUNT; fixture++) {
        if (model->fixtures[fixture].present) {
            add(things, lodging, THING_FIXTURE, fixture, (Owner){OWNER_FIXTURE, (uint8_t)fixture},
                model->fixtures[fixture].bounds);
        }
    }
    add_doors(things, lodging, breakable);
    for (int detail = 0; detail < model->details.count; detail++) {
        add(things, lodging, THING_DETAIL, detail, (Owner){OWNER_DETAIL, (uint8_t)detail},
            model->details.items[detail].bounds);
    }
}

void things_add_foe(Things *things, const Lodging *lodging, const FoeShown *foe, vec3s eye)
{
    vec3s facing = glms_vec3_sub(glms_mat4_mulv3(things->to_room, eye, 1), bounds_centre(foe->bounds));
    facing.y = 0;
    things->foe = (Feature){true, foe->bounds, glms_vec3_normalize(facing)};
    add(things, lodging, THING_FOE, foe->index, foe_owner(foe->index), foe->bounds);
}

void things_free(Things *things)
{
    free(things->list.items);
    free(things->sighted.items);
}

const Thing *things_find(const Things *things, const char *id)
{
    for (int index = 0; index < things->list.count; index++) {
        if (strcmp(things->list.items[index].id, id) == 0) {
            return &things->list.items[index];
        }
    }
    return NULL;
}

static bool meets_holder(const Thing *item, vec3s eye, vec3s direction, RoomHit hit)
{
    return !bounds_is_empty(item->holder) &&
           (owner_equal(hit.owner, (Owner){OWNER_SLOT, (uint8_t)item->index}) ||
            bounds_entry(item->holder, eye, direction) <= hit.distance + SLACK);
}

/* Lower is picked first; INFINITY is a miss. */
static float rank_along(const Thing *thing, vec3s eye, vec3s direction, RoomHit hit)
{
    bool struck = hit.owner.kind != OWNER_NONE && owner_equal(hit.owner, thing->owner);
    float entry = bounds_entry(thing->bounds, eye, direction);
    bool reached = entry <= hit.distance + SLACK;
    /* Boxes are roomy and overlap, so of two small things the one nearer the ray is meant. */
    vec3s to_middle = glms_vec3_sub(bounds_centre(thing->bounds), eye);
    float miss = glms_vec3_norm(glms_vec3_cross(glms_vec3_normalize(to_middle), direction));
    switch (thing->kind) {
    case THING_ITEM:
        return reached ? miss : meets_holder(thing, eye, direction, hit) ? 1 + miss : INFINITY;
    case THING_CONTAINER:
        return reached || struck ? 1 + miss : INFINITY;
    case THING_FOE:
        /* Its box is much larger than it is, and must not hide a way out. */
        return !reached || entry == 0 ? INFINITY : miss * glms_vec3_norm(to_middle) < FOE_CORE ? 1.9F : 3.9F;
    case THING_DETAIL:
        return struck ? 4 : reached && hit.owner.kind != OWNER_FLOOR ? 5 + miss : INFINITY;
    default:
        return struck ? 2 : reached ? 3 + miss : INFINITY;
    }
}

Pick things_pick(const Things *things, vec3s eye, vec3s direction)
{
    direction = glms_vec3_normalize(direction);
    RoomHit hit = room_model_trace(things->model, glms_mat4_mulv3(things->to_room, eye, 1),
                                   glms_mat4_mulv3(things->to_room, direction, 0));
    hit.distance = fminf(hit.distance, 3 * ROOM_PITCH);
    Pick pick = {.point = glms_vec3_muladds(direction, hit.distance, eye)};
    float best = INFINITY;
    for (int index = 0; index < things->list.count; index++) {
        float rank = rank_along(&things->list.items[index], eye, direction, hit);
        if (rank < best) {
            best = rank;
            pick.thing = &things->list.items[index];
        }
    }
    /* Rugs count as floor. */
    pick.floor = !pick.thing && (hit.owner.kind == OWNER_FLOOR || pick.point.y < 0.05F);
    return pick;
}

/* By a margin all round, so that a pointer on the nearest whole pixel picks it too. */
static bool is_picked_at(const Things *things, const Thing *thing, vec3s eye, vec3s point)
{
    vec3s way = glms_vec3_normalize(glms_vec3_sub(point, eye));
    vec3s across = glms_vec3_scale_as(glms_vec3_cross(way, (vec3s){{0, 1, 0}}), AIM_MARGIN);
    vec3s upward = glms_vec3_cross(across, way);
    bool picked = things_pick(things, eye, way).thing == thing;
    for (int corner = 0; corner < 4 && picked; corner++) {
        vec3s off = glms_vec3_muladds(across, corner & 1 ? 1 : -1,
                                      glms_vec3_muladds(upward, corner & 2 ? 1 : -1, way));
        picked = things_pick(things, eye, off).thing == thing;
    }
    return picked;
}

static bool aim_within(const Things *things, const Thing *thing, Bounds bounds, vec3s eye, vec3s *point)
{
    static const float shares[] = {0.5F, 0.85F, 0.15F};
    enum { STEPS = COUNT_OF(shares) };
    vec3s size = glms_vec3_sub(bounds.high, bounds.low);
    for (int sample = 0; sample < STEPS * STEPS * STEPS && !bounds_is_empty(bounds); sample++) {
        vec3s share = {
            {shares[sample / STEPS % STEPS], shares[sample % STEPS], shares[sample / STEPS / STEPS]}};
        *point = glms_vec3_muladd(size, share, bounds.low);
        if (is_picked_at(things, thing, eye, *point)) {
            return true;
        }
    }
    return false;
}

bool things_aim(const Things *things, const Thing *thing, vec3s eye, vec3s *point)
{
    if (aim_within(things, thing, thing->bounds, eye, point) ||
        aim_within(things, thing, thing->holder, eye, point)) {
        return true;
    }
    *point = bounds_centre(thing->bounds);
    return false;
}

static bool is_as_sighted(const Things *things, vec3s eye)
{
    bool same = glms_vec3_eqv(eye, things->sighted_from) && things->list.count == things->sighted.count;
    for (int index = 0; same && index < things->list.count; index++) {
        const Thing *thing = &things->list.items[index];
        const Thing *sighted = &things->sighted.items[index];
        same = strcmp(thing->id, sighted->id) == 0 && glms_vec3_eqv(thing->bounds.low, sighted->bounds.low) &&
               glms_vec3_eqv(thing->bounds.high, sighted->bounds.high);
    }
    return same;
}

void things_sight(Things *things, vec3s eye)
{
    if (!is_as_sighted(things, eye)) {
        things->sighted_from = eye;
        things->sighted.count = 0;
        for (int index = 0; index < things->list.count; index++) {
            Thing sighted = things->list.items[index];
            sighted.in_sight = things_aim(things, &things->list.items[index], eye, &sighted.aim);
            LIST_PUSH(things->sighted, sighted);
        }
    }
    for (int index = 0; index < things->list.count; index++) {
        things->list.items[index].in_sight = things->sighted.items[index].in_sight;
        things->list.items[index].aim = things->sighted.items[index].aim;
    }
}

const Feature *things_feature(const Things *things, const Thing *thing)
{
    return thing->kind == THING_FOE       ? &things->foe
           : thing->kind == THING_FIXTURE ? &things->model->fixtures[thing->index]
                                          : &things->model->details.items[thing->index];
}
