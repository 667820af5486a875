/* Loading takes three passes: gather every id, read the definitions against those ids, then cross-check. */
#include "content/kinds.h"
#include "content/text_files.h"
#include "content/wording.h"
#include "meanderley/rng.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { KIND_TEXT = KIND_COUNT, KIND_UNKNOWN };
enum { LINEAGE_MAX = 64 };

static const char text_folder[] = "text";

/* A file that defines one thing. */
typedef struct Candidate {
    const char *id;
    Where where;
    int layer, order;
    JsonDocument document; /* no root if the file did not parse */
    bool replaced;
} Candidate;

typedef LIST_OF(Candidate) Candidates;

typedef struct Loader {
    Content *content;
    Reader reader;
    Candidates candidates[KIND_COUNT];
    TextFiles texts;
} Loader;

static const char *folder_of(int kind)
{
    return kind == KIND_TEXT ? text_folder : content_kinds[kind].folder;
}

static int kind_by_place(const char *place)
{
    for (int kind = 0; kind <= KIND_TEXT; kind++) {
        size_t length = strlen(folder_of(kind));
        if (strncmp(place, folder_of(kind), length) == 0 && place[length] == '/') {
            return kind;
        }
    }
    return KIND_UNKNOWN;
}

bool content_reads_place(const char *place)
{
    return kind_by_place(place) != KIND_UNKNOWN;
}

/* The kind that knows most of the file's keys; a room, the commonest, where there is a tie. */
static int kind_by_keys(const cJSON *root)
{
    int known[KIND_COUNT] = {0};
    int best = KIND_ROOM;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const Schema *schema = content_kinds[kind].schema;
        for (int i = 0; schema && i < schema->field_count; i++) {
            known[kind] += json_member(root, field_key(&schema->fields[i])) != NULL;
        }
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        best = known[kind] > known[best] ? kind : best;
    }
    return known[best] > 0 || !root ? best : KIND_TEXT;
}

static void refuse_place(const ContentFile *file, Faults *faults)
{
    Where where = {file->source.name, 1, 1};
    const char *slash = strrchr(file->place, '/');
    if (!slash) {
        faults_add(faults, where, "this file must be in the folder for its kind, such as rooms/");
        return;
    }
    const char *folders[KIND_TEXT + 1];
    for (int kind = 0; kind <= KIND_TEXT; kind++) {
        folders[kind] = folder_of(kind);
    }
    char *folder = memory_printf("%.*s", (int)(slash - file->place), file->place);
    faults_add_unknown(faults, where, "folder", folder, folders, COUNT_OF(folders));
    free(folder);
}

/* Stands in for the id of a broken file, so that the files that name it are not blamed as well. */
static const char *file_stem(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    char *stem = arena_string(arena, slash ? slash + 1 : path);
    stem[strcspn(stem, ".")] = '\0';
    return stem;
}

static void name_candidate(Loader *loader, Candidate *candidate)
{
    const cJSON *id = json_member(candidate->document.root, "id");
    if (!id && cJSON_HasObjectItem(candidate->document.root, "extends")) {
        faults_add(loader->reader.faults, candidate->where, "\"id\" is missing, and is never inherited");
    }
    if (!id || !cJSON_IsString(id)) {
        candidate->id = file_stem(loader->reader.arena, candidate->where.file);
        return;
    }
    candidate->id = arena_string(loader->reader.arena, id->valuestring);
    candidate->where = json_place(&candidate->document, id).value;
    size_t length = strlen(candidate->id);
    if (length == 0 || length > ID_MAX_BYTES ||
        strspn(candidate->id, "abcdefghijklmnopqrstuvwxyz0123456789_-") != length) {
        faults_add(loader->reader.faults, candidate->where,
                   "an id is 1 to %d characters from a-z, 0-9, _ and -", ID_MAX_BYTES);
    }
}

static void gather_file(Loader *loader, const ContentFile *file, int order)
{
    int kind = file->place ? kind_by_place(file->place) : KIND_UNKNOWN;
    if (file->place && kind == KIND_UNKNOWN) {
        refuse_place(file, loader->reader.faults);
        return;
    }
    Source source = file->source;
    source.name = arena_string(loader->reader.arena, source.name);
    Candidate candidate = {.where = {source.name, 1, 1}, .layer = file->layer, .order = order};
    bool parsed = json_parse(&candidate.document, source, loader->reader.faults);
    kind = file->place ? kind : kind_by_keys(candidate.document.root);
    if (kind != KIND_TEXT) {
        name_candidate(loader, &candidate);
        LIST_PUSH(loader->candidates[kind], candidate);
    } else if (parsed) {
        text_files_add(&loader->texts, &candidate.document, file->layer, &loader->reader);
        json_free(&candidate.document);
    }
}

static int compare_candidates(const void *one, const void *other)
{
    const Candidate *first = one;
    const Candidate *second = other;
    int order = strcmp(first->id, second->id);
    if (order != 0) {
        return order;
    }
    return first->layer != second->layer ? first->layer - second->layer : first->order - second->order;
}

/* False if the kind is past its limit. */
static bool make_catalogue(Loader *loader, ContentKind kind)
{
    Candidates *candidates = &loader->candidates[kind];
    Catalogue *catalogue = &loader->content->catalogues[kind];
    catalogue->noun = content_kinds[kind].noun;
    catalogue->ids = arena_new(loader->reader.arena, candidates->count, sizeof *catalogue->ids);
    if (candidates->count > 0) {
        qsort(candidates->items, candidates->count, sizeof *candidates->items, compare_candidates);
    }
    for (int i = 0; i < candidates->count; i++) {
        Candidate *candidate = &candidates->items[i];
        const Candidate *next = candidate + 1;
        candidate->replaced = i + 1 < candidates->count && strcmp(candidate->id, next->id) == 0;
        if (!candidate->replaced) {
            catalogue->ids[catalogue->count++] = candidate->id;
        } else if (next->layer == candidate->layer) {
            faults_add(loader->reader.faults, next->where, "the %s \"%s\" is also defined in %s",
                       catalogue->noun, next->id, candidate->where.file);
        }
        if (catalogue->count > CONTENT_MAX_PER_KIND) {
            faults_add(loader->reader.faults, candidate->where, "%s/ holds more than the limit of %d",
                       content_kinds[kind].folder, CONTENT_MAX_PER_KIND);
            return false;
        }
    }
    return true;
}

static void *definition_at(const Content *content, ContentKind kind, int index)
{
    return (char *)content->definitions[kind] + index * content_kinds[kind].schema->size;
}

static int compare_with_id(const void *id, const void *candidate)
{
    return strcmp(id, ((const Candidate *)candidate)->id);
}

/* A file that extends its own id builds on the file that it replaces. NULL if there is no such thing. */
static const Candidate *find_base(const Candidates *candidates, const Candidate *heir, const char *id)
{
    if (strcmp(id, heir->id) == 0) {
        return heir > candidates->items && heir[-1].replaced ? heir - 1 : NULL;
    }
    const Candidate *base = bsearch(id, candidates->items, candidates->count, sizeof *base, compare_with_id);
    while (base && base->replaced) {
        base++;
    }
    return base;
}

/* A file and then all that it extends. Returns 0 if the line is broken, with a fault from the file at fault.
 */
static int trace_lineage(Loader *loader, ContentKind kind, const Candidate *first,
                         const JsonDocument *lineage[LINEAGE_MAX])
{
    const Catalogue *catalogue = &loader->content->catalogues[kind];
    Faults *faults = loader->reader.faults;
    Where where = first->where;
    int count = 0;
    for (const Candidate *heir = first; heir && heir->document.root && count < LINEAGE_MAX;) {
        lineage[count++] = &heir->document;
        const cJSON *link = json_member(heir->document.root, "extends");
        if (!link) {
            return count;
        }
        const char *id = cJSON_GetStringValue(link);
        heir = id ? find_base(&loader->candidates[kind], heir, id) : NULL;
        where = count == 1 ? json_place(&first->document, link).value : where;
        if (count > 1 || heir) {
            continue;
        }
        if (!id) {
            faults_add(faults, where, "\"extends\" expects an id in quotes");
        } else if (strcmp(id, first->id) == 0) {
            faults_add(faults, where, "no earlier folder has a %s \"%s\" to extend", catalogue->noun, id);
        } else {
            faults_add_unknown(faults, where, catalogue->noun, id, catalogue->ids, catalogue->count);
        }
    }
    if (count == LINEAGE_MAX) {
        faults_add(faults, where, "\"extends\" goes round in a circle, or through more than %d files",
                   LINEAGE_MAX);
    }
    return 0;
}

static void read_kind(Loader *loader, ContentKind kind)
{
    const Schema *schema = content_kinds[kind].schema;
    const Candidates *candidates = &loader->candidates[kind];
    if (candidates->count == 0) {
        return;
    }
    /* A replaced file is read for its faults alone: the one that replaces it comes next and takes its place.
     */
    loader->content->definitions[kind] =
        arena_new(loader->reader.arena, content_count(loader->content, kind), schema->size);
    int index = 0;
    for (const Candidate *candidate = candidates->items; candidate < candidates->items + candidates->count;
         candidate++) {
        const JsonDocument *lineage[LINEAGE_MAX];
        const int count = trace_lineage(loader, kind, candidate, lineage);
        if (count > 0) {
            fields_read_lineage(schema, definition_at(loader->content, kind, index), lineage, count,
                                &loader->reader);
        }
        index += !candidate->replaced;
    }
}

static void link_kind(Content *content, ContentKind kind, Faults *faults, int faults_before)
{
    const KindInfo *info = &content_kinds[kind];
    for (int i = 0; i < content_count(content, kind); i++) {
        void *definition = definition_at(content, kind, i);
        if (info->is_rules) {
            content->rules_hash = hash_mix(
                content->rules_hash, fields_hash(info->schema, definition, content_catalogues(content)));
        }
        if (info->link) {
            info->link(content, definition, faults);
        }
    }
    if (info->finish && faults->count == faults_before) {
        info->finish(content, faults);
    }
}

static void free_candidates(Candidates *candidates)
{
    for (int i = 0; i < candidates->count; i++) {
        json_free(&candidates->items[i].document);
    }
    free(candidates->items);
}

static void name_mods(Content *content, const ContentFile *files, int file_count)
{
    content->mods = arena_new(&content->arena, file_count, sizeof *content->mods);
    for (int i = 0; i < file_count; i++) {
        if (files[i].mod && (i == 0 || files[i].layer != files[i - 1].layer)) {
            content->mods[content->mod_count++] = arena_string(&content->arena, files[i].mod);
        }
    }
}

Content *content_load(const ContentFile *files, int file_count, Faults *faults)
{
    int faults_before = faults->count;
    Content *content = memory_new(1, sizeof *content);
    Loader loader = {content, {faults, &content->arena, content_catalogues(content)}};
    for (int i = 0; i < file_count; i++) {
        gather_file(&loader, &files[i], i);
    }
    name_mods(content, files, file_count);
    content->text = text_files_merge(&loader.texts, &loader.reader);
    bool within_limits = true;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        within_limits &= make_catalogue(&loader, kind);
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (within_limits) {
            read_kind(&loader, kind);
        }
        free_candidates(&loader.candidates[kind]);
    }
    bool all_read = faults->count == faults_before;
    if (all_read) {
        wording_apply(content, faults);
    }
    for (int kind = 0; all_read && kind < KIND_COUNT; kind++) {
        link_kind(content, kind, faults, faults_before);
    }
    if (faults->count > faults_before) {
        content_free(content);
        return NULL;
    }
    return content;
}

void content_free(Content *content)
{
    if (content) {
        arena_free(&content->arena);
        free(content);
    }
}

const Schema *content_schema(ContentKind kind)
{
    return content_kinds[kind].schema;
}

const char *content_folder(ContentKind kind)
{
    return content_kinds[kind].folder;
}

const void *content_definition(const Content *content, ContentKind kind, Ref ref)
{
    assert(ref >= 0 && ref < content_count(content, kind));
    return definition_at(content, kind, ref);
}
