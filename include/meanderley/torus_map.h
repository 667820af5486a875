/* The floor plan: a grid that wraps round at its edges, and where rooms and their doors lie on it. */
#pragma once

#include "meanderley/direction.h"
#include "meanderley/fields.h"

enum { MAP_MIN_SIDE = 8, MAP_MAX_SIDE = 48, MAP_MAX_CELLS = MAP_MAX_SIDE * MAP_MAX_SIDE };

typedef struct Cell {
    int16_t x, y;
} Cell;

/* A room in the house, by its index in the game. */
typedef int16_t Place;
enum { NO_PLACE = -1 };

/* How a room lies. It has at most one door to each point of the compass, so a door is a room and a Direction.
 */
typedef struct Placement {
    Cell cell; /* its entrance cell */
    uint8_t
        turn; /* clockwise quarters from its own frame, and so the Direction in which a long room extends */
    bool is_long;
    Sides doors; /* by the compass, broken walls included; a long room's are in its far cell, bar the entrance
                  */
} Placement;

typedef struct TorusMap {
    int width, height;
    Place places[MAP_MAX_CELLS]; /* by torus_index */
    Sides doors[MAP_MAX_CELLS];
} TorusMap;

extern const Schema cell_schema;
extern const Schema placement_schema;

static inline bool cell_equals(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

/* Empties the map. */
void torus_start(TorusMap *map, int width, int height);

/* Any x and y will do for this one; the functions below take cells that are on the map. */
Cell torus_wrap(const TorusMap *map, int x, int y);

static inline int torus_index(const TorusMap *map, Cell cell)
{
    return cell.y * map->width + cell.x;
}

static inline Cell torus_step(const TorusMap *map, Cell cell, Direction direction)
{
    int x = cell.x + direction_dx(direction);
    int y = cell.y + direction_dy(direction);
    x = x < 0 ? map->width - 1 : x == map->width ? 0 : x;
    y = y < 0 ? map->height - 1 : y == map->height ? 0 : y;
    return (Cell){(int16_t)x, (int16_t)y};
}

/* The shortest way from one cell to another, as a signed x and y. Halfway round counts as east or south. */
Cell torus_offset(const TorusMap *map, Cell from, Cell to);

/* Manhattan distance, the short way round. */
int torus_distance(const TorusMap *map, Cell from, Cell to);

/* From the nearer of a room's cells, and so 0 if it covers `to`. */
int torus_room_distance(const TorusMap *map, Placement placement, Cell to);

/* Between the nearest cells of two rooms: 1 if they share a wall. */
int torus_rooms_apart(const TorusMap *map, Placement one, Placement other);

static inline Place torus_place_at(const TorusMap *map, Cell cell)
{
    return map->places[torus_index(map, cell)];
}

/* Whether the room on `cell` has a door in that side of it. */
static inline bool torus_has_door(const TorusMap *map, Cell cell, Direction side)
{
    return sides_has(map->doors[torus_index(map, cell)], side);
}

/* The entrance cell again, if the room is square. */
static inline Cell torus_far_cell(const TorusMap *map, Placement placement)
{
    return placement.is_long ? torus_step(map, placement.cell, placement.turn) : placement.cell;
}

/* The room's cell that has, or would have, its door to `direction`. */
static inline Cell torus_door_cell(const TorusMap *map, Placement placement, Direction direction)
{
    return direction == direction_opposite(placement.turn) ? placement.cell : torus_far_cell(map, placement);
}

static inline Cell torus_beyond(const TorusMap *map, Placement placement, Direction direction)
{
    return torus_step(map, torus_door_cell(map, placement, direction), direction);
}

/* Whether its cells are free. */
bool torus_fits(const TorusMap *map, Placement placement);

/* Its doors that lead to empty cells. */
Sides torus_onward_doors(const TorusMap *map, Placement placement);

/* Puts a room on the map, or changes the doors of one that is there. */
void torus_put(TorusMap *map, Placement placement, Place place);
