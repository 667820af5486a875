/* What cutting and embroidery share: placing tools, and the tick that moves runners and reels. */
#include "puzzles/tailor/tailor_parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPARE_NEEDLES = 2,
    REEL_SPEED = 45,
    KNOCK_DEGREES = 30,
    DAZED_TICKS = 2 * TICKS_PER_SECOND,
    MARK_REACH = 3 * FINE_MM,
    MARKS_PER_SEAM = 32,
    MARKS_ENOUGH = 29,
    LEAST_BEND = HEADING_ONE / 60,
};

const Chalk *tailor_chalk(const Tailor *tailor, const TailorLevel *level)
{
    return tailor->phase == PHASE_CUTTING ? &tailor_garment(tailor, level)->outline
                                          : &level->figures[tailor->figure]->strokes;
}

RunnerKind tailor_runner_kind(const Tailor *tailor, const TailorLevel *level, Dot at)
{
    if (tailor->phase == PHASE_CUTTING) {
        return RUNNER_SCISSORS;
    }
    return chalk_is_near(tailor_chalk(tailor, level), at, ON_LINE) ? RUNNER_NEEDLE : RUNNER_TACK;
}

int tailor_needles_left(const Tailor *tailor, const TailorLevel *level)
{
    return tailor_chalk(tailor, level)->strokes + SPARE_NEEDLES - tailor->work.launched;
}

int work_tool_count(const Work *work, ToolKind kind)
{
    int count = 0;
    for (int i = 0; i < work->tools.count; i++) {
        count += work->tools.items[i].kind == kind;
    }
    return count;
}

int work_block_under(const Work *work, const Tool *tool)
{
    for (int i = 0; tool->kind == TOOL_BLOCK && i < work->tools.count; i++) {
        if (work->tools.items[i].kind == TOOL_BLOCK && dot_near(work->tools.items[i].at, tool->at, ON_LINE)) {
            return i;
        }
    }
    return NO_GUIDE;
}

bool work_seam_done(const Work *work, int seam)
{
    return __builtin_popcount(work->marks[seam]) >= MARKS_ENOUGH;
}

/* Reels roll in from the sides, where no outline lies. */
void work_begin(Tailor *tailor, const TailorLevel *level)
{
    Work *work = &tailor->work;
    *work =
        (Work){.reel_count = tailor->phase == PHASE_CUTTING ? level->cutting_reels : level->embroidery_reels};
    Rng rng = rng_stream(tailor->seed, STREAM_REELS, 2 * tailor->made + tailor->phase);
    for (int i = 0; i < work->reel_count; i++) {
        const Dot at = dot_mm(i % 2 ? CLOTH_WIDTH_MM - 20 : 20, rng_between(&rng, 40, CLOTH_HEIGHT_MM - 40));
        const int angle = ANGLE_STEP * rng_between(&rng, 4, 12) + (i % 2 ? 180 : 0);
        work->reels[i] = runner_start(RUNNER_REEL, at, heading_of_angle(angle), &work->tools, NULL);
    }
}

/* The oldest of its kind that has done its work, which makes way when no more may lie on the cloth. */
static int spent_tool(const Work *work, ToolKind kind)
{
    for (int i = 0; i < work->tools.count; i++) {
        bool spent = work->tools.items[i].kind == kind && work->tools.items[i].used;
        for (int runner = 0; runner < work->runner_count; runner++) {
            spent = spent && work->runners[runner].wall != i;
        }
        if (spent) {
            return i;
        }
    }
    return NO_GUIDE;
}

static bool all_laid(const Work *work, const TailorLevel *level, ToolKind kind)
{
    return work_tool_count(work, kind) >= (kind == TOOL_BLOCK ? level->blocks : level->walls);
}

static Refusal check_tool(const Tailor *tailor, const TailorLevel *level, ToolKind kind)
{
    const Work *work = &tailor->work;
    if (work->launched == 0 && tailor->phase == PHASE_CUTTING) {
        return REFUSAL_SCISSORS_FIRST;
    }
    if (work->launched == 0 && work->tools.count >= TOOLS_BEFORE_NEEDLE) {
        return REFUSAL_NEEDLE_FIRST;
    }
    if (all_laid(work, level, kind) && spent_tool(work, kind) == NO_GUIDE) {
        return kind == TOOL_BLOCK ? REFUSAL_NO_BLOCKS : REFUSAL_NO_WALLS;
    }
    return REFUSAL_NONE;
}

static Refusal check_launch(const Tailor *tailor, const TailorLevel *level, Dot at)
{
    const Work *work = &tailor->work;
    const RunnerKind kind = tailor_runner_kind(tailor, level, at);
    if (kind == RUNNER_SCISSORS) {
        return work->launched > 0 ? REFUSAL_NOT_NOW : REFUSAL_NONE;
    }
    if (kind == RUNNER_TACK && work->launched == 0) {
        return REFUSAL_OFF_FIGURE;
    }
    if (kind == RUNNER_NEEDLE && tailor_needles_left(tailor, level) <= 0) {
        return REFUSAL_NO_NEEDLES;
    }
    return work->runner_count == RUNNERS_MAX ? REFUSAL_NEEDLES_BUSY : REFUSAL_NONE;
}

Refusal work_check(const Tailor *tailor, const TailorLevel *level, PuzzleMove move)
{
    const Work *work = &tailor->work;
    if (move.verb == VERB_HOLD) {
        return !tailor_is_patient(tailor) ? REFUSAL_NOT_RELAXED
               : work->launched > 0       ? REFUSAL_NONE
                                          : REFUSAL_NOT_NOW;
    }
    if (move.verb == VERB_LIFT) {
        const bool there = move.piece == TAILOR_PEGS ? work->peg_count > 0
                                                     : move.piece >= 0 && move.piece < work->tools.count;
        return there ? REFUSAL_NONE : REFUSAL_NO_TOOL;
    }
    if (move.x < 0 || move.x > CLOTH_WIDTH_MM || move.y < 0 || move.y > CLOTH_HEIGHT_MM) {
        return REFUSAL_OFF_CLOTH;
    }
    if (move.value < 0 || move.value >= 360 || move.value % ANGLE_STEP != 0) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    const Dot at = dot_mm(move.x, move.y);
    if (move.verb == VERB_LAUNCH) {
        return check_launch(tailor, level, at);
    }
    if (move.verb == VERB_PEG && work->peg_count == 1 && dot_near(work->pegs[0], at, SHORTEST_SEAM - 1)) {
        return REFUSAL_WALL_TOO_SHORT;
    }
    if (move.verb == VERB_LAY && work_block_under(work, &(Tool){TOOL_BLOCK, .at = at}) != NO_GUIDE) {
        return REFUSAL_NONE;
    }
    /* A wall may be pegged out while the last one is still in use. */
    if (move.verb == VERB_PEG && work->peg_count < 2 && work->launched > 0) {
        return REFUSAL_NONE;
    }
    return check_tool(tailor, level, move.verb == VERB_PEG ? TOOL_WALL : TOOL_BLOCK);
}

static int8_t index_without(int8_t index, int lifted)
{
    return (int8_t)(index == lifted ? NO_GUIDE : index - (index > lifted));
}

void work_lift(Work *work, int tool)
{
    Tools *tools = &work->tools;
    tools->count--;
    memmove(&tools->items[tool], &tools->items[tool + 1], (tools->count - tool) * sizeof *tools->items);
    for (int i = 0; i < work->runner_count; i++) {
        work->runners[i].wall = index_without(work->runners[i].wall, tool);
        work->runners[i].wall_left = index_without(work->runners[i].wall_left, tool);
    }
}

static void lay(Tailor *tailor, const TailorLevel *level, Tool tool, Events *events)
{
    Work *work = &tailor->work;
    if (work_block_under(work, &tool) != NO_GUIDE) {
        work_lift(work, work_block_under(work, &tool));
    } else if (all_laid(work, level, tool.kind)) {
        work_lift(work, spent_tool(work, tool.kind));
    }
    work->tools.items[work->tools.count++] = tool;
    work->peg_count = 0;
    work->held = false;
    tailor->ticket
        .counts[(tailor->phase == PHASE_CUTTING ? TALLY_BLOCKS : TALLY_SEWING_BLOCKS) + tool.kind]++;
    events_push(events, EVENT(EVENT_TOOL_LAID, .index = tool.kind));
}

static void launch(Tailor *tailor, const TailorLevel *level, Dot at, int angle, Events *events)
{
    Work *work = &tailor->work;
    const RunnerKind kind = tailor_runner_kind(tailor, level, at);
    work->runners[work->runner_count++] =
        runner_start(kind, at, heading_of_angle(angle), &work->tools, tailor_chalk(tailor, level));
    work->launched += kind != RUNNER_TACK;
    work->peg_count = 0;
    work->held = false;
    if (kind == RUNNER_SCISSORS) {
        tailor->cut = (Trail){{at}, 1};
    }
    events_push(events, EVENT(EVENT_LAUNCHED, .index = kind));
}

void work_apply(Tailor *tailor, const TailorLevel *level, PuzzleMove move, Events *events)
{
    Work *work = &tailor->work;
    const Dot at = dot_mm(move.x, move.y);
    if (move.verb == VERB_LAUNCH) {
        launch(tailor, level, at, move.value, events);
    } else if (move.verb == VERB_LAY) {
        lay(tailor, level, (Tool){TOOL_BLOCK, move.value, at}, events);
    } else if (move.verb == VERB_PEG && work->peg_count == 2) {
        lay(tailor, level, (Tool){TOOL_WALL, 0, work->pegs[0], at, work->pegs[1]}, events);
    } else if (move.verb == VERB_PEG) {
        work->pegs[work->peg_count++] = at;
        work->held = tailor_is_patient(tailor) && work->launched > 0;
        events_push(events, EVENT(EVENT_PEGGED));
    } else if (move.verb == VERB_HOLD) {
        work->held = move.value != 0;
        for (int i = 0; i < work->runner_count; i++) {
            work->runners[i].waved_on |= !work->held;
        }
        events_push(events, EVENT(EVENT_TIME_HELD, .amount = work->held));
    } else {
        if (move.piece != TAILOR_PEGS) {
            work_lift(work, move.piece);
        }
        work->peg_count = 0;
        events_push(events, EVENT(EVENT_TOOL_LIFTED));
    }
}

void work_record_bend(Tailor *tailor, Runner *runner)
{
    Trail *trail = runner->kind == RUNNER_SCISSORS ? &tailor->cut : &tailor->thread;
    if (trail->count + 2 <= TRAIL_MAX && !dot_near(runner->bend, runner->at, FINE_MM)) {
        if (runner->kind != RUNNER_SCISSORS) {
            trail->dots[trail->count++] = runner->bend;
        }
        trail->dots[trail->count++] = runner->at;
        runner->bend = runner->at;
    }
    runner->bend_heading = runner->heading;
}

bool work_mark(Work *work, const Chalk *chalk, Runner *runner)
{
    bool on_line = false;
    for (int i = 0; i < chalk->count; i++) {
        const int place = seam_place_near(&chalk->seams[i], runner->at, ON_LINE);
        if (place < 0) {
            continue;
        }
        const int reach = MARK_REACH * SEAM_SPAN / chalk->seams[i].length;
        const int first = CLAMP((place - reach) * MARKS_PER_SEAM / SEAM_SPAN, 0, MARKS_PER_SEAM - 1);
        const int last = MIN((place + reach) * MARKS_PER_SEAM / SEAM_SPAN, MARKS_PER_SEAM - 1);
        const uint32_t marks = UINT32_MAX >> (MARKS_PER_SEAM - 1 - last) & UINT32_MAX << first;
        if (marks & ~work->marks[i]) {
            runner->idle = 0;
            runner->sewing = true;
        }
        work->marks[i] |= marks;
        on_line = true;
    }
    return on_line;
}

/* Returns the steps that are due. */
static int pace(Runner *runner, int speed)
{
    runner->carry += speed * FINE_MM / TICKS_PER_SECOND;
    const int steps = runner->carry / RUNNER_STEP;
    runner->carry %= RUNNER_STEP;
    return steps;
}

static void advance(Tailor *tailor, const Chalk *chalk, Runner *runner, int speed, Events *events)
{
    Tools *tools = &tailor->work.tools;
    for (int steps = pace(runner, speed); steps > 0 && !runner->capped; steps--) {
        const int met = runner_step(runner, tools, chalk);
        if (met != NO_GUIDE && tools->items[met].kind == TOOL_BLOCK) {
            events_push(events, EVENT(EVENT_BOUNCED, .index = met));
        }
        if (met != NO_GUIDE || runner->wall != NO_GUIDE) {
            tools->items[met != NO_GUIDE ? met : runner->wall].used = true;
        }
        if (llabs(dot_cross(runner->heading, runner->bend_heading)) > (int64_t)LEAST_BEND * HEADING_ONE ||
            dot_inner(runner->heading, runner->bend_heading) < 0) {
            work_record_bend(tailor, runner);
        }
    }
}

/* A wall shelters what rides it. */
static void knock(Runner *runner, Runner *reel, Events *events)
{
    if (runner->dazed > 0 || runner->wall != NO_GUIDE || !dot_near(runner->at, reel->at, REEL_REACH)) {
        return;
    }
    const Dot along = runner->heading;
    const Dot turn = heading_of_angle(dot_cross(along, dot_minus(reel->at, runner->at)) > 0 ? -KNOCK_DEGREES
                                                                                            : KNOCK_DEGREES);
    const Dot origin = {0, 0};
    runner->heading =
        dot_heading(origin, dot_ahead(dot_ahead(origin, along, turn.x), (Dot){-along.y, along.x}, turn.y));
    runner->seam = NO_GUIDE;
    runner->dazed = DAZED_TICKS;
    runner->waved_on = false;
    reel->heading = dot_heading(runner->at, reel->at);
    events_push(events, EVENT(EVENT_KNOCKED));
}

static bool needs_steering(const Tailor *tailor, const Chalk *chalk, const Runner *runner)
{
    if (runner->waved_on || runner->kind == RUNNER_TACK || !chalk_is_near(chalk, runner->at, ON_LINE)) {
        return false;
    }
    const Runner ahead = runner_forecast(*runner, &tailor->work.tools, chalk, STEERING_MM);
    if (runner_is_guided(&ahead) || cut_is_closing(tailor, runner, ahead.at)) {
        return false;
    }
    /* A glancing block may be met a little beyond its corner. */
    const Runner beyond = runner_forecast(ahead, &tailor->work.tools, chalk, STEERING_MM / 2);
    return !runner_is_guided(&beyond) && !beyond.capped;
}

bool work_tick(Tailor *tailor, const TailorLevel *level, Events *events)
{
    Work *work = &tailor->work;
    const Chalk *chalk = tailor_chalk(tailor, level);
    for (int i = 0; tailor_is_patient(tailor) && i < work->runner_count; i++) {
        if (needs_steering(tailor, chalk, &work->runners[i])) {
            work->held = true;
            events_push(events, EVENT(EVENT_TIME_HELD, .index = 1, .amount = 1));
            return false;
        }
    }
    const int speed = tailor->phase == PHASE_CUTTING ? level->speed : level->needle_speed;
    work->ticks = MIN(work->ticks + 1, TICKS_MAX);
    for (int i = 0; i < work->reel_count; i++) {
        for (int steps = pace(&work->reels[i], REEL_SPEED); steps > 0; steps--) {
            runner_step(&work->reels[i], &work->tools, NULL);
        }
    }
    for (int i = 0; i < work->runner_count; i++) {
        Runner *runner = &work->runners[i];
        advance(tailor, chalk, runner, speed, events);
        runner->dazed -= runner->dazed > 0;
        for (int reel = 0; reel < work->reel_count; reel++) {
            knock(runner, &work->reels[reel], events);
        }
    }
    const int distance = speed * FINE_MM / TICKS_PER_SECOND;
    return (tailor->phase == PHASE_CUTTING ? cut_judge : sewing_judge)(tailor, level, distance, events);
}
