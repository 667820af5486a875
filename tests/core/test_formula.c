#include "support/testing.h"

#include "meanderley/formula.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VALUES = 64 };

typedef struct Outcome {
    float values[MOST_VALUES];
    int count;
    Faults faults;
} Outcome;

/* Works `text` out with w = 3, if it compiles. */
static Outcome work_out(const char *text, uint64_t seed)
{
    static const Catalogue nothing[KIND_COUNT];
    Outcome outcome = {0};
    Arena arena = {0};
    Formula formula;
    Scope scope = {.rng = {seed}};
    scope_declare(&scope, name_of("w"), 3);
    formula_codec.from_text(&formula, text, (Where){"f", 2, 5},
                            &(Reader){&outcome.faults, &arena, {nothing, KIND_COUNT}});
    for (int term = 0; term < formula_term_count(&formula) && outcome.faults.count == 0; term++) {
        formula_check_term(&formula, term, &scope, &outcome.faults);
        if (formula_name(&formula, term).text) {
            scope_declare(&scope, formula_name(&formula, term), 0);
        }
    }
    scope.variables.count = 1;
    outcome.count = outcome.faults.count == 0 ? formula_values(&formula, &scope, outcome.values) : 0;
    assert_int_equal(scope.variables.count, 1);
    free(scope.variables.items);
    arena_free(&arena);
    return outcome;
}

TEST(operators_and_functions_come_to_what_arithmetic_says)
{
    static const struct {
        const char *text;
        float value;
    } cases[] = {
        {"1 + 2 * w", 7},
        {"(1 + 2) * w", 9},
        {"8 - 3 - 2", 3},
        {"8 / 4 / 2", 1},
        {"-2 ^ 2", -4},
        {"2 ^ 3 ^ 2", 512},
        {"4 ^ -.5", 0.5F},
        {"-1 % 3", 2},
        {"1 < 2 == 1", 1},
        {"1 || 0 && 0", 1},
        {"!w", 0},
        {"w >= 3 ? 5 : 6", 5},
        {"0 ? 1 : 0 ? 2 : 3", 3},
        {"sin(30)", 0.5F},
        {"cos(180)", -1},
        {"atan(1, -1)", 135},
        {"max(1, w, 2)", 3},
        {"clamp(9, 0, w)", 3},
        {"mix(2, 4, .25)", 2.5F},
        {"smooth(2, 4, w)", 0.5F},
        {"nth(4, 7, 8, 9)", 8},
        {"nth(-1, 7, 8, 9)", 9},
        {"#0102ff", 0x0102ff},
        {"blend(#000000, #204060, .5)", 0x102030},
        {"k = w * 2, w = 1; k + w", 7},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = work_out(cases[i].text, 0);
        assert_int_equal(outcome.count, 1);
        assert_float_equal(outcome.values[0], cases[i].value, 1e-4);
    }
}

TEST(chance_keeps_its_bounds_and_follows_the_seed)
{
    int faces[3] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        const char *text = "rand(2, 3), dice(3), pick(5, 7), noise(rand(-9, 9), w)";
        const Outcome outcome = work_out(text, seed);
        const Outcome again = work_out(text, seed);
        const float *values = outcome.values;
        assert_memory_equal(values, again.values, sizeof again.values);
        assert_true(values[0] >= 2 && values[0] <= 3 && (values[2] == 5 || values[2] == 7) &&
                    fabsf(values[3]) <= 1);
        assert_in_range((int)values[1], 0, 2);
        faces[(int)values[1]]++;
    }
    for (int face = 0; face < 3; face++) {
        assert_in_range(faces[face], 70, 130);
    }
}

TEST(mistakes_are_named_at_the_formula)
{
    static const char *const cases[][2] = {
        {"1 +", "a number or a name at the end"},
        {"(1", "a closing bracket"},
        {"1 2", "an operator or a comma before \"2\""},
        {"w ? 1", "a colon"},
        {"sine(1)", "did you mean \"sin\""},
        {"clamp(1, 2)", "cannot take 2 arguments"},
        {"#12345", "six hexadecimal digits"},
        {"@nothing", "unknown material or texture"},
        {"h", "\"h\""},
        {"k = k", "\"k\""},
        {"((((((((((((((((((((((((((((((((((((((((((1", "a simpler formula"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = work_out(cases[i][0], 0);
        assert_int_equal(outcome.faults.count, 1);
        assert_fault(&outcome.faults, "f:2:5:", cases[i][1]);
        faults_free(&outcome.faults);
    }
}

TEST(damaged_formulas_are_worked_out_or_refused)
{
    static const char clean[] =
        "k = nth(w, 1, 2) ^ 2; k > 1 ? noise(k / w, 2) : blend(#102030, 5, -k % .5), dice(w)";
    static const char damage[] = "()?:,;=^-!#@.0w /";
    Rng rng = {1};
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        char text[sizeof clean];
        memcpy(text, clean, sizeof clean);
        const int at = rng_below(&rng, sizeof clean - 1);
        text[at] = damage[rng_below(&rng, sizeof damage)];
        Outcome outcome = work_out(text, 0);
        refused += outcome.faults.count > 0;
        for (int i = 0; i < outcome.faults.count; i++) {
            assert_memory_equal(outcome.faults.items[i], "f:2:5: ", 7);
        }
        faults_free(&outcome.faults);
    }
    assert_in_range(refused, 1, 2999);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_and_functions_come_to_what_arithmetic_says),
        cmocka_unit_test(chance_keeps_its_bounds_and_follows_the_seed),
        cmocka_unit_test(mistakes_are_named_at_the_formula),
        cmocka_unit_test(damaged_formulas_are_worked_out_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
