/* What a player has seen and done over all their games. It goes by ids, so an entry outlasts its mod. */
#pragma once

#include "meanderley/game.h"
#include "meanderley/trophy.h"

/* A seed of the day is this and a date. */
#define DAILY_SEED_PREFIX "daily-"

/* Beside each is what an entry counts. */
typedef enum RollKind {
    ROLL_STATISTICS,
    ROLL_ROOMS,    /* drafts of it */
    ROLL_NOTES,    /* findings */
    ROLL_TROPHIES, /* the date, as YYYYMMDD */
    ROLL_ESTATES,  /* wins */
    ROLL_DAYS,     /* the best XP of a win on that seed */
    ROLL_COUNT
} RollKind;

typedef struct RollEntry {
    char id[ID_MAX_BYTES + 1];
    int count;
} RollEntry;

/* Oldest first; when there is no room, the oldest makes way. */
typedef struct Roll {
    RollEntry entries[CONTENT_MAX_PER_KIND];
    int count;
} Roll;

typedef struct Career {
    Roll rolls[ROLL_COUNT];
} Career;

typedef enum Reckoning { RECKON_SUM, RECKON_MOST, RECKON_LEAST } Reckoning;

/* One change to a career. The same credits in any order give the same counts. */
typedef struct Credit {
    RollKind roll;
    Reckoning reckoning;
    RollEntry entry;
} Credit;

enum { CREDITS_MAX = 8 };

typedef struct CreditList {
    Credit items[CREDITS_MAX];
    int count;
} CreditList;

extern const Schema career_schema;

/* NULL if there is none. */
const RollEntry *career_find(const Career *career, RollKind roll, const char *id);
int career_statistic(const Career *career, Statistic statistic);

/* True if it changes anything. */
bool career_credit(Career *career, const Credit *credit);

Credit credit_of(RollKind roll, const char *id, Reckoning reckoning, int count);
CreditList credits_for_start(const Game *game, const Content *content);
/* `game` is as the event's action left it. With `won_before`, a win may only better the records. */
CreditList credits_for_event(const Game *game, const Content *content, const Event *event, bool won_before);
/* For a puzzle solved in a sitting. */
CreditList credits_for_sitting(PuzzleKind kind, int grade);

/* With a NULL `game` and `event`, only statistics can win one. */
bool trophy_is_deserved(const TrophyDef *trophy, const Career *career, const Game *game,
                        const Content *content, const Event *event);
