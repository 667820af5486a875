/* The one interface of every puzzle. A level is content, a state is bounded plain data that copies with `=`,
 * and a move is the only thing besides time that changes it. No puzzle knows the estate or another puzzle. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/events.h"
#include "meanderley/refusal.h"

enum { TICKS_PER_SECOND = 60, TICKS_MAX = 100000000, GRADE_MAX = 3 };

typedef enum PuzzleKind {
    PUZZLE_JIGSAW,
    PUZZLE_MONDRIAN,
    PUZZLE_MOUSE,
    PUZZLE_MAZE,
    PUZZLE_TAILOR,
    PUZZLE_KIND_COUNT,
} PuzzleKind;

/* Puzzles share a verb where they mean the same by it, and refuse those that they do not know. */
typedef enum PuzzleVerb {
    VERB_LAY,  /* put `piece` at `x`, `y`, from wherever it is */
    VERB_LIFT, /* take `piece` off the board */
    VERB_UNDO,
    VERB_RETURN, /* put what is in the hand back */
    VERB_GUIDE,  /* make a hinted move when its moment comes */
    VERB_GO,
    VERB_HURRY,
    VERB_RESTART,
    VERB_STEP,  /* walk one cell in the Direction `value` */
    VERB_SHIFT, /* from here on, see tailor.h */
    VERB_CENTRE,
    VERB_RETRACT,
    VERB_LAUNCH,
    VERB_PEG,
    VERB_HOLD,
    VERB_FINISH,
    VERB_DISMISS,
    VERB_COUNT
} PuzzleVerb;

/* The player's intent. Members that the verb does not use are 0. */
typedef struct PuzzleMove {
    uint8_t verb;  /* a PuzzleVerb */
    int16_t piece; /* what is acted on: a piece, a rectangle, a row, a tool */
    int16_t x, y;
    int16_t value; /* a colour, an orientation, an angle, a direction */
} PuzzleMove;

typedef enum PuzzleStatus { PUZZLE_PLAYING, PUZZLE_SOLVED, PUZZLE_FAILED } PuzzleStatus;

typedef enum ReportStyle { REPORT_FOR_PEOPLE, REPORT_JSON } ReportStyle;

/* All that a puzzle may know of where and by whom it is played. Zero is the full game, against the clock. */
typedef struct PuzzleTerms {
    bool in_house;      /* a room sets it, so it is short */
    bool relaxed;       /* time waits for the player */
    uint8_t best_grade; /* the profile's, at this kind of puzzle */
} PuzzleTerms;

typedef struct PuzzleResult {
    int score; /* points, or moves where `fewer_is_better` */
    int grade; /* from 1 to GRADE_MAX, or 0 for none */
} PuzzleResult;

/* A level as the parlour lists it. */
typedef struct LevelCard {
    const char *name;
    int number;   /* the list is in rising order of this; 0 keeps it off the list */
    bool is_tour; /* it plays the other levels, and so is not numbered among them */
} LevelCard;

/* What a solver makes of a level. */
typedef struct Proof {
    bool solved, gave_up;
    int par;
} Proof;

/* `level` is a definition of `level_kind`, and `state` holds `state_schema->size` bytes. */
typedef struct PuzzleRules {
    ContentKind level_kind;
    const char *default_level;
    const Schema *level_schema;
    const Schema *state_schema; /* its check refuses any state that would be unsafe to play on */

    /* Ties a level to others that it names. NULL if it names none. */
    void (*link)(const Content *content, void *level, Faults *faults);

    /* Deals a board; the same level and seed always give the same one. */
    void (*start)(void *state, const void *level, uint64_t seed);
    /* Straight after `start`, in a sitting. NULL where they make no difference. */
    void (*set_terms)(void *state, const void *level, PuzzleTerms terms);
    /* Whether a saved state is safe on the level as it now is. NULL if any is. */
    bool (*suits)(const void *state, const void *level);
    /* Safe for any move at all, as a damaged journal may hold. */
    Refusal (*check)(const void *state, const void *level, PuzzleMove move);
    /* Only for a move that `check` allows. */
    void (*apply)(void *state, const void *level, PuzzleMove move, Events *events);
    /* One sixtieth of a second. NULL where nothing happens between moves. */
    void (*tick)(void *state, const void *level, Events *events);
    /* Whether a tick would change anything now. NULL if it always would. */
    bool (*running)(const void *state, const void *level);
    PuzzleStatus (*status)(const void *state, const void *level);
    /* How well it has gone. NULL where the moves made are the only measure. */
    PuzzleResult (*result)(const void *state, const void *level);
    const char *const *grade_names; /* for `solve`, from grade 1; or NULL */
    bool fewer_is_better;           /* and then only a solved puzzle has a result */
    LevelCard (*card)(const void *level);
    /* An allowed move towards a solution, from any position. False if it is over, or there is only waiting.
     */
    bool (*hint)(const void *state, const void *level, PuzzleMove *move);

    /* A board as dealt, with its solution, as a heap string; JSON takes one line. */
    char *(*report)(const void *state, const void *level, ReportStyle style);
    /* How many ways there are to win a board as dealt, or -1 if the search gives up. NULL where that has no
     * meaning. */
    int64_t (*count_solutions)(const void *state, const void *level);
    /* Solves a level that a person has written, and reports what spoils it. NULL where every deal is fair. */
    Proof (*prove)(const void *level, Faults *faults);
} PuzzleRules;

/* Both are indexed by their enum and end in NULL. */
extern const char *const puzzle_names[];
extern const char *const puzzle_verb_names[];

extern const Schema puzzle_move_schema;
extern const Schema puzzle_terms_schema;

const PuzzleRules *puzzle_rules(PuzzleKind kind);

/* A puzzle in play, with everything borrowed: the state lies in a Game, or with whoever plays it alone. */
typedef struct Puzzle {
    PuzzleKind kind;
    const void *level;
    const void *state;
} Puzzle;

static inline Refusal puzzle_check(Puzzle puzzle, PuzzleMove move)
{
    return puzzle_rules(puzzle.kind)->check(puzzle.state, puzzle.level, move);
}

static inline PuzzleStatus puzzle_status(Puzzle puzzle)
{
    return puzzle_rules(puzzle.kind)->status(puzzle.state, puzzle.level);
}

static inline bool puzzle_hint(Puzzle puzzle, PuzzleMove *move)
{
    return puzzle_rules(puzzle.kind)->hint(puzzle.state, puzzle.level, move);
}

/* Whether it is to be ticked. */
static inline bool puzzle_is_running(Puzzle puzzle)
{
    const PuzzleRules *rules = puzzle_rules(puzzle.kind);
    return rules->tick && puzzle_status(puzzle) == PUZZLE_PLAYING &&
           (!rules->running || rules->running(puzzle.state, puzzle.level));
}

static inline PuzzleResult puzzle_result(Puzzle puzzle)
{
    const PuzzleRules *rules = puzzle_rules(puzzle.kind);
    return rules->result ? rules->result(puzzle.state, puzzle.level) : (PuzzleResult){0};
}
