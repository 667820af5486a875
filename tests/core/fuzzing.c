#include "core/fuzzing.h"

#include "meanderley/audit.h"
#include "meanderley/bot.h"
#include "meanderley/save.h"
#include "support/testing.h"

#include <stdlib.h>

enum { MOVES = 60 };

static void play_on(Game *game, const Content *content)
{
    Bot *bot = bot_new(BOT_CAREFUL, content);
    bot_begin(bot, game);
    Action action;
    for (int move = 0; move < MOVES && bot_next(bot, game, &action); move++) {
        game_apply(game, content, action, NULL);
    }
    bot_free(bot);
}

bool fuzz_read(ContentKind kind, const char *text, size_t length)
{
    Faults faults = {0};
    Arena arena = {0};
    const Schema *schema = content_schema(kind);
    const bool read = fields_read(schema, arena_new(&arena, 1, schema->size), (Source){"fuzz", text, length},
                                  &(Reader){&faults, &arena, content_catalogues(content_shipped())});
    assert_true(read == (faults.count == 0));
    faults_free(&faults);
    arena_free(&arena);
    return read;
}

void fuzz_mod(ContentKind kind, const char *text)
{
    Faults faults = {0};
    char *place = memory_printf("%s/fuzz.json", content_folder(kind));
    Content *content = content_try_mod(&(ModFile){place, text}, 1, &faults);
    assert_true((content != NULL) == (faults.count == 0));
    Game *game = memory_new(1, sizeof *game);
    for (int estate = 0; content && estate < content_count(content, KIND_ESTATE); estate++) {
        game_start(game, content, &(Setup){.seed = "fuzz", .estate = (Ref)estate});
        play_on(game, content);
    }
    if (content) {
        audit_rules(content, &faults);
    }
    free(game);
    content_free(content);
    free(place);
    faults_free(&faults);
}

bool fuzz_save(const char *text, size_t length)
{
    Faults faults = {0};
    Save *save = save_read((Source){"fuzz", text, length}, content_shipped(), &faults);
    const bool loaded = save != NULL;
    assert_true(loaded == (faults.count == 0));
    if (save) {
        save_replay(save, content_shipped(), "fuzz", &faults);
        play_on(&save->game, content_shipped());
        save_free(save);
    }
    faults_free(&faults);
    return loaded;
}
