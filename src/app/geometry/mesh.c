#include "geometry/mesh.h"

#include <stdlib.h>

size_t mesh_bytes(const Mesh *mesh)
{
    return mesh->vertices.count * sizeof(Vertex) + mesh->indices.count * sizeof(uint32_t) +
           mesh->edges.count * sizeof(InkEdge);
}

void mesh_free(Mesh *mesh)
{
    free(mesh->vertices.items);
    free(mesh->indices.items);
    free(mesh->batches.items);
    free(mesh->edges.items);
    free(mesh->glows.items);
    free(mesh->flames.items);
    *mesh = (Mesh){0};
}
