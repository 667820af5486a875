/* Welds a shape's triangles by position, to find its borders, its creases and what may become its silhouette.
 */
#include "geometry/sketch.h"

#include <stdlib.h>

#define WELDS_PER_METRE 4000.0F
#define COSINE_OF_FLAT 0.9995F
#define COSINE_OF_CREASE 0.5F

static const float shortest_edges[FINISH_COUNT] = {0.004F, 0.035F, 0.1F};

typedef struct Seam {
    uint64_t key;
    const Triangle *sides[2];
    int corner;
} Seam;

static uint64_t point_key(vec3s point)
{
    uint64_t key = 0;
    for (int axis = 0; axis < 3; axis++) {
        /* The odd fraction keeps round measures away from the rounding boundary. */
        key = key << 21 ^ (uint64_t)(point.raw[axis] * WELDS_PER_METRE + 500000.3F);
    }
    return hash_mix(0, key);
}

static vec3s corner_position(const Sketch *sketch, const Triangle *triangle, int corner)
{
    return sketch->vertices.items[triangle->corners[corner % 3]].position;
}

static void ink_seam(Sketch *sketch, const Pen *pen, const Seam *seam)
{
    const bool is_border = seam->sides[1] == NULL;
    vec3s normals[2] = {seam->sides[0]->normal, seam->sides[is_border ? 0 : 1]->normal};
    const float cosine = glms_vec3_dot(normals[0], normals[1]);
    InkEdge edge = {corner_position(sketch, seam->sides[0], seam->corner),
                    corner_position(sketch, seam->sides[0], seam->corner + 1),
                    .crease = is_border || cosine < COSINE_OF_CREASE, .owner = pen->owner};
    const float shortest = shortest_edges[sketch->model.plan.finish];
    if ((!is_border && cosine > COSINE_OF_FLAT) || glms_vec3_distance(edge.from, edge.to) < shortest) {
        return;
    }
    if (is_border && pen->surface.flags & SURFACE_TWO_SIDED) {
        /* With opposed normals it is a silhouette from either side. */
        normals[1] = glms_vec3_negate(normals[0]);
    }
    for (int axis = 0; axis < 6; axis++) {
        edge.normals[axis / 3][axis % 3] = (int8_t)lrintf(normals[axis / 3].raw[axis % 3] * INT8_MAX);
    }
    LIST_PUSH(sketch_mesh(sketch, pen->piece)->edges, edge);
}

void sketch_ink(Sketch *sketch, const Pen *pen, int first_triangle)
{
    if (sketch->model.plan.unlit || pen->surface.flags & (SURFACE_NO_INK | SURFACE_UNSEEN)) {
        return;
    }
    const size_t size = (size_t)(sketch->triangles.count - first_triangle) * 4 + 1;
    Seam *seams = memory_new(size, sizeof *seams);
    for (int i = first_triangle; i < sketch->triangles.count; i++) {
        const Triangle *triangle = &sketch->triangles.items[i];
        uint64_t keys[3];
        for (int corner = 0; corner < 3; corner++) {
            keys[corner] = point_key(corner_position(sketch, triangle, corner));
        }
        for (int corner = 0; corner < 3; corner++) {
            const uint64_t key = keys[corner] + keys[(corner + 1) % 3];
            size_t place = key % size;
            while (seams[place].sides[0] && seams[place].key != key) {
                place = (place + 1) % size;
            }
            if (seams[place].sides[0]) {
                seams[place].sides[1] = triangle;
            } else {
                seams[place] = (Seam){key, {triangle}, corner};
            }
        }
    }
    for (size_t place = 0; place < size; place++) {
        if (seams[place].sides[0]) {
            ink_seam(sketch, pen, &seams[place]);
        }
    }
    free(seams);
}
