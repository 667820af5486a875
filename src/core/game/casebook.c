/* When each lock, clue and step is due, the rooms that they are dealt into, and how that is saved. */
#include "game/furnish.h"
#include "game/inventory.h"
#include "game/mystery.h"

enum { NEVER = INT16_MAX, IN_A_SLOT = NOOK_COUNT };

static const Field lock_state_fields[] = {
    FIELD(LockState, lock, .refers_to = "lock", .required = true, .doc = "Which lock."),
    FIELD_ARRAY(LockState, places, .min = NO_PLACE, .max = MAP_MAX_CELLS - 1, .preset = NO_PLACE,
                .doc = "The rooms of its clues, and last its own."),
    FIELD(LockState, open, .doc = "It has been opened."),
    FIELD(LockState, misses, .max = AMOUNT_MAX, .doc = "Wrong answers tried."),
    FIELD(LockState, hints, .max = HINTS_MAX, .doc = "Hints bought."),
    FIELD(LockState, tried, .doc = "The last answer tried, four bits to a wheel."),
};
static const Schema lock_state_schema = SCHEMA(LockState, lock_state_fields, .check = NULL);

static const Field task_state_fields[] = {
    FIELD(TaskState, task, .refers_to = "task", .required = true, .doc = "Which task."),
    FIELD_ARRAY(TaskState, places, .min = NO_PLACE, .max = MAP_MAX_CELLS - 1, .preset = NO_PLACE,
                .doc = "The rooms of its steps."),
    FIELD(TaskState, known, .doc = "It is in the task list."),
    FIELD(TaskState, done, .doc = "A bit for each step that is done."),
};
static const Schema task_state_schema = SCHEMA(TaskState, task_state_fields, .check = NULL);

static const Field recipe_fields[] = {
    FIELD(Recipe, lock, .refers_to = "lock", .required = true, .doc = "The lock that it is a clue to."),
    FIELD(Recipe, clue, .max = CLUES_MAX - 1, .doc = "Which of its clues."),
    FIELD(Recipe, place, .max = MAP_MAX_CELLS - 1, .doc = "The room that it was found in."),
};
static const Schema recipe_schema = SCHEMA(Recipe, recipe_fields, .check = NULL);

static const Field casebook_fields[] = {
    FIELD_BOUNDED(Casebook, locks, lock_count, .schema = &lock_state_schema, .doc = "Every lock."),
    FIELD_BOUNDED(Casebook, tasks, task_count, .schema = &task_state_schema, .doc = "Every task."),
    FIELD_BOUNDED(Casebook, studied, studied_count, .schema = &recipe_schema,
                  .doc = "The clues that have been looked at closely."),
};
const Schema casebook_schema = SCHEMA(Casebook, casebook_fields, .check = NULL);

/* By its id, so that a mod's new lock changes no other's answer. */
static Rng own_stream(const Game *game, Stream stream, const char *id)
{
    return rng_stream(game->seed, stream, (uint32_t)hash_text(id));
}

Riddle mystery_riddle(const Game *game, const Content *content, Ref lock)
{
    const LockDef *definition = content_lock(content, lock);
    return riddle_deal(definition->riddle, own_stream(game, STREAM_RIDDLE, definition->id).state);
}

/* False if one of the places is no room of the house. */
static bool schedule(const Game *game, const Content *content, Timing timing, Rng *rng, const int *order,
                     int count, const Place *places, int16_t *due)
{
    const int pace = game_estate(game, content)->pace;
    int draft = 1 + rng_between(rng, timing.from * pace, timing.to * pace) / 100;
    bool sound = true;
    for (const int *part = order; part < order + count; part++) {
        due[*part] = (int16_t)(pace >= timing.least_pace && places[*part] == NO_PLACE ? draft : NEVER);
        draft += rng_between(rng, 1, timing.gap);
        sound &= places[*part] < game->room_count;
    }
    return sound;
}

static bool restore_lock(const Game *game, const Content *content, LockState *state)
{
    const LockDef *lock = content_lock(content, state->lock);
    Rng rng = own_stream(game, STREAM_EXHIBITS, lock->id);
    int order[LOCK_PARTS] = {LOCK_ITSELF};
    int *clues = order + lock->comes_first;
    int count = 0;
    for (int part = 0; part < LOCK_PARTS; part++) {
        state->due[part] = NEVER;
        if (part < MIN(lock->clue_count, CLUES_MAX) && lock->clues[part].inside == NO_REF) {
            clues[count++] = part;
        } else if (part != LOCK_ITSELF) {
            state->places[part] = NO_PLACE;
        }
    }
    rng_shuffle(&rng, clues, count, sizeof *clues);
    order[lock->comes_first ? 0 : count] = LOCK_ITSELF;
    const bool touched = state->open || state->misses > 0;
    return schedule(game, content, lock->timing, &rng, order, count + 1, state->places, state->due) &&
           state->hints <= lock->hint_count &&
           (!touched ||
            (riddle_allows(lock->riddle, state->tried) && state->places[LOCK_ITSELF] != NO_PLACE));
}

static bool restore_task(const Game *game, const Content *content, TaskState *state)
{
    const TaskDef *task = content_task(content, state->task);
    Rng rng = own_stream(game, STREAM_EXHIBITS, task->id);
    int order[STEPS_MAX];
    int count = 0;
    for (int step = 0; step < STEPS_MAX; step++) {
        state->due[step] = NEVER;
        if (step < task->step_count && task->steps[step].kind != STEP_OPEN) {
            order[count++] = step;
        } else {
            state->places[step] = NO_PLACE;
        }
    }
    return schedule(game, content, task->timing, &rng, order, count, state->places, state->due) &&
           state->done >> task->step_count == 0;
}

/* A save lists what its content had, which a mod may since have added to. */
static void index_by_ref(Casebook *book, const Content *content)
{
    const Casebook saved = *book;
    book->lock_count = content_count(content, KIND_LOCK);
    book->task_count = content_count(content, KIND_TASK);
    for (int lock = 0; lock < book->lock_count; lock++) {
        fields_preset(&lock_state_schema, &book->locks[lock]);
        book->locks[lock].lock = (Ref)lock;
    }
    for (int task = 0; task < book->task_count; task++) {
        fields_preset(&task_state_schema, &book->tasks[task]);
        book->tasks[task].task = (Ref)task;
    }
    for (int i = 0; i < saved.lock_count; i++) {
        book->locks[saved.locks[i].lock] = saved.locks[i];
    }
    for (int i = 0; i < saved.task_count; i++) {
        book->tasks[saved.tasks[i].task] = saved.tasks[i];
    }
}

const char *casebook_restore(Game *game, const Content *content)
{
    Casebook *book = &game->casebook;
    index_by_ref(book, content);
    for (int lock = 0; lock < book->lock_count; lock++) {
        if (!restore_lock(game, content, &book->locks[lock])) {
            return "a lock is in a room that does not exist, or in a state that it cannot have";
        }
    }
    for (int task = 0; task < book->task_count; task++) {
        if (!restore_task(game, content, &book->tasks[task])) {
            return "a task has a step that does not exist, or one in a room that does not";
        }
    }
    for (const Recipe *recipe = book->studied; recipe < book->studied + book->studied_count; recipe++) {
        if (recipe->place >= game->room_count ||
            recipe->clue >= content_lock(content, recipe->lock)->clue_count ||
            mystery_studied(game, recipe->lock, recipe->clue) != recipe) {
            return "a studied clue does not exist, or is listed twice";
        }
    }
    return NULL;
}

static int nook_of(Exhibit exhibit, const Content *content)
{
    if (exhibit.kind == EXHIBIT_STEP) {
        const StepDef *step = &content_task(content, exhibit.owner)->steps[exhibit.part];
        return step->kind == STEP_FIND ? IN_A_SLOT : step->on;
    }
    const LockDef *lock = content_lock(content, exhibit.owner);
    return exhibit.part == LOCK_ITSELF ? lock->on : lock->clues[exhibit.part].on;
}

static Exhibit part_of_lock(int lock, int part)
{
    return (Exhibit){part == LOCK_ITSELF ? EXHIBIT_LOCK : EXHIBIT_CLUE, (Ref)lock, part};
}

/* What goes on the wall, on the floor and in a slot: of all that is due, whatever has waited longest. */
typedef struct Delivery {
    Exhibit exhibits[IN_A_SLOT + 1];
    int due[IN_A_SLOT + 1];
} Delivery;

static void consider(Delivery *delivery, Exhibit exhibit, int due, const Content *content)
{
    const int nook = nook_of(exhibit, content);
    if (delivery->exhibits[nook].kind == EXHIBIT_NONE || due < delivery->due[nook]) {
        delivery->exhibits[nook] = exhibit;
        delivery->due[nook] = due;
    }
}

/* Each lock and task offers one part at a time, so that no room holds two of them. */
static Delivery delivery_for(const Game *game, const Content *content, Ref room, int draft)
{
    const Casebook *book = &game->casebook;
    Delivery delivery = {0};
    if (!room_can_exhibit(content_room(content, room))) {
        return delivery;
    }
    for (int lock = 0; lock < book->lock_count; lock++) {
        const int16_t *due = book->locks[lock].due;
        int next = 0;
        for (int part = 1; part < LOCK_PARTS; part++) {
            next = due[part] < due[next] ? part : next;
        }
        if (due[next] <= draft) {
            consider(&delivery, part_of_lock(lock, next), due[next], content);
        }
    }
    for (int task = 0; task < book->task_count; task++) {
        const int16_t *due = book->tasks[task].due;
        for (int step = 0; step < STEPS_MAX; step++) {
            if (due[step] <= draft &&
                filter_matches(&content_task(content, task)->steps[step].rooms, content, room)) {
                consider(&delivery, (Exhibit){EXHIBIT_STEP, (Ref)task, step}, due[step], content);
                break;
            }
        }
    }
    return delivery;
}

Exhibit mystery_foresee(const Game *game, Ref room, Nook nook, const Content *content)
{
    return delivery_for(game, content, room, game->drafts + 1).exhibits[nook];
}

/* False if the room is too full. One that the player has already come by is not left again. */
static bool leave_token(Play *play, Place place, Exhibit exhibit)
{
    const Ref token = content_task(play->content, exhibit.owner)->steps[exhibit.part].find;
    Rng rng = game_stream(play->game, STREAM_EXHIBITS, play->game->rooms[place].placement.cell, 0);
    return inventory_has_enough(play->game, play->content, token) ||
           furnish_put(play, place, SLOT_LOOSE, token, 1, &rng) >= 0;
}

void mystery_deal(Play *play, Place place)
{
    Casebook *book = &play->game->casebook;
    const Delivery delivery =
        delivery_for(play->game, play->content, play->game->rooms[place].room, play->game->drafts);
    for (int nook = 0; nook <= IN_A_SLOT; nook++) {
        const Exhibit exhibit = delivery.exhibits[nook];
        if (exhibit.kind == EXHIBIT_NONE || (nook == IN_A_SLOT && !leave_token(play, place, exhibit))) {
            continue;
        }
        const bool of_task = exhibit.kind == EXHIBIT_STEP;
        (of_task ? book->tasks[exhibit.owner].places : book->locks[exhibit.owner].places)[exhibit.part] =
            place;
        (of_task ? book->tasks[exhibit.owner].due : book->locks[exhibit.owner].due)[exhibit.part] = NEVER;
    }
}

Exhibit mystery_exhibit(const Game *game, Place place, Nook nook, const Content *content)
{
    const Casebook *book = &game->casebook;
    for (int lock = 0; lock < book->lock_count; lock++) {
        for (int part = 0; part < LOCK_PARTS; part++) {
            if (book->locks[lock].places[part] == place &&
                nook_of(part_of_lock(lock, part), content) == (int)nook) {
                return part_of_lock(lock, part);
            }
        }
    }
    for (int task = 0; task < book->task_count; task++) {
        for (Exhibit step = {EXHIBIT_STEP, (Ref)task}; step.part < STEPS_MAX; step.part++) {
            if (book->tasks[task].places[step.part] == place && nook_of(step, content) == (int)nook) {
                return step;
            }
        }
    }
    return (Exhibit){EXHIBIT_NONE};
}

Ref exhibit_prop(Exhibit exhibit, const Content *content)
{
    switch (exhibit.kind) {
    case EXHIBIT_LOCK:
        return content_lock(content, exhibit.owner)->prop;
    case EXHIBIT_CLUE:
        return content_lock(content, exhibit.owner)->clues[exhibit.part].prop;
    case EXHIBIT_STEP:
        return content_task(content, exhibit.owner)->steps[exhibit.part].prop;
    default:
        return NO_REF;
    }
}

int exhibit_amount(const Game *game, Exhibit exhibit, const Content *content)
{
    if (exhibit.kind != EXHIBIT_CLUE || content_lock(content, exhibit.owner)->riddle != RIDDLE_VOYAGE) {
        return 0;
    }
    const Clue clue = mystery_riddle(game, content, exhibit.owner).clues[exhibit.part];
    return clue.kind == CLUE_FIGURINE ? clue.figurine : 0;
}
