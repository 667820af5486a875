/* What Mondrian's files share. */
#pragma once

#include "meanderley/mondrian.h"

enum { MONDRIAN_MOST_SCORE = 1000000000 };

typedef enum MondrianPurpose { MONDRIAN_FOR_CANVAS, MONDRIAN_FOR_TURN, MONDRIAN_FOR_BONUS } MondrianPurpose;

/* Each canvas has its own streams. */
static inline Rng mondrian_stream(const Mondrian *game, MondrianPurpose purpose, int occasion)
{
    const int canvas = (game->stage * 100 + game->painting) * 100 + game->speed_done;
    return rng_stream(hash_mix(game->seed, canvas), purpose, occasion);
}

/* mondrian_turn.c */
void mondrian_time_turn(Mondrian *game, const MondrianLevel *stage);
void mondrian_break_turn(Mondrian *game, const MondrianLevel *stage, Events *events);
/* One tick of the turn. True if the motion has just come to rest. */
bool mondrian_run_turn(Mondrian *game, const MondrianLevel *stage, Events *events);

/* mondrian_score.c */
void mondrian_choose_bonus(Mondrian *game);
void mondrian_stroke(Mondrian *game, MondrianStroke stroke, Events *events);
PuzzleResult mondrian_result(const void *state, const void *definition);

/* mondrian_hint.c */
bool mondrian_hint(const void *state, const void *level, PuzzleMove *move);
/* With no two neighbours alike. */
Painting mondrian_solved(Painting painting);

/* mondrian_report.c */
char *mondrian_report(const void *state, const void *level, ReportStyle style);

/* mondrian_fields.c */
bool mondrian_suits(const void *state, const void *definition);
void mondrian_link(const Content *content, void *definition, Faults *faults);
