/* The course of a game: titles, paintings, the clock, tallies and speed rounds. */
#include "puzzles/mondrian/mondrian_parts.h"

#include <string.h>

enum { WARNING_SECONDS = 4 };

static void set_canvas(Mondrian *game, const MondrianLevel *stage, int rectangles)
{
    Rng rng = mondrian_stream(game, MONDRIAN_FOR_CANVAS, game->phase == MONDRIAN_SPEED);
    slicing_deal(&game->canvas, stage->width, stage->height, rectangles, &rng);
    game->turn = game->strokes = game->chain = game->colour_points = game->history_count = 0;
    mondrian_time_turn(game, stage);
    mondrian_choose_bonus(game);
}

static void set_painting(Mondrian *game, const MondrianLevel *stage)
{
    game->clock = 0;
    game->speed_done = 0;
    set_canvas(game, stage, stage->rectangles + stage->paintings[game->painting].more);
}

static void enter(Mondrian *game, MondrianPhase phase, Events *events)
{
    game->phase = phase;
    events_push(events, EVENT(EVENT_EASEL_CHANGED, .index = phase));
    if (phase >= MONDRIAN_WON) {
        events_push(events, EVENT(phase == MONDRIAN_WON ? EVENT_PUZZLE_SOLVED : EVENT_PUZZLE_FAILED));
    }
}

static void start(void *state, const void *level, uint64_t seed)
{
    Mondrian *game = state;
    memset(game, 0, sizeof *game);
    game->seed = seed;
    game->counters = MONDRIAN_FIRST_COUNTERS;
    set_painting(game, mondrian_stage(game, level));
}

static void set_terms(void *state, const void *level, PuzzleTerms terms)
{
    (void)level;
    ((Mondrian *)state)->untimed = terms.relaxed;
}

static void earn(Mondrian *game, int points, int counters)
{
    game->banked = MIN(game->banked + points, MONDRIAN_MOST_SCORE);
    game->counters = MIN(game->counters + counters, MONDRIAN_MOST_COUNTERS);
}

static void finish_speed_canvas(Mondrian *game, const MondrianLevel *stage, Events *events)
{
    game->speed_done++;
    earn(game, MONDRIAN_SPEED_POINTS, game->speed_done % MONDRIAN_SPEED_PER_COUNTER == 0);
    if (game->speed_done >= MONDRIAN_SPEED_CANVASES) {
        enter(game, MONDRIAN_SPEED_TALLY, events);
    } else {
        set_canvas(game, stage, stage->speed.rectangles);
        events_push(events, EVENT(EVENT_CANVAS_DASHED_OFF, .amount = MONDRIAN_SPEED_POINTS));
    }
}

static bool is_right(const Mondrian *game, int progress)
{
    const Painting painting = slicing_painting(&game->canvas, progress);
    return painting_wrong(&painting) == 0;
}

/* A painting that is finished as it moves comes to rest, unless that would spoil it. */
static bool finish_if_right(Mondrian *game, const MondrianLevel *level, Events *events)
{
    if (!is_right(game, game->canvas.progress)) {
        return false;
    }
    if (game->phase == MONDRIAN_SPEED) {
        finish_speed_canvas(game, mondrian_stage(game, level), events);
        return true;
    }
    game->canvas.progress = is_right(game, CELL_FINE) ? CELL_FINE : game->canvas.progress;
    const MondrianTally tally = mondrian_tally(game, level);
    earn(game, tally.looks.points + tally.time_points, tally.counters);
    enter(game, MONDRIAN_TALLY, events);
    return true;
}

static void judge_at_rest(Mondrian *game, const MondrianLevel *level, Events *events)
{
    if (!finish_if_right(game, level, events) && slicing_living(&game->canvas) > MONDRIAN_MOST_RECTANGLES) {
        enter(game, MONDRIAN_OVERGROWN, events);
    }
}

static void paint(Mondrian *game, const MondrianLevel *level, MondrianStroke stroke, Events *events)
{
    if (game->untimed && game->history_count < MONDRIAN_UNDO_STROKES) {
        game->history[game->history_count++] = stroke;
    }
    mondrian_stroke(game, stroke, events);
    if (!finish_if_right(game, level, events) && game->untimed &&
        game->strokes % MONDRIAN_STROKES_PER_TURN == 0) {
        mondrian_break_turn(game, mondrian_stage(game, level), events);
        game->canvas.progress = CELL_FINE;
        mondrian_choose_bonus(game);
        judge_at_rest(game, level, events);
    }
}

static Refusal check_stroke(const Mondrian *game, int tag, int colour)
{
    const Painting seen = mondrian_seen(game);
    const int pane = painting_find(&seen, tag);
    if (!mondrian_at_work(game)) {
        return REFUSAL_NOT_NOW;
    }
    if (colour < 0 || colour >= PAINT_COUNT) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (pane == NO_PANE) {
        return REFUSAL_PANE_GONE;
    }
    return seen.panes[pane].paint == colour ? REFUSAL_SAME_PAINT : REFUSAL_NONE;
}

/* Untimed, a canvas follows from its strokes alone, so it is painted again without the last. */
static void undo(Mondrian *game, const MondrianLevel *level, Events *events)
{
    const int count = game->history_count - 1;
    set_painting(game, mondrian_stage(game, level));
    for (int i = 0;
         i < count && check_stroke(game, game->history[i].tag, game->history[i].paint) == REFUSAL_NONE; i++) {
        paint(game, level, game->history[i], NULL);
    }
    events_push(events, EVENT(EVENT_STROKE_UNDONE));
}

static void end_stage(Mondrian *game, const MondrianLevel *level, Events *events)
{
    if (game->stage + 1 >= level->tour_count) {
        enter(game, MONDRIAN_WON, events);
        return;
    }
    game->stage++;
    game->painting = 0;
    enter(game, MONDRIAN_TITLE, events);
    set_painting(game, mondrian_stage(game, level));
}

static void leave_tally(Mondrian *game, const MondrianLevel *level, Events *events)
{
    const MondrianLevel *stage = mondrian_stage(game, level);
    earn(game, game->colour_points, 0);
    game->colour_points = 0;
    if (game->painting + 1 < stage->painting_count) {
        game->painting++;
        enter(game, MONDRIAN_PAINTING, events);
        set_painting(game, stage);
    } else if (stage->speed.seconds > 0 && !game->untimed) {
        game->clock = 0;
        enter(game, MONDRIAN_SPEED_READY, events);
    } else {
        end_stage(game, level, events);
    }
}

static void proceed(Mondrian *game, const MondrianLevel *level, Events *events)
{
    const MondrianLevel *stage = mondrian_stage(game, level);
    if (game->phase == MONDRIAN_TITLE) {
        enter(game, MONDRIAN_PAINTING, events);
    } else if (game->phase == MONDRIAN_TALLY) {
        leave_tally(game, level, events);
    } else if (game->phase == MONDRIAN_SPEED_READY) {
        enter(game, MONDRIAN_SPEED, events);
        set_canvas(game, stage, stage->speed.rectangles);
    } else {
        end_stage(game, level, events);
    }
}

static Refusal check(const void *state, const void *level, PuzzleMove move)
{
    (void)level;
    const Mondrian *game = state;
    if (game->phase >= MONDRIAN_WON) {
        return REFUSAL_PUZZLE_OVER;
    }
    switch (move.verb) {
    case VERB_LAY:
        return check_stroke(game, move.piece, move.value);
    case VERB_GO:
        return mondrian_at_work(game) ? REFUSAL_NOT_NOW : REFUSAL_NONE;
    case VERB_UNDO:
        if (!game->untimed) {
            return REFUSAL_UNDO_UNTIMED;
        }
        return mondrian_at_work(game) && game->strokes > 0 && game->strokes == game->history_count
                   ? REFUSAL_NONE
                   : REFUSAL_NOTHING_TO_UNDO;
    default:
        return REFUSAL_NO_SUCH_MOVE;
    }
}

static void apply(void *state, const void *level, PuzzleMove move, Events *events)
{
    if (move.verb == VERB_LAY) {
        paint(state, level, (MondrianStroke){(uint8_t)move.piece, (uint8_t)move.value}, events);
    } else if (move.verb == VERB_UNDO) {
        undo(state, level, events);
    } else {
        proceed(state, level, events);
    }
}

static bool running(const void *state, const void *level)
{
    (void)level;
    const Mondrian *game = state;
    return mondrian_at_work(game) && !game->untimed;
}

static void warn_of_end(int ticks_left, Events *events)
{
    if (ticks_left > 0 && ticks_left <= WARNING_SECONDS * TICKS_PER_SECOND &&
        ticks_left % (TICKS_PER_SECOND / 2) == 0) {
        events_push(events, EVENT(EVENT_TIME_SHORT));
    }
}

static void run_clock(Mondrian *game, const MondrianLevel *stage, Events *events)
{
    const int revolution = mondrian_ticks(stage->revolution);
    if (game->clock % revolution != 0) {
        warn_of_end(game->counters * revolution + revolution - game->clock % revolution, events);
    } else if (game->counters == 0) {
        enter(game, MONDRIAN_OUT_OF_TIME, events);
    } else {
        game->counters--;
        events_push(events, EVENT(EVENT_COUNTER_LOST));
    }
}

static void tick(void *state, const void *level, Events *events)
{
    Mondrian *game = state;
    const MondrianLevel *stage = mondrian_stage(game, level);
    if (!running(game, level)) {
        return;
    }
    game->clock = MIN(game->clock + 1, TICKS_MAX);
    if (game->phase == MONDRIAN_SPEED) {
        const int left = stage->speed.seconds * TICKS_PER_SECOND - game->clock;
        warn_of_end(left, events);
        if (left <= 0) {
            enter(game, MONDRIAN_SPEED_TALLY, events);
        }
        return;
    }
    run_clock(game, stage, events);
    /* A newcomer too thin to see may part two neighbours, so time finishes a painting only at rest. */
    if (game->phase == MONDRIAN_PAINTING && mondrian_run_turn(game, stage, events)) {
        judge_at_rest(game, level, events);
    }
}

static PuzzleStatus status(const void *state, const void *level)
{
    (void)level;
    const MondrianPhase phase = ((const Mondrian *)state)->phase;
    return phase < MONDRIAN_WON ? PUZZLE_PLAYING : phase == MONDRIAN_WON ? PUZZLE_SOLVED : PUZZLE_FAILED;
}

static LevelCard card(const void *definition)
{
    const MondrianLevel *level = definition;
    return (LevelCard){level->name, level->number, level->tour_count > 0};
}

const PuzzleRules mondrian_rules = {
    .level_kind = KIND_MONDRIAN,
    .default_level = "exhibition",
    .level_schema = &mondrian_level_schema,
    .state_schema = &mondrian_schema,
    .link = mondrian_link,
    .start = start,
    .set_terms = set_terms,
    .suits = mondrian_suits,
    .check = check,
    .apply = apply,
    .tick = tick,
    .running = running,
    .status = status,
    .result = mondrian_result,
    .card = card,
    .hint = mondrian_hint,
    .report = mondrian_report,
};
