#include "scene/stored_room.h"

#include "scene/item_rise.h"
#include "scene/room_plan.h"

#include <stdlib.h>

#define FACE_LIFT 0.004F /* metres, to clear the panel behind */

StoredRoom stored_room_new(RoomModel *model)
{
    if (!model) {
        return (StoredRoom){0};
    }
    StoredRoom room = {model, model_new(&model->mesh), memory_new(model->pieces.count + 1, sizeof(Model))};
    for (int index = 0; index < model->pieces.count; index++) {
        room.pieces[index] = model_new(&model->pieces.items[index].mesh);
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        room.rises[slot] = item_rise(model, slot);
    }
    return room;
}

static Model face_model(const Feature *feature)
{
    if (!feature->has_face) {
        return (Model){0};
    }
    static const vec2s uvs[4] = {{{0, 1}}, {{1, 1}}, {{1, 0}}, {{0, 0}}};
    static const uint32_t indices[6] = {0, 1, 2, 0, 2, 3};
    const vec3s lamplight = {{0.92F, 0.85F, 0.76F}};
    Mesh mesh = {.bounds = bounds_empty()};
    for (int corner = 0; corner < COUNT_OF(uvs); corner++) {
        vec3s position = glms_vec3_muladds(feature->facing, FACE_LIFT, feature->face[corner]);
        LIST_PUSH(mesh.vertices, (Vertex){.position = position, .uv = uvs[corner], .colour = lamplight});
        mesh.bounds = bounds_with(mesh.bounds, position);
    }
    for (int index = 0; index < COUNT_OF(indices); index++) {
        LIST_PUSH(mesh.indices, indices[index]);
    }
    LIST_PUSH(mesh.batches, (Batch){.texture = NO_REF, .index_count = COUNT_OF(indices)});
    return model_of_mesh(mesh);
}

static void make_faces(StoredRoom *room)
{
    const RoomModel *model = room->model;
    room->board = face_model(&model->fixtures[FIXTURE_BOARD]);
    for (Nook nook = 0; nook < NOOK_COUNT; nook++) {
        room->exhibits[nook] = face_model(&model->fixtures[vacancy_fixture(nook_vacancy(nook))]);
    }
    for (int index = 0; index < model->details.count; index++) {
        const int hook = model->details.items[index].hook - 1;
        if (hook >= 0 && hook < HUNG_MAX) {
            room->hooks[hook] = face_model(&model->details.items[index]);
        }
    }
}

void stored_room_upload(StoredRoom *room)
{
    RoomModel *model = room->model;
    const Lightmap *light = &model->lightmap;
    room->lightmap = texture_new(&(Image){light->width, light->height, (Colour *)light->texels}, 0);
    model_upload(&room->body);
    /* The body's vertices are counted by both, and are about to be held once. */
    room->bytes =
        room_model_bytes(model) + model_bytes(&room->body) - model->mesh.vertices.count * sizeof(Vertex);
    for (int index = 0; index < model->pieces.count; index++) {
        model_upload(&room->pieces[index]);
        room->bytes += model_bytes(&room->pieces[index]);
    }
    make_faces(room);
    room_model_shed(model);
}

void stored_room_free(StoredRoom *room)
{
    if (!room->model) {
        return;
    }
    for (int index = 0; index < room->model->pieces.count; index++) {
        model_free(&room->pieces[index]);
    }
    free(room->pieces);
    model_free(&room->body);
    model_free(&room->board);
    for (Nook nook = 0; nook < NOOK_COUNT; nook++) {
        model_free(&room->exhibits[nook]);
    }
    for (int hook = 0; hook < HUNG_MAX; hook++) {
        model_free(&room->hooks[hook]);
    }
    texture_free(&room->lightmap);
    room_model_free(room->model);
    *room = (StoredRoom){0};
}
