#include "meanderley/slicing.h"
#include "support/testing.h"

static int changes_between(const Graph *graph, const GraphColouring *first, const GraphColouring *second)
{
    int changes = 0;
    for (int vertex = 0; vertex < graph->count; vertex++) {
        changes += first->of[vertex] != second->of[vertex];
    }
    return changes;
}

static bool is_right(const Graph *graph, const GraphColouring *colouring)
{
    for (int first = 0; first < graph->count; first++) {
        for (int second = 0; second < first; second++) {
            if (vertices_have(graph->neighbours[first], second) &&
                colouring->of[first] == colouring->of[second]) {
                return false;
            }
        }
    }
    return true;
}

static int changes_to_mend(const Graph *graph, const GraphColouring *given)
{
    GraphColouring right;
    assert_true(graph_colour(graph, given, &right));
    assert_true(is_right(graph, &right));
    return changes_between(graph, given, &right);
}

static Graph complete_graph(int count)
{
    Graph graph = {count};
    for (int first = 0; first < count; first++) {
        for (int second = 0; second < first; second++) {
            graph_join(&graph, first, second);
        }
    }
    return graph;
}

static Graph dealt_graph(Rng *rng, int count)
{
    Slicing canvas;
    slicing_deal(&canvas, 28, 22, count, rng);
    const Painting painting = slicing_painting(&canvas, CELL_FINE);
    return painting_graph(&painting);
}

TEST(four_that_all_touch_need_three_changes_and_five_cannot_be_done)
{
    const Graph four = complete_graph(4);
    const Graph five = complete_graph(5);
    GraphColouring right;
    assert_int_equal(changes_to_mend(&four, &(GraphColouring){0}), 3);
    assert_false(graph_colour(&five, &(GraphColouring){0}, &right));
    assert_int_equal(changes_to_mend(&(Graph){0}, &(GraphColouring){0}), 0);
}

TEST(a_blank_star_is_mended_at_its_hub)
{
    Graph star = {GRAPH_MAX_VERTICES};
    for (int vertex = 0; vertex < GRAPH_MAX_VERTICES - 1; vertex++) {
        graph_join(&star, vertex, GRAPH_MAX_VERTICES - 1);
    }
    assert_int_equal(vertices_count(graph_clashes(&star, &(GraphColouring){0})), GRAPH_MAX_VERTICES);
    assert_int_equal(changes_to_mend(&star, &(GraphColouring){0}), 1);
}

TEST(small_graphs_get_the_fewest_changes_that_trying_everything_finds)
{
    enum { COUNT = 7 };
    Rng rng = {1};
    for (int trial = 0; trial < 40; trial++) {
        const Graph graph = dealt_graph(&rng, COUNT);
        GraphColouring given = {0};
        for (int vertex = 0; vertex < COUNT; vertex++) {
            given.of[vertex] = (uint8_t)rng_below(&rng, trial % GRAPH_COLOURS + 1);
        }
        int fewest = COUNT;
        for (int code = 0; code < 1 << 2 * COUNT; code++) {
            GraphColouring tried = {0};
            for (int vertex = 0; vertex < COUNT; vertex++) {
                tried.of[vertex] = code >> 2 * vertex & 3;
            }
            if (changes_between(&graph, &given, &tried) < fewest && is_right(&graph, &tried)) {
                fewest = changes_between(&graph, &given, &tried);
            }
        }
        assert_int_equal(changes_to_mend(&graph, &given), fewest);
    }
}

TEST(a_few_slips_among_fifty_cost_no_more_changes_than_slips)
{
    Rng rng = {2};
    for (int trial = 0; trial < 200; trial++) {
        const Graph graph = dealt_graph(&rng, 50);
        GraphColouring given;
        assert_true(graph_colour(&graph, &(GraphColouring){0}, &given));
        const int slips = trial % 5;
        for (int i = 0; i < slips; i++) {
            const int vertex = rng_below(&rng, graph.count);
            given.of[vertex] = (uint8_t)rng_below(&rng, GRAPH_COLOURS);
        }
        assert_in_range(changes_to_mend(&graph, &given), 0, slips);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_that_all_touch_need_three_changes_and_five_cannot_be_done),
        cmocka_unit_test(a_blank_star_is_mended_at_its_hub),
        cmocka_unit_test(small_graphs_get_the_fewest_changes_that_trying_everything_finds),
        cmocka_unit_test(a_few_slips_among_fifty_cost_no_more_changes_than_slips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
