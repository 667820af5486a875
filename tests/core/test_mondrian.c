/* Mondrian's rules and scores, on levels and canvases made for each. */
#include "meanderley/mondrian.h"
#include "support/testing.h"

enum { SECOND = TICKS_PER_SECOND, ALWAYS = 1000 };

typedef struct Easel {
    MondrianLevel level;
    Mondrian game;
    Events events;
} Easel;

/* Nothing is born and nothing dies; a turn takes a second and a revolution ten. */
static MondrianLevel still_level(int rectangles)
{
    return (MondrianLevel){.width = 24,
                           .height = 24,
                           .rectangles = rectangles,
                           .high_count = 99,
                           .turn = {1000, 1000},
                           .hold = 2,
                           .drift = 40,
                           .revolution = 10000,
                           .paintings = {{0, 3}, {2, 3}},
                           .painting_count = 2};
}

static Refusal make(Easel *easel, PuzzleMove move)
{
    const Refusal refusal = mondrian_rules.check(&easel->game, &easel->level, move);
    if (refusal == REFUSAL_NONE) {
        mondrian_rules.apply(&easel->game, &easel->level, move, &easel->events);
    }
    return refusal;
}

static void go(Easel *easel)
{
    assert_int_equal(make(easel, (PuzzleMove){VERB_GO}), REFUSAL_NONE);
}

static Easel begun(MondrianLevel level, uint64_t seed)
{
    Easel easel = {level};
    mondrian_rules.start(&easel.game, &easel.level, seed);
    go(&easel);
    return easel;
}

static void wait_ticks(Easel *easel, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        mondrian_rules.tick(&easel->game, &easel->level, &easel->events);
    }
}

static void follow_hint(Easel *easel)
{
    PuzzleMove move;
    assert_true(mondrian_rules.hint(&easel->game, &easel->level, &move));
    assert_int_equal(make(easel, move), REFUSAL_NONE);
}

static void finish(Easel *easel)
{
    while (mondrian_at_work(&easel->game)) {
        follow_hint(easel);
    }
}

static void lay(Easel *easel, int tag, Paint paint)
{
    assert_int_equal(make(easel, (PuzzleMove){VERB_LAY, (int16_t)tag, .value = (int16_t)paint}),
                     REFUSAL_NONE);
}

/* Upright stripes, tagged from the left. */
static Slicing stripes(int count, int width)
{
    Slicing canvas = {count * width, 24, .progress = CELL_FINE};
    for (int i = 0; i < count; i++) {
        if (i + 1 < count) {
            canvas.nodes[canvas.count++] = (Slice){SLICE_UPRIGHT, (i + 1) * width, (i + 1) * width};
        }
        canvas.nodes[canvas.count++] = (Slice){SLICE_LEAF, .tag = i, .bulk = 4};
    }
    return canvas;
}

/* A 24 by 24 grid, with a colour's initial or a dot for each rectangle. */
static Painting grid(int columns, int rows, const char *colours)
{
    Painting painting = {24, 24};
    const int16_t width = (int16_t)(24 * CELL_FINE / columns);
    const int16_t height = (int16_t)(24 * CELL_FINE / rows);
    for (int i = 0; i < columns * rows; i++) {
        const Paint paint = colours[i] == 'R'   ? PAINT_RED
                            : colours[i] == 'Y' ? PAINT_YELLOW
                            : colours[i] == 'B' ? PAINT_BLUE
                                                : PAINT_WHITE;
        painting.panes[painting.count++] =
            (Pane){(int16_t)(i % columns * width), (int16_t)(i / columns * height), width, height, paint};
    }
    return painting;
}

static int points_for(Painting painting)
{
    return mondrian_looks(&painting).points;
}

static int living(const Easel *easel)
{
    return slicing_living(&easel->game.canvas);
}

TEST(an_edge_counts_a_corner_does_not_and_white_is_a_colour)
{
    const Painting chequered = grid(2, 2, ".RR.");
    const Painting whites = grid(2, 2, "..RB");
    assert_int_equal(painting_wrong(&chequered), 0);
    assert_int_equal(painting_wrong(&whites), 3);
}

TEST(a_painting_starts_white_and_is_complete_when_no_neighbours_are_alike)
{
    Easel easel = begun(still_level(9), 1);
    const Painting blank = mondrian_seen(&easel.game);
    assert_int_equal(blank.count, 9);
    assert_int_equal(mondrian_looks(&blank).white, 100);
    easel.game.canvas = stripes(4, 6);
    assert_int_equal(make(&easel, (PuzzleMove){VERB_LAY, 0, .value = PAINT_WHITE}), REFUSAL_SAME_PAINT);
    assert_int_equal(make(&easel, (PuzzleMove){VERB_LAY, 9, .value = PAINT_RED}), REFUSAL_PANE_GONE);
    lay(&easel, 1, PAINT_RED);
    assert_int_equal(easel.game.phase, MONDRIAN_PAINTING);
    lay(&easel, 3, PAINT_RED);
    assert_int_equal(easel.game.phase, MONDRIAN_TALLY);
    go(&easel);
    assert_int_equal(living(&easel), 9 + 2);
}

TEST(the_blend_is_straight_to_thirty_and_reaches_neither_end)
{
    const MondrianRange range = {1000, 3000};
    assert_int_equal(mondrian_blend(range, 0, 1), 1100);
    assert_int_equal(mondrian_blend(range, 15, 1), 2000);
    assert_int_equal(mondrian_blend(range, 30, 1), 2900);
    for (int wrong = 1; wrong <= PANES_MAX; wrong++) {
        assert_in_range(mondrian_blend(range, wrong, 1), mondrian_blend(range, wrong - 1, 1), 2999);
    }
}

TEST(fewer_clashes_make_shorter_turns)
{
    MondrianLevel level = still_level(15);
    level.turn = (MondrianRange){1000, 3000};
    Easel easel = begun(level, 1);
    assert_int_equal(easel.game.turn_ticks, 2 * SECOND);
    easel.game.canvas = stripes(6, 4);
    lay(&easel, 0, PAINT_RED);
    wait_ticks(&easel, 2 * SECOND);
    /* Five wrong make 20% of the way. */
    assert_int_equal(easel.game.turn_ticks, 1400 * SECOND / 1000);
}

static int births_in_a_turn(int rectangles, int high_count, int counters)
{
    MondrianLevel level = still_level(rectangles);
    level.birth = (MondrianRange){ALWAYS, ALWAYS};
    level.high_count = high_count;
    Easel easel = begun(level, 3);
    easel.game.counters = counters;
    wait_ticks(&easel, SECOND);
    return living(&easel) - rectangles;
}

TEST(three_spawn_at_most_and_none_when_poor_or_crowded)
{
    assert_int_equal(births_in_a_turn(10, 10, 4), 3);
    assert_int_equal(births_in_a_turn(10, 10, 3), 0);
    assert_int_equal(births_in_a_turn(10, 9, 6), 0);
}

TEST(only_the_wrong_spawn_and_newcomers_are_white_and_grow_from_nothing)
{
    MondrianLevel level = still_level(4);
    level.birth = (MondrianRange){ALWAYS, ALWAYS};
    Easel easel = begun(level, 1);
    easel.game.canvas = stripes(4, 6);
    lay(&easel, 0, PAINT_RED);
    lay(&easel, 1, PAINT_RED);
    lay(&easel, 2, PAINT_BLUE);
    wait_ticks(&easel, SECOND);
    assert_int_equal(living(&easel), 6);
    assert_int_equal(mondrian_seen(&easel.game).count, 4);
    wait_ticks(&easel, SECOND / 4);
    const Painting growing = mondrian_seen(&easel.game);
    assert_int_equal(growing.count, 6);
    for (int i = 0; i < growing.count; i++) {
        assert_true(growing.panes[i].tag < 4 || growing.panes[i].paint == PAINT_WHITE);
    }
}

TEST(a_birth_that_cannot_fit_is_refused)
{
    Rng rng = {1};
    Slicing canvas = stripes(12, 2);
    canvas.height = 3;
    assert_false(slicing_spawn(&canvas, 5, &rng));
    assert_int_equal(slicing_living(&canvas), 12);
    canvas.height = 4;
    assert_true(slicing_spawn(&canvas, 5, &rng));
}

TEST(a_right_rectangle_holds_and_then_dies)
{
    MondrianLevel level = still_level(6);
    level.death = (MondrianRange){ALWAYS, ALWAYS};
    Easel easel = begun(level, 1);
    easel.game.canvas = stripes(6, 4);
    lay(&easel, 0, PAINT_RED);
    wait_ticks(&easel, 3 * SECOND - 1);
    assert_int_equal(living(&easel), 6);
    wait_ticks(&easel, SECOND / 3);
    assert_in_range(mondrian_seen(&easel.game).panes[0].width, 1, 4 * CELL_FINE - 1);
    wait_ticks(&easel, 5 * SECOND);
    assert_int_equal(living(&easel), 5);
    assert_int_equal(slicing_find(&easel.game.canvas, 0), NO_PANE);
}

TEST(each_revolution_costs_a_counter_and_the_seventh_ends_it)
{
    Easel easel = begun(still_level(6), 1);
    wait_ticks(&easel, 10 * SECOND - 1);
    assert_int_equal(easel.game.counters, 6);
    wait_ticks(&easel, 1);
    assert_int_equal(easel.game.counters, 5);
    wait_ticks(&easel, 60 * SECOND - 1);
    assert_int_equal(mondrian_rules.status(&easel.game, &easel.level), PUZZLE_PLAYING);
    assert_non_null(events_find(&easel.events, EVENT_TIME_SHORT));
    wait_ticks(&easel, 1);
    assert_int_equal(easel.game.phase, MONDRIAN_OUT_OF_TIME);
    assert_int_equal(mondrian_rules.status(&easel.game, &easel.level), PUZZLE_FAILED);
}

TEST(finishing_under_the_difficulty_earns_the_difference)
{
    for (int revolutions = 0; revolutions < 5; revolutions++) {
        const int earned = MAX(3 - revolutions, 0);
        Easel easel = begun(still_level(6), 1);
        wait_ticks(&easel, (revolutions * 10 + 9) * SECOND);
        finish(&easel);
        assert_int_equal(easel.game.counters, 6 - revolutions + earned);
        assert_int_equal(mondrian_score(&easel.game), earned * 500 + easel.game.colour_points);
    }
}

TEST(fifty_rectangles_are_borne_and_more_end_it)
{
    MondrianLevel level = still_level(47);
    level.birth = (MondrianRange){ALWAYS, ALWAYS};
    Easel easel = begun(level, 1);
    wait_ticks(&easel, 2 * SECOND - 1);
    assert_int_equal(living(&easel), 50);
    assert_int_equal(easel.game.phase, MONDRIAN_PAINTING);
    wait_ticks(&easel, SECOND);
    assert_int_equal(easel.game.phase, MONDRIAN_OVERGROWN);
}

static int points_of_stroke(Easel *easel, int tag, Paint paint, Paint bonus)
{
    const int before = mondrian_score(&easel->game);
    easel->game.bonus = bonus;
    lay(easel, tag, paint);
    return mondrian_score(&easel->game) - before;
}

TEST(the_bonus_colour_doubles_after_three_in_a_row)
{
    static const int expected[] = {50, 50, 50, 100, 200, 400, 800, 800};
    Easel easel = begun(still_level(6), 1);
    easel.game.canvas = stripes(24, 2);
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(points_of_stroke(&easel, 2 * i, PAINT_RED, PAINT_RED), expected[i]);
    }
    assert_int_equal(points_of_stroke(&easel, 17, PAINT_BLUE, PAINT_RED), 0);
    assert_int_equal(points_of_stroke(&easel, 19, PAINT_RED, PAINT_RED), 50);
    /* Still wrong; right already; and paid for once. */
    assert_int_equal(points_of_stroke(&easel, 20, PAINT_RED, PAINT_RED), 0);
    assert_int_equal(points_of_stroke(&easel, 1, PAINT_BLUE, PAINT_BLUE), 0);
    assert_int_equal(points_of_stroke(&easel, 19, PAINT_YELLOW, PAINT_YELLOW), 0);
}

TEST(the_aesthetic_bonus_weighs_count_white_squareness_and_colours)
{
    assert_int_equal(points_for(grid(4, 4, ".R.YB.R..R.YB.R.")), 50 * 100 / 2);
    assert_int_equal(points_for(grid(4, 3, ".R.YB.R..R.Y")), 50 * 75 / 2);
    assert_int_equal(points_for(grid(4, 3, ".R.YBYRB.R.Y")), 33 * 75 / 2);
    assert_int_equal(points_for(grid(4, 3, ".R.YY.R..R.Y")), 4 * (50 * 75 / 2));
    assert_int_equal(points_for(grid(3, 3, ".R.Y.B.R.")), 0);
    assert_int_equal(points_for(grid(4, 3, ".R.YBYRB.RBY")), 0);
    assert_int_equal(points_for(grid(6, 3, ".R.Y.BB.R.Y..R.Y.B")), 0);
}

TEST(the_speed_round_pays_for_each_canvas_and_costs_nothing)
{
    MondrianLevel level = still_level(6);
    level.painting_count = 1;
    level.speed = (MondrianSpeed){20, 5};
    Easel easel = begun(level, 1);
    finish(&easel);
    go(&easel);
    const int score = mondrian_score(&easel.game);
    const int counters = easel.game.counters;
    go(&easel);
    while (easel.game.speed_done < 4) {
        follow_hint(&easel);
    }
    wait_ticks(&easel, 20 * SECOND);
    assert_int_equal(easel.game.phase, MONDRIAN_SPEED_TALLY);
    assert_int_equal(mondrian_score(&easel.game), score + 4 * 750);
    assert_int_equal(easel.game.counters, counters + 1);
    go(&easel);
    assert_int_equal(mondrian_rules.status(&easel.game, &easel.level), PUZZLE_SOLVED);
}

TEST(untimed_strokes_make_the_turns_and_undo_takes_them_back)
{
    enum { STROKES = 9 };
    MondrianLevel level = still_level(24);
    level.birth = (MondrianRange){ALWAYS, ALWAYS};
    Easel easel = begun(level, 1);
    assert_int_equal(make(&easel, (PuzzleMove){VERB_UNDO}), REFUSAL_UNDO_UNTIMED);
    mondrian_rules.set_terms(&easel.game, &easel.level, (PuzzleTerms){.relaxed = true});
    uint64_t hashes[STROKES];
    for (int i = 0; i < STROKES; i++) {
        hashes[i] = fields_hash(&mondrian_schema, &easel.game, (Catalogues){0});
        wait_ticks(&easel, 20 * SECOND);
        follow_hint(&easel);
    }
    assert_int_equal(living(&easel), 24 + STROKES / 4 * 3);
    for (int i = STROKES - 1; i >= 0; i--) {
        assert_int_equal(make(&easel, (PuzzleMove){VERB_UNDO}), REFUSAL_NONE);
        assert_int_equal(fields_hash(&mondrian_schema, &easel.game, (Catalogues){0}), hashes[i]);
    }
    assert_int_equal(make(&easel, (PuzzleMove){VERB_UNDO}), REFUSAL_NOTHING_TO_UNDO);
}

static void assert_gapless(const Painting *painting)
{
    int area = 0;
    for (const Pane *pane = painting->panes; pane < painting->panes + painting->count; pane++) {
        assert_true(pane->x >= 0 && pane->x + pane->width <= painting->width * CELL_FINE);
        assert_true(pane->y >= 0 && pane->y + pane->height <= painting->height * CELL_FINE);
        area += pane->width * pane->height;
        for (const Pane *other = painting->panes; other < pane; other++) {
            assert_true(other->x >= pane->x + pane->width || pane->x >= other->x + other->width ||
                        other->y >= pane->y + pane->height || pane->y >= other->y + other->height);
        }
    }
    assert_int_equal(area, painting->width * painting->height * CELL_FINE * CELL_FINE);
}

/* Neighbours are worked out again, from which cells lie side by side. */
static void assert_settled(const Painting *painting)
{
    int8_t owners[CANVAS_MAX_SIDE][CANVAS_MAX_SIDE] = {0};
    for (int i = 0; i < painting->count; i++) {
        const Pane *pane = &painting->panes[i];
        assert_true(MIN(pane->width, pane->height) >= PANE_LEAST_SIDE * CELL_FINE);
        for (int y = pane->y; y < pane->y + pane->height; y += CELL_FINE) {
            for (int x = pane->x; x < pane->x + pane->width; x += CELL_FINE) {
                owners[y / CELL_FINE][x / CELL_FINE] = (int8_t)i;
            }
        }
    }
    Graph expected = {painting->count};
    for (int y = 0; y < painting->height; y++) {
        for (int x = 0; x < painting->width; x++) {
            if (x > 0 && owners[y][x] != owners[y][x - 1]) {
                graph_join(&expected, owners[y][x], owners[y][x - 1]);
            }
            if (y > 0 && owners[y][x] != owners[y - 1][x]) {
                graph_join(&expected, owners[y][x], owners[y - 1][x]);
            }
        }
    }
    const Graph graph = painting_graph(painting);
    assert_memory_equal(graph.neighbours, expected.neighbours, sizeof graph.neighbours);
}

TEST(ten_thousand_turns_leave_no_gap_overlap_or_sliver)
{
    Rng rng = {5};
    int stirred = 0;
    for (int turns = 0; turns < 10000;) {
        MondrianLevel level = still_level(rng_between(&rng, 4, 45));
        level.width = rng_between(&rng, 20, 40);
        level.drift = rng_below(&rng, 101);
        level.turn = (MondrianRange){300, 300};
        level.birth = (MondrianRange){300, 100};
        level.death = (MondrianRange){400, 500};
        level.hold = 1;
        Easel easel = begun(level, rng_next(&rng));
        for (int turn = 0; turn < 60 && easel.game.phase == MONDRIAN_PAINTING; turn++, turns++) {
            const Painting settled = slicing_painting(&easel.game.canvas, CELL_FINE);
            const Painting moving = slicing_painting(&easel.game.canvas, rng_below(&rng, CELL_FINE));
            stirred += easel.game.canvas.progress == 0;
            assert_int_equal(settled.count, living(&easel));
            assert_gapless(&settled);
            assert_gapless(&moving);
            assert_settled(&settled);
            for (int i = 0; i < 3; i++) {
                const int16_t tag = settled.panes[rng_below(&rng, settled.count)].tag;
                make(&easel, (PuzzleMove){VERB_LAY, tag, .value = (int16_t)rng_below(&rng, PAINT_COUNT)});
            }
            wait_ticks(&easel, mondrian_ticks(300));
        }
    }
    assert_true(stirred > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edge_counts_a_corner_does_not_and_white_is_a_colour),
        cmocka_unit_test(a_painting_starts_white_and_is_complete_when_no_neighbours_are_alike),
        cmocka_unit_test(the_blend_is_straight_to_thirty_and_reaches_neither_end),
        cmocka_unit_test(fewer_clashes_make_shorter_turns),
        cmocka_unit_test(three_spawn_at_most_and_none_when_poor_or_crowded),
        cmocka_unit_test(only_the_wrong_spawn_and_newcomers_are_white_and_grow_from_nothing),
        cmocka_unit_test(a_birth_that_cannot_fit_is_refused),
        cmocka_unit_test(a_right_rectangle_holds_and_then_dies),
        cmocka_unit_test(each_revolution_costs_a_counter_and_the_seventh_ends_it),
        cmocka_unit_test(finishing_under_the_difficulty_earns_the_difference),
        cmocka_unit_test(fifty_rectangles_are_borne_and_more_end_it),
        cmocka_unit_test(the_bonus_colour_doubles_after_three_in_a_row),
        cmocka_unit_test(the_aesthetic_bonus_weighs_count_white_squareness_and_colours),
        cmocka_unit_test(the_speed_round_pays_for_each_canvas_and_costs_nothing),
        cmocka_unit_test(untimed_strokes_make_the_turns_and_undo_takes_them_back),
        cmocka_unit_test(ten_thousand_turns_leave_no_gap_overlap_or_sliver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
