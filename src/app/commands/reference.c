#include "commands/json_schema.h"

#include <stdio.h>
#include <string.h>

static const cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static void print_range(const cJSON *low, const cJSON *high)
{
    if (low && high) {
        printf(low->valuedouble == high->valuedouble ? ", %g" : ", %g to %g", low->valuedouble,
               high->valuedouble);
    } else if (low || high) {
        printf(low ? ", from %g" : ", up to %g", (low ? low : high)->valuedouble);
    }
}

static void print_type(const cJSON *node)
{
    const cJSON *type = member(node, "type");
    if (member(node, "$ref")) {
        printf("*%s*", strrchr(member(node, "$ref")->valuestring, '/') + 1);
    } else if (member(node, "enum")) {
        for (const cJSON *word = member(node, "enum")->child; word; word = word->next) {
            printf("`%s`%s", word->valuestring, word->next ? " " : "");
        }
    } else if (member(node, "title")) {
        fputs(member(node, "title")->valuestring, stdout);
    } else if (member(node, "items") || member(node, "additionalProperties")) {
        const cJSON *items = member(node, "items");
        fputs(items ? "list" : "by name", stdout);
        print_range(member(node, "minItems"), member(node, "maxItems"));
        fputs(": ", stdout);
        print_type(items ? items : member(node, "additionalProperties"));
    } else {
        fputs(cJSON_IsArray(type) ? "string or number" : type->valuestring, stdout);
        print_range(member(node, "minimum"), member(node, "maximum"));
    }
}

static void print_default(const cJSON *object, const cJSON *property)
{
    const cJSON *needs = member(object, "anyOf") ? member(object, "anyOf")->child : object;
    for (const cJSON *key = member(needs, "required")->child; key; key = key->next) {
        if (strcmp(key->valuestring, property->string) == 0) {
            fputs("Required", stdout);
        }
    }
    char *preset = cJSON_PrintUnformatted(member(property, "default"));
    if (preset) {
        printf("`%s`", preset);
    }
    cJSON_free(preset);
}

static void print_object(const cJSON *object)
{
    puts("\n| Key | Takes | Default | Meaning |\n|---|---|---|---|");
    for (const cJSON *property = member(object, "properties")->child; property; property = property->next) {
        if (strcmp(property->string, "$schema") == 0 || strcmp(property->string, "extends") == 0) {
            continue;
        }
        printf("| `%s` | ", property->string);
        print_type(property);
        fputs(" | ", stdout);
        print_default(object, property);
        fputs(" | ", stdout);
        for (const char *letter = member(property, "description")->valuestring; *letter; letter++) {
            printf(*letter == '|' ? "\\%c" : "%c", *letter);
        }
        puts(" |");
    }
}

/* The first folder whose files hold that very kind of object. */
static const cJSON *first_to_hold(const cJSON *schemas, const cJSON *object)
{
    const cJSON *schema = schemas->child;
    while (!cJSON_Compare(member(member(schema, "$defs"), object->string), object, true)) {
        schema = schema->next;
    }
    return schema;
}

void reference_print(const cJSON *schemas)
{
    puts("# Reference\n\n"
         "Every key of every kind of file, by folder. `tools/schemas` writes this page and `data/schemas/` "
         "from the\n"
         "game's own field tables. Any file may also have `$schema` and [`extends`](mods.md#extending). A "
         "number\n"
         "with no default shown is 0 unless its meaning says otherwise.");
    for (const cJSON *schema = schemas->child; schema; schema = schema->next) {
        printf("\n## %s/\n", schema->string);
        const cJSON *file = member(schema, "$defs")->child;
        print_object(file);
        for (const cJSON *object = file->next; object; object = object->next) {
            printf("\n### %s\n", object->string);
            if (first_to_hold(schemas, object) == schema) {
                print_object(object);
            } else {
                printf("\nAs in %s/.\n", first_to_hold(schemas, object)->string);
            }
        }
    }
}
