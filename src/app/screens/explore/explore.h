/* The first-person screen, as commands and tests see it. Its argument is a facing. */
#pragma once

#include "scene/things.h"
#include "scene/visit.h"
#include "screens/app.h"

/* Takes up a view as soon as the room is ready: a point of the compass such as "north" or "southwest", seen
 * from across the room or, with ":middle" after it, from its middle; or a close-up of a fixture or a detail,
 * such as "detail.0". False after printing why it will not do. The screen must be open, and a picture of it
 * will have no HUD. */
bool explore_face(App *app, const char *facing);

/* The view as it is now, as a facing on the heap; NULL if there is none yet. */
char *explore_describe_view(const App *app);

/* Whether the view has yet to come to the room that the game is in, or could not follow it next door. */
bool explore_is_behind(const App *app);
/* Whether the player has just walked out of the house, and has not merely opened a game that was won. */
bool explore_saw_the_win(const App *app);
/* From the last piece until the exit stands open, and from the first step out. */
bool explore_is_in_finale(const App *app);
/* Whether the player is in a room whose exit has begun to let the morning in. */
bool explore_sees_morning(const App *app);

/* These are good until the next update. There are no things while the view is between rooms. */
const Visit *explore_visit(const App *app);
const Things *explore_things(const App *app);
