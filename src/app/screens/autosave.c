#include "screens/autosave.h"

#include <stdlib.h>
#include <string.h>

typedef struct SaveJob {
    Autosave *autosave; /* a worker reads only its path and content */
    Save *save;
    Faults faults;
} SaveJob;

void autosave_init(Autosave *autosave, const Content *content, Jobs *jobs, const char *home)
{
    *autosave = (Autosave){.content = content,
                           .jobs = jobs,
                           .folder = memory_printf("%s/saves", home),
                           .path = memory_printf("%s/saves/autosave.json", home)};
}

void autosave_free(Autosave *autosave)
{
    autosave_flush(autosave);
    files_unlock(&autosave->lock);
    free(autosave->folder);
    free(autosave->path);
    free(autosave->recovered);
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

/* What a copy that was killed while writing has left behind. */
static void sweep_temporaries(const Autosave *autosave)
{
    Arena arena = {0};
    Faults unheeded = {0};
    PathList names = {0};
    files_list(autosave->folder, ".tmp", &arena, &names, &unheeded);
    for (int i = 0; i < names.count; i++) {
        char *path = memory_printf("%s/%s", autosave->folder, names.items[i]);
        if (strncmp(path, autosave->path, strlen(autosave->path)) == 0) {
            files_remove(path, &unheeded);
        }
        free(path);
    }
    free(names.items);
    faults_free(&unheeded);
    arena_free(&arena);
}

static void claim_file(Autosave *autosave)
{
    if (autosave->lock.handle) {
        return;
    }
    for (int number = 2; !files_lock(&autosave->lock, autosave->path, LOCK_AT_ONCE); number++) {
        free(autosave->path);
        autosave->path = memory_printf("%s/autosave-%d.json", autosave->folder, number);
    }
    sweep_temporaries(autosave);
}

bool autosave_make_room(Autosave *autosave)
{
    claim_file(autosave);
    if (!files_exist(autosave->path)) {
        return true;
    }
    Faults faults = {0};
    Save *old = save_load(autosave->path, autosave->content, &faults);
    faults_free(&faults);
    char *backup = files_backup_path(autosave->path);
    if (old && old->journal.count == 0 && old->game.drafts == 0 &&
        old->annex.jotting_count + old->annex.pin_count == 0) {
        files_remove(autosave->path, &faults);
    } else {
        char *kept = files_set_aside(autosave->path, "kept", &faults);
        free(autosave->kept);
        autosave->kept = kept;
        /* The backup of a damaged save may be the only good copy, and must not pass for the next game's. */
        char *kept_backup = kept && files_exist(backup) ? files_backup_path(kept) : NULL;
        if (kept_backup) {
            files_move(backup, kept_backup, &faults);
        }
        free(kept_backup);
    }
    if (old) {
        save_free(old);
    }
    free(backup);
    autosave->failing = false;
    note_outcome(autosave, &faults);
    return !autosave->failing;
}

static bool is_damaged(const Autosave *autosave, const char *path)
{
    Arena arena = {0};
    Faults unheeded = {0};
    Source source;
    const bool damaged =
        files_read(path, &arena, &source, &unheeded) && !save_is_foreign(source, autosave->content);
    faults_free(&unheeded);
    arena_free(&arena);
    return damaged;
}

static Save *load_or_recover(Autosave *autosave, const char *path, Faults *faults)
{
    Save *save = save_load(path, autosave->content, faults);
    if (save || !is_damaged(autosave, path)) {
        return save;
    }
    char *backup = files_backup_path(path);
    Faults unheeded = {0};
    save = save_load(backup, autosave->content, &unheeded);
    if (save) {
        files_restore_backup(path, "damaged", &unheeded);
        free(autosave->recovered);
        autosave->recovered = memory_printf("%s", faults->items[0]);
        faults_free(faults);
    }
    faults_free(&unheeded);
    free(backup);
    return save;
}

Save *autosave_resume(Autosave *autosave, const char *path, Faults *faults)
{
    /* `path` may be the autosave's own, which claiming can replace. */
    char *source = memory_printf("%s", path);
    Save *save = load_or_recover(autosave, source, faults);
    if (save) {
        claim_file(autosave);
    }
    if (save && strcmp(source, autosave->path) != 0 && autosave_make_room(autosave)) {
        autosave_request(autosave, save);
        autosave_flush(autosave);
        FileLock lock = {0};
        if (!autosave->failing && files_lock(&lock, source, LOCK_AT_ONCE)) {
            files_remove(source, faults);
        }
        files_unlock(&lock);
    }
    free(source);
    return save;
}
