#include "meanderley/draft_pool.h"

#include "game/draft_table.h"
#include "game/floor_plan.h"
#include "game/play.h"

const char *absence_key(Absence absence)
{
    static const char *const keys[ABSENCE_COUNT] = {
        "absence.none",   "absence.never",   "absence.not_added",   "absence.no_plan",
        "absence.outer",  "absence.rank",    "absence.used_up",     "absence.not_yet",
        "absence.barred", "absence.spurned", "absence.others_only", "absence.no_space",
    };
    return keys[absence];
}

static Candidate *draw_one(DraftTable *table, int sort, Rng *rng)
{
    sort = table->totals[sort] > 0 ? sort : SORT_ANY;
    Candidate *candidate = table->candidates;
    for (int roll = rng_below(rng, table->totals[sort]); roll >= weight_in(candidate, sort); candidate++) {
        roll -= weight_in(candidate, sort);
    }
    for (int each = SORT_ANY; each <= SORT_WAY_ON; each *= 2) {
        table->totals[each] -= weight_in(candidate, each);
    }
    candidate->weight = 0;
    return candidate;
}

void draft_pool_draw(const Game *game, const Content *content, Draft *draft)
{
    DraftTable table;
    draft_table_build(&table, game, content, draft->direction, NULL);
    Rng rng =
        game_stream(game, STREAM_DRAFT, table.cell, draft->redraws * DIRECTION_COUNT + draft->direction);
    const Candidate *drawn[OFFERS_MAX] = {0};
    draft->offer_count = MIN(table.count, OFFERS_MAX);
    for (int i = 0; i < draft->offer_count; i++) {
        drawn[i] = draw_one(&table, draft_table_next_sort(drawn, i), &rng);
        Placement placement =
            floor_plan_placement(content_room(content, drawn[i]->room), table.cell, draft->direction);
        draft->offers[i] = (Offer){drawn[i]->room, placement, i == 0 ? 0 : drawn[i]->gems};
    }
}

/* The odds are a sum over every pair of first and second offers. */
typedef struct Reckoning {
    const DraftTable *table;
    RoomOdds *odds;

    /* By sort: the chance of being the third offer, for each unit of weight. */
    double third[SORT_WAY_ON + 1];
} Reckoning;

/* The weight that the next offer is drawn from, and in `sort` which sort that is. */
static int weight_left(const Reckoning *reckoning, const Candidate *const *drawn, int count, int *sort)
{
    const int sorts[] = {draft_table_next_sort(drawn, count), SORT_ANY};
    int left = 0;
    for (int attempt = 0; attempt < COUNT_OF(sorts) && left == 0; attempt++) {
        *sort = sorts[attempt];
        left = reckoning->table->totals[*sort];
        for (int i = 0; i < count; i++) {
            left -= weight_in(drawn[i], *sort);
        }
    }
    return left;
}

static void reckon_third(Reckoning *reckoning, const Candidate *const *drawn, double chance)
{
    int sort = SORT_ANY;
    int left = weight_left(reckoning, drawn, 2, &sort);
    if (left > 0) {
        /* Every candidate of the sort is credited at the end, so the two already drawn are debited now. */
        reckoning->third[sort] += chance / left;
        reckoning->odds[drawn[0]->room].chance -= chance * weight_in(drawn[0], sort) / left;
        reckoning->odds[drawn[1]->room].chance -= chance * weight_in(drawn[1], sort) / left;
    }
}

static void reckon_second(Reckoning *reckoning, const Candidate *first, double chance)
{
    const DraftTable *table = reckoning->table;
    const Candidate *drawn[2] = {first};
    int sort = SORT_ANY;
    int left = weight_left(reckoning, drawn, 1, &sort);
    for (const Candidate *second = table->candidates; second < table->candidates + table->count; second++) {
        if (second != first && second->sorts & sort) {
            double both = chance * second->weight / left;
            drawn[1] = second;
            reckoning->odds[second->room].chance += both;
            reckon_third(reckoning, drawn, both);
        }
    }
}

void draft_pool_odds(const Game *game, const Content *content, Direction door, RoomOdds *odds)
{
    DraftTable table;
    draft_table_build(&table, game, content, door, odds);
    Reckoning reckoning = {&table, odds};

    int sort = SORT_ANY;
    int left = weight_left(&reckoning, NULL, 0, &sort);
    for (const Candidate *first = table.candidates; first < table.candidates + table.count; first++) {
        if (first->sorts & sort) {
            odds[first->room].chance += (double)first->weight / left;
            reckon_second(&reckoning, first, (double)first->weight / left);
        }
    }
    for (const Candidate *third = table.candidates; third < table.candidates + table.count; third++) {
        odds[third->room].chance += reckoning.third[SORT_ANY] * third->weight +
                                    reckoning.third[SORT_WAY_ON] * weight_in(third, SORT_WAY_ON);
    }
}
