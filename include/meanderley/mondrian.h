/* Mondrian: four-colouring a painting that grows where it is wrong and dies back where it is right.
 * docs/mondrian.md has the rules. */
#pragma once

#include "meanderley/puzzle.h"
#include "meanderley/slicing.h"

enum {
    MONDRIAN_FIRST_COUNTERS = 6,
    MONDRIAN_MERCY_COUNTERS = 3, /* with no more than these, nothing spawns */
    MONDRIAN_MOST_COUNTERS = 999,
    MONDRIAN_MOST_BIRTHS = 3,
    MONDRIAN_MOST_RECTANGLES = 50,
    MONDRIAN_CROWDED = 42, /* from here the player is warned */
    MONDRIAN_FEWEST_RECTANGLES = 4,
    MONDRIAN_MOST_PAINTINGS = 10,
    MONDRIAN_MOST_STAGES = 32,
    MONDRIAN_STROKES_PER_TURN = 4, /* when it is untimed */
    MONDRIAN_UNDO_STROKES = 400,
    MONDRIAN_SPEED_CANVASES = 10,
    MONDRIAN_SPEED_PER_COUNTER = 3,
};

/* Points. */
enum {
    MONDRIAN_COLOUR_POINTS = 50,
    MONDRIAN_PLAIN_CHAIN = 3, /* each stroke after these doubles the points */
    MONDRIAN_MOST_DOUBLINGS = 4,
    MONDRIAN_AESTHETIC_RECTANGLES = 10,
    MONDRIAN_AESTHETIC_WHITE = 30, /* percentages that must be passed */
    MONDRIAN_AESTHETIC_SQUARENESS = 50,
    MONDRIAN_FEW_COLOURS_FACTOR = 4,
    MONDRIAN_COUNTER_POINTS = 500,
    MONDRIAN_SPEED_POINTS = 750,
};

/* What a setting tends to when few rectangles are wrong, and when many are. */
typedef struct MondrianRange {
    int low, high;
} MondrianRange;

typedef struct MondrianCommission {
    int more; /* rectangles, beyond the level's starting count */
    int difficulty;
} MondrianCommission;

typedef struct MondrianSpeed {
    int seconds; /* 0 for no speed round */
    int rectangles;
} MondrianSpeed;

/* Either a tour of other levels, or one with paintings of its own. */
typedef struct MondrianLevel {
    const char *id;
    Where where;
    const char *name, *words;
    int number;
    int grades[GRADE_MAX - 1];

    Ref tour[MONDRIAN_MOST_STAGES];
    int tour_count;
    const struct MondrianLevel *stages[MONDRIAN_MOST_STAGES]; /* derived */

    int width, height;
    int rectangles, high_count;
    MondrianRange turn;         /* milliseconds */
    MondrianRange birth, death; /* thousandths */
    int hold, drift;
    int revolution; /* milliseconds */
    MondrianCommission paintings[MONDRIAN_MOST_PAINTINGS];
    int painting_count;
    MondrianSpeed speed;
} MondrianLevel;

typedef enum MondrianPhase {
    MONDRIAN_TITLE, /* or, after the first level of a tour, the intermission */
    MONDRIAN_PAINTING,
    MONDRIAN_TALLY,
    MONDRIAN_SPEED_READY,
    MONDRIAN_SPEED,
    MONDRIAN_SPEED_TALLY,
    MONDRIAN_WON,
    MONDRIAN_OUT_OF_TIME,
    MONDRIAN_OVERGROWN,
} MondrianPhase;

typedef struct MondrianStroke {
    uint8_t tag, paint;
} MondrianStroke;

typedef struct Mondrian {
    uint64_t seed;
    bool untimed;
    uint8_t phase;       /* a MondrianPhase */
    int stage, painting; /* from 0 */
    int banked;          /* the score before this canvas */
    int counters;
    int speed_done;
    int clock; /* ticks spent on this painting, or in the speed round */

    /* This canvas. */
    Slicing canvas;
    int turn, turn_tick, turn_ticks;
    int strokes;
    uint8_t bonus; /* a Paint */
    int chain, colour_points;
    MondrianStroke history[MONDRIAN_UNDO_STROKES]; /* only when it is untimed */
    int history_count;
} Mondrian;

/* How a painting is judged. */
typedef struct MondrianLooks {
    int rectangles, colours;
    int white; /* percent of its area */
    int rows, columns;
    int squareness; /* percent */
    int points;
} MondrianLooks;

typedef struct MondrianTally {
    MondrianLooks looks;
    int revolutions, difficulty, counters;
    int colour_points, time_points, total;
} MondrianTally;

/* VERB_LAY puts the Paint `value` on the rectangle whose tag is `piece`; VERB_GO leaves a title or a tally.
 */
extern const PuzzleRules mondrian_rules;
extern const Schema mondrian_schema, mondrian_level_schema;

static inline const MondrianLevel *mondrian_stage(const Mondrian *game, const MondrianLevel *level)
{
    return level->tour_count > 0 ? level->stages[game->stage] : level;
}

static inline bool mondrian_at_work(const Mondrian *game)
{
    return game->phase == MONDRIAN_PAINTING || game->phase == MONDRIAN_SPEED;
}

static inline Painting mondrian_seen(const Mondrian *game)
{
    return slicing_painting(&game->canvas, game->canvas.progress);
}

static inline int mondrian_ticks(int milliseconds)
{
    return milliseconds * TICKS_PER_SECOND / 1000;
}

/* The value for so many wrong rectangles, times `scale`. */
int mondrian_blend(MondrianRange range, int wrong, int scale);

/* What the so-manyth scoring stroke in a row is worth. */
int mondrian_chain_points(int chain);
/* The panes on which that colour would score if it were the bonus colour. */
Vertices mondrian_would_score(const Mondrian *game, const Painting *seen, Paint paint);
MondrianLooks mondrian_looks(const Painting *painting);
/* Of the painting as it stands. */
MondrianTally mondrian_tally(const Mondrian *game, const MondrianLevel *level);
int mondrian_score(const Mondrian *game);

/* A finished painting, to hang as a picture. */
Painting mondrian_sample(uint64_t seed, int width, int height, int rectangles);

/* Plays to the end, waiting `ticks_per_click` before each stroke and each change of colour. */
void mondrian_bot_play(Mondrian *game, const MondrianLevel *level, int ticks_per_click);
