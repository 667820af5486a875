#include "geometry/packing.h"

#include <stdlib.h>

#define LARGE_FACE_DIAGONAL 1.5F

static int compare_keys(const void *first, const void *second)
{
    const uint64_t one = *(const uint64_t *)first;
    const uint64_t other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

/* Sorts by lightmapping, texture and size, with the triangle's place in the low half. */
static uint64_t sort_key(const Sketch *sketch, int index, bool has_lightmap)
{
    const Triangle *triangle = &sketch->triangles.items[index];
    const Chart *chart =
        has_lightmap && triangle->chart != NO_CHART ? &sketch->charts.items[triangle->chart] : NULL;
    const bool is_large =
        chart && glms_vec3_distance(chart->corners[0], chart->corners[2]) > LARGE_FACE_DIAGONAL;
    return (uint64_t)(chart != NULL) << 50 | (uint64_t)(triangle->texture + 1) << 33 |
           (uint64_t)is_large << 32 | (uint32_t)index;
}

/* `places` holds each sketch vertex's place in the mesh plus one, or 0 if it has none yet. */
static uint32_t pack_vertex(Mesh *mesh, const Sketch *sketch, const Atlas *atlas, int index, uint32_t *places)
{
    if (places[index] == 0) {
        const SketchVertex *from = &sketch->vertices.items[index];
        Vertex vertex = {.position = from->position, .uv = from->uv, .colour = from->colour};
        if (atlas && from->chart != NO_CHART) {
            vertex.light_uv =
                glms_vec2_div(atlas_place(atlas, from), (vec2s){{(float)atlas->width, (float)atlas->height}});
        }
        LIST_PUSH(mesh->vertices, vertex);
        mesh->bounds = bounds_with(mesh->bounds, vertex.position);
        places[index] = (uint32_t)mesh->vertices.count;
    }
    return places[index] - 1;
}

void pack_mesh(Mesh *mesh, const Sketch *sketch, const Atlas *atlas, TriangleFilter wanted, int context)
{
    LIST_OF(uint64_t) keys = {0};
    for (int i = 0; i < sketch->triangles.count; i++) {
        const Triangle *triangle = &sketch->triangles.items[i];
        if (!(triangle->flags & SURFACE_UNSEEN) && (!wanted || wanted(sketch, triangle, context))) {
            LIST_PUSH(keys, sort_key(sketch, i, atlas != NULL));
        }
    }
    if (keys.count > 0) {
        qsort(keys.items, keys.count, sizeof *keys.items, compare_keys);
    }
    uint32_t *places = memory_new(sketch->vertices.count + 1, sizeof *places);
    mesh->bounds = bounds_empty();
    for (int i = 0; i < keys.count; i++) {
        const Triangle *triangle = &sketch->triangles.items[(uint32_t)keys.items[i]];
        if (i == 0 || keys.items[i] >> 33 != keys.items[i - 1] >> 33) {
            LIST_PUSH(mesh->batches,
                      (Batch){triangle->texture, atlas && triangle->chart != NO_CHART, mesh->indices.count});
        }
        static const int both_windings[] = {0, 1, 2, 2, 1, 0};
        const int count = triangle->flags & SURFACE_TWO_SIDED ? 6 : 3;
        for (int corner = 0; corner < count; corner++) {
            const uint32_t place =
                pack_vertex(mesh, sketch, atlas, triangle->corners[both_windings[corner]], places);
            LIST_PUSH(mesh->indices, place);
        }
        mesh->batches.items[mesh->batches.count - 1].index_count += count;
    }
    free(places);
    free(keys.items);
}
