#include "meanderley/packing.h"
#include "meanderley/rng.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { AMPLE = 100000000, SMALL_SIDE = 4 };

typedef struct Loaded {
    Packing packing;
    Arena arena;
    Faults faults;
} Loaded;

static bool load(Loaded *loaded, Source source)
{
    return fields_read(&packing_schema, &loaded->packing, source, &(Reader){&loaded->faults, &loaded->arena});
}

static void unload(Loaded *loaded)
{
    arena_free(&loaded->arena);
    faults_free(&loaded->faults);
}

/* A heap file for a full rectangle. */
static char *rectangle_file(int width, int height, const char *pieces)
{
    char rows[(SHAPE_MAX_SIDE + 5) * (SHAPE_MAX_SIDE + 1)] = {0};
    char *pen = rows;
    for (int y = 0; y < height; y++) {
        *pen++ = y > 0 ? ',' : ' ';
        *pen++ = '"';
        memset(pen, '#', width);
        pen += width;
        *pen++ = '"';
    }
    return memory_printf("{\"kind\": \"packing\",\n\"board\": [%s],\n\"pieces\": [%s]}", rows, pieces);
}

static SearchResult count_rectangle(int width, int height, const char *pieces, int64_t budget)
{
    char *text = rectangle_file(width, height, pieces);
    Loaded loaded = {0};
    assert_true(load(&loaded, source_from_text("packing.json", text)));
    const SearchResult result = packing_count(&loaded.packing, budget);
    unload(&loaded);
    free(text);
    return result;
}

static void assert_count(int width, int height, const char *pieces, int64_t expected)
{
    const SearchResult result = count_rectangle(width, height, pieces, AMPLE);
    assert_int_equal(result.end, SEARCH_COMPLETE);
    assert_int_equal(result.solutions, expected);
}

static void assert_exact_cover(const Packing *packing, const PieceSpot *placements, int count)
{
    bool covered[SHAPE_MAX_SIDE][SHAPE_MAX_SIDE] = {0};
    int used[SOLVER_MAX_KINDS] = {0};
    for (int i = 0; i < count; i++) {
        assert_true(piece_kind_find(&packing->pieces[placements[i].kind].kind, placements[i].shape) >= 0);
        used[placements[i].kind]++;
        for (int j = 0; j < placements[i].shape.count; j++) {
            const Square cell = placement_cell(placements[i], j);
            assert_true(shape_find(packing->board, cell) >= 0);
            assert_false(covered[cell.y][cell.x]);
            covered[cell.y][cell.x] = true;
        }
    }
    for (int i = 0; i < packing->piece_count; i++) {
        assert_int_equal(used[i], packing->pieces[i].count);
    }
}

TEST(published_counts)
{
    static const struct {
        const char *path;
        int solutions;
    } cases[] = {
        {"tests/cases/packing/pentominoes-6x10.json", 2339 * 4},
        {"tests/cases/packing/pentominoes-3x20.json", 2 * 4},
        {"tests/cases/packing/pentominoes-8x8-hole.json", 65 * 8},
        {"tests/cases/packing/decominoes-8x10.json", 36},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Loaded loaded = {0};
        assert_true(load(&loaded, source_from_file(&loaded.arena, cases[i].path)));
        assert_int_equal(packing_count(&loaded.packing, AMPLE).solutions, cases[i].solutions);
        PieceSpot *placements;
        int count;
        assert_int_equal(packing_solve(&loaded.packing, AMPLE, &loaded.arena, &placements, &count).solutions,
                         1);
        assert_exact_cover(&loaded.packing, placements, count);
        unload(&loaded);
    }
}

TEST(copies_are_interchangeable)
{
    /* Domino tilings: the Fibonacci numbers on a strip, and Kasteleyn's count on a chessboard. */
    assert_count(10, 2, "{\"shape\": [\"##\"], \"count\": 10}", 89);
    assert_count(2, 64, "{\"shape\": [\"##\"], \"count\": 64}", 17167680177565);
    assert_count(8, 8, "{\"shape\": [\"##\"], \"count\": 32}", 12988816);
    /* Listed apart, two dominoes are different pieces. */
    assert_count(2, 2, "{\"shape\": [\"##\"]}, {\"shape\": [\"##\"]}", 4);
}

TEST(turns_limit_the_orientations)
{
    /* Two L tetrominoes fill 4 by 2 as a pair of Ls or as a pair of Js. */
    assert_count(4, 2, "{\"shape\": [\"###\", \"#..\"], \"count\": 2, \"turns\": \"free\"}", 2);
    assert_count(4, 2, "{\"shape\": [\"###\", \"#..\"], \"count\": 2, \"turns\": \"rotate\"}", 1);
    assert_count(4, 2, "{\"shape\": [\"###\", \"#..\"], \"count\": 2, \"turns\": \"fixed\"}", 0);
}

TEST(the_largest_board_and_piece_work)
{
    assert_count(
        SHAPE_MAX_SIDE, SHAPE_MAX_SIDE,
        "{\"shape\": [\"################################################################\"], \"count\": 64}",
        2);
}

TEST(a_search_says_when_it_gives_up)
{
    assert_int_equal(count_rectangle(8, 8, "{\"shape\": [\"##\"], \"count\": 32}", 100).end,
                     SEARCH_OVER_BUDGET);
    assert_int_equal(count_rectangle(6, 64, "{\"shape\": [\"##\"], \"count\": 192}", AMPLE).end,
                     SEARCH_TOO_MANY);
}

/* Another method altogether: every place for the first piece, then for the next, as bit masks. */
static int count_by_brute_force(const Packing *packing, int index, unsigned open)
{
    if (index == packing->piece_count) {
        return open == 0;
    }
    int count = 0;
    const PieceForms *kind = &packing->pieces[index].kind;
    for (int i = 0; i < kind->orientation_count * SMALL_SIDE * SMALL_SIDE; i++) {
        const Shape shape = kind->orientations[i / (SMALL_SIDE * SMALL_SIDE)];
        const PieceSpot placement = {index, shape, {i % SMALL_SIDE, i / SMALL_SIDE % SMALL_SIDE}};
        unsigned mask = 0;
        for (int j = 0; j < shape.count; j++) {
            const Square cell = placement_cell(placement, j);
            mask |= 1U << (square_within(cell, SMALL_SIDE, SMALL_SIDE) ? cell.y * SMALL_SIDE + cell.x : 31);
        }
        count += (mask & open) == mask ? count_by_brute_force(packing, index + 1, open ^ mask) : 0;
    }
    return count;
}

TEST(random_packings_agree_with_brute_force)
{
    enum { PIECES = 4 };
    int solvable = 0;
    for (int seed = 0; seed < 300; seed++) {
        /* Pieces are scattered handfuls of the board's cells, so that a solution exists; half lose a corner.
         */
        Rng rng = rng_stream(seed, 0, 0);
        const int first = seed % 2;
        Square cells[SMALL_SIDE * SMALL_SIDE];
        Square handfuls[PIECES][SMALL_SIDE * SMALL_SIDE];
        int counts[PIECES] = {0};
        for (int i = first; i < COUNT_OF(cells); i++) {
            const int piece = i - first < PIECES ? i - first : rng_below(&rng, PIECES);
            cells[i] = (Square){i % SMALL_SIDE, i / SMALL_SIDE};
            handfuls[piece][counts[piece]++] = cells[i];
        }
        Arena arena = {0};
        PackingPiece pieces[PIECES];
        for (int i = 0; i < PIECES; i++) {
            const Turns turns = seed % 3 == 0 ? TURNS_FREE : (Turns)rng_below(&rng, 3);
            pieces[i].count = 1;
            pieces[i].kind.orientation_count = shape_orientations((Shape){handfuls[i], counts[i]}, turns,
                                                                  &arena, pieces[i].kind.orientations);
        }
        const Packing packing = {
            .pieces = pieces, .piece_count = PIECES, .board = {cells + first, COUNT_OF(cells) - first}};
        const int expected = count_by_brute_force(&packing, 0, 0xffffU - first);
        assert_int_equal(packing_count(&packing, AMPLE).solutions, expected);
        solvable += expected > 0;
        arena_free(&arena);
    }
    assert_int_equal(solvable, 300);
}

static void assert_refused(const char *text, const char *position, const char *cause)
{
    Loaded loaded = {0};
    assert_false(load(&loaded, source_from_text("packing.json", text)));
    assert_fault(&loaded.faults, position, cause);
    unload(&loaded);
}

TEST(bad_files_are_refused_with_their_place)
{
    static const struct {
        int width;
        const char *pieces, *position, *cause;
    } cases[] = {
        {SHAPE_MAX_SIDE + 1, "{\"shape\": [\"#\"]}", "packing.json:2:", "the limit is 64 by 64"},
        {2, "", "packing.json:1:", "no pieces"},
        {2, "{\"shape\": [\"##\",\n\"#\"]}", "packing.json:4:", "row 2 of the shape is 1 long"},
        {2, "{\"shape\": [\"#x\"]}", "packing.json:3:", "only '#' and '.'"},
        {2, "{\"shape\": [\"..\"]}", "packing.json:3:", "no '#' cells"},
        {2, "{\"shape\": []}", "packing.json:3:", "no rows"},
        {2, "{\"shape\": [\"#\"], \"count\": 0}", "packing.json:3:", "count"},
        {2, "{\"shape\": [\"#\"], \"turns\": \"flip\"}", "packing.json:3:", "flip"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = rectangle_file(cases[i].width, 1, cases[i].pieces);
        assert_refused(text, cases[i].position, cases[i].cause);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(published_counts),
        cmocka_unit_test(copies_are_interchangeable),
        cmocka_unit_test(turns_limit_the_orientations),
        cmocka_unit_test(the_largest_board_and_piece_work),
        cmocka_unit_test(a_search_says_when_it_gives_up),
        cmocka_unit_test(random_packings_agree_with_brute_force),
        cmocka_unit_test(bad_files_are_refused_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
