#include "meanderley/rng.h"

/* FNV-1a, then mixed, because seeds often differ only in their last character. */
uint64_t hash_text(const char *text)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    }
    return hash_mix(0, hash);
}

void rng_shuffle(Rng *rng, void *items, int count, int size)
{
    for (int last = count - 1; last > 0; last--) {
        char *one = (char *)items + last * size;
        char *other = (char *)items + rng_below(rng, last + 1) * size;
        for (int i = 0; i < size; i++) {
            char kept = one[i];
            one[i] = other[i];
            other[i] = kept;
        }
    }
}

void rng_permutation(Rng *rng, uint8_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        values[i] = (uint8_t)i;
    }
    rng_shuffle(rng, values, count, sizeof *values);
}
