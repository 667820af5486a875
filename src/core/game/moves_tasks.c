/* Learning of a task, working its stations and finishing it. */
#include "game/inventory.h"
#include "game/moves.h"
#include "game/mystery.h"

bool task_is_done(const Game *game, const Content *content, Ref task)
{
    return task_next_step(game, task) == content_task(content, task)->step_count;
}

int task_next_step(const Game *game, Ref task)
{
    return __builtin_ctz(~(unsigned)game->casebook.tasks[task].done);
}

bool task_step_is_ready(const Game *game, const Content *content, Ref task, int step)
{
    const StepDef *definition = &content_task(content, task)->steps[step];
    return (definition->needs == NO_REF || game_held_count(game, definition->needs) > 0) &&
           (definition->after == 0 || task_step_is_done(game, task, definition->after - 1));
}

Place task_step_place(const Game *game, const Content *content, Ref task, int step)
{
    const Ref lock = content_task(content, task)->steps[step].open;
    const Place *place = lock == NO_REF ? &game->casebook.tasks[task].places[step]
                                        : &game->casebook.locks[lock].places[LOCK_ITSELF];
    return *place;
}

bool mystery_has_used(const Game *game, const Content *content, Ref item)
{
    bool used = false;
    for (int lock = 0; lock < game->casebook.lock_count; lock++) {
        used |= game->casebook.locks[lock].open && content_lock(content, lock)->needs.item == item;
    }
    for (int task = 0; task < game->casebook.task_count; task++) {
        for (int step = 0; game->casebook.tasks[task].done >> step; step++) {
            used |=
                task_step_is_done(game, task, step) && content_task(content, task)->steps[step].needs == item;
        }
    }
    return used;
}

static void learn_of(Play *play, Ref task)
{
    TaskState *state = &play->game->casebook.tasks[task];
    if (!state->known) {
        state->known = true;
        play_tell(play, EVENT(EVENT_TASK_BEGUN, .index = task));
    }
}

static void finish_step(Play *play, Ref ref, int index)
{
    const TaskDef *task = content_task(play->content, ref);
    if (task_step_is_done(play->game, ref, index) || task->timing.least_pace > play->estate->pace) {
        return;
    }
    learn_of(play, ref);
    play->game->casebook.tasks[ref].done |= 1U << index;
    const bool last = task_is_done(play->game, play->content, ref);
    play_tell(play, EVENT(EVENT_STEP_DONE, .place = play->game->at, .index = ref, .amount = index));
    mystery_give(play, task->steps[index].gifts, task->steps[index].gift_count);
    if (!last) {
        return;
    }
    for (const StepDef *step = task->steps; step < task->steps + task->step_count; step++) {
        if (step->keeps && game_held_count(play->game, step->needs) > 0) {
            inventory_spend_item(play, step->needs, 1);
        }
    }
    play_tell(play, EVENT(EVENT_TASK_DONE, .index = ref));
    mystery_give(play, task->gifts, task->gift_count);
}

static void finish_steps_for(Play *play, StepKind kind, Ref subject)
{
    for (int ref = 0; ref < play->game->casebook.task_count; ref++) {
        const TaskDef *task = content_task(play->content, ref);
        for (int step = 0; step < task->step_count; step++) {
            if ((kind == STEP_FIND ? task->steps[step].find : task->steps[step].open) == subject) {
                finish_step(play, (Ref)ref, step);
            }
        }
    }
}

void tasks_notice_token(Play *play, Ref item)
{
    finish_steps_for(play, STEP_FIND, item);
}

void tasks_notice_lock(Play *play, Ref lock)
{
    finish_steps_for(play, STEP_OPEN, lock);
}

void tasks_notice_room(Play *play, Place place)
{
    const Game *game = play->game;
    for (int ref = 0; ref < game->casebook.task_count; ref++) {
        const TaskDef *task = content_task(play->content, ref);
        if (game->casebook.tasks[ref].known || task->timing.least_pace > play->estate->pace) {
            continue;
        }
        for (int step = 0; step < task->step_count; step++) {
            if (task->steps[step].kind != STEP_FIND &&
                task_step_place(game, play->content, ref, step) == place) {
                learn_of(play, (Ref)ref);
            }
        }
    }
}

static Refusal check_work(const Game *game, const Content *content, Action action)
{
    const Exhibit exhibit = moves_exhibit(game, content, action.index);
    if (exhibit.kind != EXHIBIT_STEP) {
        return REFUSAL_NOTHING_THERE;
    }
    if (task_step_is_done(game, exhibit.owner, exhibit.part)) {
        return REFUSAL_DONE_ALREADY;
    }
    return task_step_is_ready(game, content, exhibit.owner, exhibit.part) ? REFUSAL_NONE : REFUSAL_NOT_READY;
}

static void file_every_clue(Play *play)
{
    const Casebook *book = &play->game->casebook;
    for (const LockState *state = book->locks; state < book->locks + book->lock_count; state++) {
        for (int clue = 0; clue < CLUES_MAX; clue++) {
            if (state->places[clue] != NO_PLACE) {
                mystery_study(play, (Recipe){state->lock, (uint8_t)clue, state->places[clue]});
            }
        }
    }
}

static void work(Play *play, Action action)
{
    const Exhibit exhibit = moves_exhibit(play->game, play->content, action.index);
    const StepDef *step = &content_task(play->content, exhibit.owner)->steps[exhibit.part];
    if (step->needs != NO_REF && !step->keeps) {
        inventory_spend_item(play, step->needs, 1);
    }
    if (step->files_clues) {
        file_every_clue(play);
    }
    finish_step(play, exhibit.owner, exhibit.part);
}

const Move work_move = {IN_MODE(MODE_EXPLORE), check_work, work};
