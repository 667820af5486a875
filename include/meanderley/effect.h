/* What rooms and tools do, as designers write it: a trigger, conditions, an operation and an amount.
 * docs/rooms.md is the reference. */
#pragma once

#include "meanderley/fields.h"

enum { EFFECTS_MAX = 4 };

typedef struct Effect {
    Where where;
} Effect;

extern const Schema effect_schema;
