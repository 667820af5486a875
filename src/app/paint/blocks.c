/* Cuts what has been painted so far into bricks, boards, tiles or stones. */
#include "paint/bond.h"
#include "paint/easel.h"
#include "paint/noise.h"
#include "paint/pixel.h"

#include "platform/jobs.h"

/* What is the same all over one block. */
typedef struct Cut {
    int column, row;
    int from_x, from_y; /* where its middle lies in the stock */
    Gain gain;
} Cut;

static Cut cut_for(const Easel *easel, const TextureLayer *layer, uint64_t seed, Block block)
{
    Rng rng = rng_stream(seed, block.column, block.row);
    Cut cut = {block.column, block.row};
    cut.from_x = rng_below(&rng, easel->image.width);
    cut.from_y = rng_below(&rng, easel->image.height);
    float choice = rng_real(&rng, 0, 1);
    if (layer->blocks.colouring == COLOURING_ALTERNATE) {
        choice = (choice + (block.odd ? 1.0F : 0.0F)) / 2;
    }
    cut.gain = pixel_gain(easel_colour(easel, layer, choice), 1 + rng_real(&rng, -layer->vary, layer->vary));
    return cut;
}

static Colour stock_at(const Image *stock, int x, int y)
{
    return *image_at(stock, wrapped(x, stock->width), wrapped(y, stock->height));
}

static Colour dress_edge(Colour face, Colour joint, const BlocksLayer *blocks, Block block)
{
    const float from_joint = block.inset - blocks->gap / 2;
    if (from_joint < blocks->bevel) {
        const float steepness = 1 - MAX(from_joint, 0) / MAX(blocks->bevel, 0.001F);
        const int light = (int)(PIXEL_WHOLE * (1 + steepness * steepness * (block.facing * 0.2F - 0.1F)));
        face = pixel_scale(face, (Gain){light, light, light});
    }
    return from_joint < 0.5F ? pixel_mix(joint, face, pixel_share(from_joint + 0.5F)) : face;
}

void easel_blocks(Easel *easel, const TextureLayer *layer)
{
    const BlocksLayer *blocks = &layer->blocks;
    const Image *image = &easel->image;
    const Colour joint = texture_pigment(easel->texture, &blocks->joint);
    const Tremor *tremor = blocks->rough > 0 ? easel_tremor(easel) : NULL;
    const float stray = blocks->rough / INT8_MAX;
    const uint64_t seed = rng_next(&easel->rng);
    Image stock = image_copy(image);
    Paving paving = paving_new(blocks, image->width, image->height, seed);
    Cut cut = {.column = -1};
    for (int y = 0; y < image->height; y++) {
        job_give_way();
        for (int x = 0; x < image->width; x++) {
            const int i = y * image->width + x;
            const float at_x = (float)x + 0.5F + (tremor ? tremor[i].strays[0] * stray : 0);
            const float at_y = (float)y + 0.5F + (tremor ? tremor[i].strays[1] * stray : 0);
            const Block block = paving_block_at(&paving, at_x, at_y);
            if (block.column != cut.column || block.row != cut.row) {
                cut = cut_for(easel, layer, seed, block);
            }
            const Colour face =
                blocks->colouring == COLOURING_MOSAIC
                    ? stock_at(&stock, floored(at_x - block.along + 0.01F),
                               floored(at_y - block.across + 0.01F))
                    : stock_at(&stock, cut.from_x + floored(block.along), cut.from_y + floored(block.across));
            image->pixels[i] = dress_edge(pixel_scale(face, cut.gain), joint, blocks, block);
        }
    }
    paving_free(&paving);
    image_free(&stock);
}
