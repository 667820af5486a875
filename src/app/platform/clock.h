#pragma once

/* Real time from some fixed moment; it never goes back. */
double clock_seconds(void);
