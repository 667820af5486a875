#include "screens/autosave.h"

#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

typedef struct SaveJob {
    Autosave *autosave; /* a worker reads only its path and content */
    Save *save;
    Faults faults;
} SaveJob;

void autosave_init(Autosave *autosave, const Content *content, Jobs *jobs, const char *home)
{
    *autosave =
        (Autosave){.content = content, .jobs = jobs, .path = memory_printf("%s/saves/autosave.json", home)};
}

void autosave_free(Autosave *autosave)
{
    autosave_flush(autosave);
    free(autosave->path);
    free(autosave->kept);
    free(autosave->failure);
}

Save *save_load(const char *path, const Content *content, Faults *faults)
{
    Arena arena = {0};
    Source source;
    Save *save = files_read(path, &arena, &source, faults) ? save_read(source, content, faults) : NULL;
    arena_free(&arena);
    return save;
}

/* The player hears of the first failure, and not again until a write has worked. */
static void note_outcome(Autosave *autosave, Faults *faults)
{
    if (faults->count > 0 && !autosave->failing) {
        free(autosave->failure);
        autosave->failure = memory_printf("%s", faults->items[0]);
    }
    autosave->failing = faults->count > 0;
    faults_free(faults);
}

static void write_save(void *data, const Job *job)
{
    (void)job;
    SaveJob *work = data;
    char *json = save_write(work->save, work->autosave->content);
    files_write(work->autosave->path, json, strlen(json), BACKUP_KEEP, &work->faults);
    free(json);
}

static void finish_save(void *data, bool cancelled)
{
    (void)cancelled;
    SaveJob *work = data;
    Autosave *autosave = work->autosave;
    note_outcome(autosave, &work->faults);
    save_free(work->save);
    free(work);
    autosave->writing = NO_JOB;
    if (autosave->waiting) {
        autosave_request(autosave, autosave->waiting);
    }
}

void autosave_request(Autosave *autosave, const Save *save)
{
    if (autosave->writing != NO_JOB) {
        autosave->waiting = save;
        return;
    }
    SaveJob *work = memory_new(1, sizeof *work);
    *work = (SaveJob){.autosave = autosave, .save = save_copy(save)};
    autosave->waiting = NULL;
    autosave->writing = jobs_submit(autosave->jobs, (JobSpec){write_save, finish_save, work, JOB_URGENT});
}

void autosave_flush(Autosave *autosave)
{
    while (autosave->writing != NO_JOB) {
        jobs_wait(autosave->jobs, autosave->writing);
    }
}

bool autosave_make_room(Autosave *autosave)
{
    if (!files_exist(autosave->path)) {
        return true;
    }
    Faults faults = {0};
    Save *old = save_load(autosave->path, autosave->content, &faults);
    faults_free(&faults);
    faults = (Faults){0};
    if (!old || old->game.outcome == OUTCOME_PLAYING) {
        free(autosave->kept);
        autosave->kept = files_set_aside(autosave->path, "kept", &faults);
    }
    if (old) {
        save_free(old);
    } else {
        /* The backup of a damaged save may be the only good copy. */
        char *previous = memory_printf("%s.previous", autosave->path);
        if (files_exist(previous)) {
            free(files_set_aside(previous, "kept", &faults));
        }
        free(previous);
    }
    autosave->failing = false;
    note_outcome(autosave, &faults);
    return !autosave->failing;
}
