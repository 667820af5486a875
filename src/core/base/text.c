#include "meanderley/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef LIST_OF(char) Bytes;

static int compare_key(const void *key, const void *entry)
{
    return strcmp(key, ((const TextEntry *)entry)->key);
}

const char *text_find(const TextTable *table, const char *key)
{
    if (table->count == 0) {
        return NULL;
    }
    const TextEntry *entry = bsearch(key, table->entries, table->count, sizeof *entry, compare_key);
    return entry ? entry->string : NULL;
}

const char *text_get(const TextTable *table, const char *key)
{
    const char *string = text_find(table, key);
    return string ? string : key;
}

static const char *choose_string(const TextTable *table, const char *key, const TextArg *args, int arg_count)
{
    const char *singular = NULL;
    for (int i = 0; i < arg_count; i++) {
        if (strcmp(args[i].name, "count") == 0 && !args[i].text && args[i].number == 1) {
            char *singular_key = memory_printf("%s.one", key);
            singular = text_find(table, singular_key);
            free(singular_key);
        }
    }
    return singular ? singular : text_get(table, key);
}

/* The argument whose blank starts at `at`, if there is one. */
static const TextArg *blank_at(const char *at, const TextArg *args, int arg_count)
{
    for (int i = 0; *at == '{' && i < arg_count; i++) {
        size_t length = strlen(args[i].name);
        if (strncmp(at + 1, args[i].name, length) == 0 && at[length + 1] == '}') {
            return &args[i];
        }
    }
    return NULL;
}

static void append_arg(Bytes *bytes, const TextArg *arg)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", arg->number);
    for (const char *at = arg->text ? arg->text : digits; *at; at++) {
        LIST_PUSH(*bytes, *at);
    }
}

const char *text_format(Arena *arena, const TextTable *table, const char *key, const TextArg *args,
                        int arg_count)
{
    Bytes bytes = {0};
    for (const char *at = choose_string(table, key, args, arg_count); *at; at++) {
        const TextArg *arg = blank_at(at, args, arg_count);
        if (arg) {
            append_arg(&bytes, arg);
            at += strlen(arg->name) + 1;
        } else {
            LIST_PUSH(bytes, *at);
        }
    }
    LIST_PUSH(bytes, '\0');
    const char *filled = arena_string(arena, bytes.items);
    free(bytes.items);
    return filled;
}
