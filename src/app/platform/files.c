#include "platform/files.h"

#include "meanderley/rng.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Stops a folder that links to itself. */
enum { MAX_FOLDER_DEPTH = 8 };

static Where whole_file(const char *path)
{
    return (Where){path, 1, 1};
}

static bool report_errno(Faults *faults, const char *path, const char *verb)
{
    faults_add(faults, whole_file(path), "cannot %s: %s", verb, strerror(errno));
    return false;
}

/* The length of a path up to and including its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

bool files_exist(const char *path)
{
    return access(path, F_OK) == 0;
}

bool files_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool files_are_same(const char *first, const char *second)
{
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

char *files_absolute(const char *path)
{
    const char *name = path + folder_length(path);
    char *folder = memory_printf("%.*s.", folder_length(path), path);
    char *real = realpath(folder, NULL);
    char *absolute = real ? memory_printf("%s/%s", real, name) : memory_printf("%s", path);
    free(real);
    free(folder);
    return absolute;
}

bool files_lie_within(const char *path, const char *folder)
{
    char *inner = realpath(path, NULL);
    char *outer = inner ? realpath(folder, NULL) : NULL;
    const bool within = outer && strncmp(inner, outer, strlen(outer)) == 0 && inner[strlen(outer)] == '/';
    free(inner);
    free(outer);
    return within;
}

bool files_read(const char *path, Arena *arena, Source *source, Faults *faults)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return report_errno(faults, path, "read");
    }
    if (!S_ISREG(status.st_mode)) {
        faults_add(faults, whole_file(path), "cannot read: not a regular file");
        return false;
    }
    if (status.st_size > FILE_MAX_BYTES) {
        faults_add(faults, whole_file(path), "the file is larger than %d MiB", FILE_MAX_BYTES >> 20);
        return false;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return report_errno(faults, path, "read");
    }
    char *bytes = arena_new(arena, status.st_size + 1, 1);
    const size_t length = fread(bytes, 1, status.st_size, file);
    const bool whole = !ferror(file) || report_errno(faults, path, "read");
    fclose(file);
    *source = (Source){arena_string(arena, path), bytes, length};
    return whole;
}

typedef struct Listing {
    size_t root_length;
    const char *suffix;
    Arena *arena;
    PathList *paths;
    Faults *faults;
} Listing;

static bool ends_with(const char *text, const char *suffix)
{
    const size_t length = strlen(text);
    return length >= strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0;
}

static bool list_folder(const Listing *listing, const char *folder, int depth)
{
    if (depth > MAX_FOLDER_DEPTH) {
        faults_add(listing->faults, whole_file(folder), "folders nest more than %d deep", MAX_FOLDER_DEPTH);
        return false;
    }
    DIR *entries = opendir(folder);
    if (!entries) {
        return report_errno(listing->faults, folder, "open the folder");
    }
    bool listed = true;
    for (const struct dirent *entry = readdir(entries); entry && listed; entry = readdir(entries)) {
        if (entry->d_name[0] == '.') {
            continue;
        }
        char *path = memory_printf("%s/%s", folder, entry->d_name);
        if (files_is_folder(path)) {
            listed = list_folder(listing, path, depth + 1);
        } else if (ends_with(path, listing->suffix)) {
            LIST_PUSH(*listing->paths, arena_string(listing->arena, path + listing->root_length + 1));
        }
        free(path);
    }
    closedir(entries);
    return listed;
}

static uint64_t stamp_folder(const char *folder, int depth)
{
    DIR *entries = depth > MAX_FOLDER_DEPTH ? NULL : opendir(folder);
    if (!entries) {
        return 0;
    }
    uint64_t stamp = 0;
    struct stat status;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        if (entry->d_name[0] == '.' || fstatat(dirfd(entries), entry->d_name, &status, 0) != 0) {
            continue;
        }
        uint64_t state = hash_mix(hash_mix(status.st_mtim.tv_sec, status.st_mtim.tv_nsec), status.st_size);
        if (S_ISDIR(status.st_mode)) {
            char *inner = memory_printf("%s/%s", folder, entry->d_name);
            state = stamp_folder(inner, depth + 1);
            free(inner);
        }
        stamp += hash_mix(hash_text(entry->d_name), state);
    }
    closedir(entries);
    return stamp;
}

uint64_t files_stamp(const char *folder)
{
    return stamp_folder(folder, 0);
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

bool files_list(const char *folder, const char *suffix, Arena *arena, PathList *paths, Faults *faults)
{
    const int first = paths->count;
    const bool listed = list_folder(&(Listing){strlen(folder), suffix, arena, paths, faults}, folder, 0);
    if (paths->count > first) {
        qsort(paths->items + first, paths->count - first, sizeof *paths->items, compare_paths);
    }
    return listed;
}

static bool make_parent(const char *path, Faults *faults)
{
    const int length = folder_length(path);
    if (length <= 1) {
        return true;
    }
    char *parent = memory_printf("%.*s", length - 1, path);
    const bool made = files_make_folders(parent, faults);
    free(parent);
    return made;
}

bool files_make_folders(const char *path, Faults *faults)
{
    if (files_is_folder(path)) {
        return true;
    }
    if (!make_parent(path, faults)) {
        return false;
    }
    return mkdir(path, 0777) == 0 || (errno == EEXIST && files_is_folder(path)) ||
           report_errno(faults, path, "make the folder");
}

/* On a full disk a small write succeeds, and only the flush or the close fails. */
static bool write_and_sync(const char *path, const char *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    const bool written =
        fwrite(bytes, 1, length, file) == length && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

char *files_backup_path(const char *path)
{
    return memory_printf("%s.previous", path);
}

/* A link and not a rename, so that there is no moment without the file itself. A file system that has no
 * links goes without a backup rather than without a save. */
static void keep_previous(const char *path)
{
    char *previous = files_backup_path(path);
    if (files_exist(path)) {
        unlink(previous);
        link(path, previous);
    }
    free(previous);
}

bool files_write(const char *path, const char *bytes, size_t length, Backup backup, Faults *faults)
{
    if (!make_parent(path, faults)) {
        return false;
    }
    /* Named for this process, so that two running copies never share one. */
    char *temporary = memory_printf("%s.%ld.tmp", path, (long)getpid());
    bool written = write_and_sync(temporary, bytes, length);
    if (written && backup == BACKUP_KEEP) {
        keep_previous(path);
    }
    written = written && rename(temporary, path) == 0;
    if (!written) {
        report_errno(faults, path, "write");
        unlink(temporary);
    }
    free(temporary);
    return written;
}

char *files_set_aside(const char *path, const char *stem, Faults *faults)
{
    const int folder = folder_length(path);
    const char *extension = strrchr(path + folder, '.');
    char *aside = NULL;
    for (int number = 1; !aside || files_exist(aside); number++) {
        free(aside);
        aside = memory_printf("%.*s%s-%d%s", folder, path, stem, number, extension ? extension : "");
    }
    if (rename(path, aside) != 0) {
        report_errno(faults, path, "set the file aside");
        free(aside);
        return NULL;
    }
    return aside;
}

bool files_move(const char *from, const char *to, Faults *faults)
{
    return rename(from, to) == 0 || report_errno(faults, from, "move");
}

bool files_restore_backup(const char *path, const char *stem, Faults *faults)
{
    char *aside = files_set_aside(path, stem, faults);
    char *backup = files_backup_path(path);
    const bool restored = aside && (!files_exist(backup) || files_move(backup, path, faults));
    free(backup);
    free(aside);
    return restored;
}

bool files_remove(const char *path, Faults *faults)
{
    if (unlink(path) != 0) {
        return report_errno(faults, path, "remove");
    }
    char *backup = files_backup_path(path);
    unlink(backup);
    free(backup);
    return true;
}

double files_written_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9
                                    : 0;
}

/* The file itself is replaced at each write, so the lock is on a hidden one beside it. */
bool files_lock(FileLock *lock, const char *path, Patience patience)
{
    const int folder = folder_length(path);
    char *token = memory_printf("%.*s.%s.lock", folder, path, path + folder);
    Faults unheeded = {0};
    const int handle = make_parent(path, &unheeded) ? open(token, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    const bool taken = handle >= 0 &&
                       flock(handle, patience == LOCK_AT_ONCE ? LOCK_EX | LOCK_NB : LOCK_EX) != 0 &&
                       errno == EWOULDBLOCK;
    faults_free(&unheeded);
    free(token);
    *lock = (FileLock){handle + 1};
    if (taken) {
        files_unlock(lock);
    }
    return !taken;
}

void files_unlock(FileLock *lock)
{
    if (lock->handle > 0) {
        close(lock->handle - 1);
    }
    *lock = (FileLock){0};
}

char *files_shipped(const char *relative)
{
    char *base = SDL_GetBasePath();
    char *path = memory_printf("%s%s", base ? base : "", relative);
    SDL_free(base);
    return path;
}

bool files_read_shipped(const char *relative, Arena *arena, Source *source, Faults *faults)
{
    char *path = files_shipped(relative);
    const bool read = files_read(path, arena, source, faults);
    free(path);
    return read;
}

char *files_default_home(void)
{
    char *folder = SDL_GetPrefPath("", "meanderley");
    char *home = folder ? memory_printf("%.*s", (int)strlen(folder) - 1, folder) : NULL;
    SDL_free(folder);
    return home;
}

bool files_read_if_there(const char *path, const Schema *schema, void *value, Faults *faults)
{
    Arena arena = {0};
    Source source;
    const bool read = !files_exist(path) || (files_read(path, &arena, &source, faults) &&
                                             fields_read(schema, value, source, &(Reader){.faults = faults}));
    arena_free(&arena);
    return read;
}
