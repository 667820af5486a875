/* Seeded randomness and hashing, the same on every system. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SEED_MAX_BYTES = 64 };

uint64_t hash_text(const char *text);

/* Folds `value` into `hash`, with SplitMix64's finaliser. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t mixed = (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93U + value + 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

typedef struct Rng {
    uint64_t state;
} Rng;

/* Each purpose and place has its own stream, so that one more roll here never changes a roll there. */
static inline Rng rng_stream(uint64_t seed, uint32_t purpose, uint32_t place)
{
    return (Rng){hash_mix(seed, (uint64_t)purpose << 32 | place)};
}

static inline uint64_t rng_next(Rng *rng)
{
    return hash_mix(0, rng->state += 0x9e3779b97f4a7c15U);
}

/* From 0 to bound - 1; `bound` is positive. */
static inline int rng_below(Rng *rng, int bound)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

/* From `low` to `high`, both included. */
static inline int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

/* For looks only: rules use integers. */
static inline float rng_real(Rng *rng, float low, float high)
{
    return low + (high - low) * (float)(rng_next(rng) >> 40) * 0x1p-24F;
}

void rng_shuffle(Rng *rng, void *items, int count, int size);
/* The numbers from 0 to count - 1, in any order. */
void rng_permutation(Rng *rng, uint8_t *values, int count);
