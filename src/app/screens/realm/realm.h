/* The screen of the Realm of Death, which the game's mode opens. */
#pragma once

#include "screens/app.h"

/* For previews: replaces the game with one whose player has just fallen, bound, and is being greeted. */
void realm_arrange_fall(App *app);
