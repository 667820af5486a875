#include "paint/noise.h"

#include "meanderley/memory.h"
#include "platform/jobs.h"

#include <cglm/util.h>
#include <stdlib.h>
#include <string.h>

typedef struct Octave {
    int across, down;
    float weight;
    Rng first, rng;       /* at the lattice's first row, and after `below` */
    int row;              /* of `above` */
    float *above, *below; /* rows of the lattice */
} Octave;

struct Noise {
    int width, height, y;
    float *values; /* and after them, the octaves' rows */
    int octave_count;
    Octave octaves[];
};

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

Noise *noise_new(int width, int height, int across, int down, int octaves, Rng *rng)
{
    Noise *noise = memory_new(1, sizeof *noise + octaves * sizeof(Octave));
    *noise = (Noise){width, height, 0, memory_new((size_t)width * (1 + 2 * octaves), sizeof(float)), octaves};
    float weight = 1 / (2 - 2.0F / (float)(1 << octaves));
    for (int index = 0; index < octaves; index++, weight /= 2) {
        Octave *octave = &noise->octaves[index];
        float *rows = noise->values + (ptrdiff_t)width * (1 + 2 * index);
        *octave = (Octave){MIN(across << index, width),
                           MIN(down << index, height),
                           weight,
                           *rng,
                           *rng,
                           -1,
                           rows,
                           rows + width};
        fill_lattice_row(octave->below, width, octave->across, &octave->rng);
        for (int point = 0; point < octave->across * octave->down; point++) {
            rng_real(rng, -1, 1);
        }
    }
    return noise;
}

void noise_free(Noise *noise)
{
    if (noise) {
        free(noise->values);
    }
    free(noise);
}

static void descend(Octave *octave, int width)
{
    float *spare = octave->above;
    octave->above = octave->below;
    octave->below = spare;
    if (++octave->row == octave->down - 1) {
        octave->rng = octave->first;
    }
    fill_lattice_row(octave->below, width, octave->across, &octave->rng);
}

const float *noise_next_row(Noise *noise)
{
    job_give_way();
    memset(noise->values, 0, noise->width * sizeof(float));
    for (Octave *octave = noise->octaves; octave < noise->octaves + noise->octave_count; octave++) {
        if (octave->row < noise->y * octave->down / noise->height) {
            descend(octave, noise->width);
        }
        const float share =
            glm_smooth((float)(noise->y * octave->down % noise->height) / (float)noise->height);
        for (int x = 0; x < noise->width; x++) {
            noise->values[x] += octave->weight * glm_lerp(octave->above[x], octave->below[x], share);
        }
    }
    noise->y++;
    return noise->values;
}
