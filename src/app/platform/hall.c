/* Each side is smeared by all-pass filters, and goes round eight damped delays that feed one another. */
#include "platform/hall.h"

#include "platform/synth.h"

#include <math.h>

enum { LINES = 8, SMEARS = 4, LINE_LENGTH = 4096, SMEAR_LENGTH = 1024 };

static const unsigned delays[LINES] = {1559, 1861, 2207, 2521, 2903, 3253, 3637, 4057};
static const unsigned smear_delays[SMEARS] = {223, 277, 617, 743};
static const float brightness = 0.55F;
static const float wetness = 0.3F;
/* Keeps a dying tail from reaching the denormal numbers, which are slow. */
static const float least_signal = 1e-15F;

struct Hall {
    float lines[LINE_LENGTH][LINES], smears[SMEAR_LENGTH][SMEARS];
    float feedback[LINES], heard[LINES];
    unsigned at;
};

Hall *hall_new(float seconds)
{
    Hall *hall = memory_new(1, sizeof *hall);
    for (int i = 0; i < LINES; i++) {
        hall->feedback[i] = from_decibels(-60.0F * delays[i] / (seconds * SYNTH_RATE));
    }
    return hall;
}

static void ring_frame(Hall *hall, float frame[SYNTH_CHANNELS])
{
    float smeared[SYNTH_CHANNELS] = {frame[0] + least_signal, frame[1] + least_signal};
    for (int i = 0; i < SMEARS; i++) {
        const float delayed = hall->smears[(hall->at - smear_delays[i]) % SMEAR_LENGTH][i];
        const float kept = smeared[i % SYNTH_CHANNELS] + 0.6F * delayed;
        hall->smears[hall->at % SMEAR_LENGTH][i] = kept;
        smeared[i % SYNTH_CHANNELS] = delayed - 0.6F * kept;
    }
    float *heard = hall->heard;
    float sum = 0;
    for (int i = 0; i < LINES; i++) {
        const float delayed = hall->lines[(hall->at - delays[i]) % LINE_LENGTH][i];
        heard[i] += brightness * (delayed * hall->feedback[i] - heard[i]);
        sum += heard[i];
    }
    for (int i = 0; i < LINES; i++) {
        hall->lines[hall->at % LINE_LENGTH][i] =
            smeared[i % SYNTH_CHANNELS] + heard[(i + 3) % LINES] - sum * 2 / LINES;
    }
    frame[0] += wetness * (heard[0] - heard[2] + heard[5] - heard[7]);
    frame[1] += wetness * (heard[1] - heard[3] + heard[4] - heard[6]);
    hall->at++;
}

void hall_ring(Hall *hall, float *stereo, int frames)
{
    for (ptrdiff_t at = 0; at < frames; at++) {
        ring_frame(hall, stereo + at * SYNTH_CHANNELS);
    }
}
