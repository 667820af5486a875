/* cmocka, and the files and content that tests share. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/events.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's failures leave by longjmp, which the static analyser cannot see. */
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_false
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail() abort()
#endif

/* Declares a test that needs no state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* A string as if it were the file `name`. */
Source source_from_text(const char *name, const char *text);

/* A file of the checkout, such as "tests/cases/rooms/clean.json", kept in `arena`. */
Source source_from_file(Arena *arena, const char *path);

/* A file of a mod. */
typedef struct ModFile {
    const char *place; /* such as "rooms/boot_room.json" */
    const char *text;
} ModFile;

/* The shipped data with a mod over it; NULL and faults if it does not load. */
Content *content_try_mod(const ModFile *mod, int count, Faults *faults);

/* The same, failing the test on a fault. Release with content_free. */
Content *content_with_mod(const ModFile *mod, int count);

/* The shipped data, loaded once and never freed. */
const Content *content_shipped(void);

/* Fails unless some fault holds both strings, such as "room.json:3:" and "whole number". */
void assert_fault(const Faults *faults, const char *position, const char *cause);

/* The first of that kind, or NULL. */
const Event *events_find(const Events *events, EventKind kind);
