/* What commands print: messages on standard error, and JSON on standard output. */
#pragma once

#include "meanderley/faults.h"

/* Prints "meanderley: MESSAGE". */
PRINTF_LIKE(1) void report(const char *format, ...);

/* Prints each fault on a line and empties the list. */
void report_faults(Faults *faults);

struct cJSON;

/* Prints a command's result on one line of standard output, and deletes it. */
void report_json(struct cJSON *result);
