#include "base/field_access.h"
#include "base/json.h"

#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_FIELDS = 128 };

typedef struct Walk {
    const JsonDocument *document;
    const Reader *reader;
    bool may_extend;
} Walk;

static void read_object(const Walk *walk, const Schema *schema, void *value, const cJSON *node);
static void read_field(const Walk *walk, const Field *field, void *owner, const cJSON *node);

static Where where_is(const Walk *walk, const cJSON *node)
{
    return json_place(walk->document, node).value;
}

static bool expect(const Walk *walk, const Field *field, const cJSON *node, bool met, const char *what)
{
    if (!met) {
        faults_add(walk->reader->faults, where_is(walk, node), "\"%s\" expects %s", field_key(field), what);
    }
    return met;
}

/* Fixed words and ids are lower case, and people type them with capitals too. A heap string. */
static char *fold_case(const char *word)
{
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)word, 0, &folded, UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD);
    return (char *)folded;
}

static int read_word(const Walk *walk, const Field *field, const char *const *words, const cJSON *node)
{
    if (!expect(walk, field, node, cJSON_IsString(node), "a word in quotes")) {
        return 0;
    }
    char *folded = fold_case(node->valuestring);
    int index = 0;
    while (words[index] && strcmp(words[index], folded) != 0 &&
           strcmp(words[index], node->valuestring) != 0) {
        index++;
    }
    free(folded);
    if (words[index]) {
        return index;
    }
    char *noun = memory_printf("\"%s\" value", field_key(field));
    faults_add_unknown(walk->reader->faults, where_is(walk, node), noun, node->valuestring, words, index);
    free(noun);
    return -1;
}

static uint32_t read_flags(const Walk *walk, const Field *field, const cJSON *node)
{
    uint32_t bits = 0;
    if (!expect(walk, field, node, cJSON_IsArray(node), "a list of words, [...]")) {
        return bits;
    }
    for (const cJSON *word = node->child; word; word = word->next) {
        int index = read_word(walk, field, field->flags, word);
        uint32_t bit = index < 0 || !cJSON_IsString(word) ? 0 : 1U << index;
        if (bits & bit) {
            faults_add(walk->reader->faults, where_is(walk, word), "\"%s\" is given twice",
                       word->valuestring);
        }
        bits |= bit;
    }
    return bits;
}

static Ref read_ref(const Walk *walk, const Field *field, const cJSON *node)
{
    if ((cJSON_IsNull(node) && !field->required) ||
        !expect(walk, field, node, cJSON_IsString(node), "an id in quotes")) {
        return NO_REF;
    }
    const Catalogue *catalogue = field_catalogue(field, walk->reader->catalogues);
    Ref ref = catalogue_find(catalogue, node->valuestring);
    if (ref == NO_REF) {
        char *folded = fold_case(node->valuestring);
        ref = catalogue_find(catalogue, folded);
        free(folded);
    }
    if (ref == NO_REF) {
        faults_add_unknown(walk->reader->faults, where_is(walk, node), catalogue->noun, node->valuestring,
                           catalogue->ids, catalogue->count);
    }
    return ref;
}

static double read_number(const Walk *walk, const Field *field, const cJSON *node)
{
    bool whole = field->type != VALUE_FLOAT;
    double number = node->valuedouble;
    if (!expect(walk, field, node, cJSON_IsNumber(node) && (!whole || number == floor(number)),
                whole ? "a whole number" : "a number")) {
        return 0;
    }
    double span = ldexp(1, 8 * (int)field->size);
    double lowest = !whole ? -FLT_MAX : field->type == VALUE_SIGNED ? -span / 2 : 0;
    double low = field->min == 0 && field->max == 0 ? lowest : field->min;
    double high = field->max != 0 ? field->max : whole ? lowest + span - 1 : FLT_MAX;
    if (number < low || number > high) {
        faults_add(walk->reader->faults, where_is(walk, node),
                   "\"%s\" must be from %.10g to %.10g, not %.10g", field_key(field), low, high, number);
        return 0;
    }
    return number;
}

static void read_text(const Walk *walk, const Field *field, void *element, const cJSON *node)
{
    if (!expect(walk, field, node, cJSON_IsString(node), "text in quotes")) {
        return;
    }
    const char *text = node->valuestring;
    size_t length = strlen(text);
    size_t most = field->type == VALUE_CHARS ? field->size - 1 : (size_t)field->max;
    if (field->type == VALUE_HEX) {
        bool digits = length > 0 && length <= 16 && strspn(text, "0123456789abcdefABCDEF") == length;
        if (expect(walk, field, node, digits, "up to 16 hexadecimal digits")) {
            *(uint64_t *)element = strtoull(text, NULL, 16);
        }
    } else if (most > 0 && length > most) {
        faults_add(walk->reader->faults, where_is(walk, node), "\"%s\" is %zu bytes long; the limit is %zu",
                   field_key(field), length, most);
    } else if (field->type == VALUE_CHARS) {
        memcpy(element, text, length + 1);
    } else {
        *(const char **)element = arena_string(walk->reader->arena, text);
    }
}

static void read_coded(const Walk *walk, const Field *field, void *element, const cJSON *node)
{
    const Codec *codec = field->codec;
    if (codec->from_number && cJSON_IsNumber(node) && fabs(node->valuedouble) <= FLT_MAX) {
        codec->from_number(element, node->valuedouble, where_is(walk, node), walk->reader);
    } else if (expect(walk, field, node, cJSON_IsString(node),
                      codec->from_number ? "a number, or text in quotes" : "text in quotes")) {
        codec->from_text(element, node->valuestring, where_is(walk, node), walk->reader);
    }
}

static void read_element(const Walk *walk, const Field *field, void *element, const cJSON *node)
{
    if (field->codec) {
        read_coded(walk, field, element, node);
    } else if (field->type == VALUE_STRUCT) {
        if (expect(walk, field, node, cJSON_IsObject(node), "an object, {...}")) {
            read_object(walk, field->schema, element, node);
        }
    } else if (field->names) {
        field_set_number(field, element, read_word(walk, field, field->names, node));
    } else if (field->flags) {
        field_set_number(field, element, read_flags(walk, field, node));
    } else if (field->refers_to) {
        field_set_number(field, element, read_ref(walk, field, node));
    } else if (field->type == VALUE_BOOL) {
        *(bool *)element =
            expect(walk, field, node, cJSON_IsBool(node), "true or false") && cJSON_IsTrue(node);
    } else if (field->type == VALUE_HEX || field->type == VALUE_CHARS || field->type == VALUE_STRING) {
        read_text(walk, field, element, node);
    } else {
        field_set_number(field, element, read_number(walk, field, node));
    }
}

static void note_position(const Schema *schema, void *value, Where where)
{
    for (int i = 0; i < schema->field_count; i++) {
        if (schema->fields[i].type == VALUE_WHERE) {
            *(Where *)((char *)value + schema->fields[i].offset) = where;
        }
    }
}

static void refuse_repeated_key(const Walk *walk, const cJSON *node)
{
    faults_add(walk->reader->faults, json_place(walk->document, node).key, "\"%s\" is given twice",
               node->string);
}

static int compare_keys(const void *one, const void *other)
{
    const cJSON *first = *(const cJSON *const *)one;
    const cJSON *second = *(const cJSON *const *)other;
    int order = strcmp(first->string, second->string);
    return order != 0 ? order : first->valueint - second->valueint;
}

static void check_map_keys(const Walk *walk, const cJSON *map, int count)
{
    const cJSON **sorted = memory_new(count, sizeof *sorted);
    int next = 0;
    for (const cJSON *entry = map->child; entry; entry = entry->next) {
        sorted[next++] = entry;
    }
    qsort(sorted, next, sizeof *sorted, compare_keys);
    for (int i = 1; i < next; i++) {
        if (strcmp(sorted[i - 1]->string, sorted[i]->string) == 0) {
            refuse_repeated_key(walk, sorted[i]);
        }
    }
    free(sorted);
}

static void read_map_entry(const Walk *walk, const Schema *schema, void *entry, const cJSON *node)
{
    int faults_before = walk->reader->faults->count;
    Where where = json_place(walk->document, node).key;
    cJSON key = {.type = cJSON_String, .valuestring = node->string, .valueint = node->valueint};
    Field value_field = schema->fields[1];
    value_field.key = node->string;
    note_position(schema, entry, where);
    read_field(walk, &schema->fields[0], entry, &key);
    read_field(walk, &value_field, entry, node);
    if (schema->check && walk->reader->faults->count == faults_before) {
        schema->check(entry, where, walk->reader);
    }
}

static bool check_length(const Walk *walk, const Field *field, const cJSON *node, int count)
{
    bool exact = field->repeat == REPEAT_ARRAY;
    if (field->capacity == 0 || (exact ? count == field->capacity : count <= field->capacity)) {
        return true;
    }
    faults_add(walk->reader->faults, where_is(walk, node), "\"%s\" takes %s %d values, not %d",
               field_key(field), exact ? "exactly" : "at most", field->capacity, count);
    return false;
}

static void read_field(const Walk *walk, const Field *field, void *owner, const cJSON *node)
{
    char *element = (char *)owner + field->offset;
    if (field->repeat == REPEAT_ONE) {
        read_element(walk, field, element, node);
        return;
    }
    bool is_map = field->repeat == REPEAT_MAP;
    int count = cJSON_GetArraySize(node);
    if (!expect(walk, field, node, is_map ? cJSON_IsObject(node) : cJSON_IsArray(node),
                is_map ? "an object, {...}" : "a list, [...]") ||
        !check_length(walk, field, node, count)) {
        return;
    }
    if (field->repeat != REPEAT_ARRAY) {
        *(int *)((char *)owner + field->count_offset) = count;
    }
    if (is_map || field->repeat == REPEAT_LIST) {
        void *list = arena_new(walk->reader->arena, count, field->size);
        memcpy(element, &list, sizeof list);
        element = list;
    }
    if (is_map) {
        check_map_keys(walk, node, count);
    }
    for (const cJSON *child = node->child; child; child = child->next, element += field->size) {
        field_preset(field, element);
        if (is_map) {
            read_map_entry(walk, field->schema, element, child);
        } else {
            read_element(walk, field, element, child);
        }
    }
}

static int find_field(const Schema *schema, const char *key)
{
    for (int i = 0; i < schema->field_count; i++) {
        const char *own = schema->fields[i].type == VALUE_WHERE ? NULL : field_key(&schema->fields[i]);
        if (own && *own == *key && strcmp(own, key) == 0) {
            return i;
        }
    }
    return -1;
}

static void refuse_unknown_key(const Walk *walk, const Schema *schema, const cJSON *node)
{
    const char *keys[MOST_FIELDS];
    int count = 0;
    for (int i = 0; i < schema->field_count; i++) {
        if (schema->fields[i].type != VALUE_WHERE) {
            keys[count++] = field_key(&schema->fields[i]);
        }
    }
    faults_add_unknown(walk->reader->faults, json_place(walk->document, node).key, "key", node->string, keys,
                       count);
}

static bool is_preamble(const Walk *walk, const cJSON *object, const cJSON *member)
{
    return object == walk->document->root && (strcmp(member->string, "$schema") == 0 ||
                                              (walk->may_extend && strcmp(member->string, "extends") == 0));
}

/* Reads the members that are not yet `settled`, and marks them so. */
static void read_members(const Walk *walk, const Schema *schema, void *value, const cJSON *node,
                         bool settled[MOST_FIELDS])
{
    assert(schema->field_count <= MOST_FIELDS);
    bool given[MOST_FIELDS] = {0};
    for (const cJSON *child = node->child; child; child = child->next) {
        int index = find_field(schema, child->string);
        if (index < 0) {
            if (!is_preamble(walk, node, child)) {
                refuse_unknown_key(walk, schema, child);
            }
        } else if (given[index]) {
            refuse_repeated_key(walk, child);
        } else if (!settled[index]) {
            given[index] = settled[index] = true;
            read_field(walk, &schema->fields[index], value, child);
        }
    }
}

/* The object's own check runs only if there are still no more than `faults_before` faults. */
static void finish_object(const Walk *walk, const Schema *schema, void *value, Where where,
                          const bool settled[MOST_FIELDS], int faults_before)
{
    note_position(schema, value, where);
    for (int i = 0; i < schema->field_count; i++) {
        if (schema->fields[i].required && !settled[i]) {
            faults_add(walk->reader->faults, where, "\"%s\" is missing", field_key(&schema->fields[i]));
        }
    }
    if (schema->check && walk->reader->faults->count == faults_before) {
        schema->check(value, where, walk->reader);
    }
}

/* `value` is already at its presets. */
static void read_object(const Walk *walk, const Schema *schema, void *value, const cJSON *node)
{
    int faults_before = walk->reader->faults->count;
    bool settled[MOST_FIELDS] = {0};
    read_members(walk, schema, value, node, settled);
    finish_object(walk, schema, value, where_is(walk, node), settled, faults_before);
}

void fields_read_lineage(const Schema *schema, void *value, const JsonDocument *const *lineage, int count,
                         const Reader *reader)
{
    int faults_before = reader->faults->count;
    bool settled[MOST_FIELDS] = {0};
    const Walk own = {lineage[0], reader, .may_extend = true};
    fields_preset(schema, value);
    read_members(&own, schema, value, lineage[0]->root, settled);

    Faults inherited = {0};
    const Reader quiet = {&inherited, reader->arena, reader->catalogues};
    for (int i = 1; i < count; i++) {
        read_members(&(Walk){lineage[i], &quiet, .may_extend = true}, schema, value, lineage[i]->root,
                     settled);
    }
    if (inherited.count == 0) {
        finish_object(&own, schema, value, where_is(&own, lineage[0]->root), settled, faults_before);
    }
    faults_free(&inherited);
}

bool fields_read_node(const Schema *schema, void *value, const JsonDocument *document, const cJSON *node,
                      const Reader *reader)
{
    int faults_before = reader->faults->count;
    fields_preset(schema, value);
    read_object(&(Walk){document, reader}, schema, value, node);
    return reader->faults->count == faults_before;
}

bool fields_read_map(const Field *map, void *owner, const JsonDocument *document, const Reader *reader)
{
    int faults_before = reader->faults->count;
    read_field(&(Walk){document, reader}, map, owner, document->root);
    return reader->faults->count == faults_before;
}

bool fields_read(const Schema *schema, void *value, Source source, const Reader *reader)
{
    JsonDocument document;
    if (!json_parse(&document, source, reader->faults)) {
        return false;
    }
    bool read = fields_read_node(schema, value, &document, document.root, reader);
    json_free(&document);
    return read;
}
