/* The strings that a player sees, by key, from data/text/. A string names its blanks: "{count} steps". */
#pragma once

#include "meanderley/faults.h"

typedef struct TextEntry {
    const char *key;
    const char *string;
    Where where;
} TextEntry;

typedef struct TextTable {
    TextEntry *entries; /* sorted by key */
    int count;
} TextTable;

/* Fills the blank `name` with `text`, or with `number` if `text` is NULL. What fills a blank stays text. */
typedef struct TextArg {
    const char *name;
    const char *text;
    int number;
} TextArg;

/* Expands to the last two arguments of text_format: TEXT_ARGS({"room", name}, {"count", .number = 3}). */
#define TEXT_ARGS(...) (const TextArg[]){__VA_ARGS__}, COUNT_OF(((const TextArg[]){__VA_ARGS__}))

/* NULL if there is no such key. */
const char *text_find(const TextTable *table, const char *key);

/* A missing key reads as itself, so that it shows on screen. */
const char *text_get(const TextTable *table, const char *key);

/* The string with its blanks filled, kept in `arena`. When the argument "count" is 1, "KEY.one" is used if
 * there is one. */
const char *text_format(Arena *arena, const TextTable *table, const char *key, const TextArg *args,
                        int arg_count);
