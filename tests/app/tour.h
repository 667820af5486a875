/* Every screen, with each of its pages, puzzles and locks, for tests that must go everywhere. */
#pragma once

#include "app/driver.h"

typedef struct Stop {
    const char *screen, *argument;
} Stop;

/* False past the last. */
bool tour_stop(int index, Stop *stop);

/* One random event from the mouse, the keyboard, a gamepad or the window, and the frame that takes it. */
void tour_fidget(App *app, Rng *rng);

/* Lets go of every key, button and stick. */
void tour_let_go(App *app);
