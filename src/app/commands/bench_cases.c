#include "commands/bench.h"

#include "meanderley/jigsaw.h"

#include <stdlib.h>

static void deal_jigsaw(const Content *content, int index)
{
    const PuzzleRules *rules = puzzle_rules(PUZZLE_JIGSAW);
    const Ref level = content_find(content, rules->level_kind, rules->default_level);
    void *state = memory_new(1, rules->state_schema->size);
    rules->start(state, content_definition(content, rules->level_kind, level), index);
    free(state);
}

static const BenchCase cases[] = {
    /* In the house. */

    /* Plans. */

    /* Puzzles. */

    /* Core jobs. */
    {.name = "deal", .job = deal_jigsaw},
};

const BenchCase *bench_case_at(int index)
{
    return index < COUNT_OF(cases) ? &cases[index] : NULL;
}
