/* The next shift on the conveyor. The way back through every shift made is always a solution, but a player
 * who has gone their own way must not be sent round it when something shorter is in plain sight. */
#include "puzzles/tailor/tailor_parts.h"

#include <string.h>

enum { LONGEST_SLIDE = 3, NO_WAY = BELT_MOVES + 1 };

typedef struct Plan {
    int moves; /* to the end of the round, at most */
    PuzzleMove first;
} Plan;

/* From 0 to twice the number of rows, or of columns: each line, both ways. */
static PuzzleMove nth_shift(bool rows, int index)
{
    const int way = index % 2 ? -1 : 1;
    return (PuzzleMove){VERB_SHIFT, index / 2, rows ? way : 0, rows ? 0 : way};
}

static int shift_count(const Belt *belt, bool rows)
{
    return 2 * (rows ? belt->rows : belt->columns);
}

/* The belt after each shift of the way back, by how many are then left. */
typedef struct Stations {
    uint8_t cells[BELT_MAX_SHUFFLE + BELT_MOVES][BELT_MAX_CELLS];
    int count;
} Stations;

static void list_stations(Belt belt, Stations *stations)
{
    stations->count = belt.way_count;
    for (int left = belt.way_count - 1; left >= 0; left--) {
        const PuzzleMove back = belt_shift_of(belt.way_back[left]);
        if (belt_check(&belt, back) == REFUSAL_NO_SUCH_MOVE) {
            /* Only an edited save has such a way. */
            stations->count = 0;
            return;
        }
        belt_rearrange(&belt, back);
        memcpy(stations->cells[left], belt.cells, sizeof belt.cells);
    }
}

static int moves_left_from(const Stations *stations, const Belt *belt)
{
    for (int left = 0; left < stations->count; left++) {
        if (memcmp(stations->cells[left], belt->cells, sizeof belt->cells) == 0) {
            return left;
        }
    }
    return NO_WAY;
}

/* The slide of one line that joins the way back nearest its end. */
static Plan plan_way_back(const Belt *belt)
{
    Stations stations;
    list_stations(*belt, &stations);
    Plan plan = {NO_WAY};
    for (int rows = 0; rows <= 1 && stations.count > 0; rows++) {
        for (int i = 0; i < shift_count(belt, rows); i++) {
            const PuzzleMove move = nth_shift(rows, i);
            const int longest = belt_check(belt, move) == REFUSAL_NONE ? belt_line_length(belt, move) / 2 : 0;
            Belt after = *belt;
            for (int slid = 1; slid <= longest; slid++) {
                belt_rearrange(&after, move);
                const int moves = slid + moves_left_from(&stations, &after);
                plan = moves < plan.moves ? (Plan){moves, move} : plan;
            }
        }
    }
    return plan;
}

static int joins_of_line(const Belt *belt, PuzzleMove move)
{
    int joins = 0;
    int cell = belt_line_start(belt, move);
    for (int i = 0; i < belt_line_length(belt, move); i++, cell = belt_beside(belt, cell, move.x, move.y)) {
        if (belt->cells[cell] != BELT_EMPTY) {
            joins += belt_joined(belt, cell, move.x, move.y) + belt_joined(belt, cell, move.y, move.x) +
                     belt_joined(belt, cell, -move.y, -move.x);
        }
    }
    return joins;
}

/* The best worth of sliding a line a few cells: BELT_MOVES for each join gained, less one for each move. With
 * `twice`, a line that crosses it may follow. */
static int search(const Belt *belt, bool rows, bool twice, int best, PuzzleMove *first)
{
    for (int i = 0; i < shift_count(belt, rows); i++) {
        const PuzzleMove move = nth_shift(rows, i);
        const int longest = belt_check(belt, move) == REFUSAL_NONE ? LONGEST_SLIDE : 0;
        const int before = joins_of_line(belt, move);
        Belt after = *belt;
        for (int slid = 1; slid <= longest; slid++) {
            belt_rearrange(&after, move);
            const int worth = (joins_of_line(&after, move) - before) * BELT_MOVES - slid +
                              (twice ? search(&after, !rows, false, 0, &(PuzzleMove){0}) : 0);
            if (worth > best) {
                best = worth;
                *first = move;
            }
        }
    }
    return best;
}

static int gain_joins(const Belt *belt, bool twice, PuzzleMove *first)
{
    return search(belt, false, twice, search(belt, true, twice, 0, first), first);
}

/* One slide or two that close all that is open. They are looked for only when little is missing. */
static Plan plan_ending(const Belt *belt)
{
    enum { FEW_JOINS = 4 };
    int missing = 0;
    for (int letter = 0; letter < belt->patterns; letter++) {
        missing += belt->closed[letter] ? 0 : belt_missing_joins(belt, letter);
    }
    Plan plan = {NO_WAY};
    if (missing > 0 && missing <= FEW_JOINS) {
        const int moves = missing * BELT_MOVES - gain_joins(belt, true, &plan.first);
        plan.moves = moves <= 2 * LONGEST_SLIDE ? moves : NO_WAY;
    }
    return plan;
}

PuzzleMove belt_hint(const Belt *belt)
{
    const Plan back = plan_way_back(belt);
    const Plan ending = plan_ending(belt);
    const Plan plan = ending.moves < back.moves ? ending : back;
    if (plan.moves <= BELT_MOVES - belt->moves) {
        return plan.first;
    }
    PuzzleMove move = {VERB_FINISH};
    if (gain_joins(belt, false, &move) == 0) {
        gain_joins(belt, true, &move);
    }
    return move;
}
