#include "meanderley/house.h"
#include "support/testing.h"

#include <stdlib.h>

static TorusMap map;

#define assert_cell(cell, want_x, want_y) assert_true(cell_equals(cell, (Cell){want_x, want_y}))

TEST(every_edge_wraps_round)
{
    torus_start(&map, 32, 12);
    assert_cell(torus_step(&map, (Cell){0, 0}, NORTH), 0, 11);
    assert_cell(torus_step(&map, (Cell){0, 0}, WEST), 31, 0);
    assert_cell(torus_step(&map, (Cell){31, 11}, EAST), 0, 11);
    assert_cell(torus_step(&map, (Cell){31, 11}, SOUTH), 31, 0);
    assert_cell(torus_wrap(&map, -65, 25), 31, 1);
}

TEST(the_antipode_is_furthest_and_halfway_counts_as_south_east)
{
    torus_start(&map, 32, 32);
    assert_int_equal(torus_distance(&map, (Cell){0, 0}, (Cell){16, 16}), 32);
    assert_int_equal(torus_distance(&map, (Cell){0, 0}, (Cell){31, 31}), 2);
    assert_cell(torus_offset(&map, (Cell){0, 0}, (Cell){16, 16}), 16, 16);
    assert_cell(torus_offset(&map, (Cell){1, 30}, (Cell){30, 1}), -3, 3);
}

TEST(distance_is_the_least_over_every_copy_of_the_plane)
{
    Rng rng = {1};
    for (int trial = 0; trial < 2000; trial++) {
        int width = rng_between(&rng, MAP_MIN_SIDE, MAP_MAX_SIDE);
        int height = rng_between(&rng, MAP_MIN_SIDE, MAP_MAX_SIDE);
        torus_start(&map, width, height);
        Cell from = torus_wrap(&map, trial, trial / 7);
        int x = rng_below(&rng, width);
        Cell to = torus_wrap(&map, x, rng_below(&rng, height));
        int least = INT32_MAX;
        for (int copy = 0; copy < 9; copy++) {
            least = MIN(least, abs(to.x + (copy % 3 - 1) * width - from.x) +
                                   abs(to.y + (copy / 3 - 1) * height - from.y));
        }
        assert_int_equal(torus_distance(&map, from, to), least);
        Cell offset = torus_offset(&map, from, to);
        assert_cell(torus_wrap(&map, from.x + offset.x, from.y + offset.y), to.x, to.y);
    }
}

TEST(a_long_room_lies_across_the_edge_with_its_other_doors_in_the_far_cell)
{
    torus_start(&map, 32, 32);
    Placement room = {{31, 4}, EAST, true, ALL_SIDES};
    assert_true(torus_fits(&map, room));
    torus_put(&map, room, 7);
    assert_int_equal(torus_place_at(&map, (Cell){31, 4}), 7);
    assert_int_equal(torus_place_at(&map, (Cell){0, 4}), 7);
    assert_cell(torus_beyond(&map, room, WEST), 30, 4);
    assert_cell(torus_beyond(&map, room, EAST), 1, 4);
    assert_cell(torus_beyond(&map, room, NORTH), 0, 3);
    assert_false(torus_has_door(&map, (Cell){31, 4}, NORTH));
    assert_false(torus_has_door(&map, (Cell){0, 4}, WEST));
    assert_int_equal(torus_room_distance(&map, room, (Cell){2, 4}), 2);
    assert_int_equal(torus_rooms_apart(&map, room, (Placement){{0, 6}, NORTH, true}), 1);
    assert_false(torus_fits(&map, (Placement){{0, 5}, NORTH, true}));
    assert_true(torus_fits(&map, (Placement){{0, 5}, NORTH, false}));
}

TEST(a_door_is_closed_open_or_bricked_by_what_lies_behind)
{
    torus_start(&map, 8, 8);
    Placement room = {{0, 0}, NORTH, false, ALL_SIDES & ~sides_only(SOUTH)};
    torus_put(&map, (Placement){{0, 7}, NORTH, false, sides_only(SOUTH)}, 0);
    torus_put(&map, (Placement){{7, 0}, NORTH, false, sides_only(SOUTH)}, 1);
    assert_int_equal(placement_door(&map, room, NORTH), DOOR_OPEN);
    assert_int_equal(placement_door(&map, room, WEST), DOOR_BRICKED);
    assert_int_equal(placement_door(&map, room, EAST), DOOR_CLOSED);
    assert_int_equal(placement_door(&map, room, SOUTH), DOOR_NONE);
    assert_int_equal(torus_onward_doors(&map, room), sides_only(EAST));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edge_wraps_round),
        cmocka_unit_test(the_antipode_is_furthest_and_halfway_counts_as_south_east),
        cmocka_unit_test(distance_is_the_least_over_every_copy_of_the_plane),
        cmocka_unit_test(a_long_room_lies_across_the_edge_with_its_other_doors_in_the_far_cell),
        cmocka_unit_test(a_door_is_closed_open_or_bricked_by_what_lies_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
