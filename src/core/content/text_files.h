/* Merges the files of text/ into one table. */
#pragma once

#include "base/json.h"
#include "meanderley/text.h"

typedef struct LayeredText {
    TextEntry entry;
    int layer, order;
} LayeredText;

typedef LIST_OF(LayeredText) TextFiles;

void text_files_add(TextFiles *files, const JsonDocument *document, int layer, const Reader *reader);

/* A later layer's string replaces an earlier one's. Empties `files`. */
TextTable text_files_merge(TextFiles *files, const Reader *reader);
