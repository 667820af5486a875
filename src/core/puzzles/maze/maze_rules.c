/* The maze as a puzzle on its own. Its state is a seed and a position, and each question deals it again. */
#include "meanderley/maze.h"

static void check_level(void *value, Where where, const Reader *reader)
{
    const MazeLevel *level = value;
    if (level->size % 2 == 0) {
        faults_add(reader->faults, where,
                   "\"size\" must be odd, so that the maze has a centre, and %d is even", level->size);
    }
}

static const Field level_fields[] = {
    FIELD(MazeLevel, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(MazeLevel, where, .doc = "Its position in the file."),
    FIELD(MazeLevel, name, .required = true, .cosmetic = true, .doc = "What the parlour calls it."),
    FIELD(MazeLevel, number, .max = 999, .cosmetic = true,
          .doc = "Its place in the parlour's list; 0 keeps it off."),
    FIELD(MazeLevel, size, .min = MAZE_MIN_SIZE, .max = MAZE_MAX_SIZE, .preset = MAZE_MIN_SIZE,
          .doc = "Cells along each side: an odd number."),
};
const Schema maze_level_schema = SCHEMA(MazeLevel, level_fields, .check = check_level);

static const Field walk_fields[] = {
    FIELD(MazeWalk, seed, .doc = "Which maze."),
    FIELD(MazeWalk, at.x, .key = "x", .min = -1, .max = MAZE_MAX_SIZE,
          .doc = "Cells east of the north-west corner."),
    FIELD(MazeWalk, at.y, .key = "y", .min = -1, .max = MAZE_MAX_SIZE, .doc = "Cells south of it."),
};
const Schema maze_walk_schema = SCHEMA(MazeWalk, walk_fields, .check = NULL);

static Maze maze_of(const MazeWalk *walk, const MazeLevel *level)
{
    Maze maze;
    maze_deal(&maze, level->size, walk->seed);
    return maze;
}

static void start(void *state, const void *level, uint64_t seed)
{
    *(MazeWalk *)state = (MazeWalk){seed, maze_centre(((const MazeLevel *)level)->size)};
}

static PuzzleStatus status(const void *state, const void *level)
{
    return maze_holds(((const MazeLevel *)level)->size, ((const MazeWalk *)state)->at) ? PUZZLE_PLAYING
                                                                                       : PUZZLE_SOLVED;
}

static Destination exit_taken(const MazeWalk *walk, const MazeLevel *level)
{
    const Maze maze = maze_of(walk, level);
    return maze_exit_taken(&maze, walk->at);
}

static bool suits(const void *state, const void *level)
{
    return status(state, level) == PUZZLE_PLAYING || exit_taken(state, level) < DESTINATION_COUNT;
}

static Refusal check(const void *state, const void *level, PuzzleMove move)
{
    const Maze maze = maze_of(state, level);
    return maze_check(&maze, ((const MazeWalk *)state)->at, move);
}

static void apply(void *state, const void *level, PuzzleMove move, Events *events)
{
    MazeWalk *walk = state;
    walk->at = maze_beside(walk->at, move.value);
    events_push(events, EVENT(EVENT_WANDERED, .direction = move.value));
    if (status(state, level) == PUZZLE_SOLVED) {
        events_push(events, EVENT(EVENT_PUZZLE_SOLVED));
    }
}

/* The further the exit, the better. */
static PuzzleResult result(const void *state, const void *level)
{
    const int exit = (int)exit_taken(state, level);
    return exit < DESTINATION_COUNT ? (PuzzleResult){25 * (exit + 1), MAX(exit, 1)} : (PuzzleResult){0};
}

static LevelCard card(const void *level)
{
    const MazeLevel *maze = level;
    return (LevelCard){maze->name, maze->number};
}

static bool hint(const void *state, const void *level, PuzzleMove *move)
{
    if (status(state, level) != PUZZLE_PLAYING) {
        return false;
    }
    const Maze maze = maze_of(state, level);
    *move = maze_step(maze_way_out(&maze, ((const MazeWalk *)state)->at, DESTINATION_SAME_ROOM));
    return true;
}

static char *report(const void *state, const void *level, ReportStyle style)
{
    const Maze maze = maze_of(state, level);
    return maze_report(&maze, style);
}

/* A tree has one way to each of its exits. */
static int64_t count_solutions(const void *state, const void *level)
{
    const Maze maze = maze_of(state, level);
    int64_t count = 0;
    for (Destination exit = 0; exit < DESTINATION_COUNT; exit++) {
        count += maze_cell(&maze, maze.exits[exit]).open != 0;
    }
    return count;
}

const PuzzleRules maze_rules = {
    .level_kind = KIND_MAZE,
    .default_level = "standard",
    .level_schema = &maze_level_schema,
    .state_schema = &maze_walk_schema,
    .start = start,
    .suits = suits,
    .check = check,
    .apply = apply,
    .status = status,
    .result = result,
    .card = card,
    .hint = hint,
    .report = report,
    .count_solutions = count_solutions,
};
