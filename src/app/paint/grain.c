/* Grounds: washes of colour, and the figure of wood, marble, cloth and the like. */
#include "paint/easel.h"
#include "paint/noise.h"
#include "paint/pixel.h"

#include <cglm/util.h>
#include <stdlib.h>

void easel_wash(Easel *easel, const TextureLayer *layer)
{
    const Image *image = &easel->image;
    const int last = layer->colour_count - 1;
    for (int y = 0; y < image->height; y++) {
        const float place = (float)(y * last) / (float)image->height;
        const int stop = (int)place;
        const Colour colour = pixel_mix(texture_pigment(easel->texture, &layer->colours[stop]),
                                        texture_pigment(easel->texture, &layer->colours[MIN(stop + 1, last)]),
                                        pixel_share(place - (float)stop));
        for (int x = 0; x < image->width; x++) {
            *image_at(image, x, y) = colour;
        }
    }
}

/* What a figure knows of a pixel: two noises, and its place in the picture from 0 to 1. */
typedef struct Sample {
    float broad, fine;
    float across, down;
} Sample;

static float mottle(Sample sample)
{
    return glm_smoothstep(-0.45F, 0.6F, sample.broad);
}

/* Growth rings are the contours of the broad noise: each darkens slowly and ends sharply. */
static float wood(Sample sample)
{
    const float rings = sample.broad * 4.5F + sample.fine * 0.14F;
    const float ring = rings - (float)floored(rings);
    const float late_wood = ring * ring * ring * glm_smoothstep(1, 0.88F, ring);
    return 0.28F + late_wood * 0.75F + sample.fine * 0.3F + sample.broad * 0.25F;
}

static float marble(Sample sample)
{
    const float from_vein = fabsf(sample.broad);
    const float vein =
        glm_smoothstep(0.022F, 0, from_vein) * 0.6F + glm_smoothstep(0.2F, 0, from_vein) * 0.4F;
    return vein * glm_smoothstep(-0.5F, 0.5F, sample.fine);
}

static float weave(Sample sample)
{
    return 0.5F + 0.45F * (sample.broad + sample.fine);
}

static float speckle(Sample sample)
{
    return glm_smoothstep(0.3F, 0.6F, sample.broad);
}

static float ripple(Sample sample)
{
    const float crest = 1 - MIN(MIN(fabsf(sample.broad), fabsf(sample.fine)) * 5, 1);
    return crest * crest * crest;
}

static float edge(Sample sample)
{
    const float inward = 16 * sample.across * (1 - sample.across) * sample.down * (1 - sample.down);
    const float outward = 1 - inward;
    return outward * outward * outward * (1 + sample.broad * 0.7F);
}

/* A noise's cells across and down are the layer's own, times `scale`, swapped if `crosswise`. */
typedef struct NoiseRecipe {
    int octaves;
    int scale[2];
    bool crosswise;
} NoiseRecipe;

static const struct {
    float (*cover)(Sample);
    NoiseRecipe broad, fine;
} figures[] = {
    [GRAIN_MOTTLE] = {mottle, {4, {1, 1}}},
    [GRAIN_WOOD] = {wood, {2, {1, 1}}, {2, {4, 14}}},
    [GRAIN_MARBLE] = {marble, {5, {1, 1}}, {1, {2, 2}}},
    [GRAIN_WEAVE] = {weave, {1, {1, 1}}, {1, {1, 1}, true}},
    [GRAIN_SPECKLE] = {speckle, {2, {1, 1}}},
    [GRAIN_RIPPLE] = {ripple, {2, {1, 1}}, {2, {1, 1}}},
    [GRAIN_EDGE] = {edge, {2, {1, 1}}},
};

static Noise *noise_for(Easel *easel, const GrainLayer *grain, NoiseRecipe recipe)
{
    if (recipe.octaves == 0) {
        return NULL;
    }
    const int across = grain->cells[recipe.crosswise ? 1 : 0] * recipe.scale[0];
    const int down = grain->cells[recipe.crosswise ? 0 : 1] * recipe.scale[1];
    return noise_new(easel->image.width, easel->image.height, across, down, recipe.octaves, &easel->rng);
}

void easel_grain(Easel *easel, const TextureLayer *layer)
{
    const GrainLayer *grain = &layer->grain;
    const Image *image = &easel->image;
    const Colour colour = texture_pigment(easel->texture, &grain->colour);
    Noise *broad = noise_for(easel, grain, figures[grain->of].broad);
    Noise *fine = noise_for(easel, grain, figures[grain->of].fine);
    const float step = 1 / (float)image->width;
    for (int y = 0; y < image->height; y++) {
        const float down = ((float)y + 0.5F) / (float)image->height;
        const float *broad_row = noise_next_row(broad);
        const float *fine_row = fine ? noise_next_row(fine) : NULL;
        for (int x = 0; x < image->width; x++) {
            const int i = y * image->width + x;
            const Sample sample = {broad_row[x], fine ? fine_row[x] : 0, ((float)x + 0.5F) * step, down};
            const float cover = figures[grain->of].cover(sample) * grain->strength;
            image->pixels[i] = pixel_mix(image->pixels[i], colour, pixel_share(cover));
        }
    }
    noise_free(broad);
    noise_free(fine);
}
