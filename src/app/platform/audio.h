/* Plays the content's sounds and music. With no device, or a bad driver, it does nothing and says nothing. */
#pragma once

#include "meanderley/sound.h"
#include "meanderley/soundscape.h"
#include "platform/jobs.h"
#include "platform/settings.h"

typedef struct Audio Audio;

/* The device is opened for the first sound, so that it does not hold up the first frame. */
NEVER_NULL Audio *audio_new(const Content *content, Jobs *jobs);
/* After its jobs have finished. */
void audio_free(Audio *audio);

/* `pan` runs from -1, the left, to 1. A sound that has only just begun is not begun again. */
void audio_play(Audio *audio, Ref sound, float pan, const Settings *settings);

/* Fades to this score and this ambience. Returns the seconds until it should be called again, or INFINITY. */
float audio_surround(Audio *audio, Ref score, const Soundscape *soundscape, const Settings *settings);
