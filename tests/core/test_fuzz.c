/* Shipped files and real saves with seeded damage: each is refused with a fault, or is safe to play. */
#include "core/fuzzing.h"
#include "meanderley/bot.h"
#include "meanderley/save.h"
#include "support/testing.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { CASES_A_KIND = 400, MODS_A_KIND = 2, SAVE_CASES = 300, SAVED_MOVES = 120 };

/* The next value from a random place: a run of digits, or a string with its quotes. */
static void find_token(Rng *rng, const char *text, int *start, int *end)
{
    *start = rng_below(rng, (int)strlen(text));
    *start += (int)strcspn(text + *start, "\"0123456789");
    const bool quoted = text[*start] == '"';
    *end = *start +
           (quoted ? 1 + (int)strcspn(text + *start + 1, "\"") : (int)strspn(text + *start, "0123456789"));
    *end += quoted && text[*end] == '"';
}

static char *damage(Rng *rng, const char *text)
{
    static const char *const oddities[] = {
        "0",  "1",  "-1",   "7",    "99",   "255",    "256",  "32767",       "1e9", "1e999", "0.5",
        "[]", "{}", "\"\"", "null", "true", "\"%n\"", "\xff", "\"\\u0000\"", ",",   "",      "[[[["};
    int start = 0;
    int end = 0;
    find_token(rng, text, &start, &end);
    if (rng_below(rng, 3) > 0) {
        return memory_printf("%.*s%s%s", start, text, oddities[rng_below(rng, COUNT_OF(oddities))],
                             text + end);
    }
    int other_start = 0;
    int other_end = 0;
    find_token(rng, text, &other_start, &other_end);
    return memory_printf("%.*s%.*s%s", start, text, other_end - other_start, text + other_start, text + end);
}

static int fuzz_kind(Rng *rng, ContentKind kind)
{
    char *pattern = memory_printf(SOURCE_DIR "/data/%s/*.json", content_folder(kind));
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    int survivors = 0;
    for (int i = 0; i < CASES_A_KIND && found.gl_pathc > 0; i++) {
        Arena arena = {0};
        const char *path = found.gl_pathv[rng_below(rng, (int)found.gl_pathc)] + strlen(SOURCE_DIR "/");
        char *text = damage(rng, source_from_file(&arena, path).bytes);
        if (fuzz_read(kind, text, strlen(text)) && survivors++ < MODS_A_KIND) {
            fuzz_mod(kind, text);
        }
        free(text);
        arena_free(&arena);
    }
    globfree(&found);
    free(pattern);
    return survivors;
}

TEST(damaged_content_is_refused_or_safe)
{
    Rng rng = {1};
    int survivors = 0;
    for (ContentKind kind = 0; kind < KIND_COUNT; kind++) {
        survivors += fuzz_kind(&rng, kind);
    }
    /* Both outcomes must be common, or the fuzz is not reaching past the parser. */
    assert_in_range(survivors, KIND_COUNT * CASES_A_KIND / 50, KIND_COUNT * CASES_A_KIND * 9 / 10);
}

TEST(a_damaged_save_is_refused_or_safe)
{
    const Content *content = content_shipped();
    Save *save =
        save_start(content, &(Setup){.seed = "fuzz", .estate = content_find(content, KIND_ESTATE, "lodge")});
    Bot *bot = bot_new(BOT_CAREFUL, content);
    bot_begin(bot, &save->game);
    Action action;
    while (save->journal.count < SAVED_MOVES && bot_next(bot, &save->game, &action)) {
        save_apply(save, content, action, NULL);
    }
    char *whole = save_write(save, content);
    Rng rng = {2};
    int survivors = 0;
    for (int i = 0; i < SAVE_CASES; i++) {
        char *text = damage(&rng, whole);
        survivors += fuzz_save(text, strlen(text));
        free(text);
    }
    assert_in_range(survivors, SAVE_CASES / 50, SAVE_CASES * 9 / 10);
    free(whole);
    bot_free(bot);
    save_free(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_content_is_refused_or_safe),
        cmocka_unit_test(a_damaged_save_is_refused_or_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
