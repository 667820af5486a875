#include "paint/easel.h"

#include "paint/noise.h"

#include <stdlib.h>

enum { TREMOR_PIXELS = 11, TREMOR_OCTAVES = 3 };

Tremor easel_tremor(Easel *easel)
{
    const int width = easel->image.width;
    const int height = easel->image.height;
    if (!easel->tremor[0]) {
        Rng rng = {hash_text(easel->texture->id)};
        for (int axis = 0; axis < 2; axis++) {
            easel->tremor[axis] = noise_new(width, height, 1 + width / TREMOR_PIXELS,
                                            1 + height / TREMOR_PIXELS, TREMOR_OCTAVES, &rng);
        }
    }
    return (Tremor){easel->tremor[0], easel->tremor[1]};
}

void easel_put_away(Easel *easel)
{
    free(easel->tremor[0]);
    free(easel->tremor[1]);
}

Colour easel_colour(const Easel *easel, const TextureLayer *layer, float choice)
{
    if (layer->colour_count == 0) {
        return colour_from_hex(0xffffff);
    }
    const int index = MIN((int)(choice * (float)layer->colour_count), layer->colour_count - 1);
    return texture_pigment(easel->texture, &layer->colours[index]);
}
