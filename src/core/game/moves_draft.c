/* Opening a draft, changing its offers and choosing one. */
#include "game/charms.h"
#include "game/draft_table.h"
#include "game/floor_plan.h"
#include "game/foes.h"
#include "game/furnish.h"
#include "game/hunt.h"
#include "game/inventory.h"
#include "game/moves.h"
#include "game/mystery.h"
#include "game/operations.h"
#include "game/room_rules.h"
#include "game/story.h"

static Refusal check_draft(const Game *game, const Content *content, Action action)
{
    (void)content;
    return moves_check_door(game, action.index, DOOR_CLOSED);
}

static void deal_offers(Play *play)
{
    draft_pool_draw(play->game, play->content, &play->game->draft);
    draft_table_note_offers(play->game, play->content);
    play_tell(play, EVENT(EVENT_OFFERED));
}

static void open_draft(Play *play, Action action)
{
    play->game->draft = (Draft){.direction = (uint8_t)action.index};
    play_push_mode(play, MODE_DRAFT);
    deal_offers(play);
}

const Move draft_move = {IN_MODE(MODE_EXPLORE), check_draft, open_draft};

static bool is_offer(const Game *game, int index)
{
    return index >= 0 && index < game->draft.offer_count;
}

static Refusal check_choose(const Game *game, const Content *content, Action action)
{
    (void)content;
    if (!is_offer(game, action.index)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    return game->draft.offers[action.index].gems <= game->purse[ITEM_GEMS] ? REFUSAL_NONE : REFUSAL_NO_GEMS;
}

Place moves_build(Play *play, Ref room, Placement placement, Direction door)
{
    Game *game = play->game;
    const RoomDef *definition = content_room(play->content, room);
    Place place = floor_plan_add(game, play->content, room, placement);
    game->rooms[place].draft_number = (int16_t)++game->drafts;
    play_tell_place(play, EVENT_DRAFTED, place, door);
    if (definition->kept) {
        play_tell_place(play, EVENT_ROOM_KEPT, place, door);
    }
    /* What must be there goes in first, and chance has the slots that are left. */
    hunt_hide_caches(play, place);
    hunt_hide_pieces(play, place);
    furnish_locks(play, place, door);
    int luck = charms_percent(game, play->content, OPERATION_LUCK, door, room);
    room_rules_fire(play, place, TRIGGER_DRAFT);
    room_rules_broadcast(play, TRIGGER_OTHER_DRAFT, place);
    if (!definition->bare) {
        Rng rng = game_stream(game, STREAM_LOOT, placement.cell, 0);
        furnish_by_chance(play, place, luck, &rng);
    }
    mystery_deal(play, place);
    story_strew(play, place);
    foes_lodge(play, place);
    charms_expire(play);
    return place;
}

static void choose(Play *play, Action action)
{
    Game *game = play->game;
    Draft draft = game->draft;
    Offer offer = draft.offers[action.index];
    Mode mode = game_mode(game);
    game->draft = (Draft){0};
    play_pop_mode(play);
    if (mode == MODE_PLANS) {
        operations_add_to_pool(play, offer.room);
        return;
    }
    inventory_spend(play, ITEM_GEMS, offer.gems);
    moves_build(play, offer.room, offer.placement, draft.direction);
    for (int i = 0; i < draft.offer_count; i++) {
        if (i != action.index) {
            room_rules_fire_declined(play, draft.offers[i].room);
        }
    }
}

const Move choose_move = {IN_MODE(MODE_DRAFT) | IN_MODE(MODE_PLANS), check_choose, choose};

static Refusal check_redraw(const Game *game, const Content *content, Action action)
{
    (void)action;
    return game_can(game, content, ABILITY_REDRAW) ? REFUSAL_NONE : REFUSAL_NO_REDRAW;
}

static void redraw(Play *play, Action action)
{
    (void)action;
    inventory_use_tool(play, ABILITY_REDRAW);
    Draft *draft = &play->game->draft;
    draft->redraws++;
    for (draft->spurned_count = 0; draft->spurned_count < draft->offer_count; draft->spurned_count++) {
        draft->spurned[draft->spurned_count] = draft->offers[draft->spurned_count].room;
    }
    room_rules_deed(play, TRIGGER_REDRAW, NO_REF);
    deal_offers(play);
}

const Move redraw_move = {IN_MODE(MODE_DRAFT), check_redraw, redraw};

Placement draft_turned(const Draft *draft, int offer)
{
    Placement placement = draft->offers[offer].placement;
    for (int quarters = 1; quarters < DIRECTION_COUNT && !placement.is_long; quarters++) {
        Sides doors = sides_turned(placement.doors, quarters);
        if (doors != placement.doors && sides_has(doors, direction_opposite(draft->direction))) {
            return (Placement){placement.cell, direction_turned(placement.turn, quarters), false, doors};
        }
    }
    return placement;
}

static Refusal check_turn(const Game *game, const Content *content, Action action)
{
    if (!is_offer(game, action.index)) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (!game->draft.turning && !game_can(game, content, ABILITY_TURN)) {
        return REFUSAL_NO_TURNING;
    }
    bool changes =
        draft_turned(&game->draft, action.index).doors != game->draft.offers[action.index].placement.doors;
    return changes ? REFUSAL_NONE : REFUSAL_CANNOT_TURN;
}

static void turn_offer(Play *play, Action action)
{
    Draft *draft = &play->game->draft;
    if (!draft->turning) {
        inventory_use_tool(play, ABILITY_TURN);
        draft->turning = true;
    }
    draft->offers[action.index].placement = draft_turned(draft, action.index);
    play_tell(play, EVENT(EVENT_OFFER_TURNED, .index = action.index));
}

const Move turn_move = {IN_MODE(MODE_DRAFT), check_turn, turn_offer};
