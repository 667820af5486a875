/* The checks on one built room. */
#include "geometry/scene_audit.h"

#include "geometry/bake.h"
#include "geometry/dressing.h"
#include "geometry/vectors.h"

#include <stdlib.h>
#include <string.h>

#define STEP_HEIGHT 0.1F /* anything lower is walked over */
#define HEAD_HEIGHT 2.1F /* anything higher is walked under */
#define SPOT_CLEARANCE 0.3F
#define TOLERANCE 0.01F
#define ITEM_MIDDLE 0.05F /* above its anchor */
#define LONGEST_DROP 0.04F

enum { MAX_TRIANGLES = 100000, MAX_CLIPPED_CORNERS = 16 };

typedef struct Audit {
    const Sketch *sketch;
    Where where; /* of the scene */
    Bvh bvh;
    Faults *faults;
} Audit;

static Where where_of(const Audit *audit, const Part *placement)
{
    return placement ? placement->where : audit->where;
}

static vec3s corner_of(const Sketch *sketch, const Triangle *triangle, int corner)
{
    return sketch->vertices.items[triangle->corners[corner]].position;
}

/* Keeps the part of a polygon where `sign` times a coordinate is over `sign` times `limit`. */
static int clip_polygon(vec3s *corners, int count, int axis, float sign, float limit)
{
    vec3s kept[MAX_CLIPPED_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count + 2 <= MAX_CLIPPED_CORNERS; i++) {
        const vec3s next = corners[(i + 1) % count];
        const float here = sign * (corners[i].raw[axis] - limit);
        const float there = sign * (next.raw[axis] - limit);
        if (here > 0) {
            kept[kept_count++] = corners[i];
        }
        if ((here > 0) != (there > 0)) {
            kept[kept_count++] = glms_vec3_lerp(corners[i], next, here / (here - there));
        }
    }
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

static bool enters(const Sketch *sketch, const Triangle *triangle, Bounds zone)
{
    vec3s corners[MAX_CLIPPED_CORNERS];
    int count = 0;
    for (; count < 3; count++) {
        corners[count] = corner_of(sketch, triangle, count);
    }
    for (int axis = 0; axis < 3 && count > 0; axis++) {
        count = clip_polygon(corners, count, axis, 1, zone.low.raw[axis]);
        count = clip_polygon(corners, count, axis, -1, zone.high.raw[axis]);
    }
    return count > 0;
}

/* A part's triangles lie together, so remembering the last culprit names each one once. */
static void check_zone(const Audit *audit, Bounds zone, const char *what, const char *name)
{
    const Part *culprit = NULL;
    for (int i = 0; i < audit->sketch->triangles.count; i++) {
        const Triangle *triangle = &audit->sketch->triangles.items[i];
        if (triangle->placement && triangle->placement != culprit && enters(audit->sketch, triangle, zone)) {
            culprit = triangle->placement;
            faults_add(audit->faults, culprit->where, "this blocks the %s%s", name, what);
        }
    }
}

static void check_clearances(const Audit *audit)
{
    const RoomModel *model = &audit->sketch->model;
    for (int spot = 0; spot < model->spots.count; spot++) {
        const vec3s eye = model->spots.items[spot].eye;
        Bounds zone = bounds_grown((Bounds){eye, eye}, SPOT_CLEARANCE);
        zone.low.y = eye.y - EYE_HEIGHT + STEP_HEIGHT;
        const char *door = NULL;
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            const Doorway *doorway = &model->doorways[side];
            if (doorway->present && doorway->spot == spot) {
                /* A leaf may swing inwards. */
                const vec3s reach = vec3_along(doorway->threshold, doorway->inward, DOOR_WIDTH + 0.05F);
                Bounds sweep = bounds_grown(bounds_with(doorway->bounds, reach), -TOLERANCE);
                sweep.low.y = STEP_HEIGHT;
                sweep.high.y = HEAD_HEIGHT;
                door = direction_names[side];
                check_zone(audit, sweep, " doorway", door);
            }
        }
        check_zone(audit, zone, door ? " door's standing spot" : "standing spot", door ? door : "");
    }
}

static void check_extent(const Audit *audit)
{
    const Sketch *sketch = audit->sketch;
    const Bounds cells = bounds_grown(sketch->interior, WALL_THICKNESS + TOLERANCE);
    Where reported = {0};
    for (int i = 0; i < sketch->triangles.count; i++) {
        const Bounds bounds = sketch_triangle_bounds(sketch, &sketch->triangles.items[i]);
        const Where where = where_of(audit, sketch->triangles.items[i].placement);
        const float beyond = fmaxf(fmaxf(cells.low.x - bounds.low.x, bounds.high.x - cells.high.x),
                                   fmaxf(cells.low.z - bounds.low.z, bounds.high.z - cells.high.z));
        /* A door is shared with the next room. */
        if (beyond > 0 && sketch->triangles.items[i].owner.kind != OWNER_DOOR &&
            (where.line != reported.line || where.column != reported.column)) {
            reported = where;
            faults_add(audit->faults, where, "this leaves the room: it goes right through a wall");
        }
    }
    if (sketch->triangles.count > MAX_TRIANGLES) {
        faults_add(audit->faults, audit->where, "too much geometry: %d triangles, where a room holds %d",
                   sketch->triangles.count, MAX_TRIANGLES);
    }
}

/* With a `normal`, only from the side that it points to. */
static bool is_seen(const Audit *audit, vec3s point, vec3s normal)
{
    const RoomModel *model = &audit->sketch->model;
    for (int spot = 0; spot < model->spots.count; spot++) {
        const vec3s to_eye = glms_vec3_sub(model->spots.items[spot].eye, point);
        const Ray ray = {vec3_along(point, normal, 0.002F), to_eye, 1};
        if (glms_vec3_dot(normal, to_eye) >= 0 && bvh_nearest(&audit->bvh, ray).id == NO_TRIANGLE) {
            return true;
        }
    }
    return false;
}

/* Something that is shut, as a drawer is. */
static bool is_owner_seen(const Audit *audit, Owner owner)
{
    const Sketch *sketch = audit->sketch;
    for (int i = 0; i < sketch->triangles.count; i++) {
        const Triangle *triangle = &sketch->triangles.items[i];
        if (owner_equal(triangle->owner, owner) &&
            is_seen(audit, bounds_centre(sketch_triangle_bounds(sketch, triangle)), triangle->normal)) {
            return true;
        }
    }
    return false;
}

static void check_slot(const Audit *audit, int slot)
{
    const Where where = where_of(audit, audit->sketch->bindings[PURPOSE_SLOT + slot]);
    const char *name = purpose_name(PURPOSE_SLOT + slot);
    const vec3s item = vec3_along(anchor_when_open(&audit->sketch->model, slot), xyz(0, 1, 0), ITEM_MIDDLE);
    const bool is_loose = slot_kind(slot) == SLOT_LOOSE;
    if (!is_loose && !is_owner_seen(audit, (Owner){OWNER_SLOT, (uint8_t)slot})) {
        faults_add(audit->faults, where, "%s cannot be seen from any standing spot", name);
    } else if (!is_seen(audit, item, glms_vec3_zero())) {
        faults_add(audit->faults, where, "what lies at %s cannot be seen from any standing spot", name);
    }
    if (is_loose &&
        bvh_nearest(&audit->bvh, (Ray){item, xyz(0, -1, 0), ITEM_MIDDLE + LONGEST_DROP}).id == NO_TRIANGLE) {
        faults_add(audit->faults, where, "%s is not on a surface", name);
    }
}

static void check_features(const Audit *audit)
{
    const Sketch *sketch = audit->sketch;
    for (int fixture = 0; fixture < FIXTURE_COUNT; fixture++) {
        const Part *binding = sketch->bindings[PURPOSE_FIXTURE + fixture];
        if (binding && !is_owner_seen(audit, (Owner){OWNER_FIXTURE, (uint8_t)fixture})) {
            faults_add(audit->faults, binding->where, "the %s cannot be seen from any standing spot",
                       purpose_name(PURPOSE_FIXTURE + fixture));
        }
    }
    for (int detail = 0; detail < sketch->model.details.count; detail++) {
        if (!is_owner_seen(audit, (Owner){OWNER_DETAIL, (uint8_t)detail})) {
            faults_add(audit->faults, sketch->details[detail]->where,
                       "this detail cannot be seen from any standing spot");
        }
    }
}

void scene_audit_plan(const Content *content, RoomPlan plan, Faults *faults)
{
    Sketch sketch;
    if (dressing_sketch(&sketch, content, plan, faults)) {
        Audit audit = {&sketch, content_scene(content, plan.scene)->where, bake_bvh(&sketch), faults};
        Atlas atlas;
        atlas_lay_out(&atlas, &sketch, audit.where, faults);
        free(atlas.plots);
        check_extent(&audit);
        check_clearances(&audit);
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            check_slot(&audit, slot);
        }
        check_features(&audit);
        bvh_free(&audit.bvh);
    }
    sketch_free(&sketch);
}
