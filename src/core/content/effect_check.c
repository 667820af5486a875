/* Effects that would be ignored in part, could never fire, or would break the game are refused here. */
#include "content/rules_link.h"
#include "meanderley/slots.h"

/* The members that only some operations use. */
enum {
    WHAT = 1,
    AMOUNT = 2,
    PER = 4,
    UP_TO = 8,
    PRICE = 16,
    ROOMS = 32,
    ON = 64,
    IN = 128,
    ROOM = 256,
    ABILITY = 512
};

static const char *const member_keys[] = {"what",  "amount", "per", "up_to", "price",
                                          "rooms", "on",     "in",  "room",  "ability"};

typedef struct Usage {
    int needs, allows;
    int least, most; /* of the amount */
} Usage;

static const Usage usages[OPERATION_COUNT] = {
    [OPERATION_GIVE] = {WHAT, AMOUNT | PER, 1, 999},
    [OPERATION_TAKE] = {WHAT, AMOUNT | PER, 1, 999},
    [OPERATION_SET] = {WHAT | AMOUNT, PER, 0, 999},
    [OPERATION_TOP_UP] = {WHAT | AMOUNT, PER, 1, 999},
    [OPERATION_SCALE] = {WHAT | AMOUNT, UP_TO, 0, 1000},
    [OPERATION_EXCHANGE] = {WHAT | PRICE | UP_TO, AMOUNT, 1, 99},
    [OPERATION_ADD_TO_POOL] = {ROOMS, 0, 1, 1},
    [OPERATION_GROW_POOL] = {ROOMS, AMOUNT | PER, 1, 99},
    [OPERATION_OFFER_PLANS] = {ROOMS, 0, 1, 1},
    [OPERATION_SPREAD] = {WHAT | UP_TO, AMOUNT | ROOMS, 1, 99},
    [OPERATION_SEND] = {ROOMS, 0, 1, 1},
    [OPERATION_SHUT] = {0, 0, 1, 1},
    [OPERATION_PLACE] = {0, WHAT | AMOUNT | PER | ON | ROOMS | IN, 1, 99},
    [OPERATION_REFILL] = {0, ON | ROOMS, 1, 1},
    [OPERATION_REVEAL] = {0, ON | ROOMS, 1, 1},
    [OPERATION_TURN] = {0, AMOUNT | ON | ROOMS, 1, 3},
    [OPERATION_ADD_DOORS] = {0, AMOUNT | ON | ROOMS, 1, 3},
    [OPERATION_UNBRICK] = {0, ON | ROOMS, 1, 1},
    [OPERATION_LOCK] = {0, ON | ROOMS, 1, 1},
    [OPERATION_UNLOCK] = {0, ON | ROOMS, 1, 1},
    [OPERATION_BECOME] = {ROOM, ON | ROOMS, 1, 1},
    [OPERATION_FAVOUR] = {ROOMS | AMOUNT, 0, 0, 1000},
    [OPERATION_PROMISE] = {ROOMS, 0, 1, 1},
    [OPERATION_ONLY] = {ROOMS, 0, 1, 1},
    [OPERATION_DISCOUNT] = {AMOUNT, ROOMS | PER, -9, 99},
    [OPERATION_LOCK_ODDS] = {AMOUNT, 0, 0, 1000},
    [OPERATION_LUCK] = {AMOUNT, ROOMS, 0, 1000},
    [OPERATION_BONUS] = {WHAT, AMOUNT | PER, -99, 99},
    [OPERATION_PRICES] = {AMOUNT, 0, 0, 1000},
    [OPERATION_ALLOW] = {ABILITY, 0, 1, 1},
};

static int members_given(const Effect *effect)
{
    return (effect->what != NO_REF ? WHAT : 0) | (effect->amount != AMOUNT_NOT_GIVEN ? AMOUNT : 0) |
           (effect->per.measure != MEASURE_NONE ? PER : 0) | (effect->up_to > 0 ? UP_TO : 0) |
           (effect->price.what != NO_REF ? PRICE : 0) | (filter_is_given(&effect->rooms) ? ROOMS : 0) |
           (effect->on != TARGET_SELF ? ON : 0) | (effect->in != SLOT_LOOSE ? IN : 0) |
           (effect->room != NO_REF ? ROOM : 0) | (effect->ability != ABILITY_NONE ? ABILITY : 0);
}

static void check_members(Effect *effect, Faults *faults)
{
    const Usage *usage = &usages[effect->operation];
    const char *name = operation_names[effect->operation];
    int given = members_given(effect);
    for (int i = 0; i < COUNT_OF(member_keys); i++) {
        if ((usage->needs & ~given) >> i & 1) {
            faults_add(faults, effect->where, "\"%s\" needs \"%s\"", name, member_keys[i]);
        } else if ((given & ~(usage->needs | usage->allows)) >> i & 1) {
            faults_add(faults, effect->where, "\"%s\" makes no use of \"%s\"", name, member_keys[i]);
        }
    }
    if (!(given & AMOUNT)) {
        effect->amount = 1;
    } else if ((usage->needs | usage->allows) & AMOUNT &&
               (effect->amount < usage->least || effect->amount > usage->most)) {
        faults_add(faults, effect->where, "the amount for \"%s\" must be from %d to %d", name, usage->least,
                   usage->most);
    }
}

static const char *trigger_fault(const Effect *effect)
{
    Trigger trigger = effect->trigger;
    bool has_other = trigger_listens(trigger) && trigger != TRIGGER_RANK;
    bool standing = trigger == TRIGGER_DRAFTING || trigger == TRIGGER_HELD;
    bool repeats = trigger == TRIGGER_ENTRY || trigger == TRIGGER_LEAVE || trigger_listens(trigger);
    bool charm = operation_is_charm(effect->operation);
    if (effect->doors != 0 && trigger != TRIGGER_DRAFTING) {
        return "\"doors\" goes with \"drafting\"";
    }
    if (!has_other &&
        (filter_is_given(&effect->other) || effect->on == TARGET_OTHER || effect->within != ANYWHERE)) {
        return "this trigger has no other room";
    }
    if (effect->item != NO_REF && trigger != TRIGGER_FIND && trigger != TRIGGER_BUY) {
        return "\"item\" goes with \"find\" and \"buy\"";
    }
    if (trigger == TRIGGER_DECLINED && !charm && effect->operation > OPERATION_GROW_POOL) {
        return "a declined room is not in the house, so it can act only on the inventory and the pool, or "
               "begin a charm";
    }
    if (trigger == TRIGGER_REDRAW &&
        (effect->operation == OPERATION_OFFER_PLANS || effect->operation == OPERATION_SEND ||
         (effect->operation >= OPERATION_TURN && !charm))) {
        return "a draft is open at \"redraw\", so the player and the doors must stay as they are";
    }
    if (trigger == TRIGGER_BUY &&
        (effect->operation == OPERATION_SEND || effect->operation == OPERATION_BECOME)) {
        return "a shop is open at \"buy\", so the player and the shop must stay as they are";
    }
    if (standing && (!charm || effect->lasts > 0 || effect->chance < 100 || effect->otherwise)) {
        return "\"drafting\" and \"held\" take a charm, such as \"favour\", with no \"lasts\", \"chance\" or "
               "\"otherwise\"";
    }
    if (!repeats && (effect->times > 0 || effect->each > 1 || (effect->lasts > 0 && !charm))) {
        return "this trigger does not repeat, so \"times\", \"each\" and \"lasts\" would do nothing";
    }
    if (effect->operation == OPERATION_SHUT && trigger != TRIGGER_FIRST_ENTRY && trigger != TRIGGER_ENTRY &&
        trigger != TRIGGER_LEAVE) {
        return "\"shut\" locks the doorway just walked through, so it goes with entering or leaving";
    }
    if (effect->operation == OPERATION_ONLY && trigger != TRIGGER_DRAFTING) {
        return "\"only\" goes with \"drafting\"";
    }
    return NULL;
}

static const char *detail_fault(const Effect *effect)
{
    if (effect->times * effect->each > UINT8_MAX) {
        return "\"times\" by \"each\" can be at most 255";
    }
    if (effect->trigger == TRIGGER_DRAFTING && effect->ability > ABILITY_TURN) {
        return "while drafting, only \"redraw\" and \"turn\" can be allowed";
    }
    if (ability_fires_effects(effect->ability)) {
        return "only a tool can be used";
    }
    if (effect->locked && effect->in != SLOT_CHEST) {
        return "only a chest can be locked";
    }
    if (effect->per.measure != MEASURE_NONE && (effect->per.at_most > 99 || effect->per.at_least > 0)) {
        return "\"per\" needs a cap, \"at_most\", of up to 99, and takes no \"at_least\"";
    }
    for (int i = 0; i < effect->condition_count; i++) {
        if (!tally_is_bounded(&effect->conditions[i])) {
            return "a condition needs \"at_least\" or \"at_most\"";
        }
    }
    return NULL;
}

void effect_check(void *value, Where where, const Reader *reader)
{
    Effect *effect = value;
    check_members(effect, reader->faults);
    const char *fault = trigger_fault(effect) ? trigger_fault(effect) : detail_fault(effect);
    if (fault) {
        faults_add(reader->faults, where, "%s", fault);
    }
}

static const char *item_fault(const Content *content, EffectOwner owner, const Effect *effect)
{
    Operation operation = effect->operation;
    ItemKind kind = content_item(content, effect->what)->kind;
    bool gives = operation == OPERATION_GIVE || operation == OPERATION_EXCHANGE;
    bool lays = operation == OPERATION_PLACE || operation == OPERATION_SPREAD;
    if (kind == ITEM_CACHE || kind == ITEM_JIGSAW_KEY) {
        return "the estate hides the caches and the Jigsaw Key; no effect can act on them";
    }
    if (kind == ITEM_PIECE && !gives &&
        (operation != OPERATION_PLACE || owner != OWNER_ROOM || effect->on != TARGET_SELF ||
         effect->in >= SLOT_CHEST)) {
        return "pieces can be given, or placed in the room itself where no key or shovel is needed";
    }
    if (gives && owner == OWNER_ITEM && effect->trigger == TRIGGER_TAKE && kind >= ITEM_FOOD) {
        return "taking an item can give only steps, keys, gems, coins, XP or pieces";
    }
    if (!gives && !lays && (int)kind >= PURSE_SIZE &&
        !(operation == OPERATION_TAKE && (kind == ITEM_TOOL || kind == ITEM_TOKEN))) {
        return "this acts on steps, keys, gems, coins or XP";
    }
    if (effect->price.what != NO_REF && content_item(content, effect->price.what)->kind >= PURSE_SIZE) {
        return "a price is in steps, keys, gems, coins or XP";
    }
    return NULL;
}

/* Walking to and fro must not pay for ever. Giving back the step that it cost to enter does no harm. */
static bool pays_for_ever(const Content *content, const Effect *effect)
{
    bool by_walking = effect->trigger == TRIGGER_ENTRY || effect->trigger == TRIGGER_LEAVE ||
                      effect->trigger == TRIGGER_STEP;
    bool lays = effect->operation == OPERATION_PLACE || effect->operation == OPERATION_SPREAD ||
                effect->operation == OPERATION_REFILL;
    if (effect->times > 0 || !(by_walking || trigger_is_deed(effect->trigger))) {
        return false;
    }
    if (lays || !by_walking) {
        bool feeds_itself = effect->trigger == TRIGGER_REDRAW && effect->what != NO_REF &&
                            content_item(content, effect->what)->ability == ABILITY_REDRAW;
        return lays || feeds_itself;
    }
    switch (effect->operation) {
    case OPERATION_GIVE:
        return content_item(content, effect->what)->kind != ITEM_STEPS || effect->amount > 1 ||
               effect->per.measure != MEASURE_NONE || effect->trigger != TRIGGER_ENTRY;
    case OPERATION_SCALE:
        return effect->amount > 100;
    case OPERATION_SET:
        return effect->amount > 0;
    case OPERATION_TOP_UP:
        return true;
    default:
        return false;
    }
}

static const char *owner_fault(EffectOwner owner, const Effect *effect)
{
    if (owner == OWNER_ROOM) {
        return effect->trigger >= TRIGGER_TAKE ? "this trigger belongs to items" : NULL;
    }
    if (effect->trigger <= TRIGGER_DRAFTING) {
        return "this trigger belongs to rooms";
    }
    if (effect->within != ANYWHERE) {
        return "an item goes wherever the player does, so it has no use for \"within\"";
    }
    return effect->lasts > 0 && !operation_is_charm(effect->operation)
               ? "on an item, only a charm can have \"lasts\""
               : NULL;
}

void effects_link(const Content *content, EffectOwner owner, const Effect *effects, int count, Faults *faults)
{
    for (int i = 0; i < count; i++) {
        const Effect *effect = &effects[i];
        const char *fault = owner_fault(owner, effect);
        if (!fault && effect->what != NO_REF) {
            fault = item_fault(content, owner, effect);
        }
        if (!fault && effect->otherwise && (i == 0 || effects[i - 1].trigger != effect->trigger)) {
            fault = "\"otherwise\" must follow an effect with the same trigger";
        }
        if (!fault && pays_for_ever(content, effect)) {
            fault = "doing the same again would pay for ever; give this effect \"times\"";
        }
        if (fault) {
            faults_add(faults, effect->where, "%s", fault);
        }
        if (i == EFFECTS_MAX) {
            faults_add(faults, effect->where, "one definition can have at most %d effects", EFFECTS_MAX);
        }
    }
}
