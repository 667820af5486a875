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

typedef struct Burial {
    Grave grave;  /* not yet numbered */
    bool greeted; /* by the Reaper */
} Burial;

void graveyard_add(Graveyard *graveyard, const Burial *burial);

/* The death that the game has just told of with EVENT_DIED. */
Burial burial_of(const Game *game, const Content *content);
