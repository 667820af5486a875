/* From what a score's file says to the notes that are played. */
#pragma once

#include "meanderley/score.h"

/* Reads a Notation from text such as "p D5:2 F#5:1 | D3+A3:3 |". */
extern const Codec notation_codec;

/* Derives the score's notes and its length, or reports why it cannot be played. */
void score_arrange(ScoreDef *score, const Reader *reader);
