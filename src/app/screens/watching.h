/* A replay being watched: its pace, and the bar that shows and sets it. */
#pragma once

#include "screens/app.h"

/* How many times faster than life things move: 1 unless a replay is being hurried. */
int watching_speed(const App *app);

/* The screen, less the strip that the bar takes. */
Rect watching_clear_area(const App *app);

/* For the loop: with each update, and after each frame. */
void watching_update(App *app);
void watching_advance(App *app);
