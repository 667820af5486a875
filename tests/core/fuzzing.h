/* One case of the fuzz, for the seeded test and for a coverage-guided run alike. `text` ends in a NUL. */
#pragma once

#include "meanderley/content.h"

/* Reads it as one definition among the shipped ones. True if it has no fault. */
bool fuzz_read(ContentKind kind, const char *text, size_t length);

/* Loads it as a mod, which is far slower, and plays a little of whatever loads. */
void fuzz_mod(ContentKind kind, const char *text);

/* Reads it as a save, and replays and plays on whatever loads. True if it did load. */
bool fuzz_save(const char *text, size_t length);
