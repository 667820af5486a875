/* A JSON file as it is being edited: every version of its text, and the tree of the current one. */
#pragma once

#include "meanderley/faults.h"
#include "screens/edit/tidy_json.h"

#include <stdbool.h>

/* Zero is empty. */
typedef struct Document {
    LIST_OF(char *) versions; /* tidy; those after `current` have been undone */
    int current;
    cJSON *root; /* made afresh by each of the calls below, so keep no pointer into it */
    char *saved; /* the version that the file holds, or NULL */
} Document;

typedef enum Step {
    STEP_NEW,
    STEP_MERGED, /* with the last, to be undone as one */
    STEP_AMENDED /* likewise, and what has been undone can still be redone */
} Step;

const char *document_text(const Document *document);
bool document_is_unsaved(const Document *document);

/* Takes over the heap string `text`. */
void document_record(Document *document, char *text, Step step);
/* Goes back for a negative count and forward for a positive one; 0 only drops the changes made to `root`. */
bool document_can_travel(const Document *document, int steps);
void document_travel(Document *document, int steps);
/* Undoes the last step for good. */
void document_retract(Document *document);
void document_mark_saved(Document *document);

void document_free(Document *document);

/* The cause in "FILE:LINE:COLUMN: cause". `where` receives the line and column, unless it is NULL. */
const char *fault_cause(const char *fault, Where *where);
