/* The maze of the Realm of Death: a tree of ways from a crossing in the middle to an exit in each corner.
 * A seed decides all of it, so a walk through it is only that seed and a position. */
#pragma once

#include "meanderley/direction.h"
#include "meanderley/puzzle.h"

enum { MAZE_MIN_SIZE = 7, MAZE_MAX_SIZE = 25, MAZE_MAX_CELLS = MAZE_MAX_SIZE * MAZE_MAX_SIZE };

/* Where the exits lead, from the nearest to the furthest. */
typedef enum Destination {
    DESTINATION_ENTRANCE,
    DESTINATION_LAST_HAVEN,
    DESTINATION_PREVIOUS_ROOM,
    DESTINATION_SAME_ROOM,
    DESTINATION_COUNT
} Destination;

/* Indexed by Destination, and ending in NULL. */
extern const char *const destination_names[];

/* Twenty rooms stand for every cell: one for each set of open sides, the start, and one for each exit. */
enum {
    MAZE_ROOM_START = 0,
    MAZE_ROOM_FIRST_EXIT = ALL_SIDES + 1,
    MAZE_ROOM_COUNT = MAZE_ROOM_FIRST_EXIT + DESTINATION_COUNT
};

typedef struct MazeLevel {
    const char *id;
    Where where;
    const char *name;
    int number;
    int size;
} MazeLevel;

typedef struct MazeSpot {
    int16_t x, y;
} MazeSpot;

typedef struct MazeCell {
    Sides open;
    uint8_t inward;   /* the Direction of the centre */
    int16_t distance; /* from it */
} MazeCell;

typedef struct Maze {
    int size;
    MazeSpot exits[DESTINATION_COUNT];
    MazeCell cells[MAZE_MAX_CELLS]; /* by maze_index */
} Maze;

/* An exit's gate faces its one open side, so whoever has gone through it is just outside the maze. */
typedef struct MazeWalk {
    uint64_t seed;
    MazeSpot at;
} MazeWalk;

extern const Schema maze_level_schema, maze_walk_schema;

/* Its one verb is VERB_STEP, with a Direction as the `value`. */
extern const PuzzleRules maze_rules;

void maze_deal(Maze *maze, int size, uint64_t seed);

static inline MazeSpot maze_centre(int size)
{
    return (MazeSpot){(int16_t)(size / 2), (int16_t)(size / 2)};
}

static inline MazeSpot maze_beside(MazeSpot spot, Direction side)
{
    return (MazeSpot){(int16_t)(spot.x + direction_dx(side)), (int16_t)(spot.y + direction_dy(side))};
}

static inline bool maze_spot_equals(MazeSpot first, MazeSpot second)
{
    return first.x == second.x && first.y == second.y;
}

static inline bool maze_holds(int size, MazeSpot spot)
{
    return spot.x >= 0 && spot.y >= 0 && spot.x < size && spot.y < size;
}

static inline int maze_index(const Maze *maze, MazeSpot spot)
{
    return spot.y * maze->size + spot.x;
}

static inline MazeCell maze_cell(const Maze *maze, MazeSpot spot)
{
    return maze->cells[maze_index(maze, spot)];
}

static inline PuzzleMove maze_step(Direction side)
{
    return (PuzzleMove){VERB_STEP, .value = (int16_t)side};
}

/* The exit in that cell, and the one whose gate that spot is beyond. DESTINATION_COUNT if there is none. */
Destination maze_exit_at(const Maze *maze, MazeSpot spot);
Destination maze_exit_taken(const Maze *maze, MazeSpot spot);

/* Which of the twenty stands for a cell: its open sides, unless it is the start or an exit. */
int maze_room(const Maze *maze, MazeSpot spot);

/* A cell's open sides, and its gate if it has one. */
Sides maze_ways(const Maze *maze, MazeSpot spot);

/* Safe for any move. */
Refusal maze_check(const Maze *maze, MazeSpot at, PuzzleMove move);

/* The first step from a cell on the way out through that exit. */
Direction maze_way_out(const Maze *maze, MazeSpot from, Destination exit);

/* Its walls and its exits, on the heap. */
NEVER_NULL char *maze_report(const Maze *maze, ReportStyle style);

static inline const MazeLevel *content_maze(const Content *content, Ref level)
{
    return content_definition(content, KIND_MAZE, level);
}
