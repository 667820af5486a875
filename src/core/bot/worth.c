#include "bot/worth.h"

#include "game/inventory.h"
#include "game/tally.h"

/* An effect, where it would act and for how long. */
typedef struct Prospect {
    const Effect *effect;
    const EffectLore *lore;
    Placement self;
    int amount;
    int drafts; /* that a charm would hold for */
    int depth;  /* of items whose effects give items */
} Prospect;

enum { DEEPEST = 2, FATAL = 100 * STEP };

static int worth_at_depth(const Outlook *outlook, Ref item, int amount, int depth);

static int with_patience(const Outlook *outlook, int worth)
{
    return worth * outlook->patience / 100;
}

int worth_of_purse(const Outlook *outlook, ItemKind kind, int change)
{
    static const int firsts[PURSE_SIZE] = {STEP, FIRST_KEY, FIRST_GEM, FIRST_COIN, 0};
    static const int plenty[PURSE_SIZE] = {1, KEYS_PLENTY, GEMS_PLENTY, COINS_PLENTY, 1};
    int held = outlook->game->purse[kind];
    if (kind == ITEM_STEPS) {
        return change < 0 && held + change <= 1 ? -FATAL : change * STEP;
    }
    change = CLAMP(change, -held, 99);
    /* The nth is worth first * (k / (k + n))^2, and this is the area under that curve. */
    int k = plenty[kind];
    return with_patience(outlook,
                         (int)((int64_t)change * firsts[kind] * k * k / ((k + held) * (k + held + change))));
}

int worth_of_unlocking(const Outlook *outlook)
{
    const Game *game = outlook->game;
    if (game_can(game, outlook->content, ABILITY_PICK)) {
        Ref pick = game_tool_for(game, outlook->content, ABILITY_PICK);
        bool free = pick == NO_REF || !content_item(outlook->content, pick)->used_up;
        return free ? 0 : worth_of_purse(outlook, ITEM_KEYS, 1);
    }
    return game->purse[ITEM_KEYS] > 0 ? -worth_of_purse(outlook, ITEM_KEYS, -1) : OUT_OF_THE_QUESTION;
}

static int worth_of_ability(const Outlook *outlook, Ability ability, int drafts)
{
    static const int each_draft[ABILITY_COUNT] = {
        [ABILITY_REDRAW] = REDRAW / 2, [ABILITY_TURN] = LASTING_TURN,   [ABILITY_DIG] = LASTING_DIG,
        [ABILITY_PICK] = LASTING_PICK, [ABILITY_SMASH] = LASTING_SMASH, [ABILITY_BREACH] = STEP / 2};
    return with_patience(outlook, each_draft[ability] * drafts);
}

static int worth_of_change(const Outlook *outlook, const Prospect *prospect, Ref item, int change)
{
    int kind = content_item(outlook->content, item)->kind;
    if (kind < PURSE_SIZE) {
        return worth_of_purse(outlook, kind, change);
    }
    if (change < 0) {
        return game_held_count(outlook->game, item) > 0 ? -USABLE_TOOL : 0;
    }
    return worth_at_depth(outlook, item, change, prospect->depth + 1);
}

static int worth_to_inventory(const Outlook *outlook, const Prospect *prospect)
{
    const Effect *effect = prospect->effect;
    int held = inventory_count(outlook->game, outlook->content, effect->what);
    int change = prospect->amount;
    int most = effect->up_to > 0 ? effect->up_to : AMOUNT_MAX;
    switch (effect->operation) {
    case OPERATION_TAKE:
        change = -change;
        break;
    case OPERATION_SET:
        change -= held;
        break;
    case OPERATION_TOP_UP:
        change = MAX(change - held, 0);
        break;
    case OPERATION_SCALE:
        change = CLAMP(held * (change - 100) / 100, -most, most);
        break;
    case OPERATION_EXCHANGE:
        most = MIN(most, inventory_count(outlook->game, outlook->content, effect->price.what) /
                             effect->price.amount);
        return worth_of_change(outlook, prospect, effect->what, change * most) +
               worth_of_change(outlook, prospect, effect->price.what, -effect->price.amount * most);
    default:
        break;
    }
    return worth_of_change(outlook, prospect, effect->what, change);
}

static int worth_of_placing(const Outlook *outlook, const Prospect *prospect)
{
    const Effect *effect = prospect->effect;
    int worth = 0;
    if (effect->what != NO_REF) {
        worth = worth_at_depth(outlook, effect->what, prospect->amount, prospect->depth + 1);
    } else {
        int each = effect->in == SLOT_CHEST ? CHEST : effect->in == SLOT_DIG ? DIG_SPOT : CHANCE_FINDS;
        worth = with_patience(outlook, each * MIN(prospect->amount, effect->in == SLOT_CHEST ? 1 : 3));
    }
    if (effect->in == SLOT_DIG && !game_can(outlook->game, outlook->content, ABILITY_DIG)) {
        return 0;
    }
    return effect->locked ? MAX(worth - worth_of_unlocking(outlook), 0) : worth;
}

/* For one room. What it does to the room's own doors is weighed with the doors, where it can be. */
static int worth_of_altering(const Outlook *outlook, const Prospect *prospect)
{
    const Effect *effect = prospect->effect;
    switch (effect->operation) {
    case OPERATION_PLACE:
        return worth_of_placing(outlook, prospect);
    case OPERATION_REFILL:
        return CHANCE_FINDS;
    case OPERATION_REVEAL:
    case OPERATION_UNLOCK:
        return worth_of_purse(outlook, ITEM_KEYS, 1) / 4;
    case OPERATION_TURN:
        return -STEP / 2;
    case OPERATION_ADD_DOORS:
        return STEP / 2 * prospect->amount;
    case OPERATION_LOCK:
        return -MIN(worth_of_unlocking(outlook), FIRST_KEY * 2);
    case OPERATION_BECOME:
        return outlook->lore->merits[effect->room] / 2;
    default:
        return STEP / 10;
    }
}

static int worth_of_charm(const Outlook *outlook, const Prospect *prospect)
{
    const EffectLore *lore = prospect->lore;
    int amount = prospect->amount;
    int each_draft = 0;
    switch (prospect->effect->operation) {
    case OPERATION_FAVOUR:
        each_draft = lore->merit * CLAMP(lore->rooms_share * (amount - 100) / 100, -50, 50) / 100;
        break;
    case OPERATION_PROMISE:
        each_draft = MAX(lore->merit, -STEP / 2) / 2;
        break;
    case OPERATION_ONLY:
        each_draft = lore->merit / 2;
        break;
    case OPERATION_DISCOUNT:
        each_draft = MIN(amount, 2) * FIRST_GEM * lore->rooms_share / 400;
        break;
    case OPERATION_LOCK_ODDS:
        each_draft = LASTING_PICK * (100 - MIN(amount, 300)) / 100;
        break;
    case OPERATION_LUCK:
        each_draft = CHANCE_FINDS * (MIN(amount, 400) - 100) / 100 * lore->rooms_share / 100;
        break;
    case OPERATION_BONUS:
        each_draft = amount * worth_at_depth(outlook, prospect->effect->what, 1, DEEPEST) / 4;
        break;
    case OPERATION_PRICES:
        each_draft = FIRST_COIN * (100 - MIN(amount, 200)) / 100;
        break;
    default:
        return worth_of_ability(outlook, prospect->effect->ability, prospect->drafts);
    }
    return with_patience(outlook, each_draft * prospect->drafts);
}

static int worth_of_firing(const Outlook *outlook, const Prospect *prospect)
{
    /* In percent, by EffectTarget: rooms other than its own are mostly left behind. */
    static const int reach[] = {100, 90, 40, 60};
    const Effect *effect = prospect->effect;
    Operation operation = effect->operation;
    if (operation <= OPERATION_EXCHANGE) {
        return worth_to_inventory(outlook, prospect);
    }
    if (operation_grows_pool(operation)) {
        int rooms = operation == OPERATION_GROW_POOL ? prospect->amount : 2;
        return with_patience(outlook, MAX(prospect->lore->merit, 0) * rooms * outlook->drafts_left / 100);
    }
    if (operation_is_charm(operation)) {
        return worth_of_charm(outlook, prospect);
    }
    switch (operation) {
    case OPERATION_SPREAD:
        return worth_at_depth(outlook, effect->what, prospect->amount, prospect->depth + 1) *
               prospect->lore->rooms_share / 200;
    case OPERATION_SEND:
        return -5 * STEP;
    case OPERATION_SHUT:
        return -STEP;
    default:
        break;
    }
    bool stays_behind = effect->on == TARGET_SELF && trigger_listens(effect->trigger) && prospect->depth == 0;
    return worth_of_altering(outlook, prospect) * (stays_behind ? 10 : reach[effect->on]) / 100;
}

/* How often an effect that listens will fire, in hundredths. */
static int occasions_ahead(const Outlook *outlook, const Effect *effect, const EffectLore *lore)
{
    static const int each_draft[TRIGGER_COUNT] = {
        [TRIGGER_OTHER_DRAFT] = 100, [TRIGGER_OTHER_ENTRY] = 95, [TRIGGER_RANK] = 8,
        [TRIGGER_STEP] = 125,        [TRIGGER_FIND] = 170,       [TRIGGER_UNLOCK] = 18,
        [TRIGGER_DIG] = 5,           [TRIGGER_BUY] = 15,         [TRIGGER_REDRAW] = 5};
    int drafts = MIN(outlook->drafts_left, effect->within * 3 / 2 + 1);
    if (effect->lasts > 0 && !operation_is_charm(effect->operation)) {
        drafts = MIN(drafts, effect->lasts);
    }
    int occasions = drafts * each_draft[effect->trigger] * lore->other_share / 100 / effect->each;
    occasions =
        occasions * effect->chance / 100 / (effect->item != NO_REF ? 5 : 1) / (effect->condition_count + 1);
    int most = operation_is_charm(effect->operation) ? 2 : effect->times > 0 ? effect->times : AMOUNT_MAX;
    return MIN(occasions, 100 * most) * LATER / 100;
}

/* Of the effects with those triggers. */
static int worth_of_effects(const Outlook *outlook, Prospect prospect, int count, uint32_t triggers)
{
    int total = 0;
    int chain = 0; /* the chance that the effects before an "otherwise" have fired */
    for (; count > 0; count--, prospect.effect++, prospect.lore++) {
        const Effect *effect = prospect.effect;
        if (!(triggers >> effect->trigger & 1)) {
            continue;
        }
        int occasions = 0;
        if (trigger_listens(effect->trigger)) {
            occasions = occasions_ahead(outlook, effect, prospect.lore);
        } else if (tally_conditions_hold(outlook->game, outlook->content, effect, prospect.self)) {
            occasions = effect->chance / effect->each;
        }
        chain = effect->otherwise ? chain : 0;
        occasions = occasions * (100 - chain) / 100;
        chain = MIN(chain + occasions, 100);
        if (occasions > 0) {
            int lasts = effect->trigger == TRIGGER_DRAFTING ? 1
                        : effect->lasts > 0                 ? effect->lasts
                                                            : AMOUNT_MAX;
            prospect.drafts = MIN(lasts, outlook->drafts_left * LATER / 100);
            prospect.amount = tally_amount(outlook->game, outlook->content, effect, prospect.self);
            total += (int)((int64_t)worth_of_firing(outlook, &prospect) * occasions / 100);
        }
    }
    return CLAMP(total, -FATAL, FATAL);
}

static int worth_of_item_effects(const Outlook *outlook, Ref item, uint32_t triggers, int depth)
{
    const ItemDef *definition = content_item(outlook->content, item);
    Prospect prospect = {definition->effects, outlook->lore->items[item], game_here(outlook->game)->placement,
                         .depth = depth + 1};
    return definition->triggers & triggers && depth < DEEPEST
               ? worth_of_effects(outlook, prospect, definition->effect_count, triggers)
               : 0;
}

int worth_of_using(const Outlook *outlook, Ref tool)
{
    return worth_of_item_effects(outlook, tool, 1U << TRIGGER_USE, 0);
}

static int worth_of_tool(const Outlook *outlook, Ref item, int amount, int depth)
{
    static const int each_use[ABILITY_COUNT] = {[ABILITY_REDRAW] = REDRAW,
                                                [ABILITY_TURN] = TURNING,
                                                [ABILITY_DIG] = DIG_SPOT / 2,
                                                [ABILITY_SMASH] = STEP / 4,
                                                [ABILITY_BREACH] = 2 * STEP};
    const ItemDef *tool = content_item(outlook->content, item);
    if (!tool->used_up) {
        return worth_of_ability(outlook, tool->ability, outlook->drafts_left * LATER / 100);
    }
    if (tool->ability == ABILITY_PICK) {
        return worth_of_purse(outlook, ITEM_KEYS, amount);
    }
    if (ability_fires_effects(tool->ability)) {
        int now = worth_of_item_effects(outlook, item, 1U << TRIGGER_USE, depth);
        return amount * MAX(now, with_patience(outlook, USABLE_TOOL / 2));
    }
    return with_patience(outlook, amount * each_use[tool->ability]);
}

static int worth_at_depth(const Outlook *outlook, Ref item, int amount, int depth)
{
    const ItemDef *definition = content_item(outlook->content, item);
    if (definition->kind < PURSE_SIZE) {
        return worth_of_purse(outlook, definition->kind, amount);
    }
    if (amount == 0 || inventory_has_enough(outlook->game, outlook->content, item)) {
        return 0;
    }
    int worth = worth_of_item_effects(outlook, item, ~(1U << TRIGGER_USE), depth);
    switch (definition->kind) {
    case ITEM_FOOD:
        return worth + amount * definition->steps * STEP;
    case ITEM_TOOL:
        return worth + worth_of_tool(outlook, item, amount, depth);
    case ITEM_NOTE:
    case ITEM_PLAN:
    case ITEM_TOKEN:
        return worth;
    default:
        return amount * outlook->piece;
    }
}

int worth_of_item(const Outlook *outlook, Ref item, int amount)
{
    return worth_at_depth(outlook, item, amount, 0);
}

/* The wares that the coins in hand would buy, in the order of the stock. */
static int worth_of_stock(const Outlook *outlook, const RoomDef *shop)
{
    const Game *game = outlook->game;
    int coins = game->purse[ITEM_COINS];
    int total = 0;
    for (const StockDef *stock = shop->stock; stock < shop->stock + shop->stock_count; stock++) {
        int price = stock->price * game_estate(game, outlook->content)->ranks[game->rank].prices / 100;
        if (stock->rank <= game->rank + 1 && price <= coins) {
            int gain = worth_of_item(outlook, stock->what, stock->amount) +
                       worth_of_purse(outlook, ITEM_COINS, -price);
            total += MAX(gain, 0);
            coins -= gain > 0 ? price : 0;
        }
    }
    return total;
}

static int worth_of_room_effects(const Outlook *outlook, Ref room, Placement placement, uint32_t triggers)
{
    const RoomDef *definition = content_room(outlook->content, room);
    Prospect prospect = {definition->effects, outlook->lore->rooms[room], placement};
    return definition->triggers & triggers
               ? worth_of_effects(outlook, prospect, definition->effect_count, triggers)
               : 0;
}

enum {
    ON_EVERY_VISIT = 1U << TRIGGER_ENTRY | 1U << TRIGGER_LEAVE,
    ON_FIRST_VISIT = ON_EVERY_VISIT | 1U << TRIGGER_FIRST_ENTRY | 1U << TRIGGER_DRAFTING,
};

/* What such a room does on being drafted is had only by walking in. */
static bool furnishes_itself(const RoomDef *room)
{
    for (int i = 0; i < room->effect_count; i++) {
        const Effect *effect = &room->effects[i];
        if (effect->trigger == TRIGGER_DRAFT && effect->operation == OPERATION_PLACE &&
            effect->on == TARGET_SELF) {
            return true;
        }
    }
    return false;
}

static int worth_of_first_visit(const Outlook *outlook, Ref room, Placement placement)
{
    const RoomDef *definition = content_room(outlook->content, room);
    uint32_t triggers = ON_FIRST_VISIT | (furnishes_itself(definition) ? 1U << TRIGGER_DRAFT : 0);
    int finds = definition->bare || definition->category == CATEGORY_SPECIAL ? 0 : CHANCE_FINDS;
    int menhir =
        definition->menhir ? outlook->lore->estate->realm.allowances[DESTINATION_SAME_ROOM] * STEP : 0;
    return worth_of_room_effects(outlook, room, placement, triggers) + menhir +
           finds * (100 + outlook->patience) / 200 + outlook->piece + worth_of_stock(outlook, definition);
}

/* No bot plays a room's puzzle, so its prize counts for nothing. */
RoomWorth worth_of_room(const Outlook *outlook, Ref room, Placement placement)
{
    uint32_t declined = 1U << TRIGGER_DECLINED;
    uint32_t later =
        ON_FIRST_VISIT | (furnishes_itself(content_room(outlook->content, room)) ? 1U << TRIGGER_DRAFT : 0);
    return (RoomWorth){
        worth_of_room_effects(outlook, room, placement, ~(later | declined | 1U << TRIGGER_SOLVE)) -
            worth_of_room_effects(outlook, room, placement, declined),
        worth_of_first_visit(outlook, room, placement)};
}

int worth_of_visit(const Outlook *outlook, Place place)
{
    const PlacedRoom *room = &outlook->game->rooms[place];
    if (!room->entered) {
        return worth_of_first_visit(outlook, room->room, room->placement);
    }
    /* What a room gives again and again is soon spent, so only its harm is counted on. */
    int toll = room->triggers & ON_EVERY_VISIT
                   ? worth_of_room_effects(outlook, room->room, room->placement, ON_EVERY_VISIT)
                   : 0;
    int worth = MIN(toll, 0);
    for (const Slot *slot = room->slots; slot < room->slots + SLOT_COUNT; slot++) {
        if (slot_shows_item(*slot)) {
            int stack = worth_of_item(outlook, slot->item, slot->amount);
            worth += MAX(stack, 0);
        }
    }
    return worth;
}
