#include "geometry/dressing.h"

#include "geometry/builder.h"
#include "geometry/primitives.h"
#include "geometry/vectors.h"

#define WAINSCOT_REACH 1.3F /* an opening above this leaves the wainscot whole */
#define SHORTEST_SPAN 0.02F
#define LOOSE_HALF_WIDTH 0.11F

enum { SHAFTS_PER_WINDOW = 5, MAX_SHAFTS = 15 };

typedef struct Dresser {
    Builder builder;
    const SceneDef *scene;
    Sketch *sketch;
    bool is_long;
} Dresser;

static void set_global(Dresser *dresser, const char *name, float value)
{
    Scope globals = dresser->builder.scope;
    globals.variables.count = globals.global_count;
    scope_find(&globals, name_of(name))->value = value;
}

static Lineage shell_lineage(const Dresser *dresser, mat4s frame, Owner owner)
{
    const vec3s origin = frame_origin(frame);
    Lineage lineage = lineage_start(
        hash_mix(dresser->sketch->model.plan.seed, (uint64_t)lroundf(origin.x * 97 + origin.z * 1009)));
    lineage.pen.frame = frame;
    lineage.pen.owner = owner;
    return lineage;
}

static void build_shell_part(Dresser *dresser, ShellPart which, mat4s frame, Owner owner)
{
    const Lineage lineage = shell_lineage(dresser, frame, owner);
    builder_part(&dresser->builder, &dresser->scene->shell[which], which, &lineage);
}

static void build_doorway(Dresser *dresser, Direction direction)
{
    Sketch *sketch = dresser->sketch;
    const Owner owner = {OWNER_DOOR, (uint8_t)direction};
    const mat4s frame = site_frame((Site)direction, dresser->is_long);
    const vec3s inward = frame_forward(frame);
    const Bounds opening = {xyz(-DOOR_WIDTH / 2, 0, -WALL_THICKNESS), xyz(DOOR_WIDTH / 2, DOOR_HEIGHT, 0)};
    const vec3s threshold = vec3_along(frame_origin(frame), inward, -WALL_THICKNESS);
    sketch->model.doorways[direction] =
        (Doorway){true, threshold, inward, bounds_moved(opening, frame), sketch->model.spots.count};
    LIST_PUSH(sketch->model.spots, (Spot){glms_mat4_mulv3(frame, xyz(0, EYE_HEIGHT, SPOT_FROM_DOOR), 1),
                                          atan2f(-inward.x, -inward.z)});
    LIST_PUSH(sketch->cuts, (Cut){frame_origin(frame), inward, DOOR_WIDTH, DOOR_HEIGHT, 0, true});

    /* An unseen stopper keeps the moon out, whatever state the door is in, and catches clicks. */
    Pen stopper = shell_lineage(dresser, glms_translate(frame, xyz(0, 0, -WALL_THICKNESS)), owner).pen;
    stopper.surface.flags = SURFACE_UNSEEN;
    stopper.surface.colour = glms_vec3_broadcast(0.4F);
    primitive_panel(sketch, &stopper, (vec2s){{DOOR_WIDTH + 0.4F, DOOR_HEIGHT + 0.4F}});

    set_global(dresser, "side", (float)direction);
    build_shell_part(dresser, SHELL_DOOR, frame, owner);
}

/* Looks along a wall from `from`: returns where the openings next change, and the height free below them. */
static float survey_wall(const Dresser *dresser, mat4s frame, float from, float end, float *headroom)
{
    const mat4s to_local = glms_mat4_inv(frame);
    *headroom = dresser->scene->height;
    for (int i = 0; i < dresser->sketch->cuts.count; i++) {
        const Cut *cut = &dresser->sketch->cuts.items[i];
        const vec3s foot = glms_mat4_mulv3(to_local, cut->foot, 1);
        const float left = foot.x - cut->width / 2 - cut->margin;
        const float right = foot.x + cut->width / 2 + cut->margin;
        if (!cut_is_in(cut, frame) || foot.y > WAINSCOT_REACH || right <= from) {
            continue;
        }
        end = fminf(end, left > from ? left : right);
        *headroom = left > from ? *headroom : fminf(*headroom, foot.y);
    }
    return end;
}

static void build_wall(Dresser *dresser, Direction direction)
{
    const bool is_stretched = dresser->is_long && (direction == EAST || direction == WEST);
    const float span = is_stretched ? ROOM_WIDTH + ROOM_PITCH : ROOM_WIDTH;
    mat4s frame = site_frame((Site)direction, dresser->is_long);
    frame.col[3].z += is_stretched ? ROOM_PITCH / 2 : 0;
    set_global(dresser, "side", (float)direction);
    set_global(dresser, "span", span);
    set_global(dresser, "headroom", dresser->scene->height);
    build_shell_part(dresser, SHELL_WALL, frame, (Owner){0});
    build_shell_part(dresser, SHELL_CORNICE, glms_translate_y(frame, dresser->scene->height), (Owner){0});
    float from = -span / 2;
    while (from < span / 2 && !dresser->builder.failed) {
        float headroom;
        const float to = survey_wall(dresser, frame, from, span / 2, &headroom);
        if (headroom > SHORTEST_SPAN && to - from > SHORTEST_SPAN) {
            set_global(dresser, "span", to - from);
            set_global(dresser, "headroom", headroom);
            build_shell_part(dresser, SHELL_WAINSCOT, glms_translate_x(frame, (from + to) / 2), (Owner){0});
        }
        from = to;
    }
}

static bool is_window(const Cut *cut)
{
    return !cut->is_door && cut->height > 0;
}

/* Unless the scene says otherwise the moon is outside the first window, and shines towards the room's middle.
 */
static vec3s moon_direction(Dresser *dresser)
{
    float angles[2] = {-23, 34};
    const Sketch *sketch = dresser->sketch;
    const bool is_given = builder_values(&dresser->builder, &dresser->scene->moon, angles) > 0;
    for (int i = sketch->cuts.count - 1; i >= 0 && !is_given; i--) {
        const Cut *cut = &sketch->cuts.items[i];
        if (is_window(cut)) {
            const float side =
                glms_vec3_cross(cut->inward, glms_vec3_sub(cut->foot, bounds_centre(sketch->interior))).y;
            angles[0] = glm_deg(atan2f(-cut->inward.x, cut->inward.z)) + copysignf(23, side);
        }
    }
    const float bearing = glm_rad(angles[0]);
    const float elevation = glm_rad(angles[1]);
    return xyz(sinf(bearing) * cosf(elevation), sinf(elevation), -cosf(bearing) * cosf(elevation));
}

static void add_shafts(Sketch *sketch, const Cut *window, vec3s to_moon, vec3s colour)
{
    const vec3s along_wall = vec3_across(window->inward);
    const vec3s onward = glms_vec3_negate(to_moon);
    Rng rng = {(uint64_t)sketch->model.shafts.count};
    for (int i = 0; i < SHAFTS_PER_WINDOW && sketch->model.shafts.count < MAX_SHAFTS; i++) {
        vec3s from = vec3_along(window->foot, along_wall, window->width * rng_real(&rng, -0.24F, 0.24F));
        from.y += window->height * (0.16F + 0.18F * (float)i);
        /* It ends on the floor or a wall: seen backwards from afar, where it enters the room. */
        const vec3s beyond = vec3_along(from, onward, 20);
        const vec3s to =
            vec3_along(beyond, to_moon, fminf(bounds_entry(sketch->interior, beyond, to_moon), 20));
        LIST_PUSH(sketch->model.shafts,
                  (Shaft){from, to, colour, window->width * rng_real(&rng, 0.1F, 0.2F)});
    }
}

static void add_night(Dresser *dresser)
{
    Sketch *sketch = dresser->sketch;
    const SceneDef *scene = dresser->scene;
    sketch->ambient = NIGHT_AMBIENT;
    builder_values(&dresser->builder, &scene->ambient, sketch->ambient.raw);
    float moonlight[2] = {0x70b8ff, 7};
    builder_values(&dresser->builder, &scene->moonlight, moonlight);
    vec3s colour;
    if (!builder_colour(&dresser->builder, moonlight[0], scene->where, &colour) || moonlight[1] <= 0) {
        return;
    }
    const vec3s to_moon = moon_direction(dresser);
    LIST_PUSH(sketch->lights, (Light){.forward = to_moon,
                                      .colour = light_colour(colour, moonlight[1]),
                                      .radius = 0.005F,
                                      .is_moon = true});
    for (int i = 0; i < sketch->cuts.count; i++) {
        const Cut *cut = &sketch->cuts.items[i];
        if (is_window(cut) && glms_vec3_dot(cut->inward, to_moon) < -0.4F) {
            add_shafts(sketch, cut, to_moon, glms_vec3_scale(colour, 0.15F * fminf(moonlight[1] / 7, 1)));
        }
    }
}

static Bounds *owner_bounds(RoomModel *model, Owner owner)
{
    switch (owner.kind) {
    case OWNER_SLOT:
        return &model->anchors[owner.index].bounds;
    case OWNER_FIXTURE:
        return &model->fixtures[owner.index].bounds;
    case OWNER_DETAIL:
        return &model->details.items[owner.index].bounds;
    default:
        return NULL;
    }
}

static void measure_owners(Sketch *sketch)
{
    RoomModel *model = &sketch->model;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        model->anchors[slot].bounds = bounds_empty();
    }
    for (int fixture = 0; fixture < FIXTURE_COUNT; fixture++) {
        model->fixtures[fixture].bounds = bounds_empty();
    }
    for (int detail = 0; detail < model->details.count; detail++) {
        model->details.items[detail].bounds = bounds_empty();
    }
    for (int i = 0; i < sketch->triangles.count; i++) {
        const Triangle *triangle = &sketch->triangles.items[i];
        Bounds *bounds = owner_bounds(model, triangle->owner);
        if (bounds &&
            (triangle->piece == NO_PIECE || model->pieces.items[triangle->piece].shown != SHOWN_OPEN)) {
            *bounds = bounds_union(*bounds, sketch_triangle_bounds(sketch, triangle));
        }
    }
    for (int slot = FIRST_LOOSE_SLOT; slot < FIRST_DRAWER_SLOT; slot++) {
        Anchor *anchor = &model->anchors[slot];
        const vec3s middle = vec3_along(anchor->position, xyz(0, 1, 0), LOOSE_HALF_WIDTH);
        anchor->bounds = bounds_grown((Bounds){middle, middle}, LOOSE_HALF_WIDTH);
    }
}

static bool check_slots(const Dresser *dresser)
{
    Faults *faults = dresser->builder.faults;
    const int fault_count = faults->count;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Part *binding = dresser->sketch->bindings[PURPOSE_SLOT + slot];
        const char *name = purpose_name(PURPOSE_SLOT + slot);
        if (!binding) {
            dresser->sketch->model.anchors[slot].piece = NO_PIECE;
            faults_add(faults, dresser->scene->where, "no part is the slot %s", name);
        } else if (bounds_is_empty(dresser->sketch->model.anchors[slot].bounds)) {
            faults_add(faults, binding->where, "%s has nothing to click on", name);
        }
    }
    return faults->count == fault_count;
}

/* A scene that binds the fixture itself has modelled its own. */
static void build_tenant(Dresser *dresser, Vacancy vacancy, Tenant tenant)
{
    Sketch *sketch = dresser->sketch;
    const Fixture fixture = vacancy_fixture(vacancy);
    const Ref prop = tenant.prop ? content_find(dresser->builder.content, KIND_PROP, tenant.prop) : NO_REF;
    if (prop == NO_REF || !sketch->bindings[PURPOSE_VACANCY + vacancy] ||
        sketch->model.fixtures[fixture].present) {
        return;
    }
    Lineage lineage = lineage_start(sketch->model.plan.seed);
    lineage.pen.frame = sketch->model.vacancies[vacancy];
    lineage.pen.owner = (Owner){OWNER_FIXTURE, fixture};
    sketch->model.fixtures[fixture] = (Feature){.present = true, .facing = frame_forward(lineage.pen.frame)};
    builder_item(&dresser->builder, prop, tenant.amount, &lineage);
}

static void build_room(Dresser *dresser, RoomPlan plan)
{
    const SceneDef *scene = dresser->scene;
    builder_declare(&dresser->builder, &scene->let);
    builder_rebind(&dresser->builder, &scene->use);
    for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
        if (sides_has(plan.doors, direction_turned(SOUTH, turns))) {
            build_doorway(dresser, direction_turned(SOUTH, turns));
        }
    }
    Lineage lineage = lineage_start(plan.seed);
    for (int i = 0; i < scene->part_count; i++) {
        lineage.pen.placement = &scene->parts[i];
        builder_part(&dresser->builder, &scene->parts[i], i, &lineage);
    }
    for (Vacancy vacancy = 0; vacancy < VACANCY_COUNT; vacancy++) {
        build_tenant(dresser, vacancy, plan.tenants[vacancy]);
    }
    const mat4s middle = site_frame(SITE_MIDDLE, plan.is_long);
    build_shell_part(dresser, SHELL_FLOOR, middle, (Owner){OWNER_FLOOR});
    build_shell_part(dresser, SHELL_CEILING, glms_translate_y(middle, scene->height), (Owner){0});
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        build_wall(dresser, direction);
    }
    add_night(dresser);
}

bool dressing_sketch(Sketch *sketch, const Content *content, RoomPlan plan, Faults *faults)
{
    const SceneDef *scene = content_scene(content, plan.scene);
    const float half = ROOM_WIDTH / 2;
    *sketch = (Sketch){
        .model = {.plan = plan},
        .interior = {xyz(-half, 0, plan.is_long ? -half - ROOM_PITCH : -half),
                     xyz(half, scene->height, half)},
    };
    Dresser dresser = {builder_start(content, sketch, scene->height, faults), scene, sketch, plan.is_long};
    build_room(&dresser, plan);
    builder_free(&dresser.builder);
    if (dresser.builder.failed) {
        return false;
    }
    measure_owners(sketch);
    return check_slots(&dresser) || plan.unfinished;
}
