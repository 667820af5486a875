/* Bots' games, played and added up. */
#pragma once

#include "meanderley/bot.h"
#include "meanderley/save.h"

/* What a game that ran out of steps still lacked, in the order in which a player sees to them. */
typedef enum Lack { LACK_EVERY_CACHE, LACK_SOME_CACHE, LACK_PIECES, LACK_TARGET, LACK_COUNT } Lack;

typedef struct RoomCount {
    int64_t offered, picked;
    int games, wins; /* that drafted it */
} RoomCount;

/* The steps in hand at one draft, added up over the games that came so far. */
enum { COURSE_SIZE = 256 };
typedef struct Milestone {
    int games;
    int64_t steps;
} Milestone;

/* How many won games had each figure; the last entry stands for any higher one too. */
enum { SPREAD_SIZE = 4096 };
typedef struct Spread {
    int games[SPREAD_SIZE];
} Spread;

/* Zero is no games. */
typedef struct Trials {
    int runs, wins;
    int returned, wins_after_return; /* games in which the player came back from the Realm */
    int out_of_steps, stuck;         /* stuck: steps were left, and no move */
    int lacks[LACK_COUNT];
    int broke_walls; /* games in which the house was stuck at some time */
    int64_t rooms_drafted;
    Spread rooms_in_wins, steps_in_wins;
    Milestone course[COURSE_SIZE];
    int built_on[MAP_MAX_CELLS]; /* games, by torus_index */
    RoomCount rooms[CONTENT_MAX_PER_KIND];
} Trials;

/* Plays `game` on and counts it, stopping as a win once only the jigsaw is left to lay. With a `save`, whose
 * game it must be, the actions are journalled and the game is played to its very end. */
void trials_play(Trials *trials, Bot *bot, Game *game, const Content *content, Save *save);

void trials_add(Trials *sum, const Trials *more, const Content *content);

/* 0 for no games. */
double spread_median(const Spread *spread);
