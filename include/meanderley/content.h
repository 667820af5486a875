/* Everything that designers write, read from an ordered list of folders. Immutable once loaded. */
#pragma once

#include "meanderley/fields.h"
#include "meanderley/text.h"

/* Each kind has a row in content/kinds.c and a typed accessor beside its definition. */
typedef enum ContentKind {
    KIND_JIGSAW,
    KIND_MONDRIAN,
    KIND_MOUSE,
    KIND_MAZE,
    KIND_GARMENT,
    KIND_FIGURE,
    KIND_TAILOR,

    KIND_ITEM,
    KIND_DIALOGUE,
    KIND_FOE,
    KIND_ROOM,
    KIND_ESTATE,
    KIND_LOCK,
    KIND_TASK,

    KIND_TEXTURE,

    KIND_MATERIAL,
    KIND_PROP,
    KIND_SCENE,

    KIND_TROPHY,
    KIND_SOUND,
    KIND_INSTRUMENT,
    KIND_SCORE,
    KIND_CUTSCENE,

    KIND_COUNT
} ContentKind;

enum { CONTENT_MAX_PER_KIND = 4096, ID_MAX_BYTES = 47 };

/* A file in a data or mod folder. Its `place` there, such as "rooms/library.json", tells its kind;
 * a file with no place is told by its keys. */
typedef struct ContentFile {
    Source source;
    const char *place;
    int layer;       /* its folder's position in the list: a later layer replaces an earlier one's ids */
    const char *mod; /* that folder's name in UTF-8, or NULL for the shipped data */
} ContentFile;

typedef struct Content {
    Catalogue catalogues[KIND_COUNT];
    void *definitions[KIND_COUNT]; /* arrays, in the catalogues' order */
    TextTable text;
    const char **mods; /* their names, in the order of loading */
    int mod_count;
    uint64_t rules_hash; /* of all that can change how a game goes; scenes and text stay out */
    Arena arena;
} Content;

/* NULL, with every fault found, if anything is wrong. Keeps nothing of `files`. */
Content *content_load(const ContentFile *files, int file_count, Faults *faults);
void content_free(Content *content);

/* Whether a place, such as "rooms/library.json", is in a folder that holds content. */
bool content_reads_place(const char *place);

/* A kind's folder, such as "rooms" or "levels/jigsaw". */
const char *content_folder(ContentKind kind);

const Schema *content_schema(ContentKind kind);

const void *content_definition(const Content *content, ContentKind kind, Ref ref);

static inline int content_count(const Content *content, ContentKind kind)
{
    return content->catalogues[kind].count;
}

static inline const char *content_id(const Content *content, ContentKind kind, Ref ref)
{
    return content->catalogues[kind].ids[ref];
}

static inline Ref content_find(const Content *content, ContentKind kind, const char *id)
{
    return catalogue_find(&content->catalogues[kind], id);
}

static inline Catalogues content_catalogues(const Content *content)
{
    return (Catalogues){content->catalogues, KIND_COUNT};
}
