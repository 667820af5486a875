#include "game/charms.h"

#include "game/operations.h"
#include "game/tally.h"

#include <string.h>

enum { HIGHEST_PERCENT = 10000 };

/* NULL if the charm's source has no such effect, as after its file has been edited. */
static const Effect *charm_effect(const Charm *charm, const Content *content)
{
    int count = 0;
    const Effect *effects = operations_effects(content, charm->room, charm->item, &count);
    return charm->effect < count ? &effects[charm->effect] : NULL;
}

static bool next_begun(CharmSearch *search)
{
    while (search->charm < search->game->charm_count) {
        const Charm *charm = &search->game->charms[search->charm++];
        const Effect *effect = charm_effect(charm, search->content);
        if (effect && effect->operation == search->operation) {
            search->effect = effect;
            search->amount = charm->amount;
            return true;
        }
    }
    return false;
}

static bool stands(const CharmSearch *search, const Effect *effect)
{
    if (effect->trigger != TRIGGER_DRAFTING) {
        return effect->trigger == TRIGGER_HELD;
    }
    int turn = game_here(search->game)->placement.turn;
    return search->door != NO_DOOR &&
           (effect->doors == 0 || sides_has(sides_turned(effect->doors, turn), search->door));
}

static bool next_standing(CharmSearch *search, const Effect *effects, int count)
{
    const Game *game = search->game;
    while (search->next_effect < count) {
        const Effect *effect = &effects[search->next_effect++];
        if (effect->operation == search->operation && stands(search, effect) &&
            tally_conditions_hold(game, search->content, effect, game_here(game)->placement)) {
            search->effect = effect;
            search->amount = tally_amount(game, search->content, effect, game_here(game)->placement);
            return true;
        }
    }
    return false;
}

bool charms_next(CharmSearch *search)
{
    const Game *game = search->game;
    if (next_begun(search)) {
        return true;
    }
    for (; search->holder < game->held_count; search->holder++, search->next_effect = 0) {
        const ItemDef *item = content_item(search->content, game->held[search->holder].item);
        if (item->triggers >> TRIGGER_HELD & 1 && next_standing(search, item->effects, item->effect_count)) {
            return true;
        }
    }
    const RoomDef *here = game_room_def(game, search->content, game->at);
    return here->triggers >> TRIGGER_DRAFTING & 1 && next_standing(search, here->effects, here->effect_count);
}

int charms_percent(const Game *game, const Content *content, Operation operation, int door, Ref room)
{
    int percent = 100;
    for (CharmSearch search = charms_search(game, content, operation, door); charms_next(&search);) {
        if (filter_matches(&search.effect->rooms, content, room)) {
            percent = CLAMP(percent * search.amount / 100, 0, HIGHEST_PERCENT);
        }
    }
    return percent;
}

int charms_bonus(const Game *game, const Content *content, Ref item)
{
    int bonus = 0;
    for (CharmSearch search = charms_search(game, content, OPERATION_BONUS, NO_DOOR); charms_next(&search);) {
        bonus += search.effect->what == item ? search.amount : 0;
    }
    return bonus;
}

static void remove_charm(Game *game, int index)
{
    game->charm_count--;
    memmove(&game->charms[index], &game->charms[index + 1],
            (game->charm_count - index) * sizeof *game->charms);
}

static void end_charm(Play *play, int index)
{
    const Charm *charm = &play->game->charms[index];
    play_tell_item(play, EVENT_CHARM_ENDED, charm->item, 0, charm->room);
    remove_charm(play->game, index);
}

void charms_begin(Play *play, Charm charm)
{
    Game *game = play->game;
    for (int i = 0; i < game->charm_count; i++) {
        const Charm *old = &game->charms[i];
        if (old->room == charm.room && old->item == charm.item && old->effect == charm.effect) {
            remove_charm(game, i);
            break;
        }
    }
    if (game->charm_count == CHARMS_MAX) {
        end_charm(play, 0);
    }
    game->charms[game->charm_count++] = charm;
    play_tell_item(play, EVENT_CHARM_BEGAN, charm.item, 0, charm.room);
}

void charms_expire(Play *play)
{
    Game *game = play->game;
    for (int i = game->charm_count - 1; i >= 0; i--) {
        if (game->charms[i].until > 0 && game->charms[i].until <= game->drafts) {
            end_charm(play, i);
        }
    }
}
