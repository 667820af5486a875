/* Turns a part's form into primitives, lights and markers. */
#include "geometry/builder.h"

#include "geometry/primitives.h"
#include "geometry/vectors.h"
#include "platform/jobs.h"

#include <stdlib.h>

#define FURTHEST_REACH 40.0F
#define LEAST_DISTANT_SIZE 0.08F
#define COLOUR_VARIATION 0.06F

enum { MAX_STEPS = 128, MAX_SIDES = 96, MAX_POINTS = 512, MAX_LIGHTS = 48, MAX_CUTS = 64, MAX_SPOTS = 16 };

/* A form in the making. */
typedef struct Work {
    Builder *builder;
    const Part *part;
    Pen pen;
    float values[4]; /* of a form that is not a list of points */
    int count;
} Work;

static int read_values(const Work *work, Trait trait, float *values)
{
    return builder_values(work->builder, &work->part->traits[trait], values);
}

static int whole_within(const Work *work, float number, int least, int most, const char *key)
{
    if (roundf(number) >= (float)least && roundf(number) <= (float)most) {
        return (int)roundf(number);
    }
    char *cause = memory_printf("\"%s\" must be from %d to %d, not %g", key, least, most, number);
    builder_fail(work->builder, work->part->where, cause);
    free(cause);
    return least;
}

static int read_sides(const Work *work, float otherwise)
{
    return whole_within(work, builder_number(work->builder, work->part, TRAIT_SIDES, otherwise), 3, MAX_SIDES,
                        "sides");
}

static Spin read_spin(const Work *work)
{
    const int sides = read_sides(work, 12);
    return (Spin){sides, builder_number(work->builder, work->part, TRAIT_ARC, 360)};
}

static int values_at(const Work *work, const Formula *formula, vec2s along, float *values)
{
    Scope *scope = &work->builder->scope;
    scope_declare(scope, name_of("u"), along.x);
    /* Only where the linker allows v, or it would hide a variable of that name. */
    const bool has_v = !isnan(along.y);
    if (has_v) {
        scope_declare(scope, name_of("v"), along.y);
    }
    const int count = builder_values(work->builder, formula, values);
    scope->variables.count -= has_v ? 2 : 1;
    return count;
}

/* Fills `numbers`, which has room for MAX_POINTS, and returns how many points there are; 0 after a fault. */
static int read_points(const Work *work, float *numbers)
{
    const Formula *formula = &work->part->forms[work->part->form];
    const int point_size = form_point_size(work->part->form);
    const int each = formula_nameless_count(formula);
    float given;
    const int steps =
        read_values(work, TRAIT_STEPS, &given) ? whole_within(work, given, 1, MAX_STEPS, "steps") : 0;
    if (each * (steps + 1) > MAX_POINTS * point_size) {
        builder_fail(work->builder, work->part->where, "a shape has at most 512 points");
        return 0;
    }
    if (steps == 0) {
        builder_values(work->builder, formula, numbers);
    }
    for (int step = 0; steps > 0 && step <= steps; step++) {
        values_at(work, formula, (vec2s){{(float)step / (float)steps, NAN}}, numbers + step * each);
    }
    return each * (steps + 1) / point_size;
}

static void make_profiled(const Work *work)
{
    Sketch *sketch = work->builder->sketch;
    float numbers[MAX_POINTS * 2] = {0};
    vec2s points[MAX_POINTS];
    const Profile profile = {points, read_points(work, numbers)};
    for (int i = 0; i < profile.count; i++) {
        points[i] = (vec2s){{numbers[2 * i], numbers[2 * i + 1]}};
    }
    vec2s size = {{0}};
    const int size_count = read_values(work, TRAIT_SIZE, size.raw);
    if (profile.count < 2) {
        return;
    }
    if (work->part->form == FORM_LATHE) {
        primitive_lathe(sketch, &work->pen, profile, read_spin(work));
    } else if (work->part->form == FORM_FRAME) {
        primitive_frame(sketch, &work->pen, profile, size, work->part->omit);
    } else if (work->part->form == FORM_MOULDING && size_count == 1) {
        primitive_straight_moulding(sketch, &work->pen, profile, size.x);
    } else if (work->part->form == FORM_MOULDING) {
        primitive_mitred_moulding(sketch, &work->pen, profile, size, work->part->omit);
    } else if (!primitive_extrusion(sketch, &work->pen, profile, size.x)) {
        builder_fail(work->builder, work->part->where, "the outline crosses itself");
    }
}

static void make_tube(const Work *work)
{
    float numbers[MAX_POINTS * 3] = {0};
    vec3s points[MAX_POINTS];
    const int count = read_points(work, numbers);
    for (int i = 0; i < count; i++) {
        points[i] = xyz(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]);
    }
    vec2s radii = {{0}};
    if (read_values(work, TRAIT_SIZE, radii.raw) == 1) {
        radii.y = radii.x;
    }
    if (count >= 2) {
        (work->part->traits[TRAIT_STEPS].given ? primitive_tube : primitive_bezier_tube)(
            work->builder->sketch, &work->pen, points, count, radii, read_sides(work, 5));
    }
}

static void make_patch(const Work *work)
{
    float steps[2] = {8, 8};
    read_values(work, TRAIT_STEPS, steps);
    const int across = whole_within(work, steps[0], 1, MAX_STEPS, "steps");
    const int up = whole_within(work, steps[1], 1, MAX_STEPS, "steps");
    const Sheet sheet = sheet_new(across + 1, up + 1);
    for (int row = 0; row <= up; row++) {
        for (int column = 0; column <= across; column++) {
            const vec2s along = {{(float)column / (float)across, (float)row / (float)up}};
            values_at(work, &work->part->forms[FORM_PATCH], along,
                      sheet.points[row * sheet.columns + column].raw);
        }
    }
    primitive_patch(work->builder->sketch, &work->pen, sheet);
}

static void make_box(Work *work, vec3s size)
{
    Coat *surface = &work->pen.surface;
    if (surface->emit == 0) {
        const float variation = rng_real(&work->builder->scope.rng, -COLOUR_VARIATION, COLOUR_VARIATION);
        surface->colour = glms_vec3_scale(surface->colour, 1 + variation);
    }
    float round[2] = {0};
    read_values(work, TRAIT_ROUND, round);
    if (round[0] > 0 && glms_vec3_min(size) > 0) {
        primitive_rounded_box(work->builder->sketch, &work->pen, size, round[0], round[1]);
    } else {
        primitive_box(work->builder->sketch, &work->pen, size, work->part->omit);
    }
}

static void make_measured(Work *work)
{
    Sketch *sketch = work->builder->sketch;
    const float *values = work->values;
    const vec2s size = {{values[0], values[1]}};
    const vec3s three = xyz(values[0], values[1], values[2]);
    if (glms_vec3_min(three) < 0) {
        builder_fail(work->builder, work->part->where, "a measure comes to less than 0");
    } else if (work->part->form == FORM_BOX) {
        make_box(work, three);
    } else if (work->part->form == FORM_PANEL) {
        primitive_panel(sketch, &work->pen, size);
    } else if (work->part->form == FORM_FLAT) {
        primitive_flat(sketch, &work->pen, size);
    } else if (work->part->form == FORM_WALL) {
        primitive_wall(sketch, &work->pen, size);
    } else if (work->part->form == FORM_BALL) {
        primitive_ball(sketch, &work->pen, work->count == 1 ? glms_vec3_broadcast(size.x) : three,
                       read_spin(work));
    } else {
        const float top = work->count == 3 ? values[2] : size.x;
        const vec2s points[] = {{{0, 0}}, {{size.x, 0}}, {{top, size.y}}, {{0, size.y}}};
        primitive_lathe(sketch, &work->pen, (Profile){points, top > 0 ? 4 : 3}, read_spin(work));
    }
}

/* Tints the new vertices, and checks that they are somewhere near the room. */
static bool finish_vertices(const Work *work, int first)
{
    const Formula *tint = &work->part->traits[TRAIT_TINT];
    const bool is_distant = work->pen.surface.flags & SURFACE_DISTANT;
    const float reach = is_distant ? 2 * FURTHEST_REACH : FURTHEST_REACH;
    for (int i = first; i < work->builder->sketch->vertices.count; i++) {
        SketchVertex *vertex = &work->builder->sketch->vertices.items[i];
        if (!(glms_vec3_norm2(vertex->position) < reach * reach)) {
            builder_fail(work->builder, work->part->where,
                         is_distant ? "this reaches more than 80 m from the room"
                                    : "this reaches more than 40 m from the room");
            return false;
        }
        vec3s factors = glms_vec3_one();
        if (tint->given && values_at(work, tint, vertex->along, factors.raw) == 1) {
            factors = glms_vec3_broadcast(factors.x);
        }
        vertex->colour = glms_vec3_mul(vertex->colour, factors);
    }
    return true;
}

static bool is_lost_in_the_distance(const Work *work, int first_vertex)
{
    const Sketch *sketch = work->builder->sketch;
    const Pen *pen = &work->pen;
    if (sketch->model.plan.finish != FINISH_DISTANT || pen->surface.emit > 0 || pen->piece != NO_PIECE) {
        return false;
    }
    Bounds bounds = bounds_empty();
    for (int i = first_vertex; i < sketch->vertices.count; i++) {
        bounds = bounds_with(bounds, sketch->vertices.items[i].position);
    }
    return glms_vec3_max(glms_vec3_sub(bounds.high, bounds.low)) < LEAST_DISTANT_SIZE;
}

static void make_solid(Work *work)
{
    Sketch *sketch = work->builder->sketch;
    const Form form = work->part->form;
    const int first_vertex = sketch->vertices.count;
    const int first_triangle = sketch->triangles.count;
    work->pen.has_window = read_values(work, TRAIT_UV, work->pen.window.raw) > 0;
    if (form == FORM_PATCH) {
        make_patch(work);
    } else if (form == FORM_TUBE) {
        make_tube(work);
    } else if (form_point_size(form) > 0) {
        make_profiled(work);
    } else {
        make_measured(work);
    }
    if (is_lost_in_the_distance(work, first_vertex)) {
        sketch->vertices.count = first_vertex;
        sketch->triangles.count = first_triangle;
    } else if (finish_vertices(work, first_vertex)) {
        sketch_ink(sketch, &work->pen, first_triangle);
    }
}

static bool has_room(const Work *work, int count, int most, const char *cause)
{
    if (count >= most) {
        builder_fail(work->builder, work->part->where, cause);
    }
    return count < most;
}

static void make_light(const Work *work)
{
    Sketch *sketch = work->builder->sketch;
    vec3s colour;
    if (builder_colour(work->builder, work->values[0], work->part->where, &colour) && work->values[1] > 0 &&
        has_room(work, sketch->lights.count, MAX_LIGHTS, "a room holds at most 48 lights")) {
        LIST_PUSH(sketch->lights, (Light){.position = frame_origin(work->pen.frame),
                                          .forward = frame_forward(work->pen.frame),
                                          .colour = light_colour(colour, work->values[1]),
                                          .softness = work->count > 2 ? fabsf(work->values[2]) : 0.3F,
                                          .radius = work->count > 3 ? work->values[3] : 0.08F,
                                          .beam = work->part->beam});
    }
}

static void make_screen(const Work *work)
{
    const Owner owner = work->pen.owner;
    if (owner.kind != OWNER_FIXTURE && owner.kind != OWNER_DETAIL) {
        return;
    }
    RoomModel *model = &work->builder->sketch->model;
    Feature *feature =
        owner.kind == OWNER_FIXTURE ? &model->fixtures[owner.index] : &model->details.items[owner.index];
    if (owner.kind == OWNER_DETAIL && !feature->has_face) {
        feature->hook = ++model->hook_count;
    }
    feature->has_face = true;
    feature->facing = frame_forward(work->pen.frame);
    for (int corner = 0; corner < 4; corner++) {
        const float x = work->values[0] * (corner == 1 || corner == 2 ? 0.5F : -0.5F);
        feature->face[corner] = pen_point(&work->pen, xyz(x, corner >= 2 ? work->values[1] : 0, 0));
    }
}

static void make_marker(const Work *work)
{
    Sketch *sketch = work->builder->sketch;
    const Pen *pen = &work->pen;
    const float *values = work->values;
    const vec3s origin = frame_origin(pen->frame);
    const vec3s forward = frame_forward(pen->frame);
    const vec3s scale = glms_decompose_scalev(pen->frame);
    const Form form = work->part->form;
    vec3s colour;
    if (form == FORM_GLOW && builder_colour(work->builder, values[0], work->part->where, &colour)) {
        LIST_PUSH(sketch_mesh(sketch, pen->piece)->glows,
                  (Glow){origin, glms_vec3_scale(colour, values[1]), values[2] * scale.y});
    } else if (form == FORM_FLAME) {
        LIST_PUSH(sketch_mesh(sketch, pen->piece)->flames,
                  (Flame){origin, values[0] * scale.x, values[1] * scale.y});
    } else if (form == FORM_CUT &&
               has_room(work, sketch->cuts.count, MAX_CUTS, "a room holds at most 64 cuts")) {
        LIST_PUSH(sketch->cuts, (Cut){origin, forward, values[0] * scale.x, values[1] * scale.y, values[2],
                                      pen->owner.kind == OWNER_DOOR});
    } else if (form == FORM_ANCHOR && pen->owner.kind == OWNER_SLOT) {
        Anchor *anchor = &sketch->model.anchors[pen->owner.index];
        anchor->position = pen_point(pen, xyz(values[0], values[1], values[2]));
        anchor->piece = pen->piece;
    } else if (form == FORM_SPOT &&
               has_room(work, sketch->model.spots.count, MAX_SPOTS, "a room holds at most 16 spots")) {
        LIST_PUSH(sketch->model.spots, (Spot){vec3_along(origin, xyz(0, 1, 0), EYE_HEIGHT),
                                              frame_yaw(pen->frame) + glm_rad(values[0])});
    }
}

void builder_form(Builder *builder, const Part *part, const Pen *pen)
{
    Work work = {builder, part, *pen};
    job_give_way();
    if (form_point_size(part->form) == 0 && part->form != FORM_PATCH) {
        work.count = builder_values(builder, &part->forms[part->form], work.values);
    }
    if (part->form < FORM_LIGHT) {
        make_solid(&work);
    } else if (part->form == FORM_LIGHT) {
        make_light(&work);
    } else if (part->form == FORM_SCREEN) {
        make_screen(&work);
    } else {
        make_marker(&work);
    }
}
