#include "meanderley/bot.h"

#include "bot/players.h"

#include <stdlib.h>

const char *const bot_names[] = {"random", "careful", "oracle", NULL};

struct Bot {
    BotKind kind;
    bool thorough;
    const Content *content;
    Rng rng;
    int actions; /* in this game, before the jigsaw */
    Careful careful;
    ActionList plan;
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
    careful_free(&bot->careful);
    free(bot->plan.items);
    free(bot);
}

void bot_seek_artefact(Bot *bot)
{
    bot->thorough = true;
}

void bot_begin(Bot *bot, const Game *game)
{
    bot->rng = (Rng){bot->kind == BOT_RANDOM ? game->seed : 0};
    bot->actions = 0;
    if (bot->kind == BOT_CAREFUL) {
        careful_begin(&bot->careful, game, bot->content);
    } else if (bot->kind == BOT_ORACLE &&
               !oracle_plan(&bot->careful, game, bot->content, bot->thorough, &bot->plan) && bot->thorough) {
        oracle_plan(&bot->careful, game, bot->content, false, &bot->plan);
    }
}

/* Every bot lays the jigsaw by following its hints. */
static bool finish(const Game *game, const Content *content, Action *action)
{
    static const ActionKind kinds[MODE_COUNT] = {
        [MODE_EXPLORE] = ACTION_BOARD, [MODE_DRAFT] = ACTION_CHOOSE, [MODE_PLANS] = ACTION_CHOOSE,
        [MODE_SHOP] = ACTION_LEAVE,    [MODE_TALK] = ACTION_REPLY,   [MODE_PUZZLE] = ACTION_MOVE};
    Mode mode = game_mode(game);
    *action = action_of(mode == MODE_EXPLORE && game->puzzles.jigsaw_solved ? ACTION_EXIT : kinds[mode], 0);
    return mode != MODE_PUZZLE || puzzle_hint(game_puzzle(game, content), &action->move);
}

bool bot_next(Bot *bot, const Game *game, Action *action)
{
    if (game->outcome != OUTCOME_PLAYING) {
        return false;
    }
    if (game_is_as_good_as_won(game, bot->content)) {
        return finish(game, bot->content, action);
    }
    int index = bot->actions++;
    if (bot->kind == BOT_ORACLE) {
        *action = index < bot->plan.count ? bot->plan.items[index] : (Action){0};
        return index < bot->plan.count;
    }
    return index < BOT_MOST_ACTIONS &&
           (bot->kind == BOT_RANDOM ? random_next(&bot->rng, game, bot->content, action)
                                    : careful_or_random_next(&bot->careful, &bot->rng, game, action));
}
