/* Each dealer fills in a zeroed riddle, and is false if that one will not do and it must be asked again. */
#pragma once

#include "meanderley/memory.h"
#include "meanderley/riddle.h"
#include "meanderley/rng.h"

typedef bool Dealer(Riddle *riddle, Rng *rng);

/* Those whose answer is read off their clues, in readings.c. */
Dealer deal_echo, deal_tally, deal_splice, deal_grille, deal_voyage;
/* Those whose clues only rule answers out, in deductions.c. */
Dealer deal_clocks, deal_order, deal_balance, deal_trials, deal_quorum;

Setting setting_of(const uint8_t *values, int count);
