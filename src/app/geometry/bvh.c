/* Tracing. A bake spends most of its time here. */
#include "geometry/bvh_layout.h"

#define NEAREST_HIT 1e-4F
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef enum Search { SEARCH_NEAREST, SEARCH_NEAREST_CASTER, SEARCH_ANY_CASTER } Search;

typedef struct Probe {
    Floats origin[3], direction[3], inverse[3];
    int entry_planes[3], exit_planes[3];
} Probe;

typedef struct Pending {
    int child;
    float distance;
} Pending;

ALWAYS_INLINE Floats floats_of(float value)
{
    return (Floats){value, value, value, value};
}

/* A bit for each lane that is set. */
ALWAYS_INLINE unsigned lanes_to_bits(Lanes lanes)
{
#ifdef __SSE__
    return (unsigned)__builtin_ia32_movmskps((Floats)lanes);
#else
    lanes &= (Lanes){1, 2, 4, 8};
    lanes |= __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
    lanes |= __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2);
    return (unsigned)lanes[0];
#endif
}

ALWAYS_INLINE void probe_aim(Probe *probe, Ray ray, int axis)
{
    const float direction = fabsf(ray.direction.raw[axis]) < 1e-9F ? 1e-9F : ray.direction.raw[axis];
    probe->origin[axis] = floats_of(ray.origin.raw[axis]);
    probe->direction[axis] = floats_of(direction);
    probe->inverse[axis] = floats_of(1 / direction);
    probe->entry_planes[axis] = direction < 0 ? axis + 3 : axis;
    probe->exit_planes[axis] = direction < 0 ? axis : axis + 3;
}

ALWAYS_INLINE Floats distance_to(const Probe *probe, const BvhNode *node, const int planes[3], int axis)
{
    return (node->planes[planes[axis]] - probe->origin[axis]) * probe->inverse[axis];
}

/* Pushes the children that the ray enters, the nearest last if `in_order`. */
ALWAYS_INLINE Pending *visit_node(const Probe *probe, const BvhNode *node, float reach, bool in_order,
                                  Pending *top)
{
    const Floats entry =
        floats_max(floats_max(distance_to(probe, node, probe->entry_planes, 0),
                              distance_to(probe, node, probe->entry_planes, 1)),
                   floats_max(distance_to(probe, node, probe->entry_planes, 2), floats_of(0)));
    const Floats leaving =
        floats_min(floats_min(distance_to(probe, node, probe->exit_planes, 0),
                              distance_to(probe, node, probe->exit_planes, 1)),
                   floats_min(distance_to(probe, node, probe->exit_planes, 2), floats_of(reach)));
    const Pending *first = top;
    for (unsigned bits = lanes_to_bits(entry <= leaving); bits != 0; bits &= bits - 1) {
        const int child = __builtin_ctz(bits);
        Pending *place = top++;
        for (; in_order && place > first && place[-1].distance < entry[child]; place--) {
            *place = place[-1];
        }
        *place = (Pending){node->children[child], entry[child]};
    }
    return top;
}

ALWAYS_INLINE void cross(const Floats first[3], const Floats second[3], Floats result[3])
{
    result[0] = first[1] * second[2] - first[2] * second[1];
    result[1] = first[2] * second[0] - first[0] * second[2];
    result[2] = first[0] * second[1] - first[1] * second[0];
}

ALWAYS_INLINE Floats dot(const Floats first[3], const Floats second[3])
{
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
}

/* Moeller and Trumbore's test. An unused lane divides 0 by 0, and so fails every comparison. */
ALWAYS_INLINE void visit_leaf(const Probe *probe, const BvhLeaf *leaf, Search search, BvhHit *hit)
{
    const Floats offset[3] = {probe->origin[0] - leaf->origin[0], probe->origin[1] - leaf->origin[1],
                              probe->origin[2] - leaf->origin[2]};
    Floats sideways[3];
    Floats upward[3];
    cross(probe->direction, leaf->to_third, sideways);
    cross(offset, leaf->to_second, upward);
    const Floats scale = 1 / dot(leaf->to_second, sideways);
    const Floats second = dot(offset, sideways) * scale;
    const Floats third = dot(probe->direction, upward) * scale;
    const Floats distance = dot(leaf->to_third, upward) * scale;
    /* The slack closes the hairline between neighbours, through which the moon would find its way. */
    Lanes met = (second >= -1e-5F) & (third >= -1e-5F) & (second + third <= 1.00001F) &
                (distance > NEAREST_HIT) & (distance < hit->distance);
    if (search != SEARCH_NEAREST) {
        met &= leaf->casts_shadow;
    }
    for (unsigned bits = lanes_to_bits(met); bits != 0; bits &= bits - 1) {
        const int lane = __builtin_ctz(bits);
        if (distance[lane] < hit->distance) {
            *hit = (BvhHit){leaf->ids[lane], distance[lane], second[lane], third[lane]};
        }
    }
}

ALWAYS_INLINE BvhHit trace(const Bvh *bvh, Ray ray, Search search)
{
    Probe probe;
    probe_aim(&probe, ray, 0);
    probe_aim(&probe, ray, 1);
    probe_aim(&probe, ray, 2);
    BvhHit hit = {NO_TRIANGLE, ray.reach};
    Pending stack[BVH_MAX_DEPTH * BVH_WIDTH];
    stack[0] = (Pending){0, 0};
    for (Pending *top = stack + (bvh->node_count > 0); top > stack;) {
        const Pending next = *--top;
        if (next.distance > hit.distance) {
            continue;
        }
        if (next.child >= 0) {
            top = visit_node(&probe, &bvh->nodes[next.child], hit.distance, search != SEARCH_ANY_CASTER, top);
            continue;
        }
        visit_leaf(&probe, &bvh->leaves[~next.child], search, &hit);
        if (search == SEARCH_ANY_CASTER && hit.id != NO_TRIANGLE) {
            break;
        }
    }
    return hit;
}

BvhHit bvh_nearest(const Bvh *bvh, Ray ray)
{
    return trace(bvh, ray, SEARCH_NEAREST);
}

BvhHit bvh_nearest_caster(const Bvh *bvh, Ray ray)
{
    return trace(bvh, ray, SEARCH_NEAREST_CASTER);
}

bool bvh_is_shadowed(const Bvh *bvh, Ray ray)
{
    return trace(bvh, ray, SEARCH_ANY_CASTER).id != NO_TRIANGLE;
}
