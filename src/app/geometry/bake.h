/* Lights a sketch: direct light with soft shadows, then occlusion and one bounce. */
#pragma once

#include "geometry/atlas.h"

/* What a finished model keeps of its bake. */
typedef struct Lighting {
    Bvh bvh;       /* of all that never moves */
    Owner *owners; /* by triangle */
    int triangle_count;
    /* The light that falls on an item at each slot from +x, -x, +y, -y, +z and -z. */
    vec3s slot_light[STAND_COUNT][6];
} Lighting;

/* How much trouble a bake takes. */
typedef struct Pains {
    int chart_rays, strip_rays, vertex_rays, slot_rays; /* to gather bounced light */
    int shadow_rays;                                    /* towards a bright lamp */
    float shared_cell; /* metres within which vertices that face alike share one gathering */
} Pains;

/* Light in half the room of floats, since a lightmap has half a million texels. */
typedef struct PackedLight {
    uint16_t roots[3];
} PackedLight;

#define ROOT_STEPS 4096.0F /* to 1 */

static inline PackedLight light_packed(vec3s light)
{
    const vec3s roots = glms_vec3_clamp(glms_vec3_scale(glms_vec3_sqrt(light), ROOT_STEPS), 0, UINT16_MAX);
    return (PackedLight){{(uint16_t)roots.x, (uint16_t)roots.y, (uint16_t)roots.z}};
}

static inline vec3s light_unpacked(PackedLight packed)
{
    const vec3s roots = {
        {packed.roots[0] / ROOT_STEPS, packed.roots[1] / ROOT_STEPS, packed.roots[2] / ROOT_STEPS}};
    return glms_vec3_mul(roots, roots);
}

typedef struct Bake {
    Pains pains;
    Sketch *sketch;
    const Atlas *atlas;
    const Bvh *bvh;
    BuildHooks hooks;
    PackedLight *direct_at_texel;
    vec3s *direct_at_vertex;
} Bake;

/* The triangles that belong to no piece, by their places in the sketch. */
Bvh bake_bvh(const Sketch *sketch);

/* Multiplies the vertices' colours by their light, and fills the model's lightmap and `lighting->slot_light`.
 * False if it was cancelled. */
bool bake_room(Sketch *sketch, const Atlas *atlas, Lighting *lighting, BuildHooks hooks);

/* Lights a prop by what falls on it from each side, such as bake_room keeps for a slot. */
void bake_item(Sketch *sketch, const vec3s sides[6]);

/* The light from everything but the lamps themselves. False if the sample is buried in something. */
bool bake_gather(const Bake *bake, const Sample *sample, int rays, uint64_t seed, vec3s *light);

/* The two passes over one chart, in bake_charts.c. */
void bake_chart_direct(const Bake *bake, int chart);
void bake_chart_finish(const Bake *bake, int chart);
