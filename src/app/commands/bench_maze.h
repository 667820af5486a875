#pragma once

#include "screens/app.h"

/* Walks the Realm without a pause, by every way from the crossing and back. */
float bench_maze_frame(App *app, void *screen, int index);
