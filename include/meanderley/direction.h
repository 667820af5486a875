/* The compass. x grows east and y grows south. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Direction { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT } Direction;

/* Indexed by Direction, and ending in NULL. */
extern const char *const direction_names[];

static inline Direction direction_turned(Direction direction, int clockwise_quarters)
{
    return (Direction)(((int)direction + clockwise_quarters) & 3);
}

static inline Direction direction_opposite(Direction direction)
{
    return direction_turned(direction, 2);
}

static inline int direction_dx(Direction direction)
{
    return (direction == EAST) - (direction == WEST);
}

static inline int direction_dy(Direction direction)
{
    return (direction == SOUTH) - (direction == NORTH);
}

/* A set of directions, such as a room's doors. */
typedef uint8_t Sides;
enum { ALL_SIDES = 15 };

static inline Sides sides_only(Direction direction)
{
    return (Sides)(1U << direction);
}

static inline bool sides_has(Sides sides, Direction direction)
{
    return (sides >> direction & 1) != 0;
}

static inline int sides_count(Sides sides)
{
    return (sides & 1) + (sides >> 1 & 1) + (sides >> 2 & 1) + (sides >> 3 & 1);
}

static inline Sides sides_turned(Sides sides, int clockwise_quarters)
{
    int shifted = sides << (clockwise_quarters & 3);
    return (Sides)((shifted | shifted >> DIRECTION_COUNT) & ALL_SIDES);
}
