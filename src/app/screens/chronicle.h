/* Enters what happens in play in the profile, and awards the trophies that it earns. */
#pragma once

#include "meanderley/save.h"
#include "screens/profile_store.h"

typedef struct Chronicle {
    const Content *content;
    ProfileStore *store;
    LIST_OF(Ref) unannounced; /* trophies */
} Chronicle;

void chronicle_start(Chronicle *chronicle, const Game *game);
/* The events of one action or tick. */
void chronicle_events(Chronicle *chronicle, Save *save, const Events *events);
/* Returns the record's place in its table, or 0. */
int chronicle_record(Chronicle *chronicle, const Record *record);

/* A trophy that has been won and not yet announced, or NO_REF. */
Ref chronicle_take_trophy(Chronicle *chronicle);
