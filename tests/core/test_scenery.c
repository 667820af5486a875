/* Bad props and scenes are refused on loading. */
#include "support/testing.h"

#include <stdlib.h>

typedef struct Mistake {
    const char *part, *cause;
} Mistake;

/* Each part gets a prop of its own, and lies on its second line. */
static void assert_refused(const Mistake *mistakes, int count)
{
    ModFile *mod = memory_new(count, sizeof *mod);
    for (int i = 0; i < count; i++) {
        mod[i] = (ModFile){memory_printf("props/bad%d.json", i),
                           memory_printf("{\"id\": \"bad%d\", \"parts\": [\n%s]}", i, mistakes[i].part)};
    }
    Faults faults = {0};
    assert_null(content_try_mod(mod, count, &faults));
    for (int i = 0; i < count; i++) {
        char *position = memory_printf("%s:2:", mod[i].place);
        assert_fault(&faults, position, mistakes[i].cause);
        free(position);
        free((char *)mod[i].place);
        free((char *)mod[i].text);
    }
    assert_int_equal(faults.count, count);
    faults_free(&faults);
    free(mod);
}

TEST(a_part_of_the_wrong_shape_is_refused)
{
    static const Mistake mistakes[] = {
        {"{\"box\": \"1, 2\"}", "\"box\" takes 3 numbers, not 2"},
        {"{\"ball\": \"1, 2\"}", "1 or 3 numbers"},
        {"{\"lathe\": \"1, 2, 3\"}", "points of 2 numbers"},
        {"{\"tube\": \"0,0,0; 1,1,1\"}", "needs a \"size\""},
        {"{\"box\": \"1, 1, 1\", \"ball\": 1}", "one thing only"},
        {"{\"ball\": 1, \"round\": 1}", "\"round\" does not suit a ball"},
        {"{\"with\": \"w = 1\"}", "needs a \"prop\""},
        {"{\"let\": \"1\"}", "name = value"},
        {"{\"prop\": \"armchiar\"}", "did you mean \"armchair\""},
    };
    assert_refused(mistakes, COUNT_OF(mistakes));
}

TEST(names_that_lead_nowhere_or_in_circles_are_refused)
{
    static const Mistake mistakes[] = {
        {"{\"prop\": \"bad0\"}", "the prop \"bad0\" includes itself"},
        {"{\"prop\": \"table\", \"with\": \"width = 2\"}", "unknown parameter \"width\""},
        {"{\"ball\": \"i\"}", "\"i\""},
        {"{\"let\": \"k = 1\"}, {\"ball\": \"k\"}", "\"k\""},
        {"{\"use\": \"wod = #102030\"}", "did you mean \"wood\""},
        {"{\"set\": \"height = 2\"}", "cannot be set"},
    };
    assert_refused(mistakes, COUNT_OF(mistakes));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_of_the_wrong_shape_is_refused),
        cmocka_unit_test(names_that_lead_nowhere_or_in_circles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
