/* A tailor's order at a shipped level, which a test may alter, played through the real rules. */
#pragma once

#include "meanderley/tailor.h"
#include "support/testing.h"

typedef struct Order {
    TailorLevel level;
    Tailor tailor;
} Order;

const void *order_shipped(ContentKind kind, const char *id);
void order_deal(Order *order, int number, uint64_t seed);
Refusal order_check(const Order *order, PuzzleMove move);
/* Fails the test on a refusal. */
void order_play(Order *order, PuzzleMove move);
void order_run(Order *order, int ticks);
