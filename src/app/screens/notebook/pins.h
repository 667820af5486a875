/* The player's pins, on any plan of the house. The screen "pin" sticks one in the room whose Place it is
 * given. */
#pragma once

#include "screens/app.h"
#include "screens/plan/plan.h"

void pins_draw(App *app, const Plan *plan);
