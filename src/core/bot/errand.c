/* Where the careful bot goes next: a search outward through the house, which stops where no door can beat the
 * best so far. */
#include "bot/careful.h"
#include "game/floor_plan.h"

#include <string.h>

enum { NO_SIDE = -1, UNREACHED = DIRECTION_COUNT, FURTHEST_DETOUR = 2 };

typedef struct Stop {
    Place place;
    int16_t steps;
    int cost; /* of getting there, less what is picked up on the way */
} Stop;

typedef struct Scout {
    Careful *careful;
    const Game *game;
    unsigned pending;
    int spared;
    bool stuck, can_break, can_finish;
    int unlocking;
    Errand best;
    Errand detour; /* its cost is what it loses, and so negative */
    Stop *stops;
    int count;
} Scout;

static int cost_of_cells(const Careful *careful, int cells)
{
    /* While pieces are what is missing, coming nearer gains little. */
    int slack = MAX(careful->cells_for_pieces - cells, 0);
    return careful->cell_worth * (4 * cells + 3 * slack) / 4;
}

int errand_door_cost(const Careful *careful, Placement placement, Direction side, unsigned pending)
{
    static const int by_ways_on[] = {NO_WAY_ON, ONE_WAY_ON, 0, 0};
    const Bearings *bearings = &careful->bearings;
    const TorusMap *map = &careful->outlook.game->map;
    Cell beyond = torus_beyond(map, placement, side);
    int cell = torus_index(map, beyond);
    Tour tour = bearings_tour(bearings, cell, pending);
    const int16_t *distance = bearings->distance[tour.goal];
    int cost = cost_of_cells(careful, tour.cells + 1);
    if (distance[cell] == 0) {
        return cost;
    }
    int ways_on = 0;
    for (int turn = -1; turn <= 1; turn++) {
        Direction onward = direction_turned(side, turn);
        int next = bearings->beside[cell][onward];
        ways_on += distance[next] < distance[cell] && bearings_can_pass(bearings, cell, onward);
        cost += map->places[next] != NO_PLACE && distance[next] > 0 ? HEMMED_IN : 0;
    }
    return cost + by_ways_on[ways_on];
}

static void consider(Scout *scout, int cost, Place place, int door)
{
    if (cost < scout->best.cost) {
        scout->best = (Errand){cost, place, door};
    }
}

/* Within the house a step is a step, so no door beyond this room can cost less. */
static int least_from(const Scout *scout, Place place, unsigned pending)
{
    const TorusMap *map = &scout->game->map;
    Placement placement = scout->game->rooms[place].placement;
    Tour tour =
        bearings_tour(&scout->careful->bearings, torus_index(map, torus_far_cell(map, placement)), pending);
    return cost_of_cells(scout->careful, tour.cells - placement.is_long);
}

static void consider_breaking(Scout *scout, Stop stop, Direction side)
{
    const Game *game = scout->game;
    const Outlook *outlook = &scout->careful->outlook;
    int price = 0;
    if (floor_plan_is_bricked(game, stop.place, side) && game_can(game, outlook->content, ABILITY_SMASH)) {
        price = STEP / 2;
    } else if (game_can(game, outlook->content, ABILITY_BREACH)) {
        price = 2 * STEP;
    } else if (scout->stuck) {
        price = scout->careful->bearings.estate->break_steps * STEP;
    }
    if (price > 0 && floor_plan_can_open_wall(game, stop.place, side)) {
        consider(
            scout,
            stop.cost + price +
                errand_door_cost(scout->careful, game->rooms[stop.place].placement, side, scout->pending),
            stop.place, side);
    }
}

static void reach(Scout *scout, Stop from, Direction side, Place place, int toll)
{
    Careful *careful = scout->careful;
    int worth = worth_of_visit(&careful->outlook, place);
    Stop stop = {place, (int16_t)(from.steps + 1), from.cost + toll + careful->step_cost - worth};
    careful->came_by[place] = side;
    scout->stops[scout->count++] = stop;
    int loss = stop.cost + stop.steps * careful->step_cost;
    if (worth > 0 && loss < scout->detour.cost && stop.steps < scout->game->purse[ITEM_STEPS]) {
        scout->detour = (Errand){loss, place, NO_SIDE};
    }
}

static void look_round(Scout *scout, Stop stop)
{
    const Game *game = scout->game;
    const PlacedRoom *room = &game->rooms[stop.place];
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        DoorState state =
            sides_has(room->placement.doors, side) ? game_door(game, stop.place, side) : DOOR_NONE;
        int toll = state == DOOR_LOCKED ? scout->unlocking : 0;
        if (state == DOOR_NONE || state == DOOR_BRICKED || toll == OUT_OF_THE_QUESTION) {
            if (scout->can_break) {
                consider_breaking(scout, stop, side);
            }
            continue;
        }
        Place next = game_neighbour(game, stop.place, side);
        if (next != NO_PLACE && scout->careful->came_by[next] == UNREACHED && !game_is_barred(game, next)) {
            reach(scout, stop, side, next, toll);
        } else if (next == NO_PLACE && (stop.steps > 0 || (int)side != scout->spared)) {
            consider(scout,
                     stop.cost + toll +
                         errand_door_cost(scout->careful, room->placement, side, scout->pending),
                     stop.place, side);
        }
    }
}

static void visit(Scout *scout, Stop stop)
{
    const Game *game = scout->game;
    unsigned left = scout->pending & bearings_pending_after(&scout->careful->bearings, &game->map,
                                                            game->rooms[stop.place].placement);
    if (stop.place == TARGET_PLACE && scout->can_finish) {
        consider(scout, stop.steps <= game->purse[ITEM_STEPS] ? -OUT_OF_THE_QUESTION : stop.cost, stop.place,
                 NO_SIDE);
    } else if (left != scout->pending && stop.steps > 0) {
        consider(scout, stop.cost + least_from(scout, stop.place, left) - STEP, stop.place, NO_SIDE);
    } else if (stop.steps < FURTHEST_DETOUR || scout->stuck ||
               (scout->can_finish && game->rooms[TARGET_PLACE].entered) ||
               stop.cost + least_from(scout, stop.place, scout->pending) < scout->best.cost) {
        look_round(scout, stop);
    }
}

static Scout scout_house(Careful *careful, int spared, unsigned pending, bool stuck)
{
    const Game *game = careful->outlook.game;
    const Content *content = careful->outlook.content;
    Stop stops[MAP_MAX_CELLS];
    Scout scout = {careful,
                   game,
                   pending,
                   spared,
                   stuck,
                   .can_break = stuck || game_can(game, content, ABILITY_SMASH) ||
                                game_can(game, content, ABILITY_BREACH),
                   .can_finish = game_has_whole_jigsaw(game, content),
                   .unlocking = worth_of_unlocking(&careful->outlook),
                   .best = {OUT_OF_THE_QUESTION},
                   .stops = stops,
                   .count = 1};
    memset(careful->came_by, UNREACHED, game->room_count);
    careful->came_by[game->at] = NORTH;
    stops[0] = (Stop){game->at};
    for (int next = 0; next < scout.count && scout.best.cost > -OUT_OF_THE_QUESTION; next++) {
        visit(&scout, stops[next]);
    }
    scout.stops = NULL;
    return scout;
}

Errand errand_fallback(Careful *careful, Direction spared, unsigned pending)
{
    return scout_house(careful, spared, pending, false).best;
}

static void set_route(Careful *careful, Errand errand)
{
    const Game *game = careful->outlook.game;
    Route *route = &careful->route;
    /* It is laid from the far end, and so walked from its last entry. */
    route->length = 0;
    for (Place place = errand.place; place != game->at;
         place = game_neighbour(game, place, direction_opposite(careful->came_by[place]))) {
        route->directions[route->length++] = careful->came_by[place];
    }
    careful->expected = game->at;
    careful->errand_door = errand.door;
}

bool errand_plan(Careful *careful)
{
    const Game *game = careful->outlook.game;
    const Bearings *bearings = &careful->bearings;
    Scout scout = scout_house(careful, NO_SIDE, bearings->pending, false);
    int cell = torus_index(&game->map, game_here(game)->placement.cell);
    Tour tour = bearings_tour(bearings, cell, bearings->pending);
    bool in_doubt = bearings->distance[tour.goal][cell] >= BEARINGS_WALL ||
                    scout.best.cost > cost_of_cells(careful, tour.cells) + 10 * STEP;
    if (in_doubt && game_is_stuck(game, careful->outlook.content)) {
        scout = scout_house(careful, NO_SIDE, bearings->pending, true);
    }
    bool worth_a_detour = scout.detour.cost < 0 && scout.best.cost > -OUT_OF_THE_QUESTION;
    Errand errand = worth_a_detour ? scout.detour : scout.best;
    if (errand.cost == OUT_OF_THE_QUESTION) {
        return false;
    }
    set_route(careful, errand);
    return true;
}
