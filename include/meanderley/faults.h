/* What is wrong with a user's files. Readers go on after a fault, so one run reports them all. */
#pragma once

#include "meanderley/memory.h"

/* Lines and columns count from 1, columns in characters. `file` is borrowed. */
typedef struct Where {
    const char *file;
    int line, column;
} Where;

/* Each is "FILE:LINE:COLUMN: cause". Zero is an empty list. */
typedef LIST_OF(char *) Faults;

PRINTF_LIKE(3) void faults_add(Faults *faults, Where where, const char *format, ...);

/* Reports that `name` is no known `noun`, with the nearest of `known` if one is near. */
void faults_add_unknown(Faults *faults, Where where, const char *noun, const char *name,
                        const char *const *known, int known_count);

void faults_free(Faults *faults);
