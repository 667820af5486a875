#include "paint/bond.h"

#include "paint/noise.h"

#include <cglm/cglm.h>
#include <stdlib.h>

/* Below, x and y count cells. */

/* A rounded rectangle, with the point given as fractions of its length and breadth. */
static Block oblong(const Paving *paving, float along, float across, float length, float breadth)
{
    Block block = {.along = (along - 0.5F) * length, .across = (across - 0.5F) * breadth};
    const float from_end = length / 2 - fabsf(block.along);
    const float from_side = breadth / 2 - fabsf(block.across);
    const float radius = paving->blocks->round;
    block.inset = MIN(from_end, from_side);
    if (from_end < radius && from_side < radius) {
        block.inset = radius - sqrtf(glm_pow2(radius - from_end) + glm_pow2(radius - from_side));
    }
    block.facing = (from_end < from_side ? block.along : block.across) < 0 ? 1 : -1;
    return block;
}

static Block named(Block block, const Paving *paving, int column, int row)
{
    block.column = wrapped(column, paving->blocks->cells[0]);
    block.row = wrapped(row, paving->blocks->cells[1]);
    block.odd = (column + row) & 1;
    return block;
}

static Block grid(const Paving *paving, float x, float y)
{
    const int column = floored(x);
    const int row = floored(y);
    return named(oblong(paving, x - column, y - row, paving->cell_width, paving->cell_height), paving, column,
                 row);
}

static Block brick(const Paving *paving, float x, float y)
{
    return grid(paving, x + (floored(y) & 1 ? 0.5F : 0), y);
}

/* Steps of the golden ratio keep the joints of neighbouring rows apart. */
static float row_shift(const Paving *paving, float y)
{
    const int row = wrapped(floored(y), paving->blocks->cells[1]);
    return (float)row * 0.618F + 0.16F * noise_at(paving->seed, -1, row);
}

static Block plank(const Paving *paving, float x, float y)
{
    return grid(paving, x + row_shift(paving, y), y);
}

static float joint_place(const Paving *paving, int column, int row)
{
    const int *cells = paving->blocks->cells;
    return (float)column + 0.55F * noise_at(paving->seed, wrapped(column, cells[0]), wrapped(row, cells[1]));
}

static Block ashlar(const Paving *paving, float x, float y)
{
    const int row = floored(y);
    const float shifted = x + row_shift(paving, y);
    int column = floored(shifted);
    if (shifted < joint_place(paving, column, row)) {
        column--;
    }
    const float start = joint_place(paving, column, row);
    const float length = joint_place(paving, column + 1, row) - start;
    return named(
        oblong(paving, (shifted - start) / length, y - row, length * paving->cell_width, paving->cell_height),
        paving, column, row);
}

/* Diamond and herringbone are laid on a grid turned by 45 degrees. */
static Block diamond(const Paving *paving, float x, float y)
{
    const int i = floored(y + x);
    const int j = floored(y - x);
    const float side = paving->cell_height / GLM_SQRT2f;
    Block block = oblong(paving, y + x - i, y - x - j, side, side);
    block.column = wrapped(i - j, 2 * paving->blocks->cells[0]);
    block.row = wrapped(i + j, 2 * paving->blocks->cells[1]);
    block.odd = (i + j) & 1;
    return block;
}

static Block herringbone(const Paving *paving, float x, float y)
{
    const int staves = paving->blocks->staves;
    const float rising = y + x * staves;
    const float falling = y - x * staves;
    int i = floored(rising);
    int j = floored(falling);
    const int step = wrapped(i - j, 2 * staves);
    const bool odd = step >= staves;
    if (odd) {
        j -= 2 * staves - 1 - step;
    } else {
        i -= step;
    }
    const float breadth = paving->cell_height / GLM_SQRT2f;
    Block block = oblong(paving, (odd ? falling - j : rising - i) / staves, odd ? rising - i : falling - j,
                         breadth * staves, breadth);
    block.column = wrapped(i - j, 2 * staves * paving->blocks->cells[0]);
    block.row = wrapped(i + j, 2 * paving->blocks->cells[1]);
    block.odd = odd;
    return block;
}

static Block chevron(const Paving *paving, float x, float y)
{
    const int column = floored(x);
    const float along = x - column;
    const float sloped = y + (column & 1 ? along : 1 - along) * paving->cell_width / paving->cell_height;
    const int row = floored(sloped);
    Block block = named(oblong(paving, along, sloped - row, paving->cell_width * GLM_SQRT2f,
                               paving->cell_height / GLM_SQRT2f),
                        paving, column, row);
    block.odd = column & 1;
    return block;
}

static Block basket(const Paving *paving, float x, float y)
{
    const int staves = paving->blocks->staves;
    const int column = floored(x);
    const int row = floored(y);
    const bool upright = (column + row) & 1;
    const float across = (upright ? x - column : y - row) * staves;
    const int stave = MIN((int)across, staves - 1);
    Block block = named(oblong(paving, upright ? y - row : x - column, across - stave, paving->cell_width,
                               paving->cell_height / staves),
                        paving, column, row);
    block.column = block.column * staves + stave;
    return block;
}

enum { NEIGHBOURS = 9 };

/* Each stone takes the ground nearest to its middle. */
static Block rubble(const Paving *paving, float x, float y)
{
    const int *cells = paving->blocks->cells;
    const int left = floored(x) - 1;
    const int top = floored(y) - 1;
    vec2 towards[NEIGHBOURS];
    float squared[NEIGHBOURS];
    int nearest = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
        const int column = left + i % 3;
        const int row = top + i / 3;
        const float *stone =
            &paving->stones[2 * (wrapped(row, cells[1]) * cells[0] + wrapped(column, cells[0]))];
        towards[i][0] = (float)column + stone[0] - x;
        towards[i][1] = (float)row + stone[1] - y;
        squared[i] = glm_vec2_norm2(towards[i]);
        nearest = squared[i] < squared[nearest] ? i : nearest;
    }
    Block block = {.along = -towards[nearest][0] * paving->cell_width,
                   .across = -towards[nearest][1] * paving->cell_height,
                   .inset = paving->cell_height};
    const float rounding = paving->blocks->round + 0.001F;
    for (int i = 0; i < NEIGHBOURS; i++) {
        if (i == nearest || squared[i] > squared[nearest] + 1) {
            continue;
        }
        vec2 apart;
        glm_vec2_sub(towards[i], towards[nearest], apart);
        const float nearness = 1 / glm_vec2_norm(apart);
        const float inset = (squared[i] - squared[nearest]) * nearness * paving->cell_height / 2;
        if (inset < block.inset) {
            block.facing = -(apart[0] + apart[1]) * nearness / GLM_SQRT2f;
        }
        /* A smooth minimum wears the corners off. */
        const float overlap = MAX(rounding - fabsf(inset - block.inset), 0);
        block.inset = MIN(inset, block.inset) - overlap * overlap / (4 * rounding);
    }
    return named(block, paving, left + nearest % 3, top + nearest / 3);
}

Paving paving_new(const BlocksLayer *blocks, int width, int height, uint64_t seed)
{
    Paving paving = {blocks, (float)width / blocks->cells[0], (float)height / blocks->cells[1], seed};
    if (blocks->bond == BOND_RUBBLE) {
        const int count = 2 * blocks->cells[0] * blocks->cells[1];
        Rng rng = {seed};
        paving.stones = memory_new(count, sizeof *paving.stones);
        for (int i = 0; i < count; i++) {
            paving.stones[i] = rng_real(&rng, 0.14F, 0.86F);
        }
    }
    return paving;
}

void paving_free(Paving *paving)
{
    free(paving->stones);
    paving->stones = NULL;
}

Block paving_block_at(const Paving *paving, float x, float y)
{
    static Block (*const bonds[])(const Paving *, float, float) = {
        [BOND_GRID] = grid,       [BOND_DIAMOND] = diamond, [BOND_BRICK] = brick,
        [BOND_PLANK] = plank,     [BOND_ASHLAR] = ashlar,   [BOND_HERRINGBONE] = herringbone,
        [BOND_CHEVRON] = chevron, [BOND_BASKET] = basket,   [BOND_RUBBLE] = rubble,
    };
    return bonds[paving->blocks->bond](paving, x / paving->cell_width, y / paving->cell_height);
}
