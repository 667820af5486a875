/* The picture of the house's front: behind the title, and over a game until its first room is ready. */
#pragma once

#include "screens/app.h"

/* Has it painted on a job, the first time. True once it is. */
bool frontage_want(App *app);

/* Fills the screen with it. `nearness`, from 0 to 1, goes up the path to the door. False, with nothing drawn,
 * if it is not painted. */
bool frontage_draw(App *app, float nearness, Colour tint);
