#include "support/testing.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Source source_from_text(const char *name, const char *text)
{
    return (Source){name, text, strlen(text)};
}

Source source_from_file(Arena *arena, const char *path)
{
    char *whole_path = memory_printf("%s/%s", SOURCE_DIR, path);
    FILE *file = fopen(whole_path, "rb");
    free(whole_path);
    assert_non_null(file);
    fseek(file, 0, SEEK_END);
    size_t length = (size_t)ftell(file);
    rewind(file);
    char *bytes = arena_new(arena, length + 1, 1);
    assert_int_equal(fread(bytes, 1, length, file), length);
    fclose(file);
    return (Source){arena_string(arena, path), bytes, length};
}

Content *content_try_mod(const ModFile *mod, int count, Faults *faults)
{
    glob_t found = {0};
    glob(SOURCE_DIR "/data/*/*.json", 0, NULL, &found);
    glob(SOURCE_DIR "/data/*/*/*.json", GLOB_APPEND, NULL, &found);
    Arena arena = {0};
    ContentFile *files = arena_new(&arena, found.gl_pathc + count, sizeof *files);
    int total = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i] + strlen(SOURCE_DIR "/");
        if (content_reads_place(path + strlen("data/"))) {
            files[total++] = (ContentFile){source_from_file(&arena, path), path + strlen("data/"), 0};
        }
    }
    for (int i = 0; i < count; i++) {
        files[total++] = (ContentFile){source_from_text(mod[i].place, mod[i].text), mod[i].place, 1};
    }
    Content *content = content_load(files, total, faults);
    arena_free(&arena);
    globfree(&found);
    return content;
}

static void print_faults(const Faults *faults)
{
    for (int i = 0; i < faults->count; i++) {
        print_error("%s\n", faults->items[i]);
    }
}

Content *content_with_mod(const ModFile *mod, int count)
{
    Faults faults = {0};
    Content *content = content_try_mod(mod, count, &faults);
    print_faults(&faults);
    faults_free(&faults);
    assert_non_null(content);
    return content;
}

const Content *content_shipped(void)
{
    static Content *shipped;
    if (!shipped) {
        shipped = content_with_mod(NULL, 0);
    }
    return shipped;
}

void assert_fault(const Faults *faults, const char *position, const char *cause)
{
    for (int i = 0; i < faults->count; i++) {
        if (strstr(faults->items[i], position) && strstr(faults->items[i], cause)) {
            return;
        }
    }
    print_faults(faults);
    fail_msg("no fault holds \"%s\" and \"%s\"", position, cause);
}

const Event *events_find(const Events *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return &events->items[i];
        }
    }
    return NULL;
}
