#include "meanderley/save.h"

#include "base/json.h"
#include "game/game_fields.h"
#include "game/stale_save.h"

#include <stdlib.h>
#include <string.h>

/* Raise it with any change to the rules' code that could make an old journal end differently. */
enum { RULES_VERSION = 2 };

typedef struct SaveFile {
    int format;
    const char **mods;
    int mod_count;
    uint64_t rules_hash;
    Save save;
} SaveFile;

static const Field save_fields[] = {
    FIELD(SaveFile, format, .min = 1, .max = SAVE_FORMAT, .required = true,
          .doc = "The layout of this file."),
    FIELD_LIST(SaveFile, mods, mod_count, .required = true, .doc = "The mods that it was played with."),
    FIELD(SaveFile, rules_hash, .required = true,
          .doc = "Of the rules and content that the journal was played by."),
    FIELD(SaveFile, save.origin, .key = "origin", .schema = &game_schema, .required = true,
          .doc = "Where the journal starts."),
    FIELD_LIST(SaveFile, save.journal.items, save.journal.count, .key = "journal", .schema = &action_schema,
               .required = true, .doc = "Every action since."),
    FIELD(SaveFile, save.game, .key = "snapshot", .schema = &game_schema, .required = true,
          .doc = "The game as it stands."),
    FIELD(SaveFile, save.annex, .key = "annex", .schema = &annex_schema,
          .doc = "The player's notes and pins."),
};
static const Schema save_schema = SCHEMA(SaveFile, save_fields, .check = NULL);

static uint64_t rules_hash(const Content *content)
{
    return hash_mix(content->rules_hash, RULES_VERSION);
}

Save *save_new(const Game *game)
{
    Save *save = memory_new(1, sizeof *save);
    save->origin = *game;
    save->game = *game;
    return save;
}

Save *save_start(const Content *content, const Setup *setup)
{
    Save *save = memory_new(1, sizeof *save);
    game_start(&save->origin, content, setup);
    save->game = save->origin;
    return save;
}

Save *save_copy(const Save *save)
{
    Save *copy = memory_new(1, sizeof *copy);
    *copy = *save;
    copy->journal.capacity = 0;
    copy->journal.items =
        memory_reserve(NULL, &copy->journal.capacity, save->journal.count + 1, sizeof(Action));
    if (save->journal.count > 0) {
        memcpy(copy->journal.items, save->journal.items, save->journal.count * sizeof(Action));
    }
    return copy;
}

void save_free(Save *save)
{
    if (save) {
        free(save->journal.items);
        free(save);
    }
}

Refusal save_apply(Save *save, const Content *content, Action action, Events *events)
{
    Refusal refusal = game_apply(&save->game, content, action, events);
    if (refusal == REFUSAL_NONE) {
        action.tick = save->game.ticks;
        LIST_PUSH(save->journal, action);
    }
    return refusal;
}

char *save_write(const Save *save, const Content *content)
{
    SaveFile *file = memory_new(1, sizeof *file);
    file->format = SAVE_FORMAT;
    file->mods = content->mods;
    file->mod_count = content->mod_count;
    file->rules_hash = rules_hash(content);
    file->save = *save;
    char *text = fields_write(&save_schema, file, content_catalogues(content), JSON_INDENTED);
    free(file);
    return text;
}

/* Asked first, since nothing else in a newer file need make sense. */
static bool check_format(const JsonDocument *document, Faults *faults)
{
    const cJSON *format = json_member(document->root, "format");
    if (!format) {
        faults_add(faults, json_place(document, document->root).value,
                   "this is not a saved game: \"format\" is missing");
        return false;
    }
    return !json_is_newer(document, "save", SAVE_FORMAT, faults);
}

/* Asked before the rest, which would only blame each room that the mod brought. */
static bool check_mods(const JsonDocument *document, const Content *content, Faults *faults)
{
    const int faults_before = faults->count;
    const cJSON *mods = json_member(document->root, "mods");
    for (const cJSON *mod = mods ? mods->child : NULL; mod; mod = mod->next) {
        bool loaded = !cJSON_IsString(mod);
        for (int i = 0; i < content->mod_count && !loaded; i++) {
            loaded = strcmp(content->mods[i], mod->valuestring) == 0;
        }
        if (!loaded) {
            faults_add(faults, json_place(document, mod).value,
                       "this game was played with the mod \"%s\", which is not loaded", mod->valuestring);
        }
    }
    return faults->count == faults_before;
}

static bool restore(Game *game, const Content *content, const JsonDocument *document, const char *key,
                    Faults *faults)
{
    Damage damage = game_restore(game, content);
    if (damage.cause) {
        const cJSON *node = json_member(document->root, key);
        const cJSON *member = json_member(node, damage.key);
        const cJSON *element = cJSON_GetArrayItem(member, damage.index);
        faults_add(faults,
                   json_place(document, element  ? element
                                        : member ? member
                                                 : node)
                       .value,
                   "%s", damage.cause);
    }
    return !damage.cause;
}

/* Under the rules that wrote it, an unknown name is damage. Under others, the thing may have been removed. */
static StandIns prune_if_stale(const JsonDocument *document, const Content *content)
{
    const char *hash = cJSON_GetStringValue(json_member(document->root, "rules_hash"));
    if (hash && strtoull(hash, NULL, 16) != rules_hash(content)) {
        stale_save_prune(json_member(document->root, "origin"), content);
        return stale_save_prune(json_member(document->root, "snapshot"), content);
    }
    return (StandIns){0};
}

static bool read_file(SaveFile *file, const JsonDocument *document, const Content *content,
                      const Reader *reader)
{
    Save *save = &file->save;
    if (!check_format(document, reader->faults) || !check_mods(document, content, reader->faults)) {
        return false;
    }
    const StandIns stand_ins = prune_if_stale(document, content);
    if (!fields_read_node(&save_schema, file, document, document->root, reader) ||
        !restore(&save->game, content, document, "snapshot", reader->faults)) {
        return false;
    }
    if (!annex_fits(&save->annex, save->game.room_count)) {
        faults_add(reader->faults, json_place(document, json_member(document->root, "annex")).value,
                   "a note or a pin is in a room that the house does not have");
        return false;
    }
    if (file->rules_hash != rules_hash(content)) {
        stale_save_close_modes(&save->game, content);
        save->origin = save->game;
        save->journal.count = 0;
        save->journal_restarted = true;
        save->stand_ins = stand_ins;
        return true;
    }
    return restore(&save->origin, content, document, "origin", reader->faults);
}

bool save_is_foreign(Source source, const Content *content)
{
    Faults faults = {0};
    JsonDocument document;
    bool foreign = false;
    if (json_parse(&document, source, &faults)) {
        foreign = json_member(document.root, "format") &&
                  !(check_format(&document, &faults) && check_mods(&document, content, &faults));
        json_free(&document);
    }
    faults_free(&faults);
    return foreign;
}

Save *save_read(Source source, const Content *content, Faults *faults)
{
    JsonDocument document;
    if (!json_parse(&document, source, faults)) {
        return NULL;
    }
    Arena arena = {0};
    SaveFile *file = memory_new(1, sizeof *file);
    Reader reader = {faults, &arena, content_catalogues(content)};
    Save *save = read_file(file, &document, content, &reader) ? save_copy(&file->save) : NULL;
    free(file);
    arena_free(&arena);
    json_free(&document);
    return save;
}

static void run_clock_to(Game *game, const Content *content, int tick)
{
    while (game->ticks < tick && game_tick(game, content, NULL)) {
    }
}

bool save_replay(const Save *save, const Content *content, const char *file, Faults *faults)
{
    Where where = {file, 1, 1};
    Game *game = memory_new(1, sizeof *game);
    *game = save->origin;
    bool agrees = true;
    for (int i = 0; i < save->journal.count && agrees; i++) {
        Action action = save->journal.items[i];
        run_clock_to(game, content, action.tick);
        Refusal refusal = game_apply(game, content, action, NULL);
        if (refusal != REFUSAL_NONE) {
            faults_add(faults, where, "action %d of the journal, \"%s\", is refused: %s", i + 1,
                       action_names[action.kind], text_get(&content->text, refusal_key(refusal)));
            agrees = false;
        }
    }
    run_clock_to(game, content, agrees ? save->game.ticks : 0);
    if (agrees && game_hash(game, content) != game_hash(&save->game, content)) {
        faults_add(faults, where, "the journal does not end at the snapshot");
        agrees = false;
    }
    free(game);
    return agrees;
}
