#include "base/field_access.h"
#include "meanderley/rng.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Writer {
    Catalogues catalogues;
    bool with_cosmetic;
} Writer;

static cJSON *write_object(const Writer *writer, const Schema *schema, const void *value);
static cJSON *write_field(const Writer *writer, const Field *field, const void *owner);

static cJSON *take_string(char *text)
{
    cJSON *node = cJSON_CreateString(text);
    free(text);
    return node;
}

static cJSON *write_flags(const Field *field, uint32_t bits)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; field->flags[i]; i++) {
        if (bits >> i & 1U) {
            cJSON_AddItemToArray(list, cJSON_CreateStringReference(field->flags[i]));
        }
    }
    return list;
}

static cJSON *write_number(const Writer *writer, const Field *field, double number)
{
    if (field->names) {
        return cJSON_CreateStringReference(field->names[(int)number]);
    }
    if (field->flags) {
        return write_flags(field, (uint32_t)number);
    }
    if (field->refers_to) {
        return number == NO_REF ? cJSON_CreateNull()
                                : cJSON_CreateStringReference(
                                      field_catalogue(field, writer->catalogues)->ids[(int)number]);
    }
    if (field->type == VALUE_BOOL) {
        return cJSON_CreateBool(number != 0);
    }
    /* A float has seven digits; printed as a double it would show its rounding error. */
    char digits[32];
    if (field->type == VALUE_FLOAT) {
        snprintf(digits, sizeof digits, "%.7g", number);
    } else {
        snprintf(digits, sizeof digits, "%" PRId64, (int64_t)number);
    }
    return cJSON_CreateRaw(digits);
}

static const char *text_of(const Field *field, const void *element)
{
    const char *text = field->type == VALUE_CHARS ? element : *(const char *const *)element;
    return text ? text : "";
}

static cJSON *write_element(const Writer *writer, const Field *field, const void *element)
{
    if (field->codec) {
        return take_string(field->codec->to_text(element));
    }
    switch (field->type) {
    case VALUE_STRUCT:
        return write_object(writer, field->schema, element);
    case VALUE_HEX:
        return take_string(memory_printf("%016" PRIx64, *(const uint64_t *)element));
    case VALUE_CHARS:
    case VALUE_STRING:
        return cJSON_CreateStringReference(text_of(field, element));
    default:
        return write_number(writer, field, field_number(field, element));
    }
}

static void add_map_entry(const Writer *writer, cJSON *map, const Schema *schema, const void *entry)
{
    cJSON *key = write_field(writer, &schema->fields[0], entry);
    cJSON_AddItemToObject(map, key->valuestring, write_field(writer, &schema->fields[1], entry));
    cJSON_Delete(key);
}

static cJSON *write_field(const Writer *writer, const Field *field, const void *owner)
{
    int count = 0;
    const char *element = field_elements(field, owner, &count);
    if (field->repeat == REPEAT_ONE) {
        return write_element(writer, field, element);
    }
    cJSON *node = field->repeat == REPEAT_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < count; i++, element += field->size) {
        if (field->repeat == REPEAT_MAP) {
            add_map_entry(writer, node, field->schema, element);
        } else {
            cJSON_AddItemToArray(node, write_element(writer, field, element));
        }
    }
    return node;
}

static bool is_needed(const Writer *writer, const Field *field, const void *owner);

static bool element_is_needed(const Writer *writer, const Field *field, const void *element)
{
    if (field->codec) {
        return true;
    }
    switch (field->type) {
    case VALUE_STRUCT:
        for (int i = 0; i < field->schema->field_count; i++) {
            if (is_needed(writer, &field->schema->fields[i], element)) {
                return true;
            }
        }
        return false;
    case VALUE_HEX:
        return *(const uint64_t *)element != 0;
    case VALUE_CHARS:
    case VALUE_STRING:
        return *text_of(field, element) != '\0';
    case VALUE_FLOAT:
        return *(const float *)element != (float)field->preset;
    default:
        return field_number(field, element) != field_preset_number(field);
    }
}

/* False if reading would give the same without this field. */
static bool is_needed(const Writer *writer, const Field *field, const void *owner)
{
    if (field->type == VALUE_WHERE || (field->cosmetic && !writer->with_cosmetic)) {
        return false;
    }
    if (field->required) {
        return true;
    }
    int count = 0;
    const char *elements = field_elements(field, owner, &count);
    if (field->repeat != REPEAT_ONE && field->repeat != REPEAT_ARRAY) {
        return count > 0;
    }
    for (int i = 0; i < count; i++) {
        if (element_is_needed(writer, field, elements + i * field->size)) {
            return true;
        }
    }
    return false;
}

static cJSON *write_object(const Writer *writer, const Schema *schema, const void *value)
{
    cJSON *object = cJSON_CreateObject();
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (is_needed(writer, field, value)) {
            cJSON_AddItemToObjectCS(object, field_key(field), write_field(writer, field, value));
        }
    }
    return object;
}

static char *print_object(const Writer *writer, const Schema *schema, const void *value, JsonLayout layout)
{
    cJSON *object = write_object(writer, schema, value);
    char *text = layout == JSON_INDENTED ? cJSON_Print(object) : cJSON_PrintUnformatted(object);
    cJSON_Delete(object);
    return text;
}

char *fields_write(const Schema *schema, const void *value, Catalogues catalogues, JsonLayout layout)
{
    return print_object(&(Writer){catalogues, .with_cosmetic = true}, schema, value, layout);
}

uint64_t fields_hash(const Schema *schema, const void *value, Catalogues catalogues)
{
    char *text = print_object(&(Writer){catalogues, .with_cosmetic = false}, schema, value, JSON_ONE_LINE);
    uint64_t hash = hash_text(text);
    free(text);
    return hash;
}
