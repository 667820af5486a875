/* A mesh made ready to draw. A software renderer pays for every triangle that it is sent, seen or not, so the
 * mesh is cut into small clusters that are culled here first. */
#pragma once

#include "geometry/mesh.h"
#include "gfx/view.h"

#include <epoxy/gl.h>

/* A run of a mesh's triangles or edges, in a sphere. */
typedef struct Cluster {
    vec3s centre;
    float radius;
    int first, count;
} Cluster;

typedef struct ModelBatch {
    Batch batch;
    int first_cluster, cluster_count;
    Bounds bounds;
    float triangle_area; /* on average */
} ModelBatch;

typedef LIST_OF(uint32_t) IndexList;

typedef struct Model {
    const Mesh *mesh; /* borrowed, unless `owns_mesh` */
    bool owns_mesh;
    uint64_t identity;           /* equal for meshes that look the same */
    LIST_OF(ModelBatch) batches; /* fine things before broad ones, which they tend to hide */
    LIST_OF(Cluster) triangle_clusters;
    LIST_OF(Cluster) edge_clusters;
    vec4s *planes; /* of each triangle */
    GLuint vertex_array, vertex_buffer;
} Model;

/* Uses no GL, so any thread may call it. */
Model model_new(const Mesh *mesh);

/* Must come before it is drawn. */
void model_upload(Model *model);

/* Both at once, and it takes over the mesh. */
Model model_of_mesh(Mesh mesh);

void model_free(Model *model);

/* With its vertices as GL holds them, but without its mesh. */
size_t model_bytes(const Model *model);

/* Appends the triangles of a batch that face the eye and may be seen. The view is in the model's frame. */
void model_cull(const Model *model, const ModelBatch *batch, const View *view, IndexList *indices);
