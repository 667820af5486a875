#include "game/inventory.h"

#include "game/charms.h"
#include "game/hunt.h"
#include "game/mystery.h"
#include "game/operations.h"
#include "game/room_rules.h"

#include <assert.h>
#include <string.h>

static int held_index(const Game *game, Ref item)
{
    for (int i = 0; i < game->held_count; i++) {
        if (game->held[i].item == item) {
            return i;
        }
    }
    return -1;
}

int game_held_count(const Game *game, Ref item)
{
    int index = held_index(game, item);
    return index < 0 ? 0 : game->held[index].count;
}

Ref game_tool_for(const Game *game, const Content *content, Ability ability)
{
    Ref found = NO_REF;
    for (int i = 0; i < game->held_count; i++) {
        const ItemDef *tool = content_item(content, game->held[i].item);
        if (tool->ability == ability && (found == NO_REF || !tool->used_up)) {
            found = game->held[i].item;
        }
    }
    return found;
}

static bool charm_allows(const Game *game, const Content *content, Ability ability)
{
    int door = game_mode(game) == MODE_DRAFT ? game->draft.direction : NO_DOOR;
    for (CharmSearch search = charms_search(game, content, OPERATION_ALLOW, door); charms_next(&search);) {
        if (search.effect->ability == ability) {
            return ability != ABILITY_REDRAW || game->draft.redraws == 0;
        }
    }
    return false;
}

bool game_can(const Game *game, const Content *content, Ability ability)
{
    return game_tool_for(game, content, ability) != NO_REF || charm_allows(game, content, ability);
}

int inventory_count(const Game *game, const Content *content, Ref item)
{
    int kind = content_item(content, item)->kind;
    if (kind < PURSE_SIZE) {
        return game->purse[kind];
    }
    return kind == ITEM_PIECE ? game_pieces(game) : game_held_count(game, item);
}

static bool is_unique(const ItemDef *item)
{
    return item->kind == ITEM_NOTE || item->kind == ITEM_TOKEN || item->kind == ITEM_JIGSAW_KEY ||
           (item->kind == ITEM_TOOL && !item->used_up);
}

static bool adds_a_room(const Game *game, const Content *content, const ItemDef *plan)
{
    for (int i = 0; i < plan->effect_count; i++) {
        const Effect *effect = &plan->effects[i];
        for (int room = 0;
             operation_grows_pool(effect->operation) && room < content_count(content, KIND_ROOM); room++) {
            if (operations_can_add(game, content, &effect->rooms, room)) {
                return true;
            }
        }
    }
    return false;
}

bool inventory_has_enough(const Game *game, const Content *content, Ref item)
{
    const ItemDef *definition = content_item(content, item);
    if (definition->kind == ITEM_PLAN) {
        return !adds_a_room(game, content, definition);
    }
    if (definition->kind == ITEM_PIECE) {
        return hunt_loose_missing(game, game_estate(game, content)) == 0;
    }
    return (is_unique(definition) && held_index(game, item) >= 0) ||
           (definition->kind == ITEM_TOKEN && mystery_has_used(game, content, item));
}

/* Spares the player a walk for what would add nothing. */
static void trim_stacks(Game *game, Ref item, int most)
{
    for (PlacedRoom *room = game->rooms; room < game->rooms + game->room_count; room++) {
        for (Slot *slot = room->slots; slot < room->slots + SLOT_COUNT; slot++) {
            if (slot->item == item && slot->amount > most) {
                slot->amount = (uint8_t)most;
                slot->item = most > 0 ? item : NO_REF;
            }
        }
    }
}

static void fill_purse(Play *play, ItemKind kind, int amount, Ref source)
{
    int gained = MIN(amount, AMOUNT_MAX - play->game->purse[kind]);
    if (gained > 0) {
        play->game->purse[kind] += gained;
        play_tell_item(play, EVENT_GAINED, play->estate->sole_items[kind], gained, source);
    }
}

static void fill_bag(Play *play, ItemKind kind, int amount, Ref source)
{
    Game *game = play->game;
    Ref piece = play->estate->sole_items[ITEM_PIECE];
    if (kind == ITEM_CACHE) {
        game->hunt.cached_found += amount;
    } else {
        amount = MIN(amount, hunt_loose_missing(game, play->estate));
        game->hunt.loose_found += amount;
        if (hunt_loose_missing(game, play->estate) < HUNT_LARGEST_BUNDLE) {
            trim_stacks(game, piece, hunt_loose_missing(game, play->estate));
        }
    }
    play_tell_item(play, EVENT_GAINED, piece, amount, source);
    if (kind == ITEM_CACHE) {
        inventory_earn_xp(play, play->estate->xp.cache);
    }
    if (game->puzzles.jigsaw_dealt) {
        jigsaw_set_found(&game->puzzles.jigsaw, game_pieces(game));
    }
    if (game_pieces(game) == play->estate->piece_count) {
        play_tell(play, EVENT(EVENT_ALL_PIECES));
    }
}

static void fill_hand(Play *play, Ref item, int amount, Ref source)
{
    Game *game = play->game;
    const ItemDef *definition = content_item(play->content, item);
    int index = held_index(game, item);
    if (index < 0) {
        index = game->held_count++;
        game->held[index] = (Held){item};
    }
    if (is_unique(definition)) {
        amount = 1;
        trim_stacks(game, item, 0);
    }
    game->held[index].count = (int16_t)MIN(game->held[index].count + amount, AMOUNT_MAX);
    game->hunt.key_found |= definition->kind == ITEM_JIGSAW_KEY;
    play_tell_item(play, definition->kind == ITEM_NOTE ? EVENT_NOTE_FOUND : EVENT_GAINED, item, amount,
                   source);
}

void inventory_gain(Play *play, Ref item, int amount, Ref source)
{
    const ItemDef *definition = content_item(play->content, item);
    int kind = definition->kind;
    if (amount <= 0 || inventory_has_enough(play->game, play->content, item)) {
        return;
    }
    if (kind < PURSE_SIZE) {
        fill_purse(play, kind, amount, source);
    } else if (kind == ITEM_PIECE || kind == ITEM_CACHE) {
        fill_bag(play, kind, amount, source);
    } else if (kind == ITEM_FOOD) {
        fill_purse(play, ITEM_STEPS, amount * definition->steps, source);
    } else if (kind == ITEM_PLAN) {
        trim_stacks(play->game, item, 0);
    } else {
        fill_hand(play, item, amount, source);
    }
    if (kind == ITEM_TOKEN) {
        tasks_notice_token(play, item);
    }
    room_rules_fire_item(play, item, TRIGGER_TAKE);
}

void inventory_pick_up(Play *play, Ref item, int amount)
{
    const ItemDef *definition = content_item(play->content, item);
    if (definition->kind == ITEM_FOOD) {
        int bonus = charms_bonus(play->game, play->content, play->estate->sole_items[ITEM_STEPS]);
        fill_purse(play, ITEM_STEPS, MAX(amount * definition->steps + bonus, 1), NO_REF);
        room_rules_fire_item(play, item, TRIGGER_TAKE);
    } else if (definition->kind < PURSE_SIZE) {
        int bonus = charms_bonus(play->game, play->content, item);
        fill_purse(play, definition->kind, MAX(amount + bonus, 1), NO_REF);
    } else {
        inventory_gain(play, item, amount, NO_REF);
    }
}

static void take_away(Play *play, Ref item, int amount)
{
    Game *game = play->game;
    int kind = content_item(play->content, item)->kind;
    if (kind < PURSE_SIZE) {
        game->purse[kind] -= amount;
        return;
    }
    Held *held = &game->held[held_index(game, item)];
    held->count = (int16_t)(held->count - amount);
    if (held->count == 0) {
        game->held_count--;
        memmove(held, held + 1, (game->held + game->held_count - held) * sizeof *held);
        game->held[game->held_count].item = NO_REF;
    }
}

void inventory_lose(Play *play, Ref item, int amount, Ref source)
{
    int count = inventory_count(play->game, play->content, item);
    int lost = MIN(amount, count);
    if (lost > 0) {
        take_away(play, item, lost);
        play_tell_item(play, EVENT_LOST, item, lost, source);
    }
}

void inventory_spend_item(Play *play, Ref item, int amount)
{
    assert(amount <= inventory_count(play->game, play->content, item));
    if (amount > 0) {
        take_away(play, item, amount);
        play_tell_item(play, EVENT_SPENT, item, amount, NO_REF);
    }
}

void inventory_spend(Play *play, ItemKind kind, int amount)
{
    inventory_spend_item(play, play->estate->sole_items[kind], amount);
}

void inventory_earn_xp(Play *play, int amount)
{
    fill_purse(play, ITEM_XP, amount, NO_REF);
}

void inventory_use_tool(Play *play, Ability ability)
{
    if (!charm_allows(play->game, play->content, ability)) {
        Ref tool = game_tool_for(play->game, play->content, ability);
        inventory_spend_item(play, tool, content_item(play->content, tool)->used_up);
    }
}

bool inventory_can_unlock(const Game *game, const Content *content)
{
    return game->purse[ITEM_KEYS] > 0 || game_can(game, content, ABILITY_PICK);
}

void inventory_unlock(Play *play)
{
    if (game_can(play->game, play->content, ABILITY_PICK)) {
        inventory_use_tool(play, ABILITY_PICK);
    } else {
        inventory_spend(play, ITEM_KEYS, 1);
    }
}
