/* What rooms and tools do, as designers write it: a trigger, conditions, an operation and an amount.
 * docs/rooms.md is the reference. */
#pragma once

#include "meanderley/direction.h"
#include "meanderley/fields.h"

enum { EFFECTS_MAX = 6, CONDITIONS_MAX = 3, FILTER_IDS_MAX = 8, AMOUNT_MAX = 9999, ANYWHERE = 99 };

typedef enum Trigger {
    /* A room's own. */
    TRIGGER_DRAFT,
    TRIGGER_FIRST_ENTRY,
    TRIGGER_ENTRY,
    TRIGGER_LEAVE,
    TRIGGER_DECLINED, /* it was offered, and another was chosen */
    TRIGGER_SOLVE,    /* its puzzle is solved for the first time */
    TRIGGER_DRAFTING, /* a charm that holds while drafting from its doors */
    /* Heard by every room in the house and every held tool. */
    TRIGGER_OTHER_DRAFT,
    TRIGGER_OTHER_ENTRY, /* the first entry into another room */
    TRIGGER_RANK,
    /* The player's deeds, heard likewise. Their "other" room is the player's. */
    TRIGGER_STEP,
    TRIGGER_FIND,
    TRIGGER_UNLOCK,
    TRIGGER_DIG,
    TRIGGER_BUY,
    TRIGGER_REDRAW,
    /* An item's own. */
    TRIGGER_TAKE,
    TRIGGER_USE,
    TRIGGER_HELD, /* a charm that holds while the tool does */
    TRIGGER_COUNT
} Trigger;

typedef enum Operation {
    /* On the inventory. */
    OPERATION_GIVE,
    OPERATION_TAKE,
    OPERATION_SET,
    OPERATION_TOP_UP,
    OPERATION_SCALE,
    OPERATION_EXCHANGE,
    /* On the pool. */
    OPERATION_ADD_TO_POOL,
    OPERATION_GROW_POOL,
    OPERATION_OFFER_PLANS,
    /* On the house. */
    OPERATION_SPREAD,
    OPERATION_SEND,
    OPERATION_SHUT,
    /* On each room that `on` names. */
    OPERATION_PLACE,
    OPERATION_REFILL,
    OPERATION_REVEAL,
    OPERATION_TURN,
    OPERATION_ADD_DOORS,
    OPERATION_UNBRICK,
    OPERATION_LOCK,
    OPERATION_UNLOCK,
    OPERATION_BECOME,
    /* Charms, which bend a rule for as long as they last. */
    OPERATION_FAVOUR,
    OPERATION_PROMISE,
    OPERATION_ONLY,
    OPERATION_DISCOUNT,
    OPERATION_LOCK_ODDS,
    OPERATION_LUCK,
    OPERATION_BONUS,
    OPERATION_PRICES,
    OPERATION_ALLOW,
    OPERATION_COUNT
} Operation;

typedef enum EffectTarget { TARGET_SELF, TARGET_OTHER, TARGET_NEIGHBOURS, TARGET_HOUSE } EffectTarget;

/* An action that a tool or a charm allows. */
typedef enum Ability {
    ABILITY_NONE,
    ABILITY_REDRAW,
    ABILITY_TURN,
    ABILITY_DIG,
    ABILITY_PICK,
    ABILITY_SMASH,  /* bricked doors */
    ABILITY_BREACH, /* any wall */
    ABILITY_USE,    /* ACTION_USE fires its "use" effects */
    ABILITY_REVIVE, /* a fall does */
    ABILITY_WARD,   /* fends off a foe */
    ABILITY_COUNT
} Ability;

typedef enum RoomFeature { FEATURE_LONG, FEATURE_COSTLY, FEATURE_FREE, FEATURE_DRAFTING } RoomFeature;

/* Each member is a bit set. A room passes if it is one of each set that is given, and has every feature. */
typedef struct RoomFilter {
    uint8_t categories, layouts, rarities, pools, features;
    Ref ids[FILTER_IDS_MAX];
    int id_count;

    /* Derived, in terms of RoomDef.traits. */
    uint32_t looks_at, rejects;
} RoomFilter;

typedef enum Measure {
    MEASURE_NONE,
    MEASURE_ROOMS,
    MEASURE_NEIGHBOURS,
    MEASURE_IN_LINE,
    MEASURE_RUN,
    MEASURE_HERE,
    MEASURE_COLOURS,
    MEASURE_HELD,
    MEASURE_TOOLS,
    MEASURE_RANK,
    MEASURE_DRAFTS,
    MEASURE_AGE,
    MEASURE_WALKED,
    MEASURE_DISTANCE,
    MEASURE_TO_TARGET,
    MEASURE_TO_MARK,
    MEASURE_FLAG,
    MEASURE_RETRACED,
    MEASURE_UNSEARCHED,
    MEASURE_UNEATEN,
    MEASURE_WALLS_BROKEN,
    MEASURE_BINDINGS,
    MEASURE_FALLS,
    MEASURE_DEATHS,
    MEASURE_VISITS,
    MEASURE_DEATHS_GREETED,
    MEASURE_OPEN_DOORS,
    MEASURE_CLOSED_DOORS,
    MEASURE_LOCKED_DOORS,
    MEASURE_BRICKED_DOORS,
    MEASURE_GRADE,
    MEASURE_COUNT
} Measure;

/* Something counted: as a condition it must lie within its bounds, and as a multiplier it stops at the upper.
 */
typedef struct Tally {
    uint8_t measure; /* a Measure */
    Ref what;
    const char *flag;
    RoomFilter rooms;
    int at_least, at_most;
    int every;
} Tally;

typedef struct Price {
    Ref what;
    int amount;
} Price;

typedef struct Effect {
    Where where;
    uint8_t trigger; /* a Trigger */
    Sides doors;     /* in the room's own frame; 0 for all */
    RoomFilter other;
    int within;     /* how far off the other room may be */
    Ref item;       /* what must be found or bought; NO_REF for anything */
    bool otherwise; /* it fires only if the effects before it in its chain did not */
    Tally conditions[CONDITIONS_MAX];
    int condition_count;
    int chance;
    int each;  /* it fires at every so-manyth occasion */
    int times; /* 0 for no end */
    int lasts; /* in drafts; 0 for good */

    uint8_t operation; /* an Operation */
    Ref what;
    int amount;
    Tally per;
    int up_to;
    Price price;
    RoomFilter rooms;
    uint8_t on; /* an EffectTarget */
    uint8_t in; /* a SlotKind */
    bool locked;
    Ref room;
    uint8_t ability; /* an Ability */
} Effect;

/* All are indexed by their enum and end in NULL. */
extern const char *const trigger_names[];
extern const char *const operation_names[];
extern const char *const measure_names[];
extern const char *const ability_names[];

extern const Schema filter_schema, effect_schema;

static inline bool operation_is_charm(Operation operation)
{
    return operation >= OPERATION_FAVOUR;
}

static inline bool operation_grows_pool(Operation operation)
{
    return operation >= OPERATION_ADD_TO_POOL && operation <= OPERATION_OFFER_PLANS;
}

/* Whether it listens to the rest of the house. */
static inline bool trigger_listens(Trigger trigger)
{
    return trigger >= TRIGGER_OTHER_DRAFT && trigger <= TRIGGER_REDRAW;
}

static inline bool trigger_is_deed(Trigger trigger)
{
    return trigger >= TRIGGER_STEP && trigger <= TRIGGER_REDRAW;
}

static inline bool measure_counts_rooms(Measure measure)
{
    return measure >= MEASURE_ROOMS && measure <= MEASURE_COLOURS;
}

static inline bool tally_is_bounded(const Tally *tally)
{
    return tally->at_least > 0 || tally->at_most < AMOUNT_MAX;
}

/* Whether a tool with it has "use" effects. */
static inline bool ability_fires_effects(Ability ability)
{
    return ability == ABILITY_USE || ability == ABILITY_REVIVE;
}

static inline bool filter_is_given(const RoomFilter *filter)
{
    return filter->looks_at != 0 || filter->id_count > 0;
}
