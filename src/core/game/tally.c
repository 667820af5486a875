#include "game/tally.h"

#include "game/floor_plan.h"
#include "game/inventory.h"
#include "meanderley/talk.h"

static bool is_in_line(Cell one, Cell other)
{
    return (one.x == other.x) != (one.y == other.y);
}

static int count_in_house(const Game *game, const Content *content, const Tally *tally, Placement self)
{
    int count = 0;
    unsigned colours = 0;
    for (int place = 0; place < game->room_count; place++) {
        if (filter_matches(&tally->rooms, content, game->rooms[place].room)) {
            count +=
                tally->measure != MEASURE_IN_LINE || is_in_line(self.cell, game->rooms[place].placement.cell);
            colours |= 1U << game_room_def(game, content, place)->category;
        }
    }
    return tally->measure == MEASURE_COLOURS ? __builtin_popcount(colours & ~(1U << CATEGORY_SPECIAL))
                                             : count;
}

static int count_neighbours(const Game *game, const Content *content, const RoomFilter *filter,
                            Placement self)
{
    Place neighbours[NEIGHBOURS_MAX];
    int neighbour_count = floor_plan_neighbours(&game->map, self, neighbours);
    int count = 0;
    for (int i = 0; i < neighbour_count; i++) {
        count += filter_matches(filter, content, game->rooms[neighbours[i]].room);
    }
    return count;
}

static int count_run(const Game *game, const Content *content, const RoomFilter *filter, Placement self)
{
    int count = 0;
    Place own = torus_place_at(&game->map, self.cell);
    for (int place = (own == NO_PLACE ? game->room_count : own) - 1;
         place >= 0 && game->rooms[place].draft_number > 0 &&
         filter_matches(filter, content, game->rooms[place].room);
         place--) {
        count++;
    }
    return count;
}

static int count_tools(const Game *game, const Content *content)
{
    int count = 0;
    for (int i = 0; i < game->held_count; i++) {
        count += content_item(content, game->held[i].item)->kind == ITEM_TOOL;
    }
    return count;
}

static int count_doors(const Game *game, Placement self, DoorState state)
{
    Place place = torus_place_at(&game->map, self.cell);
    int count = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        count += (place == NO_PLACE ? placement_door(&game->map, self, side)
                                    : game_door(game, place, side)) == state;
    }
    return count;
}

static int age_of(const Game *game, Place place)
{
    return place == NO_PLACE ? 0 : game->drafts - game->rooms[place].draft_number;
}

static int grade_of(const Game *game, Place place)
{
    return place == NO_PLACE ? 0 : game->rooms[place].grade;
}

static int distance_to_nearest(const Game *game, Placement self, const Cell *cells, int count)
{
    int nearest = ANYWHERE;
    for (int i = 0; i < count; i++) {
        int distance = torus_room_distance(&game->map, self, cells[i]);
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

/* Drawers and covers left shut, or food left lying, in the rooms that have been entered. */
static int count_overlooked(const Game *game, const Content *content, Measure what)
{
    int count = 0;
    for (const PlacedRoom *room = game->rooms; room < game->rooms + game->room_count; room++) {
        for (int index = 0; room->entered && index < SLOT_COUNT; index++) {
            const Slot slot = room->slots[index];
            count += what == MEASURE_UNSEARCHED
                         ? slot.state == SLOT_SHUT && index <= COVER_SLOT
                         : slot_shows_item(slot) && content_item(content, slot.item)->kind == ITEM_FOOD;
        }
    }
    return count;
}

/* Counts of how the game has gone, which no room's position bears on. */
static int measure_history(const Game *game, const Content *content, const Tally *tally)
{
    switch ((Measure)tally->measure) {
    case MEASURE_HERE:
        return filter_matches(&tally->rooms, content, game_here(game)->room);
    case MEASURE_FLAG:
        return talk_flag(game, tally->flag);
    case MEASURE_RETRACED:
        return 100 * MAX(game->steps_walked - game->drafts, 0) / MAX(game->steps_walked, 1);
    case MEASURE_UNSEARCHED:
    case MEASURE_UNEATEN:
        return count_overlooked(game, content, tally->measure);
    case MEASURE_WALLS_BROKEN:
        return game->walls_broken;
    case MEASURE_BINDINGS:
        return game->soul.bindings;
    case MEASURE_FALLS:
        return game->soul.falls;
    case MEASURE_DEATHS:
        return game->soul.ledger.deaths;
    case MEASURE_VISITS:
        return game->soul.ledger.visits;
    case MEASURE_DEATHS_GREETED:
        return game->soul.ledger.visit_before;
    default:
        return 1;
    }
}

static int measure(const Game *game, const Content *content, const Tally *tally, Placement self)
{
    const EstateDef *estate = game_estate(game, content);
    switch ((Measure)tally->measure) {
    case MEASURE_ROOMS:
    case MEASURE_IN_LINE:
    case MEASURE_COLOURS:
        return count_in_house(game, content, tally, self);
    case MEASURE_NEIGHBOURS:
        return count_neighbours(game, content, &tally->rooms, self);
    case MEASURE_RUN:
        return count_run(game, content, &tally->rooms, self);
    case MEASURE_HELD:
        return inventory_count(game, content, tally->what);
    case MEASURE_TOOLS:
        return count_tools(game, content);
    case MEASURE_RANK:
        return game->rank + 1;
    case MEASURE_DRAFTS:
        return game->drafts;
    case MEASURE_AGE:
        return age_of(game, torus_place_at(&game->map, self.cell));
    case MEASURE_WALKED:
        return game->steps_walked;
    case MEASURE_DISTANCE:
        return distance_to_nearest(game, self, &estate->start, 1);
    case MEASURE_TO_TARGET:
        return distance_to_nearest(game, self, &estate->target, 1);
    case MEASURE_TO_MARK:
        return distance_to_nearest(game, self, estate->marks, estate->mark_count);
    case MEASURE_OPEN_DOORS:
        return count_doors(game, self, DOOR_OPEN);
    case MEASURE_CLOSED_DOORS:
        return count_doors(game, self, DOOR_CLOSED);
    case MEASURE_LOCKED_DOORS:
        return count_doors(game, self, DOOR_LOCKED);
    case MEASURE_BRICKED_DOORS:
        return count_doors(game, self, DOOR_BRICKED);
    case MEASURE_GRADE:
        return grade_of(game, torus_place_at(&game->map, self.cell));
    default:
        return measure_history(game, content, tally);
    }
}

int tally_count(const Game *game, const Content *content, const Tally *tally, Placement self)
{
    return measure(game, content, tally, self) / tally->every;
}

bool tally_all_hold(const Game *game, const Content *content, const Tally *conditions, int condition_count,
                    Placement self)
{
    for (int i = 0; i < condition_count; i++) {
        const Tally *condition = &conditions[i];
        int count = tally_count(game, content, condition, self);
        if (count < condition->at_least || (count > condition->at_most && condition->at_most < AMOUNT_MAX)) {
            return false;
        }
    }
    return true;
}

int tally_amount(const Game *game, const Content *content, const Effect *effect, Placement self)
{
    if (effect->per.measure == MEASURE_NONE) {
        return effect->amount;
    }
    int count = tally_count(game, content, &effect->per, self);
    return CLAMP(effect->amount * MIN(count, effect->per.at_most), -AMOUNT_MAX, AMOUNT_MAX);
}
