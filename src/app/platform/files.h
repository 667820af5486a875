/* The file system. Failures are faults that name the path and the system's reason. Any thread may call. */
#pragma once

#include "meanderley/fields.h"

enum { FILE_MAX_BYTES = JSON_MAX_BYTES };

bool files_exist(const char *path);
bool files_is_folder(const char *path);
/* Whether `path` exists and, with every link followed, is still inside `folder`. */
bool files_lie_within(const char *path, const char *folder);
/* Whether both exist and are one file or folder. */
bool files_are_same(const char *first, const char *second);
/* As a heap path from the root, with the links to its folder followed; as it is if there is no such folder.
 */
NEVER_NULL char *files_absolute(const char *path);

/* Reads a regular file of up to FILE_MAX_BYTES. The source's name and bytes are kept in `arena`. */
bool files_read(const char *path, Arena *arena, Source *source, Faults *faults);

/* Fills plain bounded data from a JSON file. True, with `value` as it was, if there is no such file. */
bool files_read_if_there(const char *path, const Schema *schema, void *value, Faults *faults);

/* Release with free(list.items); the strings belong to an arena. */
typedef LIST_OF(const char *) PathList;

/* Appends every file under `folder` whose name ends in `suffix`, at any depth, sorted and relative to
 * `folder`. Names that begin with a dot are passed over. */
bool files_list(const char *folder, const char *suffix, Arena *arena, PathList *paths, Faults *faults);

/* Changes when any file under `folder` is written, added or removed. */
uint64_t files_stamp(const char *folder);

/* Makes a folder and those above it. */
bool files_make_folders(const char *path, Faults *faults);

/* A new folder among the system's temporary ones, as a heap path; or NULL. */
char *files_make_scratch(Faults *faults);
/* Removes it with all that it holds. */
void files_remove_scratch(const char *folder);

typedef enum Backup { BACKUP_NONE, BACKUP_KEEP } Backup;

/* Replaces a file so that it is whole at every moment, making its folder if need be. With BACKUP_KEEP the
 * file that was there remains as PATH.previous. */
bool files_write(const char *path, const char *bytes, size_t length, Backup backup, Faults *faults);

/* Renames FOLDER/NAME.EXT to the first free FOLDER/`stem`-N.EXT. Returns that path on the heap, or NULL. */
char *files_set_aside(const char *path, const char *stem, Faults *faults);

/* Where files_write keeps the backup, as a heap path. */
NEVER_NULL char *files_backup_path(const char *path);

/* Sets a damaged file aside, as files_set_aside does, and puts its backup in its place if it has one. */
bool files_restore_backup(const char *path, const char *stem, Faults *faults);

bool files_move(const char *from, const char *to, Faults *faults);

/* Removes a file and its backup. */
bool files_remove(const char *path, Faults *faults);

/* When it was last written, in seconds since 1970 and fractions of one; 0 if there is no such file. */
double files_written_at(const char *path);

/* Keeps other running copies of the game from a file. It ends with the process, however that ends. Zero is no
 * lock. */
typedef struct FileLock {
    int handle; /* a descriptor, plus one */
} FileLock;

typedef enum Patience { LOCK_AT_ONCE, LOCK_WHEN_FREE } Patience;

/* False only if another holds it. Where nothing can be written there is nothing to spoil, and so no lock. */
bool files_lock(FileLock *lock, const char *path, Patience patience);
void files_unlock(FileLock *lock);

/* A heap path to something shipped beside the executable: files_shipped("assets/icons"). */
NEVER_NULL char *files_shipped(const char *relative);

/* Reads a shipped file, such as "assets/shaders/canvas.vert". */
bool files_read_shipped(const char *relative, Arena *arena, Source *source, Faults *faults);

/* The player's own folder as a heap path, made if need be. NULL if the system offers none. */
char *files_default_home(void);
