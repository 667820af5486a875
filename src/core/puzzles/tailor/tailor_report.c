/* A deal as `deal` prints it. */
#include "puzzles/tailor/tailor_parts.h"

#include <stdlib.h>

/* Plays the hints on a copy, adding each shift to `words`. Returns how many it took. */
static int follow_hints(Belt belt, char **words)
{
    while (belt_closed_count(&belt) < belt.patterns && belt.moves < BELT_MOVES) {
        const PuzzleMove move = belt_hint(&belt);
        if (move.verb != VERB_SHIFT) {
            break;
        }
        const char *way = move.x > 0 ? "right" : move.x < 0 ? "left" : move.y > 0 ? "down" : "up";
        memory_append(words, "%s %d %s\n", move.x != 0 ? "row" : "column", move.piece + 1, way);
        belt_play(&belt, move);
        while (belt_take_closed(&belt) >= 0) {
        }
    }
    return belt.moves;
}

char *tailor_report(const void *state, const void *definition, ReportStyle style)
{
    const Belt *belt = &((const Tailor *)state)->belt;
    const TailorLevel *level = definition;
    char *words =
        memory_printf("Patterns of %d by %d, with %d blocks and %d walls. A star is a solid piece.\n",
                      level->size[0], level->size[1], level->blocks, level->walls);
    for (int cell = 0; cell < belt->cell_count; cell++) {
        const int piece = belt->cells[cell];
        const char end = (cell + 1) % belt->columns == 0 ? '\n' : ' ';
        if (piece == BELT_EMPTY) {
            memory_append(&words, " .  %c", end);
        } else {
            memory_append(&words, "%c%-2d%c%c", 'A' + belt_letter(piece), belt_place(piece) + 1,
                          belt_is_solid(belt, cell) ? '*' : ' ', end);
        }
    }
    const int moves = follow_hints(*belt, &words);
    if (style == REPORT_FOR_PEOPLE) {
        return words;
    }
    free(words);
    return memory_printf("{\"size\":[%d,%d],\"blocks\":%d,\"walls\":%d,\"moves_to_solve\":%d,\"belt\":[%d,%d]"
                         ",\"patterns\":%d}",
                         level->size[0], level->size[1], level->blocks, level->walls, moves, belt->rows,
                         belt->columns, belt->patterns);
}
