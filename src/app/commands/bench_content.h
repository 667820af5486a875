/* The cases for `bench` that range over the content. */
#pragma once

#include "commands/bench.h"

/* Reading the shipped files from memory; and the same with ten of each room and scene. */
void bench_load(App *app, Times *times);
void bench_load_tenfold(App *app, Times *times);

/* Every hint that leads through each of a puzzle's levels. */
void bench_mondrian_hints(App *app, Times *times);
void bench_mouse_hints(App *app, Times *times);
void bench_maze_hints(App *app, Times *times);
void bench_tailor_hints(App *app, Times *times);

/* By the triangles of their furniture. */
Ref bench_barest_room(const Content *content);
Ref bench_heaviest_room(const Content *content);
