#include "geometry/builder.h"

#include "geometry/vectors.h"

#include <stdlib.h>

#define LARGEST_NUMBER 2e7F

enum { MAX_PARTS = 300000, MAX_VERTICES = 300000, MAX_DEPTH = 48, MAX_REPEATS = 4096 };

Builder builder_start(const Content *content, Sketch *sketch, float height, Faults *faults)
{
    Builder builder = {content, sketch, faults};
    scene_declare_globals(&builder.scope, sketch->model.plan.doors, sketch->model.plan.is_long, height);
    builder.scope.rng = (Rng){sketch->model.plan.seed};
    return builder;
}

void builder_free(Builder *builder)
{
    free(builder->scope.variables.items);
    free(builder->rebindings.items);
}

Lineage lineage_start(uint64_t seed)
{
    const Coat plain = {.texture = NO_REF, .average = glms_vec3_one(), .colour = glms_vec3_one()};
    return (Lineage){{.frame = glms_mat4_identity(), .surface = plain, .piece = NO_PIECE},
                     .material = NO_REF,
                     .seed = seed};
}

void builder_fail(Builder *builder, Where where, const char *cause)
{
    if (!builder->failed) {
        faults_add(builder->faults, where, "%s", cause);
    }
    builder->failed = true;
}

int builder_values(Builder *builder, const Formula *formula, float *values)
{
    if (!formula->given) {
        return 0;
    }
    const int count = formula_values(formula, &builder->scope, values);
    for (int i = 0; i < count; i++) {
        if (!(fabsf(values[i]) < LARGEST_NUMBER)) {
            builder_fail(
                builder, formula->given->where,
                "this comes to no usable number: look for a division by 0 or the root of a negative");
            values[i] = 1;
        }
    }
    return count;
}

float builder_number(Builder *builder, const Part *part, Trait trait, float otherwise)
{
    builder_values(builder, &part->traits[trait], &otherwise);
    return otherwise;
}

void builder_declare(Builder *builder, const Formula *let)
{
    for (int term = 0; term < formula_term_count(let); term++) {
        scope_declare(&builder->scope, formula_name(let, term), formula_term(let, term, &builder->scope));
    }
}

mat4s site_frame(Site site, bool is_long)
{
    const float far_z = is_long ? -ROOM_PITCH : 0;
    if (site == SITE_FAR || site == SITE_MIDDLE) {
        return glms_translate_make(xyz(0, 0, site == SITE_FAR ? far_z : far_z / 2));
    }
    const bool is_near = site == SITE_SOUTH || site == SITE_NEAR_EAST || site == SITE_NEAR_WEST;
    const Direction wall = site == SITE_NEAR_EAST ? EAST : site == SITE_NEAR_WEST ? WEST : (Direction)site;
    const vec3s outward = xyz((float)direction_dx(wall), 0, (float)direction_dy(wall));
    mat4s frame = glms_translate_make(vec3_along(xyz(0, 0, is_near ? 0 : far_z), outward, ROOM_WIDTH / 2));
    frame.col[0] = (vec4s){{-outward.z, 0, outward.x, 0}};
    frame.col[2] = (vec4s){{-outward.x, 0, -outward.z, 0}};
    return frame;
}

mat4s turn_from_angles(const float *angles, int count)
{
    const mat4s turn = glms_rotate_y(glms_mat4_identity(), glm_rad(angles[count == 1 ? 0 : 1]));
    return count == 1 ? turn : glms_rotate_z(glms_rotate_x(turn, glm_rad(angles[0])), glm_rad(angles[2]));
}

static mat4s part_frame(Builder *builder, const Part *part, mat4s frame)
{
    float values[3];
    if (builder_values(builder, &part->traits[TRAIT_AT], values)) {
        frame = glms_translate(frame, xyz(values[0], values[1], values[2]));
    }
    int count = builder_values(builder, &part->traits[TRAIT_TURN], values);
    if (count > 0) {
        frame = glms_mat4_mul(frame, turn_from_angles(values, count));
    }
    count = builder_values(builder, &part->traits[TRAIT_SCALE], values);
    if (count > 0) {
        const vec3s scale =
            count == 1 ? glms_vec3_broadcast(values[0]) : xyz(values[0], values[1], values[2]);
        if (scale.x * scale.y * scale.z == 0) {
            builder_fail(builder, part->where, "a scale cannot be 0");
        }
        frame = glms_scale(frame, scale);
    }
    return frame;
}

static void choose_surface(Builder *builder, const Part *part, const PropDef *prop, Lineage *lineage)
{
    Coat *surface = &lineage->pen.surface;
    const int outer_rebindings = builder->rebindings.count;
    builder_rebind(builder, &part->traits[TRAIT_USE]);
    Ref material = part->material == NO_REF && prop ? prop->material : part->material;
    /* A part that rebinds the material which it inherits is made of the new one. */
    for (int i = outer_rebindings; material == NO_REF && i < builder->rebindings.count; i++) {
        if (builder->rebindings.items[i].role == lineage->material) {
            material = lineage->material;
        }
    }
    if (material != NO_REF) {
        lineage->material = material;
        *surface = builder_surface(builder, material);
    }
    if (part->traits[TRAIT_COLOUR].given) {
        builder_colour(builder, builder_number(builder, part, TRAIT_COLOUR, 0), part->where,
                       &surface->colour);
    }
    surface->gloss = builder_number(builder, part, TRAIT_GLOSS, surface->gloss);
    surface->emit = builder_number(builder, part, TRAIT_EMIT, surface->emit);
    lineage->flags |= part->flags | (prop ? prop->flags : 0);
    surface->flags |= lineage->flags;
}

/* The arguments are the newest `argument_count` variables. */
static void enter_prop(Builder *builder, const PropDef *prop, int argument_count, const Lineage *caller)
{
    Scope *scope = &builder->scope;
    const int outer_frame = scope->frame;
    const int first_argument = scope->variables.count - argument_count;
    scope->frame = scope->variables.count;
    for (int term = 0; term < formula_term_count(&prop->params); term++) {
        const Name name = formula_name(&prop->params, term);
        float value = formula_term(&prop->params, term, scope);
        for (int i = first_argument; i < scope->frame; i++) {
            value = scope->variables.items[i].name.key == name.key ? scope->variables.items[i].value : value;
        }
        scope_declare(scope, name, value);
    }
    builder_declare(builder, &prop->let);
    for (int i = 0; i < prop->part_count; i++) {
        builder_part(builder, &prop->parts[i], -1 - i, caller);
    }
    scope->frame = outer_frame;
    scope->variables.count = first_argument;
}

static void call_prop(Builder *builder, const PropDef *prop, const Formula *with, const Lineage *caller)
{
    /* Arguments get their names last, so that in "w = h, h = w" both mean the caller's. */
    const int count = formula_term_count(with);
    for (int term = 0; term < count; term++) {
        scope_declare(&builder->scope, (Name){0}, formula_term(with, term, &builder->scope));
    }
    for (int term = 0; term < count; term++) {
        builder->scope.variables.items[builder->scope.variables.count - count + term].name =
            formula_name(with, term);
    }
    enter_prop(builder, prop, count, caller);
}

void builder_item(Builder *builder, Ref prop, int amount, const Lineage *parent)
{
    const PropDef *definition = content_prop(builder->content, prop);
    Lineage lineage = *parent;
    choose_surface(builder, &(Part){.material = NO_REF}, definition, &lineage);
    scope_declare(&builder->scope, name_of("amount"), (float)amount);
    enter_prop(builder, definition, 1, &lineage);
}

/* A place's own dressing gives way to whatever the game puts there. */
static bool is_displaced(const Builder *builder, const Pen *pen)
{
    return pen->dresses != PURPOSE_NONE &&
           builder->sketch->model.plan.tenants[pen->dresses - PURPOSE_VACANCY].prop;
}

static void build_copy(Builder *builder, const Part *part, Lineage lineage, vec3s reflection)
{
    const int outer_rebindings = builder->rebindings.count;
    const PropDef *prop = part->prop == NO_REF ? NULL : content_prop(builder->content, part->prop);
    Sketch *sketch = builder->sketch;
    const mat4s outer = glms_scale(part->on == SITE_PARENT ? lineage.pen.frame
                                                           : site_frame(part->on, sketch->model.plan.is_long),
                                   reflection);
    lineage.pen.frame = part_frame(builder, part, outer);
    choose_surface(builder, part, prop, &lineage);
    const Purpose purpose = builder_own(builder, part, &lineage.pen);
    if (is_displaced(builder, &lineage.pen)) {
        builder->rebindings.count = outer_rebindings;
        return;
    }
    const bool is_sighted = sketch->model.plan.unfinished && lineage.pen.placement == part;
    const int sighting = sketch->sightings.count;
    const int cut_count = sketch->cuts.count;
    if (is_sighted) {
        LIST_PUSH(sketch->sightings,
                  (Sighting){part, outer, lineage.pen.frame, sketch->triangles.count, .purpose = purpose});
    }
    if (prop) {
        call_prop(builder, prop, &part->traits[TRAIT_WITH], &lineage);
    } else if (part->form != FORM_NONE && !builder->failed) {
        builder_form(builder, part, &lineage.pen);
    }
    for (int i = 0; i < part->part_count; i++) {
        builder_part(builder, &part->parts[i], i, &lineage);
    }
    if (is_sighted) {
        sketch->sightings.items[sighting].end_triangle = sketch->triangles.count;
        sketch->sightings.items[sighting].pierces = sketch->cuts.count > cut_count;
    }
    builder->rebindings.count = outer_rebindings;
}

static void build_once(Builder *builder, const Part *part, Lineage lineage)
{
    Scope *scope = &builder->scope;
    if (++builder->part_count > MAX_PARTS || builder->sketch->vertices.count > MAX_VERTICES) {
        builder_fail(builder, part->where,
                     "too much geometry: a room holds 300000 parts and 300000 vertices");
        return;
    }
    if (part->traits[TRAIT_SEED].given) {
        lineage.seed = hash_mix(0, (uint64_t)(int64_t)builder_number(builder, part, TRAIT_SEED, 0));
    }
    scope->rng = (Rng){lineage.seed};
    builder_declare(builder, &part->traits[TRAIT_LET]);
    if (builder_number(builder, part, TRAIT_IF, 1) == 0) {
        return;
    }
    const Rng before_copies = scope->rng;
    for (unsigned copy = 0; copy <= part->mirror; copy++) {
        if ((copy & part->mirror) == copy) {
            scope->rng = before_copies;
            build_copy(builder, part, lineage, xyz(copy & REFLECT_X ? -1 : 1, 1, copy & REFLECT_Z ? -1 : 1));
        }
    }
    const Formula *set = &part->traits[TRAIT_SET];
    for (int term = 0; term < formula_term_count(set); term++) {
        const float value = formula_term(set, term, scope);
        scope_find(scope, formula_name(set, term))->value = value;
    }
}

static void build_loops(Builder *builder, const Part *part, int loop, Lineage lineage)
{
    const Formula *repeat = &part->traits[TRAIT_REPEAT];
    const int outer_count = builder->scope.variables.count;
    if (loop == formula_term_count(repeat)) {
        build_once(builder, part, lineage);
        builder->scope.variables.count = outer_count;
        return;
    }
    const uint64_t seed = lineage.seed;
    builder->scope.rng = (Rng){~seed};
    const float count = floorf(formula_term(repeat, loop, &builder->scope) + 0.001F);
    if (!(fabsf(count) <= MAX_REPEATS)) {
        builder_fail(builder, part->where, "a part repeats at most 4096 times");
    }
    const Name name = formula_name(repeat, loop).text ? formula_name(repeat, loop) : name_of("i");
    for (int i = 0; !builder->failed && i < (int)count; i++) {
        scope_declare(&builder->scope, name, (float)i);
        lineage.seed = hash_mix(seed, (uint64_t)i);
        build_loops(builder, part, loop + 1, lineage);
        builder->scope.variables.count = outer_count;
    }
}

void builder_part(Builder *builder, const Part *part, int index, const Lineage *parent)
{
    if (++builder->depth > MAX_DEPTH) {
        builder_fail(builder, part->where, "parts and props nest more than 48 deep");
    }
    if (!builder->failed) {
        Lineage lineage = *parent;
        lineage.seed = hash_mix(parent->seed, (uint64_t)index);
        if (lineage.pen.placement && part->where.file == lineage.pen.placement->where.file) {
            lineage.pen.placement = part;
        }
        build_loops(builder, part, 0, lineage);
    }
    builder->depth--;
}
