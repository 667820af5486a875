#include "meanderley/bot.h"

#include "bot/players.h"

#include <stdlib.h>

const char *const bot_names[] = {"random", "careful", "oracle", NULL};

struct Bot {
    BotKind kind;
    const Content *content;
    Rng rng;
};

Bot *bot_new(BotKind kind, const Content *content)
{
    Bot *bot = memory_new(1, sizeof *bot);
    bot->kind = kind;
    bot->content = content;
    return bot;
}

void bot_free(Bot *bot)
{
    free(bot);
}

void bot_begin(Bot *bot, const Game *game)
{
    bot->rng = (Rng){hash_mix(game->seed, bot->kind)};
}

bool bot_next(Bot *bot, const Game *game, Action *action)
{
    return game->outcome == OUTCOME_PLAYING && random_next(&bot->rng, game, bot->content, action);
}
