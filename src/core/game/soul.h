/* Menhirs, the fall, and the ways back from the Realm. */
#pragma once

#include "game/play.h"
#include "meanderley/realm.h"

/* The player has come to their room from that one. */
void soul_note_arrival(Play *play, Place from);

/* The steps have run out and every mode is closed. False if nothing saves the player. */
bool soul_fall(Play *play);

/* Both need MODE_REALM on top; the move is one that maze_check allows. */
void soul_wander(Play *play, PuzzleMove move);
void soul_return(Play *play, Return way);

/* After reading a save: deals the maze again. Returns why it cannot be played on, or NULL. */
const char *soul_restore(Game *game, const Content *content);

extern const Schema soul_schema;
