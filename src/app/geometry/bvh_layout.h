/* The tree is four wide, so that one vector operation tests four boxes or four triangles. */
#pragma once

#include "geometry/bvh.h"

#include <stdint.h>

enum { BVH_WIDTH = 4, BVH_MAX_DEPTH = 40 };

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Lanes __attribute__((vector_size(16))); /* all ones where a comparison holds */

typedef struct BvhNode {
    Floats planes[6];        /* low x, y, z, then high; an unused child's box is inside out */
    int children[BVH_WIDTH]; /* a node's place, or the complement of a leaf's */
} BvhNode;

typedef struct BvhLeaf {
    Floats origin[3], to_second[3], to_third[3];
    Lanes casts_shadow;
    int ids[BVH_WIDTH];
} BvhLeaf;

/* Compilers turn these loops into single instructions. */
static inline Floats floats_min(Floats first, Floats second)
{
    for (int lane = 0; lane < BVH_WIDTH; lane++) {
        first[lane] = first[lane] < second[lane] ? first[lane] : second[lane];
    }
    return first;
}

static inline Floats floats_max(Floats first, Floats second)
{
    for (int lane = 0; lane < BVH_WIDTH; lane++) {
        first[lane] = first[lane] > second[lane] ? first[lane] : second[lane];
    }
    return first;
}
