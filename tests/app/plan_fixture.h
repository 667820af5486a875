/* A small house built by hand from a mod's own rooms, so that tests of the plans do not depend on balance. */
#pragma once

#include "app/driver.h"
#include "meanderley/house.h"

/* Exploring a new game, with the mod of plan_fixture.c. */
NEVER_NULL App *fixture_open(DriverSpec spec);

Ref fixture_room(const App *app, const char *id);
Ref fixture_item(const App *app, const char *id);
void fixture_give(App *app, const char *item, int count);
void fixture_set_purse(App *app, ItemKind kind, int amount);
/* Applies an action that must be allowed, and lets the screens follow. */
void fixture_act(App *app, ActionKind kind, int index);

/* At every extreme of window and text size, the widgets lie on screen and clear of one another, and Tab
 * reaches each. `show` brings a fresh fixture to the screen; `ids` ends in NULL. */
void assert_laid_out(DriverSpec spec, void (*show)(App *app), const char *const *ids);
