/* The rules, on a board small enough to work out by eye. The cable runs along the top row, and the last two
 * pieces fit either way round:
 *
 *     A A B B
 *     C D D D
 */
#include "meanderley/jigsaw.h"
#include "support/testing.h"

#include <stdlib.h>

enum { A, B, C, D };

static const char small_pieces[] = "{\"shape\": \"##\"}, {\"shape\": \"##\", \"home\": {\"x\": 2}},"
                                   "{\"shape\": \"#\", \"home\": {\"y\": 1}},"
                                   "{\"shape\": \"###\", \"home\": {\"x\": 1, \"y\": 1}}";

static bool read_board(Jigsaw *jigsaw, const char *pieces, const char *rest, Faults *faults)
{
    char *text = memory_printf("{\"width\": 4, \"height\": 2, \"inlet\": {\"x\": -1}, \"pieces\": [%s], %s}",
                               pieces, rest);
    const bool sound =
        fields_read(&jigsaw_schema, jigsaw, source_from_text("save.json", text), &(Reader){faults});
    free(text);
    return sound;
}

static Jigsaw small_board(void)
{
    Jigsaw jigsaw;
    Faults faults = {0};
    assert_true(read_board(&jigsaw, small_pieces, "\"found\": 4, \"cable\": \"eeeee\"", &faults));
    return jigsaw;
}

static Refusal play(Jigsaw *jigsaw, PuzzleMove move)
{
    const Refusal refusal = jigsaw_rules.check(jigsaw, NULL, move);
    if (refusal == REFUSAL_NONE) {
        jigsaw_rules.apply(jigsaw, NULL, move, NULL);
    }
    return refusal;
}

static void lay(Jigsaw *jigsaw, int piece, int x, int y)
{
    assert_int_equal(play(jigsaw, (PuzzleMove){VERB_LAY, piece, x, y}), REFUSAL_NONE);
}

static int live_cells(const Jigsaw *jigsaw)
{
    JigsawPath path;
    jigsaw_live_path(jigsaw, &path);
    return path.count - 1 - path.complete;
}

static void assert_hint(const Jigsaw *jigsaw, PuzzleMove expected)
{
    PuzzleMove move;
    assert_true(jigsaw_rules.hint(jigsaw, NULL, &move));
    assert_int_equal(move.verb, expected.verb);
    assert_int_equal(move.piece, expected.piece);
    assert_int_equal(move.x, expected.x);
    assert_int_equal(move.y, expected.y);
}

TEST(illegal_moves_say_why)
{
    Jigsaw jigsaw = small_board();
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_UNDO}), REFUSAL_NOTHING_TO_UNDO);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LIFT, A}), REFUSAL_PIECE_NOT_LAID);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LAY, 4}), REFUSAL_NO_SUCH_MOVE);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LAY, D, 2, 0}), REFUSAL_OFF_BOARD);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LAY, D, 256, 0}), REFUSAL_OFF_BOARD);
    lay(&jigsaw, A, 0, 0);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LAY, B, 1, 0}), REFUSAL_OVERLAP);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LAY, A, 0, 0}), REFUSAL_PIECE_UNMOVED);
    lay(&jigsaw, A, 1, 0);
}

TEST(pieces_can_be_laid_before_all_are_found)
{
    Jigsaw jigsaw = small_board();
    jigsaw_set_found(&jigsaw, 1);
    lay(&jigsaw, A, 0, 0);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LAY, B, 2, 0}), REFUSAL_PIECE_NOT_FOUND);
    assert_false(jigsaw_rules.hint(&jigsaw, NULL, &(PuzzleMove){0}));
    jigsaw_set_found(&jigsaw, 2);
    assert_hint(&jigsaw, (PuzzleMove){VERB_LAY, B, 2, 0});
}

TEST(the_current_runs_as_far_as_the_cable_is_joined)
{
    Jigsaw jigsaw = small_board();
    lay(&jigsaw, B, 2, 0);
    assert_int_equal(live_cells(&jigsaw), 0);
    lay(&jigsaw, A, 0, 0);
    assert_int_equal(live_cells(&jigsaw), 4);
    assert_int_equal(jigsaw_rules.status(&jigsaw, NULL), PUZZLE_PLAYING);
    lay(&jigsaw, B, 2, 1);
    assert_int_equal(live_cells(&jigsaw), 2);
}

TEST(any_full_board_with_the_cable_unbroken_wins)
{
    Jigsaw jigsaw = small_board();
    assert_int_equal(jigsaw_rules.count_solutions(&jigsaw, NULL), 2 * 2);
    lay(&jigsaw, B, 0, 0);
    lay(&jigsaw, A, 2, 0);
    lay(&jigsaw, D, 0, 1);
    assert_hint(&jigsaw, (PuzzleMove){VERB_LAY, C, 3, 1});
    lay(&jigsaw, C, 3, 1);
    assert_int_equal(jigsaw_rules.status(&jigsaw, NULL), PUZZLE_SOLVED);
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_UNDO}), REFUSAL_PUZZLE_OVER);
}

TEST(a_full_board_with_a_broken_cable_does_not)
{
    Jigsaw jigsaw = small_board();
    lay(&jigsaw, A, 0, 1);
    lay(&jigsaw, B, 2, 1);
    lay(&jigsaw, C, 0, 0);
    lay(&jigsaw, D, 1, 0);
    assert_int_equal(jigsaw_rules.status(&jigsaw, NULL), PUZZLE_PLAYING);
    assert_hint(&jigsaw, (PuzzleMove){VERB_LIFT, A});
}

TEST(a_hint_moves_a_stray_piece_home)
{
    Jigsaw jigsaw = small_board();
    lay(&jigsaw, B, 1, 1);
    assert_hint(&jigsaw, (PuzzleMove){VERB_LAY, B, 2, 0});
}

TEST(undo_takes_back_the_latest_moves)
{
    Jigsaw jigsaw = small_board();
    lay(&jigsaw, C, 3, 1);
    for (int i = 0; i < JIGSAW_UNDO_DEPTH - 1; i++) {
        lay(&jigsaw, C, i % 3, 0);
    }
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_LIFT, C}), REFUSAL_NONE);
    for (int i = 0; i < JIGSAW_UNDO_DEPTH; i++) {
        assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_UNDO}), REFUSAL_NONE);
    }
    assert_int_equal(play(&jigsaw, (PuzzleMove){VERB_UNDO}), REFUSAL_NOTHING_TO_UNDO);
    assert_true(jigsaw.pieces[C].laid && square_equal(jigsaw.pieces[C].at, (Square){3, 1}));
}

TEST(a_piece_fits_a_spot_by_shape_and_cable)
{
    Jigsaw jigsaw = small_board();
    lay(&jigsaw, D, 1, 1);
    JigsawBoard board;
    jigsaw_board(&jigsaw, &board);
    Square at;
    assert_true(jigsaw_fits_over(&board, &jigsaw.pieces[A], (Square){0, 0}, &at));
    assert_true(square_equal(at, jigsaw.pieces[A].home));
    assert_false(jigsaw_fits_over(&board, &jigsaw.pieces[C], (Square){0, 0}, &at));
    assert_true(jigsaw_fits_over(&board, &jigsaw.pieces[C], (Square){0, 1}, &at));
    assert_false(jigsaw_fits_over(&board, &jigsaw.pieces[A], (Square){0, 1}, &at));
}

TEST(a_cable_that_runs_into_the_rim_or_a_bare_piece_is_a_dead_end)
{
    Jigsaw jigsaw = small_board();
    JigsawBoard board;
    lay(&jigsaw, A, 0, 1);
    jigsaw_board(&jigsaw, &board);
    assert_int_equal(jigsaw_dead_ends(&board, (Square){0, 1}), sides_only(WEST));
    assert_int_equal(jigsaw_dead_ends(&board, (Square){1, 1}), 0);
    lay(&jigsaw, A, 0, 0);
    lay(&jigsaw, C, 2, 0);
    jigsaw_board(&jigsaw, &board);
    assert_int_equal(jigsaw_dead_ends(&board, (Square){0, 0}), 0);
    assert_int_equal(jigsaw_dead_ends(&board, (Square){1, 0}), sides_only(EAST));
}

TEST(damaged_states_are_refused)
{
    static const char *const sound = "\"found\": 1, \"cable\": \"eeeee\"";
    static const struct {
        const char *pieces, *rest, *cause;
    } cases[] = {
        {small_pieces, "\"cable\": \"eee\"", "cable"},
        {small_pieces, "\"cable\": \"eeweeee\"", "cable"},
        {small_pieces, "\"cable\": \"eexee\"", "cable"},
        {small_pieces, "\"found\": 5, \"cable\": \"eeeee\"", "not been found"},
        {small_pieces, "\"found\": 1, \"cable\": \"eeeee\", \"history\": [{\"piece\": 1}]", "not been found"},
        {"{\"shape\": \"####\"}", NULL, "do not fill"},
        {"{\"shape\": \"####\"}, {\"shape\": \"####\"}", NULL, "do not fill"},
        {"{\"shape\": \"####/####\", \"laid\": true, \"at\": {\"x\": 1}}", NULL, "leave the board"},
        {"{\"shape\": \"\"}", NULL, "cells"},
        {"{\"shape\": \"#################\"}", NULL, "cells"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Jigsaw jigsaw;
        Faults faults = {0};
        assert_false(read_board(&jigsaw, cases[i].pieces, cases[i].rest ? cases[i].rest : sound, &faults));
        assert_fault(&faults, "save.json:1:", cases[i].cause);
        faults_free(&faults);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(illegal_moves_say_why),
        cmocka_unit_test(pieces_can_be_laid_before_all_are_found),
        cmocka_unit_test(the_current_runs_as_far_as_the_cable_is_joined),
        cmocka_unit_test(any_full_board_with_the_cable_unbroken_wins),
        cmocka_unit_test(a_full_board_with_a_broken_cable_does_not),
        cmocka_unit_test(a_hint_moves_a_stray_piece_home),
        cmocka_unit_test(undo_takes_back_the_latest_moves),
        cmocka_unit_test(a_piece_fits_a_spot_by_shape_and_cable),
        cmocka_unit_test(a_cable_that_runs_into_the_rim_or_a_bare_piece_is_a_dead_end),
        cmocka_unit_test(damaged_states_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
