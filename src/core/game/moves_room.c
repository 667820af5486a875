/* Searching a room, using a tool and shopping. */
#include "game/charms.h"
#include "game/foes.h"
#include "game/inventory.h"
#include "game/moves.h"
#include "game/room_rules.h"
#include "game/story.h"

static bool is_slot(int index)
{
    return index >= 0 && index < SLOT_COUNT;
}

Action game_slot_action(const Game *game, int slot)
{
    return action_of(game_here(game)->slots[slot].state == SLOT_OPEN ? ACTION_TAKE : ACTION_OPEN, slot);
}

bool game_has_items_left(const Game *game, Place place)
{
    bool any = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        any |= slot_shows_item(game->rooms[place].slots[slot]);
    }
    return any && game->rooms[place].entered;
}

static Refusal check_open(const Game *game, const Content *content, Action action)
{
    if (!is_slot(action.index)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    switch ((SlotState)game_here(game)->slots[action.index].state) {
    case SLOT_ABSENT:
        return REFUSAL_NOTHING_THERE;
    case SLOT_OPEN:
        return REFUSAL_SLOT_OPEN;
    case SLOT_LOCKED:
        return inventory_can_unlock(game, content) ? REFUSAL_NONE : REFUSAL_NO_KEY;
    default:
        return slot_kind(action.index) != SLOT_DIG || game_can(game, content, ABILITY_DIG)
                   ? REFUSAL_NONE
                   : REFUSAL_NO_SHOVEL;
    }
}

static void open_slot(Play *play, Action action)
{
    Game *game = play->game;
    Slot *slot = &game->rooms[game->at].slots[action.index];
    bool was_locked = slot->state == SLOT_LOCKED;
    bool is_dig = slot_kind(action.index) == SLOT_DIG;
    if (was_locked) {
        inventory_unlock(play);
        inventory_earn_xp(play, play->estate->xp.locked_chest);
    } else if (is_dig) {
        inventory_use_tool(play, ABILITY_DIG);
    }
    slot->state = SLOT_OPEN;
    play_tell(play, EVENT(EVENT_SLOT_OPENED, .place = game->at, .index = action.index));
    if (was_locked || is_dig) {
        room_rules_deed(play, is_dig ? TRIGGER_DIG : TRIGGER_UNLOCK, NO_REF);
    }
}

const Move open_move = {IN_MODE(MODE_EXPLORE), check_open, open_slot};

static Refusal check_take(const Game *game, const Content *content, Action action)
{
    (void)content;
    if (!is_slot(action.index)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    Slot slot = game_here(game)->slots[action.index];
    if (slot.state == SLOT_SHUT || slot.state == SLOT_LOCKED) {
        return REFUSAL_SLOT_SHUT;
    }
    return slot_shows_item(slot) ? REFUSAL_NONE : REFUSAL_NOTHING_THERE;
}

static void take(Play *play, Action action)
{
    Game *game = play->game;
    Slot *slot = &game->rooms[game->at].slots[action.index];
    Slot taken = *slot;
    *slot = (Slot){NO_REF, 0, SLOT_OPEN};
    play_tell(play, (Event){EVENT_TAKEN, game->at, .index = action.index, .amount = taken.amount,
                            .room = NO_REF, .item = taken.item});
    inventory_pick_up(play, taken.item, taken.amount);
    if (!story_owns(play->content, taken.item)) {
        room_rules_deed(play, TRIGGER_FIND, taken.item);
        foes_notice_find(play, taken.item);
    }
}

const Move take_move = {IN_MODE(MODE_EXPLORE), check_take, take};

static Refusal check_use(const Game *game, const Content *content, Action action)
{
    bool usable = game_held_count(game, action.index) > 0 &&
                  content_item(content, action.index)->ability == ABILITY_USE;
    return usable ? REFUSAL_NONE : REFUSAL_CANNOT_USE;
}

static void use(Play *play, Action action)
{
    inventory_spend_item(play, action.index, 1);
    room_rules_fire_item(play, action.index, TRIGGER_USE);
}

const Move use_move = {IN_MODE(MODE_EXPLORE), check_use, use};

int game_wares(const Game *game, const Content *content, Ware wares[STOCK_MAX])
{
    const PlacedRoom *room = game_here(game);
    const RoomDef *shop = content_room(content, room->room);
    if (shop->stock_count == 0) {
        return 0;
    }
    int percent = game_estate(game, content)->ranks[game->rank].prices *
                  charms_percent(game, content, OPERATION_PRICES, NO_DOOR, room->room) / 100;
    for (int i = 0; i < shop->stock_count; i++) {
        const StockDef *stock = &shop->stock[i];
        wares[i] = (Ware){stock->what, stock->amount, (stock->price * percent + 50) / 100, stock->rank - 1,
                          (room->sold >> i & 1) != 0};
    }
    return shop->stock_count;
}

static Refusal check_shop(const Game *game, const Content *content, Action action)
{
    (void)action;
    return game_room_def(game, content, game->at)->stock_count > 0 ? REFUSAL_NONE : REFUSAL_NO_SHOP;
}

static void open_shop(Play *play, Action action)
{
    (void)action;
    play_push_mode(play, MODE_SHOP);
}

const Move shop_move = {IN_MODE(MODE_EXPLORE), check_shop, open_shop};

static Refusal check_buy(const Game *game, const Content *content, Action action)
{
    Ware wares[STOCK_MAX];
    if (action.index < 0 || action.index >= game_wares(game, content, wares)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    const Ware *ware = &wares[action.index];
    if (ware->sold) {
        return REFUSAL_SOLD_OUT;
    }
    if (ware->rank > game->rank) {
        return REFUSAL_RANK_TOO_LOW;
    }
    if (inventory_has_enough(game, content, ware->item)) {
        return REFUSAL_ALREADY_HELD;
    }
    return ware->price <= game->purse[ITEM_COINS] ? REFUSAL_NONE : REFUSAL_NO_COINS;
}

static void buy(Play *play, Action action)
{
    Game *game = play->game;
    Ware wares[STOCK_MAX] = {0};
    game_wares(game, play->content, wares);
    const Ware *ware = &wares[action.index];
    game->rooms[game->at].sold |= 1U << action.index;
    inventory_spend(play, ITEM_COINS, ware->price);
    play_tell(play, (Event){EVENT_BOUGHT, .index = action.index, .amount = ware->amount, .room = NO_REF,
                            .item = ware->item});
    inventory_pick_up(play, ware->item, ware->amount);
    room_rules_deed(play, TRIGGER_BUY, ware->item);
}

const Move buy_move = {IN_MODE(MODE_SHOP), check_buy, buy};

static void leave(Play *play, Action action)
{
    (void)action;
    play_pop_mode(play);
}

const Move leave_move = {IN_MODE(MODE_SHOP) | IN_MODE(MODE_PUZZLE), NULL, leave};
