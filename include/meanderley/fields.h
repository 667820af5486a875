/* Field tables. A struct has one, and shared walkers read it from JSON, write it and hash it:
 *
 *     static const Field room_fields[] = {
 *         FIELD(RoomDef, id, .required = true, .doc = "Permanent name, used in saves."),
 *         FIELD(RoomDef, gems, .max = 9, .doc = "Price to draft."),
 *         FIELD(RoomDef, category, .names = category_names, .doc = "Colour on the map."),
 *         FIELD_LIST(RoomDef, effects, effect_count, .schema = &effect_schema, .doc = "What it does."),
 *     };
 *     const Schema room_schema = SCHEMA(RoomDef, room_fields, .check = check_room);
 *
 * The member's C type picks the JSON type: bool, any integer, float, char[N], const char * (kept in the
 * arena) or a struct. A uint64_t is written as hexadecimal text, since JSON numbers would round it. */
#pragma once

#include "meanderley/faults.h"

#include <stdbool.h>
#include <stdint.h>

/* A piece of content by its place in a catalogue; files hold its id. */
typedef int16_t Ref;
enum { NO_REF = -1 };

/* The ids of one kind of content, sorted. */
typedef struct Catalogue {
    const char *noun;
    const char **ids;
    int count;
} Catalogue;

typedef struct Catalogues {
    const Catalogue *kinds;
    int count;
} Catalogues;

Ref catalogue_find(const Catalogue *catalogue, const char *id);

/* What reading needs. Plain bounded data needs no arena, and data without a Ref no catalogues. */
typedef struct Reader {
    Faults *faults;
    Arena *arena;
    Catalogues catalogues;
} Reader;

/* A value with a notation of its own, such as a colour or a formula. Readers report their own faults. */
typedef struct Codec {
    void (*from_text)(void *value, const char *text, Where where, const Reader *reader);
    /* NULL if only text will do. */
    void (*from_number)(void *value, double number, Where where, const Reader *reader);
    char *(*to_text)(const void *value); /* a heap string; NULL if never written or hashed */
} Codec;

typedef enum ValueType {
    VALUE_BOOL,
    VALUE_SIGNED,
    VALUE_UNSIGNED,
    VALUE_HEX,
    VALUE_FLOAT,
    VALUE_CHARS,
    VALUE_STRING,
    VALUE_WHERE, /* not in the file: a Where member receives the object's own position */
    VALUE_STRUCT,
} ValueType;

typedef enum Repeat { REPEAT_ONE, REPEAT_ARRAY, REPEAT_BOUNDED, REPEAT_LIST, REPEAT_MAP } Repeat;

typedef struct Field {
    const char *doc;
    const char *key; /* in files, where it differs from the member's name */
    bool required;
    bool cosmetic;               /* left out of hashes; words must be so to be translated */
    double min, max;             /* if both are 0, whatever the type holds */
    double preset;               /* a number, bool or enum when the key is absent; a Ref is then NO_REF */
    const char *const *names;    /* an enum's words, ending in NULL, read without regard to case */
    const char *const *flags;    /* likewise for a bit set, written as a list of words */
    const char *refers_to;       /* a Ref's catalogue, by its noun */
    const struct Schema *schema; /* a struct's own table */
    const Codec *codec;

    /* Set by the macros. */
    const char *member;
    ValueType type;
    Repeat repeat;
    size_t offset, size, count_offset;
    int capacity;
} Field;

/* Its name in files. */
const char *field_key(const Field *field);

typedef struct Schema {
    const Field *fields;
    int field_count;
    size_t size;
    const char *name; /* in the reference */
    /* Rules that span fields. It runs only on an object whose fields all read well, and may derive members.
     */
    void (*check)(void *value, Where where, const Reader *reader);
} Schema;

// clang-format off
#define MEMBER_OF(Type, name) (((Type *)0)->name)
#define VALUE_TYPE_OF(value) _Generic((value), \
    bool: VALUE_BOOL, int8_t: VALUE_SIGNED, int16_t: VALUE_SIGNED, int32_t: VALUE_SIGNED, \
    uint8_t: VALUE_UNSIGNED, uint16_t: VALUE_UNSIGNED, uint32_t: VALUE_UNSIGNED, uint64_t: VALUE_HEX, \
    float: VALUE_FLOAT, char *: VALUE_CHARS, const char *: VALUE_STRING, Where: VALUE_WHERE, \
    default: VALUE_STRUCT)
#define FIELD_PLACE(Type, name, element, how) \
    .member = #name, .offset = offsetof(Type, name), .type = VALUE_TYPE_OF(element), .size = sizeof(element), \
    .repeat = (how)
#define FIELD_COUNTED_BY(Type, count) .count_offset = _Generic(MEMBER_OF(Type, count), int: offsetof(Type, count))

/* One value. */
#define FIELD(Type, name, ...) {FIELD_PLACE(Type, name, MEMBER_OF(Type, name), REPEAT_ONE), __VA_ARGS__}
/* `T name[N]`: exactly N values. */
#define FIELD_ARRAY(Type, name, ...) \
    {FIELD_PLACE(Type, name, MEMBER_OF(Type, name)[0], REPEAT_ARRAY), \
     .capacity = COUNT_OF(MEMBER_OF(Type, name)), __VA_ARGS__}
/* `T name[N]` and `int count`: up to N values. */
#define FIELD_BOUNDED(Type, name, count, ...) \
    {FIELD_PLACE(Type, name, MEMBER_OF(Type, name)[0], REPEAT_BOUNDED), FIELD_COUNTED_BY(Type, count), \
     .capacity = COUNT_OF(MEMBER_OF(Type, name)), __VA_ARGS__}
/* `T *name` and `int count`: any number of values, kept in the arena. */
#define FIELD_LIST(Type, name, count, ...) \
    {FIELD_PLACE(Type, name, MEMBER_OF(Type, name)[0], REPEAT_LIST), FIELD_COUNTED_BY(Type, count), __VA_ARGS__}
/* The same from a JSON object, in the file's order. The first two fields of `.schema` take key and value. */
#define FIELD_MAP(Type, name, count, ...) \
    {FIELD_PLACE(Type, name, MEMBER_OF(Type, name)[0], REPEAT_MAP), FIELD_COUNTED_BY(Type, count), __VA_ARGS__}

/* SCHEMA(Type, fields, .check = function), or .check = NULL. */
#define SCHEMA(Type, table, ...) \
    {.fields = (table), .field_count = COUNT_OF(table), .size = sizeof(Type), .name = #Type, __VA_ARGS__}
// clang-format on

/* A file's bytes, borrowed. `bytes[length]` is a NUL. */
typedef struct Source {
    const char *name;
    const char *bytes;
    size_t length;
} Source;

enum { JSON_MAX_BYTES = 8 << 20, JSON_MAX_DEPTH = 64 };

/* Fills `value` from a JSON object. False, with faults, if anything is wrong; `value` is then unusable. */
bool fields_read(const Schema *schema, void *value, Source source, const Reader *reader);

/* Whether its "format" is above `format`. If so, a fault names both, and calls the file a `noun`. */
bool fields_are_newer(Source source, const char *noun, int format, Faults *faults);

/* Sets `value` as an empty object would. */
void fields_preset(const Schema *schema, void *value);

typedef enum JsonLayout { JSON_ONE_LINE, JSON_INDENTED } JsonLayout;

/* JSON as a heap string. A field at its preset is left out unless it is required. */
char *fields_write(const Schema *schema, const void *value, Catalogues catalogues, JsonLayout layout);

/* Depends on what would be written and not on padding, indices or the compiler. */
uint64_t fields_hash(const Schema *schema, const void *value, Catalogues catalogues);
