/* What `bench` times. Each case has a row in bench_cases.c. */
#pragma once

#include "screens/app.h"

typedef LIST_OF(double) Times; /* milliseconds */

/* Adds the time since `started`, a reading of clock_seconds. */
void bench_note(Times *times, double started);

/* A frame case sets `frame`, a core job sets `job` or `work`, and any other sets `measure`. */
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

    /* Takes its own times. It begins with no screen open, and saves to a home that is then thrown away. */
    void (*measure)(App *app, Times *times);
    bool of_frames; /* those times are, and so are judged against the floor */

    Ref (*room)(const Content *content); /* in place of --room, or NULL */
    bool on_request;                     /* it is long, and runs only when --only names it */
} BenchCase;

/* For frame cases: a command's key goes down; the pointer moves, and its button may go down there. */
void bench_press(const App *app, InputCommand command);
void bench_point(const App *app, Point at, bool presses);

/* The table in order, then NULL. */
const BenchCase *bench_case_at(int index);
