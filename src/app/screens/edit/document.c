#include "screens/edit/document.h"

#include <stdlib.h>
#include <string.h>

const char *document_text(const Document *document)
{
    return document->versions.items[document->current];
}

bool document_is_unsaved(const Document *document)
{
    return !document->saved || strcmp(document->saved, document_text(document)) != 0;
}

static void keep_versions(Document *document, int count)
{
    while (document->versions.count > count) {
        free(document->versions.items[--document->versions.count]);
    }
}

void document_record(Document *document, char *text, Step step)
{
    if (step != STEP_AMENDED) {
        keep_versions(document, document->current + 1);
    }
    if (step == STEP_NEW) {
        document->current = document->versions.count;
        LIST_PUSH(document->versions, text);
    } else {
        free(document->versions.items[document->current]);
        document->versions.items[document->current] = text;
    }
    document_travel(document, 0);
}

bool document_can_travel(const Document *document, int steps)
{
    return document->current + steps >= 0 && document->current + steps < document->versions.count;
}

void document_travel(Document *document, int steps)
{
    document->current += steps;
    cJSON_Delete(document->root);
    document->root = cJSON_Parse(document_text(document));
}

void document_retract(Document *document)
{
    document_travel(document, -1);
    keep_versions(document, document->current + 1);
}

void document_mark_saved(Document *document)
{
    free(document->saved);
    document->saved = memory_printf("%s", document_text(document));
}

void document_free(Document *document)
{
    keep_versions(document, 0);
    free(document->versions.items);
    cJSON_Delete(document->root);
    free(document->saved);
}

const char *fault_cause(const char *fault, Where *where)
{
    for (const char *colon = strchr(fault, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *end = NULL;
        const long line = strtol(colon + 1, &end, 10);
        const long column = line > 0 && *end == ':' ? strtol(end + 1, &end, 10) : 0;
        if (column > 0 && strncmp(end, ": ", 2) == 0) {
            if (where) {
                *where = (Where){NULL, (int)line, (int)column};
            }
            return end + 2;
        }
    }
    return fault;
}
