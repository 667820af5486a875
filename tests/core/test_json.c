#include "base/json.h"
#include "meanderley/rng.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static void assert_refused(const char *text, const char *position, const char *cause)
{
    Faults faults = {0};
    JsonDocument document;
    assert_false(json_parse(&document, source_from_text("f", text), &faults));
    assert_int_equal(faults.count, 1);
    assert_fault(&faults, position, cause);
    faults_free(&faults);
}

TEST(what_json_forbids_is_refused_by_name)
{
    assert_refused("{\n  // note\n}", "f:2:3:", "comment");
    assert_refused("{\"a\": [1, 2,\n]}", "f:1:12:", "comma");
    assert_refused("{\"a\": 1,\n}", "f:1:8:", "comma");
    assert_refused("{\"a\": 1\n \"b\": 2}", "f:2:2:", "comma is missing");
    assert_refused("{\"a\" 1}", "f:1:6:", "colon");
    assert_refused("{“a”: 1}", "f:1:2:", "curly");
    assert_refused("{a: 1}", "f:1:2:", "key in double quotes");
    assert_refused("{\"a\": \"open\n}", "f:1:7:", "no closing");
    assert_refused("{\"a\": [1}", "f:1:9:", "expected ]");
    assert_refused("{\n\"a\": {", "f:2:6:", "ends before");
    assert_refused("{\"a\": .5}", "f:1:7:", "0.5");
    assert_refused("{\n\"a\": 1.2.3}", "f:2:", "malformed");
    assert_refused("{}\n}", "f:2:1:", "after the end");
    assert_refused("[]", "f:1:1:", "one object");
    assert_refused("", "f:1:1:", "empty");
}

TEST(text_that_would_be_cut_short_or_misread_is_refused)
{
    assert_refused("{\"a\": \"art\\unit1.png\"}", "f:1:11:", "backslash");
    assert_refused("{\"a\": \"x\\u0000y\"}", "f:1:9:", "u0000");
    assert_refused("{\"a\": \"caf\xe9\"}", "f:1:11:", "not UTF-8");
    assert_refused("\xff\xfe{", "f:1:1:", "not UTF-8");
}

TEST(nesting_stops_at_the_limit)
{
    char text[JSON_MAX_DEPTH + 6] = "{\"a\":";
    memset(text + 5, '[', JSON_MAX_DEPTH);
    assert_refused(text, "f:1:69:", "64 levels");
}

TEST(positions_count_characters_and_any_line_ending)
{
    Faults faults = {0};
    JsonDocument document;
    const char *text = "\xef\xbb\xbf{\"a\": [1, {}],\r\n\"été\": true,\r\"c\": null}";
    assert_true(json_parse(&document, source_from_text("f", text), &faults));
    JsonPlace summer = json_place(&document, document.root->child->next);
    assert_int_equal(summer.key.line, 2);
    assert_int_equal(summer.key.column, 1);
    assert_int_equal(summer.value.column, 8);
    assert_int_equal(json_place(&document, document.root->child->next->next).value.line, 3);
    json_free(&document);
}

TEST(damaged_text_either_parses_or_gets_one_fault)
{
    static const char clean[] =
        "{\"a\": [1, -2.5e3, true, null], \"b\": {\"c\": \"é\\n\\u00e9\"}, \"d\": []}";
    static const char damage[] = "{}[],:\"\\ 1e-t\n\xc3";
    Rng rng = {1};
    for (int round = 0; round < 20000; round++) {
        char text[sizeof clean];
        memcpy(text, clean, sizeof clean);
        for (int hits = rng_between(&rng, 1, 3); hits > 0; hits--) {
            int at = rng_below(&rng, sizeof clean - 1);
            text[at] = damage[rng_below(&rng, sizeof damage)];
        }
        Faults faults = {0};
        JsonDocument document;
        bool parsed = json_parse(&document, source_from_text("f", text), &faults);
        assert_int_equal(faults.count, parsed ? 0 : 1);
        json_free(&document);
        faults_free(&faults);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_json_forbids_is_refused_by_name),
        cmocka_unit_test(text_that_would_be_cut_short_or_misread_is_refused),
        cmocka_unit_test(nesting_stops_at_the_limit),
        cmocka_unit_test(positions_count_characters_and_any_line_ending),
        cmocka_unit_test(damaged_text_either_parses_or_gets_one_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
