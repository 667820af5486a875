#include "meanderley/texture.h"
#include "support/testing.h"

#include <stdlib.h>

static const char model[] = "{\"id\": \"model\", \"size\": [8, 4], \"metres\": [2, 1], \"tiles\": true,\n"
                            " \"palette\": {\"ground\": \"#102030\", \"figure\": \"#405060\"},\n"
                            " \"layers\": [{\"colours\": [\"$ground\", \"$figure\"]}]}";

static void assert_refused(const char *text, const char *position, const char *cause)
{
    const ModFile mod[] = {{"textures/model.json", model}, {"textures/trial.json", text}};
    Faults faults = {0};
    assert_null(content_try_mod(mod, COUNT_OF(mod), &faults));
    assert_fault(&faults, position, cause);
    faults_free(&faults);
}

/* The layer stands alone on the file's second line. */
static void assert_layer_refused(const char *layer, const char *cause)
{
    char *text =
        memory_printf("{\"id\": \"trial\", \"size\": [8, 8], \"metres\": [1, 1], \"layers\": [\n%s]}", layer);
    assert_refused(text, "trial.json:2:", cause);
    free(text);
}

TEST(a_likeness_takes_the_layers_and_changes_only_the_colours_it_names)
{
    const ModFile mod[] = {
        {"textures/model.json", model},
        {"textures/copy.json",
         "{\"id\": \"copy\", \"like\": \"model\", \"flow\": [0, 2], \"palette\": {\"figure\": \"#ff0000\"}}"},
    };
    Content *content = content_with_mod(mod, COUNT_OF(mod));
    const TextureDef *copy = content_texture(content, content_find(content, KIND_TEXTURE, "copy"));
    const TextureDef *original = content_texture(content, content_find(content, KIND_TEXTURE, "model"));
    assert_int_equal(copy->size[0], 8);
    assert_true(copy->tiles);
    assert_true(copy->flow[1] == 2 && original->flow[1] == 0);
    assert_int_equal(texture_pigment(copy, &copy->layers[0].colours[0]).red, 0x10);
    assert_int_equal(texture_pigment(copy, &copy->layers[0].colours[1]).red, 0xff);
    assert_int_equal(texture_pigment(original, &original->layers[0].colours[1]).red, 0x40);
    content_free(content);
}

TEST(a_bad_texture_is_refused_with_its_place_and_cause)
{
    assert_refused("{\"id\": \"trial\"}", "trial.json:1:", "needs \"size\"");
    assert_refused("{\"id\": \"trial\", \"like\": \"model\", \"size\": [4, 4]}",
                   "trial.json:1:", "may change only");
    assert_refused("{\"id\": \"trial\", \"like\": \"trial\"}", "trial.json:1:", "no layers of its own");
    assert_refused("{\"id\": \"trial\", \"like\": \"model\", \"palette\": {\"grund\": \"#000000\"}}",
                   "trial.json:1:", "grund");
}

TEST(a_bad_layer_is_refused_with_its_place_and_cause)
{
    assert_layer_refused("{}", "takes one of");
    assert_layer_refused("{\"oil\": 8, \"art\": {\"file\": \"a.svg\"}}", "takes one of");
    assert_layer_refused("{\"oil\": 8, \"colours\": [\"#000000\"]}", "no effect");
    assert_layer_refused("{\"colours\": [\"red\"]}", "not a colour");
    assert_layer_refused("{\"colours\": [\"$sky\"]}", "sky");
    assert_layer_refused("{\"blocks\": {\"bond\": \"brick\", \"cells\": [4, 3], \"joint\": \"#000000\"}}",
                         "even");
    assert_layer_refused("{\"art\": {\"file\": \"a.svg\", \"grid\": [3, 1], \"drop\": true}}", "even");
    assert_layer_refused("{\"art\": {\"file\": \"a.svg\", \"grid\": [128, 128]}}", "copies");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_likeness_takes_the_layers_and_changes_only_the_colours_it_names),
        cmocka_unit_test(a_bad_texture_is_refused_with_its_place_and_cause),
        cmocka_unit_test(a_bad_layer_is_refused_with_its_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
