#include "bot/bearings.h"

#include <string.h>

static void survey_tours(Bearings *bearings, const TorusMap *map)
{
    int target = bearings->goal_count - 1;
    for (unsigned marks = 0; marks < 1U << target; marks++) {
        for (int from = 0; from <= target; from++) {
            int best =
                marks ? INT16_MAX : torus_distance(map, bearings->goals[from], bearings->goals[target]);
            for (int next = 0; next < target; next++) {
                if (marks >> next & 1) {
                    int leg = torus_distance(map, bearings->goals[from], bearings->goals[next]);
                    best = MIN(best, leg + bearings->onward[marks & ~(1U << next)][next]);
                }
            }
            bearings->onward[marks][from] = (int16_t)best;
        }
    }
}

static void survey(Bearings *bearings, const EstateDef *estate, const TorusMap *map)
{
    bearings->estate = estate;
    bearings->cell_count = map->width * map->height;
    bearings->goal_count = estate->mark_count + 1;
    memcpy(bearings->goals, estate->marks, sizeof estate->marks);
    bearings->goals[estate->mark_count] = estate->target;
    for (int index = 0; index < bearings->cell_count; index++) {
        Cell cell = torus_wrap(map, index, index / map->width);
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            bearings->beside[index][side] = (uint16_t)torus_index(map, torus_step(map, cell, side));
        }
        for (int goal = 0; goal < bearings->goal_count; goal++) {
            bearings->open_ground[goal][index] = (int16_t)torus_distance(map, cell, bearings->goals[goal]);
        }
    }
    survey_tours(bearings, map);
}

void bearings_begin(Bearings *bearings, const Game *game, const Content *content)
{
    if (bearings->estate != game_estate(game, content)) {
        survey(bearings, game_estate(game, content), &game->map);
    }
    for (int goal = 0; goal < bearings->goal_count; goal++) {
        memcpy(bearings->distance[goal], bearings->open_ground[goal], bearings->cell_count * sizeof(int16_t));
    }
    memset(bearings->passable, ALL_SIDES, bearings->cell_count);
    memset(bearings->doors_known, 0, bearings->cell_count);
    bearings->rooms_known = 0;
    bearings->pending = (1U << bearings->estate->mark_count) - 1;
    bearings_update(bearings, game, content);
}

static int nearest_through(const Bearings *bearings, const int16_t *distance, int cell)
{
    int nearest = INT16_MAX;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int through = distance[bearings->beside[cell][side]] +
                      (bearings_can_pass(bearings, cell, side) ? 1 : BEARINGS_WALL);
        nearest = MIN(nearest, through);
    }
    return nearest;
}

/* Cells whose distance may be wrong, each at most once, oldest first. */
typedef struct Doubts {
    uint16_t cells[MAP_MAX_CELLS];
    uint64_t listed[MAP_MAX_CELLS / 64];
    unsigned first, end;
} Doubts;

static void doubt(Doubts *doubts, int cell)
{
    if (!(doubts->listed[cell / 64] >> cell % 64 & 1)) {
        doubts->listed[cell / 64] |= (uint64_t)1 << cell % 64;
        doubts->cells[doubts->end++ % MAP_MAX_CELLS] = (uint16_t)cell;
    }
}

/* Where a side has opened or shut, only the further of its two cells can be wrong. */
static void doubt_sides(const Bearings *bearings, const int16_t *distance, int cell, Sides changed,
                        Doubts *doubts)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        int next = bearings->beside[cell][side];
        if (sides_has(changed, side) && distance[next] != distance[cell]) {
            doubt(doubts, distance[next] > distance[cell] ? next : cell);
        }
    }
}

static void mend(const Bearings *bearings, int16_t *distance, Doubts *doubts)
{
    while (doubts->first != doubts->end) {
        int cell = doubts->cells[doubts->first++ % MAP_MAX_CELLS];
        doubts->listed[cell / 64] &= ~((uint64_t)1 << cell % 64);
        int was = distance[cell];
        int now = was == 0 ? 0 : nearest_through(bearings, distance, cell);
        distance[cell] = (int16_t)now;
        for (Direction side = NORTH; side < DIRECTION_COUNT && now != was; side++) {
            int next = bearings->beside[cell][side];
            if (distance[next] > MIN(was, now)) {
                doubt(doubts, next);
            }
        }
    }
}

static void learn_cell(Bearings *bearings, const TorusMap *map, int cell)
{
    Sides passable = map->doors[cell];
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        passable |= map->places[bearings->beside[cell][side]] == map->places[cell] ? sides_only(side) : 0;
    }
    bearings->doors_known[cell] = map->doors[cell];
    Sides changed = bearings->passable[cell] ^ passable;
    bearings->passable[cell] = passable;
    Doubts doubts;
    doubts.first = doubts.end = 0;
    memset(doubts.listed, 0, sizeof doubts.listed);
    for (int goal = 0; goal < bearings->goal_count; goal++) {
        if (goal == bearings->goal_count - 1 || bearings->pending >> goal & 1) {
            doubt_sides(bearings, bearings->distance[goal], cell, changed, &doubts);
            mend(bearings, bearings->distance[goal], &doubts);
        }
    }
}

void bearings_update(Bearings *bearings, const Game *game, const Content *content)
{
    const TorusMap *map = &game->map;
    for (int mark = 0; mark < bearings->goal_count - 1; mark++) {
        if (bearings->pending >> mark & 1 && !game_mark_is_pending(game, content, mark)) {
            bearings->pending &= ~(1U << mark);
        }
    }
    for (; bearings->rooms_known < game->room_count; bearings->rooms_known++) {
        Placement placement = game->rooms[bearings->rooms_known].placement;
        learn_cell(bearings, map, torus_index(map, placement.cell));
        if (placement.is_long) {
            learn_cell(bearings, map, torus_index(map, torus_far_cell(map, placement)));
        }
    }
    if (memcmp(bearings->doors_known, map->doors, bearings->cell_count) != 0) {
        for (int cell = 0; cell < bearings->cell_count; cell++) {
            if (bearings->doors_known[cell] != map->doors[cell]) {
                learn_cell(bearings, map, cell);
            }
        }
    }
}

unsigned bearings_pending_after(const Bearings *bearings, const TorusMap *map, Placement placement)
{
    unsigned pending = bearings->pending;
    Cell far = torus_far_cell(map, placement);
    for (int mark = 0; mark < bearings->goal_count - 1; mark++) {
        if (cell_equals(bearings->goals[mark], placement.cell) || cell_equals(bearings->goals[mark], far)) {
            pending &= ~(1U << mark);
        }
    }
    return pending;
}
