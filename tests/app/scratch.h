/* A temporary folder that a test puts files in and reads them from. Its strings last until it is freed. */
#pragma once

#include "support/testing.h"

typedef struct Scratch {
    char *folder;
    Arena arena;
} Scratch;

Scratch scratch_new(void);
void scratch_free(Scratch *scratch);

const char *scratch_path(Scratch *scratch, const char *name);
void scratch_write(Scratch *scratch, const char *name, const char *text);
const char *scratch_read(Scratch *scratch, const char *name);
