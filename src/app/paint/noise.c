#include "paint/noise.h"

#include "meanderley/memory.h"

#include <cglm/util.h>
#include <stdlib.h>

/* One row of the lattice, eased across the picture's width. */
static void fill_lattice_row(float *row, int width, int across, Rng *rng)
{
    const float first = rng_real(rng, -1, 1);
    float left = first;
    int x = 0;
    for (int cell = 0; cell < across; cell++) {
        const float right = cell + 1 < across ? rng_real(rng, -1, 1) : first;
        for (; x * across < (cell + 1) * width; x++) {
            row[x] = glm_lerp(left, right, glm_smooth((float)(x * across - cell * width) / (float)width));
        }
        left = right;
    }
}

static void add_octave(float *values, int width, int height, int across, int down, float weight, Rng *rng)
{
    float *lattice = memory_new((size_t)width * down, sizeof *lattice);
    for (int row = 0; row < down; row++) {
        fill_lattice_row(&lattice[row * width], width, across, rng);
    }
    for (int y = 0; y < height; y++) {
        const int row = y * down / height;
        const float *above = &lattice[row * width];
        const float *below = &lattice[(row + 1) % down * width];
        const float share = glm_smooth((float)(y * down % height) / (float)height);
        for (int x = 0; x < width; x++) {
            values[y * width + x] += weight * glm_lerp(above[x], below[x], share);
        }
    }
    free(lattice);
}

float *noise_new(int width, int height, int across, int down, int octaves, Rng *rng)
{
    float *values = memory_new((size_t)width * height, sizeof *values);
    float weight = 1 / (2 - 2.0F / (float)(1 << octaves));
    for (int octave = 0; octave < octaves; octave++) {
        add_octave(values, width, height, MIN(across << octave, width), MIN(down << octave, height), weight,
                   rng);
        weight /= 2;
    }
    return values;
}
