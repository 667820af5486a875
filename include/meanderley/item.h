/* Whatever can lie in a slot, be bought or be given: data/items/. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/effect.h"

typedef enum ItemKind {
    /* Counted in the purse. Exactly one item is of each of these kinds. */
    ITEM_STEPS,
    ITEM_KEYS,
    ITEM_GEMS,
    ITEM_COINS,
    ITEM_XP,
    /* Exactly one of each of these too. */
    ITEM_PIECE,
    ITEM_CACHE, /* the pieces that a mark hides; a slot's amount counts pieces */
    ITEM_JIGSAW_KEY,

    ITEM_FOOD,  /* eaten as it is taken */
    ITEM_NOTE,  /* goes to the text folder */
    ITEM_PLAN,  /* joins the draft pool */
    ITEM_TOOL,  /* held, and bends a rule */
    ITEM_TOKEN, /* held until a lock, a task or a person wants it; there is only one of each */
    ITEM_KIND_COUNT
} ItemKind;

enum { PURSE_SIZE = ITEM_XP + 1, SOLE_ITEM_KINDS = ITEM_JIGSAW_KEY + 1 };

typedef struct ItemDef {
    const char *id;
    Where where;
    const char *name;
    const char *plural; /* or NULL */
    const char *info;   /* or NULL */
    const char *text;   /* a note's words */
    const char *icon;   /* a name in assets/icons/, or NULL */
    Ref prop;
    int strewn_from; /* the rank from which a note of the story turns up, or 0 */
    uint8_t kind;    /* an ItemKind */
    int steps;       /* what one helping of a food gives */
    uint8_t ability; /* an Ability */
    bool used_up;    /* each use spends one, and so several can be held */
    bool discloses;  /* leaving with it tells the secret */
    Effect *effects;
    int effect_count;
    uint32_t triggers; /* derived: a bit for each Trigger that its effects use */
} ItemDef;

/* Indexed by ItemKind, and ending in NULL. */
extern const char *const item_kind_names[];

extern const Schema item_schema;

static inline const ItemDef *content_item(const Content *content, Ref ref)
{
    return (const ItemDef *)content->definitions[KIND_ITEM] + ref;
}

/* The name to put after a count: "1 key", "2 keys". */
static inline const char *item_name(const ItemDef *item, int count)
{
    return count != 1 && item->plural ? item->plural : item->name;
}
