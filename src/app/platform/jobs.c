#include "platform/jobs.h"

#include "meanderley/memory.h"
#include "platform/clock.h"

#include <SDL.h>
#include <assert.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MAX_WORKERS = 5, WORKER_STACK_BYTES = 8 << 20 };

static const double longest_collection = 0.003;

typedef enum JobState { JOB_WAITING, JOB_RUNNING, JOB_ENDED } JobState;

struct Job {
    JobSpec spec;
    JobId id;
    JobState state;
    atomic_bool cancelled;
    Job *next;
};

typedef struct Worker {
    Jobs *jobs;
    SDL_Thread *thread;
    bool urgent;
    double owed, resumed_at; /* seconds for which it has given way and not been repaid, as of that time */
} Worker;

static _Thread_local Worker *this_worker;

/* Only the main thread links and unlinks jobs, so it may walk the list without the lock. */
struct Jobs {
    SDL_mutex *lock;
    SDL_cond *changed;
    Job *oldest;
    JobId last_id;
    bool closing;
    atomic_bool held; /* a frame is being drawn */
    Worker workers[MAX_WORKERS];
    int worker_count;
};

static Job *oldest_waiting(const Jobs *jobs, JobUrgency urgency)
{
    Job *job = jobs->oldest;
    while (job && (job->state != JOB_WAITING || job->spec.urgency != urgency)) {
        job = job->next;
    }
    return job;
}

static Job *next_for(const Worker *worker)
{
    if (worker->urgent) {
        return oldest_waiting(worker->jobs, JOB_URGENT);
    }
    Job *job = oldest_waiting(worker->jobs, JOB_NORMAL);
    return job ? job : oldest_waiting(worker->jobs, JOB_IDLE);
}

void job_wake_loop(void)
{
    if (SDL_WasInit(SDL_INIT_EVENTS)) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

static void end_job(Jobs *jobs, Job *job)
{
    job->state = JOB_ENDED;
    SDL_CondBroadcast(jobs->changed);
    job_wake_loop();
}

/* Without a GPU, frames need the same cores. On Linux SDL's low priority is the lowest of all, at which any
 * busy program would keep the player waiting for a room. */
static void give_way_to_frames(void)
{
#ifdef __linux__
    enum { NICER_BY = 10 };
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICER_BY);
#else
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
#endif
}

void job_give_way(void)
{
    /* Frames that follow each other without a gap still leave the workers a fifth of the time. */
    const double most_owed = 0.15;
    const double repayment = 4;
    Worker *worker = this_worker;
    if (!worker || !worker->jobs->held) {
        return;
    }
    const double now = clock_seconds();
    worker->owed = fmax(worker->owed - repayment * (now - worker->resumed_at), 0);
    Jobs *jobs = worker->jobs;
    SDL_LockMutex(jobs->lock);
    while (jobs->held && worker->owed + clock_seconds() - now < most_owed) {
        SDL_CondWaitTimeout(jobs->changed, jobs->lock, (Uint32)(most_owed * 1000));
    }
    SDL_UnlockMutex(jobs->lock);
    worker->resumed_at = clock_seconds();
    worker->owed += worker->resumed_at - now;
}

void jobs_hold(Jobs *jobs, bool held)
{
    SDL_LockMutex(jobs->lock);
    if (jobs->held && !held && jobs->oldest) {
        SDL_CondBroadcast(jobs->changed);
    }
    jobs->held = held;
    SDL_UnlockMutex(jobs->lock);
}

static int work(void *data)
{
    Worker *worker = this_worker = data;
    Jobs *jobs = worker->jobs;
    if (!worker->urgent) {
        give_way_to_frames();
    }
    SDL_LockMutex(jobs->lock);
    while (!jobs->closing) {
        Job *job = next_for(worker);
        if (!job) {
            SDL_CondWait(jobs->changed, jobs->lock);
            continue;
        }
        job->state = JOB_RUNNING;
        SDL_UnlockMutex(jobs->lock);
        job->spec.run(job->spec.data, job);
#ifdef __GLIBC__
        if (!worker->urgent) {
            malloc_trim(0);
        }
#endif
        SDL_LockMutex(jobs->lock);
        end_job(jobs, job);
    }
    SDL_UnlockMutex(jobs->lock);
    return 0;
}

Jobs *jobs_new(void)
{
#ifdef __GLIBC__
    /* Left to itself glibc raises this, and each worker then keeps for good the most that a job ever took. */
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
#endif
    Jobs *jobs = memory_new(1, sizeof *jobs);
    jobs->lock = SDL_CreateMutex();
    jobs->changed = SDL_CreateCond();
    jobs->worker_count = MIN(SDL_GetCPUCount() + 1, MAX_WORKERS);
    for (int i = 0; i < jobs->worker_count; i++) {
        Worker *worker = &jobs->workers[i];
        *worker = (Worker){.jobs = jobs, .urgent = i == 0};
        worker->thread = SDL_CreateThreadWithStackSize(work, "worker", WORKER_STACK_BYTES, worker);
        assert(worker->thread);
    }
    return jobs;
}

void jobs_free(Jobs *jobs)
{
    while (jobs->oldest) {
        for (const Job *job = jobs->oldest; job; job = job->next) {
            if (job->spec.urgency != JOB_URGENT) {
                jobs_cancel(jobs, job->id);
            }
        }
        jobs_wait(jobs, jobs->oldest->id);
    }
    SDL_LockMutex(jobs->lock);
    jobs->closing = true;
    SDL_CondBroadcast(jobs->changed);
    SDL_UnlockMutex(jobs->lock);
    for (int i = 0; i < jobs->worker_count; i++) {
        SDL_WaitThread(jobs->workers[i].thread, NULL);
    }
    SDL_DestroyCond(jobs->changed);
    SDL_DestroyMutex(jobs->lock);
    free(jobs);
}

/* The link that points at the job, or the list's end. */
static Job **link_to(Jobs *jobs, JobId id)
{
    Job **link = &jobs->oldest;
    while (*link && (*link)->id != id) {
        link = &(*link)->next;
    }
    return link;
}

JobId jobs_submit(Jobs *jobs, JobSpec spec)
{
    Job *job = memory_new(1, sizeof *job);
    job->spec = spec;
    job->id = ++jobs->last_id;
    SDL_LockMutex(jobs->lock);
    *link_to(jobs, NO_JOB) = job;
    SDL_CondBroadcast(jobs->changed);
    SDL_UnlockMutex(jobs->lock);
    return job->id;
}

void jobs_cancel(Jobs *jobs, JobId id)
{
    Job *job = *link_to(jobs, id);
    if (!job) {
        return;
    }
    SDL_LockMutex(jobs->lock);
    job->cancelled = true;
    if (job->state == JOB_WAITING) {
        end_job(jobs, job);
    }
    SDL_UnlockMutex(jobs->lock);
}

bool job_is_cancelled(void *job)
{
    return job_cancelled(job);
}

bool job_cancelled(const Job *job)
{
    job_give_way();
    return job->cancelled;
}

void jobs_wait(Jobs *jobs, JobId id)
{
    Job **link = link_to(jobs, id);
    Job *job = *link;
    if (!job) {
        return;
    }
    SDL_LockMutex(jobs->lock);
    while (job->state != JOB_ENDED) {
        jobs->held = false;
        SDL_CondBroadcast(jobs->changed);
        SDL_CondWait(jobs->changed, jobs->lock);
    }
    *link = job->next;
    SDL_UnlockMutex(jobs->lock);
    job->spec.finish(job->spec.data, job->cancelled);
    free(job);
}

static JobId oldest_ended(Jobs *jobs)
{
    SDL_LockMutex(jobs->lock);
    const Job *job = jobs->oldest;
    while (job && job->state != JOB_ENDED) {
        job = job->next;
    }
    SDL_UnlockMutex(jobs->lock);
    return job ? job->id : NO_JOB;
}

int jobs_collect(Jobs *jobs)
{
    const double deadline = clock_seconds() + longest_collection;
    int count = 0;
    for (JobId id = oldest_ended(jobs); id != NO_JOB; id = oldest_ended(jobs)) {
        if (clock_seconds() > deadline && count > 0) {
            job_wake_loop();
            break;
        }
        jobs_wait(jobs, id);
        count++;
    }
    return count;
}

void jobs_wait_all(Jobs *jobs)
{
    while (jobs->oldest) {
        jobs_wait(jobs, jobs->oldest->id);
    }
}

bool jobs_busy(const Jobs *jobs)
{
    return jobs->oldest != NULL;
}
