/* What commands print: messages on standard error, and JSON on standard output. */
#pragma once

#include "meanderley/fields.h"

/* Prints "meanderley: MESSAGE". */
PRINTF_LIKE(1) void report(const char *format, ...);

/* Prints each fault on a line and empties the list. */
void report_faults(Faults *faults);

/* Prints "Choose from: NAME, ...". */
void report_choices(const char *const *names, int count);

/* catalogue_find, which prints the choices if there is no such id. */
Ref report_find(const Catalogue *catalogue, const char *id);

/* Whether standard error is a terminal, on which a line can be redrawn. */
bool report_is_on_terminal(void);

struct cJSON;

/* Prints a command's result on one line of standard output, and deletes it. */
void report_json(struct cJSON *result);
