/* What this process has cost so far. */
#pragma once

/* Seconds since the system began to load the program, up to a hundredth too many; 0 if it does not say. */
double process_age(void);

/* Seconds of processor time, in all threads. */
double process_work(void);

/* The most memory that has been resident at once. */
double process_peak_mebibytes(void);
