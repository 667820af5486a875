#include "meanderley/foe.h"

#include "content/rules_link.h"
#include "meanderley/dialogue.h"

static const char *const rousing_names[] = {"steps", "finds", "entries", NULL};

static void check_waking(void *value, Where where, const Reader *reader)
{
    const Waking *waking = value;
    if (waking->item != NO_REF && waking->by != ROUSING_FINDS) {
        faults_add(reader->faults, where, "\"item\" goes only with \"finds\"");
    }
}

static const Field waking_fields[] = {
    FIELD(Waking, by, .names = rousing_names, .required = true,
          .doc = "Steps walked since its room was drafted, stacks taken in that room, or entries into it."),
    FIELD(Waking, count, .min = 1, .max = 999, .required = true, .doc = "How many of them wake it."),
    FIELD(Waking, item, .refers_to = "item", .doc = "Only finds of this count."),
};
static const Schema waking_schema = SCHEMA(Waking, waking_fields, .check = check_waking);

static void check_foe(void *value, Where where, const Reader *reader)
{
    const FoeDef *foe = value;
    int ground = 0;
    for (int i = 0; i < foe->stride_count; i++) {
        ground += foe->strides[i];
    }
    if (ground == 0) {
        faults_add(reader->faults, where, "with these \"strides\" it would never move");
    }
    if (foe->gate != NO_REF && foe->wakes.by != ROUSING_STEPS) {
        faults_add(reader->faults, where, "nobody can get behind a \"gate\", so only \"steps\" can wake it");
    }
}

static const Field foe_fields[] = {
    FIELD(FoeDef, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(FoeDef, where, .doc = "Its position in the file."),
    FIELD(FoeDef, name, .required = true, .cosmetic = true,
          .doc = "What the player calls it, as a sentence would begin."),
    FIELD(FoeDef, woken, .required = true, .cosmetic = true, .doc = "The caption as it wakes."),
    FIELD(FoeDef, heard, .required = true, .cosmetic = true, .doc = "What it sounds like, in a caption."),
    FIELD(FoeDef, figure, .refers_to = "prop", .cosmetic = true,
          .doc = "Its model, whose \"amount\" is 1 while it hunts."),
    FIELD(FoeDef, gate, .refers_to = "prop",
          .doc = "What bars its room until it wakes. The prop's \"amount\" is 1 once it is broken."),
    FIELD(FoeDef, wakes, .schema = &waking_schema, .required = true, .doc = "What wakes it."),
    FIELD_BOUNDED(FoeDef, strides, stride_count, .max = 3, .required = true,
                  .doc = "The rooms that it crosses for each of the player's steps, in turn."),
    FIELD(FoeDef, stamina, .min = 1, .max = 999, .required = true,
          .doc = "The steps after which it sleeps for good."),
    FIELD(FoeDef, earshot, .min = 1, .max = 99, .preset = 4, .doc = "From how many rooms off it is heard."),
    FIELD(FoeDef, steals, .min = 1, .max = 99, .required = true,
          .doc = "The steps that its touch takes, though never the last."),
    FIELD(FoeDef, rests, .min = 1, .max = 99, .preset = 4, .doc = "The steps for which it is then harmless."),
    FIELD(FoeDef, touch, .refers_to = "dialogue",
          .doc = "The conversation that hails the player whom it catches."),
    FIELD(FoeDef, warded, .refers_to = "dialogue", .doc = "The one for being fended off."),
    FIELD(FoeDef, trapped, .refers_to = "dialogue", .doc = "The one for falling into a trap."),
    FIELD_LIST(FoeDef, spoils, spoil_count, .schema = &outcome_schema, .doc = "What trapping it brings."),
};
const Schema foe_schema = SCHEMA(FoeDef, foe_fields, .check = check_foe);

void foe_link(Content *content, void *definition, Faults *faults)
{
    const FoeDef *foe = definition;
    effects_link(content, OWNER_ITEM, foe->spoils, foe->spoil_count, faults);
    const Ref meetings[] = {foe->touch, foe->warded, foe->trapped};
    for (int i = 0; i < COUNT_OF(meetings); i++) {
        if (meetings[i] != NO_REF && content_dialogue(content, meetings[i])->hail.count == 0) {
            faults_add(faults, foe->where, "the conversation \"%s\" has no \"hail\" to open with",
                       content_id(content, KIND_DIALOGUE, meetings[i]));
        }
    }
}
