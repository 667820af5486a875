/* Progress, rank and the end of the game. */
#pragma once

#include "game/play.h"

/* Notes how far the room that the player has entered lies, and raises the rank. */
void progress_arrive(Play *play);

/* Ends the game if the steps have run out in a room that offers neither steps nor the win. */
void progress_check_loss(Play *play);
