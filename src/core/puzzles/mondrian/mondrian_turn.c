/* How a painting lives: the turn's length, its births and its deaths. */
#include "puzzles/mondrian/mondrian_parts.h"

enum { WHOLE = 1000, MANY_WRONG = 30, MARGIN = 50, LONGEST_MOTION = 72 };

/* A straight line from 5% at none to 95% at thirty, which then bends towards 100% without a kink. */
static int share_for(int wrong)
{
    const int slope = (WHOLE - 2 * MARGIN) / MANY_WRONG;
    if (wrong <= MANY_WRONG) {
        return MARGIN + slope * wrong;
    }
    return WHOLE - MARGIN * MARGIN / (MARGIN + slope * (wrong - MANY_WRONG));
}

int mondrian_blend(MondrianRange range, int wrong, int scale)
{
    const int64_t blended = (int64_t)range.low * WHOLE + (int64_t)(range.high - range.low) * share_for(wrong);
    return (int)(blended * scale / WHOLE);
}

static bool happens(Rng *rng, MondrianRange rate, int wrong)
{
    return rng_below(rng, WHOLE * WHOLE) < mondrian_blend(rate, wrong, WHOLE);
}

void mondrian_time_turn(Mondrian *game, const MondrianLevel *stage)
{
    const Painting seen = mondrian_seen(game);
    game->turn_tick = 0;
    game->turn_ticks = mondrian_ticks(mondrian_blend(stage->turn, vertices_count(painting_wrong(&seen)), 1));
}

/* Returns whether it has begun to die. */
static bool age(Slicing *canvas, int tag, const MondrianLevel *stage, int wrong, Rng *rng)
{
    Slice *leaf = &canvas->nodes[slicing_find(canvas, tag)];
    if (leaf->held < stage->hold) {
        leaf->held++;
        return false;
    }
    return slicing_living(canvas) > MONDRIAN_FEWEST_RECTANGLES && happens(rng, stage->death, wrong) &&
           slicing_doom(canvas, tag);
}

void mondrian_break_turn(Mondrian *game, const MondrianLevel *stage, Events *events)
{
    Slicing *canvas = &game->canvas;
    slicing_rest(canvas);
    mondrian_time_turn(game, stage);
    const Painting seen = mondrian_seen(game);
    const Vertices wrong = painting_wrong(&seen);
    const bool fertile = game->counters > MONDRIAN_MERCY_COUNTERS && seen.count <= stage->high_count;
    Rng rng = mondrian_stream(game, MONDRIAN_FOR_TURN, game->turn);
    game->turn = (game->turn + 1) % TICKS_MAX;
    uint8_t order[PANES_MAX];
    rng_permutation(&rng, order, seen.count);
    int births = 0;
    int deaths = 0;
    for (int i = 0; i < seen.count; i++) {
        const int tag = seen.panes[order[i]].tag;
        if (vertices_have(wrong, order[i])) {
            canvas->nodes[slicing_find(canvas, tag)].held = 0;
            births += fertile && births < MONDRIAN_MOST_BIRTHS &&
                      happens(&rng, stage->birth, vertices_count(wrong)) && slicing_spawn(canvas, tag, &rng);
        } else {
            deaths += age(canvas, tag, stage, vertices_count(wrong), &rng);
        }
    }
    slicing_move(canvas, stage->drift);
    if (births > 0) {
        const bool crowded = slicing_living(canvas) >= MONDRIAN_CROWDED;
        events_push(events, EVENT(EVENT_PANES_BORN, .index = crowded, .amount = births));
    }
    if (deaths > 0) {
        events_push(events, EVENT(EVENT_PANES_DYING, .amount = deaths));
    }
}

bool mondrian_run_turn(Mondrian *game, const MondrianLevel *stage, Events *events)
{
    game->turn_tick++;
    if (game->canvas.progress < CELL_FINE) {
        /* The motion eases in and out, and leaves the last part of the turn still. */
        const int ticks = CLAMP(game->turn_ticks * 2 / 3, 1, LONGEST_MOTION);
        const int done = MIN(game->turn_tick, ticks);
        game->canvas.progress = CELL_FINE * done * done * (3 * ticks - 2 * done) / (ticks * ticks * ticks);
        return game->canvas.progress == CELL_FINE;
    }
    if (game->turn_tick >= game->turn_ticks) {
        mondrian_break_turn(game, stage, events);
    }
    return false;
}
