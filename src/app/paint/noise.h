/* Smooth noise that repeats at the edges of its picture. */
#pragma once

#include "meanderley/rng.h"

/* `width` by `height` values about 0, within -1 to 1, for the caller to free. The first octave has
 * `across` by `down` bumps, and each later one twice as many at half the height. */
float *noise_new(int width, int height, int across, int down, int octaves, Rng *rng);

/* The remainder from 0 to period - 1, for negative values too. */
static inline int wrapped(int value, int period)
{
    if (value >= 0 && value < period) {
        return value;
    }
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* From 0 to 1, fixed by its arguments. */
static inline float noise_at(uint64_t seed, int column, int row)
{
    return (float)(hash_mix(hash_mix(seed, (uint32_t)column), (uint32_t)row) >> 40) * 0x1p-24F;
}

/* floorf is a library call on baseline x86-64, and the painter takes several for each pixel. */
static inline int floored(float value)
{
    const int whole = (int)value;
    return value < (float)whole ? whole - 1 : whole;
}
