/* The cases for `bench` that play as a player does, with the bakes and saves that this sets going. */
#pragma once

#include "commands/bench.h"

/* From the loading of the program to the title's first frame. */
void bench_start(App *app, Times *times);

/* Each to the first frame of a room that has wholly faded in. */
void bench_new_game(App *app, Times *times);
void bench_continue(App *app, Times *times);

/* From choosing an offer to standing in its room, with instant animations: after a second's look at the
 * offers, and with none. */
void bench_enter(App *app, Times *times);
void bench_enter_at_once(App *app, Times *times);

/* Processor time in each second, from the fifth at rest. */
void bench_rest(App *app, Times *times);

/* Frames in each of which a house of over 1,000 rooms is saved. */
void bench_save(App *app, Times *times);

/* Every frame of the careful bot's game; of its first ten rooms; and of as many games as draft 300 rooms. */
void bench_game(App *app, Times *times);
void bench_10_rooms(App *app, Times *times);
void bench_300_rooms(App *app, Times *times);
