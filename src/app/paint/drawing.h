/* A file in art/ made into the plain SVG that SDL_image can draw: "$name" becomes the palette's colour,
 * <use> becomes copies and <text> becomes paths. */
#pragma once

#include "meanderley/texture.h"

typedef struct Drawing {
    char *svg; /* the caller frees it; NULL, with a fault, if the drawing cannot be used */
    float left, top, width, height; /* its viewBox */
} Drawing;

/* Pixels to a unit when it is rasterised. A blurred drawing is made small and enlarged as it is printed. */
static inline float drawing_resolution(const ArtLayer *art)
{
    return art->scale / MAX(art->blur, 1);
}

Drawing drawing_load(const TextureDef *texture, const ArtLayer *art, const char *assets, Faults *faults);
