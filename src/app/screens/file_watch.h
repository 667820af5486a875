/* Live reload, as the workbench and the editors share it: noticing that a file has changed, and showing the
 * fault that keeps it from loading. */
#pragma once

#include "puzzles/mouse/mouse_space.h"
#include "screens/app.h"

/* The folders that content comes from, besides the shipped data. All is borrowed. */
typedef struct ModFolders {
    const char *home;
    const char *const *mods;
    int count;
} ModFolders;

/* Start from zero, and mark it. */
typedef struct FileWatch {
    uint64_t stamp; /* of the files as they were last read */
    double look_at;
    char *fault;
    int fault_count;
    bool keeps_orbit;
    MouseOrbit orbit;
} FileWatch;

/* Takes the files as they now stand to have been read. True if they had changed. */
bool file_watch_mark(FileWatch *watch, ModFolders folders);

/* Before each frame. It marks a few times a second, and is true when the files must be loaded again. */
bool file_watch_poll(FileWatch *watch, App *app, ModFolders folders);

/* app_replace_content; a mouse table that is opened again is then seen from where it was. */
void file_watch_replace(FileWatch *watch, App *app, const Content *content);

/* What the last loading found, which may be nothing. It prints and empties the list. */
void file_watch_report(FileWatch *watch, Faults *faults);

/* After each update of the screens. */
void file_watch_show(FileWatch *watch, App *app);

void file_watch_free(FileWatch *watch);
