#include "paint/painter.h"
#include "platform/files.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const char assets[] = SOURCE_DIR "/assets";

static Image paint_cleanly(const Content *content, Ref texture)
{
    Faults faults = {0};
    const Image image = texture_paint(content, texture, &faults);
    if (faults.count > 0) {
        fail_msg("%s has a fault", content_id(content, KIND_TEXTURE, texture));
    }
    return image;
}

static Image paint_trial(int width, int height, bool tiles, const char *layers)
{
    char *text = memory_printf("{\"id\": \"trial\", \"size\": [%d, %d], \"metres\": [1, 1], \"tiles\": %s, "
                               "\"layers\": [%s]}",
                               width, height, tiles ? "true" : "false", layers);
    Content *content = content_with_mod(&(ModFile){"textures/trial.json", text}, 1);
    const Image image = paint_cleanly(content, content_find(content, KIND_TEXTURE, "trial"));
    content_free(content);
    free(text);
    return image;
}

static int difference(Colour a, Colour b)
{
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue) + abs(a.alpha - b.alpha);
}

/* How sharply the picture changes on entering a column, or a row if `down`. Line 0 follows the last. */
static int step_into(const Image *image, int line, bool down)
{
    const int lines = down ? image->height : image->width;
    const int before = (line + lines - 1) % lines;
    int sum = 0;
    for (int i = 0; i < (down ? image->width : image->height); i++) {
        sum += down ? difference(*image_at(image, i, line), *image_at(image, i, before))
                    : difference(*image_at(image, line, i), *image_at(image, before, i));
    }
    return sum;
}

/* A seam is an edge that changes half as sharply again as any line within. */
static bool has_seam(const Image *image, bool down)
{
    int sharpest = 0;
    for (int line = 1; line < (down ? image->height : image->width); line++) {
        const int step = step_into(image, line, down);
        sharpest = MAX(sharpest, step);
    }
    return 2 * step_into(image, 0, down) > 3 * sharpest;
}

/* Blank unless a twentieth of it stands apart from its mean. */
static bool is_blank(const Image *image)
{
    const Colour mean = image_average(image);
    int apart = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        apart += difference(image->pixels[i], mean) > 6;
    }
    return apart * 20 < image->width * image->height;
}

TEST(every_shipped_texture_shows_something_and_those_that_tile_have_no_seam)
{
    const Content *content = content_shipped();
    assert_true(content_count(content, KIND_TEXTURE) > 0);
    int flawed = 0;
    for (int ref = 0; ref < content_count(content, KIND_TEXTURE); ref++) {
        const TextureDef *texture = content_texture(content, (Ref)ref);
        Image image = paint_cleanly(content, (Ref)ref);
        assert_int_equal(image.width, texture->size[0]);
        assert_int_equal(image.height, texture->size[1]);
        if (is_blank(&image)) {
            print_error("%s is blank\n", texture->id);
            flawed++;
        }
        if (texture->tiles && (has_seam(&image, false) || has_seam(&image, true))) {
            print_error("%s has a seam\n", texture->id);
            flawed++;
        }
        image_free(&image);
    }
    assert_int_equal(flawed, 0);
}

TEST(a_texture_is_painted_the_same_every_time)
{
    static const char *const ids[] = {"painting_manor", "floor_flags", "hedge"};
    const Content *content = content_shipped();
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const Ref texture = content_find(content, KIND_TEXTURE, ids[i]);
        Image first = paint_cleanly(content, texture);
        Image second = paint_cleanly(content, texture);
        assert_memory_equal(first.pixels, second.pixels, sizeof(Colour) * first.width * first.height);
        image_free(&first);
        image_free(&second);
    }
}

TEST(a_wash_runs_from_top_to_bottom_and_so_has_a_seam_only_that_way)
{
    Image image = paint_trial(4, 100, false, "{\"colours\": [\"#000000\", \"#c80000\"]}");
    assert_int_equal(image_at(&image, 3, 0)->red, 0);
    assert_int_equal(image_at(&image, 0, 50)->red, 100);
    assert_true(has_seam(&image, true));
    assert_false(has_seam(&image, false));
    image_free(&image);
}

TEST(a_print_runs_on_round_the_edge_only_if_the_texture_tiles)
{
    static const char dot[] = "{\"art\": {\"file\": \"strewn.svg#dot\", \"scale\": 0.25}}";
    Image tiled = paint_trial(32, 32, true, dot);
    Image single = paint_trial(32, 32, false, dot);
    assert_int_equal(image_at(&single, 1, 1)->alpha, 255);
    assert_int_equal(image_at(&single, 30, 30)->alpha, 0);
    assert_int_equal(image_at(&tiled, 30, 30)->alpha, 255);
    assert_int_equal(image_at(&tiled, 16, 16)->alpha, 0);
    image_free(&tiled);
    image_free(&single);
}

TEST(a_mirror_adds_the_reflections_that_it_names)
{
    Image image = paint_trial(64, 64, false,
                              "{\"art\": {\"file\": \"strewn.svg#dot\", \"scale\": 0.125, \"at\": [8, 20], "
                              "\"mirror\": \"across\"}}");
    assert_int_equal(image_at(&image, 8, 20)->alpha, 255);
    assert_int_equal(image_at(&image, 56, 20)->alpha, 255);
    assert_int_equal(image_at(&image, 8, 44)->alpha, 0);
    image_free(&image);
}

TEST(alternate_blocks_make_a_chessboard)
{
    Image image =
        paint_trial(64, 64, true,
                    "{\"colours\": [\"#ffffff\"]}, {\"colours\": [\"#ff0000\", \"#0000ff\"], \"blocks\": "
                    "{\"bond\": \"grid\", \"cells\": [4, 4], \"colouring\": \"alternate\", "
                    "\"joint\": \"#00ff00\", \"gap\": 4}}");
    for (int square = 0; square < 16; square++) {
        const int column = square % 4;
        const int row = square / 4;
        const Colour wanted = colour_from_hex((column + row) % 2 == 0 ? 0xff0000 : 0x0000ff);
        assert_int_equal(difference(*image_at(&image, column * 16 + 8, row * 16 + 8), wanted), 0);
        assert_int_equal(image_at(&image, column * 16, row * 16 + 8)->green, 255);
    }
    image_free(&image);
}

TEST(the_largest_brushes_leave_the_smallest_picture_opaque)
{
    static const char layers[] =
        "{\"colours\": [\"#808080\"]},"
        "{\"grain\": {\"of\": \"wood\", \"colour\": \"#000000\", \"cells\": [512, 512]}},"
        "{\"blocks\": {\"bond\": \"rubble\", \"cells\": [512, 1], \"joint\": \"#000000\", \"rough\": 32}},"
        "{\"blocks\": {\"bond\": \"ashlar\", \"cells\": [1, 512], \"joint\": \"#000000\", \"round\": 256}},"
        "{\"art\": {\"file\": \"strewn.svg#dot\", \"scale\": 16, \"rough\": 64, \"blur\": 64}},"
        "{\"art\": {\"file\": \"strewn.svg#dot\", \"scale\": 0.01, \"at\": [-4096, 4096]}},"
        "{\"dabs\": {\"count\": 4, \"size\": [256, 1], \"strength\": 1}}, {\"oil\": 6}";
    for (int tiles = 0; tiles < 2; tiles++) {
        Image image = paint_trial(1 + 2 * tiles, 3, tiles, layers);
        assert_int_equal(image_average(&image).alpha, 255);
        image_free(&image);
    }
}

static void assert_icon_shows(const char *file)
{
    char *path = memory_printf("%s/icons/%s", assets, file);
    Image image = image_load_svg(path, 0, 24);
    if (!image.pixels || is_blank(&image)) {
        fail_msg("%s shows nothing", path);
    }
    image_free(&image);
    free(path);
}

TEST(every_icon_shows_at_24_pixels)
{
    Arena arena = {0};
    PathList files = {0};
    Faults faults = {0};
    assert_true(files_list(SOURCE_DIR "/assets/icons", ".svg", &arena, &files, &faults));
    assert_true(files.count > 0);
    for (int i = 0; i < files.count; i++) {
        assert_icon_shows(files.items[i]);
    }
    free(files.items);
    arena_free(&arena);
}

TEST(a_finer_painting_is_the_same_picture)
{
    const Content *content = content_shipped();
    const Ref texture = content_find(content, KIND_TEXTURE, "portrait_shade");
    Image usual = paint_cleanly(content, texture);
    Image fine = texture_paint_finely(content, texture, 2, &(Faults){0});
    Image halved = image_halve(&fine);
    assert_int_equal(halved.width, usual.width);
    assert_int_equal(halved.height, usual.height);
    int strays = 0;
    for (int pixel = 0; pixel < usual.width * usual.height; pixel++) {
        strays += abs(halved.pixels[pixel].green - usual.pixels[pixel].green) > 32;
    }
    assert_in_range(strays, 0, usual.width * usual.height / 50);
    image_free(&halved);
    image_free(&fine);
    image_free(&usual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_texture_shows_something_and_those_that_tile_have_no_seam),
        cmocka_unit_test(a_texture_is_painted_the_same_every_time),
        cmocka_unit_test(a_finer_painting_is_the_same_picture),
        cmocka_unit_test(a_wash_runs_from_top_to_bottom_and_so_has_a_seam_only_that_way),
        cmocka_unit_test(a_print_runs_on_round_the_edge_only_if_the_texture_tiles),
        cmocka_unit_test(a_mirror_adds_the_reflections_that_it_names),
        cmocka_unit_test(alternate_blocks_make_a_chessboard),
        cmocka_unit_test(the_largest_brushes_leave_the_smallest_picture_opaque),
        cmocka_unit_test(every_icon_shows_at_24_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
