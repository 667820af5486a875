#include "gfx/model.h"

#include "gfx/shader.h"
#include "meanderley/rng.h"

#include <stdlib.h>
#include <string.h>

enum { CLUSTER_MOST = 64 };
#define HASTY_SPECK 0.5F  /* pixels; a triangle that covers less is left out of a hasty view */
#define CLUSTER_SPAN 1.0F /* metres; a cluster ends early rather than grow past this */

#define BRIGHTEST_COLOUR 16.0F /* as in surface.vert */

typedef struct PackedVertex {
    vec3s position;
    vec2s uv;
    uint16_t light_uv[2];
    uint32_t colour; /* ten bits each, of the square root of its share of the brightest */
} PackedVertex;

/* Gathers a run of things into clusters as they come. */
typedef struct Gatherer {
    Bounds bounds;
    int first, count;
} Gatherer;

static Cluster cluster_of(Gatherer gatherer)
{
    return (Cluster){bounds_centre(gatherer.bounds),
                     glms_vec3_distance(gatherer.bounds.low, gatherer.bounds.high) / 2, gatherer.first,
                     gatherer.count};
}

/* True if `bounds` begins a new cluster, and so the last of those made so far must not be replaced. */
static bool gather(Gatherer *gatherer, int index, Bounds bounds)
{
    Bounds joined = bounds_union(gatherer->bounds, bounds);
    float span = glms_vec3_distance(gatherer->bounds.low, gatherer->bounds.high);
    if (gatherer->count == 0 || gatherer->count == CLUSTER_MOST ||
        glms_vec3_distance(joined.low, joined.high) > fmaxf(CLUSTER_SPAN, span * 1.1F)) {
        *gatherer = (Gatherer){bounds, index, 1};
        return true;
    }
    gatherer->bounds = joined;
    gatherer->count++;
    return false;
}

static void add_batch(Model *model, Batch batch)
{
    const Mesh *mesh = model->mesh;
    ModelBatch added = {
        .batch = batch, .first_cluster = model->triangle_clusters.count, .bounds = bounds_empty()};
    Gatherer gatherer = {0};
    for (int first = batch.first_index; first < batch.first_index + batch.index_count; first += 3) {
        vec3s corners[3];
        Bounds bounds = bounds_empty();
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] = mesh->vertices.items[mesh->indices.items[first + corner]].position;
            bounds = bounds_with(bounds, corners[corner]);
        }
        vec3s normal =
            glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[2], corners[0]));
        model->planes[first / 3] = glms_vec4(normal, -glms_vec3_dot(normal, corners[0]));
        added.bounds = bounds_union(added.bounds, bounds);
        added.triangle_area += glms_vec3_norm(normal) * 1.5F / (float)batch.index_count;
        model->triangle_clusters.count -= !gather(&gatherer, first / 3, bounds);
        LIST_PUSH(model->triangle_clusters, cluster_of(gatherer));
    }
    added.cluster_count = model->triangle_clusters.count - added.first_cluster;
    LIST_PUSH(model->batches, added);
}

static void add_edges(Model *model)
{
    Gatherer gatherer = {0};
    for (int index = 0; index < model->mesh->edges.count; index++) {
        const InkEdge *edge = &model->mesh->edges.items[index];
        Bounds bounds = bounds_with((Bounds){edge->from, edge->from}, edge->to);
        model->edge_clusters.count -= !gather(&gatherer, index, bounds);
        LIST_PUSH(model->edge_clusters, cluster_of(gatherer));
    }
}

static int compare_batches(const void *first_batch, const void *second_batch)
{
    const ModelBatch *first = first_batch;
    const ModelBatch *second = second_batch;
    if (first->batch.lightmapped != second->batch.lightmapped) {
        return first->batch.lightmapped ? 1 : -1;
    }
    if (first->triangle_area != second->triangle_area) {
        return first->triangle_area < second->triangle_area ? -1 : 1;
    }
    return first->first_cluster - second->first_cluster;
}

static uint64_t identity_of(const Mesh *mesh)
{
    uint64_t hash = 0;
    const char *bytes = (const char *)mesh->vertices.items;
    size_t length = mesh->vertices.count * sizeof(Vertex);
    for (size_t at = 0; at + sizeof(uint64_t) <= length; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash;
}

Model model_new(const Mesh *mesh)
{
    Model model = {.mesh = mesh,
                   .identity = identity_of(mesh),
                   .planes = memory_new(mesh->indices.count / 3 + 1, sizeof(vec4s))};
    for (int index = 0; index < mesh->batches.count; index++) {
        add_batch(&model, mesh->batches.items[index]);
    }
    if (model.batches.count > 1) {
        qsort(model.batches.items, model.batches.count, sizeof(ModelBatch), compare_batches);
    }
    add_edges(&model);
    return model;
}

static PackedVertex vertex_packed(const Vertex *vertex)
{
    PackedVertex packed = {vertex->position, vertex->uv};
    for (int axis = 0; axis < 2; axis++) {
        packed.light_uv[axis] = (uint16_t)(vertex->light_uv.raw[axis] * UINT16_MAX + 0.5F);
    }
    for (int channel = 0; channel < 3; channel++) {
        const float root = sqrtf(glm_clamp_zo(vertex->colour.raw[channel] / BRIGHTEST_COLOUR));
        packed.colour |= (uint32_t)(root * 1023 + 0.5F) << 10 * channel;
    }
    return packed;
}

void model_upload(Model *model)
{
    const int count = model->mesh->vertices.count;
    PackedVertex *packed = memory_new(count, sizeof *packed);
    for (int index = 0; index < count; index++) {
        packed[index] = vertex_packed(&model->mesh->vertices.items[index]);
    }
    glGenVertexArrays(1, &model->vertex_array);
    glBindVertexArray(model->vertex_array);
    glGenBuffers(1, &model->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, model->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *packed), packed, GL_STATIC_DRAW);
    free(packed);
    shader_attribute(0, 3, sizeof *packed, offsetof(PackedVertex, position));
    shader_attribute(1, 2, sizeof *packed, offsetof(PackedVertex, uv));
    glEnableVertexAttribArray(2);
    glVertexAttribPointer(2, 2, GL_UNSIGNED_SHORT, GL_TRUE, sizeof *packed,
                          shader_offset(offsetof(PackedVertex, light_uv)));
    glEnableVertexAttribArray(3);
    glVertexAttribPointer(3, 4, GL_UNSIGNED_INT_2_10_10_10_REV, GL_TRUE, sizeof *packed,
                          shader_offset(offsetof(PackedVertex, colour)));
}

Model model_of_mesh(Mesh mesh)
{
    Mesh *kept = memory_new(1, sizeof *kept);
    *kept = mesh;
    Model model = model_new(kept);
    model.owns_mesh = true;
    model_upload(&model);
    return model;
}

void model_free(Model *model)
{
    if (model->owns_mesh) {
        mesh_free((Mesh *)model->mesh);
        free((Mesh *)model->mesh);
    }
    if (model->vertex_array) {
        glDeleteVertexArrays(1, &model->vertex_array);
        glDeleteBuffers(1, &model->vertex_buffer);
    }
    free(model->batches.items);
    free(model->triangle_clusters.items);
    free(model->edge_clusters.items);
    free(model->planes);
    *model = (Model){0};
}

size_t model_bytes(const Model *model)
{
    return model->mesh->vertices.count * sizeof(PackedVertex) +
           model->mesh->indices.count / 3 * sizeof(vec4s) +
           (model->triangle_clusters.capacity + model->edge_clusters.capacity) * sizeof(Cluster);
}

void model_cull(const Model *model, const ModelBatch *batch, const View *view, IndexList *indices)
{
    indices->items = memory_reserve(indices->items, &indices->capacity,
                                    indices->count + batch->batch.index_count, sizeof(uint32_t));
    Frustum frustum = view_frustum(view);
    float speck = view->hasty ? HASTY_SPECK / (view->focal * view->focal) : 0;
    vec4s eye = glms_vec4(view->eye, 1);
    for (int index = 0; index < batch->cluster_count; index++) {
        const Cluster *cluster = &model->triangle_clusters.items[batch->first_cluster + index];
        if (!frustum_touches(&frustum, cluster->centre, cluster->radius)) {
            continue;
        }
        /* A plane's product with the eye is twice the triangle's area as seen, times its distance. */
        float distance = fmaxf(glms_vec3_distance(cluster->centre, view->eye) - cluster->radius, 0);
        float least = 2 * speck * distance * distance * distance;
        for (int triangle = cluster->first; triangle < cluster->first + cluster->count; triangle++) {
            memcpy(&indices->items[indices->count], &model->mesh->indices.items[triangle * 3],
                   3 * sizeof(uint32_t));
            indices->count += glms_vec4_dot(model->planes[triangle], eye) > least ? 3 : 0;
        }
    }
}
