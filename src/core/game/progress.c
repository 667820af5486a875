#include "game/progress.h"

#include "game/inventory.h"
#include "game/mystery.h"
#include "game/room_rules.h"
#include "game/soul.h"

enum { EXPANSION_POINTS = 32, PIECE_POINTS = 64, LEGEND = RANK_COUNT - 1 };

int game_progress(const Game *game, const Content *content)
{
    const EstateDef *estate = game_estate(game, content);
    int span = torus_distance(&game->map, estate->start, estate->target);
    return EXPANSION_POINTS * MIN(game->furthest, span) / span +
           PIECE_POINTS * game_pieces(game) / estate->piece_count + game->hunt.key_found +
           game->puzzles.jigsaw_solved +
           (game->outcome == OUTCOME_WON ? 1 + game_holds_artefact(game, content) : 0);
}

void progress_arrive(Play *play)
{
    Game *game = play->game;
    const EstateDef *estate = play->estate;
    const TorusMap *map = &game->map;
    Placement placement = game_here(game)->placement;
    int from_entrance = torus_distance(map, estate->start, placement.cell);
    int from_far_cell = torus_distance(map, estate->start, torus_far_cell(map, placement));
    int to_target = torus_room_distance(map, placement, estate->target);
    game->furthest = MAX(game->furthest, MAX(from_entrance, from_far_cell));
    game->nearest = MIN(game->nearest, to_target);
    /* The way to the target is cut into seven equal stretches, and the last rank waits inside it. */
    int span = torus_distance(map, estate->start, estate->target);
    int earned = (span - game->nearest) * LEGEND / span;
    while (game->rank < earned) {
        game->rank++;
        play_tell(play, EVENT(EVENT_RANK_ROSE, .index = game->rank));
        inventory_earn_xp(play, estate->xp.rank);
        room_rules_broadcast(play, TRIGGER_RANK, NO_PLACE);
    }
}

static bool gives_steps(const Content *content, Ref item)
{
    const ItemDef *definition = content_item(content, item);
    bool gives = definition->kind == ITEM_STEPS || definition->kind == ITEM_FOOD;
    for (int i = 0; i < definition->effect_count; i++) {
        const Effect *effect = &definition->effects[i];
        bool at_will = effect->trigger == TRIGGER_USE ||
                       (effect->trigger == TRIGGER_TAKE && definition->kind != ITEM_TOOL);
        gives |= at_will && (effect->operation == OPERATION_GIVE || effect->operation == OPERATION_TOP_UP) &&
                 content_item(content, effect->what)->kind == ITEM_STEPS;
    }
    return gives;
}

/* What the player holds, together with what lies in the room for the taking. */
typedef struct Means {
    bool steps, unlock, dig;
    int coins;
} Means;

static void gather_means(const Play *play, Means *means, bool taken[SLOT_COUNT])
{
    for (int index = 0; index < SLOT_COUNT; index++) {
        Slot slot = game_here(play->game)->slots[index];
        bool barred = slot.state == SLOT_LOCKED
                          ? !means->unlock
                          : slot.state == SLOT_SHUT && slot_kind(index) == SLOT_DIG && !means->dig;
        if (slot.amount == 0 || barred || taken[index]) {
            continue;
        }
        const ItemDef *item = content_item(play->content, slot.item);
        taken[index] = true;
        means->steps |= gives_steps(play->content, slot.item);
        means->unlock |= item->kind == ITEM_KEYS || item->ability == ABILITY_PICK;
        means->dig |= item->ability == ABILITY_DIG;
        means->coins += item->kind == ITEM_COINS ? slot.amount : 0;
    }
}

static bool room_offers_steps(const Play *play)
{
    const Game *game = play->game;
    const Content *content = play->content;
    Means means = {false, inventory_can_unlock(game, content), game_can(game, content, ABILITY_DIG),
                   game->purse[ITEM_COINS]};
    bool taken[SLOT_COUNT] = {0};
    /* Twice, since a key may be dug up for the chest that comes before it. */
    gather_means(play, &means, taken);
    gather_means(play, &means, taken);
    for (int i = 0; i < game->held_count; i++) {
        Ref item = game->held[i].item;
        means.steps |= content_item(content, item)->ability == ABILITY_USE && gives_steps(content, item);
    }
    Ware wares[STOCK_MAX];
    int ware_count = game_wares(game, content, wares);
    for (const Ware *ware = wares; ware < wares + ware_count; ware++) {
        means.steps |= !ware->sold && ware->rank <= game->rank && ware->price <= means.coins &&
                       gives_steps(content, ware->item);
    }
    return means.steps;
}

void progress_check_loss(Play *play)
{
    Game *game = play->game;
    if (game->purse[ITEM_STEPS] > 0 || game->outcome != OUTCOME_PLAYING || game_is_in_realm(game) ||
        game_is_as_good_as_won(game, play->content) || room_offers_steps(play)) {
        return;
    }
    while (game->mode_count > 0) {
        play_pop_mode(play);
    }
    if (soul_fall(play)) {
        return;
    }
    game->outcome = OUTCOME_LOST;
    play_tell(play, EVENT(EVENT_GAME_LOST));
}
