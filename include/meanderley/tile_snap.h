/* Cubes and wedges on a table's grid: what can be lifted, where it may land, and how it snaps there. */
#pragma once

#include "meanderley/direction.h"
#include "meanderley/refusal.h"

enum {
    SNAP_MAX_SIDE = 12,
    SNAP_MAX_TILES = 12,
    SNAP_MAX_HEIGHT = 4,   /* cubes in a stack */
    SNAP_FLOOR_MARGIN = 3, /* cells round the table within which a piece may lie */
    SNAP_FLOOR = -1,       /* the height of a cell with no table, and the level of a piece that lies there */
    SNAP_NO_TILE = -1,
    SNAP_FINE = 1000,      /* parts of a cell, for places between cells */
    SNAP_GRID_REACH = 2600 /* from the hand, in those parts */
};

/* From the north-west corner. */
typedef struct SnapCell {
    int8_t x, y;
} SnapCell;

static inline bool snap_cell_equal(SnapCell first, SnapCell second)
{
    return first.x == second.x && first.y == second.y;
}

static inline SnapCell snap_cell_beside(SnapCell cell, Direction direction)
{
    return (SnapCell){(int8_t)(cell.x + direction_dx(direction)), (int8_t)(cell.y + direction_dy(direction))};
}

/* The way that a wedge's slope looks. A Direction is a ramp that runs down that way. The rest lie on their
 * sides, open to a direction and to the next one clockwise. */
enum {
    FACING_NORTHEAST = DIRECTION_COUNT,
    FACING_SOUTHEAST,
    FACING_SOUTHWEST,
    FACING_NORTHWEST,
    FACING_COUNT
};

/* Ends in NULL. */
extern const char *const facing_names[];

static inline bool facing_is_ramp(int facing)
{
    return facing < DIRECTION_COUNT;
}

static inline int facing_turned(int facing, int clockwise_quarters)
{
    return (facing & DIRECTION_COUNT) | ((facing + clockwise_quarters) & 3);
}

/* From a ramp onto its side, or back. */
static inline int facing_tipped(int facing)
{
    return facing ^ DIRECTION_COUNT;
}

typedef enum SnapCap {
    CAP_FLAT,
    CAP_WEDGE,
    CAP_TAKEN /* by something that carries nothing, such as cheese */
} SnapCap;

/* All that stands in a cell. Two joined wedges count as a cube. */
typedef struct SnapColumn {
    int8_t height; /* in cubes, or SNAP_FLOOR */
    uint8_t cap;   /* a SnapCap: what is on top of them */
    uint8_t facing;
} SnapColumn;

typedef struct SnapGrid {
    int width, height;
    SnapColumn columns[SNAP_MAX_SIDE][SNAP_MAX_SIDE];
} SnapGrid;

static inline SnapColumn snap_grid_at(const SnapGrid *grid, SnapCell cell)
{
    const bool within = cell.x >= 0 && cell.x < grid->width && cell.y >= 0 && cell.y < grid->height;
    return within ? grid->columns[cell.y][cell.x] : (SnapColumn){.height = SNAP_FLOOR};
}

typedef enum SnapState { SNAP_RIGID, SNAP_FREE, SNAP_HELD, SNAP_SNAPPING } SnapState;

/* A piece that can be moved. While it is held, it keeps its last good place. */
typedef struct SnapTile {
    bool wedge;
    uint8_t state; /* a SnapState */
    uint8_t facing;
    bool over; /* it was laid on the wedge that it is joined to */
    SnapCell at;
    int8_t level; /* cubes beneath it, or SNAP_FLOOR */
} SnapTile;

typedef struct SnapSet {
    SnapTile tiles[SNAP_MAX_TILES];
    int count;
} SnapSet;

/* `ground` is the table with all that is fixed to it. These add the pieces that are not in the hand. */
SnapColumn tile_snap_column(const SnapGrid *ground, const SnapSet *set, SnapCell cell);
void tile_snap_survey(SnapGrid *grid, const SnapGrid *ground, const SnapSet *set);

/* The first piece in a state, the movable wedge joined to `tile`, and the topmost piece in a cell; or
 * SNAP_NO_TILE. */
int tile_snap_find(const SnapSet *set, SnapState state);
int tile_snap_partner(const SnapSet *set, int tile);
int tile_snap_top(const SnapSet *set, SnapCell cell);

/* A wedge that is not joined to another as a cube. */
bool tile_snap_is_lone_wedge(const SnapSet *set, int tile);

Refusal tile_snap_check_lift(const SnapSet *set, int tile);
/* Joined wedges come as one, unless `alone`. */
void tile_snap_lift(SnapSet *set, int tile, bool alone);

/* For what is in the hand, of which the first piece is to take `facing`. A cell off the table is the floor.
 */
Refusal tile_snap_check_drop(const SnapGrid *ground, const SnapSet *set, SnapCell cell, int facing);
/* True if that is a move: not if it lands as it was, nor if it only shifts about the floor. */
bool tile_snap_drop(const SnapGrid *ground, SnapSet *set, SnapCell cell, int facing);
/* Sends what is in the hand back to its last good place. */
void tile_snap_return(SnapSet *set);
/* What was snapping is now rigid. */
void tile_snap_settle(SnapSet *set);

/* A place in SNAP_FINE parts of a cell, from the table's north-west corner. */
typedef struct SnapPoint {
    int x, y;
} SnapPoint;

SnapCell tile_snap_nearest_cell(SnapPoint point);
/* `facing` turned by the right angle nearest to these degrees clockwise. */
int tile_snap_nearest_facing(int facing, int degrees);
/* The nearest cell of floor on which no piece lies. */
SnapCell tile_snap_nearest_floor(const SnapGrid *ground, const SnapSet *set, SnapPoint point);
/* Likewise, but a little way from the nearer end of that cell's row. */
SnapCell tile_snap_floor_beside(const SnapGrid *ground, const SnapSet *set, SnapCell cell);

/* How clearly the grid shows at a cell, from 0 to SNAP_FINE: only on the table, near a hand that is full. */
int tile_snap_grid_strength(const SnapGrid *ground, const SnapSet *set, SnapCell cell, SnapPoint hand);

/* Whether every piece is where lifts and drops could have left it. */
bool tile_snap_is_sound(const SnapGrid *ground, const SnapSet *set);
