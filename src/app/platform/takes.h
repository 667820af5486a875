/* The sounds that have been made, kept within a budget of memory. The mixer must be open. */
#pragma once

#include "meanderley/sound.h"
#include "platform/jobs.h"

#include <SDL_mixer.h>

/* Sounds that are playing are kept even beyond it. */
enum { TAKES_BUDGET_BYTES = 6 << 20 };

typedef struct Takes Takes;

/* How a sound is to be played once it is ready. */
typedef struct Order {
    void (*begin)(void *context, const struct Order *order, Mix_Chunk *chunk);
    void *context;
    Ref sound;
    int volume;
    float pan;
} Order;

NEVER_NULL Takes *takes_new(const Content *content, Jobs *jobs);
/* After its jobs have finished. */
void takes_free(Takes *takes);

/* Begins a take other than the last: at once if it is kept or short, or else when a worker has made it. */
void takes_order(Takes *takes, Order order);
