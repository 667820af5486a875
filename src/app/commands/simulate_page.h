/* `simulate --report`: one self-contained HTML page. */
#pragma once

#include "meanderley/trials.h"

/* One batch of games, and what they were played with. */
typedef struct Survey {
    const Content *content;
    Ref estate;
    const Trials *trials;
} Survey;

/* A heap string. `unmodded` is the same games without the mods, or has no `trials`. */
char *simulate_page(Survey survey, Survey unmodded, const char *bot, const char *seed);
