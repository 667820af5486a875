/* A file in art/ made into the plain SVG that SDL_image can draw: "$name" becomes the palette's colour,
 * <use> and data-repeat become copies, and <text> becomes paths. A PNG is taken as it is, a pixel to a unit.
 */
#pragma once

#include "meanderley/texture.h"
#include "paint/image.h"

typedef struct Drawing {
    char *svg;                      /* or */
    Image image;                    /* from a PNG; neither, with a fault, if the drawing cannot be used */
    float left, top, width, height; /* its viewBox */
} Drawing;

/* Pixels to a unit when it is rasterised. A blurred drawing is made small and enlarged as it is printed. */
static inline float drawing_resolution(const ArtLayer *art)
{
    return art->scale / MAX(art->blur, 1);
}

Drawing drawing_load(const TextureDef *texture, const ArtLayer *art, Faults *faults);
void drawing_free(Drawing *drawing);
