/* Questions about a game's locks, clues and tasks. None changes it. */
#pragma once

#include "meanderley/game.h"

typedef enum ExhibitKind { EXHIBIT_NONE, EXHIBIT_LOCK, EXHIBIT_CLUE, EXHIBIT_STEP } ExhibitKind;

/* What stands in a nook. */
typedef struct Exhibit {
    ExhibitKind kind;
    Ref owner; /* a lock, or for a step its task */
    int part;  /* which clue or step, or LOCK_ITSELF */
} Exhibit;

Exhibit mystery_exhibit(const Game *game, Place place, Nook nook, const Content *content);

/* What would stand there, were that room drafted next. */
Exhibit mystery_foresee(const Game *game, Ref room, Nook nook, const Content *content);

/* Its prop, or NO_REF for none; and that prop's `amount`, which for a figurine tells which. */
Ref exhibit_prop(Exhibit exhibit, const Content *content);
int exhibit_amount(const Game *game, Exhibit exhibit, const Content *content);

/* It is worked out afresh from the seed, which takes up to a millisecond. */
Riddle mystery_riddle(const Game *game, const Content *content, Ref lock);

/* NULL until that clue has been studied. */
const Recipe *mystery_studied(const Game *game, Ref lock, int clue);
int mystery_count_studied(const Game *game, Ref lock);

/* Whether the player has been in its room. */
bool mystery_lock_is_found(const Game *game, Ref lock);

/* Whether the player holds what the lock needs, if it needs anything. */
bool mystery_has_key(const Game *game, const Content *content, Ref lock);

bool task_is_done(const Game *game, const Content *content, Ref task);

static inline bool task_step_is_done(const Game *game, Ref task, int step)
{
    return (game->casebook.tasks[task].done >> step & 1) != 0;
}

/* Whether a station has all that it waits for. */
bool task_step_is_ready(const Game *game, const Content *content, Ref task, int step);

/* The first step still to do, of a task that is not done. */
int task_next_step(const Game *game, Ref task);

/* Where a step is to be done, or NO_PLACE if that room is yet to be drafted. */
Place task_step_place(const Game *game, const Content *content, Ref task, int step);

/* Whether the player holds what discloses the secret on leaving. */
bool game_holds_artefact(const Game *game, const Content *content);

static inline Action action_try(Ref lock, Setting setting)
{
    return (Action){.kind = ACTION_TRY, .index = lock, .setting = setting};
}
