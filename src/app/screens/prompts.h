/* Teaches the game in play, a sentence at a time. A prompt shows while it is the most pressing that applies,
 * until the player does the thing or dismisses it. */
#pragma once

#include "screens/app.h"

/* Zero is a fresh start. */
typedef struct Prompts {
    uint32_t learnt; /* a bit for each prompt */
    bool begun;
    float first_heading;
    uint64_t revision; /* of the game that `stuck` was worked out for */
    bool stuck, menhir_waits;
} Prompts;

void prompts_hear(Prompts *prompts, const Event *event);

/* Cuts the room that it needs from the bottom of `area`. */
void prompts_update(Prompts *prompts, App *app, Rect *area, float heading);

/* The player has opened the map. */
void prompts_map_seen(Prompts *prompts);
