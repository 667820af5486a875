/* The charms in force: those that effects have begun, those of held tools, and those of the door in use. */
#pragma once

#include "game/play.h"

/* In place of a Direction, when no draft is under way. */
enum { NO_DOOR = -1 };

typedef struct CharmSearch {
    const Effect *effect; /* the one just found */
    int amount;

    const Game *game;
    const Content *content;
    Operation operation;
    int door;
    int charm, holder, next_effect;
} CharmSearch;

/* for (CharmSearch search = charms_search(...); charms_next(&search);) */
static inline CharmSearch charms_search(const Game *game, const Content *content, Operation operation,
                                        int door)
{
    return (CharmSearch){.game = game, .content = content, .operation = operation, .door = door};
}

bool charms_next(CharmSearch *search);

/* The product of their percentages, among those that apply to `room`. */
int charms_percent(const Game *game, const Content *content, Operation operation, int door, Ref room);

/* What they add to each stack of `item` that is picked up. */
int charms_bonus(const Game *game, const Content *content, Ref item);

/* A charm that is already in force starts afresh, and does not count twice. */
void charms_begin(Play *play, Charm charm);

/* Ends those whose last draft is done. */
void charms_expire(Play *play);
