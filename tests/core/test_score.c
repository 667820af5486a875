#include "support/testing.h"

#include "meanderley/room.h"
#include "meanderley/score.h"

#include <stdlib.h>

#define PART(line, more) "{\"line\": \"" line "\", \"instrument\": \"harp\"" more "}"

/* Its lines are on the file's second line, and its parts on the third. */
static Content *try_score(const char *lines, const char *parts, const char *more, Faults *faults)
{
    char *text = memory_printf("{\"id\": \"zz\", \"during\": \"title\", \"tempo\": 120, \"beats\": 3,\n"
                               "\"lines\": {%s},\n\"sections\": [{\"parts\": [%s]%s}]}",
                               lines, parts, more);
    Content *content = content_try_mod(&(ModFile){"scores/zz.json", text}, 1, faults);
    free(text);
    return content;
}

static const ScoreDef *score_in(const Content *content)
{
    assert_non_null(content);
    return content_score(content, content_find(content, KIND_SCORE, "zz"));
}

TEST(a_line_gives_pitches_lengths_and_strengths)
{
    Content *content = try_score("\"a\": \"p C4:3/2 F#4:1/2 r Bb3 | f A4:3 |\"", PART("a", ", \"octave\": 1"),
                                 ", \"rest\": 2", &(Faults){0});
    const ScoreDef *score = score_in(content);
    const PlayedNote wanted[] = {
        {0, 0.75F, .key = 72}, {0.75F, 0.25F, .key = 78}, {1.25F, 0.25F, .key = 70}, {1.5F, 1.5F, .key = 81}};
    assert_int_equal(score->note_count, COUNT_OF(wanted));
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_int_equal(score->notes[i].key, wanted[i].key);
        assert_float_equal(score->notes[i].at, wanted[i].at, 1e-4);
        assert_float_equal(score->notes[i].held, wanted[i].held, 1e-4);
    }
    assert_true(score->notes[3].strength > score->notes[0].strength);
    assert_float_equal(score->seconds, 6, 1e-4);
    content_free(content);
}

TEST(a_figure_breaks_chords_and_a_short_line_repeats)
{
    Content *content =
        try_score("\"a\": \"C3+E3+G3:3\", \"b\": \"r:6\"",
                  PART("a", ", \"figure\": \"1 . 23\"") "," PART("b", ""), ", \"slow\": 0.5", &(Faults){0});
    const ScoreDef *score = score_in(content);
    const int keys[] = {48, 52, 55};
    assert_int_equal(score->note_count, 6);
    for (int i = 0; i < score->note_count; i++) {
        assert_int_equal(score->notes[i].key, keys[i % 3]);
    }
    /* Beats that grow evenly by a half are on average a quarter longer. */
    assert_float_equal(score->seconds, 3 * 1.25, 1e-4);
    content_free(content);
}

TEST(bad_scores_are_reported)
{
    static const struct {
        const char *lines, *parts, *position, *cause;
    } cases[] = {
        {"\"a\": \"C4 H4 D4\"", PART("a", ""), "zz.json:2:", "\"H4\" is not a note"},
        {"\"a\": \"C4:1/0\"", PART("a", ""), "zz.json:2:", "\"C4:1/0\" is not a note"},
        {"\"a\": \"C4:3 | D4:2 | E4:4\"", PART("a", ""), "zz.json:2:", "bar 2 of \"a\" has 2 beats, not 3"},
        {"\"a\": \" \"", PART("a", ""), "zz.json:2:", "no notes"},
        {"\"a\": \"C4:3\"", PART("b", ""), "zz.json:3:", "no line \"b\""},
        {"\"a\": \"C4:3\"", PART("a", ", \"figure\": \"1 9\""), "zz.json:3:", "a figure"},
        {"\"a\": \"C4:6\", \"b\": \"C4:9\"", PART("a", "") "," PART("b", ""), "zz.json:3:", "do not go into"},
        {"\"a\": \"r:3\"", PART("a", ""), "zz.json:1:", "plays from 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(try_score(cases[i].lines, cases[i].parts, "", &faults));
        assert_fault(&faults, cases[i].position, cases[i].cause);
        faults_free(&faults);
    }
}

TEST(every_occasion_has_a_theme_and_the_house_grows_with_rank)
{
    const Content *content = content_shipped();
    for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++) {
        assert_int_equal(content_score(content, score_for(content, occasion, 0))->during, occasion);
    }
    float density = 0;
    for (int rank = 0; rank < RANK_COUNT; rank += 2) {
        const ScoreDef *score = content_score(content, score_for(content, OCCASION_HOUSE, rank));
        assert_int_equal(score->rank, rank + 1);
        assert_ptr_equal(score, content_score(content, score_for(content, OCCASION_HOUSE, rank + 1)));
        assert_true(score->note_count / score->seconds > density);
        density = score->note_count / score->seconds;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_gives_pitches_lengths_and_strengths),
        cmocka_unit_test(a_figure_breaks_chords_and_a_short_line_repeats),
        cmocka_unit_test(bad_scores_are_reported),
        cmocka_unit_test(every_occasion_has_a_theme_and_the_house_grows_with_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
