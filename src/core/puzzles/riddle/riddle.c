#include "puzzles/riddle/dealers.h"

const char *const emblem_names[] = {"owl",  "cat",  "fish", "hare",  "swan",   "ship", "tree",
                                    "star", "moon", "key",  "crown", "anchor", NULL};
const char *const mechanism_names[] = {"digits", "emblems", "hands", "shelf", "levers", "chimes", NULL};
const char *const riddle_names[] = {"echo",   "tally",  "clocks", "order",  "balance", "trials",
                                    "quorum", "splice", "grille", "voyage", NULL};

static const struct {
    Dealer *deal;
    RiddleShape shape;
} riddles[RIDDLE_KIND_COUNT] = {
    [RIDDLE_ECHO] = {deal_echo, {MECHANISM_EMBLEMS, CODE_WHEELS, EMBLEM_COUNT, 3}},
    [RIDDLE_TALLY] = {deal_tally, {MECHANISM_DIGITS, CODE_WHEELS, 10, 3, .labelled = true}},
    [RIDDLE_CLOCKS] = {deal_clocks, {MECHANISM_HANDS, 2, DIAL_MARKS, 4}},
    [RIDDLE_ORDER] = {deal_order, {MECHANISM_SHELF, FIGURINE_COUNT, FIGURINE_COUNT, 3}},
    [RIDDLE_BALANCE] = {deal_balance, {MECHANISM_DIGITS, CODE_WHEELS, 10, 3, .labelled = true}},
    [RIDDLE_TRIALS] = {deal_trials, {MECHANISM_EMBLEMS, CODE_WHEELS, 6, 2}},
    [RIDDLE_QUORUM] = {deal_quorum, {MECHANISM_LEVERS, LEVER_COUNT, 2, 3}},
    [RIDDLE_SPLICE] = {deal_splice, {MECHANISM_CHIMES, WHEELS_MAX, BELL_COUNT, 3}},
    [RIDDLE_GRILLE] = {deal_grille, {MECHANISM_DIGITS, CODE_WHEELS, 10, 2}},
    [RIDDLE_VOYAGE] = {deal_voyage, {MECHANISM_EMBLEMS, CODE_WHEELS, EMBLEM_COUNT, 3}},
};

Setting setting_of(const uint8_t *values, int count)
{
    Setting setting = 0;
    for (int wheel = 0; wheel < count; wheel++) {
        setting = setting_with(setting, wheel, values[wheel]);
    }
    return setting;
}

RiddleShape riddle_shape(RiddleKind kind)
{
    return riddles[kind].shape;
}

Riddle riddle_deal(RiddleKind kind, uint64_t seed)
{
    Rng rng = {seed};
    Riddle riddle;
    do {
        riddle = (Riddle){0};
    } while (!riddles[kind].deal(&riddle, &rng) || riddle.answer == riddle_at_rest(kind));
    for (int clue = 0; clue < CLUES_MAX; clue++) {
        riddle.clues[clue].number = (uint8_t)clue;
    }
    return riddle;
}

bool riddle_allows(RiddleKind kind, Setting setting)
{
    const RiddleShape shape = riddle_shape(kind);
    unsigned used = 0;
    for (int wheel = 0; wheel < shape.wheels; wheel++) {
        used |= 1U << setting_wheel(setting, wheel);
    }
    const unsigned all = (1U << shape.range) - 1;
    return setting >> (4 * shape.wheels) == 0 &&
           (shape.mechanism == MECHANISM_SHELF ? used == all : used <= all);
}

Setting riddle_at_rest(RiddleKind kind)
{
    return riddle_shape(kind).mechanism == MECHANISM_SHELF ? 0x43210 : 0;
}
