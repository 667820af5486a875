/* A level's file, and the layouts that are derived from it. */
#include "puzzles/mouse/mouse_parts.h"

#include <string.h>

const char *const mouse_kind_names[] = {"cube", "wedge", "mouse",    "meowbot", "cheese",
                                        "trap", "fan",   "dominoes", NULL};

typedef struct Placer {
    const MouseLevel *level;
    MouseLayout *layout;
    int symmetry;
    int width, height; /* as written */
} Placer;

static SnapCell cell_seen(const Placer *placer, int x, int y)
{
    const Square seen =
        square_turned((Square){x, y}, placer->symmetry, (Square){placer->width, placer->height});
    return (SnapCell){seen.x, seen.y};
}

static uint8_t facing_seen(const Placer *placer, int facing)
{
    static const uint8_t mirrored[FACING_COUNT] = {
        NORTH, WEST, SOUTH, EAST, FACING_NORTHWEST, FACING_SOUTHWEST, FACING_SOUTHEAST, FACING_NORTHEAST};
    return (uint8_t)facing_turned(placer->symmetry >= DIRECTION_COUNT ? mirrored[facing] : facing,
                                  placer->symmetry);
}

static void measure(Placer *placer, Faults *faults)
{
    const MouseLevel *level = placer->level;
    if (level->row_count < 1 || level->row_count > SNAP_MAX_SIDE) {
        faults_add(faults, level->where, "the table has %d rows; give from 1 to %d", level->row_count,
                   SNAP_MAX_SIDE);
    }
    placer->height = level->row_count;
    for (const ShapeRow *row = level->rows; row < level->rows + level->row_count; row++) {
        placer->width = MAX(placer->width, (int)strlen(row->text));
        if (row->text[strspn(row->text, " .123")] != '\0') {
            faults_add(
                faults, row->where,
                "draw the table with '.' for its top, 1 to 3 for fixed cubes on it, and a space for none");
        } else if (strlen(row->text) > SNAP_MAX_SIDE) {
            faults_add(faults, row->where, "a table is at most %d cells wide", SNAP_MAX_SIDE);
        }
    }
}

static void lay_ground(const Placer *placer)
{
    SnapGrid *ground = &placer->layout->ground;
    ground->width = placer->symmetry % 2 ? placer->height : placer->width;
    ground->height = placer->symmetry % 2 ? placer->width : placer->height;
    for (int y = 0; y < placer->height; y++) {
        const char *row = placer->level->rows[y].text;
        for (int x = 0; x < placer->width; x++) {
            const int mark = x < (int)strlen(row) ? row[x] : ' ';
            const SnapCell cell = cell_seen(placer, x, y);
            ground->columns[cell.y][cell.x].height = (int8_t)(mark == ' '   ? SNAP_FLOOR
                                                              : mark == '.' ? 0
                                                                            : mark - '0');
        }
    }
}

static const char *find_wrong_keys(const MouseThing *thing)
{
    const bool faces = thing->kind != MOUSE_CUBE && thing->kind != MOUSE_CHEESE && thing->kind != MOUSE_TRAP;
    if (faces != (thing->facing >= 0)) {
        return faces ? "needs a \"facing\"" : "takes no \"facing\"";
    }
    if (thing->kind != MOUSE_WEDGE && !facing_is_ramp(thing->facing)) {
        return "must face north, east, south or west";
    }
    return thing->fixed && thing->kind > MOUSE_WEDGE ? "takes no \"fixed\": only cubes and wedges do" : NULL;
}

static const char *find_wrong_place(const MouseLayout *layout, const MouseThing *thing, SnapTile tile)
{
    const MouseTable *start = &layout->start;
    const SnapColumn column = tile_snap_column(&layout->ground, &start->set, tile.at);
    const bool walks = thing->kind == MOUSE_MOUSE || thing->kind == MOUSE_MEOWBOT;
    const bool moves = walks || (thing->kind <= MOUSE_WEDGE && !thing->fixed);
    if (column.height == SNAP_FLOOR) {
        return "floats: there is no table under it";
    }
    if (thing->height > column.height) {
        return "floats: nothing listed before it holds it up at that height";
    }
    if (column.cap == CAP_TAKEN || mouse_crowd_is_in(&start->crowd, tile.at) ||
        (thing->height >= 0 && thing->height < column.height)) {
        return "is in the same place as something else";
    }
    if (column.cap == CAP_WEDGE && (!tile.wedge || tile.facing != facing_turned(column.facing, 2))) {
        return "is on a wedge, which carries only a wedge that faces the opposite way";
    }
    if (!moves && tile_snap_top(&start->set, tile.at) != SNAP_NO_TILE) {
        return "never moves, so it cannot stand on a piece that does";
    }
    return !walks && column.height == SNAP_MAX_HEIGHT ? "is too high: a stack holds four cubes" : NULL;
}

static const char *add_fitting(MouseLayout *layout, MouseKind kind, SnapTile tile)
{
    if (layout->fitting_count == MOUSE_MAX_FITTINGS) {
        return "is one too many: a table holds 32 cheeses, traps, fans and rows of dominoes";
    }
    layout->ground.columns[tile.at.y][tile.at.x].cap = CAP_TAKEN;
    layout->fitting_at[tile.at.y][tile.at.x] = (uint8_t)layout->fitting_count;
    layout->fittings[layout->fitting_count++] = (MouseFitting){kind, tile.facing, tile.at};
    const SnapCell before = snap_cell_beside(tile.at, tile.facing);
    if (kind == MOUSE_FAN && snap_grid_at(&layout->ground, before).height != SNAP_FLOOR) {
        layout->draughts[before.y][before.x][tile.level] |= sides_only(tile.facing);
    }
    return NULL;
}

static const char *add_thing(MouseLayout *layout, const MouseThing *thing, SnapTile tile)
{
    SnapSet *set = &layout->start.set;
    MouseCrowd *crowd = &layout->start.crowd;
    const SnapColumn column = tile_snap_column(&layout->ground, set, tile.at);
    tile.level = column.height;
    tile.over = column.cap == CAP_WEDGE;
    if (thing->kind >= MOUSE_CHEESE) {
        return add_fitting(layout, thing->kind, tile);
    }
    if (thing->fixed) {
        layout->ground.columns[tile.at.y][tile.at.x] =
            tile_snap_column(&layout->ground, &(SnapSet){{tile}, 1}, tile.at);
    } else if (thing->kind <= MOUSE_WEDGE) {
        if (set->count == SNAP_MAX_TILES) {
            return "is one too many: a table holds 12 pieces that move";
        }
        set->tiles[set->count++] = tile;
    } else {
        if (crowd->count == MOUSE_MAX_WALKERS) {
            return "is one too many: a table holds 6 mice and meowbots";
        }
        crowd->walkers[crowd->count++] = (MouseWalker){
            .meowbot = thing->kind == MOUSE_MEOWBOT, .at = tile.at, .from = tile.at, .heading = tile.facing};
    }
    return NULL;
}

static void place_things(const Placer *placer, Faults *faults)
{
    const MouseLevel *level = placer->level;
    bool listed[MOUSE_KIND_COUNT] = {false};
    for (const MouseThing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const SnapTile tile = {.wedge = thing->kind == MOUSE_WEDGE,
                               .facing = thing->facing < 0 ? 0 : facing_seen(placer, thing->facing),
                               .at = cell_seen(placer, thing->at[0], thing->at[1])};
        const char *wrong = find_wrong_keys(thing);
        wrong = wrong ? wrong : find_wrong_place(placer->layout, thing, tile);
        wrong = wrong ? wrong : add_thing(placer->layout, thing, tile);
        if (wrong) {
            faults_add(faults, thing->where, "the %s at [%d, %d] %s",
                       thing->kind == MOUSE_DOMINOES ? "row of dominoes" : mouse_kind_names[thing->kind],
                       thing->at[0], thing->at[1], wrong);
        }
        listed[thing->kind] = true;
    }
    if (!listed[MOUSE_MOUSE]) {
        faults_add(faults, level->where, "this level has no mouse");
    }
    if (!listed[MOUSE_CHEESE]) {
        faults_add(faults, level->where, "this level has no cheese");
    }
}

/* It derives the layouts too. After a fault the first holds what could be placed, for an editor to show. */
static void check_level(void *value, Where where, const Reader *reader)
{
    (void)where;
    MouseLevel *level = value;
    Faults *faults = reader->faults;
    const int fault_count = faults->count;
    memset(level->layouts, 0, sizeof level->layouts);
    Placer placer = {level};
    measure(&placer, faults);
    for (; placer.symmetry < MOUSE_SYMMETRIES && faults->count == fault_count; placer.symmetry++) {
        placer.layout = &level->layouts[placer.symmetry];
        lay_ground(&placer);
        place_things(&placer, faults);
    }
}

static const Field thing_fields[] = {
    FIELD(MouseThing, where, .doc = "Its place in the file."),
    FIELD(MouseThing, kind, .key = "is", .required = true, .names = mouse_kind_names, .doc = "What it is."),
    FIELD_ARRAY(MouseThing, at, .required = true, .max = SNAP_MAX_SIDE - 1,
                .doc = "Its column and row, from [0, 0] at the north-west corner."),
    FIELD(MouseThing, facing, .names = facing_names, .preset = -1,
          .doc = "The way that it walks, blows or falls. A wedge is a ramp that runs down to the north, "
                 "east, south "
                 "or west, or lies on its side with its slope to a corner."),
    FIELD(
        MouseThing, height, .min = -1, .max = SNAP_MAX_HEIGHT, .preset = -1,
        .doc =
            "How many cubes are beneath it. If this is left out, it stands on all that is listed before it."),
    FIELD(MouseThing, fixed, .doc = "For a cube or a wedge: the player cannot lift it."),
};
static const Schema thing_schema = SCHEMA(MouseThing, thing_fields, .check = NULL);

static const Field level_fields[] = {
    FIELD(MouseLevel, id, .required = true, .doc = "Permanent name, used in saves and on the command line."),
    FIELD(MouseLevel, where, .doc = "Its place in the file."),
    FIELD(MouseLevel, name, .required = true, .cosmetic = true, .doc = "Its title."),
    FIELD(MouseLevel, number, .max = 9999, .preset = 9999, .cosmetic = true,
          .doc = "Its place in the parlour's list; 0 keeps it off the list."),
    FIELD(MouseLevel, idea, .cosmetic = true, .doc = "A line for the player, which nudges without telling."),
    FIELD(MouseLevel, par, .max = MOUSE_MAX_PAR,
          .doc = "The solver's number of moves, which `check` confirms. If this is left out, the solver runs "
                 "whenever the level is begun."),
    FIELD_LIST(
        MouseLevel, rows, row_count, .key = "table", .required = true, .codec = &shape_row_codec,
        .doc = "Rows from north to south: '.' is the table's top, 1 to 3 are that many fixed cubes on it, "
               "and a space is no table."),
    FIELD_LIST(MouseLevel, things, thing_count, .required = true, .schema = &thing_schema,
               .doc = "What is on the table, each stack from the bottom up."),
};
const Schema mouse_level_schema = SCHEMA(MouseLevel, level_fields, .check = check_level);
