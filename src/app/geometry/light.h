/* Lamps and the moon. Light is linear: a surface shows its colour times the square root of the light on it.
 */
#pragma once

#include "geometry/bvh.h"
#include "meanderley/prop.h"

#define NIGHT_AMBIENT ((vec3s){{0.05F, 0.125F, 0.23F}})

typedef struct Light {
    vec3s position;
    vec3s forward; /* for the moon, the way to it */
    vec3s colour;
    float radius;   /* blurs its shadows */
    float softness; /* power falls as 1 / (distance squared + softness) */
    Beam beam;
    bool is_moon;
} Light;

/* A place at which light is worked out, just off a surface. */
typedef struct Sample {
    vec3s position, normal;
    float gloss;
} Sample;

/* Points that cover the unit disc evenly however many are taken, on a golden spiral. */
typedef struct Spiral {
    vec3s across, up;
} Spiral;

/* At right angles to the unit vector `axis`, and begun at an angle that `seed` picks. */
Spiral spiral_about(vec3s axis, uint64_t seed);

/* The unit direction of the next point. */
vec3s spiral_next(Spiral *spiral);

vec3s light_colour(vec3s shown_colour, float power);

/* The factor on the light's colour at a sample if nothing is in the way, with the highlight seen from `eye`.
 */
float light_strength(const Light *light, const Sample *sample, vec3s eye);

/* The share of `rays` from `position` that reach the light. */
float light_visibility(const Light *light, const Bvh *bvh, vec3s position, int rays, uint64_t seed);
