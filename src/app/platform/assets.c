#include "platform/assets.h"

#include "platform/files.h"

#include <SDL_error.h>
#include <stdlib.h>
#include <string.h>

/* For the life of the process, as the command line that names them is. */
static LIST_OF(char *) mods;

void assets_add_mod(const char *folder)
{
    for (int i = 0; i < mods.count; i++) {
        if (strcmp(mods.items[i], folder) == 0) {
            return;
        }
    }
    LIST_PUSH(mods, memory_printf("%s", folder));
}

static char *find_in(const char *folder, const char *name)
{
    char *path = memory_printf("%s/%s", folder, name);
    if (!files_lie_within(path, folder)) {
        free(path);
        return NULL;
    }
    return path;
}

char *assets_find(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *name = memory_vprintf(format, args);
    va_end(args);

    char *path = NULL;
    for (int i = mods.count - 1; i >= 0 && !path; i--) {
        path = find_in(mods.items[i], name);
    }
    char *shipped = files_shipped("assets");
    path = path ? path : find_in(shipped, name);
    if (!path) {
        SDL_SetError("there is no %s in the game's assets or inside any mod", name);
    }
    free(shipped);
    free(name);
    return path;
}
