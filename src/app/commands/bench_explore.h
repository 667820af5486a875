/* The first-person view's cases for `bench`. */
#pragma once

#include "screens/app.h"

float bench_turn_frame(App *app, void *screen, int index);

/* To and fro through a door, which is drafted first if need be. */
float bench_walk_frame(App *app, void *screen, int index);
float bench_full_walk_frame(App *app, void *screen, int index);

/* Builds and lights one of the rooms, a different one for each `index`. */
void bench_bake(const Content *content, int index);

float bench_zoom_frame(App *app, void *screen, int index);
float bench_full_zoom_frame(App *app, void *screen, int index);
