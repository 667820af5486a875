#pragma once

#include "screens/app.h"

/* A crowded painting in play, with a hint followed now and then. */
float bench_mondrian_frame(App *app, void *screen, int index);

/* Fifty rectangles, from blank to wholly painted at random, and their colouring. */
void *bench_colouring_input(const Content *content, int index);
void bench_colouring(void *painting);
