#include "screens/hint_search.h"

#include <stdlib.h>
#include <string.h>

struct HintSearch {
    Puzzle puzzle;
    bool found; /* this and `move` are the job's, until it has ended */
    PuzzleMove move;
    bool ended, dropped;
};

static void search_for_hint(void *data, const Job *job)
{
    (void)job;
    HintSearch *search = data;
    search->found = puzzle_hint(search->puzzle, &search->move);
}

static void end_search(void *data, bool cancelled)
{
    (void)cancelled;
    HintSearch *search = data;
    free((void *)search->puzzle.state);
    search->ended = true;
    if (search->dropped) {
        free(search);
    }
}

HintSearch *hint_search_start(Jobs *jobs, Puzzle puzzle)
{
    const size_t size = puzzle_rules(puzzle.kind)->state_schema->size;
    HintSearch *search = memory_new(1, sizeof *search);
    search->puzzle = (Puzzle){puzzle.kind, puzzle.level, memcpy(memory_new(1, size), puzzle.state, size)};
    jobs_submit(jobs, (JobSpec){search_for_hint, end_search, search, JOB_URGENT});
    return search;
}

bool hint_search_result(const HintSearch *search, bool *found, PuzzleMove *move)
{
    if (search->ended) {
        *found = search->found;
        *move = search->move;
    }
    return search->ended;
}

void hint_search_drop(HintSearch *search)
{
    if (search && !search->ended) {
        search->dropped = true;
    } else {
        free(search);
    }
}
