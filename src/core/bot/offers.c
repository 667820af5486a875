/* Which offer the careful bot takes, and whether it turns or redraws them first. */
#include "bot/careful.h"
#include "meanderley/draft_pool.h"

typedef struct Choice {
    int cost;
    int offer;
    bool needs_turning;
} Choice;

/* The best and second-best ways on. */
typedef struct Ways {
    int best, spare;
} Ways;

static Ways with_way(Ways ways, int cost)
{
    return cost < ways.best ? (Ways){cost, ways.best} : (Ways){ways.best, MIN(ways.spare, cost)};
}

/* Any one door may turn out to be locked, or to offer nothing good. */
static int cost_of_ways(const Careful *careful, Ways ways)
{
    bool has_key = careful->outlook.game->purse[ITEM_KEYS] > 0;
    return ways.best + MIN(ways.spare - ways.best, SPARE_DOOR_CAP) *
                           (has_key ? SPARE_DOOR : SPARE_DOOR_WITHOUT_KEY) / 100;
}

static int cost_of_lying(Careful *careful, Placement placement, int worth_of_entering, int fallback)
{
    const Game *game = careful->outlook.game;
    unsigned pending = bearings_pending_after(&careful->bearings, &game->map, placement);
    bool on_mark = pending != careful->bearings.pending;
    if (on_mark) {
        fallback = errand_fallback(careful, game->draft.direction, pending).cost;
    }
    /* With no other door the house is stuck, and a wall must be broken. */
    int breaking = careful->bearings.estate->break_steps * STEP +
                   errand_door_cost(careful, game_here(game)->placement, game->draft.direction, pending);
    fallback = fallback == OUT_OF_THE_QUESTION ? breaking + 2 * STEP : fallback;
    Ways ways = {fallback + careful->step_cost, fallback + careful->step_cost + SPARE_DOOR_CAP / 2};
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (side != direction_opposite(game->draft.direction)) {
            DoorState state = placement_door(&game->map, placement, side);
            ways = state == DOOR_CLOSED || state == DOOR_OPEN
                       ? with_way(ways, errand_door_cost(careful, placement, side, pending))
                       : ways;
        }
    }
    int entering = careful->step_cost - worth_of_entering + cost_of_ways(careful, ways);
    int passing_by = cost_of_ways(careful, (Ways){fallback, fallback + SPARE_DOOR_CAP / 2});
    return on_mark ? entering : MIN(entering, passing_by);
}

static int worth_of_tool_use(const Outlook *outlook, Ability ability, int worth)
{
    Ref tool = game_tool_for(outlook->game, outlook->content, ability);
    bool spends = tool != NO_REF && content_item(outlook->content, tool)->used_up;
    return spends ? worth * outlook->patience / 100 : 0;
}

static void weigh_offer(Careful *careful, int index, int fallback, bool can_turn, Choice *best)
{
    const Outlook *outlook = &careful->outlook;
    Draft draft = outlook->game->draft;
    Offer *offer = &draft.offers[index];
    RoomWorth worth = worth_of_room(outlook, offer->room, offer->placement);
    int fixed = -worth_of_purse(outlook, ITEM_GEMS, -offer->gems) - worth.drafted;
    if (careful->whim > 0) {
        Rng rng = rng_stream(careful->whims.state, offer->room, outlook->game->drafts);
        fixed += rng_below(&rng, careful->whim);
    }
    Sides as_offered = offer->placement.doors;
    int turning = 0;
    do {
        int cost = fixed + turning + cost_of_lying(careful, offer->placement, worth.entered, fallback);
        *best = cost < best->cost ? (Choice){cost, index, turning > 0} : *best;
        if (can_turn) {
            offer->placement = draft_turned(&draft, index);
            turning = 1 + (draft.turning ? 0 : worth_of_tool_use(outlook, ABILITY_TURN, TURNING));
        }
    } while (offer->placement.doors != as_offered);
}

static Action choose_plan(const Careful *careful)
{
    const Draft *draft = &careful->outlook.game->draft;
    int best = 0;
    for (int i = 1; i < draft->offer_count; i++) {
        best = careful->lore.merits[draft->offers[i].room] > careful->lore.merits[draft->offers[best].room]
                   ? i
                   : best;
    }
    return action_of(ACTION_CHOOSE, best);
}

Action offers_choose(Careful *careful)
{
    const Outlook *outlook = &careful->outlook;
    const Game *game = outlook->game;
    const Draft *draft = &game->draft;
    if (game_mode(game) == MODE_PLANS) {
        return choose_plan(careful);
    }
    int fallback = errand_fallback(careful, draft->direction, careful->bearings.pending).cost;
    fallback = MAX(fallback, 0);
    bool can_turn = draft->turning || game_can(game, outlook->content, ABILITY_TURN);
    Choice best = {INT32_MAX};
    for (int i = 0; i < draft->offer_count; i++) {
        if (draft->offers[i].gems <= game->purse[ITEM_GEMS]) {
            weigh_offer(careful, i, fallback, can_turn, &best);
        }
    }
    if (draft->offer_count == OFFERS_MAX && game_can(game, outlook->content, ABILITY_REDRAW)) {
        int usual = errand_door_cost(careful, game_here(game)->placement, draft->direction,
                                     careful->bearings.pending) +
                    USUAL_DRAFT;
        if (best.cost - usual > worth_of_tool_use(outlook, ABILITY_REDRAW, REDRAW)) {
            return action_of(ACTION_REDRAW, 0);
        }
    }
    return action_of(best.needs_turning ? ACTION_TURN : ACTION_CHOOSE, best.offer);
}
