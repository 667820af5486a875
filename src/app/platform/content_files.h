/* Gathers the files of data and mod folders for content_load. */
#pragma once

#include "meanderley/content.h"
#include "platform/files.h"

/* Zero is empty. */
typedef struct ContentFiles {
    LIST_OF(ContentFile) list;
    int layer_count;
    Arena arena;
} ContentFiles;

/* Adds every .json file under a mod's folder as the next layer, and lets its assets be found. */
void content_files_add_folder(ContentFiles *files, const char *folder, Faults *faults);

/* Adds one file to the newest layer as if it lay at `place`, such as "rooms/library.json". */
void content_files_add_file(ContentFiles *files, const char *path, const char *place, Faults *faults);

/* The folders of the mods in force: each in HOME/mods by name (none if `home` is NULL), then those named. */
PathList content_files_mods(const char *home, const char *const *named, int named_count, Arena *arena,
                            Faults *faults);

/* Adds the shipped data, and then those mods. */
void content_files_gather(ContentFiles *files, const char *home, const char *const *mods, int mod_count,
                          Faults *faults);

void content_files_free(ContentFiles *files);
