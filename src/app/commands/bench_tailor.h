/* The tailor's frames, at the last level: scissors running under a moving ghost; a needle; the conveyor. */
#pragma once

#include "commands/bench.h"

float bench_tailor_frame(App *app, void *screen, int index);
float bench_tailor_sewing_frame(App *app, void *screen, int index);
float bench_tailor_belt_frame(App *app, void *screen, int index);
