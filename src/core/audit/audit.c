#include "meanderley/audit.h"

#include "game/floor_plan.h"
#include "meanderley/dialogue.h"
#include "meanderley/foe.h"

#include <stdlib.h>
#include <string.h>

/* What some game on some estate could come to hold. It grows until nothing more can be added. */
typedef struct Possible {
    const Content *content;
    bool stands[CONTENT_MAX_PER_KIND], added[CONTENT_MAX_PER_KIND], asked_for[CONTENT_MAX_PER_KIND];
    bool found[CONTENT_MAX_PER_KIND];
    bool grew;
} Possible;

static void allow(Possible *possible, bool *flag)
{
    possible->grew |= !*flag;
    *flag = true;
}

static bool has_weight(const Content *content, const RoomDef *room)
{
    bool any = room->offered_by > 0;
    for (int estate = 0; estate < content_count(content, KIND_ESTATE); estate++) {
        for (int rank = room->rank - 1; rank < RANK_COUNT; rank++) {
            any |= content_estate(content, estate)->ranks[rank].rarity[room->rarity] > 0;
        }
    }
    return any;
}

/* NULL if it can be offered. */
static const char *why_never_offered(const Possible *possible, Ref ref)
{
    const RoomDef *room = content_room(possible->content, ref);
    if (!has_weight(possible->content, room)) {
        return "no estate gives its rarity a weight at its rank or above";
    }
    if (room->pool == POOL_OUTER && !possible->asked_for[ref]) {
        return "no door asks for it with \"only\"";
    }
    return pool_waits(room->pool) && !possible->added[ref]
               ? "nothing that a player can come by adds it to the pool"
               : NULL;
}

static void follow_effects(Possible *possible, const Effect *effects, int count)
{
    for (int i = 0; i < count; i++) {
        const Effect *effect = &effects[i];
        Operation operation = effect->operation;
        if (effect->what != NO_REF && operation != OPERATION_TAKE) {
            allow(possible, &possible->found[effect->what]);
        }
        if (operation == OPERATION_BECOME) {
            allow(possible, &possible->stands[effect->room]);
        }
        bool *flags = operation_grows_pool(operation) ? possible->added
                      : operation == OPERATION_ONLY   ? possible->asked_for
                                                      : NULL;
        for (int room = 0; flags && room < content_count(possible->content, KIND_ROOM); room++) {
            if (filter_matches(&effect->rooms, possible->content, room)) {
                allow(possible, &flags[room]);
            }
        }
    }
}

static void follow_estate(Possible *possible, const EstateDef *estate)
{
    possible->stands[estate->start_room] = true;
    possible->stands[estate->target_room] = true;
    for (int item = 0; item < content_count(possible->content, KIND_ITEM); item++) {
        possible->found[item] |= estate->story > 0 && content_item(possible->content, item)->strewn_from > 0;
    }
    for (int kind = 0; kind < SOLE_ITEM_KINDS; kind++) {
        possible->found[estate->sole_items[kind]] = true;
    }
    for (SlotKind kind = 0; kind < SLOT_KIND_COUNT; kind++) {
        const LootTable *table = estate_table(estate, kind);
        for (int i = 0; i < table->find_count; i++) {
            possible->found[table->finds[i].what] = true;
        }
    }
}

static void follow_rooms_and_items(Possible *possible)
{
    const Content *content = possible->content;
    for (int ref = 0; ref < content_count(content, KIND_ROOM); ref++) {
        const RoomDef *room = content_room(content, ref);
        if (room_is_draftable(room) && !why_never_offered(possible, ref)) {
            allow(possible, &possible->stands[ref]);
        }
        if (possible->stands[ref]) {
            follow_effects(possible, room->effects, room->effect_count);
            if (room->foe != NO_REF) {
                const FoeDef *foe = content_foe(content, room->foe);
                follow_effects(possible, foe->spoils, foe->spoil_count);
            }
            for (int i = 0; i < room->stock_count; i++) {
                allow(possible, &possible->found[room->stock[i].what]);
            }
        }
    }
    for (int ref = 0; ref < content_count(content, KIND_ITEM); ref++) {
        if (possible->found[ref]) {
            follow_effects(possible, content_item(content, ref)->effects,
                           content_item(content, ref)->effect_count);
        }
    }
}

static void follow_dialogue(Possible *possible, const DialogueDef *dialogue)
{
    for (int line = 0; line < dialogue->line_count; line++) {
        follow_effects(possible, dialogue->lines[line].effects, dialogue->lines[line].effect_count);
    }
}

static void follow_gifts(Possible *possible, const Gift *gifts, int count)
{
    for (int i = 0; i < count; i++) {
        possible->found[gifts[i].what] = true;
    }
}

/* Loading has shown that every lock can be opened and every task done. */
static void follow_locks_and_tasks(Possible *possible)
{
    const Content *content = possible->content;
    for (int lock = 0; lock < content_count(content, KIND_LOCK); lock++) {
        follow_gifts(possible, content_lock(content, lock)->gifts, content_lock(content, lock)->gift_count);
    }
    for (int ref = 0; ref < content_count(content, KIND_TASK); ref++) {
        const TaskDef *task = content_task(content, ref);
        follow_gifts(possible, task->gifts, task->gift_count);
        for (const StepDef *step = task->steps; step < task->steps + task->step_count; step++) {
            follow_gifts(possible, step->gifts, step->gift_count);
            follow_gifts(possible, &(Gift){step->find}, step->kind == STEP_FIND);
        }
    }
}

static Possible *find_possible(const Content *content)
{
    Possible *possible = memory_new(1, sizeof *possible);
    possible->content = content;
    follow_locks_and_tasks(possible);
    for (int estate = 0; estate < content_count(content, KIND_ESTATE); estate++) {
        follow_estate(possible, content_estate(content, estate));
    }
    for (int dialogue = 0; dialogue < content_count(content, KIND_DIALOGUE); dialogue++) {
        follow_dialogue(possible, content_dialogue(content, (Ref)dialogue));
    }
    do {
        possible->grew = false;
        follow_rooms_and_items(possible);
    } while (possible->grew);
    return possible;
}

void audit_findable_items(const Content *content, bool *found)
{
    Possible *possible = find_possible(content);
    memcpy(found, possible->found, content_count(content, KIND_ITEM) * sizeof *found);
    free(possible);
}

static bool picks_any(const Content *content, const RoomFilter *filter, bool waiting_only)
{
    bool any = false;
    for (int room = 0; room < content_count(content, KIND_ROOM) && !any; room++) {
        any = filter_matches(filter, content, room) &&
              (!waiting_only || pool_waits(content_room(content, room)->pool));
    }
    return any;
}

static int highest_count(Measure measure)
{
    switch (measure) {
    case MEASURE_NEIGHBOURS:
        return NEIGHBOURS_MAX;
    case MEASURE_COLOURS:
        return CATEGORY_COUNT - 1;
    case MEASURE_RANK:
        return RANK_COUNT;
    case MEASURE_GRADE:
        return GRADE_MAX;
    default:
        return measure >= MEASURE_OPEN_DOORS ? DIRECTION_COUNT : AMOUNT_MAX;
    }
}

static bool is_ever_raised(const Content *content, const char *flag)
{
    bool raised = false;
    for (int ref = 0; ref < content_count(content, KIND_DIALOGUE); ref++) {
        const DialogueDef *dialogue = content_dialogue(content, (Ref)ref);
        for (const Line *line = dialogue->lines; line < dialogue->lines + dialogue->line_count; line++) {
            for (int i = 0; i < line->raise_count; i++) {
                raised |= strcmp(line->raises[i], flag) == 0;
            }
        }
    }
    return raised;
}

static const char *effect_fault(const Content *content, const Effect *effect)
{
    if (operation_grows_pool(effect->operation) && !picks_any(content, &effect->rooms, true)) {
        return "none of these rooms waits to be added to the pool";
    }
    bool all_pick = picks_any(content, &effect->rooms, false) && picks_any(content, &effect->other, false) &&
                    picks_any(content, &effect->per.rooms, false);
    for (const Tally *condition = effect->conditions;
         condition < effect->conditions + effect->condition_count; condition++) {
        if (condition->at_least * condition->every > highest_count(condition->measure) ||
            (condition->measure == MEASURE_RANK && condition->at_most == 0)) {
            return "this effect has a condition that can never hold";
        }
        if (condition->flag && !is_ever_raised(content, condition->flag)) {
            return "this effect counts a flag that no conversation raises";
        }
        all_pick &= picks_any(content, &condition->rooms, false);
    }
    return all_pick ? NULL : "this effect has a filter that no room passes";
}

static void audit_effects(const Content *content, const Effect *effects, int count, Faults *faults)
{
    for (int i = 0; i < count; i++) {
        const char *fault = effect_fault(content, &effects[i]);
        if (fault) {
            faults_add(faults, effects[i].where, "%s", fault);
        }
    }
}

void audit_rules(const Content *content, Faults *faults)
{
    Possible *possible = find_possible(content);
    for (int ref = 0; ref < content_count(content, KIND_ROOM); ref++) {
        const RoomDef *room = content_room(content, ref);
        const char *why = room_is_draftable(room) ? why_never_offered(possible, ref) : NULL;
        if (why) {
            faults_add(faults, room->where, "\"%s\" can never be offered: %s", room->id, why);
        }
        audit_effects(content, room->effects, room->effect_count, faults);
    }
    for (int ref = 0; ref < content_count(content, KIND_ITEM); ref++) {
        audit_effects(content, content_item(content, ref)->effects, content_item(content, ref)->effect_count,
                      faults);
    }
    for (int ref = 0; ref < content_count(content, KIND_FOE); ref++) {
        audit_effects(content, content_foe(content, ref)->spoils, content_foe(content, ref)->spoil_count,
                      faults);
    }
    for (int ref = 0; ref < content_count(content, KIND_DIALOGUE); ref++) {
        const DialogueDef *dialogue = content_dialogue(content, (Ref)ref);
        for (int line = 0; line < dialogue->line_count; line++) {
            audit_effects(content, dialogue->lines[line].effects, dialogue->lines[line].effect_count, faults);
        }
    }
    free(possible);
}
