/* Smooth noise from -1 to 1 that runs off one edge of a picture and on at the other. It is given a row at a
 * time, since all of it would take as much room as the picture. */
#pragma once

#include "meanderley/rng.h"

typedef struct Noise Noise;

/* `across` and `down` count the first octave's cells; each further one has twice as many and half the weight.
 */
Noise *noise_new(int width, int height, int across, int down, int octaves, Rng *rng);
void noise_free(Noise *noise);

/* From the top. It is good until the next call. */
const float *noise_next_row(Noise *noise);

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
