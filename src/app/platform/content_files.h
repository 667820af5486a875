/* Gathers the files of data and mod folders for content_load. */
#pragma once

#include "meanderley/content.h"

/* Zero is empty. */
typedef struct ContentFiles {
    LIST_OF(ContentFile) list;
    int layer_count;
    Arena arena;
} ContentFiles;

/* Adds every .json file under a mod's folder as the next layer, and lets its assets be found. */
void content_files_add_folder(ContentFiles *files, const char *folder, Faults *faults);

/* Adds the shipped data, then each folder in HOME/mods by name (none if `home` is NULL), then `mods`. */
void content_files_gather(ContentFiles *files, const char *home, const char *const *mods, int mod_count,
                          Faults *faults);

/* Gathers and loads them. NULL with faults. */
Content *content_files_load(const char *home, const char *const *mods, int mod_count, Faults *faults);

/* Changes whenever one of those files, or an asset, does. */
uint64_t content_files_stamp(const char *home, const char *const *mods, int mod_count);

/* The end of the path, if the file lies right in a folder such as rooms/ or levels/jigsaw/; or NULL. */
const char *content_files_place(const char *path);

void content_files_free(ContentFiles *files);
