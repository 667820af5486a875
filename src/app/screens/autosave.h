/* saves/autosave.json: written by a job, one copy at a time, and always the newest. */
#pragma once

#include "meanderley/save.h"
#include "platform/jobs.h"

typedef struct Autosave {
    const Content *content;
    Jobs *jobs;
    char *path;
    JobId writing;
    const Save *waiting; /* changed since the copy that is being written */
    bool failing;
    char *failure; /* the cause, until it is taken */
    char *kept;    /* likewise, where the last game was put */
} Autosave;

/* It must not move afterwards. */
void autosave_init(Autosave *autosave, const Content *content, Jobs *jobs, const char *home);
void autosave_free(Autosave *autosave);

/* `save` must last until autosave_flush. */
void autosave_request(Autosave *autosave, const Save *save);
void autosave_flush(Autosave *autosave);

/* Before a new game: keeps the file under another name unless its game is over. False, with `failure` set, if
 * the file is in the way and cannot be moved. */
bool autosave_make_room(Autosave *autosave);

/* Any save; NULL with faults. */
Save *save_load(const char *path, const Content *content, Faults *faults);
