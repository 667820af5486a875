/* What effects count. Each of these looks at the house from the room that lies, or would lie, at `self`. */
#pragma once

#include "meanderley/house.h"

int tally_count(const Game *game, const Content *content, const Tally *tally, Placement self);

bool tally_all_hold(const Game *game, const Content *content, const Tally *conditions, int condition_count,
                    Placement self);

static inline bool tally_conditions_hold(const Game *game, const Content *content, const Effect *effect,
                                         Placement self)
{
    return tally_all_hold(game, content, effect->conditions, effect->condition_count, self);
}

/* The effect's amount, with `per` worked in. */
int tally_amount(const Game *game, const Content *content, const Effect *effect, Placement self);
