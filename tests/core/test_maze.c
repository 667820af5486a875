#include "meanderley/maze.h"
#include "meanderley/rng.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 10000, UNREACHED = -1 };

/* By the open sides alone, without what the generator has noted. Returns the number of cells reached. */
static int measure_from_centre(const Maze *maze, int *distances)
{
    MazeSpot queue[MAZE_MAX_CELLS] = {{(int16_t)(maze->size / 2), (int16_t)(maze->size / 2)}};
    int count = 1;
    memset(distances, UNREACHED, MAZE_MAX_CELLS * sizeof *distances);
    distances[maze_index(maze, queue[0])] = 0;
    for (int next = 0; next < count; next++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (!sides_has(maze_cell(maze, queue[next]).open, side)) {
                continue;
            }
            const MazeSpot beyond = maze_beside(queue[next], side);
            assert_true(maze_holds(maze->size, beyond));
            assert_true(sides_has(maze_cell(maze, beyond).open, direction_opposite(side)));
            if (distances[maze_index(maze, beyond)] == UNREACHED) {
                distances[maze_index(maze, beyond)] = distances[maze_index(maze, queue[next])] + 1;
                queue[count++] = beyond;
            }
        }
    }
    return count;
}

static void assert_keeps_the_rules(const Maze *maze)
{
    const int size = maze->size;
    const int cells = size * size;
    int distances[MAZE_MAX_CELLS];
    assert_int_equal(measure_from_centre(maze, distances), cells);
    int openings = 0;
    for (int i = 0; i < cells; i++) {
        openings += sides_count(maze->cells[i].open);
    }
    assert_int_equal(openings, 2 * (cells - 1));

    assert_int_equal(maze->cells[cells / 2].open, ALL_SIDES);
    assert_int_equal(maze->cells[0].open, sides_only(EAST));
    assert_int_equal(maze->cells[size - 1].open, sides_only(SOUTH));
    assert_int_equal(maze->cells[cells - 1].open, sides_only(WEST));
    assert_int_equal(maze->cells[cells - size].open, sides_only(NORTH));
    int nearer = 0;
    for (Destination exit = 0; exit < DESTINATION_COUNT; exit++) {
        const MazeSpot spot = maze->exits[exit];
        assert_true(spot.x % (size - 1) == 0 && spot.y % (size - 1) == 0);
        assert_true(distances[maze_index(maze, spot)] > nearer);
        nearer = distances[maze_index(maze, spot)];
    }
}

static uint64_t fingerprint(const Maze *maze)
{
    uint64_t hash = 0;
    for (int i = 0; i < maze->size * maze->size; i++) {
        hash = hash_mix(hash, maze->cells[i].open);
    }
    return hash;
}

static int compare_hashes(const void *first, const void *second)
{
    return memcmp(first, second, sizeof(uint64_t));
}

TEST(ten_thousand_seeds_keep_every_rule_and_differ)
{
    static uint64_t hashes[SEEDS];
    Maze maze;
    for (int seed = 0; seed < SEEDS; seed++) {
        maze_deal(&maze, 7, seed);
        assert_keeps_the_rules(&maze);
        hashes[seed] = fingerprint(&maze);
        maze_deal(&maze, 7, seed);
        assert_int_equal(fingerprint(&maze), hashes[seed]);
    }
    qsort(hashes, SEEDS, sizeof *hashes, compare_hashes);
    int different = 1;
    for (int i = 1; i < SEEDS; i++) {
        different += hashes[i] != hashes[i - 1];
    }
    assert_true(different > 9900);
}

TEST(every_larger_size_keeps_them_too)
{
    Maze maze;
    for (int size = MAZE_MIN_SIZE; size <= MAZE_MAX_SIZE; size += 2) {
        for (int seed = 0; seed < 40; seed++) {
            maze_deal(&maze, size, seed);
            assert_keeps_the_rules(&maze);
        }
    }
}

/* A save holds only the seed, so any change to the generator would move the walls round a saved player. */
TEST(the_generator_is_pinned)
{
    static const char *const rows[] = {"2c6eac4", "455543d", "5395781", "56af92c",
                                       "5543aad", "7bd6aa9", "1293aa8"};
    Maze maze;
    maze_deal(&maze, 7, hash_text("pinned"));
    for (int i = 0; i < 7 * 7; i++) {
        assert_int_equal("0123456789abcdef"[maze.cells[i].open], rows[i / 7][i % 7]);
    }
}

TEST(twenty_rooms_stand_for_every_cell)
{
    Sides seen[MAZE_ROOM_COUNT] = {0};
    int layouts[DIRECTION_COUNT + 1] = {0};
    Maze maze;
    assert_int_equal(MAZE_ROOM_COUNT, 20);
    for (int seed = 0; seed < 300; seed++) {
        maze_deal(&maze, 7, seed);
        for (int i = 0; i < 7 * 7; i++) {
            const int room = maze_room(&maze, (MazeSpot){(int16_t)(i % 7), (int16_t)(i / 7)});
            assert_true(room >= MAZE_ROOM_FIRST_EXIT || seen[room] == 0 || seen[room] == maze.cells[i].open);
            seen[room] = maze.cells[i].open;
        }
    }
    for (int room = 0; room < MAZE_ROOM_COUNT; room++) {
        layouts[sides_count(seen[room])]++;
    }
    /* Dead ends and exits; straights and curves; Ts; the crossing and the start. */
    assert_memory_equal(layouts, ((int[]){0, 4 + 4, 2 + 4, 4, 1 + 1}), sizeof layouts);
}

TEST(each_exit_is_found_from_anywhere_and_only_open_sides_can_be_walked)
{
    Maze maze;
    maze_deal(&maze, 9, 5);
    for (int i = 0; i < 9 * 9 * DESTINATION_COUNT; i++) {
        MazeSpot at = {(int16_t)(i % 9), (int16_t)(i / 9 % 9)};
        for (Direction side = NORTH; side < DIRECTION_COUNT && maze_exit_at(&maze, at) == DESTINATION_COUNT;
             side++) {
            assert_int_equal(maze_check(&maze, at, maze_step(side)),
                             sides_has(maze_cell(&maze, at).open, side) ? REFUSAL_NONE : REFUSAL_NO_WAY);
        }
        for (int steps = 0; maze_holds(9, at); steps++) {
            const Direction way = maze_way_out(&maze, at, i / 81);
            assert_true(steps <= 81);
            assert_int_equal(maze_check(&maze, at, maze_step(way)), REFUSAL_NONE);
            at = maze_beside(at, way);
        }
        assert_int_equal(maze_exit_taken(&maze, at), i / 81);
    }
}

TEST(a_bad_size_gets_file_line_and_cause)
{
    const ModFile files[] = {
        {"levels/maze/even.json", "\n{\"id\": \"even\", \"name\": \"Even\", \"size\": 8}"},
        {"levels/maze/tiny.json", "{\"id\": \"tiny\", \"name\": \"Tiny\",\n\n\"size\": 3}"}};
    Faults faults = {0};
    assert_null(content_try_mod(files, COUNT_OF(files), &faults));
    assert_fault(&faults, "even.json:2:", "must be odd");
    assert_fault(&faults, "tiny.json:3:", "7");
    faults_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_seeds_keep_every_rule_and_differ),
        cmocka_unit_test(every_larger_size_keeps_them_too),
        cmocka_unit_test(the_generator_is_pinned),
        cmocka_unit_test(twenty_rooms_stand_for_every_cell),
        cmocka_unit_test(each_exit_is_found_from_anywhere_and_only_open_sides_can_be_walked),
        cmocka_unit_test(a_bad_size_gets_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
