/* How a runner moves. Chalk and walls only ever steer it; each step is then tested exactly against all that
 * is solid and is not taken if it meets any, so that nothing can pass through at any speed. */
#include "puzzles/tailor/tailor_parts.h"

enum {
    LAST_NODE = WALL_NODES - 1,
    WALL_CLEARANCE = FINE_MM * 2 / 5,
    SQUARE_ON = -15600, /* the cosine of a turn of 162 degrees */
};

Seam wall_curve(const Tool *wall)
{
    const Dot middle = line_at(wall->at, wall->to, SEAM_SPAN / 2);
    return (Seam){wall->at, line_at(middle, wall->through, 2 * SEAM_SPAN), wall->to, true};
}

static int mouth_span(Dot end, Dot pull)
{
    return CLAMP(WALL_MOUTH * (SEAM_SPAN / 2) / MAX(dot_distance(end, pull), 1), 1, SEAM_SPAN / 6);
}

int tool_nodes(const Tool *tool, Dot nodes[WALL_NODES])
{
    if (tool->kind == TOOL_BLOCK) {
        nodes[0] = dot_ahead(tool->at, heading_of_angle(tool->angle), -BLOCK_REACH);
        nodes[1] = dot_ahead(tool->at, heading_of_angle(tool->angle), BLOCK_REACH);
        return 2;
    }
    const Seam curve = wall_curve(tool);
    const int first = mouth_span(curve.from, curve.pull);
    const int solid = SEAM_SPAN - first - mouth_span(curve.to, curve.pull);
    nodes[0] = curve.from;
    for (int i = 1; i < LAST_NODE; i++) {
        nodes[i] = seam_at(&curve, first + solid * (i - 1) / (LAST_NODE - 2));
    }
    nodes[LAST_NODE] = curve.to;
    return WALL_NODES;
}

static void ride(Runner *runner, int wall, int node, bool backwards, bool on_left)
{
    runner->seam = NO_GUIDE;
    runner->wall = (int8_t)wall;
    runner->node = (int8_t)node;
    runner->backwards = backwards;
    runner->on_left = on_left;
    runner->waved_on = false;
}

static void leave_wall(Runner *runner)
{
    runner->wall_left = runner->wall;
    runner->wall = NO_GUIDE;
}

static void enter_mouth(Runner *runner, const Tools *tools)
{
    bool leaving = false;
    for (int i = 0; i < tools->count && runner->wall == NO_GUIDE; i++) {
        const Tool *wall = &tools->items[i];
        const int reach = i == runner->wall_left ? 3 * WALL_MOUTH : WALL_MOUTH;
        const bool at_end = dot_near(runner->at, wall->to, reach);
        if (wall->kind != TOOL_WALL || (!at_end && !dot_near(runner->at, wall->at, reach))) {
            continue;
        }
        if (i == runner->wall_left) {
            leaving = true;
        } else {
            ride(runner, i, at_end ? LAST_NODE : 0, at_end, false);
        }
    }
    runner->wall_left = leaving ? runner->wall_left : NO_GUIDE;
}

/* A runner that is on a straight line and nearly along it makes for that line's end. */
static void settle_into_chalk(Runner *runner, const Chalk *chalk)
{
    for (int i = 0; i < chalk->count; i++) {
        const Seam *seam = &chalk->seams[i];
        if (seam->curved || seam_place_near(seam, runner->at, ON_LINE) < 0) {
            continue;
        }
        const bool backwards = dot_inner(dot_minus(seam->to, seam->from), runner->heading) < 0;
        const Seam ahead = backwards ? seam_reversed(*seam) : *seam;
        if (headings_agree(runner->heading, dot_heading(ahead.from, ahead.to)) &&
            !dot_near(runner->at, ahead.to, ON_LINE + FINE_MM)) {
            runner->seam = (int8_t)i;
            runner->backwards = backwards;
            runner->heading = dot_heading(runner->at, ahead.to);
            runner->waved_on = false;
            return;
        }
    }
}

static void find_guide(Runner *runner, const Tools *tools, const Chalk *chalk)
{
    if (runner->kind == RUNNER_REEL) {
        return;
    }
    if (runner->wall == NO_GUIDE) {
        enter_mouth(runner, tools);
    }
    if (!chalk || runner->kind == RUNNER_TACK) {
        return;
    }
    if (runner->seam != NO_GUIDE) {
        const Seam *seam = &chalk->seams[runner->seam];
        if (dot_inner(dot_minus(runner->backwards ? seam->from : seam->to, runner->at), runner->heading) <=
            0) {
            runner->seam = NO_GUIDE;
        }
    }
    if (!runner_is_guided(runner)) {
        settle_into_chalk(runner, chalk);
    }
}

Runner runner_start(RunnerKind kind, Dot at, Dot heading, const Tools *tools, const Chalk *chalk)
{
    Runner runner = {kind, at, heading, NO_GUIDE, NO_GUIDE, NO_GUIDE, .bend = at, .bend_heading = heading};
    find_guide(&runner, tools, chalk);
    return runner;
}

/* Turns it to the wall's next node, just clear of its own side, or lets it go at the end. */
static void steer_by_wall(Runner *runner, const Tool *wall)
{
    Dot nodes[WALL_NODES];
    tool_nodes(wall, nodes);
    for (int node = (int)runner->node; node >= 0 && node <= LAST_NODE; node += runner->backwards ? -1 : 1) {
        const Dot along = dot_heading(nodes[MAX(node - 1, 0)], nodes[MIN(node + 1, LAST_NODE)]);
        const Dot goal = dot_ahead(nodes[node], (Dot){-along.y, along.x},
                                   runner->on_left ? -WALL_CLEARANCE : WALL_CLEARANCE);
        if (!dot_near(runner->at, goal, RUNNER_STEP * 3 / 5)) {
            runner->node = (int8_t)node;
            runner->heading = dot_heading(runner->at, goal);
            return;
        }
    }
    runner->heading = dot_heading(wall_curve(wall).pull, runner->backwards ? wall->at : wall->to);
    leave_wall(runner);
}

static void rebound(Runner *runner, Dot face)
{
    const Dot heading = heading_mirrored(runner->heading, face);
    if (runner->wall != NO_GUIDE && runner->node == (runner->backwards ? LAST_NODE : 0)) {
        /* A block in a wall's mouth only helps it in. */
        runner->node += runner->backwards ? -1 : 1;
        return;
    }
    if (runner->wall != NO_GUIDE) {
        leave_wall(runner);
    }
    runner->capped = runner->kind == RUNNER_NEEDLE &&
                     dot_inner(heading, runner->heading) < (int64_t)SQUARE_ON * HEADING_ONE;
    runner->heading = heading;
    runner->seam = NO_GUIDE;
}

/* Turns the runner if its step to `next` meets the tool. */
static bool meet_tool(Runner *runner, Dot next, const Tool *tool, int index)
{
    const bool is_wall = tool->kind == TOOL_WALL;
    const Seam curve = is_wall ? wall_curve(tool) : (Seam){0};
    if (is_wall ? !seam_may_be_near(&curve, next, FINE_MM)
                : !dot_near(tool->at, next, BLOCK_REACH + FINE_MM)) {
        return false;
    }
    Dot nodes[WALL_NODES];
    const int count = tool_nodes(tool, nodes);
    for (int i = is_wall; i < count - 1 - is_wall; i++) {
        if (!line_is_met(nodes[i], nodes[i + 1], runner->at, next)) {
            continue;
        }
        const Dot face = dot_heading(nodes[i], nodes[i + 1]);
        if (is_wall && runner->kind != RUNNER_REEL) {
            const bool backwards = dot_inner(face, runner->heading) < 0;
            const bool on_left =
                dot_cross(dot_minus(nodes[i + 1], nodes[i]), dot_minus(runner->at, nodes[i])) < 0;
            ride(runner, index, backwards ? i : i + 1, backwards, on_left);
        } else {
            rebound(runner, face);
        }
        return true;
    }
    return false;
}

static bool meet_rim(Runner *runner, Dot next)
{
    const bool off_side = next.x < 0 || next.x > CLOTH_WIDTH_MM * FINE_MM;
    if (!off_side && next.y >= 0 && next.y <= CLOTH_HEIGHT_MM * FINE_MM) {
        return false;
    }
    runner->heading = heading_mirrored(runner->heading, heading_of_angle(off_side ? 90 : 0));
    runner->seam = NO_GUIDE;
    runner->wall = NO_GUIDE;
    return true;
}

int runner_step(Runner *runner, const Tools *tools, const Chalk *chalk)
{
    const int riding = (int)runner->wall;
    if (riding != NO_GUIDE) {
        steer_by_wall(runner, &tools->items[riding]);
    }
    const Dot next = dot_ahead(runner->at, runner->heading, RUNNER_STEP);
    int met = NO_GUIDE;
    for (int i = 0; i < tools->count && met == NO_GUIDE; i++) {
        met = meet_tool(runner, next, &tools->items[i], i) ? i : NO_GUIDE;
    }
    if (met == NO_GUIDE && !meet_rim(runner, next)) {
        runner->at = next;
    }
    find_guide(runner, tools, chalk);
    return met == NO_GUIDE && runner->wall != riding ? runner->wall : met;
}

Runner runner_forecast(Runner runner, const Tools *tools, const Chalk *chalk, int millimetres)
{
    for (int i = 0; i < millimetres * FINE_MM / RUNNER_STEP && !runner.capped; i++) {
        runner_step(&runner, tools, chalk);
    }
    return runner;
}
