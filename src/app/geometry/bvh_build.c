/* Splits triangles where the surface area heuristic is least, over a few bins on each axis. */
#include "geometry/bvh_layout.h"

#include "platform/jobs.h"

#include <stdlib.h>

#define BOX_MARGIN 1e-4F

/* Past this depth, halving keeps any number of triangles within BVH_MAX_DEPTH. */
enum { BIN_COUNT = 8, DEPTH_TO_HALVE = BVH_MAX_DEPTH - 16 };

typedef struct Box {
    Floats low, high;
} Box;

typedef struct Entry {
    Box box;
    const BvhTriangle *triangle;
} Entry;

typedef struct Range {
    Entry *first;
    int count;
} Range;

typedef struct Growth {
    LIST_OF(BvhNode) nodes;
    LIST_OF(BvhLeaf) leaves;
} Growth;

static const Box no_box = {{1e9F, 1e9F, 1e9F}, {-1e9F, -1e9F, -1e9F}};

static inline Box box_union(Box first, Box second)
{
    return (Box){floats_min(first.low, second.low), floats_max(first.high, second.high)};
}

static float box_cost(Box box, int count)
{
    const Floats size = box.high - box.low;
    const int leaves = (count + BVH_WIDTH - 1) / BVH_WIDTH;
    return (size[0] * size[1] + size[1] * size[2] + size[2] * size[0]) * (float)leaves;
}

typedef struct Bins {
    Floats start, scale;
    Box boxes[3][BIN_COUNT];
    int counts[3][BIN_COUNT];
} Bins;

static inline Lanes bins_of(const Bins *bins, const Entry *entry)
{
    return __builtin_convertvector((entry->box.low + entry->box.high - bins->start) * bins->scale, Lanes);
}

static void bins_fill(Bins *bins, Range range)
{
    Box centres = no_box;
    for (const Entry *entry = range.first; entry < range.first + range.count; entry++) {
        const Floats centre = entry->box.low + entry->box.high;
        centres = box_union(centres, (Box){centre, centre});
    }
    bins->start = centres.low;
    bins->scale = (BIN_COUNT - 0.01F) / (centres.high - centres.low + 1e-6F);
    for (int i = 0; i < 3 * BIN_COUNT; i++) {
        bins->boxes[i / BIN_COUNT][i % BIN_COUNT] = no_box;
        bins->counts[i / BIN_COUNT][i % BIN_COUNT] = 0;
    }
    for (const Entry *entry = range.first; entry < range.first + range.count; entry++) {
        const Lanes bin = bins_of(bins, entry);
        for (int axis = 0; axis < 3; axis++) {
            bins->boxes[axis][bin[axis]] = box_union(bins->boxes[axis][bin[axis]], entry->box);
            bins->counts[axis][bin[axis]]++;
        }
    }
}

typedef struct Plane {
    int axis, bin; /* the first bin beyond it; 0 if no plane parts the triangles */
} Plane;

static Plane cheapest_plane(const Bins *bins, int total)
{
    Plane best = {0};
    float least = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float costs_below[BIN_COUNT];
        Box box = no_box;
        int count = 0;
        for (int bin = 0; bin < BIN_COUNT; bin++) {
            box = box_union(box, bins->boxes[axis][bin]);
            count += bins->counts[axis][bin];
            costs_below[bin] = box_cost(box, count);
        }
        box = no_box;
        count = 0;
        for (int bin = BIN_COUNT - 1; bin > 0; bin--) {
            box = box_union(box, bins->boxes[axis][bin]);
            count += bins->counts[axis][bin];
            const float cost = costs_below[bin - 1] + box_cost(box, count);
            if (count > 0 && count < total && cost < least) {
                least = cost;
                best = (Plane){axis, bin};
            }
        }
    }
    return best;
}

static void split(Range range, int depth, Range halves[2])
{
    int below = range.count <= BVH_WIDTH ? range.count : range.count / 2;
    if (range.count > BVH_WIDTH && depth < DEPTH_TO_HALVE) {
        Bins bins;
        bins_fill(&bins, range);
        const Plane plane = cheapest_plane(&bins, range.count);
        below = plane.bin > 0 ? 0 : below;
        for (Entry *entry = range.first; plane.bin > 0 && entry < range.first + range.count; entry++) {
            if (bins_of(&bins, entry)[plane.axis] < plane.bin) {
                const Entry moved = *entry;
                *entry = range.first[below];
                range.first[below++] = moved;
            }
        }
    }
    halves[0] = (Range){range.first, below};
    halves[1] = (Range){range.first + below, range.count - below};
}

static int grow_leaf(Growth *growth, Range range)
{
    BvhLeaf leaf = {0};
    for (int lane = 0; lane < range.count; lane++) {
        const BvhTriangle *triangle = range.first[lane].triangle;
        for (int axis = 0; axis < 3; axis++) {
            leaf.origin[axis][lane] = triangle->corners[0].raw[axis];
            leaf.to_second[axis][lane] = triangle->corners[1].raw[axis] - triangle->corners[0].raw[axis];
            leaf.to_third[axis][lane] = triangle->corners[2].raw[axis] - triangle->corners[0].raw[axis];
        }
        leaf.casts_shadow[lane] = triangle->casts_shadow ? -1 : 0;
        leaf.ids[lane] = triangle->id;
    }
    LIST_PUSH(growth->leaves, leaf);
    return ~(growth->leaves.count - 1);
}

static int grow_node(Growth *growth, Range range, int depth)
{
    job_give_way();
    const int place = growth->nodes.count;
    BvhNode node = {0};
    LIST_PUSH(growth->nodes, node);
    Range halves[2];
    Range quarters[BVH_WIDTH];
    split(range, depth, halves);
    split(halves[0], depth, &quarters[0]);
    split(halves[1], depth, &quarters[2]);
    for (int child = 0; child < BVH_WIDTH; child++) {
        const Range quarter = quarters[child];
        Box box = no_box;
        for (int i = 0; i < quarter.count; i++) {
            box = box_union(box, quarter.first[i].box);
        }
        for (int axis = 0; axis < 3; axis++) {
            node.planes[axis][child] = box.low[axis] - BOX_MARGIN;
            node.planes[axis + 3][child] = box.high[axis] + BOX_MARGIN;
        }
        if (quarter.count > 0) {
            node.children[child] = quarter.count <= BVH_WIDTH ? grow_leaf(growth, quarter)
                                                              : grow_node(growth, quarter, depth + 1);
        }
    }
    growth->nodes.items[place] = node;
    return place;
}

Bvh bvh_build(const BvhTriangle *triangles, int count)
{
    Entry *entries = memory_new(count + 1, sizeof *entries);
    for (int i = 0; i < count; i++) {
        entries[i] = (Entry){no_box, &triangles[i]};
        for (const vec3s *corner = triangles[i].corners; corner < triangles[i].corners + 3; corner++) {
            const Floats point = {corner->x, corner->y, corner->z};
            entries[i].box = box_union(entries[i].box, (Box){point, point});
        }
    }
    Growth growth = {0};
    grow_node(&growth, (Range){entries, count}, 0);
    free(entries);
    return (Bvh){growth.nodes.items, growth.leaves.items, growth.nodes.count, growth.leaves.count};
}

void bvh_free(Bvh *bvh)
{
    free(bvh->nodes);
    free(bvh->leaves);
    *bvh = (Bvh){0};
}

size_t bvh_bytes(const Bvh *bvh)
{
    return bvh->node_count * sizeof(BvhNode) + bvh->leaf_count * sizeof(BvhLeaf);
}
