/* Where the player can get to: routes through the house, and whether the win is still within reach. */
#include "game/hunt.h"
#include "game/inventory.h"

#include <string.h>

bool game_route_between(const Game *game, Place from, Place to, Route *route)
{
    /* The search runs back from the goal, so that each room learns which door leads on. */
    uint8_t onward[MAP_MAX_CELLS];
    Place queue[MAP_MAX_CELLS];
    memset(onward, DIRECTION_COUNT, game->room_count);
    int count = 0;
    queue[count++] = to;
    onward[to] = NORTH;
    for (int next = 0; next < count && onward[from] == DIRECTION_COUNT; next++) {
        if (game_is_barred(game, queue[next])) {
            continue;
        }
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (game_door(game, queue[next], side) != DOOR_OPEN) {
                continue;
            }
            Place neighbour = game_neighbour(game, queue[next], side);
            if (onward[neighbour] == DIRECTION_COUNT) {
                onward[neighbour] = direction_opposite(side);
                queue[count++] = neighbour;
            }
        }
    }
    route->length = 0;
    if (onward[from] == DIRECTION_COUNT) {
        return false;
    }
    for (Place place = from; place != to; place = game_neighbour(game, place, onward[place])) {
        route->directions[route->length++] = onward[place];
    }
    return true;
}

bool game_route(const Game *game, Place to, Route *route)
{
    return game_route_between(game, game->at, to, route);
}

/* Cells that could be stood on, if every draft went the player's way. */
typedef struct Flood {
    const Game *game;
    bool can_unlock;
    bool any_empty;
    bool reached[MAP_MAX_CELLS];
    Cell queue[MAP_MAX_CELLS];
    int count;
} Flood;

static bool flood_has(const Flood *flood, Cell cell)
{
    return flood->reached[torus_index(&flood->game->map, cell)];
}

static void flood_add(Flood *flood, Cell cell)
{
    if (!flood_has(flood, cell)) {
        flood->reached[torus_index(&flood->game->map, cell)] = true;
        flood->queue[flood->count++] = cell;
    }
}

static bool can_leave(const Flood *flood, Cell cell, Direction side)
{
    const Game *game = flood->game;
    Place place = torus_place_at(&game->map, cell);
    return place == NO_PLACE || (torus_has_door(&game->map, cell, side) &&
                                 (flood->can_unlock || !sides_has(game->rooms[place].locked, side)));
}

static void flood_spread(Flood *flood)
{
    const TorusMap *map = &flood->game->map;
    for (int next = 0; next < flood->count; next++) {
        Cell cell = flood->queue[next];
        Place place = torus_place_at(map, cell);
        flood->any_empty |= place == NO_PLACE;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            Cell beyond = torus_step(map, cell, side);
            if (torus_place_at(map, beyond) == place ||
                (can_leave(flood, cell, side) && can_leave(flood, beyond, direction_opposite(side)))) {
                flood_add(flood, beyond);
            }
        }
    }
}

static int count_reached(const Flood *flood, const EstateDef *estate, ItemKind kind)
{
    int count = 0;
    for (int place = 0; place < flood->game->room_count; place++) {
        const PlacedRoom *room = &flood->game->rooms[place];
        count += flood_has(flood, room->placement.cell) ? hunt_count_in(room, estate, kind) : 0;
    }
    return count;
}

bool game_is_stuck(const Game *game, const Content *content)
{
    const EstateDef *estate = game_estate(game, content);
    Flood flood = {game, inventory_can_unlock(game, content)};
    flood_add(&flood, game_here(game)->placement.cell);
    flood_spread(&flood);
    bool within_reach = flood_has(&flood, game->rooms[TARGET_PLACE].placement.cell);
    for (int mark = 0; mark < estate->mark_count; mark++) {
        within_reach &= flood_has(&flood, estate->marks[mark]) || !game_mark_is_pending(game, content, mark);
    }
    if (!flood.any_empty) {
        within_reach &= count_reached(&flood, estate, ITEM_PIECE) >= hunt_loose_missing(game, estate);
        within_reach &= game->hunt.key_found || count_reached(&flood, estate, ITEM_JIGSAW_KEY) > 0;
    }
    return !within_reach;
}
