/* Adds to the numbers that a formula gives, and keeps the formula. */
#pragma once

#include "meanderley/memory.h"

#include <stdbool.h>

/* `text` on the heap, with `amounts[n]` added to its nth nameless term, to the nearest thousandth. */
NEVER_NULL char *formula_shift(const char *text, const float *amounts, int count);

/* Whether it is only numbers, or nothing. */
bool formula_is_plain(const char *text);
