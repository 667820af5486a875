/* The map screen, as tests and benches see it. Its argument is "x4", "x2", "x1" or NULL. */
#pragma once

#include "screens/plan/plan.h"
#include "screens/screen.h"

/* The plan as the open map last laid it out. */
Plan map_plan(const App *app);

/* Walks there and closes the top screen, or says why not. */
void map_travel(App *app, Place place);
