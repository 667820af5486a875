#include "commands/bench.h"

#include "commands/bench_bots.h"
#include "commands/bench_explore.h"
#include "commands/bench_jigsaw.h"
#include "screens/plan/benches.h"
#include "screens/plan/samples.h"

static const BenchCase cases[] = {
    /* In the house. */
    {.name = "turn", .screen = "explore", .frame = bench_turn_frame},
    {.name = "walk", .screen = "explore", .frame = bench_walk_frame},
    {.name = "walk_full", .screen = "explore", .frame = bench_full_walk_frame},
    {.name = "zoom", .screen = "explore", .frame = bench_zoom_frame},
    {.name = "zoom_full", .screen = "explore", .frame = bench_full_zoom_frame},

    /* Plans. */
    {"map", "map", .frame = bench_map_frame},
    {"map_1000", "map", "x1", .arrange = sample_crowded_house, .frame = bench_map_frame},
    {"draft", "draft", .frame = bench_draft_frame},
    {"draft_1000", "draft", .arrange = sample_crowded_house, .frame = bench_draft_frame},

    /* Puzzles. */
    {.name = "jigsaw", .screen = "puzzle", .argument = "jigsaw", .frame = bench_jigsaw_frame},
    {.name = "jigsaw_drag", .screen = "puzzle", .argument = "jigsaw", .frame = bench_jigsaw_drag_frame},

    /* Core jobs. */
    {.name = "bake", .job = bench_bake, .runs = 12},
    {.name = "deal", .job = bench_jigsaw_deal, .runs = 100},
    {.name = "hint", .prepare = bench_jigsaw_astray, .work = bench_jigsaw_hint},
    {.name = "pentominoes", .job = bench_pentominoes, .runs = 5},
    {.name = "careful", .job = bench_careful, .runs = 9},
};

const BenchCase *bench_case_at(int index)
{
    return index < COUNT_OF(cases) ? &cases[index] : NULL;
}
