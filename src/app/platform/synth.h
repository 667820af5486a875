/* Makes a sound's samples from its definition. It needs no device, and the same take gives the same samples.
 */
#pragma once

#include "meanderley/sound.h"

#include <math.h>

enum { SYNTH_RATE = 44100, SYNTH_CHANNELS = 2 };

/* Every sound's loudest tenth of a second is brought to this many decibels from full scale, plus its level;
 * unless that would take its peak past SYNTH_CEILING, which leaves room for several at once. */
enum { SYNTH_LOUDNESS = -24 };
#define SYNTH_CEILING 0.35F

/* Left and right alternate. Release with free(clip.samples). */
typedef struct Clip {
    int16_t *samples;
    int frames;
} Clip;

Clip synth_render(const SoundDef *sound, int take);

/* Brings any samples to the loudness of a sound of that level. */
Clip synth_level(const float *stereo, int frames, float level);

static inline float from_decibels(float decibels)
{
    return powf(10, decibels / 20);
}

static inline float from_semitones(float semitones)
{
    return exp2f(semitones / 12);
}
