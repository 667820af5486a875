#include "content/rules_link.h"

const char *const item_kind_names[] = {"steps",      "keys", "gems", "coins", "xp",   "piece", "cache",
                                       "jigsaw_key", "food", "note", "plan",  "tool", "token", NULL};

static const char *shape_fault(const ItemDef *item)
{
    if ((item->kind == ITEM_FOOD) != (item->steps > 0)) {
        return "food needs \"steps\", and nothing else takes it";
    }
    if ((item->kind == ITEM_NOTE) != (item->text != NULL)) {
        return "a note needs \"text\", and nothing else takes it";
    }
    if (item->kind != ITEM_TOOL && (item->ability != ABILITY_NONE || item->used_up)) {
        return "only a tool has an \"ability\" or is \"used_up\"";
    }
    if (item->discloses && item->kind != ITEM_TOKEN) {
        return "only a token \"discloses\"";
    }
    if (item->strewn_from > 0 && (item->kind != ITEM_NOTE || item->effect_count > 0)) {
        return "only a note without effects has \"strewn_from\"";
    }
    if (item->used_up && item->ability == ABILITY_NONE) {
        return "a tool that is \"used_up\" needs an \"ability\"";
    }
    if (!item->used_up && (ability_fires_effects(item->ability) || item->ability == ABILITY_REDRAW)) {
        return "a tool with this ability must be \"used_up\"";
    }
    return item->kind < ITEM_FOOD && item->effect_count > 0 ? "an item of this kind has no effects" : NULL;
}

static void check_item(void *value, Where where, const Reader *reader)
{
    ItemDef *item = value;
    if (shape_fault(item)) {
        faults_add(reader->faults, where, "%s", shape_fault(item));
    }
    for (int i = 0; i < item->effect_count; i++) {
        const Effect *effect = &item->effects[i];
        item->triggers |= 1U << effect->trigger;
        if (effect->trigger == TRIGGER_USE && !ability_fires_effects(item->ability)) {
            faults_add(reader->faults, effect->where, "this needs a tool whose \"ability\" is \"use\"");
        } else if (effect->trigger != TRIGGER_TAKE && item->kind != ITEM_TOOL) {
            faults_add(reader->faults, effect->where, "only a tool has effects after it is taken");
        }
    }
}

static const Field item_fields[] = {
    FIELD(ItemDef, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(ItemDef, where, .doc = "Its position in the file."),
    FIELD(ItemDef, name, .required = true, .cosmetic = true, .doc = "What the player calls one."),
    FIELD(ItemDef, plural, .cosmetic = true, .doc = "What the player calls several."),
    FIELD(ItemDef, info, .cosmetic = true, .doc = "What it does, in a line."),
    FIELD(ItemDef, text, .cosmetic = true, .doc = "A note's words."),
    FIELD(ItemDef, strewn_from, .min = 1, .max = RANK_COUNT,
          .doc = "A note of the story turns up by chance, from this rank."),
    FIELD(ItemDef, icon, .cosmetic = true, .doc = "Its picture, by name in assets/icons/."),
    FIELD(ItemDef, prop, .refers_to = "prop", .cosmetic = true, .doc = "Its model in a room."),
    FIELD(ItemDef, kind, .names = item_kind_names, .required = true,
          .doc = "Where it goes when it is taken."),
    FIELD(ItemDef, steps, .max = 99, .doc = "What one helping of a food gives."),
    FIELD(ItemDef, ability, .names = ability_names, .doc = "The action that a tool allows."),
    FIELD(ItemDef, used_up, .doc = "Each use spends one, and several can be held."),
    FIELD(ItemDef, discloses, .doc = "Leaving with this token tells the secret of Meanderley."),
    FIELD_LIST(ItemDef, effects, effect_count, .schema = &effect_schema, .doc = "What it does."),
};
const Schema item_schema = SCHEMA(ItemDef, item_fields, .check = check_item);

void item_link(Content *content, void *definition, Faults *faults)
{
    const ItemDef *item = definition;
    effects_link(content, OWNER_ITEM, item->effects, item->effect_count, faults);
    if (item->kind >= SOLE_ITEM_KINDS) {
        return;
    }
    for (const ItemDef *earlier = content_item(content, 0); earlier < item; earlier++) {
        if (earlier->kind == item->kind) {
            faults_add(faults, item->where, "only one item can be of the kind \"%s\", and \"%s\" is",
                       item_kind_names[item->kind], earlier->id);
            return;
        }
    }
}
