/* A type of room: data/rooms/. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/direction.h"
#include "meanderley/effect.h"
#include "meanderley/puzzle.h"

typedef enum Category {
    CATEGORY_SPECIAL,
    CATEGORY_BLUE,
    CATEGORY_BEDROOM,
    CATEGORY_HALLWAY,
    CATEGORY_GREEN,
    CATEGORY_SHOP,
    CATEGORY_RED,
    CATEGORY_BLACK,
    CATEGORY_COUNT
} Category;

typedef enum Rarity { RARITY_COMMON, RARITY_STANDARD, RARITY_UNUSUAL, RARITY_RARE, RARITY_COUNT } Rarity;

typedef enum Layout {
    LAYOUT_DEAD_END,
    LAYOUT_STRAIGHT,
    LAYOUT_CORNER,
    LAYOUT_T,
    LAYOUT_CROSS,
    LAYOUT_COUNT
} Layout;

/* How a room comes to be drafted. */
typedef enum Pool {
    POOL_BASIC,  /* in the pool from the start, or from its rank */
    POOL_ADDED,  /* once an effect adds it */
    POOL_STUDIO, /* likewise, from the studio's list */
    POOL_PLAN,   /* once its plan is found */
    POOL_OUTER,  /* only at doors that ask for it */
    POOL_NONE,
    POOL_COUNT
} Pool;

/* Text keys are "category.NAME" and "rarity.NAME". All are indexed by their enum and end in NULL. */
extern const char *const category_names[];
extern const char *const rarity_names[];
extern const char *const layout_names[];
extern const char *const pool_names[];

enum { RANK_COUNT = 8, STOCK_MAX = 8, PROMISED_MAX = 8 };

/* A line of a shop's stock, sold once. */
typedef struct StockDef {
    Ref what;
    int amount;
    int price; /* in coins, before rank and charms */
    int rank;  /* from 1 */
} StockDef;

typedef enum LevelChoice { LEVEL_BY_RANK, LEVEL_BY_SEED } LevelChoice;

typedef struct RoomPuzzle {
    Where where;
    uint8_t kind; /* a PuzzleKind */
    uint8_t by;   /* a LevelChoice */
    const char **levels;
    int level_count;
} RoomPuzzle;

typedef struct RoomDef {
    const char *id;
    Where where;
    const char *name;
    const char *info; /* what its card says; "" for a plain room */
    Ref scene;
    uint8_t category; /* a Category */
    Sides doors;      /* as if entered from the south */
    bool is_long;
    uint8_t rarity; /* a Rarity */
    uint8_t pool;   /* a Pool */
    int gems;
    int rank;       /* from 1 */
    int copies;     /* the most that one house may hold, or 0 for any number */
    int offered_by; /* every game offers it free within this many drafts, unless 0 */
    bool kept;      /* it stays where it was put for the next game */
    bool bare;      /* it holds no chance finds */
    Effect *effects;
    int effect_count;
    StockDef stock[STOCK_MAX];
    int stock_count;
    RoomPuzzle puzzle;
    Ref foe;   /* that waits in it, or NO_REF */
    bool trap; /* a foe that walks in is gone */
    bool menhir;
    Ref host; /* the conversation of whoever stands in it, or NO_REF */

    /* Derived. */
    uint8_t layout;    /* a Layout */
    uint32_t traits;   /* what a RoomFilter looks at */
    uint32_t triggers; /* a bit for each Trigger that its effects use */
    bool sends;        /* it can carry the player off */
    bool narrows;      /* one of its doors offers only certain rooms */
} RoomDef;

extern const Schema room_schema;

static inline const RoomDef *content_room(const Content *content, Ref ref)
{
    return (const RoomDef *)content->definitions[KIND_ROOM] + ref;
}

/* Whether its rooms wait for an effect to add them. */
static inline bool pool_waits(Pool pool)
{
    return pool >= POOL_ADDED && pool <= POOL_PLAN;
}

static inline bool room_is_draftable(const RoomDef *room)
{
    return room->pool != POOL_NONE;
}

/* Whether a clue or a lock may be put in it: only if a player can be asked to go in, and to stay. */
static inline bool room_can_exhibit(const RoomDef *room)
{
    return room->category != CATEGORY_RED && !room->bare && !room->sends;
}

static inline bool room_has_puzzle(const RoomDef *room)
{
    return room->puzzle.level_count > 0;
}

static inline bool filter_matches(const RoomFilter *filter, const Content *content, Ref room)
{
    bool named = filter->id_count == 0;
    for (int i = 0; i < filter->id_count; i++) {
        named |= filter->ids[i] == room;
    }
    return named && (content_room(content, room)->traits & filter->rejects) == 0;
}
