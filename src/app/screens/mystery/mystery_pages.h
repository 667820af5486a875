/* The running game's clues and tasks, for any screen that shows them. */
#pragma once

#include "meanderley/mystery.h"
#include "screens/app.h"

/* As large a square as fits. It deals the riddle afresh, so keep many of them in a Layer. */
void recipe_draw(App *app, Recipe recipe, Rect rect);
const char *recipe_name(const App *app, Recipe recipe);

/* The room and how far off it is, or that it is yet to be drafted. */
const char *whereabouts(App *app, Place place);

/* As the last try left its wheels. */
Setting lock_setting_left(const App *app, Ref lock);

/* In tasks.c. Fills `rect` with a scrolling list, on paper: each task with its next step, and each lock that
 * is known of.
 */
void task_list_update(App *app, Rect rect);
