#include "meanderley/career.h"

#include "game/tally.h"

#include <stdio.h>
#include <string.h>

enum { COUNT_MAX = 1000000000 };

static const Field entry_fields[] = {
    FIELD(RollEntry, id, .required = true, .doc = "What it is about."),
    FIELD(RollEntry, count, .max = COUNT_MAX, .doc = "Its figure."),
};
static const Schema entry_schema = SCHEMA(RollEntry, entry_fields, .check = NULL);

#define ROLL_FIELD(roll, name, words)                                                                     \
    FIELD_BOUNDED(Career, rolls[roll].entries, rolls[roll].count, .key = (name), .schema = &entry_schema, \
                  .doc = (words))

static const Field career_fields[] = {
    ROLL_FIELD(ROLL_STATISTICS, "statistics", "Totals and bests."),
    ROLL_FIELD(ROLL_ROOMS, "rooms", "The rooms seen, and how often each was drafted."),
    ROLL_FIELD(ROLL_NOTES, "notes", "The notes found, and how often."),
    ROLL_FIELD(ROLL_TROPHIES, "trophies", "The trophies won, and on what date."),
    ROLL_FIELD(ROLL_ESTATES, "estates", "The estates left by their exits, and how often."),
    ROLL_FIELD(ROLL_DAYS, "days", "The seeds of the day that were won, and with how much XP."),
};
const Schema career_schema = SCHEMA(Career, career_fields, .check = NULL);

/* The statistics that simply count an event. */
static const struct {
    EventKind event;
    Statistic statistic;
} counters[] = {
    {EVENT_GAME_LOST, STAT_LOSSES},
    {EVENT_DRAFTED, STAT_DRAFTS},
    {EVENT_ENTERED, STAT_STEPS},
    {EVENT_DOOR_UNLOCKED, STAT_DOORS_UNLOCKED},
    {EVENT_WALL_BROKEN, STAT_WALLS_BROKEN},
    {EVENT_BOUGHT, STAT_PURCHASES},
    {EVENT_RETURNED, STAT_RETURNS},
    {EVENT_CLUE_STUDIED, STAT_CLUES},
    {EVENT_LOCK_OPENED, STAT_LOCKS},
    {EVENT_TASK_DONE, STAT_TASKS},
};

static int index_in(const Roll *roll, const char *id)
{
    int index = 0;
    while (index < roll->count && strcmp(roll->entries[index].id, id) != 0) {
        index++;
    }
    return index;
}

const RollEntry *career_find(const Career *career, RollKind roll, const char *id)
{
    const int index = index_in(&career->rolls[roll], id);
    return index < career->rolls[roll].count ? &career->rolls[roll].entries[index] : NULL;
}

int career_statistic(const Career *career, Statistic statistic)
{
    const RollKind roll = statistic == STAT_ROOMS_SEEN    ? ROLL_ROOMS
                          : statistic == STAT_NOTES_FOUND ? ROLL_NOTES
                          : statistic == STAT_ESTATES_WON ? ROLL_ESTATES
                          : statistic == STAT_DAYS_WON    ? ROLL_DAYS
                                                          : ROLL_STATISTICS;
    if (roll != ROLL_STATISTICS) {
        return career->rolls[roll].count;
    }
    const RollEntry *entry = career_find(career, roll, statistic_names[statistic]);
    return entry ? entry->count : 0;
}

bool career_credit(Career *career, const Credit *credit)
{
    Roll *roll = &career->rolls[credit->roll];
    const int index = index_in(roll, credit->entry.id);
    if (index == roll->count) {
        if (roll->count == COUNT_OF(roll->entries)) {
            memmove(roll->entries, roll->entries + 1, --roll->count * sizeof *roll->entries);
        }
        roll->entries[roll->count++] = credit->entry;
        return true;
    }
    const int old = roll->entries[index].count;
    const int given = credit->entry.count;
    const int results[] = {[RECKON_SUM] = MIN(old + given, COUNT_MAX),
                           [RECKON_MOST] = MAX(old, given),
                           [RECKON_LEAST] = MIN(old, given)};
    roll->entries[index].count = results[credit->reckoning];
    return results[credit->reckoning] != old;
}

Credit credit_of(RollKind roll, const char *id, Reckoning reckoning, int count)
{
    Credit credit = {roll, reckoning, {.count = count}};
    snprintf(credit.entry.id, sizeof credit.entry.id, "%s", id);
    return credit;
}

static void enrol(CreditList *credits, RollKind roll, const char *id, int count)
{
    credits->items[credits->count++] =
        credit_of(roll, id, roll == ROLL_DAYS ? RECKON_MOST : RECKON_SUM, count);
}

static void reckon(CreditList *credits, Statistic statistic, Reckoning reckoning, int count)
{
    credits->items[credits->count++] =
        credit_of(ROLL_STATISTICS, statistic_names[statistic], reckoning, count);
}

static void count_if(CreditList *credits, Statistic statistic, bool happened)
{
    if (happened) {
        reckon(credits, statistic, RECKON_SUM, 1);
    }
}

CreditList credits_for_start(const Game *game, const Content *content)
{
    CreditList credits = {0};
    count_if(&credits, STAT_GAMES, true);
    enrol(&credits, ROLL_ROOMS, game_room_def(game, content, game->at)->id, 0);
    return credits;
}

static bool is_daily(const char *seed)
{
    const size_t prefix = strlen(DAILY_SEED_PREFIX);
    const size_t date = strlen("YYYY-MM-DD");
    return strncmp(seed, DAILY_SEED_PREFIX, prefix) == 0 && strlen(seed) == prefix + date &&
           strspn(seed + prefix, "0123456789-") == date;
}

static void credit_win(CreditList *credits, const Game *game, const Content *content, bool won_before)
{
    count_if(credits, STAT_WINS, !won_before);

    reckon(credits, STAT_BEST_XP, RECKON_MOST, game->purse[ITEM_XP]);
    reckon(credits, STAT_SHORTEST_WIN, RECKON_LEAST, game->steps_walked);
    enrol(credits, ROLL_ESTATES, game_estate(game, content)->id, !won_before);
    if (is_daily(game->setup.seed)) {
        enrol(credits, ROLL_DAYS, game->setup.seed, game->purse[ITEM_XP]);
    }
}

CreditList credits_for_event(const Game *game, const Content *content, const Event *event, bool won_before)
{
    CreditList credits = {0};
    for (int i = 0; i < COUNT_OF(counters); i++) {
        count_if(&credits, counters[i].statistic, counters[i].event == event->kind);
    }
    switch (event->kind) {
    case EVENT_DRAFTED:
        reckon(&credits, STAT_LARGEST_HOUSE, RECKON_MOST, game->room_count);
        enrol(&credits, ROLL_ROOMS, content_id(content, KIND_ROOM, event->room), 1);
        break;
    case EVENT_ENTERED:
    case EVENT_CARRIED:
    case EVENT_ROOM_CHANGED:
        enrol(&credits, ROLL_ROOMS, content_id(content, KIND_ROOM, event->room), 0);
        break;
    case EVENT_GAINED:
        count_if(&credits, STAT_ARTEFACTS, content_item(content, event->item)->discloses);
        break;
    case EVENT_NOTE_FOUND:
        enrol(&credits, ROLL_NOTES, content_id(content, KIND_ITEM, event->item), 1);
        break;
    case EVENT_LOCK_OPENED:
        count_if(&credits, STAT_LOCKS_UNAIDED,
                 game->casebook.locks[event->index].hints + game->casebook.locks[event->index].misses == 0);
        break;
    case EVENT_EXIT_OPENED:
        count_if(&credits, STAT_JIGSAWS, event->amount == 0);
        break;
    case EVENT_GAME_WON:
        credit_win(&credits, game, content, won_before);
        break;
    default:
        break;
    }
    return credits;
}

CreditList credits_for_sitting(PuzzleKind kind, int grade)
{
    CreditList credits = {0};
    count_if(&credits, kind == PUZZLE_JIGSAW ? STAT_JIGSAWS : STAT_PARLOUR_WINS, true);
    count_if(&credits, STAT_TOP_GRADES, grade == GRADE_MAX);
    return credits;
}

bool trophy_is_deserved(const TrophyDef *trophy, const Career *career, const Game *game,
                        const Content *content, const Event *event)
{
    if (trophy->statistic != NO_STATISTIC) {
        return career_statistic(career, trophy->statistic) >= trophy->reaches;
    }
    return game && (trophy->when == ANY_EVENT || trophy->when == (int)event->kind) &&
           (trophy->estate == NO_REF || trophy->estate == game->setup.estate) &&
           tally_all_hold(game, content, trophy->conditions, trophy->condition_count,
                          game_here(game)->placement);
}
