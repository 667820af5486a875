#include "core/tailor_rig.h"

#include <stdio.h>

const void *order_shipped(ContentKind kind, const char *id)
{
    return content_definition(content_shipped(), kind, content_find(content_shipped(), kind, id));
}

void order_deal(Order *order, int number, uint64_t seed)
{
    char id[12];
    snprintf(id, sizeof id, "%d", number);
    order->level = *(const TailorLevel *)order_shipped(KIND_TAILOR, id);
    tailor_rules.start(&order->tailor, &order->level, seed);
}

Refusal order_check(const Order *order, PuzzleMove move)
{
    return tailor_rules.check(&order->tailor, &order->level, move);
}

void order_play(Order *order, PuzzleMove move)
{
    assert_int_equal(order_check(order, move), REFUSAL_NONE);
    tailor_rules.apply(&order->tailor, &order->level, move, NULL);
}

void order_run(Order *order, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        tailor_rules.tick(&order->tailor, &order->level, NULL);
    }
}
