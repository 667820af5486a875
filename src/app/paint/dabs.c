/* Brushwork: faint dabs that take the flatness out of a surface, and strokes that repaint it in oils. */
#include "paint/easel.h"
#include "paint/noise.h"
#include "paint/pixel.h"

#include "platform/jobs.h"

#include <cglm/util.h>
#include <stdlib.h>

typedef struct Dab {
    int x, y;
    float half_length, half_width, angle;
    Gain gain; /* tints what is there, unless the dab has `cover` */
    Colour colour;
    float cover;
    const Image *guide; /* if there is one, the dab keeps to where this is near its colour */
} Dab;

/* The summed difference of channels across which an oil stroke will not run. */
enum { OIL_TOLERANCE = 96 };

static int difference(Colour a, Colour b)
{
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

static void touch_pixel(const Image *image, const Dab *dab, int index, float weight)
{
    Colour *pixel = &image->pixels[index];
    if (dab->guide) {
        weight *= 1 - (float)difference(dab->guide->pixels[index], dab->colour) * (1.0F / OIL_TOLERANCE);
    }
    *pixel = dab->cover > 0 ? pixel_mix(*pixel, dab->colour, pixel_share(weight * dab->cover))
                            : pixel_mix(*pixel, pixel_scale(*pixel, dab->gain), pixel_share(weight));
}

/* An ellipse with a soft rim, filled a row at a time between the roots of its equation. */
static void lay_dab(const Easel *easel, const Dab *dab)
{
    job_give_way();
    const Image *image = &easel->image;
    const bool tiles = easel->texture->tiles;
    const float cosine = cosf(dab->angle);
    const float sine = sinf(dab->angle);
    const float xx = glm_pow2(cosine / dab->half_length) + glm_pow2(sine / dab->half_width);
    const float yy = glm_pow2(sine / dab->half_length) + glm_pow2(cosine / dab->half_width);
    const float xy = cosine * sine * (1 / glm_pow2(dab->half_length) - 1 / glm_pow2(dab->half_width));
    const int reach = (int)sqrtf(glm_pow2(sine * dab->half_length) + glm_pow2(cosine * dab->half_width));
    for (int down = -reach; down <= reach; down++) {
        if (!tiles && (dab->y + down < 0 || dab->y + down >= image->height)) {
            continue;
        }
        const int row = wrapped(dab->y + down, image->height) * image->width;
        const float middle = -xy * down / xx;
        const float depth = 1 - (yy * down * down + xy * down * middle);
        const float half_span = sqrtf(MAX(depth, 0) / xx);
        const int first = floored(middle - half_span) + 1;
        const int last = floored(middle + half_span);
        const int stop = tiles ? last : MIN(last, image->width - 1 - dab->x);
        for (int across = tiles ? first : MAX(first, -dab->x); across <= stop; across++) {
            const float weight = 2.5F * (depth - xx * glm_pow2(across - middle));
            touch_pixel(image, dab, row + wrapped(dab->x + across, image->width), MIN(weight, 1));
        }
    }
}

static Dab random_dab(Easel *easel, float length, float width, float variety)
{
    Rng *rng = &easel->rng;
    Dab dab = {0};
    dab.x = rng_below(rng, easel->image.width);
    dab.y = rng_below(rng, easel->image.height);
    dab.half_length = length * rng_real(rng, 0.3F, 0.7F);
    dab.half_width = width * rng_real(rng, 0.35F, 0.65F);
    const float light = PIXEL_WHOLE * (1 + rng_real(rng, -variety, variety)) + 0.5F;
    const float warmth = light * rng_real(rng, -variety, variety) / 3;
    dab.gain = (Gain){(int)(light + warmth), (int)light, (int)(light - warmth)};
    return dab;
}

void easel_dabs(Easel *easel, const TextureLayer *layer)
{
    const DabsLayer *dabs = &layer->dabs;
    const bool coloured = layer->colour_count > 0;
    for (int i = 0; i < dabs->count; i++) {
        Dab dab = random_dab(easel, dabs->size[0], dabs->size[1], coloured ? layer->vary : dabs->strength);
        dab.angle = glm_rad(dabs->turn + rng_real(&easel->rng, -dabs->spread, dabs->spread));
        if (coloured) {
            dab.colour = pixel_scale(easel_colour(easel, layer, rng_real(&easel->rng, 0, 1)), dab.gain);
            dab.cover = dabs->strength;
        }
        lay_dab(easel, &dab);
    }
}

static float brightness_at(const Image *image, int x, int y)
{
    const Colour pixel = *image_at(image, CLAMP(x, 0, image->width - 1), CLAMP(y, 0, image->height - 1));
    return (float)(pixel.red + pixel.green + pixel.blue);
}

/* Along the nearest edge, or where there is none, the slight slant of a right hand. */
static float stroke_angle(const Image *image, int x, int y, int reach)
{
    const float across = brightness_at(image, x + reach, y) - brightness_at(image, x - reach, y);
    const float down = brightness_at(image, x, y + reach) - brightness_at(image, x, y - reach);
    return fabsf(across) + fabsf(down) > 9 ? atan2f(across, -down) : -0.35F;
}

void easel_oil(Easel *easel, const TextureLayer *layer)
{
    const float length = layer->oil;
    const float width = length * 0.3F;
    const int coats = 2;
    const int count = (int)((float)(coats * easel->image.width * easel->image.height) / (length * width));
    Image guide = image_copy(&easel->image);
    for (int i = 0; i < count; i++) {
        Dab dab = random_dab(easel, length, width, layer->vary);
        dab.angle = stroke_angle(&guide, dab.x, dab.y, (int)width + 1) + rng_real(&easel->rng, -0.3F, 0.3F);
        dab.colour = pixel_scale(*image_at(&guide, dab.x, dab.y), dab.gain);
        dab.cover = 1;
        dab.guide = &guide;
        lay_dab(easel, &dab);
    }
    image_free(&guide);
}
