/* Undo on the conveyor. Center and the retractor have no opposite, so the moves are played again. */
#include "puzzles/tailor/tailor_parts.h"

#include <string.h>

void belt_log_add(BeltLog *log, const Belt *belt, PuzzleMove move)
{
    if (log->count == 0 || log->count == COUNT_OF(log->moves)) {
        *log = (BeltLog){{*belt}, 1};
    }
    log->moves[log->count++] = move;
}

static bool replay(const BeltLog *log, Belt *belt)
{
    *belt = log->start[0];
    for (const PuzzleMove *move = log->moves; move < log->moves + log->count; move++) {
        if (belt_check(belt, *move) != REFUSAL_NONE) {
            return false;
        }
        belt_play(belt, *move);
    }
    return true;
}

bool belt_log_leads_to(const BeltLog *log, const Belt *belt)
{
    Belt end;
    return log->count == 0 ||
           (log->start_count == 1 && replay(log, &end) && end.moves == belt->moves &&
            end.patterns == belt->patterns && memcmp(end.closed, belt->closed, sizeof end.closed) == 0 &&
            memcmp(end.cells, belt->cells, sizeof end.cells) == 0);
}

PuzzleMove belt_log_undo(BeltLog *log, Belt *belt)
{
    log->count--;
    replay(log, belt);
    return log->moves[log->count];
}
