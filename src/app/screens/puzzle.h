/* "puzzle", the one screen of every puzzle. With no argument it serves the game's open puzzle; with
 * KIND[:LEVEL] it plays that one alone. The puzzle's view draws it, and the screen adds a bar above and
 * below. */
#pragma once

#include "screens/app.h"

/* Only while that screen is open. */
Puzzle puzzle_on_screen(const App *app);
/* Likewise, the state of its view. */
const void *puzzle_view_on_screen(const App *app);
