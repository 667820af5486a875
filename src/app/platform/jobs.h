/* The one queue for work off the frame's path: bakes, saves and hints. Calls that begin with jobs_ are for
 * the main thread. */
#pragma once

#include <stdbool.h>

typedef struct Jobs Jobs;
typedef struct Job Job;

/* Never reused, so it is safe to keep after its job has finished. */
typedef int JobId;
enum { NO_JOB };

typedef enum JobUrgency {
    JOB_NORMAL,
    JOB_IDLE,   /* starts only when no normal job is waiting */
    JOB_URGENT, /* short, in order, and on a thread of its own, so that it never waits for the others */
} JobUrgency;

typedef struct JobSpec {
    /* On a worker. It touches only `data` and what is immutable, and calls neither GL nor SDL_ttf. */
    void (*run)(void *data, const Job *job);
    /* On the main thread, exactly once, even if `run` never began. It releases `data`. */
    void (*finish)(void *data, bool cancelled);
    void *data;
    JobUrgency urgency;
} JobSpec;

Jobs *jobs_new(void);

/* Waits for urgent jobs, cancels the rest, and finishes them all. */
void jobs_free(Jobs *jobs);

JobId jobs_submit(Jobs *jobs, JobSpec spec);

/* Does not wait: `finish` comes later, with `cancelled` set. Does nothing to a finished job. */
void jobs_cancel(Jobs *jobs, JobId id);

/* For a long `run` to poll. */
bool job_cancelled(const Job *job);
/* The same, for a callback that is handed the job as its context. */
bool job_is_cancelled(void *job);

/* Without a GPU a frame needs every core, and a low priority does not make a worker give one up soon enough.
 * So while the jobs are held, a worker waits in job_give_way, which long work calls often, and in
 * job_cancelled. */
void jobs_hold(Jobs *jobs, bool held);
void job_give_way(void);

/* For a `run` that has something to show before it ends. */
void job_wake_loop(void);

/* Calls `finish` for the jobs that have ended, for a few milliseconds at most, and returns how many. A job
 * that ends, or is left over, wakes SDL's event loop. */
int jobs_collect(Jobs *jobs);

/* Blocks until that job has ended, and finishes it. */
void jobs_wait(Jobs *jobs, JobId id);

/* Blocks until nothing is left, counting jobs that a `finish` submits. */
void jobs_wait_all(Jobs *jobs);

/* Whether any job has yet to finish. */
bool jobs_busy(const Jobs *jobs);
