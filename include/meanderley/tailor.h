/* The tailor's bench. Patterns are closed on a conveyor, cut out with running scissors and embroidered with
 * running needles, until the order is filled. Moves give places in millimetres and angles in degrees:
 *
 *     VERB_SHIFT    row `piece` by `x`, or column `piece` by `y`, which is 1 or -1
 *     VERB_CENTRE   gathers the pieces to the upper left
 *     VERB_RETRACT  draws in the diagonal neighbours of the piece at `x`, `y`
 *     VERB_UNDO     takes back a move on the conveyor, as far as the last closed pattern
 *     VERB_LAUNCH   starts the scissors or a needle at `x`, `y`, heading `value`
 *     VERB_LAY      a block at `x`, `y`, at the angle `value`
 *     VERB_PEG      a wall's first end, then its second, then its middle
 *     VERB_LIFT     takes up tool `piece`; TAILOR_PEGS pulls out the pegs
 *     VERB_HOLD     stops time (`value` 1) or lets it run, where it waits for the player
 *     VERB_HURRY    fast-forward on (`value` 1) or off
 *     VERB_FINISH   ends the phase
 *     VERB_DISMISS  ends the lesson */
#pragma once

#include "meanderley/colour.h"
#include "meanderley/puzzle.h"
#include "meanderley/tailor_motion.h"

enum {
    BELT_MAX_ROWS = 10,
    BELT_MAX_COLUMNS = 16,
    BELT_MAX_CELLS = BELT_MAX_ROWS * BELT_MAX_COLUMNS,
    BELT_MOVES = 100,
    BELT_CENTRE_MOVES = 2,
    BELT_MAX_SHUFFLE = 60,
    PATTERN_MAX_SIDE = 7,
    PATTERNS_MAX = 4,
    TAILOR_ORDER = 10,
    TAILOR_MAX_CHOICES = 64,
    TAILOR_PEGS = -1,
    TRAIL_MAX = 400,
    RUNNERS_MAX = 4,
    TRIMMINGS_MAX = 6, /* that can fall in a minute */
    REELS_MAX = 4,
    REEL_REACH = 14 * FINE_MM,
    TRIM_REACH = 20 * FINE_MM,
    FIGURE_SIDE_MM = 260,
    EMBROIDERY_TICKS = 60 * TICKS_PER_SECOND,
    TOOLS_BEFORE_NEEDLE = 2,
    TAILOR_HURRIED_PACE = 3,
};

/* Content. */

typedef enum Weave {
    WEAVE_PLAIN,
    WEAVE_TWILL,
    WEAVE_HERRINGBONE,
    WEAVE_STRIPE,
    WEAVE_CHECK,
    WEAVE_SPOT
} Weave;

typedef struct Garment {
    const char *id, *name;
    Chalk outline, details;
    int panel[3]; /* the middle and the width of the circle that is embroidered, in centimetres */
    Colour cloth, accent;
    uint8_t weave; /* a Weave */

    /* Derived. */
    const Dot *polygon;
    int corner_count;
} Garment;

static inline Dot garment_panel_middle(const Garment *garment)
{
    return (Dot){garment->panel[0] * FINE_CM, garment->panel[1] * FINE_CM};
}

typedef struct Motif {
    const char *id, *name;
    Chalk strokes; /* once read, in the middle of the cloth */
    Colour thread;
} Motif;

typedef struct TailorLevel {
    const char *id, *name;
    int number;
    int size[2], belt[2]; /* rows and columns */
    int patterns, shuffle, solid;
    int blocks, walls;
    int speed, needle_speed; /* millimetres a second */
    int cutting_reels, embroidery_reels;
    Ref garment_refs[TAILOR_MAX_CHOICES], figure_refs[TAILOR_MAX_CHOICES];
    int garment_count, figure_count;

    /* Derived. */
    const Garment *garments[TAILOR_MAX_CHOICES];
    const Motif *figures[TAILOR_MAX_CHOICES];
} TailorLevel;

extern const Schema garment_schema, motif_schema, tailor_level_schema;

/* Scoring. */

typedef enum TallyLine {
    TALLY_PATTERNS,
    TALLY_NO_CENTRING,
    TALLY_WITHIN_75,
    TALLY_WITHIN_50,
    TALLY_WITHIN_25,
    TALLY_ALL_COMPLETE,
    TALLY_MULTICLOTH,

    TALLY_CURVES,
    TALLY_STRAIGHTS,
    TALLY_GOUGES,
    TALLY_BLOCKS,
    TALLY_WALLS,

    TALLY_FIGURE, /* counted in percent */
    TALLY_STRAYS,
    TALLY_SEWING_BLOCKS,
    TALLY_SEWING_WALLS,

    TALLY_MEDAL, /* the trimmings, best first */
    TALLY_RIBBON,
    TALLY_POCKET,
    TALLY_BUTTON_4,
    TALLY_BUTTON_2,
    TALLY_PIN,
    TALLY_LINE_COUNT
} TallyLine;

/* Indexed by TallyLine and ending in NULL. */
extern const char *const tally_line_names[];

typedef struct Ticket {
    int counts[TALLY_LINE_COUNT];
} Ticket;

int ticket_line_points(const Ticket *ticket, const TailorLevel *level, TallyLine line);
int ticket_points(const Ticket *ticket, const TailorLevel *level);
/* The figure less its straying, from 0 to 1,000. */
int ticket_embroidery(const Ticket *ticket);
int tailor_order_grade(int points);
int tailor_embroidery_grade(int points);
/* The trimming for a roll from 0 to 999, or TALLY_LINE_COUNT for none. */
TallyLine tailor_trimming(int roll, int best_grade);

/* The conveyor. */

enum { BELT_EMPTY = 0, BELT_LETTER = 64 };

typedef struct Belt {
    int rows, columns;
    int pattern_rows, pattern_columns, patterns;
    /* By rows: BELT_EMPTY, or 1 + BELT_LETTER * its pattern + its place there. */
    uint8_t cells[BELT_MAX_CELLS];
    uint16_t solid[BELT_MAX_ROWS]; /* a bit for each cell */
    int cell_count;
    bool closed[PATTERNS_MAX];
    int moves; /* spent */
    bool centred;
    /* The shifts that undo all that were made, last first; none once Center or the retractor is used. */
    int8_t way_back[BELT_MAX_SHUFFLE + BELT_MOVES];
    int way_count;
} Belt;

static inline int belt_letter(int piece)
{
    return (piece - 1) / BELT_LETTER;
}

static inline int belt_place(int piece)
{
    return (piece - 1) % BELT_LETTER;
}

/* What lies there never moves: its row and column slide past it. */
static inline bool belt_is_solid(const Belt *belt, int cell)
{
    return belt->solid[cell / belt->columns] >> cell % belt->columns & 1;
}

/* The cell so many columns and rows away, round the edges. */
int belt_beside(const Belt *belt, int cell, int across, int down);
/* Whether that neighbour is the one that belongs there. */
bool belt_joined(const Belt *belt, int cell, int across, int down);
/* Only moves the pieces, for any of the conveyor's three verbs. */
void belt_rearrange(Belt *belt, PuzzleMove move);
int belt_closed_count(const Belt *belt);
/* What a round earns, once it is over. */
void belt_score(const Belt *belt, Ticket *ticket);

/* What undo needs: the belt as it was dealt or as the last closed pattern left it, and the moves since. */
typedef struct BeltLog {
    Belt start[1];
    int start_count; /* 0 until a move is made */
    PuzzleMove moves[BELT_MOVES + TAILOR_ORDER];
    int count;
} BeltLog;

/* The game. */

typedef enum TailorPhase {
    PHASE_CONVEYOR,
    PHASE_CUTTING,
    PHASE_EMBROIDERY,
    PHASE_TALLY,
    PHASE_DELIVERED
} TailorPhase;

typedef struct Trail {
    Dot dots[TRAIL_MAX];
    int count;
} Trail;

/* What is on the cloth in one phase. */
typedef struct Work {
    Tools tools;
    Dot pegs[2];
    int peg_count;
    Runner runners[RUNNERS_MAX], reels[REELS_MAX];
    int runner_count, reel_count;
    int launched;              /* scissors, or needles on the figure */
    uint32_t marks[SEAMS_MAX]; /* for each seam, a bit for each 32nd of it that is cut or sewn */
    int ticks;
    bool held;
    uint8_t trim; /* the TallyLine of the one that is falling, or 0 */
    Dot trim_at;
} Work;

typedef struct Trimming {
    uint8_t line; /* a TallyLine */
    Dot at;       /* where it was caught */
} Trimming;

typedef struct Tailor {
    uint64_t seed;
    PuzzleTerms terms;
    bool taught, lesson; /* a newcomer's order begins with a lesson; it is now being given */
    uint8_t phase;
    int round, made, retractors;
    Belt belt;
    BeltLog log;
    bool hurried;
    uint8_t offered[PATTERNS_MAX]; /* each letter's garment, by its place in the level's list */
    uint8_t queue[PATTERNS_MAX];   /* likewise; the first is the one in hand */
    int queue_count;
    uint8_t finished[TAILOR_ORDER];
    uint8_t figure;
    Work work;
    Trail cut;    /* the scissors' path; once `severed`, the edge of the piece */
    Trail thread; /* both ends of each straight run */
    bool severed;
    Trimming trimmings[TRIMMINGS_MAX]; /* sewn on the garment in hand */
    int trimming_count;
    Ticket ticket, order; /* the garment in hand; those delivered */
} Tailor;

extern const Schema tailor_schema;
extern const PuzzleRules tailor_rules;

/* A move at the nearest millimetre. */
static inline PuzzleMove tailor_move_at(PuzzleVerb verb, Dot at, int angle)
{
    return (PuzzleMove){verb, 0, (at.x + FINE_MM / 2) / FINE_MM, (at.y + FINE_MM / 2) / FINE_MM, angle};
}

static inline int tailor_order_size(const Tailor *tailor)
{
    return tailor->terms.in_house ? 1 : TAILOR_ORDER;
}

/* Whether time waits while the player places. */
static inline bool tailor_is_patient(const Tailor *tailor)
{
    return tailor->terms.relaxed || tailor->lesson;
}

static inline bool tailor_is_at_work(const Tailor *tailor)
{
    return tailor->phase == PHASE_CUTTING || tailor->phase == PHASE_EMBROIDERY;
}

static inline const Garment *tailor_garment(const Tailor *tailor, const TailorLevel *level)
{
    return level->garments[tailor->queue[0]];
}

/* The outline while cutting, and afterwards the figure. */
const Chalk *tailor_chalk(const Tailor *tailor, const TailorLevel *level);
/* What VERB_LAUNCH would start there. */
RunnerKind tailor_runner_kind(const Tailor *tailor, const TailorLevel *level, Dot at);
/* How many more may be started on the figure. */
int tailor_needles_left(const Tailor *tailor, const TailorLevel *level);
int work_tool_count(const Work *work, ToolKind kind);
/* The block that this one would replace, by lying on it, or NO_GUIDE. */
int work_block_under(const Work *work, const Tool *tool);
bool work_seam_done(const Work *work, int seam);
/* The delivered garments and the one in hand together. */
Ticket tailor_whole_ticket(const Tailor *tailor);
