#include "game/floor_plan.h"
#include "game/hunt.h"
#include "game/moves.h"
#include "game/mystery.h"
#include "game/progress.h"
#include "game/room_rules.h"

#include <assert.h>
#include <string.h>

static const Move *const moves[ACTION_KIND_COUNT] = {
    [ACTION_WALK] = &walk_move,     [ACTION_TRAVEL] = &travel_move,   [ACTION_DRAFT] = &draft_move,
    [ACTION_UNLOCK] = &unlock_move, [ACTION_BREAK] = &break_move,     [ACTION_OPEN] = &open_move,
    [ACTION_TAKE] = &take_move,     [ACTION_USE] = &use_move,         [ACTION_SHOP] = &shop_move,
    [ACTION_BOARD] = &board_move,   [ACTION_EXIT] = &exit_move,       [ACTION_CHOOSE] = &choose_move,
    [ACTION_REDRAW] = &redraw_move, [ACTION_TURN] = &turn_move,       [ACTION_BUY] = &buy_move,
    [ACTION_STUDY] = &study_move,   [ACTION_WORK] = &work_move,       [ACTION_TRY] = &try_move,
    [ACTION_HINT] = &hint_move,     [ACTION_MOVE] = &puzzle_move,     [ACTION_LEAVE] = &leave_move,
    [ACTION_PLAY] = &play_move,     [ACTION_LAY_OUT] = &lay_out_move, [ACTION_RETRY] = &retry_move,
    [ACTION_RESUME] = &resume_move, [ACTION_TOUCH] = &touch_move,     [ACTION_TALK] = &talk_move,
    [ACTION_REPLY] = &reply_move,
};

void play_push_mode(Play *play, Mode mode)
{
    Game *game = play->game;
    assert(game->mode_count < MODES_MAX);
    game->modes[game->mode_count++] = mode;
    play_tell(play, EVENT(EVENT_MODE_CHANGED, .index = mode));
}

void play_pop_mode(Play *play)
{
    play->game->mode_count--;
    play_tell(play, EVENT(EVENT_MODE_CHANGED, .index = game_mode(play->game)));
}

Refusal game_check(const Game *game, const Content *content, Action action)
{
    if (action.kind >= ACTION_KIND_COUNT) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (game->outcome != OUTCOME_PLAYING && action.kind != ACTION_RESUME) {
        return REFUSAL_GAME_OVER;
    }
    const Move *move = moves[action.kind];
    Mode mode = game_mode(game);
    if (!(move->modes & IN_MODE(mode))) {
        return mode == MODE_DRAFT || mode == MODE_PLANS ? REFUSAL_MUST_CHOOSE : REFUSAL_NOT_NOW;
    }
    return move->check ? move->check(game, content, action) : REFUSAL_NONE;
}

Refusal game_apply(Game *game, const Content *content, Action action, Events *events)
{
    Refusal refusal = game_check(game, content, action);
    if (refusal == REFUSAL_NONE) {
        Play play = {game, content, game_estate(game, content), events};
        moves[action.kind]->apply(&play, action);
        progress_check_loss(&play);
    }
    return refusal;
}

/* The profile may be older than the data, so a room that no longer stays, or no longer fits, is let go. */
static void stand_kept_room(Play *play, const KeptRoom *kept)
{
    Game *game = play->game;
    const RoomDef *room = content_room(play->content, kept->room);
    Placement placement = floor_plan_placement(room, kept->placement.cell, kept->placement.turn);
    if (room->kept && game->copies[kept->room] == 0 && placement.cell.x < game->map.width &&
        placement.cell.y < game->map.height && torus_fits(&game->map, placement)) {
        hunt_hide_caches(play, floor_plan_add(game, play->content, kept->room, placement));
    }
}

static void stand_given_room(Play *play, Ref room, Cell cell)
{
    floor_plan_add(play->game, play->content, room,
                   floor_plan_placement(content_room(play->content, room), cell, NORTH));
}

void game_start(Game *game, const Content *content, const Setup *setup)
{
    const EstateDef *estate = content_estate(content, setup->estate);
    Play play = {game, content, estate, NULL};
    Setup own_setup = *setup; /* it may be the game's own */
    memset(game, 0, sizeof *game);
    game->setup = own_setup;
    game->soul.ledger = own_setup.ledger;
    game->talk.dialogue = NO_REF;
    game->seed = hash_text(own_setup.seed);
    game->purse[ITEM_STEPS] = estate->steps;
    game->purse[ITEM_KEYS] = estate->keys;
    game->purse[ITEM_GEMS] = estate->gems;
    game->purse[ITEM_COINS] = estate->coins;
    torus_start(&game->map, estate->width, estate->height);
    game->nearest = torus_distance(&game->map, estate->start, estate->target);
    casebook_restore(game, content);
    stand_given_room(&play, estate->start_room, estate->start);
    stand_given_room(&play, estate->target_room, estate->target);
    for (int i = 0; i < own_setup.kept_count; i++) {
        stand_kept_room(&play, &own_setup.kept[i]);
    }
    for (int place = 0; place < game->room_count; place++) {
        room_rules_fire(&play, place, TRIGGER_DRAFT);
    }
    game->rooms[START_PLACE].entered = true;
    room_rules_fire(&play, START_PLACE, TRIGGER_FIRST_ENTRY);
}
