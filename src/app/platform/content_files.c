#include "platform/content_files.h"

#include "platform/assets.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static const char schemas_folder[] = "schemas/";

void content_files_add_file(ContentFiles *files, const char *path, const char *place, Faults *faults)
{
    Source source;
    if (files_read(path, &files->arena, &source, faults)) {
        LIST_PUSH(files->list,
                  (ContentFile){source, arena_string(&files->arena, place), files->layer_count - 1});
    }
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
            content_files_add_file(files, path, places.items[i], faults);
        }
        free(path);
    }
    free(places.items);
}

void content_files_add_folder(ContentFiles *files, const char *folder, Faults *faults)
{
    assets_add_mod(folder);
    add_layer(files, folder, true, faults);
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

PathList content_files_mods(const char *home, const char *const *named, int named_count, Arena *arena,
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
    const PathList folders = content_files_mods(home, mods, mod_count, &files->arena, faults);
    for (int i = 0; i < folders.count; i++) {
        content_files_add_folder(files, folders.items[i], faults);
    }
    free(folders.items);
}

void content_files_free(ContentFiles *files)
{
    free(files->list.items);
    arena_free(&files->arena);
    *files = (ContentFiles){0};
}
