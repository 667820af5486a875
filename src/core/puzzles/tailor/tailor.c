/* The order: which phase follows which. */
#include "puzzles/tailor/tailor_parts.h"

#include <string.h>

enum { MAX_ROUNDS = 1000000 };

static const char *const grade_names[GRADE_MAX] = {"basic", "skilled", "expert"};

/* The list is gone through in a shuffled order, so that nothing comes twice before all have come. */
static uint8_t nth_choice(const Tailor *tailor, uint32_t stream, int count, int index)
{
    uint8_t choices[TAILOR_MAX_CHOICES];
    Rng rng = rng_stream(tailor->seed, stream, 0);
    rng_permutation(&rng, choices, count);
    /* A lesson is given on the first of the list, which is the simplest. */
    for (int i = 1; i < count && tailor->taught; i++) {
        if (choices[i] == 0) {
            choices[i] = choices[0];
            choices[0] = 0;
        }
    }
    return choices[index % count];
}

static void enter(Tailor *tailor, TailorPhase phase, Events *events)
{
    tailor->phase = phase;
    tailor->log = (BeltLog){0};
    /* Against the clock, nothing is to set off faster than the player expects. */
    tailor->hurried = tailor->hurried && tailor->terms.relaxed;
    events_push(events, EVENT(EVENT_PHASE_BEGAN, .index = phase));
}

static void begin_round(Tailor *tailor, const TailorLevel *level, Events *events)
{
    Rng rng = rng_stream(tailor->seed, STREAM_BELT, tailor->round);
    const int wanted = tailor->lesson ? 1 : tailor_order_size(tailor) - tailor->made;
    belt_deal(&tailor->belt, level, MIN(level->patterns, wanted), &rng);
    for (int letter = 0; letter < tailor->belt.patterns; letter++) {
        tailor->offered[letter] =
            nth_choice(tailor, STREAM_GARMENTS, level->garment_count, tailor->made + letter);
    }
    enter(tailor, PHASE_CONVEYOR, events);
}

static void begin_next(Tailor *tailor, const TailorLevel *level, Events *events)
{
    tailor->cut.count = 0;
    tailor->thread.count = 0;
    tailor->trimming_count = 0;
    tailor->severed = false;
    if (tailor->queue_count == 0) {
        tailor->round = (tailor->round + 1) % MAX_ROUNDS;
        begin_round(tailor, level, events);
        return;
    }
    tailor->figure = nth_choice(tailor, STREAM_FIGURES, level->figure_count, tailor->made);
    enter(tailor, PHASE_CUTTING, events);
    work_begin(tailor, level);
}

static void deliver(Tailor *tailor, const TailorLevel *level, Events *events)
{
    if (tailor->made == tailor_order_size(tailor)) {
        tailor->phase = PHASE_DELIVERED;
        events_push(events, EVENT(EVENT_PUZZLE_SOLVED));
        return;
    }
    tailor->order = tailor_whole_ticket(tailor);
    tailor->ticket = (Ticket){0};
    tailor->lesson = false;
    tailor->queue_count--;
    memmove(tailor->queue, tailor->queue + 1, tailor->queue_count);
    begin_next(tailor, level, events);
}

static void end_phase(Tailor *tailor, const TailorLevel *level, Events *events)
{
    for (int i = 0; i < tailor->work.runner_count && (tailor->phase != PHASE_CUTTING || !tailor->severed);
         i++) {
        work_record_bend(tailor, &tailor->work.runners[i]);
    }
    tailor->work = (Work){0};
    if (tailor->phase == PHASE_CONVEYOR) {
        belt_score(&tailor->belt, &tailor->ticket);
        begin_next(tailor, level, events);
    } else if (tailor->phase == PHASE_CUTTING) {
        events_push(events, EVENT(EVENT_WASTE_FELL));
        enter(tailor, PHASE_EMBROIDERY, events);
        work_begin(tailor, level);
    } else if (tailor->phase == PHASE_EMBROIDERY) {
        tailor->finished[tailor->made++] = tailor->queue[0];
        events_push(events, EVENT(EVENT_GARMENT_MADE));
        enter(tailor, PHASE_TALLY, events);
    } else {
        deliver(tailor, level, events);
    }
}

static void start(void *state, const void *level, uint64_t seed)
{
    Tailor *tailor = state;
    *tailor = (Tailor){seed};
    begin_round(tailor, level, NULL);
}

static void set_terms(void *state, const void *level, PuzzleTerms terms)
{
    Tailor *tailor = state;
    tailor->terms = terms;
    tailor->lesson = tailor->taught = terms.best_grade == 0;
    begin_round(tailor, level, NULL);
}

static Refusal check(const void *state, const void *level, PuzzleMove move)
{
    const Tailor *tailor = state;
    if (tailor->phase == PHASE_DELIVERED) {
        return REFUSAL_PUZZLE_OVER;
    }
    switch (move.verb) {
    case VERB_FINISH:
        return REFUSAL_NONE;
    case VERB_DISMISS:
        return tailor->lesson ? REFUSAL_NONE : REFUSAL_NOT_NOW;
    case VERB_UNDO:
        return tailor->phase != PHASE_CONVEYOR ? REFUSAL_UNDO_CONVEYOR
               : tailor->log.count > 0         ? REFUSAL_NONE
                                               : REFUSAL_NOTHING_TO_UNDO;
    case VERB_HURRY:
        return tailor_is_at_work(tailor) ? REFUSAL_NONE : REFUSAL_NOT_NOW;
    case VERB_SHIFT:
    case VERB_CENTRE:
    case VERB_RETRACT:
        if (tailor->phase != PHASE_CONVEYOR) {
            return REFUSAL_NOT_NOW;
        }
        return move.verb == VERB_RETRACT && tailor->retractors == 0 ? REFUSAL_NO_RETRACTOR
                                                                    : belt_check(&tailor->belt, move);
    case VERB_LAUNCH:
    case VERB_LAY:
    case VERB_PEG:
    case VERB_LIFT:
    case VERB_HOLD:
        return tailor_is_at_work(tailor) ? work_check(tailor, level, move) : REFUSAL_NOT_NOW;
    default:
        return REFUSAL_NO_SUCH_MOVE;
    }
}

static void play_belt(Tailor *tailor, const TailorLevel *level, PuzzleMove move, Events *events)
{
    Belt *belt = &tailor->belt;
    belt_log_add(&tailor->log, belt, move);
    belt_play(belt, move);
    tailor->retractors -= move.verb == VERB_RETRACT;
    events_push(events, EVENT(move.verb == VERB_SHIFT ? EVENT_BELT_SHIFTED : EVENT_BELT_GATHERED));
    for (int letter = belt_take_closed(belt); letter >= 0; letter = belt_take_closed(belt)) {
        tailor->log = (BeltLog){0};
        tailor->queue[tailor->queue_count++] = tailor->offered[letter];
        tailor->retractors = MIN(tailor->retractors + 1, TAILOR_ORDER);
        tailor->ticket.counts[TALLY_PATTERNS]++;
        events_push(events, EVENT(EVENT_PATTERN_CLOSED, .index = letter));
    }
    if (belt->moves >= BELT_MOVES || belt_closed_count(belt) == belt->patterns) {
        end_phase(tailor, level, events);
    }
}

static void apply(void *state, const void *level, PuzzleMove move, Events *events)
{
    Tailor *tailor = state;
    if (move.verb == VERB_FINISH) {
        end_phase(tailor, level, events);
    } else if (move.verb == VERB_DISMISS) {
        tailor->lesson = false;
        tailor->work.held = tailor->work.held && tailor_is_patient(tailor);
        events_push(events, EVENT(EVENT_TIME_HELD, .amount = tailor->work.held));
    } else if (move.verb == VERB_UNDO) {
        const bool retracted = belt_log_undo(&tailor->log, &tailor->belt).verb == VERB_RETRACT;
        tailor->retractors = MIN(tailor->retractors + retracted, TAILOR_ORDER);
        events_push(events, EVENT(EVENT_BELT_SHIFTED));
    } else if (move.verb == VERB_HURRY) {
        tailor->hurried = move.value != 0;
        events_push(events, EVENT(EVENT_PACE_CHANGED));
    } else if (tailor->phase == PHASE_CONVEYOR) {
        play_belt(tailor, level, move, events);
    } else {
        work_apply(tailor, level, move, events);
    }
}

static bool running(const void *state, const void *level)
{
    (void)level;
    const Tailor *tailor = state;
    return tailor_is_at_work(tailor) && tailor->work.launched > 0 && !tailor->work.held;
}

/* Fast-forward gives way while a wall is being pegged out. */
static void tick(void *state, const void *level, Events *events)
{
    Tailor *tailor = state;
    const int pace = tailor->hurried && tailor->work.peg_count == 0 ? TAILOR_HURRIED_PACE : 1;
    for (int i = 0; i < pace && running(tailor, level); i++) {
        if (work_tick(tailor, level, events)) {
            end_phase(tailor, level, events);
        }
    }
}

static PuzzleStatus status(const void *state, const void *level)
{
    (void)level;
    return ((const Tailor *)state)->phase == PHASE_DELIVERED ? PUZZLE_SOLVED : PUZZLE_PLAYING;
}

static PuzzleResult result(const void *state, const void *level)
{
    const Tailor *tailor = state;
    const Ticket whole = tailor_whole_ticket(tailor);
    const int points = MAX(ticket_points(&whole, level), 0);
    if (tailor->made < tailor_order_size(tailor)) {
        return (PuzzleResult){points};
    }
    return (PuzzleResult){points, tailor->terms.in_house ? tailor_embroidery_grade(ticket_embroidery(&whole))
                                                         : tailor_order_grade(points)};
}

static LevelCard card(const void *definition)
{
    const TailorLevel *level = definition;
    return (LevelCard){level->name, level->number};
}

const PuzzleRules tailor_rules = {
    .level_kind = KIND_TAILOR,
    .default_level = "1",
    .level_schema = &tailor_level_schema,
    .state_schema = &tailor_schema,
    .link = tailor_link,
    .start = start,
    .set_terms = set_terms,
    .suits = tailor_suits,
    .check = check,
    .apply = apply,
    .tick = tick,
    .running = running,
    .status = status,
    .result = result,
    .grade_names = grade_names,
    .card = card,
    .hint = tailor_hint,
    .report = tailor_report,
};
