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
#define BACKING_REACH 0.08F
#define LONGEST_DROP 0.04F
#define WALL_TRIM 0.018F
#define RUG_PILE 0.03F

enum { MAX_TRIANGLES = 100000, MAX_CLIPPED_CORNERS = 16 };

typedef struct Audit {
    const Sketch *sketch;
    Where where; /* of the scene */
    Bvh bvh;
    Bounds *extents; /* by triangle */
    Faults *faults;
} Audit;

/* Its space, less what the wall's trim or a rug may take. */
static Bounds vacancy_zone(Vacancy vacancy)
{
    Bounds zone = vacancy_space(vacancy);
    if (vacancy == VACANCY_WALL) {
        zone.low.z += WALL_TRIM;
    } else {
        zone.low.y += RUG_PILE;
    }
    return zone;
}

static Where where_of(const Audit *audit, const Part *placement)
{
    return placement ? placement->where : audit->where;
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

/* `to_zone` takes the room's frame to the one that `zone` is in. */
static bool enters(const Sketch *sketch, const Triangle *triangle, Bounds zone, mat4s to_zone)
{
    vec3s corners[MAX_CLIPPED_CORNERS];
    int count = 0;
    for (; count < 3; count++) {
        corners[count] =
            glms_mat4_mulv3(to_zone, sketch->vertices.items[triangle->corners[count]].position, 1);
    }
    for (int axis = 0; axis < 3 && count > 0; axis++) {
        count = clip_polygon(corners, count, axis, 1, zone.low.raw[axis]);
        count = clip_polygon(corners, count, axis, -1, zone.high.raw[axis]);
    }
    return count > 0;
}

static Bounds vacancy_bounds(const Audit *audit, Vacancy vacancy)
{
    return bounds_moved(vacancy_zone(vacancy), audit->sketch->model.vacancies[vacancy]);
}

/* A part's triangles lie together, so remembering the last culprit names each one once. If the zone is a
 * `place`, its own dressing may stand in it. */
static void check_furniture_is_out(const Audit *audit, Bounds zone, mat4s frame, const char *name,
                                   Purpose place)
{
    const mat4s to_zone = glms_mat4_inv(frame);
    const Bounds around = bounds_moved(zone, frame);
    const Part *culprit = NULL;
    for (int i = 0; i < audit->sketch->triangles.count; i++) {
        const Triangle *triangle = &audit->sketch->triangles.items[i];
        const bool belongs = place != PURPOSE_NONE && triangle->dresses == place;
        if (!belongs && triangle->placement && triangle->placement != culprit &&
            bounds_overlap(audit->extents[i], around) && enters(audit->sketch, triangle, zone, to_zone)) {
            culprit = triangle->placement;
            faults_add(audit->faults, culprit->where, "this blocks the %s", name);
        }
    }
}

/* Those from `first` on. They count as solid, since they will be filled. */
static void check_vacancies_are_out(const Audit *audit, Bounds zone, Vacancy first, const char *name)
{
    for (Vacancy vacancy = first; vacancy < VACANCY_COUNT; vacancy++) {
        const Part *binding = audit->sketch->bindings[PURPOSE_VACANCY + vacancy];
        if (binding && bounds_overlap(vacancy_bounds(audit, vacancy), zone)) {
            faults_add(audit->faults, binding->where, "the %s blocks the %s",
                       purpose_name(PURPOSE_VACANCY + vacancy), name);
        }
    }
}

static void check_way(const Audit *audit, Bounds zone, const char *whose, const char *what)
{
    char *name = memory_printf("%s%s", whose, what);
    check_furniture_is_out(audit, zone, glms_mat4_identity(), name, PURPOSE_NONE);
    check_vacancies_are_out(audit, zone, 0, name);
    free(name);
}

static void check_clearances(const Audit *audit)
{
    const RoomModel *model = &audit->sketch->model;
    for (int spot = 0; spot < model->spots.count; spot++) {
        const vec3s eye = model->spots.items[spot].eye;
        Bounds zone = bounds_grown((Bounds){eye, eye}, SPOT_CLEARANCE);
        zone.low.y = eye.y - EYE_HEIGHT + STEP_HEIGHT;
        const char *whose = "scene's own";
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            const Doorway *doorway = &model->doorways[side];
            if (doorway->present && doorway->spot == spot) {
                /* A leaf may swing inwards. */
                const vec3s reach = vec3_along(doorway->threshold, doorway->inward, DOOR_WIDTH + 0.05F);
                Bounds sweep = bounds_grown(bounds_with(doorway->bounds, reach), -TOLERANCE);
                sweep.low.y = STEP_HEIGHT;
                sweep.high.y = HEAD_HEIGHT;
                whose = direction_names[side];
                check_way(audit, sweep, whose, " doorway");
            }
        }
        check_way(audit, zone, whose, " standing spot");
    }
}

static void check_extent(const Audit *audit)
{
    const Sketch *sketch = audit->sketch;
    const Bounds cells = bounds_grown(sketch->interior, WALL_THICKNESS + TOLERANCE);
    Where reported = {0};
    for (int i = 0; i < sketch->triangles.count; i++) {
        const Bounds bounds = audit->extents[i];
        const Where where = where_of(audit, sketch->triangles.items[i].placement);
        const float beyond = fmaxf(fmaxf(cells.low.x - bounds.low.x, bounds.high.x - cells.high.x),
                                   fmaxf(cells.low.z - bounds.low.z, bounds.high.z - cells.high.z));
        /* A door is shared with the next room, and the sky is beyond them all. */
        const Triangle *triangle = &sketch->triangles.items[i];
        if (beyond > 0 && triangle->owner.kind != OWNER_DOOR && !(triangle->flags & SURFACE_DISTANT) &&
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
            is_seen(audit, bounds_centre(audit->extents[i]), triangle->normal)) {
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

/* Whether a wall is behind each corner of a wall's vacancy, or a floor under each corner of another. */
static bool is_backed(const Audit *audit, Vacancy vacancy)
{
    const mat4s frame = audit->sketch->model.vacancies[vacancy];
    const Bounds zone = vacancy_zone(vacancy);
    const bool is_wall = vacancy == VACANCY_WALL;
    for (int corner = 0; corner < 4; corner++) {
        const float x = corner & 1 ? zone.low.x : zone.high.x;
        const vec3s far = corner & 2 ? zone.low : zone.high;
        const vec3s from = is_wall ? xyz(x, far.y, BACKING_REACH) : xyz(x, BACKING_REACH, far.z);
        const vec3s towards = is_wall ? xyz(0, 0, -1) : xyz(0, -1, 0);
        const Ray ray = {glms_mat4_mulv3(frame, from, 1), glms_mat4_mulv3(frame, towards, 0),
                         2 * BACKING_REACH};
        const int hit = bvh_nearest(&audit->bvh, ray).id;
        if (hit == NO_TRIANGLE || audit->sketch->triangles.items[hit].owner.kind == OWNER_DOOR) {
            return false;
        }
    }
    return true;
}

static bool is_occupied(const Audit *audit, Vacancy vacancy)
{
    const Sketch *sketch = audit->sketch;
    bool occupied = sketch->model.plan.tenants[vacancy].prop;
    for (int i = 0; i < sketch->triangles.count && !occupied; i++) {
        occupied = sketch->triangles.items[i].dresses == PURPOSE_VACANCY + vacancy;
    }
    return occupied;
}

static void check_vacancy(const Audit *audit, Vacancy vacancy)
{
    const Part *binding = audit->sketch->bindings[PURPOSE_VACANCY + vacancy];
    const char *name = purpose_name(PURPOSE_VACANCY + vacancy);
    if (!binding) {
        faults_add(audit->faults, audit->where, "no part is the %s", name);
        return;
    }
    const mat4s frame = audit->sketch->model.vacancies[vacancy];
    const Bounds bounds = vacancy_bounds(audit, vacancy);
    check_furniture_is_out(audit, vacancy_zone(vacancy), frame, name, PURPOSE_VACANCY + vacancy);
    check_vacancies_are_out(audit, bounds, vacancy + 1, name);
    if (!is_backed(audit, vacancy)) {
        faults_add(audit->faults, binding->where, "the %s is not wholly on %s", name,
                   vacancy == VACANCY_WALL ? "a bare wall" : "the floor");
    } else if (!is_occupied(audit, vacancy) && !is_seen(audit, bounds_centre(bounds), frame_forward(frame))) {
        faults_add(audit->faults, binding->where, "the front of the %s cannot be seen from any standing spot",
                   name);
    }
}

static void check_features(const Audit *audit, RoomPlan plan)
{
    const Sketch *sketch = audit->sketch;
    if (plan.sets_puzzle && !sketch->bindings[PURPOSE_FIXTURE + FIXTURE_PUZZLE]) {
        faults_add(audit->faults, audit->where, "the room sets a puzzle, but no part is the puzzle fixture");
    }
    for (int fixture = 0; fixture < FIXTURE_COUNT; fixture++) {
        const Part *binding = sketch->bindings[PURPOSE_FIXTURE + fixture];
        if (binding && !is_owner_seen(audit, (Owner){OWNER_FIXTURE, (uint8_t)fixture})) {
            faults_add(audit->faults, binding->where, "the %s cannot be seen from any standing spot",
                       purpose_name(PURPOSE_FIXTURE + fixture));
        }
    }
    /* A figure may stand before an ornament, though never before a slot. */
    for (int detail = 0; detail < sketch->model.details.count && !plan.tenants[VACANCY_FIGURE].prop;
         detail++) {
        if (!is_owner_seen(audit, (Owner){OWNER_DETAIL, (uint8_t)detail})) {
            faults_add(audit->faults, sketch->details[detail]->where,
                       "this detail cannot be seen from any standing spot");
        }
    }
}

void scene_audit_plan(const Content *content, RoomPlan plan, Faults *faults)
{
    Sketch sketch;
    plan.unlit = true;
    if (dressing_sketch(&sketch, content, plan, faults)) {
        Audit audit = {&sketch, content_scene(content, plan.scene)->where, bake_bvh(&sketch),
                       memory_new(sketch.triangles.count + 1, sizeof(Bounds)), faults};
        for (int i = 0; i < sketch.triangles.count; i++) {
            audit.extents[i] = sketch_triangle_bounds(&sketch, &sketch.triangles.items[i]);
        }
        Atlas atlas;
        atlas_lay_out(&atlas, &sketch, audit.where, faults);
        free(atlas.plots);
        check_extent(&audit);
        check_clearances(&audit);
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            check_slot(&audit, slot);
        }
        for (Vacancy vacancy = 0; vacancy < VACANCY_COUNT; vacancy++) {
            check_vacancy(&audit, vacancy);
        }
        check_features(&audit, plan);
        free(audit.extents);
        bvh_free(&audit.bvh);
    }
    sketch_free(&sketch);
}
