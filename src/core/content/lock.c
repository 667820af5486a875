#include "meanderley/lock.h"

const char *const nook_names[] = {"wall", "floor", NULL};

static const Field gift_fields[] = {
    FIELD(Gift, what, .refers_to = "item", .required = true, .doc = "Any item, a note included."),
    FIELD(Gift, amount, .min = 1, .max = 99, .preset = 1, .doc = "How many."),
};
static const Schema gift_schema = SCHEMA(Gift, gift_fields, .check = NULL);

static void check_timing(void *value, Where where, const Reader *reader)
{
    const Timing *timing = value;
    if (timing->from > timing->to) {
        faults_add(reader->faults, where, "\"from\" comes after \"to\"");
    }
}

static const Field timing_fields[] = {
    FIELD(Timing, least_pace, .max = 999, .doc = "An estate whose pace is shorter goes without it."),
    FIELD(Timing, from, .max = 100, .required = true,
          .doc = "The earliest start, in percent of the estate's pace."),
    FIELD(Timing, to, .max = 100, .required = true, .doc = "The latest."),
    FIELD(Timing, gap, .min = 1, .max = 9, .preset = 2,
          .doc = "The most drafts from one of its parts to the next."),
};
static const Schema timing_schema = SCHEMA(Timing, timing_fields, .check = check_timing);

static void check_clue(void *value, Where where, const Reader *reader)
{
    const ClueDef *clue = value;
    if ((clue->prop == NO_REF) == (clue->inside == NO_REF)) {
        faults_add(reader->faults, where,
                   "a clue has either a \"prop\" in a room, or a lock that it is \"inside\"");
    }
}

static const Field clue_fields[] = {
    FIELD(ClueDef, where, .doc = "Its position in the file."),
    FIELD(ClueDef, name, .required = true, .cosmetic = true, .doc = "What the player calls it."),
    FIELD(ClueDef, prop, .refers_to = "prop", .cosmetic = true,
          .doc = "Its model, on whose screen it is drawn."),
    FIELD(ClueDef, on, .names = nook_names, .doc = "Where that stands."),
    FIELD(ClueDef, inside, .refers_to = "lock", .doc = "Another lock, which gives it up on opening."),
};
static const Schema clue_schema = SCHEMA(ClueDef, clue_fields, .check = check_clue);

static void check_hint(void *value, Where where, const Reader *reader)
{
    const HintDef *hint = value;
    if (!hint->text && !hint->rooms && hint->wheels == 0) {
        faults_add(reader->faults, where, "a hint needs \"text\", \"rooms\" or \"wheels\"");
    }
}

static const Field hint_fields[] = {
    FIELD(HintDef, xp, .min = 1, .max = 99, .required = true, .doc = "Its price."),
    FIELD(HintDef, text, .cosmetic = true, .doc = "What it says."),
    FIELD(HintDef, rooms, .doc = "It tells which rooms the clues are in."),
    FIELD(HintDef, wheels, .max = WHEELS_MAX, .doc = "It shows so many parts of the answer."),
};
static const Schema hint_schema = SCHEMA(HintDef, hint_fields, .check = check_hint);

static const Field need_fields[] = {
    FIELD(Need, where, .doc = "Its position in the file."),
    FIELD(Need, item, .refers_to = "item", .required = true, .doc = "A token, which opening uses up."),
};
static const Schema need_schema = SCHEMA(Need, need_fields, .check = NULL);

static void check_lock(void *value, Where where, const Reader *reader)
{
    const LockDef *lock = value;
    const RiddleShape shape = riddle_shape(lock->riddle);
    if (lock->clue_count != shape.clue_count) {
        faults_add(reader->faults, where, "the riddle \"%s\" has %d clues, not %d",
                   riddle_names[lock->riddle], shape.clue_count, lock->clue_count);
    }
    if (lock->hint_count == 0 || lock->hints[lock->hint_count - 1].wheels != shape.wheels) {
        faults_add(reader->faults, where, "the last hint must show all %d \"wheels\"", shape.wheels);
    }
}

static const Field lock_fields[] = {
    FIELD(LockDef, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(LockDef, where, .doc = "Its position in the file."),
    FIELD(LockDef, name, .required = true, .cosmetic = true, .doc = "What the player calls it."),
    FIELD(LockDef, inscription, .required = true, .cosmetic = true, .doc = "What it asks, in plain words."),
    FIELD(LockDef, seal, .required = true, .cosmetic = true, .doc = "An icon that it and its clues bear."),
    FIELD(LockDef, riddle, .names = riddle_names, .required = true,
          .doc = "How its answer follows from its clues."),
    FIELD(LockDef, prop, .refers_to = "prop", .required = true, .cosmetic = true, .doc = "Its model."),
    FIELD(LockDef, on, .names = nook_names, .preset = NOOK_FLOOR, .doc = "Where that stands."),
    FIELD(LockDef, timing, .schema = &timing_schema, .required = true,
          .doc = "When it and its clues are dealt."),
    FIELD(LockDef, comes_first, .doc = "It is dealt before its clues, so that the player must come back."),
    FIELD(LockDef, needs, .schema = &need_schema, .doc = "What must be held to try it."),
    FIELD_BOUNDED(LockDef, clues, clue_count, .schema = &clue_schema, .required = true,
                  .doc = "In the riddle's order."),
    FIELD_BOUNDED(LockDef, hints, hint_count, .schema = &hint_schema, .required = true,
                  .doc = "Bought in turn."),
    FIELD_BOUNDED(LockDef, gifts, gift_count, .key = "gives", .schema = &gift_schema, .required = true,
                  .doc = "What is in it."),
};
const Schema lock_schema = SCHEMA(LockDef, lock_fields, .check = check_lock);

static const char *step_fault(const StepDef *step)
{
    if ((step->find != NO_REF) + (step->open != NO_REF) + (step->prop != NO_REF) != 1) {
        return "a step has exactly one of \"find\", \"open\" and \"prop\"";
    }
    const int words = !!step->name + !!step->label + !!step->done;
    if (step->kind != STEP_WORK) {
        const bool has_more = words > 0 || step->waiting || step->needs != NO_REF || step->keeps ||
                              step->after > 0 || step->files_clues || step->gift_count > 0 ||
                              step->on != NOOK_WALL;
        return has_more || (step->kind == STEP_OPEN && filter_is_given(&step->rooms))
                   ? "only a step with a \"prop\" takes these keys"
                   : NULL;
    }
    if (words < 3) {
        return "a step with a \"prop\" needs a \"name\", a \"label\" and \"done\"";
    }
    if (step->keeps && step->needs == NO_REF) {
        return "\"keeps\" goes with \"needs\"";
    }
    return (step->needs != NO_REF || step->after > 0) != !!step->waiting
               ? "a step has \"waiting\" if it has \"needs\" or \"after\", and only then"
               : NULL;
}

static void check_step(void *value, Where where, const Reader *reader)
{
    StepDef *step = value;
    step->kind = step->find != NO_REF ? STEP_FIND : step->open != NO_REF ? STEP_OPEN : STEP_WORK;
    if (step_fault(step)) {
        faults_add(reader->faults, where, "%s", step_fault(step));
    }
}

static const Field step_fields[] = {
    FIELD(StepDef, where, .doc = "Its position in the file."),
    FIELD(StepDef, text, .required = true, .cosmetic = true, .doc = "What the task list says to do."),
    FIELD(StepDef, find, .refers_to = "item", .doc = "A token, which is left in plain sight in some room."),
    FIELD(StepDef, open, .refers_to = "lock", .doc = "Or a lock to open."),
    FIELD(StepDef, prop, .refers_to = "prop", .cosmetic = true, .doc = "Or the model of a station to work."),
    FIELD(StepDef, rooms, .schema = &filter_schema, .doc = "The rooms that it can be dealt into."),
    FIELD(StepDef, on, .names = nook_names, .doc = "Where the station stands."),
    FIELD(StepDef, name, .cosmetic = true, .doc = "What the player calls it."),
    FIELD(StepDef, label, .cosmetic = true, .doc = "What working it is called."),
    FIELD(StepDef, waiting, .cosmetic = true, .doc = "Why it cannot be worked yet."),
    FIELD(StepDef, done, .cosmetic = true, .doc = "What happens when it is."),
    FIELD(StepDef, needs, .refers_to = "item", .doc = "A token that must be held."),
    FIELD(StepDef, keeps, .doc = "That is kept until the whole task is done."),
    FIELD(StepDef, after, .max = STEPS_MAX, .doc = "The step, from 1, that must be done first."),
    FIELD(StepDef, files_clues, .doc = "It files every clue that is in a room of the house."),
    FIELD_BOUNDED(StepDef, gifts, gift_count, .key = "gives", .schema = &gift_schema,
                  .doc = "What it gives."),
};
static const Schema step_schema = SCHEMA(StepDef, step_fields, .check = check_step);

static void check_task(void *value, Where where, const Reader *reader)
{
    const TaskDef *task = value;
    if (task->step_count < 2) {
        faults_add(reader->faults, where, "a task needs at least two steps");
    }
    for (int step = 0; step < task->step_count; step++) {
        if (task->steps[step].after > step) {
            faults_add(reader->faults, task->steps[step].where,
                       "\"after\" must name an earlier step, and this is step %d", step + 1);
        }
    }
}

static const Field task_fields[] = {
    FIELD(TaskDef, id, .required = true, .doc = "Permanent name, used in saves."),
    FIELD(TaskDef, where, .doc = "Its position in the file."),
    FIELD(TaskDef, name, .required = true, .cosmetic = true, .doc = "Its heading in the task list."),
    FIELD(TaskDef, icon, .required = true, .cosmetic = true, .doc = "Its picture, by name in assets/icons/."),
    FIELD(TaskDef, timing, .schema = &timing_schema, .required = true, .doc = "When its steps are dealt."),
    FIELD_BOUNDED(TaskDef, steps, step_count, .schema = &step_schema, .required = true,
                  .doc = "In the order of the list."),
    FIELD_BOUNDED(TaskDef, gifts, gift_count, .key = "gives", .schema = &gift_schema,
                  .doc = "What finishing it gives."),
};
const Schema task_schema = SCHEMA(TaskDef, task_fields, .check = check_task);
