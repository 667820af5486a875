/* The hand over the cloth: what it holds, where that snaps to, and how it is aimed. */
#include "puzzles/tailor/tailor_bench.h"

#include <stdlib.h>

enum {
    SNAP = 13 * FINE_MM,
    AIMING_DRAG = 12 * FINE_MM,
    CATCH = 28 * FINE_MM,
    NUDGE = 5 * FINE_MM,
    ASTRAY_STEPS = 22,    /* of a course that are shown beyond the chalk */
    NEARLY_ALONG = 15800, /* the cosine of 15 degrees */
};

static const Chalk *chalk_of(const TailorBench *bench)
{
    return tailor_chalk(bench->tailor, bench->level);
}

/* A block is taken by its middle, and before a wall that it lies on. */
static int tool_under(const Work *work, Dot at)
{
    int found = NO_GUIDE;
    int reach = 2 * SNAP;
    for (int i = 0; i < work->tools.count; i++) {
        Dot nodes[WALL_NODES];
        const int count = tool_nodes(&work->tools.items[i], nodes);
        for (int node = 0; node < count; node++) {
            const int distance = count == 2 ? dot_distance(work->tools.items[i].at, at)
                                            : dot_distance(nodes[node], at) + SNAP / 2;
            found = distance <= reach ? i : found;
            reach = MIN(reach, distance);
        }
    }
    return found;
}

static PuzzleMove lift_at(const Work *work, Dot at)
{
    const int tool = tool_under(work, at);
    return (PuzzleMove){VERB_LIFT, work->peg_count > 0 ? TAILOR_PEGS : tool == NO_GUIDE ? TOOLS_MAX : tool};
}

static bool is_on_trimming(const TailorBench *bench)
{
    const Work *work = &bench->tailor->work;
    return work->trim != 0 && work->peg_count == 0 && dot_near(bench->hand.cursor, work->trim_at, CATCH) &&
           dot_near(bench->hand.cursor, bench->hand.spot, 0);
}

PuzzleMove hand_move(const TailorBench *bench)
{
    const TailorHand *hand = &bench->hand;
    const Work *work = &bench->tailor->work;
    if (is_on_trimming(bench)) {
        return tailor_move_at(VERB_LAUNCH, hand->spot,
                              angle_of_heading(dot_heading(hand->spot, work->trim_at)));
    }
    switch (hand->holding) {
    case HOLDING_RUNNER:
        return tailor_move_at(VERB_LAUNCH, hand->spot, hand->runner_angle);
    case HOLDING_BLOCK:
        return tailor_move_at(VERB_LAY, hand->spot, hand->block_angle);
    case HOLDING_WALL:
        return tailor_move_at(VERB_PEG, hand->spot, 0);
    default:
        return lift_at(work, hand->cursor);
    }
}

bool move_tool(const Work *work, PuzzleMove move, Tool *tool)
{
    const Dot at = dot_mm(move.x, move.y);
    *tool = move.verb == VERB_LAY ? (Tool){TOOL_BLOCK, move.value, at}
                                  : (Tool){TOOL_WALL, 0, work->pegs[0], at, work->pegs[1]};
    return move.verb == VERB_LAY || (move.verb == VERB_PEG && work->peg_count == 2);
}

static bool is_home(const Tailor *tailor, const Course *course, const Runner *runner)
{
    const Dot start = tailor->cut.count > 0 ? tailor->cut.dots[0] : course->steps[0].at;
    return runner->kind == RUNNER_SCISSORS &&
           course->count * COURSE_STRIDE_MM * FINE_MM + runner->run > 10 * FINE_CM &&
           dot_near(runner->at, start, ON_LINE);
}

bool hand_course(const TailorBench *bench, const PuzzleMove *move, Course *course)
{
    const Work *work = &bench->tailor->work;
    Tools tools = work->tools;
    Tool tool;
    if (move && move_tool(work, *move, &tool) && tools.count < TOOLS_MAX) {
        const int replaced = work_block_under(work, &tool);
        tools.items[replaced == NO_GUIDE ? tools.count++ : replaced] = tool;
    }
    int first = work->runner_count - 1;
    while (first >= 0 && work->runners[first].kind == RUNNER_TACK) {
        first--;
    }
    Runner runner;
    if (move && move->verb == VERB_LAUNCH && !is_on_trimming(bench)) {
        const Dot at = dot_mm(move->x, move->y);
        runner = runner_start(tailor_runner_kind(bench->tailor, bench->level, at), at,
                              heading_of_angle(move->value), &tools, chalk_of(bench));
    } else if (first >= 0) {
        runner = work->runners[first];
    } else {
        return false;
    }
    course->count = course->guided = 0;
    while (course->count < COURSE_MAX &&
           course->count < course->guided + ASTRAY_STEPS * (course->guided > 0 ? 1 : 4)) {
        course->steps[course->count++] = runner;
        const bool ends = runner.capped || is_home(bench->tailor, course, &runner);
        course->guided = runner_is_guided(&runner) || ends ? course->count : course->guided;
        if (ends) {
            break;
        }
        runner = runner_forecast(runner, &tools, chalk_of(bench), COURSE_STRIDE_MM);
    }
    return true;
}

/* Each seam offers its two ends and, if curved, its middle. */
static bool landmark(const Chalk *chalk, int index, Dot *dot)
{
    const Seam *seam = &chalk->seams[index / 3];
    *dot = seam_at(seam, index % 3 * SEAM_SPAN / 2);
    return index % 3 != 1 || seam->curved;
}

static Dot snapped(const TailorBench *bench, Dot at, int reach)
{
    Dot spot = at;
    for (int i = 0; i < 3 * chalk_of(bench)->count; i++) {
        Dot dot;
        if (landmark(chalk_of(bench), i, &dot) && dot_near(dot, at, reach)) {
            reach = dot_distance(dot, at);
            spot = dot;
        }
    }
    return spot;
}

/* The way out of `spot` along the chalk that is most like `wanted`, if it is like enough. */
static Dot along_chalk(const TailorBench *bench, Dot spot, Dot wanted, int64_t likeness)
{
    Dot best = wanted;
    for (int i = 0; i < 2 * chalk_of(bench)->count; i++) {
        const Seam *seam = &chalk_of(bench)->seams[i / 2];
        const Dot end = i % 2 ? seam->to : seam->from;
        const Dot way = dot_heading(end, seam->pull);
        const bool midway = !seam->curved && chalk_is_near(&(Chalk){seam, 1}, spot, ON_LINE) &&
                            !dot_near(spot, i % 2 ? seam->from : seam->to, ON_LINE);
        if ((midway || dot_near(end, spot, ON_LINE)) && dot_inner(way, wanted) > likeness) {
            likeness = dot_inner(way, wanted);
            best = way;
        }
    }
    return best;
}

Dot hand_arrival(const TailorBench *bench, Dot spot)
{
    Course course;
    const int count = hand_course(bench, NULL, &course) ? course.count : 0;
    for (int i = 0; i < count; i++) {
        if (dot_near(course.steps[i].at, spot, SNAP)) {
            const int nearer = dot_near(course.steps[i].at, spot, 2 * ON_LINE) ? i : MIN(i + 1, count - 1);
            return course.steps[nearer].heading;
        }
    }
    for (int i = 0; i < chalk_of(bench)->count; i++) {
        const Seam *seam = &chalk_of(bench)->seams[i];
        if (dot_near(seam->to, spot, ON_LINE)) {
            return dot_heading(seam->pull, seam->to);
        }
    }
    return heading_of_angle(0);
}

/* A drag says which way the runner is to leave the spot, and the block is turned to suit. */
static void aim_by_drag(TailorBench *bench)
{
    TailorHand *hand = &bench->hand;
    const Dot pointer = lens_dot(bench->lens, bench->ui->input->pointer.at);
    if (!bench->ui->input->pointer.dragged || dot_near(pointer, hand->spot, AIMING_DRAG)) {
        return;
    }
    const Dot wanted =
        along_chalk(bench, hand->spot, dot_heading(hand->spot, pointer), (int64_t)NEARLY_ALONG * HEADING_ONE);
    if (hand->holding == HOLDING_BLOCK) {
        hand->block_angle = block_angle_between(hand_arrival(bench, hand->spot), wanted);
    } else {
        hand->runner_angle = angle_of_heading(wanted);
    }
}

static void point_at(TailorBench *bench, Dot at, int reach)
{
    TailorHand *hand = &bench->hand;
    hand->cursor = (Dot){CLAMP(at.x, 0, CLOTH_WIDTH_MM * FINE_MM), CLAMP(at.y, 0, CLOTH_HEIGHT_MM * FINE_MM)};
    const Dot spot = snapped(bench, hand->cursor, reach);
    if (!dot_near(spot, hand->spot, 0)) {
        const PuzzleMove *guide = bench->guide;
        const bool guided =
            guide && guide->verb == VERB_LAUNCH && dot_near(dot_mm(guide->x, guide->y), spot, ON_LINE);
        hand->runner_angle =
            guided
                ? guide->value
                : angle_of_heading(along_chalk(bench, spot, heading_of_angle(hand->runner_angle), INT64_MIN));
    }
    hand->spot = spot;
    hand->present = true;
}

/* To the nearest corner or trimming that lies that way. */
static void jump(TailorBench *bench, Dot way)
{
    const Work *work = &bench->tailor->work;
    const Dot from = bench->hand.spot;
    Dot best = from;
    int64_t least = INT64_MAX;
    for (int i = work->trim != 0 ? -1 : 0; i < 3 * chalk_of(bench)->count; i++) {
        Dot dot = work->trim_at;
        if (i >= 0 && !landmark(chalk_of(bench), i, &dot)) {
            continue;
        }
        const int64_t ahead = dot_inner(dot_minus(dot, from), way);
        const int64_t cost = ahead + 2 * llabs(dot_cross(dot_minus(dot, from), way));
        if (ahead > (int64_t)NUDGE * HEADING_ONE && cost < least) {
            least = cost;
            best = dot;
        }
    }
    point_at(bench, best, FINE_MM);
}

static void read_arrows(TailorBench *bench)
{
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        if (!input_take_arrow(bench->ui->input, way)) {
            continue;
        }
        const Dot heading = {direction_dx(way) * HEADING_ONE, direction_dy(way) * HEADING_ONE};
        bench->hand.by_keys = true;
        if (bench->ui->input->shift) {
            point_at(bench, dot_ahead(bench->hand.spot, heading, NUDGE), FINE_MM);
        } else {
            jump(bench, heading);
        }
    }
}

void hand_take(TailorBench *bench, Holding holding)
{
    const bool cutting = bench->tailor->phase == PHASE_CUTTING;
    const bool launched = bench->tailor->work.launched > 0;
    bench->hand.holding = cutting && !launched                   ? HOLDING_RUNNER
                          : cutting && holding == HOLDING_RUNNER ? HOLDING_BLOCK
                                                                 : holding;
    if (bench->hand.holding != HOLDING_WALL && bench->tailor->work.peg_count > 0) {
        puzzle_frame_ask(bench->frame, (PuzzleMove){VERB_LIFT, TAILOR_PEGS});
    }
}

/* True if what is in the hand was turned. */
static bool read_turning(TailorBench *bench)
{
    Input *input = bench->ui->input;
    TailorHand *hand = &bench->hand;
    const bool aims = hand->holding == HOLDING_RUNNER;
    int turn = hand->present ? -ANGLE_STEP * (int)input->pointer.wheel : 0;
    turn += input_take_repeating(input, INPUT_TURN_FAR) ? (aims ? -ANGLE_STEP : -15) : 0;
    turn += input_take_repeating(input, INPUT_TURN_FINE) ? ANGLE_STEP : 0;
    const bool wants_block = input_take(input, INPUT_TAKE_BLOCK);
    if (wants_block || input_take(input, INPUT_TAKE_WALL)) {
        turn += aims ? 180 : 0;
        hand_take(bench, aims ? HOLDING_RUNNER : wants_block ? HOLDING_BLOCK : HOLDING_WALL);
    }
    if (input_take(input, INPUT_NEXT_TOOL)) {
        hand_take(bench, (hand->holding + 1) % HOLDING_COUNT);
    }
    int *angle = aims ? &hand->runner_angle : &hand->block_angle;
    *angle = ((*angle + turn) % 360 + 360) % 360;
    return turn != 0;
}

static Dot first_corner_to_do(const TailorBench *bench)
{
    int seam = 0;
    while (seam < chalk_of(bench)->count - 1 && work_seam_done(&bench->tailor->work, seam)) {
        seam++;
    }
    return chalk_of(bench)->seams[seam].from;
}

/* A hand that goes by keys is carried to the next corner that needs a runner or a tool. */
static void lead_hand(TailorBench *bench)
{
    Course course;
    if (bench->guide && bench->guide->verb != VERB_HOLD && bench->guide->verb != VERB_LIFT) {
        point_at(bench, dot_mm(bench->guide->x, bench->guide->y), ON_LINE);
    } else if (bench->tailor->work.peg_count == 0 && hand_course(bench, NULL, &course) && course.guided > 0) {
        point_at(bench, course.steps[course.guided - 1].at, SNAP);
    } else if (!bench->hand.present ||
               (bench->hand.holding == HOLDING_RUNNER && bench->tailor->work.runner_count == 0)) {
        point_at(bench, first_corner_to_do(bench), ON_LINE);
    }
}

bool hand_interpret(TailorBench *bench, PuzzleMove *move)
{
    Ui *ui = bench->ui;
    TailorHand *hand = &bench->hand;
    const Work *work = &bench->tailor->work;
    const Pointer *pointer = &ui->input->pointer;
    ui_focus_default(ui, TAILOR_CLOTH_ID);
    const Hotspot spot =
        ui_hotspot(ui, TAILOR_CLOTH_ID, bench->cloth, (HotspotSpec){.keeps_arrows = true, .silent = true});
    if (spot.pressed || (!hand->pressing && (pointer->moved.x != 0 || pointer->moved.y != 0))) {
        point_at(bench, lens_dot(bench->lens, pointer->at), SNAP);
        hand->present = rect_contains(bench->cloth, pointer->at);
        hand->by_keys = false;
    } else if (hand->by_keys && hand->wants_leading) {
        lead_hand(bench);
    } else if (hand->by_keys && is_on_trimming(bench)) {
        point_at(bench, work->trim_at, 0);
    }
    hand->wants_leading = false;
    const bool turned = read_turning(bench);
    if (ui_is_focused(ui, TAILOR_CLOTH_ID)) {
        read_arrows(bench);
    }
    const bool confirmed = spot.activated && !pointer->released;
    if (confirmed && !hand->present) {
        /* Nothing is put down unseen: the first press only shows the hand. */
        hand->by_keys = true;
        lead_hand(bench);
        return false;
    }
    const bool catches = spot.pressed && is_on_trimming(bench);
    hand->pressing = (hand->pressing || spot.pressed) && !catches && !ui->input->interrupted;
    if (hand->pressing && hand->holding <= HOLDING_BLOCK) {
        aim_by_drag(bench);
    }
    if (catches || (hand->pressing ? !pointer->down : confirmed)) {
        *move = hand_move(bench);
        hand->by_keys = !hand->pressing && !catches;
        hand->wants_leading = true;
        hand->pressing = false;
        return true;
    }
    if (input_take(ui->input, INPUT_PUT_AWAY) || (work->peg_count > 0 && input_take(ui->input, INPUT_BACK))) {
        *move = lift_at(work, hand->cursor);
        return true;
    }
    *move = (PuzzleMove){VERB_HOLD, .value = !work->held};
    return input_take(ui->input, INPUT_HOLD_TIME) ||
           ((turned || spot.pressed) && !work->held && !bench_refusal(bench, *move));
}
