/* What the profile remembers of the player's deaths. */
#pragma once

#include "meanderley/realm.h"

enum { GRAVES_MAX = 8 };

typedef struct Grave {
    char room[ID_MAX_BYTES + 1];
    int death; /* its number in the ledger */
    int drafts;
} Grave;

typedef struct Graveyard {
    Ledger ledger;
    Grave graves[GRAVES_MAX]; /* newest first; the oldest makes way */
    int grave_count;
} Graveyard;

extern const Schema graveyard_schema;

/* Enters the death that the game has just told of with EVENT_DIED. */
void graveyard_add(Graveyard *graveyard, const Game *game, const Content *content);
