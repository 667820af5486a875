/* A picture and all its halvings, packed for GL. An opaque one takes two bytes a texel, dithered, which under
 * brushwork does not show. */
#pragma once

#include "gfx/texture.h"

#include <stddef.h>

typedef struct Mipmaps {
    int width, height;
    bool opaque, repeats;
    uint8_t *bytes; /* level after level; release them with free() */
} Mipmaps;

/* Uses no GL, so any thread may call it. */
Mipmaps mipmaps_new(const Image *image, bool repeats);

Texture mipmaps_upload(const Mipmaps *mipmaps);

/* Both at once, for a small picture. */
Texture mipmaps_texture(const Image *image, bool repeats);

/* These two are for a texture that mipmaps_upload made. Halving gives it a new name. */
size_t mipmaps_bytes(const Texture *texture);
void mipmaps_halve(Texture *texture);
