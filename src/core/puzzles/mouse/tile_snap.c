#include "meanderley/tile_snap.h"

#include "meanderley/memory.h"

const char *const facing_names[] = {"north",     "east",      "south",     "west", "northeast",
                                    "southeast", "southwest", "northwest", NULL};

static bool lies_in(const SnapTile *tile, SnapCell cell)
{
    return tile->state != SNAP_HELD && snap_cell_equal(tile->at, cell);
}

SnapColumn tile_snap_column(const SnapGrid *ground, const SnapSet *set, SnapCell cell)
{
    SnapColumn column = snap_grid_at(ground, cell);
    if (column.height == SNAP_FLOOR || column.cap == CAP_TAKEN) {
        return column;
    }
    int halves = 2 * column.height + (column.cap == CAP_WEDGE);
    int highest = SNAP_FLOOR;
    for (const SnapTile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        if (lies_in(tile, cell)) {
            halves += tile->wedge ? 1 : 2;
            column.facing = tile->level > highest ? tile->facing : column.facing;
            highest = MAX(highest, tile->level);
        }
    }
    return (SnapColumn){(int8_t)(halves / 2), halves % 2 ? CAP_WEDGE : CAP_FLAT, column.facing};
}

void tile_snap_survey(SnapGrid *grid, const SnapGrid *ground, const SnapSet *set)
{
    *grid = *ground;
    for (const SnapTile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        if (tile->level != SNAP_FLOOR) {
            grid->columns[tile->at.y][tile->at.x] = tile_snap_column(ground, set, tile->at);
        }
    }
}

int tile_snap_find(const SnapSet *set, SnapState state)
{
    for (int i = 0; i < set->count; i++) {
        if (set->tiles[i].state == state) {
            return i;
        }
    }
    return SNAP_NO_TILE;
}

int tile_snap_partner(const SnapSet *set, int tile)
{
    const SnapTile *one = &set->tiles[tile];
    for (int i = 0; one->wedge && i < set->count; i++) {
        const SnapTile *other = &set->tiles[i];
        if (i != tile && snap_cell_equal(other->at, one->at) && other->level == one->level &&
            (other->state == SNAP_HELD) == (one->state == SNAP_HELD)) {
            return i;
        }
    }
    return SNAP_NO_TILE;
}

bool tile_snap_is_lone_wedge(const SnapSet *set, int tile)
{
    return set->tiles[tile].wedge && tile_snap_partner(set, tile) == SNAP_NO_TILE;
}

int tile_snap_top(const SnapSet *set, SnapCell cell)
{
    int top = SNAP_NO_TILE;
    for (int i = 0; i < set->count; i++) {
        if (lies_in(&set->tiles[i], cell) &&
            (top == SNAP_NO_TILE || set->tiles[i].level > set->tiles[top].level)) {
            top = i;
        }
    }
    return top;
}

Refusal tile_snap_check_lift(const SnapSet *set, int tile)
{
    if (tile < 0 || tile >= set->count) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (tile_snap_find(set, SNAP_HELD) != SNAP_NO_TILE) {
        return REFUSAL_HAND_FULL;
    }
    const SnapTile *top = &set->tiles[tile_snap_top(set, set->tiles[tile].at)];
    return top->level > set->tiles[tile].level ? REFUSAL_PIECE_COVERED : REFUSAL_NONE;
}

void tile_snap_lift(SnapSet *set, int tile, bool alone)
{
    const int partner = tile_snap_partner(set, tile);
    set->tiles[tile].state = SNAP_HELD;
    if (partner != SNAP_NO_TILE && !alone) {
        set->tiles[partner].state = SNAP_HELD;
    }
}

static bool is_within_reach(const SnapGrid *ground, SnapCell cell)
{
    return cell.x >= -SNAP_FLOOR_MARGIN && cell.x < ground->width + SNAP_FLOOR_MARGIN &&
           cell.y >= -SNAP_FLOOR_MARGIN && cell.y < ground->height + SNAP_FLOOR_MARGIN;
}

static Refusal check_landing(SnapColumn column, bool lone_wedge, int facing)
{
    if (column.cap == CAP_TAKEN) {
        return REFUSAL_CELL_TAKEN;
    }
    if (column.cap == CAP_WEDGE) {
        return !lone_wedge                                 ? REFUSAL_ON_WEDGE
               : facing == facing_turned(column.facing, 2) ? REFUSAL_NONE
                                                           : REFUSAL_WEDGES_DIFFER;
    }
    return column.height < SNAP_MAX_HEIGHT ? REFUSAL_NONE : REFUSAL_TOO_HIGH;
}

Refusal tile_snap_check_drop(const SnapGrid *ground, const SnapSet *set, SnapCell cell, int facing)
{
    const int held = tile_snap_find(set, SNAP_HELD);
    if (held == SNAP_NO_TILE) {
        return REFUSAL_HAND_EMPTY;
    }
    if (facing < 0 || facing >= FACING_COUNT || !is_within_reach(ground, cell)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    const SnapColumn column = tile_snap_column(ground, set, cell);
    if (column.height == SNAP_FLOOR) {
        return tile_snap_top(set, cell) == SNAP_NO_TILE ? REFUSAL_NONE : REFUSAL_CELL_TAKEN;
    }
    return check_landing(column, tile_snap_is_lone_wedge(set, held), facing);
}

bool tile_snap_drop(const SnapGrid *ground, SnapSet *set, SnapCell cell, int facing)
{
    const int held = tile_snap_find(set, SNAP_HELD);
    const int partner = tile_snap_partner(set, held);
    const SnapColumn column = tile_snap_column(ground, set, cell);
    const int beneath = tile_snap_top(set, cell);
    SnapTile *tile = &set->tiles[held];
    const SnapTile before = *tile;
    tile->at = cell;
    tile->level = column.height;
    tile->facing = tile->wedge ? (uint8_t)facing : 0;
    if (partner != SNAP_NO_TILE) {
        set->tiles[partner] = *tile;
        set->tiles[partner].facing = (uint8_t)facing_turned(facing, 2);
        set->tiles[partner].over = !tile->over;
    } else {
        tile->over = column.cap == CAP_WEDGE;
    }
    if (column.cap == CAP_WEDGE && beneath != SNAP_NO_TILE) {
        set->tiles[beneath].over = false;
    }
    tile_snap_return(set);
    const bool stays_on_floor = before.level == SNAP_FLOOR && tile->level == SNAP_FLOOR;
    return !stays_on_floor && (!snap_cell_equal(before.at, cell) || before.facing != tile->facing);
}

void tile_snap_return(SnapSet *set)
{
    for (SnapTile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        if (tile->state == SNAP_HELD) {
            tile->state = tile->level == SNAP_FLOOR ? SNAP_FREE : SNAP_SNAPPING;
        }
    }
}

void tile_snap_settle(SnapSet *set)
{
    for (SnapTile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        tile->state = tile->state == SNAP_SNAPPING ? SNAP_RIGID : tile->state;
    }
}

static int divide_down(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

SnapCell tile_snap_nearest_cell(SnapPoint point)
{
    return (SnapCell){(int8_t)CLAMP(divide_down(point.x, SNAP_FINE), INT8_MIN, INT8_MAX),
                      (int8_t)CLAMP(divide_down(point.y, SNAP_FINE), INT8_MIN, INT8_MAX)};
}

int tile_snap_nearest_facing(int facing, int degrees)
{
    return facing_turned(facing, divide_down(degrees + 45, 90));
}

static int64_t squared_distance(SnapCell cell, SnapPoint point)
{
    const int64_t across = (int64_t)cell.x * SNAP_FINE + SNAP_FINE / 2 - point.x;
    const int64_t down = (int64_t)cell.y * SNAP_FINE + SNAP_FINE / 2 - point.y;
    return across * across + down * down;
}

SnapCell tile_snap_nearest_floor(const SnapGrid *ground, const SnapSet *set, SnapPoint point)
{
    SnapCell nearest = {0};
    int64_t least = INT64_MAX;
    for (int y = -SNAP_FLOOR_MARGIN; y < ground->height + SNAP_FLOOR_MARGIN; y++) {
        for (int x = -SNAP_FLOOR_MARGIN; x < ground->width + SNAP_FLOOR_MARGIN; x++) {
            const SnapCell cell = {(int8_t)x, (int8_t)y};
            if (squared_distance(cell, point) < least && snap_grid_at(ground, cell).height == SNAP_FLOOR &&
                tile_snap_top(set, cell) == SNAP_NO_TILE) {
                least = squared_distance(cell, point);
                nearest = cell;
            }
        }
    }
    return nearest;
}

SnapCell tile_snap_floor_beside(const SnapGrid *ground, const SnapSet *set, SnapCell cell)
{
    const int x = cell.x * 2 < ground->width ? -2 : ground->width + 1;
    return tile_snap_nearest_floor(
        ground, set, (SnapPoint){x * SNAP_FINE + SNAP_FINE / 2, cell.y * SNAP_FINE + SNAP_FINE / 2});
}

int tile_snap_grid_strength(const SnapGrid *ground, const SnapSet *set, SnapCell cell, SnapPoint hand)
{
    if (tile_snap_find(set, SNAP_HELD) == SNAP_NO_TILE || snap_grid_at(ground, cell).height == SNAP_FLOOR) {
        return 0;
    }
    const int64_t reach = (int64_t)SNAP_GRID_REACH * SNAP_GRID_REACH;
    return (int)(MAX(reach - squared_distance(cell, hand), 0) * SNAP_FINE / reach);
}

/* Whether it could be laid where it is, on those that `built` already holds. */
static bool rests_on(const SnapGrid *ground, const SnapSet *built, const SnapTile *tile)
{
    SnapColumn column = tile_snap_column(ground, built, tile->at);
    const int beside = tile_snap_top(built, tile->at);
    if (column.height == SNAP_FLOOR && beside != SNAP_NO_TILE) {
        const SnapTile *other = &built->tiles[beside];
        const bool joins = tile_snap_is_lone_wedge(built, beside);
        column = (SnapColumn){SNAP_FLOOR, joins ? CAP_WEDGE : CAP_TAKEN, other->facing};
    }
    return is_within_reach(ground, tile->at) && column.height == tile->level &&
           (tile->state == SNAP_FREE) == (tile->level == SNAP_FLOOR) &&
           check_landing(column, tile->wedge, tile->facing) == REFUSAL_NONE;
}

bool tile_snap_is_sound(const SnapGrid *ground, const SnapSet *set)
{
    SnapSet returned = *set;
    tile_snap_return(&returned);
    SnapSet built = {0};
    for (int level = SNAP_FLOOR; level < SNAP_MAX_HEIGHT; level++) {
        for (const SnapTile *tile = returned.tiles; tile < returned.tiles + set->count; tile++) {
            if (tile->level == level && rests_on(ground, &built, tile)) {
                built.tiles[built.count++] = *tile;
            }
        }
    }
    const int first = tile_snap_find(set, SNAP_HELD);
    bool sound = built.count == set->count;
    for (int i = 0; sound && i < set->count; i++) {
        sound = set->tiles[i].state != SNAP_HELD || (tile_snap_check_lift(&returned, i) == REFUSAL_NONE &&
                                                     (i == first || i == tile_snap_partner(set, first)));
    }
    return sound;
}
