#include "content/text_files.h"

#include <stdlib.h>
#include <string.h>

static const Field entry_fields[] = {
    FIELD(TextEntry, key, .doc = "The name by which the game asks for the string."),
    FIELD(TextEntry, string, .doc = "What the player reads, with {named} blanks."),
    FIELD(TextEntry, where, .doc = "Position, for faults."),
};
static const Schema entry_schema = SCHEMA(TextEntry, entry_fields, .check = NULL);
static const Field file_field =
    FIELD_MAP(TextTable, entries, count, .schema = &entry_schema, .doc = "Strings by key.");

void text_files_add(TextFiles *files, const JsonDocument *document, int layer, const Reader *reader)
{
    TextTable table = {0};
    if (!fields_read_map(&file_field, &table, document, reader)) {
        return;
    }
    for (int i = 0; i < table.count; i++) {
        if (strcmp(table.entries[i].key, "$schema") != 0) {
            LIST_PUSH(*files, (LayeredText){table.entries[i], layer, files->count});
        }
    }
}

static int compare_texts(const void *one, const void *other)
{
    const LayeredText *first = one;
    const LayeredText *second = other;
    int order = strcmp(first->entry.key, second->entry.key);
    if (order != 0) {
        return order;
    }
    return first->layer != second->layer ? first->layer - second->layer : first->order - second->order;
}

TextTable text_files_merge(TextFiles *files, const Reader *reader)
{
    TextTable table = {.entries = arena_new(reader->arena, files->count, sizeof *table.entries)};
    if (files->count > 0) {
        qsort(files->items, files->count, sizeof *files->items, compare_texts);
    }
    for (int i = 0; i < files->count; i++) {
        const LayeredText *text = &files->items[i];
        if (i == 0 || strcmp(text[-1].entry.key, text->entry.key) != 0) {
            table.count++;
        } else if (text[-1].layer == text->layer) {
            faults_add(reader->faults, text->entry.where, "\"%s\" is also given at %s:%d", text->entry.key,
                       text[-1].entry.where.file, text[-1].entry.where.line);
        }
        table.entries[table.count - 1] = text->entry;
    }
    free(files->items);
    *files = (TextFiles){0};
    return table;
}
