/* What a lock asks. A seed deals an answer and some clues, from which that answer and no other follows. A
 * Clue holds all that its picture shows and nothing more. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    WHEELS_MAX = 7,
    CLUES_MAX = 4,
    CODE_WHEELS = 3,
    PLATE_EMBLEMS = 5,
    DIAL_MARKS = 12,
    DIAL_TIMES = DIAL_MARKS * DIAL_MARKS, /* a time is a number of five minutes past twelve */
    SOME_GAP = -1,
    FACTS_PER_CLUE = 2,
    LEVER_COUNT = 6,
    BELL_COUNT = 5,
    SCRAP_NOTES = 3,
    TABLE_SIDE = 4,
    CHART_COLUMNS = 4,
    CHART_ROWS = 3,
    LEG_MOVES = 3,
};

/* They differ in outline, so that none is told by its colour. The first five are also figurines. */
typedef enum Emblem {
    EMBLEM_OWL,
    EMBLEM_CAT,
    EMBLEM_FISH,
    EMBLEM_HARE,
    EMBLEM_SWAN,
    EMBLEM_SHIP,
    EMBLEM_TREE,
    EMBLEM_STAR,
    EMBLEM_MOON,
    EMBLEM_KEY,
    EMBLEM_CROWN,
    EMBLEM_ANCHOR,
    EMBLEM_COUNT
} Emblem;

/* Paintings show the emblems from the hare to the star. */
enum { FIGURINE_COUNT = 5, FIRST_SUBJECT = EMBLEM_HARE, SUBJECT_COUNT = 5, MOST_OF_A_SUBJECT = 3 };

/* A lock's wheels, four bits each from the lowest: dials, a clock's two hands, places on a shelf, levers or
 * the notes of a tune. */
typedef uint32_t Setting;

static inline int setting_wheel(Setting setting, int wheel)
{
    return (int)(setting >> (4 * wheel) & 15);
}

static inline Setting setting_with(Setting setting, int wheel, int value)
{
    return (setting & ~(15U << (4 * wheel))) | (uint32_t)value << (4 * wheel);
}

typedef enum Mechanism {
    MECHANISM_DIGITS,
    MECHANISM_EMBLEMS,
    MECHANISM_HANDS,
    MECHANISM_SHELF,
    MECHANISM_LEVERS,
    MECHANISM_CHIMES,
    MECHANISM_COUNT
} Mechanism;

typedef enum RiddleKind {
    RIDDLE_ECHO,    /* which emblem recurs on each pair of plates */
    RIDDLE_TALLY,   /* how many of a subject all the paintings show */
    RIDDLE_CLOCKS,  /* the true time, from a fast clock, a slow one and a broken one */
    RIDDLE_ORDER,   /* how the figurines stood */
    RIDDLE_BALANCE, /* what three things weigh */
    RIDDLE_TRIALS,  /* a code, from a burglar's marked attempts */
    RIDDLE_QUORUM,  /* which levers are up, from how many of each group are */
    RIDDLE_SPLICE,  /* a tune, from scraps that overlap */
    RIDDLE_GRILLE,  /* what a pierced card shows, once it is turned to match a table */
    RIDDLE_VOYAGE,  /* where a ship put in, on a sea that wraps round */
    RIDDLE_KIND_COUNT
} RiddleKind;

typedef enum ClueKind {
    CLUE_PLATE,
    CLUE_PAINTING,
    CLUE_CLOCK,
    CLUE_ERRORS,
    CLUE_PHOTOGRAPH,
    CLUE_BALANCE,
    CLUE_SLATE,
    CLUE_WIRING,
    CLUE_SCRAP,
    CLUE_TABLE,
    CLUE_GRILLE,
    CLUE_CHART,
    CLUE_LOG,
    CLUE_FIGURINE,
    CLUE_KIND_COUNT
} ClueKind;

typedef struct Attempt {
    uint8_t emblems[CODE_WHEELS];
    uint8_t placed, misplaced;
} Attempt;

typedef struct Gauge {
    uint8_t levers; /* a bit for each */
    uint8_t raised;
} Gauge;

typedef struct Pan {
    uint8_t emblems[CODE_WHEELS];
    uint8_t count;
    uint8_t weight; /* of a numbered one that lies with them, or 0 */
} Pan;

typedef struct Clue {
    uint8_t kind;   /* a ClueKind */
    uint8_t number; /* among its lock's, from 0 */
    union {
        uint8_t plate[PLATE_EMBLEMS];
        uint8_t painting[SUBJECT_COUNT]; /* how many of each */
        uint8_t time;
        struct {
            uint8_t fast, slow;
        } errors;
        struct {
            uint8_t left, right;
            int16_t between; /* how many stand there, or SOME_GAP for any number */
        } photograph;
        Pan pans[2];
        Attempt attempts[FACTS_PER_CLUE];
        Gauge gauges[FACTS_PER_CLUE];
        uint8_t notes[SCRAP_NOTES];
        struct {
            uint8_t digits[TABLE_SIDE * TABLE_SIDE]; /* row by row */
            uint8_t corner;                          /* the starred one, clockwise from the top left */
        } table;
        uint8_t holes[CODE_WHEELS];                /* as cells of a table starred at the top left */
        uint8_t chart[CHART_COLUMNS * CHART_ROWS]; /* an Emblem for each island, row by row */
        uint8_t legs[CODE_WHEELS][LEG_MOVES];      /* each a Direction */
        uint8_t figurine;
    };
} Clue;

typedef struct Riddle {
    Setting answer;
    uint8_t labels[CODE_WHEELS]; /* the Emblem over each dial, where the shape is `labelled` */
    Clue clues[CLUES_MAX];
} Riddle;

typedef struct RiddleShape {
    Mechanism mechanism;
    int wheels, range;
    int clue_count;
    bool labelled;
} RiddleShape;

/* Each is indexed by its enum, and ends in NULL. */
extern const char *const emblem_names[];
extern const char *const mechanism_names[];
extern const char *const riddle_names[];

RiddleShape riddle_shape(RiddleKind kind);
Riddle riddle_deal(RiddleKind kind, uint64_t seed);

/* Whether the mechanism can be put so, and how it stands until it is touched. That is never the answer. */
bool riddle_allows(RiddleKind kind, Setting setting);
Setting riddle_at_rest(RiddleKind kind);
