/* Parsed JSON that remembers positions. cJSON builds the tree; what it would let through, or refuse without
 * a reason, is named here. */
#pragma once

#include "meanderley/fields.h"

#include <cJSON.h>

typedef struct JsonPlace {
    Where value;
    Where key; /* the value's own position, outside an object */
} JsonPlace;

typedef struct JsonDocument {
    cJSON *root; /* always an object */
    LIST_OF(JsonPlace) places;
} JsonDocument;

/* False, with a fault and nothing to free, unless `source` is one JSON object in UTF-8. */
bool json_parse(JsonDocument *document, Source source, Faults *faults);
void json_free(JsonDocument *document);

/* NULL if it has none, or is NULL itself. */
static inline cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

JsonPlace json_place(const JsonDocument *document, const cJSON *node);

/* As fields_are_newer. */
bool json_is_newer(const JsonDocument *document, const char *noun, int format, Faults *faults);

/* fields_read on a part of a document that is already parsed. */
bool fields_read_node(const Schema *schema, void *value, const JsonDocument *document, const cJSON *node,
                      const Reader *reader);

/* Reads the first document, and takes each field that it leaves out from the first of the rest that has it.
 * Faults in the rest are left for their own reading to report. */
void fields_read_lineage(const Schema *schema, void *value, const JsonDocument *const *lineage, int count,
                         const Reader *reader);

/* Reads a whole document as one FIELD_MAP of `owner`. */
bool fields_read_map(const Field *map, void *owner, const JsonDocument *document, const Reader *reader);
