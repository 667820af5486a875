#include "content/rules_link.h"
#include "meanderley/slots.h"

const char *const trigger_names[] = {"draft",  "first_entry", "entry",       "leave",       "declined",
                                     "solve",  "drafting",    "other_draft", "other_entry", "rank",
                                     "step",   "find",        "unlock",      "dig",         "buy",
                                     "redraw", "take",        "use",         "held",        NULL};
const char *const operation_names[] = {
    "give",        "take",      "set",  "top_up", "scale",  "exchange", "add_to_pool", "grow_pool",
    "offer_plans", "spread",    "send", "shut",   "place",  "refill",   "reveal",      "turn",
    "add_doors",   "unbrick",   "lock", "unlock", "become", "favour",   "promise",     "only",
    "discount",    "lock_odds", "luck", "bonus",  "prices", "allow",    NULL};
const char *const measure_names[] = {"nothing",      "rooms",          "neighbours", "in_line",
                                     "run",          "here",           "colours",    "held",
                                     "tools",        "rank",           "drafts",     "age",
                                     "walked",       "distance",       "to_target",  "to_mark",
                                     "flag",         "retraced",       "unsearched", "uneaten",
                                     "walls_broken", "bindings",       "falls",      "deaths",
                                     "visits",       "deaths_greeted", "open_doors", "closed_doors",
                                     "locked_doors", "bricked_doors",  "grade",      NULL};
const char *const ability_names[] = {"none",   "redraw", "turn",   "dig",  "pick", "smash",
                                     "breach", "use",    "revive", "ward", NULL};
static const char *const target_names[] = {"self", "other", "neighbours", "house", NULL};
static const char *const feature_names[] = {"long", "costly", "free", "drafting", NULL};

_Static_assert(COUNT_OF(trigger_names) == TRIGGER_COUNT + 1, "a name for each trigger");
_Static_assert(COUNT_OF(operation_names) == OPERATION_COUNT + 1, "a name for each operation");
_Static_assert(COUNT_OF(measure_names) == MEASURE_COUNT + 1, "a name for each measure");

static void allow_only(RoomFilter *filter, uint32_t allowed, int first_bit, int bit_count)
{
    if (allowed != 0) {
        uint32_t group = ((1U << bit_count) - 1) << first_bit;
        filter->looks_at |= group;
        filter->rejects |= group & ~(allowed << first_bit);
    }
}

static void derive_filter(void *value, Where where, const Reader *reader)
{
    RoomFilter *filter = value;
    filter->rejects = (uint32_t)filter->features << TRAIT_MISSING_FEATURES;
    filter->looks_at = filter->rejects;
    allow_only(filter, filter->categories, TRAIT_CATEGORIES, CATEGORY_COUNT);
    allow_only(filter, filter->layouts, TRAIT_LAYOUTS, LAYOUT_COUNT);
    allow_only(filter, filter->rarities, TRAIT_RARITIES, RARITY_COUNT);
    allow_only(filter, filter->pools, TRAIT_POOLS, POOL_COUNT);
    if (!filter_is_given(filter)) {
        faults_add(reader->faults, where, "this picks every room; say which, or leave it out");
    }
}

static const Field filter_fields[] = {
    FIELD(RoomFilter, categories, .flags = category_names, .doc = "Any of these categories."),
    FIELD(RoomFilter, layouts, .flags = layout_names, .doc = "Any of these door layouts."),
    FIELD(RoomFilter, rarities, .flags = rarity_names, .doc = "Any of these rarities."),
    FIELD(RoomFilter, pools, .flags = pool_names, .doc = "Any of these ways into the pool."),
    FIELD(RoomFilter, features, .flags = feature_names,
          .doc = "All of these. A costly room has a price in gems, and a drafting room adds to the pool."),
    FIELD_BOUNDED(RoomFilter, ids, id_count, .refers_to = "room", .doc = "Any of these rooms."),
};
const Schema filter_schema = SCHEMA(RoomFilter, filter_fields, .check = derive_filter);

static void check_tally(void *value, Where where, const Reader *reader)
{
    const Tally *tally = value;

    if (tally->measure == MEASURE_NONE) {
        faults_add(reader->faults, where, "\"count\" must say what to count");
    } else if ((tally->what != NO_REF) != (tally->measure == MEASURE_HELD)) {
        faults_add(reader->faults, where, "\"what\" goes with a count of \"held\", and with no other");
    } else if ((tally->flag != NULL) != (tally->measure == MEASURE_FLAG)) {
        faults_add(reader->faults, where, "\"flag\" goes with a count of \"flag\", and with no other");
    } else if (filter_is_given(&tally->rooms) && !measure_counts_rooms(tally->measure)) {
        faults_add(reader->faults, where, "\"rooms\" goes with a count of rooms");
    } else if (tally->at_least > tally->at_most) {
        faults_add(reader->faults, where, "\"at_least\" is more than \"at_most\"");
    }
}

static const Field tally_fields[] = {
    FIELD(Tally, measure, .key = "count", .names = measure_names, .doc = "What is counted."),
    FIELD(Tally, what, .refers_to = "item", .doc = "The item, for a count of what is held."),
    FIELD(Tally, flag, .doc = "Its name, for a count of how often conversations have raised a flag."),
    FIELD(Tally, rooms, .schema = &filter_schema, .doc = "Which rooms or neighbours count."),
    FIELD(Tally, every, .min = 1, .max = 99, .preset = 1, .doc = "So many count as one."),
    FIELD(Tally, at_least, .max = AMOUNT_MAX, .doc = "A condition's lower bound."),
    FIELD(Tally, at_most, .max = AMOUNT_MAX, .preset = AMOUNT_MAX,
          .doc = "A condition's upper bound, or a multiplier's cap."),
};
const Schema tally_schema = SCHEMA(Tally, tally_fields, .check = check_tally);

static const Field price_fields[] = {
    FIELD(Price, what, .refers_to = "item", .doc = "What is paid."),
    FIELD(Price, amount, .min = 1, .max = 99, .preset = 1, .doc = "How much, for each lot."),
};
static const Schema price_schema = SCHEMA(Price, price_fields, .check = NULL);

static const Field effect_fields[] = {

    FIELD(Effect, trigger, .key = "when", .names = trigger_names, .required = true,
          .doc = "What sets it off."),
    FIELD(Effect, doors, .flags = direction_names,
          .doc = "For \"drafting\": which doors, as if entered from the south."),
    FIELD(Effect, other, .schema = &filter_schema,
          .doc = "Which other rooms set it off, or where a deed must be done."),
    FIELD(Effect, within, .max = ANYWHERE, .preset = ANYWHERE, .doc = "How many cells off that room may be."),
    FIELD(Effect, item, .refers_to = "item", .doc = "For \"find\" and \"buy\": which item sets it off."),
    /* From here on they serve a conversation's outcomes too. */
    FIELD(Effect, where, .doc = "Its position in the file."),
    FIELD(Effect, otherwise, .doc = "It fires only if the effect before it did not."),
    FIELD_BOUNDED(Effect, conditions, condition_count, .key = "if", .schema = &tally_schema,
                  .doc = "Conditions, which must all hold."),
    FIELD(Effect, chance, .min = 1, .max = 100, .preset = 100, .doc = "That it fires, in percent."),
    FIELD(Effect, each, .min = 1, .max = 99, .preset = 1, .doc = "It fires at every so-manyth occasion."),
    FIELD(Effect, times, .min = 1, .max = 99, .doc = "It fires at most so often."),
    FIELD(Effect, lasts, .min = 1, .max = 99,
          .doc = "For how many drafts a charm holds, or a room's other effect can fire."),
    FIELD(Effect, operation, .key = "do", .names = operation_names, .required = true, .doc = "What it does."),
    FIELD(Effect, what, .refers_to = "item", .doc = "The item that it acts on."),
    FIELD(Effect, amount, .min = -99, .max = 1000, .preset = AMOUNT_NOT_GIVEN,
          .doc = "How many, or a percentage."),
    FIELD(Effect, per, .schema = &tally_schema, .doc = "Multiplies the amount, up to a cap."),
    FIELD(Effect, up_to, .min = 1, .max = 99,
          .doc = "The most lots exchanged, rooms spread to or change made by scaling."),
    FIELD(Effect, price, .schema = &price_schema, .doc = "What an exchange takes."),
    FIELD(Effect, rooms, .schema = &filter_schema, .doc = "The rooms that it acts on."),
    FIELD(Effect, on, .names = target_names, .doc = "Where in the house it acts."),
    FIELD(Effect, in, .names = slot_kind_names, .doc = "The kind of slot that an item is placed in."),
    FIELD(Effect, locked, .doc = "Whether a placed chest is locked."),
    FIELD(Effect, room, .refers_to = "room", .doc = "What a room becomes."),
    FIELD(Effect, ability, .names = ability_names, .doc = "What is allowed without a tool."),
};
const Schema effect_schema = SCHEMA(Effect, effect_fields, .check = effect_check);

/* An outcome is checked as the effect of using a tool, which likewise happens once and where the player is.
 */
static void check_outcome(void *value, Where where, const Reader *reader)
{
    Effect *effect = value;
    effect->trigger = TRIGGER_USE;
    effect->within = ANYWHERE;
    effect->item = NO_REF;
    effect_check(effect, where, reader);
    if (operation_is_charm(effect->operation)) {
        faults_add(reader->faults, where, "a line cannot hold a charm; give a tool that does");
    }
}

enum { TRIGGER_FIELDS = 5 };
const Schema outcome_schema = {effect_fields + TRIGGER_FIELDS, COUNT_OF(effect_fields) - TRIGGER_FIELDS,
                               sizeof(Effect), "Outcome", check_outcome};
