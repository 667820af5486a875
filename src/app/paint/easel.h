/* A texture while it is being painted, and the brushes that work on it: one for each kind of layer. */
#pragma once

#include "meanderley/rng.h"
#include "meanderley/texture.h"
#include "paint/image.h"

/* How far an unsteady hand strays at a pixel, across and down. INT8_MAX is its whole roughness. */
typedef struct Tremor {
    int8_t strays[2];
} Tremor;

typedef struct Easel {
    const TextureDef *texture;
    Image image;
    Rng rng;        /* the current layer's own stream */
    Tremor *tremor; /* made on first use */
} Easel;

/* One for each pixel. */
const Tremor *easel_tremor(Easel *easel);

/* Releases everything but the image. */
void easel_put_away(Easel *easel);

/* One of the layer's colours, chosen by `choice` from 0 to 1; white if it has none. */
Colour easel_colour(const Easel *easel, const TextureLayer *layer, float choice);

void easel_wash(Easel *easel, const TextureLayer *layer);
void easel_grain(Easel *easel, const TextureLayer *layer);
void easel_blocks(Easel *easel, const TextureLayer *layer);
void easel_dabs(Easel *easel, const TextureLayer *layer);
void easel_oil(Easel *easel, const TextureLayer *layer);
