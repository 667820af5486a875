/* What `bench` times. Each case has a row in bench_cases.c. */
#pragma once

#include "screens/app.h"

/* A frame case sets `frame`, and a core job sets `job` or `work`. */
typedef struct BenchCase {
    const char *name;

    /* The screen to time, opened as by `shot --screen` and left to settle. */
    const char *screen;
    const char *argument;
    void (*arrange)(App *app); /* or NULL; it alters the game before the screen settles */
    /* Sets up frame `index`, as by moving the camera or the pointer; `screen` is that screen's state. This
     * and the app_step that follows are timed together. Returns the share of the window's width at which the
     * frame is drawn: 1, or 0.5 for half size. */
    float (*frame)(App *app, void *screen, int index);

    /* Does the job once; `index` varies its input. */
    void (*job)(const Content *content, int index);
    /* Or, where making the input is not to be timed: `work` takes what `prepare` has put on the heap. */
    void *(*prepare)(const Content *content, int index);
    void (*work)(void *input);
    int runs; /* of a job, if not the usual number */
} BenchCase;

/* For frame cases: a command's key goes down; the pointer moves, and its button may go down there. */
void bench_press(const App *app, InputCommand command);
void bench_point(const App *app, Point at, bool presses);

/* The table in order, then NULL. */
const BenchCase *bench_case_at(int index);
