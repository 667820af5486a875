/* Studying a clue, trying a lock and buying a hint. */
#include "game/inventory.h"
#include "game/moves.h"
#include "game/mystery.h"

const Recipe *mystery_studied(const Game *game, Ref lock, int clue)
{
    const Casebook *book = &game->casebook;
    for (const Recipe *recipe = book->studied; recipe < book->studied + book->studied_count; recipe++) {
        if (recipe->lock == lock && recipe->clue == clue) {
            return recipe;
        }
    }
    return NULL;
}

int mystery_count_studied(const Game *game, Ref lock)
{
    int count = 0;
    for (int i = 0; i < game->casebook.studied_count; i++) {
        count += game->casebook.studied[i].lock == lock;
    }
    return count;
}

bool mystery_lock_is_found(const Game *game, Ref lock)
{
    const Place place = game->casebook.locks[lock].places[LOCK_ITSELF];
    return place != NO_PLACE && game->rooms[place].entered;
}

bool mystery_has_key(const Game *game, const Content *content, Ref lock)
{
    const Ref key = content_lock(content, lock)->needs.item;
    return key == NO_REF || game_held_count(game, key) > 0;
}

bool game_holds_artefact(const Game *game, const Content *content)
{
    bool holds = false;
    for (int i = 0; i < game->held_count; i++) {
        holds |= content_item(content, game->held[i].item)->discloses;
    }
    return holds;
}

void mystery_give(Play *play, const Gift *gifts, int count)
{
    for (int i = 0; i < count; i++) {
        inventory_gain(play, gifts[i].what, gifts[i].amount, NO_REF);
    }
}

void mystery_study(Play *play, Recipe recipe)
{
    Casebook *book = &play->game->casebook;
    if (!mystery_studied(play->game, recipe.lock, recipe.clue)) {
        play_tell(play, EVENT(EVENT_CLUE_STUDIED, .place = recipe.place, .index = book->studied_count));
        book->studied[book->studied_count++] = recipe;
    }
}

Exhibit moves_exhibit(const Game *game, const Content *content, int index)
{
    return index >= 0 && index < NOOK_COUNT ? mystery_exhibit(game, game->at, index, content)
                                            : (Exhibit){EXHIBIT_NONE};
}

static Refusal check_study(const Game *game, const Content *content, Action action)
{
    const Exhibit exhibit = moves_exhibit(game, content, action.index);
    if (exhibit.kind != EXHIBIT_CLUE) {
        return REFUSAL_NOTHING_THERE;
    }
    return mystery_studied(game, exhibit.owner, exhibit.part) ? REFUSAL_DONE_ALREADY : REFUSAL_NONE;
}

static void study(Play *play, Action action)
{
    const Exhibit exhibit = moves_exhibit(play->game, play->content, action.index);
    mystery_study(play, (Recipe){exhibit.owner, (uint8_t)exhibit.part, play->game->at});
}

const Move study_move = {IN_MODE(MODE_EXPLORE), check_study, study};

static Refusal check_still_shut(const Game *game, Action action)
{
    if (action.index < 0 || action.index >= game->casebook.lock_count ||
        !mystery_lock_is_found(game, action.index)) {
        return REFUSAL_NOTHING_THERE;
    }
    return game->casebook.locks[action.index].open ? REFUSAL_DONE_ALREADY : REFUSAL_NONE;
}

static Refusal check_try(const Game *game, const Content *content, Action action)
{
    const Refusal refusal = check_still_shut(game, action);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    const LockState *state = &game->casebook.locks[action.index];
    if (state->places[LOCK_ITSELF] != game->at) {
        return REFUSAL_LOCK_ELSEWHERE;
    }
    if (!riddle_allows(content_lock(content, action.index)->riddle, action.setting)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (!mystery_has_key(game, content, action.index)) {
        return REFUSAL_NOT_READY;
    }
    if (state->misses > 0 && action.setting == state->tried) {
        return REFUSAL_JUST_TRIED;
    }
    return state->misses >= FREE_TRIES && game->purse[ITEM_STEPS] == 0 ? REFUSAL_NO_STEPS : REFUSAL_NONE;
}

static void give_up_clues(Play *play, Ref opened)
{
    for (int ref = 0; ref < content_count(play->content, KIND_LOCK); ref++) {
        const LockDef *lock = content_lock(play->content, ref);
        for (int clue = 0; clue < lock->clue_count; clue++) {
            if (lock->clues[clue].inside == opened && lock->timing.least_pace <= play->estate->pace) {
                mystery_study(play, (Recipe){(Ref)ref, (uint8_t)clue, play->game->at});
            }
        }
    }
}

/* Misses come to cost steps, or trying every answer would be the cheapest way in. */
static void try_lock(Play *play, Action action)
{
    const LockDef *lock = content_lock(play->content, action.index);
    LockState *state = &play->game->casebook.locks[action.index];
    state->tried = action.setting;
    state->open = action.setting == mystery_riddle(play->game, play->content, action.index).answer;
    play_tell(play, EVENT(state->open ? EVENT_LOCK_OPENED : EVENT_LOCK_HELD, .place = play->game->at,
                          .index = action.index));
    if (!state->open) {
        if (state->misses >= FREE_TRIES) {
            inventory_spend(play, ITEM_STEPS, 1);
        }
        state->misses = MIN(state->misses + 1, AMOUNT_MAX);
        return;
    }
    if (lock->needs.item != NO_REF) {
        inventory_spend_item(play, lock->needs.item, 1);
    }
    mystery_give(play, lock->gifts, lock->gift_count);
    give_up_clues(play, action.index);
    tasks_notice_lock(play, action.index);
}

const Move try_move = {IN_MODE(MODE_EXPLORE), check_try, try_lock};

static Refusal check_hint(const Game *game, const Content *content, Action action)
{
    const Refusal refusal = check_still_shut(game, action);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    const LockDef *lock = content_lock(content, action.index);
    const int bought = game->casebook.locks[action.index].hints;
    if (bought == lock->hint_count) {
        return REFUSAL_NO_MORE_HINTS;
    }
    return lock->hints[bought].xp <= game->purse[ITEM_XP] ? REFUSAL_NONE : REFUSAL_NO_XP;
}

static void buy_hint(Play *play, Action action)
{
    LockState *state = &play->game->casebook.locks[action.index];
    inventory_spend(play, ITEM_XP, content_lock(play->content, action.index)->hints[state->hints++].xp);
    play_tell(play, EVENT(EVENT_HINT_BOUGHT, .index = action.index, .amount = state->hints));
}

const Move hint_move = {IN_MODE(MODE_EXPLORE), check_hint, buy_hint};
