/* Lettering that is fitted to a fixed column or strip must still grow with the text size. */
#include "app/driver.h"

#include "gfx/text_watch.h"

#include <stdio.h>
#include <string.h>

typedef struct Sighted {
    const char *start;
    float size;
} Sighted;

static void see_line(void *self, const TextLine *line)
{
    Sighted *sighted = self;
    if (strncmp(line->string, sighted->start, strlen(sighted->start)) == 0) {
        sighted->size = line->size;
    }
}

/* In pixels, for the line that begins as that string does. */
static float size_of(const char *puzzle, const char *key, int text_size)
{
    App *app = driver_open((DriverSpec){.screen = "puzzle", .argument = puzzle});
    app->settings.text_size = text_size;
    app_settings_changed(app);
    char start[12];
    snprintf(start, sizeof start, "%s", ui_text(&app->ui, key));
    Sighted sighted = {start};
    text_watch(app->canvas, (TextWatch){see_line, &sighted});
    driver_wait(app, 0.1F);
    driver_close(app);
    assert_true(sighted.size > 0);
    return sighted.size * (float)text_size / 100;
}

TEST(the_tailors_order_grows)
{
    assert_true(size_of("tailor", "tailor.phase.1", 200) >= 1.5F * size_of("tailor", "tailor.phase.1", 100));
}

TEST(advice_takes_a_second_line_rather_than_shrink)
{
    const char *key = "jigsaw.advice.first";
    assert_true(size_of("jigsaw", key, 200) >= 1.8F * size_of("jigsaw", key, 100));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tailors_order_grows),
        cmocka_unit_test(advice_takes_a_second_line_rather_than_shrink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
