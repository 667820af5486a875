/* The rooms that one door can offer, and the rules for drawing three of them. The draw and the odds that the
 * player is shown both go by these rules, and so cannot disagree. */
#pragma once

#include "meanderley/draft_pool.h"

/* A candidate is of several sorts at once. */
enum { SORT_ANY = 1, SORT_FREE = 2, SORT_PROMISED = 4, SORT_WAY_ON = 8 };

typedef struct Candidate {
    Ref room;
    uint8_t sorts; /* SORT_WAY_ON is for one that is affordable and has an onward door */
    bool onward;
    int gems;
    int weight;
} Candidate;

static inline int weight_in(const Candidate *candidate, int sort)
{
    return candidate->sorts & sort ? candidate->weight : 0;
}

typedef struct DraftTable {
    Cell cell;
    int count;
    int totals[SORT_WAY_ON + 1]; /* of the weights, by sort */
    Candidate candidates[CONTENT_MAX_PER_KIND];
} DraftTable;

/* `odds` may be NULL; otherwise it is told why each room that is left out is. */
void draft_table_build(DraftTable *table, const Game *game, const Content *content, Direction door,
                       RoomOdds *odds);

/* The sort that the next offer is drawn from, given the candidates already drawn. Where none of that sort is
 * left, any will do. */
static inline int draft_table_next_sort(const Candidate *const *drawn, int drawn_count)
{
    if (drawn_count < 2) {
        return drawn_count == 0 ? SORT_FREE : SORT_PROMISED;
    }
    /* The first offer is free whatever it is. */
    return drawn[0]->onward || drawn[1]->sorts & SORT_WAY_ON ? SORT_ANY : SORT_WAY_ON;
}

/* Notes which of the rooms that every game must offer are in the open draft. */
void draft_table_note_offers(Game *game, const Content *content);
