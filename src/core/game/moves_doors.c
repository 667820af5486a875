/* Walking, unlocking and breaking through. */
#include "game/floor_plan.h"
#include "game/foes.h"
#include "game/inventory.h"
#include "game/moves.h"
#include "game/mystery.h"
#include "game/progress.h"
#include "game/room_rules.h"
#include "game/soul.h"

Refusal moves_check_door(const Game *game, int index, DoorState wanted)
{
    static const Refusal refusals[] = {
        [DOOR_NONE] = REFUSAL_NO_DOOR,         [DOOR_CLOSED] = REFUSAL_DOOR_CLOSED,
        [DOOR_OPEN] = REFUSAL_DOOR_OPEN,       [DOOR_LOCKED] = REFUSAL_DOOR_LOCKED,
        [DOOR_BRICKED] = REFUSAL_DOOR_BRICKED,
    };
    if (index < 0 || index >= DIRECTION_COUNT) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    DoorState state = game_door(game, game->at, index);
    if (state != wanted) {
        return wanted == DOOR_LOCKED && (state == DOOR_OPEN || state == DOOR_CLOSED) ? REFUSAL_NOT_LOCKED
                                                                                     : refusals[state];
    }
    return game->purse[ITEM_STEPS] > 0 ? REFUSAL_NONE : REFUSAL_NO_STEPS;
}

Action game_door_action(const Game *game, Direction direction)
{
    static const ActionKind kinds[] = {
        [DOOR_NONE] = ACTION_BREAK,    [DOOR_CLOSED] = ACTION_DRAFT,  [DOOR_OPEN] = ACTION_WALK,
        [DOOR_LOCKED] = ACTION_UNLOCK, [DOOR_BRICKED] = ACTION_BREAK,
    };
    return action_of(kinds[game_door(game, game->at, direction)], direction);
}

static Refusal check_walk(const Game *game, const Content *content, Action action)
{
    (void)content;
    const Refusal refusal = moves_check_door(game, action.index, DOOR_OPEN);
    return refusal == REFUSAL_NONE && game_is_barred(game, game_neighbour(game, game->at, action.index))
               ? REFUSAL_DOOR_BARRED
               : refusal;
}

void moves_pass_door(Play *play, Direction direction)
{
    Game *game = play->game;
    Place from = game->at;
    Place to = game_neighbour(game, from, direction);
    bool first = !game->rooms[to].entered;
    game->at = to;
    game->heading = direction;
    game->rooms[to].entered = true;
    soul_note_arrival(play, from);
    play_tell_place(play, EVENT_ENTERED, to, direction);
    if (first) {
        progress_arrive(play);
        tasks_notice_room(play, to);
    }
    room_rules_fire(play, from, TRIGGER_LEAVE);
    if (first) {
        if (game_room_def(game, play->content, to)->rarity == RARITY_RARE) {
            inventory_earn_xp(play, play->estate->xp.rare_room);
        }
        room_rules_fire(play, to, TRIGGER_FIRST_ENTRY);
        room_rules_broadcast(play, TRIGGER_OTHER_ENTRY, to);
    }
    room_rules_fire(play, to, TRIGGER_ENTRY);
    room_rules_deed(play, TRIGGER_STEP, NO_REF);
}

static void walk(Play *play, Action action)
{
    play->game->purse[ITEM_STEPS]--;
    play->game->steps_walked++;
    moves_pass_door(play, action.index);
    foes_follow(play);
}

const Move walk_move = {IN_MODE(MODE_EXPLORE), check_walk, walk};

static Refusal check_travel(const Game *game, const Content *content, Action action)
{
    (void)content;
    Route route;
    if (action.index < 0 || action.index >= game->room_count) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (action.index == game->at) {
        return REFUSAL_ALREADY_HERE;
    }
    if (!game_route(game, action.index, &route)) {
        return REFUSAL_NO_ROUTE;
    }
    return route.length <= game->purse[ITEM_STEPS] ? REFUSAL_NONE : REFUSAL_TOO_FAR;
}

static void travel(Play *play, Action action)
{
    Game *game = play->game;
    Route route;
    game_route(game, action.index, &route);
    Place expected = game->at;
    const int hunters = foes_hunting(game);
    for (int i = 0; i < route.length && game->at == expected && foes_hunting(game) <= hunters; i++) {
        Action step = action_of(ACTION_WALK, route.directions[i]);
        if (game_check(game, play->content, step) != REFUSAL_NONE) {
            return;
        }
        expected = game_neighbour(game, game->at, step.index);
        walk(play, step);
    }
}

const Move travel_move = {IN_MODE(MODE_EXPLORE), check_travel, travel};

static Refusal check_unlock(const Game *game, const Content *content, Action action)
{
    Refusal refusal = moves_check_door(game, action.index, DOOR_LOCKED);
    return refusal != REFUSAL_NONE || inventory_can_unlock(game, content) ? refusal : REFUSAL_NO_KEY;
}

static void unlock(Play *play, Action action)
{
    inventory_unlock(play);
    floor_plan_unlock(play->game, play->game->at, action.index);
    play_tell_place(play, EVENT_DOOR_UNLOCKED, play->game->at, action.index);
    room_rules_deed(play, TRIGGER_UNLOCK, NO_REF);
}

const Move unlock_move = {IN_MODE(MODE_EXPLORE), check_unlock, unlock};

/* The ability of the held tool that would break through there, if there is one. */
static Ability breaking_ability(const Game *game, const Content *content, Direction side)
{
    if (floor_plan_is_bricked(game, game->at, side) && game_can(game, content, ABILITY_SMASH)) {
        return ABILITY_SMASH;
    }
    return game_can(game, content, ABILITY_BREACH) ? ABILITY_BREACH : ABILITY_NONE;
}

int game_break_steps(const Game *game, const Content *content, Direction direction)
{
    if (breaking_ability(game, content, direction) != ABILITY_NONE) {
        return 0;
    }
    /* A player who is shut in with fewer steps than the price must still have a move. */
    return MIN(game_estate(game, content)->break_steps, game->purse[ITEM_STEPS]);
}

static Refusal check_break(const Game *game, const Content *content, Action action)
{
    Refusal as_wall = moves_check_door(game, action.index, DOOR_NONE);
    if (as_wall == REFUSAL_NO_SUCH_MOVE || as_wall == REFUSAL_DOOR_OPEN || as_wall == REFUSAL_DOOR_CLOSED) {
        return as_wall;
    }
    if (game->purse[ITEM_STEPS] == 0) {
        return REFUSAL_NO_STEPS;
    }
    if (breaking_ability(game, content, action.index) == ABILITY_NONE && !game_is_stuck(game, content)) {
        return as_wall == REFUSAL_DOOR_BRICKED ? as_wall : REFUSAL_NOT_STUCK;
    }
    return floor_plan_can_open_wall(game, game->at, action.index) ? REFUSAL_NONE : REFUSAL_WALL_TOO_THICK;
}

static void break_through(Play *play, Action action)
{
    Game *game = play->game;
    Ability ability = breaking_ability(game, play->content, action.index);
    if (ability != ABILITY_NONE) {
        inventory_use_tool(play, ability);
    } else {
        inventory_spend(play, ITEM_STEPS, game_break_steps(game, play->content, action.index));
        game->walls_broken++;
    }
    floor_plan_open_wall(game, game->at, action.index);
    play_tell_place(play, EVENT_WALL_BROKEN, game->at, action.index);
}

const Move break_move = {IN_MODE(MODE_EXPLORE), check_break, break_through};
