/* Plays the content's sounds. With no device, or a bad driver, it does nothing and says nothing. */
#pragma once

#include "meanderley/sound.h"
#include "platform/jobs.h"
#include "platform/settings.h"

typedef struct Audio Audio;

/* The device is opened for the first sound, so that it does not hold up the first frame. */
NEVER_NULL Audio *audio_new(const Content *content, Jobs *jobs);
/* After its jobs have finished. */
void audio_free(Audio *audio);

/* A sound that has only just begun is not begun again. */
void audio_play(Audio *audio, Ref sound, const Settings *settings);
