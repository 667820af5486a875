#include "meanderley/maze.h"

#include "meanderley/rng.h"

#include <string.h>

const char *const destination_names[] = {"entrance", "last_haven", "previous_room", "same_room", NULL};

/* The corner that opens to `side`. Clockwise from the north-west, they open east, south, west and north. */
static MazeSpot corner_opening(int size, Direction side)
{
    const int16_t last = (int16_t)(size - 1);
    return (MazeSpot){side == SOUTH || side == WEST ? last : 0, side == WEST || side == NORTH ? last : 0};
}

static void carve(Maze *maze, MazeSpot from, Direction side)
{
    MazeCell *cell = &maze->cells[maze_index(maze, from)];
    const Direction back = direction_opposite(side);
    cell->open |= sides_only(side);
    maze->cells[maze_index(maze, maze_beside(from, side))] =
        (MazeCell){sides_only(back), back, (int16_t)(cell->distance + 1)};
}

/* Corners are left for last, so that they stay dead ends. */
static bool is_uncut(const Maze *maze, MazeSpot spot)
{
    const int last = maze->size - 1;
    return maze_holds(maze->size, spot) && (spot.x % last != 0 || spot.y % last != 0) &&
           maze_cell(maze, spot).open == 0;
}

/* Cuts one cell on from `tip`, backing towards the centre until it can. False once its arm is full. */
static bool grow(Maze *maze, MazeSpot *tip, Rng *rng)
{
    for (; maze_cell(maze, *tip).distance > 0; *tip = maze_beside(*tip, maze_cell(maze, *tip).inward)) {
        Direction sides[DIRECTION_COUNT];
        int count = 0;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (is_uncut(maze, maze_beside(*tip, side))) {
                sides[count++] = side;
            }
        }
        if (count > 0) {
            const Direction side = sides[rng_below(rng, count)];
            carve(maze, *tip, side);
            *tip = maze_beside(*tip, side);
            return true;
        }
    }
    return false;
}

/* Four depth-first arms grow by turns, so that no way from the crossing is a mere stub. */
static void carve_arms(Maze *maze, Rng *rng)
{
    const MazeSpot centre = maze_centre(maze->size);
    MazeSpot tips[DIRECTION_COUNT];
    memset(maze->cells, 0, (size_t)maze->size * maze->size * sizeof *maze->cells);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        carve(maze, centre, side);
        tips[side] = maze_beside(centre, side);
    }
    for (int growing = DIRECTION_COUNT; growing > 0;) {
        const int arm = rng_below(rng, growing);
        if (!grow(maze, &tips[arm], rng)) {
            tips[arm] = tips[--growing];
        }
    }
}

/* Joins the corners on and sorts them by distance. False if two are equally far. */
static bool add_exits(Maze *maze)
{
    bool distinct = true;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        const MazeSpot corner = corner_opening(maze->size, side);
        carve(maze, maze_beside(corner, side), direction_opposite(side));
        const int distance = maze_cell(maze, corner).distance;
        int rank = (int)side;
        for (; rank > 0 && maze_cell(maze, maze->exits[rank - 1]).distance >= distance; rank--) {
            distinct &= maze_cell(maze, maze->exits[rank - 1]).distance != distance;
            maze->exits[rank] = maze->exits[rank - 1];
        }
        maze->exits[rank] = corner;
    }
    return distinct;
}

void maze_deal(Maze *maze, int size, uint64_t seed)
{
    Rng rng = rng_stream(seed, 0, (uint32_t)size);
    maze->size = size;
    do {
        carve_arms(maze, &rng);
    } while (!add_exits(maze));
}

Destination maze_exit_at(const Maze *maze, MazeSpot spot)
{
    Destination exit = 0;
    while (exit < DESTINATION_COUNT && !maze_spot_equals(maze->exits[exit], spot)) {
        exit++;
    }
    return exit;
}

static Direction gate_side(const Maze *maze, Destination exit)
{
    return direction_opposite(maze_cell(maze, maze->exits[exit]).inward);
}

Destination maze_exit_taken(const Maze *maze, MazeSpot spot)
{
    Destination exit = 0;
    while (exit < DESTINATION_COUNT &&
           !maze_spot_equals(maze_beside(maze->exits[exit], gate_side(maze, exit)), spot)) {
        exit++;
    }
    return exit;
}

int maze_room(const Maze *maze, MazeSpot spot)
{
    const Destination exit = maze_exit_at(maze, spot);
    if (exit < DESTINATION_COUNT) {
        return MAZE_ROOM_FIRST_EXIT + (int)exit;
    }
    return maze_cell(maze, spot).distance == 0 ? MAZE_ROOM_START : maze_cell(maze, spot).open;
}

Sides maze_ways(const Maze *maze, MazeSpot spot)
{
    const Destination exit = maze_exit_at(maze, spot);
    return maze_cell(maze, spot).open | (exit < DESTINATION_COUNT ? sides_only(gate_side(maze, exit)) : 0);
}

Refusal maze_check(const Maze *maze, MazeSpot at, PuzzleMove move)
{
    if (move.verb != VERB_STEP || move.value < 0 || move.value >= DIRECTION_COUNT) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (!maze_holds(maze->size, at)) {
        return REFUSAL_PUZZLE_OVER;
    }
    return sides_has(maze_ways(maze, at), move.value) ? REFUSAL_NONE : REFUSAL_NO_WAY;
}

Direction maze_way_out(const Maze *maze, MazeSpot from, Destination exit)
{
    /* On the exit's own branch the way is outwards; anywhere else it is back towards the centre. */
    Direction onward = gate_side(maze, exit);
    for (MazeSpot spot = maze->exits[exit]; !maze_spot_equals(spot, from);) {
        const MazeCell cell = maze_cell(maze, spot);
        if (cell.distance == 0) {
            return maze_cell(maze, from).inward;
        }
        onward = direction_opposite(cell.inward);
        spot = maze_beside(spot, cell.inward);
    }
    return onward;
}
