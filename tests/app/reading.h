/* What a player can read on the screen. */
#pragma once

#include "screens/app.h"

/* Runs one frame, and counts the lines of its lettering that hold those words. */
int reading_count(App *app, const char *words);
