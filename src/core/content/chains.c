/* Plays every lock and task on paper, to show that no key lies behind its own lock. */
#include "content/rules_link.h"
#include "meanderley/item.h"
#include "meanderley/lock.h"

/* What a player is sure to come to, on an estate of some pace. Chance finds and shops do not count. */
typedef struct Reach {
    const Content *content;
    int pace;
    bool held[CONTENT_MAX_PER_KIND];
    bool open[LOCKS_MAX];
    bool done[TASKS_MAX][STEPS_MAX];
} Reach;

static void receive(Reach *reach, const Gift *gifts, int count)
{
    for (int i = 0; i < count; i++) {
        reach->held[gifts[i].what] = true;
    }
}

static bool has(const Reach *reach, Ref item)
{
    return item == NO_REF || reach->held[item];
}

/* The first that is shut away, or NULL. */
static const ClueDef *missing_clue(const Reach *reach, const LockDef *lock)
{
    for (const ClueDef *clue = lock->clues; clue < lock->clues + lock->clue_count; clue++) {
        if (clue->inside != NO_REF && !reach->open[clue->inside]) {
            return clue;
        }
    }
    return NULL;
}

static bool open_locks(Reach *reach)
{
    bool any = false;
    for (int ref = 0; ref < content_count(reach->content, KIND_LOCK); ref++) {
        const LockDef *lock = content_lock(reach->content, ref);
        if (!reach->open[ref] && lock->timing.least_pace <= reach->pace && has(reach, lock->needs.item) &&
            !missing_clue(reach, lock)) {
            reach->open[ref] = any = true;
            receive(reach, lock->gifts, lock->gift_count);
        }
    }
    return any;
}

static bool work_task(Reach *reach, Ref ref)
{
    const TaskDef *task = content_task(reach->content, ref);
    bool *done = reach->done[ref];
    bool any = false;
    bool all = task->timing.least_pace <= reach->pace;
    for (int index = 0; index < task->step_count && task->timing.least_pace <= reach->pace; index++) {
        const StepDef *step = &task->steps[index];
        if (!done[index] && has(reach, step->needs) && (step->after == 0 || done[step->after - 1]) &&
            (step->open == NO_REF || reach->open[step->open])) {
            done[index] = any = true;
            receive(reach, step->gifts, step->gift_count);
            receive(reach, &(Gift){step->find}, step->kind == STEP_FIND);
        }
        all &= done[index];
    }
    receive(reach, task->gifts, all ? task->gift_count : 0);
    return any;
}

static Reach reach_at(const Content *content, int pace)
{
    Reach reach = {content, pace};
    for (bool grew = true; grew;) {
        grew = open_locks(&reach);
        for (int task = 0; task < content_count(content, KIND_TASK); task++) {
            grew |= work_task(&reach, task);
        }
    }
    return reach;
}

static int count_users(const Content *content, Ref item)
{
    int users = 0;
    for (int lock = 0; lock < content_count(content, KIND_LOCK); lock++) {
        users += content_lock(content, lock)->needs.item == item;
    }
    for (int ref = 0; ref < content_count(content, KIND_TASK); ref++) {
        const TaskDef *task = content_task(content, ref);
        bool kept = false;
        for (const StepDef *step = task->steps; step < task->steps + task->step_count; step++) {
            users += step->needs == item && !step->keeps;
            kept |= step->needs == item && step->keeps;
        }
        users += kept;
    }
    return users;
}

static void check_need(const Reach *reach, Ref item, Where where, Faults *faults)
{
    const ItemDef *definition = item == NO_REF ? NULL : content_item(reach->content, item);
    if (!definition) {
        return;
    }
    if (definition->kind != ITEM_TOKEN) {
        faults_add(faults, where, "\"%s\" is not a token", definition->id);
    } else if (!reach->held[item]) {
        faults_add(faults, where,
                   "broken chain: no lock or task is sure to give \"%s\" before it is needed here",
                   definition->id);
    } else if (count_users(reach->content, item) > 1) {
        faults_add(faults, where, "broken chain: there is one \"%s\", and something else uses it up too",
                   definition->id);
    }
}

static void check_lock_chain(const Content *content, const LockDef *lock, Faults *faults)
{
    const Reach reach = reach_at(content, lock->timing.least_pace);
    const ClueDef *clue = missing_clue(&reach, lock);
    check_need(&reach, lock->needs.item, lock->needs.where, faults);
    if (clue) {
        faults_add(faults, clue->where,
                   "broken chain: this clue is inside \"%s\", which is not sure to open before \"%s\"",
                   content_id(content, KIND_LOCK, clue->inside), lock->id);
    }
}

static void check_task_chain(const Content *content, const TaskDef *task, Faults *faults)
{
    const Reach reach = reach_at(content, task->timing.least_pace);
    for (const StepDef *step = task->steps; step < task->steps + task->step_count; step++) {
        check_need(&reach, step->kind == STEP_FIND ? step->find : step->needs, step->where, faults);
        if (step->kind == STEP_OPEN && !reach.open[step->open]) {
            faults_add(faults, step->where, "broken chain: \"%s\" is not sure to open",
                       content_id(content, KIND_LOCK, step->open));
        }
        bool has_room = false;
        for (int room = 0; room < content_count(content, KIND_ROOM); room++) {
            has_room |=
                room_can_exhibit(content_room(content, room)) && filter_matches(&step->rooms, content, room);
        }
        if (!has_room) {
            faults_add(faults, step->where, "none of these rooms can hold a step of a task");
        }
    }
}

void chains_check(Content *content, Faults *faults)
{
    if (content_count(content, KIND_LOCK) > LOCKS_MAX) {
        faults_add(faults, content_lock(content, LOCKS_MAX)->where, "there can be at most %d locks",
                   LOCKS_MAX);
    } else if (content_count(content, KIND_TASK) > TASKS_MAX) {
        faults_add(faults, content_task(content, TASKS_MAX)->where, "there can be at most %d tasks",
                   TASKS_MAX);
    } else {
        for (int lock = 0; lock < content_count(content, KIND_LOCK); lock++) {
            check_lock_chain(content, content_lock(content, lock), faults);
        }
        for (int task = 0; task < content_count(content, KIND_TASK); task++) {
            check_task_chain(content, content_task(content, task), faults);
        }
    }
}
