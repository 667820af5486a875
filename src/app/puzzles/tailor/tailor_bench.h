/* What the tailor's view keeps, and what its files share. */
#pragma once

#include "puzzles/tailor/tailor_cloth.h"
#include "puzzles/tailor/tailor_view.h"

enum { FLOATERS_MAX = 6, COURSE_MAX = 360, COURSE_STRIDE_MM = 4, TRIMMING_MM = 40 };

typedef enum Holding { HOLDING_RUNNER, HOLDING_BLOCK, HOLDING_WALL, HOLDING_NOTHING, HOLDING_COUNT } Holding;

typedef struct TailorHand {
    Holding holding;
    Dot cursor, spot; /* where it points, and what that snaps to */
    int block_angle, runner_angle;
    bool present; /* it is over the cloth */
    bool pressing, by_keys, wants_leading;
} TailorHand;

/* Where a runner is going. */
typedef struct Course {
    Runner steps[COURSE_MAX];
    int count;
    int guided; /* the steps before it leaves the chalk for good */
} Course;

/* A score that rises from the cloth. */
typedef struct Floater {
    TallyLine line;
    Dot at;
    float progress;
} Floater;

typedef struct BeltLook {
    Rect cells;
    float cell;
    Layer sheets[PATTERNS_MAX];
    Point shown[UINT8_MAX + 1]; /* each piece's place as it slides, in cells */
    bool placed;
    int cursor;
    bool retracting;
    bool gripping; /* the arrows slide the line under the cursor */
    Point grip;    /* where a drag last moved a line */
    int closed;    /* the letter that is flying to the queue */
    float flight;
} BeltLook;

typedef struct TailorBench {
    /* For this update. */
    PuzzleFrame *frame;
    Ui *ui;
    const Tailor *tailor;
    const TailorLevel *level;
    const PuzzleMove *guide; /* a hint or the lesson's next move, or NULL */
    bool strict, by_keys;
    Rect order, side, note, stage, cloth;
    Lens lens;

    Texture wood, weave;
    const Garment *woven;
    Layer still;
    BeltLook belt;
    TailorHand hand;
    Floater floaters[FLOATERS_MAX];
    int next_floater;
    Dot last_runner, last_trim;
    float arrival;  /* runs to 1 as a phase begins */
    float securing; /* likewise as a needle goes round the last trimming */
    PuzzleMove lesson_move;
    bool has_lesson_move, lesson_stale;
} TailorBench;

/* Whether the scissors have left the chalk. */
bool bench_is_astray(const TailorBench *bench);
/* Why the move is refused, in words, or NULL. */
const char *bench_refusal(const TailorBench *bench, PuzzleMove move);

/* tailor_belt.c */
void belt_lay_out(TailorBench *bench);
bool belt_interpret(TailorBench *bench, PuzzleMove *move);
void belt_draw_still(TailorBench *bench);
void belt_draw(TailorBench *bench);
void belt_draw_flight(TailorBench *bench);

/* tailor_hand.c */
bool hand_interpret(TailorBench *bench, PuzzleMove *move);
void hand_take(TailorBench *bench, Holding holding);
/* What a click would do now. */
PuzzleMove hand_move(const TailorBench *bench);
/* Follows the runner that matters, among the tools with `move` made; false if there is none. */
bool hand_course(const TailorBench *bench, const PuzzleMove *move, Course *course);
/* Which way a runner will be going as it first comes to the spot. */
Dot hand_arrival(const TailorBench *bench, Dot spot);
/* The tool that the move would put down, if any. */
bool move_tool(const Work *work, PuzzleMove move, Tool *tool);

/* tailor_work.c */
void work_draw_still(TailorBench *bench);
void work_draw(TailorBench *bench);

/* tailor_piece.c: the cut piece, from the waste's falling to the finished garment. */
void piece_draw(TailorBench *bench, float progress);
/* Each lies where it was caught, in a ring of stitches. */
void piece_draw_trimmings(TailorBench *bench, Lens lens);
void piece_draw_delivery(TailorBench *bench, float progress);

/* tailor_panels.c */
/* Of the order's column, at the left of `area`. */
float panels_order_width(Rect area);
void panels_draw_still(TailorBench *bench);
void panels_run(TailorBench *bench);
const char *tally_points_words(Ui *ui, int points);

/* tailor_words.c */
void words_show(TailorBench *bench, PuzzleFrame *frame);
