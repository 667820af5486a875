/* Cross-fades from score to score. The device's thread plays the notes, so the frame never does. */
#pragma once

#include "meanderley/score.h"
#include "platform/jobs.h"

typedef struct Music Music;

NEVER_NULL Music *music_new(const Content *content, Jobs *jobs);
/* After its jobs have finished, and once nothing calls music_mix. */
void music_free(Music *music);

/* Fades to this score, or to silence for NO_REF. One that was played lately goes on from where it was. */
void music_choose(Music *music, Ref score, float gain);

/* For any thread, in the form of Mix_HookMusic: fills `bytes` with samples in the synthesiser's format. */
void music_mix(void *music, uint8_t *bytes, int length);
