/* A puzzle and its level, as the command line names them. */
#pragma once

#include "meanderley/puzzle.h"

typedef struct PuzzleChoice {
    PuzzleKind kind;
    const void *level;
    Ref ref; /* the level's, if it is among the content */
} PuzzleChoice;

/* Whether `text` has the form KIND or KIND:LEVEL, with a known kind. */
bool puzzle_choice_is_named(const char *text);

/* Reads KIND[:LEVEL]. A jigsaw with no level is that of `estate`, unless this is NULL. False, with a message
 * on standard error, if there is no such puzzle, level or estate. */
bool puzzle_choice_read(PuzzleChoice *choice, const Content *content, const char *text, const char *estate);

/* A new state on the heap. */
NEVER_NULL void *puzzle_choice_deal(PuzzleChoice choice, const char *seed);

typedef struct ListedLevel {
    Ref level;
    LevelCard card;
} ListedLevel;

typedef LIST_OF(ListedLevel) LevelList;

/* The levels that the parlour offers, in order. Release with free(list.items). */
LevelList puzzle_levels_listed(const Content *content, PuzzleKind kind);

/* The next of those, or NO_REF. */
Ref puzzle_level_after(const Content *content, PuzzleKind kind, Ref level);
