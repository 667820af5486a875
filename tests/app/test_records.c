#include "screens/records.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

static int enter(Records *records, PuzzleKind kind, int score, bool solved)
{
    return records_add(records, &(Record){kind, "1", .solved = solved, .score = score});
}

TEST(a_table_keeps_the_five_highest_scores_in_order)
{
    static const int scores[] = {300, 500, 100, 400, 200, 50, 450};
    static const int places[] = {1, 1, 3, 2, 4, 0, 2};
    static const int kept[] = {500, 450, 400, 300, 200};
    Records *records = memory_new(1, sizeof *records);
    for (int i = 0; i < COUNT_OF(scores); i++) {
        assert_int_equal(enter(records, PUZZLE_MONDRIAN, scores[i], false), places[i]);
    }
    assert_int_equal(
        records_add(records, &(Record){PUZZLE_MONDRIAN, "1", .relaxed = true, .score = 9, .grade = 2}), 1);
    const Record *table[RECORDS_PER_TABLE];
    assert_int_equal(records_table(records, &(Record){PUZZLE_MONDRIAN, "1"}, table), RECORDS_PER_TABLE);
    for (int i = 0; i < RECORDS_PER_TABLE; i++) {
        assert_int_equal(table[i]->score, kept[i]);
    }
    assert_int_equal(records_best_grade(records, PUZZLE_MONDRIAN), 2);
    free(records);
}

TEST(moves_count_only_when_solved_and_fewer_are_better)
{
    Records *records = memory_new(1, sizeof *records);
    assert_int_equal(enter(records, PUZZLE_JIGSAW, 3, false), 0);
    assert_int_equal(enter(records, PUZZLE_JIGSAW, 80, true), 1);
    assert_int_equal(enter(records, PUZZLE_JIGSAW, 70, true), 1);
    assert_int_equal(enter(records, PUZZLE_JIGSAW, 90, true), 3);
    free(records);
}

TEST(the_oldest_record_makes_way_only_for_one_that_needs_the_room)
{
    Records *records = memory_new(1, sizeof *records);
    for (int i = 0; i < RECORDS_MAX - RECORDS_PER_TABLE; i++) {
        Record record = {PUZZLE_MONDRIAN, .score = 1 + i};
        snprintf(record.level, sizeof record.level, "other_%d", i);
        records_add(records, &record);
    }
    for (int i = 0; i < RECORDS_PER_TABLE; i++) {
        enter(records, PUZZLE_MONDRIAN, 100, false);
    }
    assert_int_equal(enter(records, PUZZLE_MONDRIAN, 50, false), 0);
    assert_int_equal(enter(records, PUZZLE_MONDRIAN, 200, false), 1);
    assert_string_equal(records->items[0].level, "other_0");
    assert_int_equal(enter(records, PUZZLE_JIGSAW, 70, true), 1);
    assert_string_equal(records->items[0].level, "other_1");
    assert_int_equal(records->count, RECORDS_MAX);
    free(records);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_keeps_the_five_highest_scores_in_order),
        cmocka_unit_test(the_oldest_record_makes_way_only_for_one_that_needs_the_room),
        cmocka_unit_test(moves_count_only_when_solved_and_fewer_are_better),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
