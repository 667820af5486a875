#include "app/scratch.h"

#include "app/driver.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

Scratch scratch_new(void)
{
    return (Scratch){driver_home_new()};
}

void scratch_free(Scratch *scratch)
{
    driver_home_free(scratch->folder);
    arena_free(&scratch->arena);
}

const char *scratch_path(Scratch *scratch, const char *name)
{
    char *path = memory_printf("%s/%s", scratch->folder, name);
    const char *kept = arena_string(&scratch->arena, path);
    free(path);
    return kept;
}

void scratch_write(Scratch *scratch, const char *name, const char *text)
{
    assert_true(files_write(scratch_path(scratch, name), text, strlen(text), BACKUP_NONE, &(Faults){0}));
}

const char *scratch_read(Scratch *scratch, const char *name)
{
    Source source = {0};
    assert_true(files_read(scratch_path(scratch, name), &scratch->arena, &source, &(Faults){0}));
    return source.bytes;
}
