#include "bot/careful.h"

#include "game/hunt.h"
#include "game/inventory.h"

/* The drafts that a cell of the way takes, in percent. */
enum { DRAFTS_FOR_CELL = 125, NEARLY_OUT = 3 };

void careful_begin(Careful *careful, const Game *game, const Content *content)
{
    lore_learn(&careful->lore, content, game->setup.estate);
    bearings_begin(&careful->bearings, game, content);
    careful->outlook = (Outlook){game, content, &careful->lore};
    careful->expected = NO_PLACE;
    careful->maze_heading = NORTH;
}

void careful_free(Careful *careful)
{
    lore_free(&careful->lore);
}

static void take_stock(Careful *careful)
{
    Outlook *outlook = &careful->outlook;
    const Game *game = outlook->game;
    const Bearings *bearings = &careful->bearings;
    const EstateDef *estate = bearings->estate;
    bearings_update(&careful->bearings, game, outlook->content);
    int cells =
        bearings_tour(bearings, torus_index(&game->map, game_here(game)->placement.cell), bearings->pending)
            .cells;
    int missing = hunt_loose_missing(game, estate);
    int for_pieces = missing > 0 ? missing * estate->pace / estate->loose_pieces + 1 : 0;
    for_pieces = MAX(for_pieces, game->hunt.key_found ? 0 : NEARLY_OUT);
    int for_the_way = cells * DRAFTS_FOR_CELL / 100;
    int comfort = DESPERATE + (100 - DESPERATE) * MIN(game->purse[ITEM_STEPS], COMFORT) / COMFORT;
    outlook->drafts_left = MAX(for_the_way, for_pieces);
    outlook->patience = comfort * MIN(outlook->drafts_left + NEARLY_OUT, HORIZON) / HORIZON;
    outlook->piece = for_pieces >= for_the_way ? LAST_PIECE : missing > 0 ? PIECE : 0;
    careful->cells_for_pieces = for_pieces * 100 / DRAFTS_FOR_CELL;
    /* With steps to spare, the risk lies in staying and not in hurrying. */
    int to_spare = MAX(game->purse[ITEM_STEPS] - outlook->drafts_left * AMPLE / 100, 0);
    int haste = MIN(to_spare * HASTE, 3 * STEP);
    careful->cell_worth = CELL + haste;
    careful->step_cost = BACKTRACK + haste;
}

static bool is_wanted(Careful *careful, int index)
{
    const Outlook *outlook = &careful->outlook;
    const Game *game = outlook->game;
    Slot slot = game_here(game)->slots[index];
    switch (slot.state) {
    case SLOT_OPEN:
        if (slot.amount == 0 || content_item(outlook->content, slot.item)->effect_count == 0) {
            return slot.amount > 0;
        }
        take_stock(careful);
        return content_item(outlook->content, slot.item)->kind == ITEM_PLAN ||
               worth_of_item(outlook, slot.item, slot.amount) > -STEP;
    case SLOT_SHUT:
        return index < FIRST_DIG_SLOT || game_can(game, outlook->content, ABILITY_DIG);
    case SLOT_LOCKED:
        take_stock(careful);
        return worth_of_unlocking(outlook) < (game->purse[ITEM_STEPS] < NEARLY_OUT
                                                  ? OUT_OF_THE_QUESTION
                                                  : CHEST * (100 + outlook->patience) / 200);
    default:
        return false;
    }
}

static bool search_room(Careful *careful, Action *action)
{
    for (int index = 0; index < SLOT_COUNT; index++) {
        if (is_wanted(careful, index)) {
            *action = game_slot_action(careful->outlook.game, index);
            return true;
        }
    }
    return false;
}

/* The ware that gives most for each coin, or -1. */
static int best_ware(const Outlook *outlook)
{
    const Game *game = outlook->game;
    Ware wares[STOCK_MAX];
    int count = game_wares(game, outlook->content, wares);
    int best = -1;
    int best_gain = 0;
    for (int i = 0; i < count; i++) {
        const Ware *ware = &wares[i];
        if (!ware->sold && ware->rank <= game->rank && ware->price <= game->purse[ITEM_COINS]) {
            int gain = worth_of_item(outlook, ware->item, ware->amount) +
                       worth_of_purse(outlook, ITEM_COINS, -ware->price) * COINS_AT_COUNTER / 100;
            gain = gain * 10 / (ware->price + 1);
            best = gain > best_gain ? i : best;
            best_gain = MAX(gain, best_gain);
        }
    }
    return best;
}

/* A tool that tops steps up gives more the longer it is kept. */
static bool is_better_later(const Game *game, const Content *content, const ItemDef *tool)
{
    for (int i = 0; i < tool->effect_count; i++) {
        const Effect *effect = &tool->effects[i];
        if ((effect->operation == OPERATION_TOP_UP || effect->operation == OPERATION_SET) &&
            content_item(content, effect->what)->kind == ITEM_STEPS) {
            return game->purse[ITEM_STEPS] > 1;
        }
    }
    return false;
}

static bool carries_to_the_win(const Game *game, const Content *content, const ItemDef *tool)
{
    const PlacedRoom *target = &game->rooms[TARGET_PLACE];
    for (int i = 0; i < tool->effect_count; i++) {
        const Effect *effect = &tool->effects[i];
        if (effect->operation == OPERATION_SEND && filter_matches(&effect->rooms, content, target->room)) {
            return target->entered && game_has_whole_jigsaw(game, content);
        }
    }
    return false;
}

static bool use_tool(const Outlook *outlook, Action *action)
{
    const Game *game = outlook->game;
    int enough = game->purse[ITEM_STEPS] < NEARLY_OUT ? 1 : USABLE_TOOL * outlook->patience / 100;
    for (const Held *held = game->held; held < game->held + game->held_count; held++) {
        const ItemDef *tool = content_item(outlook->content, held->item);
        if (tool->ability != ABILITY_USE || is_better_later(game, outlook->content, tool)) {
            continue;
        }
        if (carries_to_the_win(game, outlook->content, tool) ||
            worth_of_using(outlook, held->item) >= MAX(enough, 1)) {
            *action = action_of(ACTION_USE, held->item);
            return true;
        }
    }
    return false;
}

static bool follow_route(Careful *careful, Action *action)
{
    const Game *game = careful->outlook.game;
    const Content *content = careful->outlook.content;
    Route *route = &careful->route;
    int side = route->length > 0 ? route->directions[route->length - 1] : careful->errand_door;
    if (careful->expected != game->at || side < 0) {
        return false;
    }
    *action = game_door_action(game, side);
    if (action->kind == ACTION_UNLOCK && !inventory_can_unlock(game, content)) {
        action->kind = ACTION_BREAK;
    }
    if (action->kind == ACTION_WALK) {
        /* What a new room holds may change its mind. */
        Place next = game_neighbour(game, game->at, side);
        bool goes_on = route->length > 0 && game->rooms[next].entered;
        route->length -= route->length > 0;
        careful->expected = goes_on ? next : NO_PLACE;
    } else if (action->kind == ACTION_DRAFT) {
        careful->expected = NO_PLACE;
    }
    return game_check(game, content, *action) == REFUSAL_NONE;
}

bool careful_next(Careful *careful, const Game *game, Action *action)
{
    Outlook *outlook = &careful->outlook;
    outlook->game = game;
    if (afterlife_next(careful, game, action)) {
        return true;
    }
    Mode mode = game_mode(game);
    if (mode == MODE_EXPLORE && search_room(careful, action)) {
        return true;
    }
    take_stock(careful);
    if (mode == MODE_DRAFT || mode == MODE_PLANS) {
        *action = offers_choose(careful);
        return true;
    }
    int ware = mode == MODE_PUZZLE ? -1 : best_ware(outlook);
    if (mode != MODE_EXPLORE || ware >= 0) {
        *action = ware < 0            ? action_of(ACTION_LEAVE, 0)
                  : mode == MODE_SHOP ? action_of(ACTION_BUY, ware)
                                      : action_of(ACTION_SHOP, 0);
        return true;
    }
    return use_tool(outlook, action) || follow_route(careful, action) ||
           (errand_plan(careful) && follow_route(careful, action));
}
