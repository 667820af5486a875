/* Players made of code, who send the same actions as a person. */
#pragma once

#include "meanderley/game.h"

typedef enum BotKind {
    BOT_RANDOM,
    BOT_CAREFUL, /* sees only what a player sees */
    BOT_ORACLE,  /* looks ahead by playing copies of the game */
    BOT_KIND_COUNT
} BotKind;

/* Indexed by BotKind, and ending in NULL. */
extern const char *const bot_names[];

/* A bot gives up after so many, since a mod can make a house in which walking costs nothing. */
enum { BOT_MOST_ACTIONS = 50000 };

typedef struct Bot Bot;

/* Borrows `content`. One bot can play many games, one after another, on one thread. */
NEVER_NULL Bot *bot_new(BotKind kind, const Content *content);
void bot_free(Bot *bot);

/* From its next game the oracle also opens locks, and leaves with the Artefact if it can. The others do not.
 */
void bot_seek_artefact(Bot *bot);

/* Call before the first bot_next of each game, which need not be at its start. */
void bot_begin(Bot *bot, const Game *game);

/* An action that game_check allows, through to ACTION_EXIT; apply it before asking again. Bots go door by
 * door and never send ACTION_TRAVEL. False once the game is over, or if there is no move. */
bool bot_next(Bot *bot, const Game *game, Action *action);
