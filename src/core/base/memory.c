#include "meanderley/memory.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_BYTES = 64 << 10 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) char bytes[];
} ArenaBlock;

static void *or_abort(void *allocation)
{
    if (!allocation) {
        abort();
    }
    return allocation;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(MAX(count, 1), size));
}

char *memory_vprintf(const char *format, va_list args)
{
    va_list again;
    va_copy(again, args);
    size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    char *text = memory_new(size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *memory_printf(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = memory_vprintf(format, args);
    va_end(args);
    return text;
}

void memory_append(char **text, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *more = memory_vprintf(format, args);
    va_end(args);
    char *both = memory_printf("%s%s", *text, more);
    free(more);
    free(*text);
    *text = both;
}

void *memory_reserve(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    *capacity = MAX(needed, MAX(*capacity * 2, 8));
    return or_abort(realloc(items, (size_t)*capacity * size));
}

void *arena_new(Arena *arena, size_t count, size_t size)
{
    size_t bytes = (count * size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    ArenaBlock *block = arena->newest;
    if (!block || block->used + bytes > block->size) {
        size_t room = MAX(bytes, ARENA_BLOCK_BYTES);
        block = memory_new(1, sizeof *block + room);
        block->size = room;
        block->older = arena->newest;
        arena->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

char *arena_string(Arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(arena_new(arena, size, 1), text, size);
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
