/* The bot, which also gives hints and lessons. It looks at the cloth afresh each time and keeps no plan, so
 * that it can take over from any position. */
#include "puzzles/tailor/tailor_parts.h"

enum { PATIENCE_TICKS = 180 * TICKS_PER_SECOND, MOST_BLOCKS = 80, TRIM_CLEARANCE = 25 * FINE_MM };

typedef struct Bench {
    const Tailor *tailor;
    const TailorLevel *level;
    const Work *work;
    const Chalk *chalk;
    PuzzleMove *move;
} Bench;

static bool offer(const Bench *bench, PuzzleMove move)
{
    *bench->move = move;
    return work_check(bench->tailor, bench->level, move) == REFUSAL_NONE;
}

static bool offer_at(const Bench *bench, PuzzleVerb verb, Dot at, int angle)
{
    return offer(bench, tailor_move_at(verb, at, angle));
}

static bool offer_lift(const Bench *bench, int tool)
{
    return offer(bench, (PuzzleMove){VERB_LIFT, tool});
}

static bool wall_follows(const Tool *tool, const Seam *curve)
{
    const bool forwards =
        dot_near(tool->at, curve->from, WALL_MOUTH) && dot_near(tool->to, curve->to, WALL_MOUTH);
    const bool backwards =
        dot_near(tool->to, curve->from, WALL_MOUTH) && dot_near(tool->at, curve->to, WALL_MOUTH);
    return tool->kind == TOOL_WALL && (forwards || backwards) &&
           dot_near(tool->through, seam_at(curve, SEAM_SPAN / 2), ON_LINE);
}

/* Makes room if none of that kind can be laid. */
static bool offer_room(const Bench *bench, ToolKind kind)
{
    for (int i = 0; i < bench->work->tools.count; i++) {
        const Tool *tool = &bench->work->tools.items[i];
        if (!tool->used && (tool->kind == kind || bench->work->launched == 0) &&
            bench->work->runners[0].wall != i) {
            return offer_lift(bench, i);
        }
    }
    return false;
}

static bool offer_wall(const Bench *bench, const Seam *curve)
{
    const Work *work = bench->work;
    for (int i = 0; i < work->tools.count; i++) {
        if (wall_follows(&work->tools.items[i], curve)) {
            return false;
        }
    }
    const Dot pegs[] = {curve->from, curve->to, seam_at(curve, SEAM_SPAN / 2)};
    for (int i = 0; i < MIN(work->peg_count, 2); i++) {
        if (!dot_near(work->pegs[i], pegs[i], WALL_MOUTH)) {
            return offer_lift(bench, TAILOR_PEGS);
        }
    }
    return offer_at(bench, VERB_PEG, pegs[CLAMP(work->peg_count, 0, 2)], 0) || offer_room(bench, TOOL_WALL);
}

static bool offer_block(const Bench *bench, Dot corner, Dot incoming, Dot outgoing)
{
    const int under = work_block_under(bench->work, &(Tool){TOOL_BLOCK, .at = corner});
    const int laid = under == NO_GUIDE ? -1 : bench->work->tools.items[under].angle;
    if (laid >= 0 && headings_agree(heading_mirrored(incoming, heading_of_angle(laid)), outgoing)) {
        return false;
    }
    const int angle = block_angle_between(incoming, outgoing);
    return angle != laid && (offer_at(bench, VERB_LAY, corner, angle) || offer_room(bench, TOOL_BLOCK));
}

/* A seam other than `except` that begins at the corner, turned to lead away from it. It is still to do,
 * unless the scissors need it to get round. */
static bool seam_from(const Bench *bench, Dot corner, int except, Seam *next)
{
    const bool goes_round = bench->tailor->phase == PHASE_CUTTING && except != NO_GUIDE;
    for (int i = 1; i <= bench->chalk->count; i++) {
        const int index = (except + i) % bench->chalk->count;
        const Seam *seam = &bench->chalk->seams[index];
        const bool forwards = dot_near(seam->from, corner, WALL_MOUTH);
        if ((forwards || dot_near(seam->to, corner, WALL_MOUTH)) && index != except &&
            (goes_round || !work_seam_done(bench->work, index))) {
            *next = forwards ? *seam : seam_reversed(*seam);
            return true;
        }
    }
    return false;
}

/* The seam that the runner is following, turned its way, and that seam's index; or NO_GUIDE. */
static int course_of(const Bench *bench, const Runner *runner, Seam *course)
{
    if (runner->seam != NO_GUIDE) {
        const Seam *seam = &bench->chalk->seams[runner->seam];
        *course = runner->backwards ? seam_reversed(*seam) : *seam;
        return runner->seam;
    }
    for (int i = 0; runner->wall != NO_GUIDE && i < bench->chalk->count; i++) {
        const Tool *wall = &bench->work->tools.items[runner->wall];
        const Seam *seam = &bench->chalk->seams[i];
        if (wall_follows(wall, seam)) {
            *course = dot_near(seam->to, runner->backwards ? wall->at : wall->to, WALL_MOUTH)
                          ? *seam
                          : seam_reversed(*seam);
            return i;
        }
    }
    return NO_GUIDE;
}

static bool offer_corner(const Bench *bench, const Runner *runner, const Seam *course, int index)
{
    const Dot incoming = dot_heading(course->pull, course->to);
    Seam next;
    if (cut_is_closing(bench->tailor, runner, course->to)) {
        return false;
    }
    if (!seam_from(bench, course->to, index, &next)) {
        return offer_block(bench, course->to, incoming, (Dot){-incoming.x, -incoming.y});
    }
    if (next.curved) {
        return offer_wall(bench, &next);
    }
    const Dot outgoing = dot_heading(next.from, next.to);
    return !headings_agree(incoming, outgoing) && offer_block(bench, course->to, incoming, outgoing);
}

/* A block just ahead that is forecast to send the runner along `outgoing`, unless one is waiting there. */
static bool offer_swerve(const Bench *bench, const Runner *runner, Dot outgoing)
{
    Tools tools = bench->work->tools;
    for (int i = 0; i < tools.count; i++) {
        if (!tools.items[i].used && dot_near(tools.items[i].at, runner->at, ON_LINE)) {
            return false;
        }
    }
    const int angle = block_angle_between(runner->heading, outgoing);
    const int last = MIN(tools.count, TOOLS_MAX - 1);
    tools.count = last + 1;
    for (int ahead = 1; ahead <= 4; ahead++) {
        const PuzzleMove lay =
            tailor_move_at(VERB_LAY, dot_ahead(runner->at, runner->heading, ahead * FINE_MM), angle);
        tools.items[last] = (Tool){TOOL_BLOCK, angle, dot_mm(lay.x, lay.y)};
        if (headings_agree(runner_forecast(*runner, &tools, bench->chalk, 2 * ahead).heading, outgoing)) {
            return offer(bench, lay) || offer_room(bench, TOOL_BLOCK);
        }
    }
    return false;
}

/* Back along the straight line that it is on, or else towards the nearest that is still to do. */
static bool offer_rescue(const Bench *bench, const Runner *runner)
{
    const Runner soon = runner_forecast(*runner, &bench->work->tools, bench->chalk, 8);
    Seam next;
    if (runner_is_guided(&soon) || soon.capped) {
        return false;
    }
    if (seam_from(bench, runner->at, NO_GUIDE, &next) && next.curved) {
        return offer_wall(bench, &next);
    }
    Dot goal = runner->at;
    int least = INT32_MAX;
    for (int i = 0; i < bench->chalk->count; i++) {
        const Seam *seam = &bench->chalk->seams[i];
        const Seam way = runner->backwards ? seam_reversed(*seam) : *seam;
        if (!seam->curved && seam_place_near(seam, runner->at, ON_LINE / 2) >= 0 &&
            !dot_near(runner->at, way.to, 2 * ON_LINE)) {
            return offer_swerve(bench, runner, dot_heading(way.from, way.to));
        }
        const Dot entry = seam->curved ? way.from : seam_at(&way, SEAM_SPAN / 4);
        if (!work_seam_done(bench->work, i) && dot_distance(entry, runner->at) < least) {
            least = dot_distance(entry, runner->at);
            goal = entry;
        }
    }
    const Dot wanted = dot_heading(runner->at, goal);
    return runner->kind == RUNNER_SCISSORS && least > 2 * ON_LINE && !headings_agree(soon.heading, wanted) &&
           offer_swerve(bench, runner, wanted);
}

/* A block that lies in the runner's way, short of the corner that it makes for; or NO_GUIDE. */
static int tool_in_way(const Bench *bench, Runner runner, Dot corner)
{
    const Tools *tools = &bench->work->tools;
    for (int i = 0; i < STEERING_MM * FINE_MM / RUNNER_STEP && !dot_near(runner.at, corner, BLOCK_REACH);
         i++) {
        const int met = runner_step(&runner, tools, bench->chalk);
        if (met != NO_GUIDE && tools->items[met].kind == TOOL_BLOCK) {
            return met;
        }
    }
    return NO_GUIDE;
}

static bool offer_steering(const Bench *bench, const Runner *runner)
{
    Seam course;
    const int index = course_of(bench, runner, &course);
    if (index != NO_GUIDE) {
        const int obstacle = bench->work->held ? tool_in_way(bench, *runner, course.to) : NO_GUIDE;
        return obstacle != NO_GUIDE ? offer_lift(bench, obstacle)
                                    : offer_corner(bench, runner, &course, index);
    }
    return runner->wall == NO_GUIDE && offer_rescue(bench, runner);
}

static bool offer_launch(const Bench *bench)
{
    for (int i = 0; i < bench->chalk->count; i++) {
        const Seam *seam = &bench->chalk->seams[i];
        if (!work_seam_done(bench->work, i)) {
            const bool wall_first = seam->curved && bench->tailor->phase == PHASE_EMBROIDERY &&
                                    tailor_needles_left(bench->tailor, bench->level) > 0;
            return (wall_first && offer_wall(bench, seam)) ||
                   offer_at(bench, VERB_LAUNCH, seam->from,
                            angle_of_heading(dot_heading(seam->from, seam->pull)));
        }
    }
    return false;
}

static bool offer_work(const Bench *bench)
{
    const Work *work = bench->work;
    bool busy = false;
    for (int i = 0; i < work->runner_count; i++) {
        if (work->runners[i].kind != RUNNER_TACK) {
            busy = true;
            if (offer_steering(bench, &work->runners[i])) {
                return true;
            }
        }
    }
    if (!busy && offer_launch(bench)) {
        return true;
    }
    const bool tacking = work->runner_count > busy;
    if (work->trim != 0 && !tacking && work->trim_at.y > TRIM_REACH &&
        !chalk_is_near(bench->chalk, work->trim_at, TRIM_CLEARANCE) &&
        offer_at(bench, VERB_LAUNCH, work->trim_at, 90)) {
        return true;
    }
    return work->held && offer(bench, (PuzzleMove){VERB_HOLD});
}

bool tailor_hint(const void *state, const void *level, PuzzleMove *move)
{
    const Tailor *tailor = state;
    if (tailor->phase == PHASE_CONVEYOR) {
        *move = belt_hint(&tailor->belt);
        return true;
    }
    const int blocks =
        tailor->ticket.counts[tailor->phase == PHASE_CUTTING ? TALLY_BLOCKS : TALLY_SEWING_BLOCKS];
    const bool hopeless = tailor->work.ticks > PATIENCE_TICKS || blocks > MOST_BLOCKS;
    if (!tailor_is_at_work(tailor) || hopeless) {
        *move = (PuzzleMove){VERB_FINISH};
        return tailor->phase != PHASE_DELIVERED;
    }
    return offer_work(&(Bench){tailor, level, &tailor->work, tailor_chalk(tailor, level), move});
}
