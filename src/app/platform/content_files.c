#include "platform/content_files.h"

#include "meanderley/rng.h"
#include "platform/assets.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static const char schemas_folder[] = "schemas/";

static void add_file(ContentFiles *files, const char *path, const char *place, Faults *faults)
{
    Source source;
    if (files_read(path, &files->arena, &source, faults)) {
        LIST_PUSH(files->list,
                  (ContentFile){source, arena_string(&files->arena, place), files->layer_count - 1});
    }
}

/* A folder's name may be any bytes, but a save that is not UTF-8 would not load. */
static const char *name_mod(Arena *arena, const char *folder)
{
    char *real = realpath(folder, NULL);
    char *name = arena_string(arena, real ? strrchr(real, '/') + 1 : folder);
    free(real);
    int32_t code = 0;
    for (char *at = name; *at;) {
        const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)at, -1, &code);
        if (length < 0) {
            *at = '?';
        }
        at += MAX(length, 1);
    }
    return name;
}

static void add_layer(ContentFiles *files, const char *folder, bool is_mod, Faults *faults)
{
    files->layer_count++;
    PathList places = {0};
    files_list(folder, ".json", &files->arena, &places, faults);
    const size_t length = strlen(folder);
    const char *separator = length > 0 && folder[length - 1] == '/' ? "" : "/";
    for (int i = 0; i < places.count; i++) {
        /* Those are for editors, and are not content. */
        if (strncmp(places.items[i], schemas_folder, strlen(schemas_folder)) == 0) {
            continue;
        }
        char *path = memory_printf("%s%s%s", folder, separator, places.items[i]);
        if (is_mod && files_exist(path) && !files_lie_within(path, folder)) {
            faults_add(faults, (Where){path, 1, 1}, "this is a link that leads out of its mod's folder");
        } else {
            add_file(files, path, places.items[i], faults);
        }
        free(path);
    }
    free(places.items);
}

void content_files_add_folder(ContentFiles *files, const char *folder, Faults *faults)
{
    assets_add_mod(folder);
    const int first = files->list.count;
    add_layer(files, folder, true, faults);
    const char *name = name_mod(&files->arena, folder);
    for (int i = first; i < files->list.count; i++) {
        files->list.items[i].mod = name;
    }
}

/* The listing is sorted, so the files of one mod are neighbours. */
static void list_installed_mods(const char *folder, Arena *arena, PathList *mods, Faults *faults)
{
    PathList paths = {0};
    files_list(folder, ".json", arena, &paths, faults);
    for (int i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const size_t length = strcspn(path, "/");
        const bool begins_mod = i == 0 || strncmp(path, paths.items[i - 1], length + 1) != 0;
        if (path[length] == '/' && begins_mod) {
            char *mod = memory_printf("%s/%.*s", folder, (int)length, path);
            LIST_PUSH(*mods, arena_string(arena, mod));
            free(mod);
        }
    }
    free(paths.items);
}

static PathList list_mods(const char *home, const char *const *named, int named_count, Arena *arena,
                          Faults *faults)
{
    PathList mods = {0};
    if (home) {
        char *installed = memory_printf("%s/mods", home);
        if (files_is_folder(installed)) {
            list_installed_mods(installed, arena, &mods, faults);
        }
        free(installed);
    }
    for (int i = 0; i < named_count; i++) {
        LIST_PUSH(mods, named[i]);
    }
    return mods;
}

void content_files_gather(ContentFiles *files, const char *home, const char *const *mods, int mod_count,
                          Faults *faults)
{
    char *data = files_shipped("data");
    add_layer(files, data, false, faults);
    free(data);
    const PathList folders = list_mods(home, mods, mod_count, &files->arena, faults);
    for (int i = 0; i < folders.count; i++) {
        content_files_add_folder(files, folders.items[i], faults);
    }
    free(folders.items);
}

Content *content_files_load(const char *home, const char *const *mods, int mod_count, Faults *faults)
{
    ContentFiles files = {0};
    const int faults_before = faults->count;
    content_files_gather(&files, home, mods, mod_count, faults);
    Content *content =
        faults->count == faults_before ? content_load(files.list.items, files.list.count, faults) : NULL;
    content_files_free(&files);
    return content;
}

uint64_t content_files_stamp(const char *home, const char *const *mods, int mod_count)
{
    Arena arena = {0};
    Faults unheeded = {0};
    PathList folders = list_mods(home, mods, mod_count, &arena, &unheeded);
    char *shipped[] = {files_shipped("data"), files_shipped("assets")};
    uint64_t stamp = hash_mix(files_stamp(shipped[0]), files_stamp(shipped[1]));
    for (int i = 0; i < folders.count; i++) {
        stamp = hash_mix(stamp, files_stamp(folders.items[i]));
    }
    free(shipped[0]);
    free(shipped[1]);
    free(folders.items);
    faults_free(&unheeded);
    arena_free(&arena);
    return stamp;
}

const char *content_files_place(const char *path)
{
    int folders = 0;
    for (const char *at = path + strlen(path); at >= path && folders <= 2; at--) {
        const bool begins_name = at == path || at[-1] == '/';
        if (begins_name && content_reads_place(at)) {
            return at;
        }
        folders += begins_name;
    }
    return NULL;
}

void content_files_free(ContentFiles *files)
{
    free(files->list.items);
    arena_free(&files->arena);
    *files = (ContentFiles){0};
}
