/* The mouse table's frames: mice walking; a piece dragged about; the camera going round. */
#pragma once

#include "commands/bench.h"

float bench_mouse_frame(App *app, void *screen, int index);
float bench_mouse_drag_frame(App *app, void *screen, int index);
float bench_mouse_orbit_frame(App *app, void *screen, int index);
