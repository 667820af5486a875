/* A feat that the profile remembers: data/trophies/. No rule reads one. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/effect.h"

// clang-format off
#define STATISTICS(X) \
    X(STAT_GAMES, games) \
    X(STAT_WINS, wins) \
    X(STAT_LOSSES, losses) \
    X(STAT_ARTEFACTS, artefacts) \
    X(STAT_ESTATES_WON, estates_won) \
    X(STAT_DAYS_WON, days_won) \
    X(STAT_BEST_XP, best_xp) \
    X(STAT_SHORTEST_WIN, shortest_win) \
    X(STAT_ROOMS_SEEN, rooms_seen) \
    X(STAT_DRAFTS, drafts) \
    X(STAT_LARGEST_HOUSE, largest_house) \
    X(STAT_STEPS, steps) \
    X(STAT_DOORS_UNLOCKED, doors_unlocked) \
    X(STAT_WALLS_BROKEN, walls_broken) \
    X(STAT_PURCHASES, purchases) \
    X(STAT_RETURNS, returns) \
    X(STAT_NOTES_FOUND, notes_found) \
    X(STAT_CLUES, clues) \
    X(STAT_LOCKS, locks) \
    X(STAT_LOCKS_UNAIDED, locks_unaided) \
    X(STAT_TASKS, tasks) \
    X(STAT_JIGSAWS, jigsaws) \
    X(STAT_PARLOUR_WINS, parlour_wins) \
    X(STAT_TOP_GRADES, top_grades)

#define STATISTIC_CODE(code, name) code,
typedef enum Statistic { STATISTICS(STATISTIC_CODE) STAT_COUNT } Statistic;
#undef STATISTIC_CODE
// clang-format on

typedef enum Metal { METAL_BRONZE, METAL_SILVER, METAL_GOLD, METAL_COUNT } Metal;

/* Both are indexed by their enum and end in NULL. */
extern const char *const statistic_names[];
extern const char *const metal_names[];

enum { TROPHY_CONDITIONS_MAX = 4, NO_STATISTIC = -1, ANY_EVENT = -1 };

/* It is won either by a statistic, over any number of games, or by a moment in one. */
typedef struct TrophyDef {
    const char *id;
    Where where;
    const char *name, *info, *icon;
    uint8_t metal; /* a Metal */

    int8_t statistic;
    int reaches;

    int16_t when; /* an EventKind */
    Ref estate;
    Tally conditions[TROPHY_CONDITIONS_MAX];
    int condition_count;
} TrophyDef;

extern const Schema trophy_schema;

static inline const TrophyDef *content_trophy(const Content *content, Ref ref)
{
    return (const TrophyDef *)content->definitions[KIND_TROPHY] + ref;
}
