/* From a sketch's triangles to meshes. */
#pragma once

#include "geometry/atlas.h"

/* Says whether a triangle is wanted; `context` is the caller's. */
typedef bool (*TriangleFilter)(const Sketch *sketch, const Triangle *triangle, int context);

/* Adds the wanted triangles, or with NULL all, to `mesh` in batches. Without an atlas, none is lightmapped.
 */
void pack_mesh(Mesh *mesh, const Sketch *sketch, const Atlas *atlas, TriangleFilter wanted, int context);
