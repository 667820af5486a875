/* A stroke and its points, and the bonuses for a finished painting. */
#include "puzzles/mondrian/mondrian_parts.h"

int mondrian_chain_points(int chain)
{
    return MONDRIAN_COLOUR_POINTS << CLAMP(chain - MONDRIAN_PLAIN_CHAIN, 0, MONDRIAN_MOST_DOUBLINGS);
}

/* A rectangle pays only once, or spoiling and mending it would pay for ever. */
Vertices mondrian_would_score(const Mondrian *game, const Painting *seen, Paint paint)
{
    const Graph graph = painting_graph(seen);
    const GraphColouring colouring = painting_colouring(seen);
    const Vertices wrong = graph_clashes(&graph, &colouring);
    Vertices scoring = 0;
    for (int i = 0; i < seen->count; i++) {
        if (vertices_have(wrong, i) && !graph_neighbours_in(&graph, &colouring, i, paint) &&
            !game->canvas.nodes[slicing_find(&game->canvas, seen->panes[i].tag)].paid) {
            scoring |= vertices_only(i);
        }
    }
    return scoring;
}

/* Any that can score just now, so that it is the player who breaks a chain and not the dice. */
void mondrian_choose_bonus(Mondrian *game)
{
    const Painting seen = mondrian_seen(game);
    Rng rng = mondrian_stream(game, MONDRIAN_FOR_BONUS, game->strokes);
    int candidates = 0;
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        if (mondrian_would_score(game, &seen, paint) && rng_below(&rng, ++candidates) == 0) {
            game->bonus = paint;
        }
    }
}

void mondrian_stroke(Mondrian *game, MondrianStroke stroke, Events *events)
{
    const Painting seen = mondrian_seen(game);
    Slice *leaf = &game->canvas.nodes[slicing_find(&game->canvas, stroke.tag)];
    const bool scores =
        game->phase == MONDRIAN_PAINTING && stroke.paint == game->bonus &&
        vertices_have(mondrian_would_score(game, &seen, stroke.paint), painting_find(&seen, stroke.tag));
    leaf->paint = stroke.paint;
    leaf->held = 0;
    game->strokes = (game->strokes + 1) % TICKS_MAX;
    game->chain = scores ? MIN(game->chain + 1, TICKS_MAX) : 0;
    events_push(events, EVENT(EVENT_PANE_PAINTED, .place = stroke.tag, .index = stroke.paint));
    if (scores) {
        const int points = mondrian_chain_points(game->chain);
        leaf->paid = true;
        game->colour_points = MIN(game->colour_points + points, TICKS_MAX);
        events_push(events, EVENT(EVENT_COLOUR_SCORED, .place = stroke.tag,
                                  .index = __builtin_ctz(points / MONDRIAN_COLOUR_POINTS), .amount = points));
    }
    mondrian_choose_bonus(game);
}

static uint64_t line_at(int fine)
{
    return (uint64_t)1 << (fine + CELL_FINE / 2) / CELL_FINE;
}

/* The eye takes each place where a bar begins for a new row or column. */
MondrianLooks mondrian_looks(const Painting *painting)
{
    uint64_t rows = 1;
    uint64_t columns = 1;
    unsigned colours = 0;
    int64_t white = 0;
    for (const Pane *pane = painting->panes; pane < painting->panes + painting->count; pane++) {
        rows |= line_at(pane->y);
        columns |= line_at(pane->x);
        colours |= 1U << pane->paint;
        white += pane->paint == PAINT_WHITE ? pane->width * pane->height : 0;
    }
    const int64_t area = (int64_t)painting->width * painting->height * CELL_FINE * CELL_FINE;
    MondrianLooks looks = {painting->count, __builtin_popcount(colours), (int)(white * 100 / area),
                           __builtin_popcountll(rows), __builtin_popcountll(columns)};
    looks.squareness = 100 * MIN(looks.rows, looks.columns) / MAX(looks.rows, looks.columns);
    if (looks.rectangles >= MONDRIAN_AESTHETIC_RECTANGLES && looks.white > MONDRIAN_AESTHETIC_WHITE &&
        looks.squareness > MONDRIAN_AESTHETIC_SQUARENESS) {
        looks.points = looks.white * looks.squareness / 2 *
                       (looks.colours < PAINT_COUNT ? MONDRIAN_FEW_COLOURS_FACTOR : 1);
    }
    return looks;
}

MondrianTally mondrian_tally(const Mondrian *game, const MondrianLevel *level)
{
    const MondrianLevel *stage = mondrian_stage(game, level);
    const Painting seen = mondrian_seen(game);
    MondrianTally tally = {mondrian_looks(&seen), game->clock / mondrian_ticks(stage->revolution),
                           stage->paintings[game->painting].difficulty, .colour_points = game->colour_points};
    tally.counters = game->untimed ? 0 : MAX(tally.difficulty - tally.revolutions, 0);
    tally.time_points = tally.counters * MONDRIAN_COUNTER_POINTS;
    tally.total = tally.colour_points + tally.looks.points + tally.time_points;
    return tally;
}

int mondrian_score(const Mondrian *game)
{
    return game->banked + game->colour_points;
}

PuzzleResult mondrian_result(const void *state, const void *definition)
{
    const Mondrian *game = state;
    const MondrianLevel *level = definition;
    PuzzleResult result = {mondrian_score(game), game->phase == MONDRIAN_WON};
    for (int i = 0; i < COUNT_OF(level->grades) && result.grade > 0; i++) {
        result.grade += result.score >= level->grades[i];
    }
    return result;
}
