#include "content/rules_link.h"
#include "meanderley/jigsaw.h"

/* So that every door can offer three rooms, whatever else has been used up. */
enum { FEWEST_STAPLE_ROOMS = 3 };

static const Field cell_fields[] = {
    FIELD(Cell, x, .max = MAP_MAX_SIDE - 1, .required = true, .doc = "Cells east of the north-west corner."),
    FIELD(Cell, y, .max = MAP_MAX_SIDE - 1, .required = true, .doc = "Cells south of it."),
};
const Schema cell_schema = SCHEMA(Cell, cell_fields, .check = NULL);

static const Field rank_fields[] = {
    FIELD_ARRAY(RankDef, rarity, .max = 1000, .required = true,
                .doc = "A room's weight in the draw: common, standard, unusual, rare."),
    FIELD(RankDef, gems, .max = 9, .doc = "Added to the price of every room that has one."),
    FIELD(RankDef, prices, .min = 1, .max = 1000, .preset = 100, .doc = "Shop prices, in percent."),
};
static const Schema rank_schema = SCHEMA(RankDef, rank_fields, .check = NULL);

static void check_loot(void *value, Where where, const Reader *reader)
{
    const LootDef *loot = value;
    if (loot->least > loot->most) {
        faults_add(reader->faults, where, "\"least\" is more than \"most\"");
    }
}

static const Field loot_fields[] = {
    FIELD(LootDef, what, .refers_to = "item", .required = true, .doc = "What is found."),
    FIELD(LootDef, least, .min = 1, .max = 99, .preset = 1, .doc = "The smallest stack."),
    FIELD(LootDef, most, .min = 1, .max = 99, .preset = 1, .doc = "The largest stack."),
    FIELD(LootDef, weight, .min = 1, .max = 1000, .required = true, .doc = "Its share of the table."),
};
static const Schema loot_schema = SCHEMA(LootDef, loot_fields, .check = check_loot);

static const Field table_fields[] = {
    FIELD(LootTable, chance, .max = 100, .required = true, .doc = "That a slot holds anything, in percent."),
    FIELD_LIST(LootTable, finds, find_count, .schema = &loot_schema, .doc = "What it may hold."),
};
static const Schema table_schema = SCHEMA(LootTable, table_fields, .check = NULL);

static const Field slope_fields[] = {
    FIELD(Slope, near, .max = 100, .doc = "The chance at the start, in percent."),
    FIELD(Slope, far, .max = 100, .doc = "The chance at the cell furthest from it."),
};
static const Schema slope_schema = SCHEMA(Slope, slope_fields, .check = NULL);

static const Field xp_fields[] = {
    FIELD(XpTable, rank, .max = 99, .doc = "For each rank gained."),
    FIELD(XpTable, cache, .max = 99, .doc = "For each mark's cache."),
    FIELD(XpTable, jigsaw, .max = 99, .doc = "For solving the jigsaw."),
    FIELD(XpTable, exit, .max = 99, .doc = "For leaving; more on a harder estate."),
    FIELD(XpTable, secret, .max = 99, .doc = "For leaving with the Artefact."),
    FIELD(XpTable, rare_room, .max = 99, .doc = "For entering a rare room."),
    FIELD(XpTable, locked_chest, .max = 99, .doc = "For opening a locked chest."),
    FIELD(XpTable, walls_whole, .max = 99, .doc = "For leaving without having broken a wall."),
};
static const Schema xp_schema = SCHEMA(XpTable, xp_fields, .check = NULL);

static void check_realm(void *value, Where where, const Reader *reader)
{
    const RealmDef *realm = value;
    for (int exit = 1; exit < DESTINATION_COUNT; exit++) {
        if (realm->allowances[exit] <= realm->allowances[exit - 1]) {
            faults_add(reader->faults, where,
                       "each of the \"allowances\" must be larger than the one before");
            return;
        }
    }
}

static const Field realm_fields[] = {
    FIELD(RealmDef, maze, .refers_to = "maze", .required = true, .doc = "Its level, which gives its size."),
    FIELD_ARRAY(RealmDef, allowances, .min = 1, .max = 999, .required = true,
                .doc = "Steps given beyond the walk back, from the nearest exit to the furthest."),
    FIELD_BOUNDED(RealmDef, company, company_count, .refers_to = "dialogue",
                  .doc = "Who waits at the crossing. The first greets each arrival."),
};
static const Schema realm_schema = SCHEMA(RealmDef, realm_fields, .check = check_realm);

static void check_cells(void *value, Where where, const Reader *reader)
{
    const EstateDef *estate = value;
    Cell cells[2 + MARKS_MAX] = {estate->start, estate->target};
    for (int i = 0; i < estate->mark_count; i++) {
        cells[2 + i] = estate->marks[i];
    }
    for (int i = 0; i < 2 + estate->mark_count; i++) {
        if (cells[i].x >= estate->width || cells[i].y >= estate->height) {
            faults_add(reader->faults, where, "the cell (%d, %d) is outside the estate", cells[i].x,
                       cells[i].y);
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (cell_equals(cells[earlier], cells[i])) {
                faults_add(reader->faults, where, "the cell (%d, %d) is used twice", cells[i].x, cells[i].y);
            }
        }
    }
    /* Even a house of long rooms must have dealt everything before it is full. */
    int most_pace = estate->width * estate->height / 2 - 2 * MARKS_MAX;
    if (estate->pace > most_pace) {
        faults_add(reader->faults, where, "\"pace\" can be at most %d on an estate of this size", most_pace);
    }
}

static const Field estate_fields[] = {
    FIELD(EstateDef, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(EstateDef, where, .doc = "Its position in the file."),
    FIELD(EstateDef, name, .required = true, .cosmetic = true, .doc = "What the player calls it."),
    FIELD(EstateDef, info, .required = true, .cosmetic = true, .doc = "What to expect of it, in a line."),
    FIELD(EstateDef, order, .cosmetic = true, .doc = "Its place in the list of a new game."),
    FIELD(EstateDef, suggested, .cosmetic = true, .doc = "It is suggested for a first game."),
    FIELD(EstateDef, width, .min = MAP_MIN_SIDE, .max = MAP_MAX_SIDE, .required = true,
          .doc = "Cells from west to east."),
    FIELD(EstateDef, height, .min = MAP_MIN_SIDE, .max = MAP_MAX_SIDE, .required = true,
          .doc = "Cells from north to south."),
    FIELD(EstateDef, start_room, .refers_to = "room", .required = true, .doc = "Where the player wakes."),
    FIELD(EstateDef, target_room, .refers_to = "room", .required = true,
          .doc = "The room with the jigsaw and the exit."),
    FIELD(EstateDef, start, .schema = &cell_schema, .required = true, .doc = "The start room's cell."),
    FIELD(EstateDef, target, .schema = &cell_schema, .required = true, .doc = "The target room's cell."),
    FIELD_BOUNDED(EstateDef, marks, mark_count, .schema = &cell_schema,
                  .doc = "Cells whose rooms hide a cache."),
    FIELD(EstateDef, jigsaw, .refers_to = "jigsaw", .required = true, .doc = "The board in the target room."),
    FIELD(EstateDef, cache_pieces, .min = 1, .max = JIGSAW_MAX_PIECES, .required = true,
          .doc = "Pieces in each cache."),
    FIELD(EstateDef, pace, .min = 2, .max = 999, .required = true,
          .doc = "The drafts in which the other pieces and the Jigsaw Key turn up."),
    FIELD(EstateDef, steps, .min = 1, .max = 999, .required = true, .doc = "Steps at the start."),
    FIELD(EstateDef, keys, .max = 999, .doc = "Keys at the start."),
    FIELD(EstateDef, gems, .max = 999, .doc = "Gems at the start."),
    FIELD(EstateDef, coins, .max = 999, .doc = "Coins at the start."),
    FIELD(EstateDef, story, .max = 100, .preset = 45,
          .doc = "The chance that a new room holds a note of the story, in percent."),
    FIELD(EstateDef, break_steps, .min = 1, .max = 99, .required = true,
          .doc = "The price of breaking a wall when stuck."),
    FIELD(EstateDef, locked_doors, .schema = &slope_schema, .doc = "That a new door is locked."),
    FIELD(EstateDef, chests, .schema = &slope_schema, .doc = "That a new room has a chest."),
    FIELD(EstateDef, locked_chests, .schema = &slope_schema, .doc = "That a chest is locked."),
    FIELD_ARRAY(EstateDef, ranks, .schema = &rank_schema, .required = true,
                .doc = "Odds and prices at each rank."),
    FIELD(EstateDef, finds_from, .refers_to = "estate",
          .doc = "The estate whose \"finds\" serve for any table that has none."),
    FIELD(EstateDef, loose, .schema = &table_schema, .required = true, .doc = "Chance finds in plain sight."),
    FIELD(EstateDef, hidden, .schema = &table_schema, .required = true,
          .doc = "Those in drawers and under covers."),
    FIELD(EstateDef, chest, .schema = &table_schema, .required = true, .doc = "Those in chests."),
    FIELD(EstateDef, dig, .schema = &table_schema, .required = true, .doc = "Those in dig spots."),
    FIELD(EstateDef, realm, .schema = &realm_schema,
          .doc = "The Realm of Death; by default, the standard estate's."),
    FIELD(EstateDef, xp, .schema = &xp_schema, .doc = "What each feat earns."),
};
const Schema estate_schema = SCHEMA(EstateDef, estate_fields, .check = check_cells);

static void link_items(const Content *content, EstateDef *estate, Faults *faults)
{
    for (int kind = 0; kind < SOLE_ITEM_KINDS; kind++) {
        estate->sole_items[kind] = NO_REF;
        for (int item = 0; item < content_count(content, KIND_ITEM); item++) {
            if (content_item(content, item)->kind == kind) {
                estate->sole_items[kind] = item;
            }
        }
        if (estate->sole_items[kind] == NO_REF) {
            faults_add(faults, estate->where, "a game needs an item of the kind \"%s\"",
                       item_kind_names[kind]);
        }
    }
}

static void link_table(const Content *content, const EstateDef *estate, LootTable *table, SlotKind kind,
                       Faults *faults)
{
    const EstateDef *lender =
        estate->finds_from == NO_REF ? NULL : content_estate(content, estate->finds_from);
    if (table->find_count == 0 && lender && lender->finds_from == NO_REF) {
        table->finds = estate_table(lender, kind)->finds;
        table->find_count = estate_table(lender, kind)->find_count;
    }
    if (table->find_count == 0) {
        faults_add(faults, estate->where,
                   "each table needs \"finds\", or \"finds_from\" must name an estate that borrows none");
    }
    for (int i = 0; i < table->find_count; i++) {
        const ItemDef *item = content_item(content, table->finds[i].what);
        table->total_weight += table->finds[i].weight;
        if (item->kind >= ITEM_PIECE && item->kind <= ITEM_JIGSAW_KEY) {
            faults_add(faults, estate->where, "\"%s\" comes at the estate's pace, and not as a chance find",
                       item->id);
        }
    }
}

static void add_promised(const Content *content, EstateDef *estate, Ref room, Faults *faults)
{
    if (estate->promised_count == PROMISED_MAX) {
        faults_add(faults, content_room(content, room)->where, "at most %d rooms can have \"offered_by\"",
                   PROMISED_MAX);
        return;
    }
    int at = estate->promised_count++;
    for (; at > 0 && content_room(content, estate->promised[at - 1])->offered_by >
                         content_room(content, room)->offered_by;
         at--) {
        estate->promised[at] = estate->promised[at - 1];
    }
    estate->promised[at] = room;
}

static bool is_staple(const EstateDef *estate, const RoomDef *room)
{
    bool staple = room->pool == POOL_BASIC && room->rank == 1 && room->copies == 0 && room->gems == 0 &&
                  !room->is_long && !room->narrows;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        staple &= estate->ranks[rank].rarity[room->rarity] > 0;
    }
    return staple;
}

static void link_rooms(const Content *content, EstateDef *estate, Faults *faults)
{
    int staples = 0;
    for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
        staples += is_staple(estate, content_room(content, room));
        if (content_room(content, room)->offered_by > 0) {
            add_promised(content, estate, room, faults);
        }
    }
    if (staples < FEWEST_STAPLE_ROOMS) {
        faults_add(faults, estate->where,
                   "a game needs %d free square rooms that can be drafted again and again at every rank",
                   FEWEST_STAPLE_ROOMS);
    }
    const RoomDef *given[] = {content_room(content, estate->start_room),
                              content_room(content, estate->target_room)};
    for (int i = 0; i < COUNT_OF(given); i++) {
        if (given[i]->category != CATEGORY_SPECIAL || given[i]->is_long) {
            faults_add(faults, estate->where,
                       "\"%s\" stands there from the start, so it must be special and square", given[i]->id);
        }
    }
}

void estate_link(Content *content, void *definition, Faults *faults)
{
    EstateDef *estate = definition;
    link_items(content, estate, faults);
    link_table(content, estate, &estate->loose, SLOT_LOOSE, faults);
    link_table(content, estate, &estate->hidden, SLOT_DRAWER, faults);
    link_table(content, estate, &estate->chest, SLOT_CHEST, faults);
    link_table(content, estate, &estate->dig, SLOT_DIG, faults);
    link_rooms(content, estate, faults);
    const Ref usual = content_find(content, KIND_ESTATE, DEFAULT_ESTATE);
    if (estate->realm.maze == NO_REF && usual != NO_REF) {
        estate->realm = content_estate(content, usual)->realm;
    }
    estate->piece_count = content_jigsaw(content, estate->jigsaw)->tiling.count;
    estate->loose_pieces = estate->piece_count - estate->mark_count * estate->cache_pieces;
    if (estate->loose_pieces < 0) {
        faults_add(faults, estate->where, "the caches hold more than the jigsaw's %d pieces",
                   estate->piece_count);
    }
}
