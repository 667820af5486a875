/* Plays a score, a block at a time and for ever. Nothing is recorded, so there is no seam to click: the last
 * notes ring on under the first, and no two times round are quite alike. It needs no device. */
#pragma once

#include "meanderley/score.h"

enum { ORCHESTRA_BLOCK = 64 };

typedef struct Orchestra Orchestra;

/* The first note comes after `wait` seconds. */
NEVER_NULL Orchestra *orchestra_new(const Content *content, const ScoreDef *score, float wait);
void orchestra_free(Orchestra *orchestra);

/* Writes the next ORCHESTRA_BLOCK frames, left and right alternating. It allocates nothing. */
void orchestra_play(Orchestra *orchestra, float *stereo);
