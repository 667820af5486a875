/* A tree of boxes over triangles, for shadows, bounced light and picking. */
#pragma once

#include "geometry/bounds.h"
#include "meanderley/memory.h"

enum { NO_TRIANGLE = -1 };

typedef struct BvhTriangle {
    vec3s corners[3];
    int id;
    bool casts_shadow;
} BvhTriangle;

typedef struct Ray {
    vec3s origin, direction;
    float reach; /* in lengths of `direction` */
} Ray;

typedef struct BvhHit {
    int id; /* NO_TRIANGLE if the ray met none */
    float distance;
    float second, third; /* the weights of those corners */
} BvhHit;

/* Zero is an empty tree. */
typedef struct Bvh {
    struct BvhNode *nodes;
    struct BvhLeaf *leaves;
    int node_count, leaf_count;
} Bvh;

Bvh bvh_build(const BvhTriangle *triangles, int count);
void bvh_free(Bvh *bvh);
size_t bvh_bytes(const Bvh *bvh);

/* Triangles are met from either side. */
BvhHit bvh_nearest(const Bvh *bvh, Ray ray);
BvhHit bvh_nearest_caster(const Bvh *bvh, Ray ray);
bool bvh_is_shadowed(const Bvh *bvh, Ray ray);
