#include "geometry/room_model.h"

#include "geometry/bake.h"
#include "geometry/builder.h"
#include "geometry/dressing.h"
#include "geometry/packing.h"
#include "geometry/vectors.h"
#include "meanderley/dialogue.h"
#include "meanderley/room.h"

#include <stdlib.h>

Ref plain_scene_of(const Content *content, Category category)
{
    char *id = memory_printf("plain_%s", category_names[category]);
    const Ref scene = content_find(content, KIND_SCENE, id);
    free(id);
    return scene;
}

static const char *figure_of(const Content *content, const RoomDef *room)
{
    const Ref prop = room->host == NO_REF ? NO_REF : content_dialogue(content, room->host)->figure;
    return room->menhir ? "menhir" : prop == NO_REF ? NULL : content_id(content, KIND_PROP, prop);
}

RoomPlan room_plan_of(const Content *content, Ref room)
{
    const RoomDef *definition = content_room(content, room);
    const Ref scene =
        definition->scene != NO_REF ? definition->scene : plain_scene_of(content, definition->category);
    return (RoomPlan){.scene = scene,
                      .doors = definition->doors,
                      .is_long = definition->is_long,
                      .tenants[VACANCY_FIGURE] = {figure_of(content, definition), 1},
                      .seed = hash_text(definition->id)};
}

Bounds vacancy_space(Vacancy vacancy)
{
    static const Bounds spaces[VACANCY_COUNT] = {
        [VACANCY_WALL] = {{{-0.4F, -0.4F, 0}}, {{0.4F, 0.4F, 0.25F}}},
        [VACANCY_FLOOR] = {{{-0.45F, 0, -0.3F}}, {{0.45F, 1.6F, 0.3F}}},
        [VACANCY_FIGURE] = {{{-0.35F, 0, -0.35F}}, {{0.35F, 2, 0.35F}}}};
    return spaces[vacancy];
}

mat4s piece_transform(const Piece *piece, float openness)
{
    const mat4s slid = glms_translate_make(glms_vec3_scale(piece->slide, openness));
    return glms_rotate_at(slid, piece->pivot, piece->angle * openness, piece->axis);
}

vec3s anchor_when_open(const RoomModel *model, int slot)
{
    const Anchor *anchor = &model->anchors[slot];
    if (anchor->piece == NO_PIECE) {
        return anchor->position;
    }
    return glms_mat4_mulv3(piece_transform(&model->pieces.items[anchor->piece], 1), anchor->position, 1);
}

static bool is_of_piece(const Sketch *sketch, const Triangle *triangle, int piece)
{
    (void)sketch;
    return triangle->piece == piece;
}

static Lighting *lighting_new(const Sketch *sketch)
{
    Lighting *lighting = memory_new(1, sizeof *lighting);
    lighting->bvh = bake_bvh(sketch);
    lighting->triangle_count = sketch->triangles.count;
    lighting->owners = memory_new(sketch->triangles.count + 1, sizeof(Owner));
    for (int i = 0; i < sketch->triangles.count; i++) {
        lighting->owners[i] = sketch->triangles.items[i].owner;
    }
    return lighting;
}

static void foretell_textures(const Sketch *sketch, BuildHooks hooks)
{
    Ref last = NO_REF;
    for (int i = 0; i < sketch->triangles.count; i++) {
        const Triangle *triangle = &sketch->triangles.items[i];
        if (triangle->texture != last && triangle->texture != NO_REF && !(triangle->flags & SURFACE_UNSEEN)) {
            last = triangle->texture;
            hooks.foretell(hooks.context, last);
        }
    }
    hooks.foretell(hooks.context, NO_REF);
}

static RoomModel *finish_room(Sketch *sketch, const Atlas *atlas, BuildHooks hooks)
{
    if (hooks.foretell) {
        foretell_textures(sketch, hooks);
    }
    sketch->model.lighting = lighting_new(sketch);
    if (!sketch->model.plan.unlit && !bake_room(sketch, atlas, sketch->model.lighting, hooks)) {
        return NULL;
    }
    for (int piece = NO_PIECE; piece < sketch->model.pieces.count; piece++) {
        pack_mesh(sketch_mesh(sketch, piece), sketch, atlas, is_of_piece, piece);
    }
    RoomModel *model = memory_new(1, sizeof *model);
    *model = sketch->model;
    sketch->model = (RoomModel){0};
    return model;
}

static RoomModel *lay_out_and_finish(Sketch *sketch, Where where, BuildHooks hooks, Faults *faults)
{
    Atlas atlas;
    RoomModel *model =
        atlas_lay_out(&atlas, sketch, where, faults) ? finish_room(sketch, &atlas, hooks) : NULL;
    free(atlas.plots);
    return model;
}

RoomModel *room_model_build(const Content *content, RoomPlan plan, BuildHooks hooks, Faults *faults)
{
    Sketch sketch;
    RoomModel *model = NULL;
    if (dressing_sketch(&sketch, content, plan, faults)) {
        model = lay_out_and_finish(&sketch, content_scene(content, plan.scene)->where, hooks, faults);
    }
    sketch_free(&sketch);
    return model;
}

void room_model_release(RoomModel *model)
{
    mesh_free(&model->mesh);
    for (int i = 0; i < model->pieces.count; i++) {
        mesh_free(&model->pieces.items[i].mesh);
    }
    if (model->lighting) {
        bvh_free(&model->lighting->bvh);
        free(model->lighting->owners);
    }
    free(model->lighting);
    free(model->lightmap.texels);
    free(model->pieces.items);
    free(model->shafts.items);
    free(model->spots.items);
    free(model->details.items);
}

void room_model_shed(RoomModel *model)
{
    free(model->lightmap.texels);
    model->lightmap = (Lightmap){0};
    if (model->plan.finish == FINISH_DISTANT) {
        bvh_free(&model->lighting->bvh);
    }
    free(model->mesh.vertices.items);
    model->mesh.vertices.items = NULL;
    model->mesh.vertices.count = model->mesh.vertices.capacity = 0;
}

void room_model_free(RoomModel *model)
{
    if (model) {
        room_model_release(model);
    }
    free(model);
}

size_t room_model_bytes(const RoomModel *model)
{
    size_t bytes = mesh_bytes(&model->mesh) + (size_t)model->lightmap.width * model->lightmap.height * 4 +
                   bvh_bytes(&model->lighting->bvh) + model->lighting->triangle_count * sizeof(Owner);
    for (int i = 0; i < model->pieces.count; i++) {
        bytes += mesh_bytes(&model->pieces.items[i].mesh);
    }
    return bytes;
}

RoomHit room_model_trace(const RoomModel *model, vec3s origin, vec3s direction)
{
    return room_model_trace_within(model, origin, direction, 100);
}

RoomHit room_model_trace_within(const RoomModel *model, vec3s origin, vec3s direction, float reach)
{
    const BvhHit hit = bvh_nearest(&model->lighting->bvh, (Ray){origin, direction, reach});
    return hit.id == NO_TRIANGLE ? (RoomHit){INFINITY}
                                 : (RoomHit){hit.distance, model->lighting->owners[hit.id]};
}

static bool sketch_props(Sketch *sketch, const Content *content, const PropPlacing *placings, int count,
                         uint64_t seed, Faults *faults)
{
    Builder builder = builder_start(content, sketch, ROOM_HEIGHT, faults);
    for (int i = 0; i < count; i++) {
        Lineage lineage = lineage_start(seed + (uint64_t)i);
        lineage.pen.frame = placings[i].frame;
        builder_item(&builder, placings[i].prop, placings[i].amount, &lineage);
    }
    builder_free(&builder);
    return !builder.failed;
}

static bool build_loose_prop(const Content *content, RoomPlan plan, PropPlacing placing, const vec3s light[6],
                             Mesh *mesh, Faults *faults)
{
    plan.finish = plan.finish == FINISH_DISTANT ? FINISH_ROUGH : FINISH_FINE;
    Sketch sketch = {.model = {.plan = plan}, .interior = bounds_empty()};
    const bool built = sketch_props(&sketch, content, &placing, 1, plan.seed, faults);
    *mesh = (Mesh){.bounds = bounds_empty()};
    if (built) {
        bake_item(&sketch, light);
        *mesh = sketch.model.mesh;
        sketch.model.mesh = (Mesh){0};
        pack_mesh(mesh, &sketch, NULL, is_of_piece, NO_PIECE);
    }
    sketch_free(&sketch);
    return built;
}

bool room_model_item(const RoomModel *model, const Content *content, int slot, Ref prop, int amount,
                     Mesh *mesh, Faults *faults)
{
    const Anchor *anchor = &model->anchors[slot];
    const PropPlacing placing = {prop, amount,
                                 glms_rotate_y(glms_translate_make(anchor->position), anchor->yaw)};
    RoomPlan plan = model->plan;
    plan.seed = hash_mix(plan.seed, (uint64_t)slot);
    const bool built =
        build_loose_prop(content, plan, placing, model->lighting->slot_light[slot], mesh, faults);
    for (int i = 0; i < mesh->edges.count; i++) {
        mesh->edges.items[i].owner = (Owner){OWNER_SLOT, (uint8_t)slot};
    }
    return built;
}

mat4s room_model_stand(const RoomModel *model, int stand)
{
    return stand == ENTRANCE_STAND ? glms_translate_make(xyz(0, 0, ROOM_WIDTH / 2))
                                   : model->vacancies[stand - FIRST_GUEST_STAND];
}

bool room_model_guest(const RoomModel *model, const Content *content, int stand, Ref prop, int amount,
                      Mesh *mesh, Faults *faults)
{
    const PropPlacing placing = {prop, amount, room_model_stand(model, stand)};
    return build_loose_prop(content, model->plan, placing, model->lighting->slot_light[stand], mesh, faults);
}

bool room_model_toy(const Content *content, PropPlacing placing, const vec3s light[6], Mesh *mesh,
                    Faults *faults)
{
    return build_loose_prop(content, (RoomPlan){0}, placing, light, mesh, faults);
}

RoomModel *room_model_arrange(const Content *content, const PropPlacing *placings, int count,
                              BuildHooks hooks, Faults *faults)
{
    const float reach = 40;
    Sketch sketch = {.interior = {xyz(-reach, 0, -reach), xyz(reach, reach, reach)},
                     .ambient = NIGHT_AMBIENT};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        sketch.model.anchors[slot].piece = NO_PIECE;
    }
    RoomModel *model = NULL;
    if (sketch_props(&sketch, content, placings, count, 0, faults)) {
        model = lay_out_and_finish(&sketch, content_prop(content, placings[0].prop)->where, hooks, faults);
    }
    sketch_free(&sketch);
    return model;
}

static bool is_furniture(const Sketch *sketch, const Triangle *triangle, int unused)
{
    (void)unused;
    const bool may_be_absent = triangle->owner.kind == OWNER_SLOT && triangle->owner.index >= CHEST_SLOT;
    return triangle->placement && !may_be_absent &&
           (triangle->piece == NO_PIECE || sketch->model.pieces.items[triangle->piece].shown != SHOWN_OPEN);
}

bool room_model_furniture(const Content *content, RoomPlan plan, Mesh *mesh, Faults *faults)
{
    Sketch sketch;
    plan.unlit = true;
    const bool built = dressing_sketch(&sketch, content, plan, faults);
    *mesh = (Mesh){0};
    if (built) {
        pack_mesh(mesh, &sketch, NULL, is_furniture, 0);
    }
    sketch_free(&sketch);
    return built;
}
