/* The oracle's way with locks and tasks. It knows every answer, but earns each by studying the clues first.
 */
#include "bot/players.h"
#include "meanderley/mystery.h"

static bool can_be_opened(const Game *game, const Content *content, Ref lock)
{
    return !game->casebook.locks[lock].open && mystery_has_key(game, content, lock) &&
           mystery_count_studied(game, lock) == content_lock(content, lock)->clue_count;
}

static bool attend_to_room(const Game *game, const Content *content, Action *action)
{
    for (Nook nook = 0; nook < NOOK_COUNT; nook++) {
        const Exhibit exhibit = mystery_exhibit(game, game->at, nook, content);
        *action = action_of(exhibit.kind == EXHIBIT_STEP ? ACTION_WORK : ACTION_STUDY, nook);
        if (exhibit.kind == EXHIBIT_LOCK && can_be_opened(game, content, exhibit.owner)) {
            *action = action_try(exhibit.owner, mystery_riddle(game, content, exhibit.owner).answer);
        }
        if (game_check(game, content, *action) == REFUSAL_NONE) {
            return true;
        }
    }
    return false;
}

static bool go_back_for(const Game *game, const Content *content, Ref lock, Action *action)
{
    const LockState *state = &game->casebook.locks[lock];
    for (int part = 0; part < LOCK_PARTS; part++) {
        Route route;
        if (state->places[part] != NO_PLACE &&
            (part == LOCK_ITSELF ? can_be_opened(game, content, lock) : !mystery_studied(game, lock, part)) &&
            game_route(game, state->places[part], &route) && route.length > 0) {
            *action = action_of(ACTION_WALK, route.directions[0]);
            return game_check(game, content, *action) == REFUSAL_NONE;
        }
    }
    return false;
}

bool sleuth_next(const Game *game, const Content *content, Action *action)
{
    bool found = game_mode(game) == MODE_EXPLORE && attend_to_room(game, content, action);
    for (int ref = 0; !found && game_mode(game) == MODE_EXPLORE && ref < game->casebook.task_count; ref++) {
        const TaskDef *task = content_task(content, ref);
        for (int step = 0; !found && step < task->step_count; step++) {
            found = task->steps[step].kind == STEP_OPEN &&
                    go_back_for(game, content, task->steps[step].open, action);
        }
    }
    return found;
}
