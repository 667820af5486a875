/* Field tables as JSON Schemas, for editors, and those as a reference, for people. */
#pragma once

#include "meanderley/fields.h"

#include <cJSON.h>

/* For the files of one kind of content. Every kind of object in it is in "$defs", the file's own first. */
cJSON *json_schema_of(const Schema *schema, const char *noun);

/* Prints Markdown: a section for each member of `schemas`, which is named after its folder. */
void reference_print(const cJSON *schemas);
