/* The levels, and what every deal promises. The promises are checked on a plain grid, apart from the dealer's
 * own tests for them. */
#include "meanderley/jigsaw.h"
#include "meanderley/packing.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { DEALS = 24, SHAPES = 4, LONGEST_STRAIGHT = 12 };

typedef struct Census {
    int by_orientation[SHAPES * SYMMETRY_COUNT];
    int by_place[SHAPES * SYMMETRY_COUNT][JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH];
} Census;

static const JigsawLevel *level_named(const char *id)
{
    return content_jigsaw(content_shipped(), content_find(content_shipped(), KIND_JIGSAW, id));
}

TEST(the_shapes_are_a_self_tiling_set)
{
    const JigsawLevel *level = level_named("standard");
    assert_int_equal(level->family_count, SHAPES);
    PackingPiece pieces[SHAPES];
    for (int i = 0; i < SHAPES; i++) {
        pieces[i] = (PackingPiece){.count = 1, .kind = level->families[i].kind};
        assert_int_equal(pieces[i].kind.orientation_count, SYMMETRY_COUNT);
        assert_int_equal(jigsaw_family_of(level, pieces[i].kind.orientations[0]), i);
        assert_int_equal(jigsaw_family_of(level_named("lodge"), pieces[i].kind.orientations[0]), i);
    }
    for (int i = 0; i < SHAPES; i++) {
        const Shape shape = pieces[i].kind.orientations[0];
        Square doubled[4 * 10];
        assert_int_equal(shape.count, 10);
        for (int j = 0; j < COUNT_OF(doubled); j++) {
            doubled[j] = (Square){2 * shape.cells[j / 4].x + j % 2, 2 * shape.cells[j / 4].y + j / 2 % 2};
        }
        const Packing packing = {
            .pieces = pieces,
            .piece_count = SHAPES,
            .board = shape_turned((Shape){doubled, COUNT_OF(doubled)}, 0, (Square){0}, doubled)};
        assert_true(packing_count(&packing, INT32_MAX).solutions > 0);
    }
}

static void lay_at_home(const Jigsaw *jigsaw, JigsawBoard *board)
{
    Jigsaw solved = *jigsaw;
    for (int i = 0; i < solved.piece_count; i++) {
        const JigsawPiece *piece = &solved.pieces[i];
        const PuzzleMove move = {VERB_LAY, i, piece->home.x, piece->home.y};
        assert_int_equal(jigsaw_rules.check(&solved, NULL, move), REFUSAL_NONE);
        jigsaw_rules.apply(&solved, NULL, move, NULL);
    }
    assert_int_equal(jigsaw_rules.status(&solved, NULL), PUZZLE_SOLVED);
    jigsaw_board(&solved, board);
}

static void assert_no_seam(const JigsawBoard *board)
{
    bool upright_crossed[JIGSAW_MAX_WIDTH] = {true};
    bool level_crossed[JIGSAW_MAX_HEIGHT] = {true};
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            assert_int_not_equal(board->piece[y][x], JIGSAW_NO_PIECE);
            upright_crossed[x] |= x > 0 && board->piece[y][x] == board->piece[y][x - 1];
            level_crossed[y] |= y > 0 && board->piece[y][x] == board->piece[y - 1][x];
        }
    }
    assert_null(memchr(upright_crossed, false, board->width));
    assert_null(memchr(level_crossed, false, board->height));
}

static void assert_no_symmetry(const JigsawBoard *board)
{
    for (int flips = 1; flips < 4; flips++) {
        int images[JIGSAW_MAX_PIECES] = {0};
        bool differs = false;
        for (int y = 0; y < board->height; y++) {
            for (int x = 0; x < board->width; x++) {
                const int image =
                    1 +
                    board->piece[flips & 2 ? board->height - 1 - y : y][flips & 1 ? board->width - 1 - x : x];
                int *known = &images[board->piece[y][x]];
                differs |= *known != 0 && *known != image;
                *known = image;
            }
        }
        assert_true(differs);
    }
}

static void assert_cable_winds(const Jigsaw *jigsaw, const JigsawBoard *board)
{
    JigsawPath path;
    jigsaw_dealt_path(jigsaw, &path);
    assert_int_equal(path.squares[0].x, -1);
    assert_int_equal(path.squares[path.count - 1].x, jigsaw->width);
    bool visited[JIGSAW_MAX_PIECES] = {false};
    int steps_alike = 1;
    for (int i = 1; i < path.count - 1; i++) {
        const Square cell = path.squares[i];
        assert_true(jigsaw_on_board(jigsaw, cell));
        assert_int_equal(shape_find((Shape){path.squares, path.count}, cell), i);
        visited[board->piece[cell.y][cell.x]] = true;
        steps_alike = jigsaw->cable[i] == jigsaw->cable[i - 1] ? steps_alike + 1 : 1;
        assert_true(steps_alike + 1 <= LONGEST_STRAIGHT);
    }
    assert_null(memchr(visited, false, jigsaw->piece_count));
}

static void assert_fair(const Jigsaw *jigsaw)
{
    JigsawBoard board;
    lay_at_home(jigsaw, &board);
    assert_no_seam(&board);
    assert_no_symmetry(&board);
    assert_cable_winds(jigsaw, &board);
}

static void take_census(Census *census, const JigsawLevel *level, const Jigsaw *jigsaw)
{
    int by_family[SHAPES] = {0};
    memset(census->by_orientation, 0, sizeof census->by_orientation);
    for (int i = 0; i < jigsaw->piece_count; i++) {
        const JigsawPiece *piece = &jigsaw->pieces[i];
        const int family = jigsaw_family_of(level, jigsaw_shape(piece));
        assert_true(family >= 0);
        const int orientation =
            family * SYMMETRY_COUNT + piece_kind_find(&level->families[family].kind, jigsaw_shape(piece));
        assert_true(++by_family[family] <= jigsaw->piece_count / SHAPES);
        assert_true(++census->by_place[orientation][piece->home.y][piece->home.x] <= DEALS / 2);
        census->by_orientation[orientation]++;
    }
}

static void check_deals(const char *id, int width, int height, int copies_of_each_orientation)
{
    Census *census = memory_new(1, sizeof *census);
    for (int seed = 0; seed < DEALS; seed++) {
        Jigsaw jigsaw;
        jigsaw_rules.start(&jigsaw, level_named(id), seed);
        assert_int_equal(jigsaw.width, width);
        assert_int_equal(jigsaw.height, height);
        assert_fair(&jigsaw);
        take_census(census, level_named(id), &jigsaw);
        for (int i = 0; copies_of_each_orientation > 0 && i < COUNT_OF(census->by_orientation); i++) {
            assert_int_equal(census->by_orientation[i], copies_of_each_orientation);
        }
    }
    free(census);
}

TEST(standard_deals_are_fair)
{
    check_deals("standard", 32, 20, 2);
}

TEST(lodge_deals_are_fair)
{
    check_deals("lodge", 16, 10, 0);
}

static bool read_level(JigsawLevel *level, int dominoes, const char *rows, const Reader *reader)
{
    char *text =
        memory_printf("{\"id\": \"small\", \"picture\": \"any\",\n\"shapes\": [{\"shape\": [\"##\"], "
                      "\"count\": %d}],\n\"tiling\": [%s]}",
                      dominoes, rows);
    const bool sound = fields_read(&jigsaw_level_schema, level, source_from_text("small.json", text), reader);
    free(text);
    return sound;
}

TEST(unfair_levels_are_refused)
{
    static const struct {
        int dominoes;
        const char *rows, *position, *cause;
    } cases[] = {
        {2, "\"aa\", \"bb\"", "small.json:3:", "seam"},
        {1, "\"aa\"", "small.json:3:", "symmetrical"},
        {3, "\"aa\", \"bb\"", "small.json:2:", "the tiling has 2"},
        {2, "\"aa\",\n\"bc\"", "small.json:4:", "'b' has none of the shapes"},
        {2, "\"aa\",\n\"bbb\"", "small.json:4:", "row 2"},
        {2, "\"aa\", \"  \"", "small.json:3:", "ASCII"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        Arena arena = {0};
        JigsawLevel level;
        assert_false(read_level(&level, cases[i].dominoes, cases[i].rows, &(Reader){&faults, &arena}));
        assert_fault(&faults, cases[i].position, cases[i].cause);
        faults_free(&faults);
        arena_free(&arena);
    }
}

TEST(a_level_of_other_pieces_is_dealt_as_fairly)
{
    Faults faults = {0};
    Arena arena = {0};
    JigsawLevel level;
    const char *rows = "\"aabbccd\", \"eefgghd\", \"iifjjhk\", \"lmmnook\", \"lppnqrr\", \"ssttquu\"";
    assert_true(read_level(&level, 21, rows, &(Reader){&faults, &arena}));
    for (int seed = 0; seed < 3; seed++) {
        Jigsaw jigsaw;
        jigsaw_rules.start(&jigsaw, &level, seed);
        assert_fair(&jigsaw);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shapes_are_a_self_tiling_set),
        cmocka_unit_test(standard_deals_are_fair),
        cmocka_unit_test(lodge_deals_are_fair),
        cmocka_unit_test(unfair_levels_are_refused),
        cmocka_unit_test(a_level_of_other_pieces_is_dealt_as_fairly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
