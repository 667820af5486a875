/* JSON as a designer would lay it out, and changes to it that keep its keys in their usual order. */
#pragma once

#include "meanderley/memory.h"

#include <cJSON.h>

/* A whole file on the heap: a line for each key, part, thing and row of a table. */
NEVER_NULL char *tidy_json_print(const cJSON *root);

cJSON *tidy_json_get(const cJSON *object, const char *key);
/* A string's text or a number's digits, on the heap; empty if there is no such key. */
NEVER_NULL char *tidy_json_text(const cJSON *object, const char *key);

/* Takes over `value`. A key that is there keeps its place; a NULL value removes it. */
void tidy_json_put(cJSON *object, const char *key, cJSON *value);
void tidy_json_put_text(cJSON *object, const char *key, const char *text);
