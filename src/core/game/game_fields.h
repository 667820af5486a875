/* A game as a save holds it. */
#pragma once

#include "meanderley/game.h"

extern const Schema game_schema;

/* What is wrong with a game that has been read. */
typedef struct Damage {
    const char *cause; /* NULL if nothing is */
    const char *key;   /* the member at fault */
    int index;         /* within it, if it is a list; otherwise -1 */
} Damage;

/* Works out the derived members of a game that has just been read, and checks everything that the rules rely
 * on. */
Damage game_restore(Game *game, const Content *content);
