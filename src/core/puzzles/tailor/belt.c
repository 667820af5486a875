/* The conveyor: a wrapping grid whose rows and columns slide. */
#include "puzzles/tailor/tailor_parts.h"

#include <stdlib.h>
#include <string.h>

static const int sides[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int belt_beside(const Belt *belt, int cell, int across, int down)
{
    return (cell / belt->columns + down + belt->rows) % belt->rows * belt->columns +
           (cell % belt->columns + across + belt->columns) % belt->columns;
}

/* The piece that belongs so far from this one, or BELT_EMPTY. */
static int partner(const Belt *belt, int piece, int across, int down)
{
    if (piece == BELT_EMPTY) {
        return BELT_EMPTY;
    }
    const int column = belt_place(piece) % belt->pattern_columns + across;
    const int row = belt_place(piece) / belt->pattern_columns + down;
    const bool within = column >= 0 && column < belt->pattern_columns && row >= 0 && row < belt->pattern_rows;
    return within ? piece + down * belt->pattern_columns + across : BELT_EMPTY;
}

bool belt_joined(const Belt *belt, int cell, int across, int down)
{
    const int wanted = partner(belt, belt->cells[cell], across, down);
    return wanted != BELT_EMPTY && belt->cells[belt_beside(belt, cell, across, down)] == wanted;
}

int belt_missing_joins(const Belt *belt, int letter)
{
    int missing = 2 * belt->pattern_rows * belt->pattern_columns - belt->pattern_rows - belt->pattern_columns;
    for (int cell = 0; cell < belt->cell_count; cell++) {
        if (belt->cells[cell] != BELT_EMPTY && belt_letter(belt->cells[cell]) == letter) {
            missing -= belt_joined(belt, cell, 1, 0) + belt_joined(belt, cell, 0, 1);
        }
    }
    return missing;
}

static int whole_letter(const Belt *belt)
{
    for (int letter = 0; letter < belt->patterns; letter++) {
        if (belt_missing_joins(belt, letter) == 0) {
            return letter;
        }
    }
    return -1;
}

/* A shift as one number, whose negative undoes it: rows from 1, and then columns. */
static int code_of(PuzzleMove move)
{
    return move.x != 0 ? move.x * (1 + move.piece) : move.y * (1 + BELT_MAX_ROWS + move.piece);
}

PuzzleMove belt_shift_of(int code)
{
    const int line = abs(code) - 1;
    const int16_t way = code > 0 ? 1 : -1;
    return line < BELT_MAX_ROWS ? (PuzzleMove){VERB_SHIFT, line, .x = way}
                                : (PuzzleMove){VERB_SHIFT, line - BELT_MAX_ROWS, .y = way};
}

static void shift(Belt *belt, PuzzleMove move)
{
    int cell = belt_line_start(belt, move);
    int first = -1;
    for (int i = 0; i < belt_line_length(belt, move); i++) {
        if (!belt_is_solid(belt, cell)) {
            first = first < 0 ? cell : first;
            const uint8_t carried = belt->cells[first];
            belt->cells[first] = belt->cells[cell];
            belt->cells[cell] = carried;
        }
        cell = belt_beside(belt, cell, move.x, move.y);
    }
}

/* The pieces that touch the one in `cell`, or touch those. Returns how many. */
static int find_cluster(const Belt *belt, int cell, int *members)
{
    bool seen[BELT_MAX_CELLS] = {false};
    int count = 1;
    members[0] = cell;
    seen[cell] = true;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            const int next = belt_beside(belt, members[i], sides[side][0], sides[side][1]);
            if (!seen[next] && belt->cells[next] != BELT_EMPTY) {
                seen[next] = true;
                members[count++] = next;
            }
        }
    }
    return count;
}

static int carried_by(const Belt *belt, int cell, int offset)
{
    return belt_beside(belt, cell, offset % belt->columns, offset / belt->columns);
}

/* The offset that brings a cluster nearest the upper left, with nothing else under it. */
static int nearest_berth(const Belt *belt, const int *members, int count)
{
    int best = 0;
    int least = INT32_MAX;
    for (int offset = 0; offset < belt->cell_count; offset++) {
        int distance = 0;
        for (int i = 0; i < count && distance < least; i++) {
            const int cell = carried_by(belt, members[i], offset);
            const int column = cell % belt->columns;
            const int row = cell / belt->columns;
            const bool barred = belt->cells[cell] != BELT_EMPTY || belt_is_solid(belt, cell) ||
                                belt_is_solid(belt, members[i]);
            distance = barred ? INT32_MAX : distance + column * column + row * row;
        }
        if (distance < least) {
            least = distance;
            best = offset;
        }
    }
    return best;
}

/* Each cluster moves as one. They are found on the belt as it was, since moving them makes them touch. */
static void centre(Belt *belt)
{
    Belt waiting = *belt;
    for (int cell = 0; cell < belt->cell_count; cell++) {
        int members[BELT_MAX_CELLS];
        const int count = waiting.cells[cell] == BELT_EMPTY ? 0 : find_cluster(&waiting, cell, members);
        for (int i = 0; i < count; i++) {
            belt->cells[members[i]] = BELT_EMPTY;
        }
        const int offset = count > 0 ? nearest_berth(belt, members, count) : 0;
        for (int i = 0; i < count; i++) {
            belt->cells[carried_by(belt, members[i], offset)] = waiting.cells[members[i]];
            waiting.cells[members[i]] = BELT_EMPTY;
        }
    }
}

static bool is_vacant(const Belt *belt, int cell)
{
    return belt->cells[cell] == BELT_EMPTY && !belt_is_solid(belt, cell);
}

static bool is_loose(const Belt *belt, int cell)
{
    bool loose = !belt_is_solid(belt, cell);
    for (int side = 0; side < 4; side++) {
        loose = loose && !belt_joined(belt, cell, sides[side][0], sides[side][1]);
    }
    return loose;
}

/* Each loose diagonal neighbour steps to a vacant side of the piece: where it belongs, if it can. */
static void retract(Belt *belt, int cell)
{
    for (int corner = 0; corner < 4; corner++) {
        const int across = corner % 2 ? 1 : -1;
        const int down = corner / 2 ? 1 : -1;
        const int from = belt_beside(belt, cell, across, down);
        const int level = belt_beside(belt, cell, across, 0);
        const int upright = belt_beside(belt, cell, 0, down);
        const bool belongs_upright = partner(belt, belt->cells[cell], 0, down) == belt->cells[from];
        const int to =
            is_vacant(belt, upright) && (belongs_upright || !is_vacant(belt, level)) ? upright : level;
        if (is_loose(belt, from) && is_vacant(belt, to)) {
            belt->cells[to] = belt->cells[from];
            belt->cells[from] = BELT_EMPTY;
        }
    }
}

void belt_rearrange(Belt *belt, PuzzleMove move)
{
    if (move.verb == VERB_SHIFT) {
        shift(belt, move);
    } else if (move.verb == VERB_CENTRE) {
        centre(belt);
    } else {
        retract(belt, move.y * belt->columns + move.x);
    }
}

static bool changes_it(const Belt *belt, PuzzleMove move)
{
    Belt after = *belt;
    belt_rearrange(&after, move);
    return memcmp(after.cells, belt->cells, sizeof after.cells) != 0;
}

Refusal belt_check(const Belt *belt, PuzzleMove move)
{
    if (move.verb == VERB_SHIFT) {
        const int lines = move.x != 0 ? belt->rows : belt->columns;
        if (abs(move.x) + abs(move.y) != 1 || move.piece < 0 || move.piece >= lines) {
            return REFUSAL_NO_SUCH_MOVE;
        }
        return changes_it(belt, move) ? REFUSAL_NONE : REFUSAL_LINE_EMPTY;
    }
    if (move.verb == VERB_CENTRE) {
        return belt->moves + BELT_CENTRE_MOVES > BELT_MOVES ? REFUSAL_TOO_FEW_MOVES
               : changes_it(belt, move)                     ? REFUSAL_NONE
                                                            : REFUSAL_CENTRED;
    }
    if (move.x < 0 || move.x >= belt->columns || move.y < 0 || move.y >= belt->rows) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    const bool draws = belt->cells[move.y * belt->columns + move.x] != BELT_EMPTY && changes_it(belt, move);
    return draws ? REFUSAL_NONE : REFUSAL_NO_DIAGONAL;
}

static void note_way_back(Belt *belt, PuzzleMove move)
{
    if (belt->way_count > 0 && belt->way_back[belt->way_count - 1] == code_of(move)) {
        belt->way_count--;
    } else if (belt->way_count < COUNT_OF(belt->way_back)) {
        belt->way_back[belt->way_count++] = (int8_t)-code_of(move);
    }
}

/* A shift that moves nothing, once a closed pattern has left its line, need not be undone. */
static void prune_way_back(Belt *belt)
{
    while (belt->way_count > 0 &&
           belt_check(belt, belt_shift_of(belt->way_back[belt->way_count - 1])) != REFUSAL_NONE) {
        belt->way_count--;
    }
}

void belt_play(Belt *belt, PuzzleMove move)
{
    belt_rearrange(belt, move);
    belt->moves += move.verb == VERB_SHIFT ? 1 : move.verb == VERB_CENTRE ? BELT_CENTRE_MOVES : 0;
    belt->centred |= move.verb == VERB_CENTRE;
    if (move.verb == VERB_SHIFT && belt->way_count > 0) {
        note_way_back(belt, move);
        prune_way_back(belt);
    } else {
        belt->way_count = 0;
    }
}

int belt_take_closed(Belt *belt)
{
    const int letter = whole_letter(belt);
    if (letter < 0) {
        return letter;
    }
    for (int cell = 0; cell < belt->cell_count; cell++) {
        if (belt->cells[cell] != BELT_EMPTY && belt_letter(belt->cells[cell]) == letter) {
            belt->cells[cell] = BELT_EMPTY;
        }
    }
    belt->closed[letter] = true;
    prune_way_back(belt);
    return letter;
}

int belt_closed_count(const Belt *belt)
{
    int count = 0;
    for (int letter = 0; letter < belt->patterns; letter++) {
        count += belt->closed[letter];
    }
    return count;
}

/* Solid pieces lie on a diagonal, so that no row or column of a pattern is held fast. */
static void lay_pattern(Belt *belt, int letter, int solid, Rng *rng)
{
    const int bay = belt->columns / belt->patterns;
    const int left = letter * bay + rng_below(rng, bay - belt->pattern_columns + 1);
    const int corner = rng_below(rng, belt->rows - belt->pattern_rows + 1) * belt->columns + left;
    const int slant = rng_below(rng, belt->pattern_columns);
    for (int place = 0; place < belt->pattern_rows * belt->pattern_columns; place++) {
        const int row = place / belt->pattern_columns;
        const int cell = belt_beside(belt, corner, place % belt->pattern_columns, row);
        belt->cells[cell] = (uint8_t)(1 + letter * BELT_LETTER + place);
        if (row >= 1 && row <= solid &&
            place % belt->pattern_columns == (slant + row) % belt->pattern_columns) {
            belt->solid[cell / belt->columns] |= 1U << cell % belt->columns;
        }
    }
}

/* Scattering whole patterns by shifts is what makes every deal one that can be finished. */
void belt_deal(Belt *belt, const TailorLevel *level, int patterns, Rng *rng)
{
    do {
        *belt = (Belt){level->belt[0], level->belt[1], level->size[0],
                       level->size[1], patterns,       .cell_count = level->belt[0] * level->belt[1]};
        for (int letter = 0; letter < patterns; letter++) {
            lay_pattern(belt, letter, level->solid, rng);
        }
        while (belt->way_count < level->shuffle ||
               (whole_letter(belt) >= 0 && belt->way_count < BELT_MAX_SHUFFLE)) {
            const int line = 1 + rng_below(rng, BELT_MAX_ROWS + belt->columns);
            const PuzzleMove move = belt_shift_of(rng_percent(rng, 50) ? line : -line);
            if (belt_check(belt, move) == REFUSAL_NONE) {
                shift(belt, move);
                note_way_back(belt, move);
            }
        }
    } while (whole_letter(belt) >= 0);
}
