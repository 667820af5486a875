/* The running game's file: written by a job, one copy at a time, and always the newest. It is
 * saves/autosave.json, or autosave-N.json while other running copies of the game hold those before it. */
#pragma once

#include "meanderley/save.h"
#include "platform/files.h"
#include "platform/jobs.h"

typedef struct Autosave {
    const Content *content;
    Jobs *jobs;
    char *folder;
    char *path;
    FileLock lock; /* from the first game that is saved */
    JobId writing;
    const Save *waiting; /* changed since the copy that is being written */
    bool failing;
    char *failure;   /* the cause, until it is taken */
    char *kept;      /* likewise, where the last game was put */
    char *recovered; /* likewise, the fault of a save whose backup was used */
} Autosave;

/* It must not move afterwards. */
void autosave_init(Autosave *autosave, const Content *content, Jobs *jobs, const char *home);
void autosave_free(Autosave *autosave);

/* `save` must last until autosave_flush. */
void autosave_request(Autosave *autosave, const Save *save);
void autosave_flush(Autosave *autosave);

/* Before a new game: keeps the old one under another name. False, with `failure` set, if the file is in the
 * way and cannot be moved. */
bool autosave_make_room(Autosave *autosave);

/* Loads a save in the folder, which becomes the running game's; one that another copy is playing stays that
 * copy's too. A damaged one is kept aside if its backup will do. NULL with faults. */
Save *autosave_resume(Autosave *autosave, const char *path, Faults *faults);

/* Any save; NULL with faults. */
Save *save_load(const char *path, const Content *content, Faults *faults);
