/* libFuzzer's way in; tools/fuzz builds and runs it. Each input is tried as every kind of file. */
#include "core/fuzzing.h"
#include "meanderley/rng.h"

#include <stdlib.h>
#include <string.h>

/* Loading a whole mod takes as long as a thousand readings, so only some inputs get that far. */
enum { ONE_MOD_IN = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char *text = memory_new(length + 1, 1);
    memcpy(text, bytes, length);
    if (strstr(text, "\"snapshot\"")) {
        fuzz_save(text, length);
    } else {
        for (ContentKind kind = 0; kind < KIND_COUNT; kind++) {
            if (fuzz_read(kind, text, length) && hash_text(text) % ONE_MOD_IN == 0) {
                fuzz_mod(kind, text);
            }
        }
    }
    free(text);
    return 0;
}
