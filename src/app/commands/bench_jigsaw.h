/* The jigsaw's cases for `bench`. */
#pragma once

#include "commands/bench.h"

/* A half-laid board, with the pointer circling over it; and the same with a piece in hand. */
float bench_jigsaw_frame(App *app, void *screen, int index);
float bench_jigsaw_drag_frame(App *app, void *screen, int index);

void bench_jigsaw_deal(const Content *content, int index);

void *bench_jigsaw_astray(const Content *content, int index);
void bench_jigsaw_hint(void *jigsaw);

/* Counts the packings of the twelve pentominoes in a box of 6 by 10. */
void bench_pentominoes(const Content *content, int index);
