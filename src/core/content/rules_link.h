/* The cross-checks of the kinds that make the rules, and what those definitions share. */
#pragma once

#include "meanderley/estate.h"

void item_link(Content *content, void *definition, Faults *faults);
void foe_link(Content *content, void *definition, Faults *faults);
void room_link(Content *content, void *definition, Faults *faults);
void estate_link(Content *content, void *definition, Faults *faults);
void dialogues_link(Content *content, Faults *faults);
void chains_check(Content *content, Faults *faults);

/* An outcome is an effect with no trigger. */
extern const Schema tally_schema, outcome_schema;

typedef enum EffectOwner { OWNER_ROOM, OWNER_ITEM } EffectOwner;

void effects_link(const Content *content, EffectOwner owner, const Effect *effects, int count,
                  Faults *faults);

/* An effect's amount while it is being read, if none is given. */
enum { AMOUNT_NOT_GIVEN = -1000 };

/* Refuses members that the trigger and operation would ignore, and fills in the amount. */
void effect_check(void *value, Where where, const Reader *reader);

/* RoomDef.traits has one bit set in each group, and a bit for each feature that the room lacks. */
enum {
    TRAIT_CATEGORIES = 0,
    TRAIT_LAYOUTS = TRAIT_CATEGORIES + CATEGORY_COUNT,
    TRAIT_RARITIES = TRAIT_LAYOUTS + LAYOUT_COUNT,
    TRAIT_POOLS = TRAIT_RARITIES + RARITY_COUNT,
    TRAIT_MISSING_FEATURES = TRAIT_POOLS + POOL_COUNT,
};
