#pragma once

#include <stdbool.h>

/* Whether standard error is a terminal, on which a line can be redrawn. */
bool terminal_shows_errors(void);
