/* Messages on standard error. */
#pragma once

#include "meanderley/faults.h"

/* Prints "meanderley: MESSAGE". */
PRINTF_LIKE(1) void report(const char *format, ...);

/* Prints each fault on a line and empties the list. */
void report_faults(Faults *faults);
