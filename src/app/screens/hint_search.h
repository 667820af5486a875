/* A hint that is looked for on a worker, in a copy of the puzzle. */
#pragma once

#include "meanderley/puzzle.h"
#include "platform/jobs.h"

typedef struct HintSearch HintSearch;

NEVER_NULL HintSearch *hint_search_start(Jobs *jobs, Puzzle puzzle);

/* False until it has ended. `found` is then as puzzle_hint returns. */
bool hint_search_result(const HintSearch *search, bool *found, PuzzleMove *move);

/* Never waits. NULL is allowed. */
void hint_search_drop(HintSearch *search);
