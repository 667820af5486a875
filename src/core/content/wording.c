#include "content/wording.h"
#include "base/field_access.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

typedef struct Words {
    const char *key;
    const char **string; /* where the definition keeps it */
} Words;

typedef struct Survey {
    LIST_OF(Words) found;
    Arena arena;
} Survey;

/* Of the strings that no rule reads, these are for the player; the rest name art or are notes to designers.
 */
static bool is_worded(const Field *field)
{
    static const char *const keys[] = {"name",  "plural",      "info",  "text",    "aside",
                                       "aloof", "inscription", "label", "waiting", "done",
                                       "words", "idea",        "woken", "heard",   "barred"};
    for (int i = 0; field->cosmetic && field->type == VALUE_STRING && i < COUNT_OF(keys); i++) {
        if (strcmp(field_key(field), keys[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void survey_object(Survey *survey, const Schema *schema, const char *object, const char *path);

static void survey_field(Survey *survey, const Field *field, const char *owner, const char *path)
{
    int count = 0;
    char *element = (char *)field_elements(field, owner, &count);
    for (int i = 0; i < count; i++, element += field->size) {
        char *key = field->repeat == REPEAT_ONE ? memory_printf("%s.%s", path, field_key(field))
                                                : memory_printf("%s.%s.%d", path, field_key(field), i + 1);
        const char **string = (const char **)element;
        if (field->schema) {
            survey_object(survey, field->schema, element, key);
        } else if (*string && **string) {
            LIST_PUSH(survey->found, ((Words){arena_string(&survey->arena, key), string}));
        }
        free(key);
    }
}

static bool holds_words(const Field *field, int depth)
{
    /* A prop's parts hold parts, without end. */
    enum { DEEPEST = 4 };
    bool holds = is_worded(field);
    for (int i = 0;
         field->schema && !field->codec && !holds && depth < DEEPEST && i < field->schema->field_count; i++) {
        holds = holds_words(&field->schema->fields[i], depth + 1);
    }
    return holds;
}

static void survey_object(Survey *survey, const Schema *schema, const char *object, const char *path)
{
    for (int i = 0; i < schema->field_count; i++) {
        if (holds_words(&schema->fields[i], 0)) {
            survey_field(survey, &schema->fields[i], object, path);
        }
    }
}

static Survey survey_content(const Content *content)
{
    Survey survey = {0};
    for (ContentKind kind = 0; kind < KIND_COUNT; kind++) {
        const Schema *schema = content_schema(kind);
        const int count = holds_words(&(Field){.schema = schema}, 0) ? content_count(content, kind) : 0;
        for (int ref = 0; ref < count; ref++) {
            char *path = memory_printf("%s/%s", content_folder(kind), content_id(content, kind, (Ref)ref));
            survey_object(&survey, schema, content_definition(content, kind, (Ref)ref), path);
            free(path);
        }
    }
    return survey;
}

static void survey_free(Survey *survey)
{
    free(survey->found.items);
    arena_free(&survey->arena);
}

static bool names_a_definition(const char *key)
{
    return strchr(key, '/') && content_reads_place(key);
}

static void apply_entry(const Survey *survey, const TextEntry *entry, Faults *faults)
{
    for (int i = 0; i < survey->found.count; i++) {
        if (strcmp(survey->found.items[i].key, entry->key) == 0) {
            *survey->found.items[i].string = entry->string;
            return;
        }
    }
    faults_add(faults, entry->where,
               "no definition has the words \"%s\"; `meanderley strings` lists the keys", entry->key);
}

void wording_apply(Content *content, Faults *faults)
{
    Survey survey = {0};
    for (int i = 0; i < content->text.count; i++) {
        if (names_a_definition(content->text.entries[i].key)) {
            survey = survey.found.items ? survey : survey_content(content);
            apply_entry(&survey, &content->text.entries[i], faults);
        }
    }
    survey_free(&survey);
}

char *wording_write(const Content *content)
{
    cJSON *strings = cJSON_CreateObject();
    for (int i = 0; i < content->text.count; i++) {
        const TextEntry *entry = &content->text.entries[i];
        if (!names_a_definition(entry->key)) {
            cJSON_AddStringToObject(strings, entry->key, entry->string);
        }
    }
    Survey survey = survey_content(content);
    for (int i = 0; i < survey.found.count; i++) {
        cJSON_AddStringToObject(strings, survey.found.items[i].key, *survey.found.items[i].string);
    }
    survey_free(&survey);
    char *text = cJSON_Print(strings);
    cJSON_Delete(strings);
    return text;
}
