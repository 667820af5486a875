/* What graph_colouring is put to: hints, the bot and finished samples. */
#include "puzzles/mondrian/mondrian_parts.h"

#include <assert.h>
#include <string.h>

enum { NO_BRUSH = -1, BRUSH_WORTH = 100 };

/* Any map can be coloured with four colours. */
static GraphColouring mended(const Graph *graph, const GraphColouring *given)
{
    GraphColouring right;
    const bool found = graph_colour(graph, given, &right);
    assert(found);
    (void)found;
    return right;
}

Painting mondrian_solved(Painting painting)
{
    const Graph graph = painting_graph(&painting);
    const GraphColouring given = painting_colouring(&painting);
    const GraphColouring right = mended(&graph, &given);
    for (int i = 0; i < painting.count; i++) {
        painting.panes[i].paint = right.of[i];
    }
    return painting;
}

/* Of a few canvases, the one that the judges like best. */
Painting mondrian_sample(uint64_t seed, int width, int height, int rectangles)
{
    enum { TRIES = 12 };
    Rng rng = {seed};
    Painting best = {0};
    int most = -1;
    for (int i = 0; i < TRIES; i++) {
        Slicing canvas;
        slicing_deal(&canvas, width, height, rectangles, &rng);
        const Painting painting = mondrian_solved(slicing_painting(&canvas, CELL_FINE));
        const MondrianLooks looks = mondrian_looks(&painting);
        const int merit = looks.colours * 100 + looks.white;
        if (merit > most) {
            most = merit;
            best = painting;
        }
    }
    return best;
}

/* Zero is none. It holds for as long as the same rectangles touch. */
typedef struct Intention {
    Graph graph;
    GraphColouring right;
} Intention;

/* It plans for the painting as it will come to rest, and takes the stroke of that plan which ends most
 * clashes. One that needs no change of brush comes first, so long as it does some good. */
static bool choose_stroke(const Mondrian *game, Intention *plan, int brush, PuzzleMove *move)
{
    const Painting seen = mondrian_seen(game);
    const Painting settled = slicing_painting(&game->canvas, CELL_FINE);
    const Graph graph = painting_graph(&settled);
    const GraphColouring given = painting_colouring(&settled);
    if (memcmp(graph.neighbours, plan->graph.neighbours, sizeof graph.neighbours) != 0) {
        *plan = (Intention){graph, mended(&graph, &given)};
    }
    const GraphColouring right = plan->right;
    int most = -BRUSH_WORTH;
    for (int i = 0; i < settled.count; i++) {
        const int gain = vertices_count(graph_neighbours_in(&graph, &given, i, given.of[i])) -
                         vertices_count(graph_neighbours_in(&graph, &given, i, right.of[i]));
        const int worth = gain + (gain > 0 && right.of[i] == brush ? BRUSH_WORTH : 0);
        if (right.of[i] != given.of[i] && worth > most &&
            painting_find(&seen, settled.panes[i].tag) != NO_PANE) {
            most = worth;
            *move = (PuzzleMove){VERB_LAY, settled.panes[i].tag, .value = right.of[i]};
        }
    }
    return most > -BRUSH_WORTH;
}

bool mondrian_hint(const void *state, const void *level, PuzzleMove *move)
{
    (void)level;
    const Mondrian *game = state;
    if (mondrian_at_work(game)) {
        return choose_stroke(game, &(Intention){0}, NO_BRUSH, move);
    }
    *move = (PuzzleMove){VERB_GO};
    return game->phase < MONDRIAN_WON;
}

void mondrian_bot_play(Mondrian *game, const MondrianLevel *level, int ticks_per_click)
{
    int brush = PAINT_RED;
    Intention plan = {0};
    while (game->phase < MONDRIAN_WON) {
        for (int i = 0; i < ticks_per_click; i++) {
            mondrian_rules.tick(game, level, NULL);
        }
        PuzzleMove move = {VERB_GO};
        if (mondrian_at_work(game) && !choose_stroke(game, &plan, brush, &move)) {
            continue;
        }
        if (move.verb == VERB_LAY && move.value != brush) {
            brush = move.value;
        } else if (mondrian_rules.check(game, level, move) == REFUSAL_NONE) {
            mondrian_rules.apply(game, level, move, NULL);
        }
    }
}
