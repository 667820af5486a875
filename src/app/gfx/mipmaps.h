/* A picture and all its halvings, packed for GL. An opaque one takes two bytes a texel, dithered, which under
 * brushwork does not show. */
#pragma once

#include "gfx/texture.h"

#include <stddef.h>

typedef struct Mipmaps {
    int width, height;
    bool opaque;
    uint8_t *bytes; /* level after level; release them with free() */
} Mipmaps;

/* Uses no GL, so any thread may call it. */
Mipmaps mipmaps_new(const Image *image);

/* `flags` are the texture's, besides those that the mipmaps imply. */
Texture mipmaps_upload(const Mipmaps *mipmaps, unsigned flags);

/* These two are for a texture that mipmaps_upload made. Halving gives it a new name. */
size_t mipmaps_bytes(const Texture *texture);
void mipmaps_halve(Texture *texture);
