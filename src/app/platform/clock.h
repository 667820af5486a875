#pragma once

/* Real time from some fixed moment; it never goes back. */
double clock_seconds(void);

/* Today as YYYYMMDD, by UTC, so that it is the same day for every player. */
int clock_date(void);
