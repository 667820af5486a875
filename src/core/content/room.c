#include "content/rules_link.h"

const char *const category_names[] = {"special", "blue", "bedroom", "hallway", "green",
                                      "shop",    "red",  "black",   NULL};
const char *const rarity_names[] = {"common", "standard", "unusual", "rare", NULL};
const char *const layout_names[] = {"dead_end", "straight", "corner", "t", "cross", NULL};
const char *const pool_names[] = {"basic", "added", "studio", "plan", "outer", "none", NULL};

static const Field stock_fields[] = {
    FIELD(StockDef, what, .refers_to = "item", .required = true, .doc = "What is sold."),
    FIELD(StockDef, amount, .min = 1, .max = 99, .preset = 1, .doc = "How many."),
    FIELD(StockDef, price, .min = 1, .max = 99, .required = true, .doc = "In coins, before rank and charms."),
    FIELD(StockDef, rank, .min = 1, .max = RANK_COUNT, .preset = 1, .doc = "The rank needed to buy it."),
};
static const Schema stock_schema = SCHEMA(StockDef, stock_fields, .check = NULL);

static void check_puzzle(void *value, Where where, const Reader *reader)
{
    if (((const RoomPuzzle *)value)->level_count == 0) {
        faults_add(reader->faults, where, "a room's puzzle needs \"levels\", with one at least");
    }
}

static const char *const level_choice_names[] = {"rank", "seed", NULL};

static const Field puzzle_fields[] = {
    FIELD(RoomPuzzle, where, .doc = "Its position in the file."),
    FIELD(RoomPuzzle, kind, .names = puzzle_names, .required = true, .doc = "Which puzzle."),
    FIELD(RoomPuzzle, by, .names = level_choice_names, .doc = "What chooses the level."),
    FIELD_LIST(RoomPuzzle, levels, level_count, .doc = "The levels that it may set, easiest first."),
};
static const Schema puzzle_schema = SCHEMA(RoomPuzzle, puzzle_fields, .check = check_puzzle);

static Layout layout_of(Sides doors)
{
    switch (sides_count(doors)) {
    case 1:
        return LAYOUT_DEAD_END;
    case 2:
        return sides_has(doors, NORTH) ? LAYOUT_STRAIGHT : LAYOUT_CORNER;
    case 3:
        return LAYOUT_T;
    default:
        return LAYOUT_CROSS;
    }
}

static void derive_room(RoomDef *room)
{
    bool drafting = false;
    for (int i = 0; i < room->effect_count; i++) {
        room->triggers |= 1U << room->effects[i].trigger;
        room->sends |= room->effects[i].operation == OPERATION_SEND;
        room->narrows |= room->effects[i].operation == OPERATION_ONLY;
        drafting |= operation_grows_pool(room->effects[i].operation);
    }
    if (room->category == CATEGORY_SPECIAL) {
        room->pool = POOL_NONE;
    }
    if (room->rarity == RARITY_RARE || room->kept) {
        room->copies = 1;
    }
    room->layout = layout_of(room->doors);
    uint32_t missing = (uint32_t)!room->is_long << FEATURE_LONG | (uint32_t)!drafting << FEATURE_DRAFTING |
                       1U << (room->gems > 0 ? FEATURE_FREE : FEATURE_COSTLY);
    room->traits = 1U << (TRAIT_CATEGORIES + room->category) | 1U << (TRAIT_LAYOUTS + room->layout) |
                   1U << (TRAIT_RARITIES + room->rarity) | 1U << (TRAIT_POOLS + room->pool) |
                   missing << TRAIT_MISSING_FEATURES;
}

static const char *shape_fault(const RoomDef *room)
{
    if (!sides_has(room->doors, SOUTH)) {
        return "\"doors\" are given as if entered from the south, so they must include \"south\"";
    }
    if (room->category == CATEGORY_SPECIAL && room->pool != POOL_BASIC && room->pool != POOL_NONE) {
        return "a special room is never drafted, so it has no \"pool\"";
    }
    if ((room->rarity == RARITY_RARE || room->kept) && room->copies > 1) {
        return "a house holds a rare or a kept room only once, so it takes no \"copies\"";
    }
    if (room->menhir && room->host != NO_REF) {
        return "a room has one place for a figure, so it has a \"menhir\" or a \"host\" and not both";
    }
    if (room->offered_by > 0 && (room->is_long || room->gems > 0 || room->rank > 1 ||
                                 room->pool != POOL_BASIC || room->category == CATEGORY_SPECIAL)) {
        return "a room with \"offered_by\" must suit any door: square, free and in the pool from the start";
    }
    return NULL;
}

static void check_room(void *value, Where where, const Reader *reader)
{
    RoomDef *room = value;
    if (shape_fault(room)) {
        faults_add(reader->faults, where, "%s", shape_fault(room));
    }
    for (int i = 0; i < room->effect_count; i++) {
        if (room->effects[i].doors & ~room->doors) {
            faults_add(reader->faults, room->effects[i].where, "the room has no such door");
        }
        if (room->effects[i].trigger == TRIGGER_SOLVE && !room_has_puzzle(room)) {
            faults_add(reader->faults, room->effects[i].where, "the room has no \"puzzle\" to solve");
        }
    }
    room->info = room->info ? room->info : "";
    derive_room(room);
}

static const Field room_fields[] = {
    FIELD(RoomDef, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(RoomDef, where, .doc = "Its position in the file."),
    FIELD(RoomDef, name, .required = true, .cosmetic = true, .doc = "What the player calls it."),
    FIELD(RoomDef, info, .cosmetic = true, .doc = "What its card says that it does."),
    FIELD(RoomDef, scene, .refers_to = "scene", .cosmetic = true,
          .doc = "How it looks; by default, as its category does."),
    FIELD(RoomDef, category, .names = category_names, .required = true, .doc = "Colour on the map."),
    FIELD(RoomDef, doors, .flags = direction_names, .required = true, .doc = "As if entered from the south."),
    FIELD(RoomDef, is_long, .key = "long",
          .doc = "It extends north over two cells, with its other doors in the far one."),
    FIELD(RoomDef, rarity, .names = rarity_names,
          .doc = "How often it is offered. A rare room is drafted once."),
    FIELD(RoomDef, gems, .max = 9, .doc = "Price to draft, before rank and charms."),
    FIELD(RoomDef, pool, .names = pool_names, .doc = "How it comes to be drafted."),
    FIELD(RoomDef, rank, .min = 1, .max = RANK_COUNT, .preset = 1, .doc = "It is offered from this rank."),
    FIELD(RoomDef, copies, .min = 1, .max = 99, .doc = "The most that one house may hold."),
    FIELD(RoomDef, offered_by, .min = 2 * PROMISED_MAX, .max = 99,
          .doc = "Every game offers it free within so many drafts."),
    FIELD(RoomDef, kept, .doc = "It stays where it was put for the next game on the profile."),
    FIELD(RoomDef, menhir, .doc = "A Soul Menhir stands in it."),
    FIELD(RoomDef, host, .refers_to = "dialogue", .doc = "The conversation of whoever stands in it."),
    FIELD(RoomDef, foe, .refers_to = "foe", .doc = "The foe that waits in it."),
    FIELD(RoomDef, trap, .doc = "A foe that walks into it is gone."),
    FIELD(RoomDef, bare, .doc = "It holds no chance finds."),
    FIELD_LIST(RoomDef, effects, effect_count, .schema = &effect_schema, .doc = "What it does, in order."),
    FIELD_BOUNDED(RoomDef, stock, stock_count, .schema = &stock_schema,
                  .doc = "What its counter sells, once each."),
    FIELD(RoomDef, puzzle, .schema = &puzzle_schema,
          .doc = "The game that is played at its scene's puzzle fixture."),
};
const Schema room_schema = SCHEMA(RoomDef, room_fields, .check = check_room);

void room_link(Content *content, void *definition, Faults *faults)
{
    const RoomDef *room = definition;
    effects_link(content, OWNER_ROOM, room->effects, room->effect_count, faults);
    const RoomPuzzle *puzzle = &room->puzzle;
    for (int i = 0; i < puzzle->level_count; i++) {
        if (content_find(content, puzzle_rules(puzzle->kind)->level_kind, puzzle->levels[i]) == NO_REF) {
            faults_add(faults, puzzle->where, "there is no %s level \"%s\"", puzzle_names[puzzle->kind],
                       puzzle->levels[i]);
        }
    }
    for (int i = 0; i < room->stock_count; i++) {
        const ItemDef *item = content_item(content, room->stock[i].what);
        if (item->kind == ITEM_CACHE || item->kind == ITEM_JIGSAW_KEY) {
            faults_add(faults, room->where, "the estate hides \"%s\"; no shop can sell it", item->id);
        }
    }
}
