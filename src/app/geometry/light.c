#include "geometry/light.h"

#include "geometry/vectors.h"

#define GOLDEN_COSINE (-0.7373689F)
#define GOLDEN_SINE 0.6754903F
#define MOON_DISTANCE 24.0F
#define WRAP 0.4F /* how far light creeps round a curve */

Spiral spiral_about(vec3s axis, uint64_t seed)
{
    Rng rng = {seed};
    const float angle = rng_real(&rng, -GLM_PIf, GLM_PIf);
    const vec3s first = vec3_across(axis);
    const vec3s across =
        vec3_along(glms_vec3_scale(first, cosf(angle)), glms_vec3_cross(axis, first), sinf(angle));
    return (Spiral){across, glms_vec3_cross(axis, across)};
}

vec3s spiral_next(Spiral *spiral)
{
    *spiral = (Spiral){vec3_along(glms_vec3_scale(spiral->across, GOLDEN_COSINE), spiral->up, GOLDEN_SINE),
                       vec3_along(glms_vec3_scale(spiral->up, GOLDEN_COSINE), spiral->across, -GOLDEN_SINE)};
    return spiral->across;
}

vec3s light_colour(vec3s shown_colour, float power)
{
    return glms_vec3_scale(glms_vec3_mul(shown_colour, shown_colour), power);
}

static float beam_share(const Light *light, vec3s to_light)
{
    switch (light->beam) {
    case BEAM_SHADED:
        return 0.34F + glm_smoothstep(0.42F, 0.6F, -to_light.y) +
               0.9F * glm_smoothstep(0.45F, 0.62F, to_light.y);
    case BEAM_FORWARD:
        return glm_smoothstep(-0.15F, 0.7F, -glms_vec3_dot(to_light, light->forward));
    default:
        return 1;
    }
}

static float highlight(const Sample *sample, vec3s to_light, vec3s eye)
{
    const vec3s halfway = glms_vec3_normalize(glms_vec3_add(to_light, vec3_towards(sample->position, eye)));
    float sheen = glm_max(0, glms_vec3_dot(sample->normal, halfway));
    for (int squarings = 0; squarings < 5; squarings++) {
        sheen = sheen < 0.01F ? 0 : sheen * sheen;
    }
    return 4 * sample->gloss * sheen;
}

float light_strength(const Light *light, const Sample *sample, vec3s eye)
{
    vec3s to_light = light->is_moon ? light->forward : glms_vec3_sub(light->position, sample->position);
    float facing = glms_vec3_dot(sample->normal, to_light);
    if (facing <= 0) {
        return 0;
    }
    float falloff = 1;
    if (!light->is_moon) {
        const float squared = glms_vec3_norm2(to_light);
        const float inverse = 1 / sqrtf(squared);
        to_light = glms_vec3_scale(to_light, inverse);
        facing *= inverse;
        falloff = beam_share(light, to_light) / (squared + light->softness);
    }
    facing = glm_lerp(facing, sqrtf(facing), WRAP);
    if (sample->gloss > 0) {
        facing += highlight(sample, to_light, eye) * glm_min(1, facing * 4);
    }
    return falloff * facing;
}

float light_visibility(const Light *light, const Bvh *bvh, vec3s position, int rays, uint64_t seed)
{
    const vec3s to_light = light->is_moon ? light->forward : glms_vec3_sub(light->position, position);
    const float reach = light->is_moon ? MOON_DISTANCE : 0.995F;
    if (rays == 1) {
        return bvh_is_shadowed(bvh, (Ray){position, to_light, reach}) ? 0 : 1;
    }
    Spiral spiral = spiral_about(glms_vec3_normalize(to_light), seed);
    int clear = 0;
    for (int i = 0; i < rays; i++) {
        const float offset = light->radius * sqrtf(((float)i + 0.5F) / (float)rays);
        clear +=
            !bvh_is_shadowed(bvh, (Ray){position, vec3_along(to_light, spiral_next(&spiral), offset), reach});
    }
    return (float)clear / (float)rays;
}
