#include "paint/easel.h"

#include "paint/noise.h"

#include <stdlib.h>

enum { TREMOR_PIXELS = 11, TREMOR_OCTAVES = 3 };

const Tremor *easel_tremor(Easel *easel)
{
    if (easel->tremor) {
        return easel->tremor;
    }
    const int width = easel->image.width;
    const int height = easel->image.height;
    easel->tremor = memory_new((size_t)width * height, sizeof(Tremor));
    Rng rng = {hash_text(easel->texture->id)};
    for (int axis = 0; axis < 2; axis++) {
        Noise *noise = noise_new(width, height, 1 + width / TREMOR_PIXELS, 1 + height / TREMOR_PIXELS,
                                 TREMOR_OCTAVES, &rng);
        for (int y = 0; y < height; y++) {
            const float *row = noise_next_row(noise);
            for (int x = 0; x < width; x++) {
                easel->tremor[y * width + x].strays[axis] = (int8_t)(row[x] * INT8_MAX);
            }
        }
        noise_free(noise);
    }
    return easel->tremor;
}

void easel_put_away(Easel *easel)
{
    free(easel->tremor);
}

Colour easel_colour(const Easel *easel, const TextureLayer *layer, float choice)
{
    if (layer->colour_count == 0) {
        return colour_from_hex(0xffffff);
    }
    const int index = MIN((int)(choice * (float)layer->colour_count), layer->colour_count - 1);
    return texture_pigment(easel->texture, &layer->colours[index]);
}
