/* Mondrian's shipped levels, and faults in a designer's. */
#include "meanderley/mondrian.h"
#include "support/testing.h"

static int clears_of(const char *id, int runs)
{
    const MondrianLevel *level = content_definition(content_shipped(), KIND_MONDRIAN,
                                                    content_find(content_shipped(), KIND_MONDRIAN, id));
    int clears = 0;
    for (int run = 0; run < runs; run++) {
        Mondrian game;
        mondrian_rules.start(&game, level, run);
        mondrian_bot_play(&game, level, TICKS_PER_SECOND / 2);
        clears += game.phase == MONDRIAN_WON;
    }
    return clears;
}

TEST(the_bot_clears_the_first_level_and_finds_later_ones_harder)
{
    enum { RUNS = 20 };
    const int middle = clears_of("9", RUNS);
    assert_int_equal(clears_of("1", RUNS), RUNS);
    assert_in_range(middle, RUNS / 2, RUNS - 1);
    assert_in_range(clears_of("12", RUNS), 1, middle - 1);
}

TEST(the_exhibition_has_ten_paintings_and_a_speed_round_in_each_level)
{
    const MondrianLevel *tour = content_definition(
        content_shipped(), KIND_MONDRIAN, content_find(content_shipped(), KIND_MONDRIAN, "exhibition"));
    assert_true(tour->tour_count >= 10);
    for (int i = 0; i < tour->tour_count; i++) {
        assert_int_equal(tour->stages[i]->painting_count, 10);
        assert_true(tour->stages[i]->speed.seconds > 0);
    }
    assert_true(tour->stages[tour->tour_count - 1]->high_count > 50);
}

#define LEVEL(id, rest)                                                                              \
    {                                                                                                \
        "levels/mondrian/" id ".json",                                                               \
            "{\"id\": \"" id "\", \"name\": \"x\", \"words\": \"x\", \"grades\": [1, 2],\n" rest "}" \
    }
#define SOUND "\"high_count\": 9, \"turn\": {\"low\": 900, \"high\": 900}, "

TEST(a_bad_level_gets_file_line_and_cause)
{
    const ModFile mod[] = {
        LEVEL("a", SOUND "\"rectangles\": 51, \"paintings\": [{\"difficulty\": 2}]"),
        LEVEL("b", SOUND "\"rectangles\": 45, \"paintings\": [{\"more\": 6, \"difficulty\": 2}]"),
        LEVEL("c", SOUND "\"rectangles\": 5"),
        LEVEL("d", "\"tour\": [\"nowhere\"]"),
    };
    Faults faults = {0};
    assert_null(content_try_mod(mod, COUNT_OF(mod), &faults));
    assert_fault(&faults, "a.json:2:", "from 4 to 50");
    assert_fault(&faults, "b.json:1:", "starts with 51");
    assert_fault(&faults, "c.json:1:", "\"paintings\" is missing");
    assert_fault(&faults, "d.json:2:", "nowhere");
    faults_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_clears_the_first_level_and_finds_later_ones_harder),
        cmocka_unit_test(the_exhibition_has_ten_paintings_and_a_speed_round_in_each_level),
        cmocka_unit_test(a_bad_level_gets_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
