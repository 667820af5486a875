#include "platform/files.h"

#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *files_make_scratch(Faults *faults)
{
    const char *parent = getenv("TMPDIR");
    char *folder = memory_printf("%s/meanderley-XXXXXX", parent && parent[0] ? parent : "/tmp");
    if (mkdtemp(folder)) {
        return folder;
    }
    faults_add(faults, (Where){folder, 1, 1}, "cannot make this folder: %s", strerror(errno));
    free(folder);
    return NULL;
}

void files_remove_scratch(const char *folder)
{
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk) {
        return;
    }
    for (const FTSENT *entry = fts_read(walk); entry; entry = fts_read(walk)) {
        if (entry->fts_info != FTS_D) {
            remove(entry->fts_path);
        }
    }
    fts_close(walk);
}
