/* The oracle climbs: it goes back to some point in its best game so far, and plays on with other whims. */
#include "bot/players.h"
#include "meanderley/bot.h"
#include "meanderley/mystery.h"

#include <stdlib.h>

enum {
    MOST_ATTEMPTS = 4000,
    ATTEMPTS_BEFORE_RESTART = 100,
    ARTEFACT_DRAFTS = 30,
    WON = INT32_MAX,
    WHIM = 2 * STEP
};

/* Plays the actions in `trial` and then adds to them. Returns a score: more for a game that ends nearer the
 * win. */
static int attempt(Careful *careful, Game *game, const Content *content, bool thorough, ActionList *trial)
{
    for (int i = 0; i < trial->count; i++) {
        game_apply(game, content, trial->items[i], NULL);
    }
    careful_begin(careful, game, content);
    Rng rng = careful->whims;
    Action action;
    while (game->outcome == OUTCOME_PLAYING && trial->count < BOT_MOST_ACTIONS &&
           !game_is_as_good_as_won(game, content) &&
           ((thorough && sleuth_next(game, content, &action)) ||
            careful_or_random_next(careful, &rng, game, &action))) {
        game_apply(game, content, action, NULL);
        LIST_PUSH(*trial, action);
    }
    if (thorough && !game_holds_artefact(game, content)) {
        return -careful->outlook.drafts_left - ARTEFACT_DRAFTS;
    }
    return game_is_as_good_as_won(game, content) ? WON : -careful->outlook.drafts_left;
}

bool oracle_plan(Careful *careful, const Game *game, const Content *content, bool thorough, ActionList *plan)
{
    Game *copy = memory_new(1, sizeof *copy);
    ActionList trial = {0};
    Rng rng = {game->seed};
    int best = INT32_MIN;
    plan->count = 0;
    for (int i = 0; i < MOST_ATTEMPTS && best != WON; i++) {
        bool restarts = i % ATTEMPTS_BEFORE_RESTART == 0;
        int kept = restarts ? 0 : rng_below(&rng, plan->count + 1);
        trial.count = 0;
        for (int action = 0; action < kept; action++) {
            LIST_PUSH(trial, plan->items[action]);
        }
        *copy = *game;
        careful->whim = i == 0 ? 0 : rng_between(&rng, WHIM / 2, 2 * WHIM);
        careful->whims = (Rng){rng_next(&rng)};
        int score = attempt(careful, copy, content, thorough, &trial);
        if (score >= best || restarts) {
            ActionList former = *plan;
            *plan = trial;
            trial = former;
            best = score;
        }
    }
    careful->whim = 0;
    free(trial.items);
    free(copy);
    return best == WON;
}
