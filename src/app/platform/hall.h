/* The reverberation in which music is played. */
#pragma once

#include "meanderley/memory.h"

typedef struct Hall Hall;

/* It rings for `seconds`. Release it with free(). */
NEVER_NULL Hall *hall_new(float seconds);

/* Adds the hall's answer to these frames, in which left and right alternate. */
void hall_ring(Hall *hall, float *stereo, int frames);
