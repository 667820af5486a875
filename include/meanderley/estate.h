/* The grounds that a game is played on, and its economy: data/estates/. */
#pragma once

#include "meanderley/item.h"
#include "meanderley/maze.h"
#include "meanderley/room.h"
#include "meanderley/slots.h"
#include "meanderley/torus_map.h"

#define DEFAULT_ESTATE "standard"

enum { MARKS_MAX = 4 };

/* What holds while the player has one rank. */
typedef struct RankDef {
    int rarity[RARITY_COUNT]; /* a room's weight in the draw */
    int gems;                 /* added to the price of rooms that have one */
    int prices;               /* shop prices, in percent */
} RankDef;

/* A line of a table of chance finds. */
typedef struct LootDef {
    Ref what;
    int least, most;
    int weight;
} LootDef;

typedef struct LootTable {
    int chance; /* that a slot holds anything, in percent */
    LootDef *finds;
    int find_count;
    int total_weight; /* derived */
} LootTable;

/* A chance in percent, which grows evenly from the start to the furthest cell. */
typedef struct Slope {
    int near, far;
} Slope;

/* What each feat earns. */
typedef struct XpTable {
    int rank, cache, jigsaw, exit;
    int rare_room, locked_chest, walls_whole, secret;
} XpTable;

enum { COMPANY_MAX = 4 };

/* Where a bound soul goes. */
typedef struct RealmDef {
    Ref maze;                          /* NO_REF if there is no Realm */
    int allowances[DESTINATION_COUNT]; /* steps given beyond the walk back */
    Ref company[COMPANY_MAX];          /* conversations at the crossing; the first greets each arrival */
    int company_count;
} RealmDef;

typedef struct EstateDef {
    const char *id;
    Where where;
    const char *name;
    const char *info;
    int order;      /* its place in the list of a new game */
    bool suggested; /* for a first game */

    int width, height;
    Ref start_room, target_room;
    Cell start, target;
    Cell marks[MARKS_MAX];
    int mark_count;

    Ref jigsaw;
    int cache_pieces; /* at each mark */
    int pace;         /* the drafts in which the other pieces and the Jigsaw Key turn up */

    int steps, keys, gems, coins;
    int break_steps;
    int story; /* the chance that a new room holds one of its notes, in percent */
    Slope locked_doors, chests, locked_chests;
    RankDef ranks[RANK_COUNT];
    Ref finds_from; /* the estate whose lines fill any table that has none */
    LootTable loose, hidden, chest, dig;
    XpTable xp;
    RealmDef realm;

    /* Derived. */
    int piece_count, loose_pieces;
    Ref promised[PROMISED_MAX]; /* the rooms with `offered_by`, most urgent first */
    int promised_count;
    Ref sole_items[SOLE_ITEM_KINDS]; /* by ItemKind */
} EstateDef;

extern const Schema estate_schema;

static inline const LootTable *estate_table(const EstateDef *estate, SlotKind kind)
{
    const LootTable *tables[SLOT_KIND_COUNT] = {&estate->loose, &estate->hidden, &estate->hidden,
                                                &estate->chest, &estate->dig};
    return tables[kind];
}

static inline const EstateDef *content_estate(const Content *content, Ref ref)
{
    return (const EstateDef *)content->definitions[KIND_ESTATE] + ref;
}
