#include "meanderley/audit.h"

#include <stdlib.h>
#include <string.h>

/* Past this many faults there is enough to mend already, and matching them to files would be slow. */
enum { MOST_TO_SALVAGE = 1000 };

typedef LIST_OF(ContentFile) FileList;

static bool is_blamed(const ContentFile *file, const Faults *faults)
{
    const size_t length = strlen(file->source.name);
    for (int i = 0; i < faults->count; i++) {
        if (strncmp(faults->items[i], file->source.name, length) == 0 && faults->items[i][length] == ':') {
            return true;
        }
    }
    return false;
}

/* False if no file was blamed but the first layer's, without which nothing can load. */
static bool set_aside(FileList *kept, FileList *aside, const Faults *faults)
{
    const int count = kept->count;
    kept->count = 0;
    for (int i = 0; i < count; i++) {
        const ContentFile file = kept->items[i];
        if (file.layer > 0 && is_blamed(&file, faults)) {
            LIST_PUSH(*aside, file);
        } else {
            kept->items[kept->count++] = file;
        }
    }
    return kept->count < count;
}

/* Whether it only misses something that a file set aside would have given. */
static bool is_an_echo(const char *fault, const FileList *aside)
{
    const char *unknown = strstr(fault, ": unknown ");
    const char *open = unknown ? strchr(unknown, '"') : NULL;
    if (!open) {
        return false;
    }
    char *name = memory_printf("%.*s\"", (int)strcspn(open + 1, "\"") + 1, open);
    bool echo = false;
    for (int i = 0; i < aside->count && !echo; i++) {
        echo = strstr(aside->items[i].source.bytes, name) != NULL;
    }
    free(name);
    return echo;
}

static bool is_news(const char *fault, const Faults *faults, const FileList *aside)
{
    for (int i = 0; aside->count > 0 && i < faults->count; i++) {
        if (strcmp(faults->items[i], fault) == 0) {
            return false;
        }
    }
    return !is_an_echo(fault, aside);
}

Content *audit_load(const ContentFile *files, int file_count, Faults *faults)
{
    FileList kept = {memory_new(file_count, sizeof *files), file_count, file_count};
    memcpy(kept.items, files, file_count * sizeof *files);
    FileList aside = {0};
    Content *content = NULL;
    for (bool again = true; again;) {
        Faults found = {0};
        content = content_load(kept.items, kept.count, &found);
        for (int i = 0; i < found.count; i++) {
            if (is_news(found.items[i], faults, &aside)) {
                LIST_PUSH(*faults, memory_printf("%s", found.items[i]));
            }
        }
        again = !content && found.count <= MOST_TO_SALVAGE && set_aside(&kept, &aside, &found);
        faults_free(&found);
    }
    free(kept.items);
    free(aside.items);
    return content;
}
