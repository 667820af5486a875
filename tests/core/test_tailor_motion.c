/* Runners among blocks and walls. */
#include "meanderley/rng.h"
#include "meanderley/tailor.h"
#include "support/testing.h"

enum { TRIALS = 300, TICKS = 60 };

static Runner scissors_at(int x, int y, int angle, const Tools *tools, const Chalk *chalk)
{
    return runner_start(RUNNER_SCISSORS, dot_mm(x, y), heading_of_angle(angle), tools, chalk);
}

TEST(a_block_is_a_mirror)
{
    for (int angle = 10; angle < 180; angle += ANGLE_STEP) {
        const Tools tools = {{{TOOL_BLOCK, angle, dot_mm(200, 200)}}, 1};
        const Runner after = runner_forecast(scissors_at(150, 200, 0, &tools, NULL), &tools, NULL, 100);
        assert_int_equal(angle_of_heading(after.heading), 2 * angle);
        assert_true(dot_near(after.at, dot_ahead(dot_mm(200, 200), heading_of_angle(2 * angle), 50 * FINE_MM),
                             2 * FINE_MM));
    }
}

TEST(a_wall_carries_a_runner_round_its_curve_from_either_end)
{
    const Tools tools = {{{TOOL_WALL, 0, dot_mm(100, 100), dot_mm(175, 125), dot_mm(200, 200)}}, 1};
    const Runner forwards = runner_forecast(scissors_at(50, 100, 0, &tools, NULL), &tools, NULL, 260);
    assert_int_equal(angle_of_heading(forwards.heading), 90);
    assert_in_range(forwards.at.x, 199 * FINE_MM, 201 * FINE_MM);
    const Runner backwards = runner_forecast(scissors_at(200, 250, 270, &tools, NULL), &tools, NULL, 260);
    assert_int_equal(angle_of_heading(backwards.heading), 180);
    assert_in_range(backwards.at.y, 99 * FINE_MM, 101 * FINE_MM);
}

TEST(chalk_takes_in_only_what_nearly_follows_it)
{
    const Seam line = seam_between(dot_mm(100, 100), dot_mm(300, 100));
    const Chalk chalk = {&line, 1};
    const Tools none = {0};
    assert_true(dot_near(runner_forecast(scissors_at(100, 103, 5, &none, &chalk), &none, &chalk, 200).at,
                         line.to, FINE_MM));
    assert_false(dot_near(runner_forecast(scissors_at(100, 103, 10, &none, &chalk), &none, &chalk, 200).at,
                          line.to, 3 * FINE_CM));
}

static double side(Dot from, Dot to, Dot dot)
{
    return (double)(to.x - from.x) * (dot.y - from.y) - (double)(to.y - from.y) * (dot.x - from.x);
}

/* Worked out afresh, and not by the rules' own test. */
static void assert_passes_nothing(const Tools *tools, Dot start, Dot end)
{
    for (int i = 0; i < tools->count; i++) {
        Dot nodes[WALL_NODES];
        const int count = tool_nodes(&tools->items[i], nodes);
        const int mouth = tools->items[i].kind == TOOL_WALL;
        for (int k = mouth; k < count - 1 - mouth; k++) {
            assert_false(side(nodes[k], nodes[k + 1], start) * side(nodes[k], nodes[k + 1], end) < 0 &&
                         side(start, end, nodes[k]) * side(start, end, nodes[k + 1]) < 0);
        }
    }
}

static Dot somewhere(Rng *rng)
{
    const int x = rng_below(rng, 70);
    return dot_mm(x, rng_below(rng, 70));
}

TEST(nothing_passes_through_a_block_or_a_wall_at_any_angle)
{
    int meetings = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Rng rng = rng_stream(trial, 0, 0);
        Tools tools = {.count = 6};
        for (int i = 0; i < tools.count; i++) {
            tools.items[i] = (Tool){i % 2, ANGLE_STEP * rng_below(&rng, 72)};
            tools.items[i].at = somewhere(&rng);
            tools.items[i].through = somewhere(&rng);
            tools.items[i].to = somewhere(&rng);
        }
        const Dot at = somewhere(&rng);
        Runner runner = runner_start(trial % 4, at, dot_heading(at, somewhere(&rng)), &tools, NULL);
        for (int step = 0; step < 500; step++) {
            const Dot before = runner.at;
            meetings += runner_step(&runner, &tools, NULL) != NO_GUIDE;
            assert_passes_nothing(&tools, before, runner.at);
            assert_true(runner.at.x >= 0 && runner.at.y >= 0);
        }
    }
    assert_true(meetings > TRIALS);
}

/* A pen of four overlapping blocks, at speeds of up to seventeen pens a tick. */
TEST(nothing_leaves_a_pen_at_any_speed)
{
    for (int trial = 0; trial < TRIALS / 3; trial++) {
        Rng rng = rng_stream(trial, 1, 0);
        TailorLevel level = *(const TailorLevel *)content_definition(content_shipped(), KIND_TAILOR, 0);
        level.speed = 10 << trial % 12;
        Tailor tailor;
        tailor_rules.start(&tailor, &level, trial);
        tailor.phase = PHASE_CUTTING;
        tailor.queue_count = 1;
        const PuzzleMove launch = {VERB_LAUNCH, 0, 30, 30, ANGLE_STEP * rng_below(&rng, 72)};
        tailor_rules.apply(&tailor, &level, launch, NULL);
        for (int angle = 0; angle < 360; angle += 90) {
            const Dot at = dot_ahead(dot_mm(30, 30), heading_of_angle(angle), 10 * FINE_MM);
            tailor_rules.apply(&tailor, &level,
                               (PuzzleMove){VERB_LAY, 0, at.x / FINE_MM, at.y / FINE_MM, (angle + 90) % 180},
                               NULL);
        }
        for (int tick = 0; tick < TICKS && tailor.phase == PHASE_CUTTING; tick++) {
            assert_in_range(tailor.work.runners[0].at.x, 20 * FINE_MM, 40 * FINE_MM);
            assert_in_range(tailor.work.runners[0].at.y, 20 * FINE_MM, 40 * FINE_MM);
            tailor_rules.tick(&tailor, &level, NULL);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_is_a_mirror),
        cmocka_unit_test(a_wall_carries_a_runner_round_its_curve_from_either_end),
        cmocka_unit_test(chalk_takes_in_only_what_nearly_follows_it),
        cmocka_unit_test(nothing_passes_through_a_block_or_a_wall_at_any_angle),
        cmocka_unit_test(nothing_leaves_a_pen_at_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
