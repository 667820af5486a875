/* What the tailor's files share. */
#pragma once

#include "meanderley/rng.h"
#include "meanderley/tailor.h"

enum { SHORTEST_SEAM = 15 * FINE_MM, WALL_MOUTH = 4 * FINE_MM, STEERING_MM = 14 };

enum { STREAM_BELT, STREAM_GARMENTS, STREAM_FIGURES, STREAM_REELS, STREAM_TRIMS };

/* Geometry. */

/* The place on the line from `from` to `to` that is nearest, from 0 to SEAM_SPAN. */
int line_nearest(Dot from, Dot to, Dot dot);
Dot line_at(Dot from, Dot to, int place);
/* Whether going from `start` to `end` meets the line. Starting on it does not. */
bool line_is_met(Dot from, Dot to, Dot start, Dot end);
/* The nearest place on the seam if that is within `reach`, or else -1. */
int seam_place_near(const Seam *seam, Dot dot, int reach);
bool seam_may_be_near(const Seam *seam, Dot dot, int reach);
Seam seam_reversed(Seam seam);
Seam seam_pulled(Dot from, Dot pull, Dot to);
bool polygon_holds(const Dot *corners, int count, Dot dot);
int64_t polygon_double_area(const Dot *corners, int count);
/* Whether the chalk would take in a runner that is so far off its direction. */
bool headings_agree(Dot first, Dot second);

/* The conveyor. */

void belt_deal(Belt *belt, const TailorLevel *level, int patterns, Rng *rng);
Refusal belt_check(const Belt *belt, PuzzleMove move);
void belt_play(Belt *belt, PuzzleMove move);
/* Takes a pattern that is whole off the belt, and returns its letter, or -1. */
int belt_take_closed(Belt *belt);
/* How far a pattern is from whole. */
int belt_missing_joins(const Belt *belt, int letter);
/* The shift that a number of `way_back` stands for. */
PuzzleMove belt_shift_of(int code);
PuzzleMove belt_hint(const Belt *belt);

/* The first cell of the line that a shift slides, and how many it has. */
static inline int belt_line_start(const Belt *belt, PuzzleMove move)
{
    return move.x != 0 ? move.piece * belt->columns : move.piece;
}

static inline int belt_line_length(const Belt *belt, PuzzleMove move)
{
    return move.x != 0 ? belt->columns : belt->rows;
}

/* Before the move is played on `belt`. */
void belt_log_add(BeltLog *log, const Belt *belt, PuzzleMove move);
/* Whether its moves are allowed, and lead to `belt`. */
bool belt_log_leads_to(const BeltLog *log, const Belt *belt);
/* Returns the move that it has taken back. */
PuzzleMove belt_log_undo(BeltLog *log, Belt *belt);

/* Cutting and embroidery. */

void work_begin(Tailor *tailor, const TailorLevel *level);
Refusal work_check(const Tailor *tailor, const TailorLevel *level, PuzzleMove move);
void work_apply(Tailor *tailor, const TailorLevel *level, PuzzleMove move, Events *events);
/* True once the phase is over. */
bool work_tick(Tailor *tailor, const TailorLevel *level, Events *events);
void work_lift(Work *work, int tool);
/* Ends the runner's straight run where it now is. */
void work_record_bend(Tailor *tailor, Runner *runner);
/* Marks the chalk that the runner is on. False if it is on none. */
bool work_mark(Work *work, const Chalk *chalk, Runner *runner);
/* Whether the scissors need only run on to close the cut. */
bool cut_is_closing(const Tailor *tailor, const Runner *scissors, Dot corner);

/* Each judges a tick in which the runners went `distance`, and is true once its phase is over. */
bool cut_judge(Tailor *tailor, const TailorLevel *level, int distance, Events *events);
bool sewing_judge(Tailor *tailor, const TailorLevel *level, int distance, Events *events);

void tailor_link(const Content *content, void *definition, Faults *faults);
bool tailor_hint(const void *state, const void *level, PuzzleMove *move);
bool tailor_suits(const void *state, const void *level);
char *tailor_report(const void *state, const void *definition, ReportStyle style);
