/* A pseudo-language, a third longer and with an accent on every letter, over every stop of the tour. */
#include "app/tour.h"

#include "commands/launch.h"
#include "gfx/text_watch.h"
#include "meanderley/wording.h"

#include <cJSON.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *const small[] = {"á", "ḃ", "ç", "ď", "é", "ƒ", "ğ", "ĥ", "í", "ĵ", "ķ", "ĺ", "ṁ",
                                    "ñ", "ö", "þ", "ɋ", "ř", "š", "ţ", "ü", "ṽ", "ŵ", "ẋ", "ý", "ž"};
static const char *const capital[] = {"Å", "Ḃ", "Ç", "Ď", "É", "Ḟ", "Ğ", "Ĥ", "Í", "Ĵ", "Ķ", "Ĺ", "Ṁ",
                                      "Ñ", "Ö", "Þ", "Ǫ", "Ř", "Š", "Ţ", "Ü", "Ṽ", "Ŵ", "Ẋ", "Ý", "Ž"};

/* The least em that can be read, in pixels. */
static const float legible_pixels = 7.5F;

static bool is_english(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

static char *translated(const char *english)
{
    char *text = memory_new(strlen(english) * 6 + 1, 1);
    char *end = text;
    int letters = 0;
    bool in_blank = false;
    for (const char *at = english; *at; at++) {
        in_blank = *at == '{' || (in_blank && *at != '}');
        if (in_blank || !is_english(*at)) {
            *end++ = *at;
            continue;
        }
        end = stpcpy(end, *at >= 'a' ? small[*at - 'a'] : capital[*at - 'A']);
        if (++letters % 3 == 0) {
            end = stpcpy(end, small[tolower(*at) - 'a']);
        }
    }
    return text;
}

static Content *content_translated(void)
{
    char *english = wording_write(content_shipped());
    cJSON *strings = cJSON_Parse(english);
    for (cJSON *string = strings->child; string; string = string->next) {
        char *text = translated(string->valuestring);
        cJSON_SetValuestring(string, text);
        free(text);
    }
    char *file = cJSON_Print(strings);
    Content *content = content_with_mod(&(ModFile){"text/pseudo.json", file}, 1);
    free(file);
    cJSON_Delete(strings);
    free(english);
    return content;
}

typedef struct Proofreader {
    App *app;
    LIST_OF(uint64_t) told;
} Proofreader;

/* A lone letter is a key's cap or a sign, and Roman numerals are the same in any language. */
static bool has_english(const char *string)
{
    for (const char *at = string; *at; at++) {
        if (is_english(at[0]) && is_english(at[1]) && strspn(at, "IVX") < 2) {
            return true;
        }
    }
    return false;
}

static const char *fault_of(const App *app, const TextLine *line)
{
    const Rect ink = line->ink;
    const Rect seen = rect_overlap(ink, line->clip);
    const bool scrolls =
        line->clip.height < app->ui.bounds.height - 1 || strcmp(app_top(app), "credits") == 0;
    if (has_english(line->string)) {
        return "English";
    }
    if (line->size * canvas_pixels_per_unit(app->canvas) < legible_pixels) {
        return "too small";
    }
    if (!line->in_layer && seen.width > 0 && seen.height > 0 && seen.width < ink.width - 2) {
        return "cut at the side";
    }
    return !line->in_layer && !scrolls && seen.height < ink.height - 1 ? "off the screen" : NULL;
}

static void proofread(void *self, const TextLine *line)
{
    Proofreader *reader = self;
    const char *fault = fault_of(reader->app, line);
    const uint64_t mark = hash_mix(hash_text(line->string), reader->app->settings.text_size);
    for (int i = 0; fault && i < reader->told.count; i++) {
        fault = reader->told.items[i] == mark ? NULL : fault;
    }
    if (fault) {
        LIST_PUSH(reader->told, mark);
        print_error("%s at %d%%: %s (%.1f at %.0f,%.0f): %s\n", app_top(reader->app),
                    reader->app->settings.text_size, fault, line->size, line->ink.x, line->ink.y,
                    line->string);
    }
}

/* What is still sliding or growing into place is not judged. */
static void read_screen(Proofreader *reader)
{
    App *app = reader->app;
    app_settle_within(app, 0.3F);
    if (!app_quitting(app)) {
        text_watch(app->canvas, (TextWatch){proofread, reader});
        app_step(app, 0);
        text_watch(app->canvas, (TextWatch){0});
    }
}

/* With the tips of its first few widgets. */
static void read_at_each_size(Proofreader *reader, int tabs)
{
    App *app = reader->app;
    for (int size = 100; size <= TEXT_SIZE_MAX; size += 100) {
        app->settings.text_size = size;
        app_settings_changed(app);
        read_screen(reader);
        for (int i = 0; i < tabs; i++) {
            driver_tap(app, SDL_SCANCODE_TAB);
            read_screen(reader);
        }
    }
}

static void read_stop(Proofreader *reader, Stop stop)
{
    static const SDL_Scancode puzzle_keys[] = {SDL_SCANCODE_H, SDL_SCANCODE_H, SDL_SCANCODE_P};
    App *app = reader->app;
    const bool is_puzzle = strcmp(stop.screen, "puzzle") == 0;
    app_close_screens(app);
    assert_true(launch_preview(app, &(Options){0}, stop.screen, stop.argument));
    read_at_each_size(reader, stop.argument && !is_puzzle ? 0 : 4);
    for (int i = 0; is_puzzle && i < COUNT_OF(puzzle_keys) && app_screen(app, "puzzle"); i++) {
        driver_tap(app, puzzle_keys[i]);
        for (int step = 0; step < 20; step++) {
            app_step(app, 0.25F);
        }
        read_at_each_size(reader, 0);
    }
}

TEST(no_screen_shows_english_or_clips)
{
    Content *content = content_translated();
    Proofreader reader = {driver_open((DriverSpec){content, .seed = "1924", .width = 1024, .height = 600})};
    reader.app->settings.instant_animations = true;
    Stop stop;
    for (int index = 0; tour_stop(index, &stop); index++) {
        read_stop(&reader, stop);
    }
    driver_close(reader.app);
    free(reader.told.items);
    content_free(content);
    assert_int_equal(reader.told.count, 0);
}

TEST(a_translation_changes_no_rule_and_a_wrong_key_is_named)
{
    Content *content = content_translated();
    assert_int_equal(content->rules_hash, content_shipped()->rules_hash);
    assert_string_equal(content_room(content, content_find(content, KIND_ROOM, "study"))->name, "Šţüüďý");
    content_free(content);
    Faults faults = {0};
    assert_null(
        content_try_mod(&(ModFile){"text/fr.json", "{\n\"rooms/study.nom\": \"Bureau\"}"}, 1, &faults));
    assert_fault(&faults, "fr.json:2:", "rooms/study.nom");
    faults_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_screen_shows_english_or_clips),
        cmocka_unit_test(a_translation_changes_no_rule_and_a_wrong_key_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
