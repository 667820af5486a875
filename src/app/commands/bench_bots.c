#include "commands/bench_bots.h"

#include "meanderley/trials.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROOMS = 10000 };

void bench_careful(const Content *content, int index)
{
    Trials *trials = memory_new(1, sizeof *trials);
    Game *game = memory_new(1, sizeof *game);
    Bot *bot = bot_new(BOT_CAREFUL, content);
    Setup setup = {.estate = content_find(content, KIND_ESTATE, DEFAULT_ESTATE)};
    while (trials->rooms_drafted < ROOMS && trials->runs < ROOMS) {
        snprintf(setup.seed, sizeof setup.seed, "bench-%d-%d", index, trials->runs);
        game_start(game, content, &setup);
        trials_play(trials, bot, game, content, NULL);
    }
    bot_free(bot);
    free(game);
    free(trials);
}
