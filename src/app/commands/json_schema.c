#include "commands/json_schema.h"

#include <stdlib.h>

static cJSON *describe_field(cJSON *definitions, const Field *field);

static cJSON *of_type(const char *type)
{
    cJSON *node = cJSON_CreateObject();
    cJSON_AddStringToObject(node, "type", type);
    return node;
}

static cJSON *string_or(const char *other)
{
    cJSON *node = cJSON_CreateObject();
    cJSON_AddItemToObject(node, "type", cJSON_CreateStringArray((const char *[]){"string", other}, 2));
    return node;
}

static cJSON *one_of(const char *const *words)
{
    int count = 0;
    while (words[count]) {
        count++;
    }
    cJSON *node = cJSON_CreateObject();
    cJSON_AddItemToObject(node, "enum", cJSON_CreateStringArray(words, count));
    return node;
}

static cJSON *array_of(cJSON *items)
{
    cJSON *node = of_type("array");
    cJSON_AddItemToObject(node, "items", items);
    return node;
}

static void describe_object(cJSON *definitions, const Schema *schema, cJSON *object)
{
    cJSON_AddFalseToObject(object, "additionalProperties");
    cJSON *required = cJSON_AddArrayToObject(object, "required");
    cJSON *properties = cJSON_AddObjectToObject(object, "properties");
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (field->type == VALUE_WHERE) {
            continue;
        }
        cJSON *property = describe_field(definitions, field);
        cJSON_AddStringToObject(property, "description", field->doc ? field->doc : "");
        cJSON_AddItemToObject(properties, field_key(field), property);
        if (field->required) {
            cJSON_AddItemToArray(required, cJSON_CreateString(field_key(field)));
        }
    }
}

/* Makes `node` stand for that kind of object, which is defined the first time that it is met. */
static void refer(cJSON *definitions, cJSON *node, const Schema *schema)
{
    char *target = memory_printf("#/$defs/%s", schema->name);
    cJSON_AddStringToObject(node, "$ref", target);
    free(target);
    if (!cJSON_HasObjectItem(definitions, schema->name)) {
        cJSON *object = of_type("object");
        cJSON_AddItemToObject(definitions, schema->name, object);
        describe_object(definitions, schema, object);
    }
}

static cJSON *describe_number(const Field *field)
{
    cJSON *node = of_type(field->type == VALUE_FLOAT ? "number" : "integer");
    if (field->min != 0 || field->max != 0 || field->type == VALUE_UNSIGNED) {
        cJSON_AddNumberToObject(node, "minimum", field->min);
    }
    if (field->max != 0) {
        cJSON_AddNumberToObject(node, "maximum", field->max);
    }
    return node;
}

static cJSON *describe_element(cJSON *definitions, const Field *field)
{
    if (field->codec) {
        return field->codec->from_number ? string_or("number") : of_type("string");
    }
    if (field->names) {
        return one_of(field->names);
    }
    if (field->flags) {
        return array_of(one_of(field->flags));
    }
    cJSON *node = NULL;
    if (field->refers_to) {
        node = field->required ? of_type("string") : string_or("null");
        char *title = memory_printf("%s id", field->refers_to);
        cJSON_AddStringToObject(node, "title", title);
        free(title);
        return node;
    }
    switch (field->type) {
    case VALUE_STRUCT:
        node = cJSON_CreateObject();
        refer(definitions, node, field->schema);
        return node;
    case VALUE_BOOL:
        return of_type("boolean");
    case VALUE_HEX:
    case VALUE_CHARS:
    case VALUE_STRING:
        return of_type("string");
    default:
        return describe_number(field);
    }
}

/* A zero, an empty list and an absent id go without saying. */
static void add_default(cJSON *node, const Field *field)
{
    if (field->required || field->flags || field->preset < 0 || (field->preset == 0 && !field->names)) {
        return;
    }
    if (field->names) {
        const char *word = field->names[(int)field->preset];
        cJSON_AddItemToObject(node, "default", word ? cJSON_CreateString(word) : NULL);
    } else {
        cJSON_AddItemToObject(node, "default",
                              field->type == VALUE_BOOL ? cJSON_CreateTrue()
                                                        : cJSON_CreateNumber(field->preset));
    }
}

static cJSON *describe_field(cJSON *definitions, const Field *field)
{
    cJSON *node = NULL;
    if (field->repeat == REPEAT_ONE) {
        node = describe_element(definitions, field);
        add_default(node, field);
    } else if (field->repeat == REPEAT_MAP) {
        node = of_type("object");
        cJSON_AddItemToObject(node, "additionalProperties",
                              describe_field(definitions, &field->schema->fields[1]));
    } else {
        node = array_of(describe_element(definitions, field));
        if (field->repeat == REPEAT_ARRAY) {
            cJSON_AddNumberToObject(node, "minItems", field->capacity);
        }
        if (field->capacity > 0) {
            cJSON_AddNumberToObject(node, "maxItems", field->capacity);
        }
    }
    return node;
}

static void add_text_property(cJSON *object, const char *key, const char *description)
{
    cJSON *property = of_type("string");
    cJSON_AddStringToObject(property, "description", description);
    cJSON_AddItemToObject(cJSON_GetObjectItem(object, "properties"), key, property);
}

/* What the loader allows of a whole file: a file that extends another needs nothing more than its id. */
static void allow_preamble(cJSON *object)
{
    add_text_property(object, "$schema", "Where editors find this schema. The game ignores it.");
    add_text_property(object, "extends", "The id of another of this kind, which gives every key left out.");
    cJSON *choices = cJSON_AddArrayToObject(object, "anyOf");
    cJSON *lists[] = {cJSON_DetachItemFromObject(object, "required"),
                      cJSON_CreateStringArray((const char *[]){"id", "extends"}, 2)};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        cJSON *choice = cJSON_CreateObject();
        cJSON_AddItemToObject(choice, "required", lists[i]);
        cJSON_AddItemToArray(choices, choice);
    }
}

cJSON *json_schema_of(const Schema *schema, const char *noun)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "$schema", "https://json-schema.org/draft/2020-12/schema");
    cJSON_AddStringToObject(root, "title", noun);
    cJSON *definitions = cJSON_CreateObject();
    refer(definitions, root, schema);
    allow_preamble(definitions->child);
    cJSON_AddItemToObject(root, "$defs", definitions);
    return root;
}
