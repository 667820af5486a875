/* One go at a puzzle, in a room of the house or alone: its kind, its level and its state, as bounded plain
 * data that can be saved. */
#pragma once

#include "meanderley/jigsaw.h"
#include "meanderley/maze.h"
#include "meanderley/mondrian.h"
#include "meanderley/mouse.h"
#include "meanderley/tailor.h"

typedef struct Sitting {
    uint8_t kind; /* a PuzzleKind */
    char level_id[ID_MAX_BYTES + 1];
    PuzzleTerms terms;
    int moves, ticks;
    int dealt[PUZZLE_KIND_COUNT]; /* 1 for its kind, and all 0 if there is no sitting */
    /* A member for each kind, as a list of one so that a save holds only the kind that is dealt. */
    union {
        Jigsaw jigsaw[1];
        Mondrian mondrian[1];
        MouseGame mouse[1];
        MazeWalk maze[1];
        Tailor tailor[1];
    } state;

    Ref level; /* derived */
} Sitting;

extern const Schema sitting_schema;

void sitting_start(Sitting *sitting, const Content *content, PuzzleKind kind, Ref level, uint64_t seed,
                   PuzzleTerms terms);

static inline bool sitting_is_dealt(const Sitting *sitting)
{
    return sitting->dealt[sitting->kind] > 0;
}

Puzzle sitting_puzzle(const Sitting *sitting, const Content *content);

/* Only for a move that puzzle_check allows, and a tick only while puzzle_is_running. `events` may be NULL. */
void sitting_move(Sitting *sitting, const Content *content, PuzzleMove move, Events *events);
void sitting_tick(Sitting *sitting, const Content *content, Events *events);

/* After reading one: finds its level. Returns why it cannot be played on, or NULL. */
const char *sitting_restore(Sitting *sitting, const Content *content);
