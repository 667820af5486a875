/* The ways of playing that bot.c chooses between. Each returns false if it has no move. */
#pragma once

#include "meanderley/house.h"

/* Any allowed action, each as likely as the next. */
bool random_next(Rng *rng, const Game *game, const Content *content, Action *action);
