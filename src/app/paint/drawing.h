/* A file in art/ made into the plain SVG that SDL_image can draw: "$name" becomes the palette's colour,
 * <use> becomes copies and <text> becomes paths. */
#pragma once

#include "meanderley/texture.h"

typedef struct Drawing {
    char *svg; /* the caller frees it; NULL, with a fault, if the drawing cannot be used */
    float left, top, width, height; /* its viewBox */
} Drawing;

Drawing drawing_load(const TextureDef *texture, const ArtLayer *art, const char *assets, Faults *faults);
