#include "screens/edit/tidy_json.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 110, USUAL_DIGITS = 15, EXACT_DIGITS = 17 };

typedef LIST_OF(char) Text;

static const char *const listed_keys[] = {"table", "things", "parts"};
static const char *const key_order[] = {"id",     "name",  "idea",    "note", "par",  "table",
                                        "things", "scene", "effects", "on",   "if",   "let",
                                        "prop",   "with",  "use",     "at",   "turn", "parts"};

static int index_in(const char *const *keys, int count, const char *key)
{
    int index = count - 1;
    while (index >= 0 && strcmp(keys[index], key) != 0) {
        index--;
    }
    return index;
}

static void append(Text *text, const char *added)
{
    for (; *added; added++) {
        LIST_PUSH(*text, *added);
    }
}

static void start_line(Text *text, int depth)
{
    append(text, "\n");
    for (int i = 0; i < depth; i++) {
        append(text, "  ");
    }
}

/* cJSON's own printing changes some numbers. */
static char *print_number(double number)
{
    char digits[32];
    for (int precision = USUAL_DIGITS; precision <= EXACT_DIGITS; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number) {
            break;
        }
    }
    return memory_printf("%s", digits);
}

static void append_scalar(Text *text, const cJSON *node)
{
    char *printed = cJSON_IsNumber(node) ? print_number(node->valuedouble) : cJSON_PrintUnformatted(node);
    append(text, printed);
    free(printed);
}

static void append_value(Text *text, const cJSON *node, int depth);

static void append_members(Text *text, const cJSON *node, int depth, bool broken)
{
    const bool is_object = cJSON_IsObject(node);
    append(text, is_object ? "{" : "[");
    for (const cJSON *member = node->child; member; member = member->next) {
        if (broken) {
            start_line(text, depth + 1);
        }
        if (is_object) {
            append_scalar(text, &(cJSON){.type = cJSON_String, .valuestring = member->string});
            append(text, ": ");
        }
        append_value(text, member, depth + broken);
        append(text, !member->next ? "" : broken ? "," : ", ");
    }
    if (broken) {
        start_line(text, depth);
    }
    append(text, is_object ? "}" : "]");
}

static int line_length(const Text *text)
{
    int length = 0;
    while (length < text->count && text->items[text->count - 1 - length] != '\n') {
        length++;
    }
    return length;
}

static void append_value(Text *text, const cJSON *node, int depth)
{
    if (!node->child) {
        append_scalar(text, node);
        return;
    }
    const bool is_list = cJSON_IsArray(node);
    const bool listed =
        is_list && ((node->string && index_in(listed_keys, COUNT_OF(listed_keys), node->string) >= 0) ||
                    (cJSON_IsObject(node->child) && node->child->next));
    const int start = text->count;
    append_members(text, node, depth, listed);
    if (is_list && !listed && depth == 1 && line_length(text) > LINE_WIDTH) {
        text->count = start;
        append_members(text, node, depth, true);
    }
}

char *tidy_json_print(const cJSON *root)
{
    Text text = {0};
    append_members(&text, root, 0, true);
    append(&text, "\n");
    LIST_PUSH(text, '\0');
    return text.items;
}

cJSON *tidy_json_get(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

char *tidy_json_text(const cJSON *object, const char *key)
{
    const cJSON *node = tidy_json_get(object, key);
    return cJSON_IsNumber(node) ? print_number(node->valuedouble)
                                : memory_printf("%s", cJSON_IsString(node) ? node->valuestring : "");
}

void tidy_json_put(cJSON *object, const char *key, cJSON *value)
{
    if (!value) {
        cJSON_DeleteItemFromObjectCaseSensitive(object, key);
        return;
    }
    if (tidy_json_get(object, key)) {
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
        return;
    }
    /* A key with no usual place comes last but for the parts. */
    const int known = index_in(key_order, COUNT_OF(key_order), key);
    const int rank = known >= 0 ? known : COUNT_OF(key_order) - 2;
    cJSON *later = object->child;
    while (later && index_in(key_order, COUNT_OF(key_order), later->string) <= rank) {
        later = later->next;
    }
    cJSON_AddItemToObject(object, key, value);
    while (later && later != value) {
        cJSON *next = later->next;
        cJSON_AddItemToArray(object, cJSON_DetachItemViaPointer(object, later));
        later = next;
    }
}

void tidy_json_put_text(cJSON *object, const char *key, const char *text)
{
    tidy_json_put(object, key, text ? cJSON_CreateString(text) : NULL);
}
