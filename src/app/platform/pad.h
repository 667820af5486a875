/* Gamepads. Buttons, triggers and the right stick are bindings like any key. The left stick moves the
 * pointer, and while it has the pointer, confirming clicks. */
#pragma once

#include "platform/input.h"

/* Begins to listen for pads, now and as they are plugged in. It can take a moment, so draw a frame first. */
void pad_start(void);

/* As input_feed, for a pad's events. */
bool pad_feed(Input *input, const union SDL_Event *event);

/* Moves the pointer within `bounds` and repeats a held direction. True while either needs more frames. */
bool pad_advance(Input *input, float seconds, Rect bounds);
