/* Cubes and wedges on a grid. */
#include "meanderley/rng.h"
#include "meanderley/tile_snap.h"
#include "support/testing.h"

enum { CUBE, OTHER_CUBE, WEDGE, OTHER_WEDGE, TILE_COUNT };

typedef struct Bench {
    SnapGrid ground;
    SnapSet set;
} Bench;

/* A U, with the pieces along its foot. '1' is a fixed cube, 'w' a fixed wedge and 'c' cheese. */
static Bench bench_new(void)
{
    static const char *const rows[] = {"1  c", ".  w", "....", "...."};
    Bench bench = {{4, 4}, {.count = TILE_COUNT}};
    for (int i = 0; i < 16; i++) {
        const char mark = rows[i / 4][i % 4];
        bench.ground.columns[i / 4][i % 4] = (SnapColumn){(int8_t)(mark == ' ' ? SNAP_FLOOR : mark == '1'),
                                                          mark == 'w'   ? CAP_WEDGE
                                                          : mark == 'c' ? CAP_TAKEN
                                                                        : CAP_FLAT,
                                                          FACING_NORTHEAST};
    }
    for (int i = 0; i < TILE_COUNT; i++) {
        bench.set.tiles[i] = (SnapTile){.wedge = i >= WEDGE, .at = {(int8_t)i, 3}};
    }
    return bench;
}

static Refusal try_drop(const Bench *bench, int x, int y, int facing)
{
    return tile_snap_check_drop(&bench->ground, &bench->set, (SnapCell){(int8_t)x, (int8_t)y}, facing);
}

static bool drop(Bench *bench, int x, int y, int facing)
{
    assert_int_equal(try_drop(bench, x, y, facing), REFUSAL_NONE);
    return tile_snap_drop(&bench->ground, &bench->set, (SnapCell){(int8_t)x, (int8_t)y}, facing);
}

static void lift(Bench *bench, int tile, bool alone)
{
    assert_int_equal(tile_snap_check_lift(&bench->set, tile), REFUSAL_NONE);
    tile_snap_lift(&bench->set, tile, alone);
}

static bool move(Bench *bench, int tile, int x, int y, int facing)
{
    lift(bench, tile, false);
    return drop(bench, x, y, facing);
}

static void assert_column(const Bench *bench, int x, int y, int height, SnapCap cap)
{
    const SnapColumn column = tile_snap_column(&bench->ground, &bench->set, (SnapCell){(int8_t)x, (int8_t)y});
    assert_int_equal(column.height, height);
    assert_int_equal(column.cap, cap);
}

TEST(a_piece_is_rigid_then_held_then_snapping_and_free_on_the_floor)
{
    Bench bench = bench_new();
    const SnapTile *cube = &bench.set.tiles[CUBE];
    assert_int_equal(cube->state, SNAP_RIGID);
    assert_int_equal(try_drop(&bench, 1, 2, 0), REFUSAL_HAND_EMPTY);
    lift(&bench, CUBE, false);
    assert_int_equal(cube->state, SNAP_HELD);
    assert_int_equal(tile_snap_check_lift(&bench.set, WEDGE), REFUSAL_HAND_FULL);
    assert_column(&bench, 0, 3, 0, CAP_FLAT);
    drop(&bench, 1, 2, 0);
    assert_int_equal(cube->state, SNAP_SNAPPING);
    tile_snap_settle(&bench.set);
    assert_int_equal(cube->state, SNAP_RIGID);
    move(&bench, CUBE, 1, 0, 0);
    tile_snap_settle(&bench.set);
    assert_int_equal(cube->state, SNAP_FREE);
    move(&bench, CUBE, 0, 0, 0);
    assert_column(&bench, 0, 0, 2, CAP_FLAT);
}

TEST(pieces_stack_on_cubes_and_the_lower_cannot_be_lifted)
{
    Bench bench = bench_new();
    move(&bench, OTHER_CUBE, 0, 3, 0);
    move(&bench, WEDGE, 0, 3, EAST);
    assert_column(&bench, 0, 3, 2, CAP_WEDGE);
    assert_int_equal(tile_snap_check_lift(&bench.set, CUBE), REFUSAL_PIECE_COVERED);
    assert_int_equal(tile_snap_check_lift(&bench.set, OTHER_CUBE), REFUSAL_PIECE_COVERED);
    move(&bench, WEDGE, 2, 2, EAST);
    assert_int_equal(tile_snap_check_lift(&bench.set, OTHER_CUBE), REFUSAL_NONE);
}

TEST(nothing_stands_on_a_wedge_or_cheese_or_above_the_limit)
{
    Bench bench = bench_new();
    bench.ground.columns[2][0].height = SNAP_MAX_HEIGHT;
    lift(&bench, CUBE, false);
    assert_int_equal(try_drop(&bench, 2, 3, 0), REFUSAL_ON_WEDGE);
    assert_int_equal(try_drop(&bench, 3, 1, 0), REFUSAL_ON_WEDGE);
    assert_int_equal(try_drop(&bench, 3, 0, 0), REFUSAL_CELL_TAKEN);
    assert_int_equal(try_drop(&bench, 0, 2, 0), REFUSAL_TOO_HIGH);
    assert_int_equal(try_drop(&bench, 4 + SNAP_FLOOR_MARGIN, 0, 0), REFUSAL_NO_SUCH_MOVE);
}

TEST(only_the_opposite_wedge_of_the_same_lie_joins)
{
    static const int opposites[FACING_COUNT] = {
        SOUTH, WEST, NORTH, EAST, FACING_SOUTHWEST, FACING_NORTHWEST, FACING_NORTHEAST, FACING_SOUTHEAST};
    for (int first = 0; first < FACING_COUNT; first++) {
        Bench bench = bench_new();
        move(&bench, WEDGE, 1, 2, first);
        lift(&bench, OTHER_WEDGE, false);
        for (int second = 0; second < FACING_COUNT; second++) {
            assert_int_equal(try_drop(&bench, 1, 2, second),
                             second == opposites[first] ? REFUSAL_NONE : REFUSAL_WEDGES_DIFFER);
        }
    }
}

TEST(joined_wedges_carry_move_as_one_and_come_apart)
{
    Bench bench = bench_new();
    move(&bench, OTHER_WEDGE, 2, 3, SOUTH);
    assert_column(&bench, 2, 3, 1, CAP_FLAT);
    move(&bench, CUBE, 2, 3, 0);
    assert_column(&bench, 2, 3, 2, CAP_FLAT);
    assert_int_equal(tile_snap_check_lift(&bench.set, WEDGE), REFUSAL_PIECE_COVERED);
    assert_int_equal(tile_snap_check_lift(&bench.set, OTHER_WEDGE), REFUSAL_PIECE_COVERED);
    move(&bench, CUBE, 0, 3, 0);
    lift(&bench, OTHER_WEDGE, false);
    assert_int_equal(try_drop(&bench, 3, 1, FACING_SOUTHWEST), REFUSAL_ON_WEDGE);
    drop(&bench, 1, 2, EAST);
    assert_column(&bench, 2, 3, 0, CAP_FLAT);
    assert_column(&bench, 1, 2, 1, CAP_FLAT);
    for (int taken = WEDGE; taken <= OTHER_WEDGE; taken++) {
        Bench split = bench;
        lift(&split, taken, true);
        assert_column(&split, 1, 2, 0, CAP_WEDGE);
        assert_int_equal(tile_snap_column(&split.ground, &split.set, (SnapCell){1, 2}).facing,
                         taken == WEDGE ? WEST : EAST);
    }
}

TEST(a_wedge_completes_a_fixed_one)
{
    Bench bench = bench_new();
    move(&bench, WEDGE, 3, 1, FACING_SOUTHWEST);
    assert_column(&bench, 3, 1, 1, CAP_FLAT);
    move(&bench, WEDGE, 1, 2, NORTH);
    assert_column(&bench, 3, 1, 0, CAP_WEDGE);
}

TEST(a_move_is_counted_only_if_it_changes_the_table)
{
    Bench bench = bench_new();
    assert_false(move(&bench, CUBE, 0, 3, EAST));
    assert_false(move(&bench, WEDGE, 2, 3, NORTH));
    assert_true(move(&bench, WEDGE, 2, 3, EAST));
    assert_true(move(&bench, CUBE, -1, 0, 0));
    assert_false(move(&bench, CUBE, -2, 1, 0));
    assert_true(move(&bench, CUBE, 0, 3, 0));
}

TEST(a_returned_piece_is_where_it_was)
{
    Bench bench = bench_new();
    move(&bench, WEDGE, 0, 3, WEST);
    tile_snap_settle(&bench.set);
    const SnapSet before = bench.set;
    lift(&bench, WEDGE, false);
    tile_snap_return(&bench.set);
    tile_snap_settle(&bench.set);
    assert_memory_equal(bench.set.tiles, before.tiles, sizeof before.tiles);
}

TEST(it_snaps_to_the_nearest_cell_and_right_angle)
{
    assert_true(snap_cell_equal(tile_snap_nearest_cell((SnapPoint){1999, 2000}), (SnapCell){1, 2}));
    assert_true(snap_cell_equal(tile_snap_nearest_cell((SnapPoint){-1, -1001}), (SnapCell){-1, -2}));
    assert_int_equal(tile_snap_nearest_facing(NORTH, 44), NORTH);
    assert_int_equal(tile_snap_nearest_facing(NORTH, 46), EAST);
    assert_int_equal(tile_snap_nearest_facing(NORTH, -46), WEST);
    assert_int_equal(tile_snap_nearest_facing(FACING_NORTHWEST, 360 + 80), FACING_NORTHEAST);

    Bench bench = bench_new();
    const SnapPoint in_the_bay = {1400, 1600};
    assert_true(
        snap_cell_equal(tile_snap_nearest_floor(&bench.ground, &bench.set, in_the_bay), (SnapCell){1, 1}));
    move(&bench, CUBE, 1, 1, 0);
    const SnapCell next = tile_snap_nearest_floor(&bench.ground, &bench.set, (SnapPoint){1900, 1600});
    assert_true(snap_cell_equal(next, (SnapCell){2, 1}));
}

TEST(the_grid_shows_only_on_the_table_near_a_full_hand)
{
    Bench bench = bench_new();
    const SnapPoint hand = {500, 1500};
    assert_int_equal(tile_snap_grid_strength(&bench.ground, &bench.set, (SnapCell){0, 1}, hand), 0);
    lift(&bench, CUBE, false);
    assert_int_equal(tile_snap_grid_strength(&bench.ground, &bench.set, (SnapCell){0, 1}, hand), SNAP_FINE);
    assert_in_range(tile_snap_grid_strength(&bench.ground, &bench.set, (SnapCell){0, 3}, hand), 1,
                    SNAP_FINE - 1);
    assert_int_equal(tile_snap_grid_strength(&bench.ground, &bench.set, (SnapCell){1, 1}, hand), 0);
    assert_int_equal(tile_snap_grid_strength(&bench.ground, &bench.set, (SnapCell){3, 2}, hand), 0);
}

TEST(any_allowed_moves_keep_it_sound_and_a_floating_piece_is_not)
{
    Bench bench = bench_new();
    Rng rng = {5};
    for (int i = 0; i < 20000; i++) {
        const int tile = rng_below(&rng, TILE_COUNT);
        const int x = rng_between(&rng, -1, 3);
        const int y = rng_between(&rng, 1, 3);
        const int facing = rng_below(&rng, FACING_COUNT);
        if (tile_snap_check_lift(&bench.set, tile) == REFUSAL_NONE) {
            tile_snap_lift(&bench.set, tile, i % 2);
        } else if (try_drop(&bench, x, y, facing) == REFUSAL_NONE) {
            drop(&bench, x, y, facing);
        }
        assert_true(tile_snap_is_sound(&bench.ground, &bench.set));
    }
    bench = bench_new();
    bench.set.tiles[CUBE].level = 1;
    assert_false(tile_snap_is_sound(&bench.ground, &bench.set));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_is_rigid_then_held_then_snapping_and_free_on_the_floor),
        cmocka_unit_test(pieces_stack_on_cubes_and_the_lower_cannot_be_lifted),
        cmocka_unit_test(nothing_stands_on_a_wedge_or_cheese_or_above_the_limit),
        cmocka_unit_test(only_the_opposite_wedge_of_the_same_lie_joins),
        cmocka_unit_test(joined_wedges_carry_move_as_one_and_come_apart),
        cmocka_unit_test(a_wedge_completes_a_fixed_one),
        cmocka_unit_test(a_move_is_counted_only_if_it_changes_the_table),
        cmocka_unit_test(a_returned_piece_is_where_it_was),
        cmocka_unit_test(it_snaps_to_the_nearest_cell_and_right_angle),
        cmocka_unit_test(the_grid_shows_only_on_the_table_near_a_full_hand),
        cmocka_unit_test(any_allowed_moves_keep_it_sound_and_a_floating_piece_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
