/* The ways in which blocks are laid: which block covers a point, and where on it the point lies. */
#pragma once

#include "meanderley/texture.h"

/* Lengths are in pixels. */
typedef struct Block {
    int column, row;     /* name the block, the same on both sides of the picture's edge */
    bool odd;            /* tells neighbours apart, as on a chessboard */
    float along, across; /* from its middle, with and against its grain */
    float inset;         /* from the nearest edge */
    float facing;        /* of that edge: 1 is towards the top left and -1 away from it */
} Block;

typedef struct Paving {
    const BlocksLayer *blocks;
    float cell_width, cell_height;
    uint64_t seed;
    float *stones; /* for rubble: each cell's offset across and down */
} Paving;

/* Borrows `blocks`. */
Paving paving_new(const BlocksLayer *blocks, int width, int height, uint64_t seed);
void paving_free(Paving *paving);

/* `x` and `y` are in pixels, and may lie outside the picture. */
Block paving_block_at(const Paving *paving, float x, float y);
