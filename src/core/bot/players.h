/* The ways of playing that bot.c chooses between. Each returns false if it has no move. */
#pragma once

#include "bot/careful.h"

/* Any allowed action, each as likely as the next. */
bool random_next(Rng *rng, const Game *game, const Content *content, Action *action);

/* Where the careful bot has no idea, as on its last step, any move is as good as another. */
static inline bool careful_or_random_next(Careful *careful, Rng *rng, const Game *game, Action *action)
{
    return careful_next(careful, game, action) || random_next(rng, game, careful->outlook.content, action);
}

/* Deals with the room's clue, lock or station, or goes back for what a task's locks need. */
bool sleuth_next(const Game *game, const Content *content, Action *action);

typedef LIST_OF(Action) ActionList;

/* Plays copies of the game until one is as good as won, and leaves its actions in `plan`; failing that, those
 * of the copy that came nearest. A `thorough` one must also hold the Artefact. False if none did all that. */
bool oracle_plan(Careful *careful, const Game *game, const Content *content, bool thorough, ActionList *plan);
