/* The bench's case for the rules and the careful bot. */
#pragma once

#include "meanderley/content.h"

/* Plays whole games until 10,000 rooms have been drafted. */
void bench_careful(const Content *content, int index);
