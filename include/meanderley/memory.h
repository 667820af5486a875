/* Memory by lifetime. Running out of it aborts, so nothing here returns NULL. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#define NEVER_NULL __attribute__((returns_nonnull))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Zeroed heap memory and heap strings; release them with free(). */
NEVER_NULL void *memory_new(size_t count, size_t size);
NEVER_NULL PRINTF_LIKE(1) char *memory_printf(const char *format, ...);
NEVER_NULL char *memory_vprintf(const char *format, va_list args);
/* Replaces a heap string with a longer one. */
PRINTF_LIKE(2) void memory_append(char **text, const char *format, ...);

/* Returns `items`, moved if need be so that it holds `needed` elements. New elements are not zeroed. */
NEVER_NULL void *memory_reserve(void *items, int *capacity, int needed, size_t size);

/* A growing list. Zero is empty; release it with free(list.items). */
#define LIST_OF(Type)            \
    struct {                     \
        __typeof__(Type) *items; \
        int count, capacity;     \
    }

/* Appends a value, which must not point into the list. */
#define LIST_PUSH(list, ...)                                                                        \
    do {                                                                                            \
        (list).items =                                                                              \
            memory_reserve((list).items, &(list).capacity, (list).count + 1, sizeof *(list).items); \
        (list).items[(list).count] = (__VA_ARGS__);                                                 \
        (list).count++;                                                                             \
    } while (0)

/* Many allocations that die together. Zero is an empty arena. */
typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

NEVER_NULL void *arena_new(Arena *arena, size_t count, size_t size); /* zeroed */
NEVER_NULL char *arena_string(Arena *arena, const char *text);
void arena_free(Arena *arena);
