#include "meanderley/torus_map.h"

#include <assert.h>
#include <stdlib.h>

static const Field placement_fields[] = {
    FIELD(Placement, cell, .schema = &cell_schema, .required = true, .doc = "Its entrance cell."),
    FIELD(Placement, turn, .names = direction_names, .doc = "Where its own north points."),
    FIELD(Placement, is_long, .key = "long", .doc = "It covers two cells."),
    FIELD(Placement, doors, .flags = direction_names, .doc = "Its doors, by the compass."),
};
const Schema placement_schema = SCHEMA(Placement, placement_fields, .check = NULL);

void torus_start(TorusMap *map, int width, int height)
{
    assert(width <= MAP_MAX_SIDE && height <= MAP_MAX_SIDE);
    map->width = width;
    map->height = height;
    for (int i = 0; i < width * height; i++) {
        map->places[i] = NO_PLACE;
        map->doors[i] = 0;
    }
}

static int16_t wrap(int value, int size)
{
    return (int16_t)((value % size + size) % size);
}

Cell torus_wrap(const TorusMap *map, int x, int y)
{
    return (Cell){wrap(x, map->width), wrap(y, map->height)};
}

static int16_t shortest(int from, int to, int size)
{
    int forward = to >= from ? to - from : to - from + size;
    return (int16_t)(2 * forward <= size ? forward : forward - size);
}

Cell torus_offset(const TorusMap *map, Cell from, Cell to)
{
    return (Cell){shortest(from.x, to.x, map->width), shortest(from.y, to.y, map->height)};
}

int torus_distance(const TorusMap *map, Cell from, Cell to)
{
    Cell offset = torus_offset(map, from, to);
    return abs(offset.x) + abs(offset.y);
}

int torus_room_distance(const TorusMap *map, Placement placement, Cell to)
{
    int from_entrance = torus_distance(map, placement.cell, to);
    return placement.is_long ? MIN(from_entrance, torus_distance(map, torus_far_cell(map, placement), to))
                             : from_entrance;
}

int torus_rooms_apart(const TorusMap *map, Placement one, Placement other)
{
    int from_entrance = torus_room_distance(map, one, other.cell);
    int from_far_cell = torus_room_distance(map, one, torus_far_cell(map, other));
    return MIN(from_entrance, from_far_cell);
}

bool torus_fits(const TorusMap *map, Placement placement)
{
    return torus_place_at(map, placement.cell) == NO_PLACE &&
           torus_place_at(map, torus_far_cell(map, placement)) == NO_PLACE;
}

Sides torus_onward_doors(const TorusMap *map, Placement placement)
{
    Sides onward = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (sides_has(placement.doors, side) &&
            torus_place_at(map, torus_beyond(map, placement, side)) == NO_PLACE) {
            onward |= sides_only(side);
        }
    }
    return onward;
}

void torus_put(TorusMap *map, Placement placement, Place place)
{
    int entrance = torus_index(map, placement.cell);
    int far = torus_index(map, torus_far_cell(map, placement));
    Sides back = sides_only(direction_opposite(placement.turn));
    map->places[entrance] = place;
    map->places[far] = place;
    map->doors[entrance] = 0;
    map->doors[far] = placement.doors & ~back;
    map->doors[entrance] |= placement.doors & back;
}
