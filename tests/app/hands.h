/* Carries out a bot's actions as a person would: with the pointer and the keys, in the real loop. */
#pragma once

#include "app/driver.h"

/* Fails unless the game then stands exactly where game_apply would have left it. */
void hands_do(App *app, Action action);

/* Turns to a thing in the room by Tab, and returns where on the screen it can be clicked. */
Point hands_turn_to(App *app, const char *thing);

/* Works the mechanism of a lock whose screen has just opened, and does not try it. */
void hands_set_lock(App *app, Ref lock, Setting wanted);
