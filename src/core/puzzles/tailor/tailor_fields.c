/* An order in a save. */
#include "puzzles/tailor/tailor_parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FARTHEST = 600 * FINE_MM, DOT_BYTES = 18, MOST_COUNTED = 50000, MOST_RUN = 2 * TICKS_MAX };

static const char *const phase_names[] = {"conveyor", "cutting", "embroidery", "tally", "delivered", NULL};
static const char *const tool_names[] = {"block", "wall", NULL};
static const char *const runner_names[] = {"scissors", "needle", "tack", "reel", NULL};

/* Reads "x,y" and the space after it. NULL if it is not there. */
static const char *read_dot(const char *text, Dot *dot)
{
    char *end = NULL;
    const long x = strtol(text, &end, 10);
    if (end == text || *end != ',') {
        return NULL;
    }
    text = end + 1;
    const long y = strtol(text, &end, 10);
    if (end == text || x < -FARTHEST || x > FARTHEST || y < -FARTHEST || y > FARTHEST) {
        return NULL;
    }
    *dot = (Dot){(int32_t)x, (int32_t)y};
    return end + (*end == ' ');
}

static void dot_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    const char *rest = read_dot(text, value);
    if (!rest || *rest) {
        faults_add(reader->faults, where, "a point is \"x,y\", on the cloth");
    }
}

static char *dot_to_text(const void *value)
{
    const Dot *dot = value;
    return memory_printf("%d,%d", dot->x, dot->y);
}

static const Codec dot_codec = {.from_text = dot_from_text, .to_text = dot_to_text};

static void trail_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    Trail *trail = value;
    for (trail->count = 0; text && *text && trail->count < TRAIL_MAX; trail->count++) {
        text = read_dot(text, &trail->dots[trail->count]);
    }
    if (!text || *text) {
        faults_add(reader->faults, where, "a trail is up to %d points, each \"x,y\"", TRAIL_MAX);
    }
}

static char *trail_to_text(const void *value)
{
    const Trail *trail = value;
    char *text = memory_new(trail->count + 1, DOT_BYTES);
    for (int i = 0, length = 0; i < trail->count; i++) {
        length += snprintf(text + length, DOT_BYTES, "%s%d,%d", i > 0 ? " " : "", trail->dots[i].x,
                           trail->dots[i].y);
    }
    return text;
}

static const Codec trail_codec = {.from_text = trail_from_text, .to_text = trail_to_text};

static bool pieces_are_whole(const Belt *belt)
{
    const int size = belt->pattern_rows * belt->pattern_columns;
    bool seen[UINT8_MAX + 1] = {false};
    int count = 0;
    for (int cell = 0; cell < belt->cell_count; cell++) {
        const int piece = belt->cells[cell];
        if (piece == BELT_EMPTY) {
            continue;
        }
        if (seen[piece] || belt_letter(piece) >= belt->patterns || belt->closed[belt_letter(piece)] ||
            belt_place(piece) >= size) {
            return false;
        }
        seen[piece] = true;
        count++;
    }
    return count == size * (belt->patterns - belt_closed_count(belt));
}

static void check_belt(void *value, Where where, const Reader *reader)
{
    const Belt *belt = value;
    if (belt->cell_count != belt->rows * belt->columns || !pieces_are_whole(belt)) {
        faults_add(reader->faults, where, "the belt does not hold each piece of its open patterns once");
    }
}

static const Field belt_fields[] = {
    FIELD(Belt, rows, .required = true, .min = 3, .max = BELT_MAX_ROWS, .doc = "Its height."),
    FIELD(Belt, columns, .required = true, .min = 3, .max = BELT_MAX_COLUMNS, .doc = "Its width."),
    FIELD(Belt, pattern_rows, .required = true, .min = 2, .max = PATTERN_MAX_SIDE,
          .doc = "A pattern's height."),
    FIELD(Belt, pattern_columns, .required = true, .min = 2, .max = PATTERN_MAX_SIDE,
          .doc = "A pattern's width."),
    FIELD(Belt, patterns, .required = true, .min = 1, .max = PATTERNS_MAX, .doc = "How many were dealt."),
    FIELD_BOUNDED(Belt, cells, cell_count,
                  .doc = "By rows: 0, or 1 + 64 times the letter + the place in its pattern."),
    FIELD_ARRAY(Belt, solid, .doc = "For each row, a bit for each cell that never moves."),
    FIELD_ARRAY(Belt, closed, .doc = "For each letter, whether it has left the belt."),
    FIELD(Belt, moves, .max = BELT_MOVES, .doc = "Moves spent."),
    FIELD(Belt, centred, .doc = "Whether Center was used."),
    FIELD_BOUNDED(Belt, way_back, way_count, .doc = "The shifts that solve it, last first."),
};
static const Schema belt_schema = SCHEMA(Belt, belt_fields, .check = check_belt);

static const Field tool_fields[] = {
    FIELD(Tool, kind, .names = tool_names, .doc = "What it is."),
    FIELD(Tool, angle, .max = 355, .doc = "Of a block's face."),
    FIELD(Tool, at, .codec = &dot_codec, .doc = "A block's middle, or a wall's first end."),
    FIELD(Tool, through, .codec = &dot_codec, .doc = "A wall's middle."),
    FIELD(Tool, to, .codec = &dot_codec, .doc = "A wall's other end."),
    FIELD(Tool, used, .doc = "Whether it has steered anything."),
};
static const Schema tool_schema = SCHEMA(Tool, tool_fields, .check = NULL);

static void check_runner(void *value, Where where, const Reader *reader)
{
    const Runner *runner = value;
    if (abs(dot_distance(runner->heading, (Dot){0, 0}) - HEADING_ONE) > HEADING_ONE / 2) {
        faults_add(reader->faults, where, "the heading must be about %d long", HEADING_ONE);
    }
}

#define GUIDE(member, most, words) \
    FIELD(Runner, member, .min = NO_GUIDE, .max = (most), .preset = NO_GUIDE, .doc = (words))

static const Field runner_fields[] = {
    FIELD(Runner, kind, .names = runner_names, .doc = "What it is."),
    FIELD(Runner, at, .codec = &dot_codec, .doc = "Where it is, in 1,024ths of a millimetre."),
    FIELD(Runner, heading, .codec = &dot_codec, .doc = "Which way it goes."),
    GUIDE(seam, SEAMS_MAX - 1, "The chalk line that it follows."),
    GUIDE(wall, TOOLS_MAX - 1, "The tool that it rides."),
    GUIDE(wall_left, TOOLS_MAX - 1, "The tool whose mouth it is leaving."),
    FIELD(Runner, node, .max = WALL_NODES - 1, .doc = "The point of the wall that it makes for."),
    FIELD(Runner, backwards, .doc = "Its way along the line or wall."),
    FIELD(Runner, on_left, .doc = "Its side of the wall."),
    FIELD(Runner, capped, .doc = "Whether a block has stopped it."),
    FIELD(Runner, bend, .codec = &dot_codec, .doc = "Where it last turned."),
    FIELD(Runner, bend_heading, .codec = &dot_codec, .doc = "Which way it then went."),
    FIELD(Runner, carry, .max = RUNNER_STEP, .doc = "Distance owed from the last tick."),
    FIELD(Runner, run, .max = MOST_RUN, .doc = "Distance gone."),
    FIELD(Runner, astray, .max = MOST_RUN, .doc = "Distance gone off the line."),
    FIELD(Runner, idle, .max = MOST_RUN, .doc = "Distance since it sewed anything new."),
    FIELD(Runner, dazed, .max = EMBROIDERY_TICKS, .doc = "Ticks until a reel can knock it."),
    FIELD(Runner, sewing, .doc = "Whether it has sewn anything new."),
    FIELD(Runner, waved_on, .doc = "Whether the player has let it run off its line."),
};
static const Schema runner_schema = SCHEMA(Runner, runner_fields, .check = check_runner);

static void check_work(void *value, Where where, const Reader *reader)
{
    const Work *work = value;
    bool sound = work->trim == 0 || work->trim >= TALLY_MEDAL;
    for (int i = 0; i < work->runner_count; i++) {
        const int wall = (int)work->runners[i].wall;
        sound = sound &&
                (wall == NO_GUIDE || (wall < work->tools.count && work->tools.items[wall].kind == TOOL_WALL));
    }
    for (int i = 0; i < work->reel_count; i++) {
        sound = sound && work->reels[i].kind == RUNNER_REEL && !runner_is_guided(&work->reels[i]);
    }
    if (!sound) {
        faults_add(reader->faults, where, "something on the cloth is of the wrong kind, or rides no wall");
    }
}

static const Field work_fields[] = {
    FIELD_BOUNDED(Work, tools.items, tools.count, .key = "tools", .schema = &tool_schema,
                  .doc = "Blocks and walls, oldest first."),
    FIELD_BOUNDED(Work, pegs, peg_count, .codec = &dot_codec,
                  .doc = "The ends of a wall that is being laid."),
    FIELD_BOUNDED(Work, runners, runner_count, .schema = &runner_schema,
                  .doc = "The scissors or the needles."),
    FIELD_BOUNDED(Work, reels, reel_count, .schema = &runner_schema, .doc = "The obstacles."),
    FIELD(Work, launched, .max = MOST_COUNTED, .doc = "Scissors or needles started on the chalk."),
    FIELD_ARRAY(Work, marks, .doc = "For each line, a bit for each 32nd of it that is done."),
    FIELD(Work, ticks, .max = TICKS_MAX, .doc = "How long the phase has run."),
    FIELD(Work, held, .doc = "Whether time is waiting."),
    FIELD(Work, trim, .names = tally_line_names, .doc = "The trimming that is falling."),
    FIELD(Work, trim_at, .codec = &dot_codec, .doc = "Where it is."),
};
static const Schema work_schema = SCHEMA(Work, work_fields, .check = check_work);

static void check_trimming(void *value, Where where, const Reader *reader)
{
    if (((const Trimming *)value)->line < TALLY_MEDAL) {
        faults_add(reader->faults, where, "this is not a trimming");
    }
}

static const Field trimming_fields[] = {
    FIELD(Trimming, line, .key = "is", .names = tally_line_names, .required = true, .doc = "Which trimming."),
    FIELD(Trimming, at, .codec = &dot_codec, .doc = "Where it was caught."),
};
static const Schema trimming_schema = SCHEMA(Trimming, trimming_fields, .check = check_trimming);

static void check_tailor(void *value, Where where, const Reader *reader)
{
    const Tailor *tailor = value;
    const Belt *belt = &tailor->belt;
    const bool on_belt = tailor->phase == PHASE_CONVEYOR;
    const int to_make = on_belt ? belt->patterns : tailor->queue_count - !tailor_is_at_work(tailor);
    if ((on_belt ? tailor->queue_count != belt_closed_count(belt) || belt->moves == BELT_MOVES
                 : tailor->queue_count == 0) ||
        tailor->made + to_make > tailor_order_size(tailor)) {
        faults_add(reader->faults, where, "the queue does not agree with the phase and the order");
    } else if (!belt_log_leads_to(&tailor->log, belt)) {
        faults_add(reader->faults, where, "the moves that undo remembers do not lead to this belt");
    } else if (tailor->phase == PHASE_CUTTING && tailor->work.runner_count != tailor->work.launched) {
        faults_add(reader->faults, where, "the scissors are missing");
    }
}

static const Field tailor_fields[] = {
    FIELD(Tailor, seed, .doc = "Decides the deals to come."),
    FIELD(Tailor, terms, .schema = &puzzle_terms_schema, .doc = "How it is played."),
    FIELD(Tailor, taught, .doc = "Whether the order began with a lesson."),
    FIELD(Tailor, lesson, .doc = "Whether that is still being given."),
    FIELD(Tailor, phase, .names = phase_names, .doc = "What is being done."),
    FIELD(Tailor, round, .max = TICKS_MAX, .doc = "Conveyor rounds played."),
    FIELD(Tailor, made, .max = TAILOR_ORDER, .doc = "Garments finished."),
    FIELD(Tailor, retractors, .max = TAILOR_ORDER, .doc = "Uses of the retractor in hand."),
    FIELD(Tailor, belt, .required = true, .schema = &belt_schema, .doc = "The conveyor."),
    FIELD_BOUNDED(Tailor, log.start, log.start_count, .key = "earlier_belt", .schema = &belt_schema,
                  .doc = "It again, as far back as undo reaches."),
    FIELD_BOUNDED(Tailor, log.moves, log.count, .key = "moves_since", .schema = &puzzle_move_schema,
                  .doc = "The moves that undo can take back, oldest first."),
    FIELD(Tailor, hurried, .doc = "Fast-forward is on."),
    FIELD_ARRAY(Tailor, offered, .doc = "Each letter's garment, by its place in the level's list."),
    FIELD_BOUNDED(Tailor, queue, queue_count, .doc = "Garments waiting, with the one in hand first."),
    FIELD_ARRAY(Tailor, finished, .doc = "Garments finished."),
    FIELD(Tailor, figure, .doc = "The figure to sew, by its place in the level's list."),
    FIELD(Tailor, work, .schema = &work_schema, .doc = "What is on the cloth."),
    FIELD(Tailor, cut, .codec = &trail_codec, .doc = "The scissors' path."),
    FIELD(Tailor, thread, .codec = &trail_codec, .doc = "Both ends of each run of stitches."),
    FIELD(Tailor, severed, .doc = "Whether the cut closed, and so is the edge of the piece."),
    FIELD_BOUNDED(Tailor, trimmings, trimming_count, .schema = &trimming_schema,
                  .doc = "Those that are sewn on the garment in hand."),
    FIELD_ARRAY(Tailor, ticket.counts, .key = "ticket", .max = MOST_COUNTED,
                .doc = "The tally of the garment in hand."),
    FIELD_ARRAY(Tailor, order.counts, .key = "order", .max = MOST_COUNTED,
                .doc = "The tally of those delivered."),
};
const Schema tailor_schema = SCHEMA(Tailor, tailor_fields, .check = check_tailor);

static bool all_below(const uint8_t *choices, int count, int bound)
{
    for (int i = 0; i < count; i++) {
        if (choices[i] >= bound) {
            return false;
        }
    }
    return true;
}

bool tailor_suits(const void *state, const void *definition)
{
    const Tailor *tailor = state;
    const TailorLevel *level = definition;
    const Work *work = &tailor->work;
    bool suits = tailor->figure < level->figure_count &&
                 all_below(tailor->offered, PATTERNS_MAX, level->garment_count) &&
                 all_below(tailor->queue, tailor->queue_count, level->garment_count) &&
                 all_below(tailor->finished, TAILOR_ORDER, level->garment_count) &&
                 work_tool_count(work, TOOL_BLOCK) <= level->blocks &&
                 work_tool_count(work, TOOL_WALL) <= level->walls;
    for (int i = 0; suits && i < work->runner_count; i++) {
        suits = work->runners[i].seam < tailor_chalk(tailor, level)->count;
    }
    return suits;
}
