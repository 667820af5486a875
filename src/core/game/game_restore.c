/* The field tables have checked each value alone; this checks them against each other and the content. Rooms
 * may have been edited since, so nothing here asks a placed room to match its definition. */
#include "game/floor_plan.h"
#include "game/game_fields.h"
#include "game/hunt.h"
#include "game/mystery.h"
#include "game/soul.h"
#include "game/talk.h"

static const Damage sound = {NULL, NULL, -1};

static bool lies_free(const TorusMap *map, Placement placement)
{
    return placement.cell.x < map->width && placement.cell.y < map->height && torus_fits(map, placement);
}

static const char *slots_fault(const PlacedRoom *room)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        SlotState state = room->slots[slot].state;
        SlotKind kind = slot_kind(slot);
        if ((kind == SLOT_LOOSE && state != SLOT_OPEN) || (state == SLOT_LOCKED && kind != SLOT_CHEST) ||
            (state == SLOT_ABSENT && kind < SLOT_CHEST)) {
            return "a slot is in a state that its kind cannot have";
        }
    }
    return NULL;
}

static Damage restore_rooms(Game *game, const Content *content)
{
    const EstateDef *estate = game_estate(game, content);
    torus_start(&game->map, estate->width, estate->height);
    for (int place = 0; place < game->room_count; place++) {
        if (!lies_free(&game->map, game->rooms[place].placement)) {
            return (Damage){"this room lies on another, or outside the estate", "rooms", place};
        }
        if (slots_fault(&game->rooms[place])) {
            return (Damage){slots_fault(&game->rooms[place]), "rooms", place};
        }
        floor_plan_index(game, content, place);
    }
    if (torus_place_at(&game->map, estate->start) != START_PLACE ||
        torus_place_at(&game->map, estate->target) != TARGET_PLACE) {
        return (Damage){"the first two rooms are not at the estate's start and target", "rooms", -1};
    }
    if (game->at >= game->room_count) {
        return (Damage){"the player is in a room that does not exist", "at", -1};
    }
    for (int i = 0; i < game->foe_count; i++) {
        if (game->foes[i].at >= game->room_count) {
            return (Damage){"this foe is in a room that does not exist", "foes", i};
        }
    }
    if (game->drafts > game->room_count) {
        return (Damage){"there are more drafts than rooms", "drafts", -1};
    }
    return sound;
}

static Damage restore_lists(Game *game, const Content *content)
{
    for (int i = 0; i < game->added_count; i++) {
        if (game->is_added[game->added[i]]) {
            return (Damage){"this room is added to the pool twice", "added", i};
        }
        game->is_added[game->added[i]] = true;
    }
    bool is_held[CONTENT_MAX_PER_KIND] = {0};
    for (int i = 0; i < game->held_count; i++) {
        ItemKind kind = content_item(content, game->held[i].item)->kind;
        if (is_held[game->held[i].item] ||
            (kind != ITEM_TOOL && kind != ITEM_TOKEN && kind != ITEM_NOTE && kind != ITEM_JIGSAW_KEY)) {
            return (Damage){"this item is listed twice, or is not one that can be held", "held", i};
        }
        is_held[game->held[i].item] = true;
    }
    for (int i = 0; i < game->charm_count; i++) {
        if ((game->charms[i].room == NO_REF) == (game->charms[i].item == NO_REF)) {
            return (Damage){"a charm comes from either a room or an item", "charms", i};
        }
    }
    if (game->hunt.key_found != is_held[game_estate(game, content)->sole_items[ITEM_JIGSAW_KEY]]) {
        return (Damage){"\"held\" and \"hunt\" disagree about the Jigsaw Key", "hunt", -1};
    }
    return sound;
}

static Damage check_jigsaw(Game *game, const Content *content)
{
    const EstateDef *estate = game_estate(game, content);
    int cached = game->hunt.cached_found;
    for (int mark = 0; mark < estate->mark_count; mark++) {
        cached += torus_place_at(&game->map, estate->marks[mark]) == NO_PLACE ? estate->cache_pieces : 0;
    }
    for (int place = 0; place < game->room_count; place++) {
        cached += hunt_count_in(&game->rooms[place], estate, ITEM_CACHE);
    }
    if (hunt_loose_missing(game, estate) < 0 || cached != estate->piece_count - estate->loose_pieces) {
        return (Damage){"the pieces do not add up to the estate's jigsaw", "hunt", -1};
    }
    const Puzzles *puzzles = &game->puzzles;
    const Jigsaw *jigsaw = &puzzles->jigsaw;
    if (puzzles->jigsaw_dealt && (!jigsaw_rules.suits(jigsaw, game_jigsaw(game, content).level) ||
                                  jigsaw->found != game_pieces(game))) {
        return (Damage){"the jigsaw does not match the estate's board and the pieces found", "puzzles", -1};
    }
    bool solved = puzzles->jigsaw_dealt && puzzle_status(game_jigsaw(game, content)) == PUZZLE_SOLVED;
    if (puzzles->jigsaw_solved != solved || (game->outcome == OUTCOME_WON && !solved)) {
        return (Damage){"the exit is open if the jigsaw is solved, and only then", "puzzles", -1};
    }
    return sound;
}

static Damage restore_sitting(Game *game, const Content *content)
{
    Puzzles *puzzles = &game->puzzles;
    if (puzzles->seated && !sitting_is_dealt(&puzzles->sitting)) {
        return (Damage){"a room's puzzle has been opened, but is not here", "puzzles", -1};
    }
    return (Damage){sitting_restore(&puzzles->sitting, content), "puzzles", -1};
}

static Damage restore_soul(Game *game, const Content *content)
{
    return (Damage){soul_restore(game, content), "soul", -1};
}

static Damage restore_talk(Game *game, const Content *content)
{
    for (int depth = 0; depth < game->mode_count; depth++) {
        if (game->modes[depth] == MODE_TALK && !talk_restore(game, content)) {
            return (Damage){"the open conversation has no such line", "talk", -1};
        }
    }
    return sound;
}

static Damage restore_casebook(Game *game, const Content *content)
{
    return (Damage){casebook_restore(game, content), "casebook", -1};
}

static bool offers_fit(const Game *game)
{
    const Draft *draft = &game->draft;
    Cell cell = torus_beyond(&game->map, game_here(game)->placement, draft->direction);
    bool fit = game_door(game, game->at, draft->direction) == DOOR_CLOSED;
    for (const Offer *offer = draft->offers; offer < draft->offers + draft->offer_count; offer++) {
        fit = fit && cell_equals(offer->placement.cell, cell) && lies_free(&game->map, offer->placement) &&
              sides_has(offer->placement.doors, direction_opposite(draft->direction)) &&
              (!offer->placement.is_long || offer->placement.turn == draft->direction);
    }
    return fit;
}

static bool mode_is_possible(const Game *game, int depth)
{
    bool on_top = depth == game->mode_count - 1;
    bool has_choice = game->draft.offer_count > 0 && game->draft.offers[0].gems == 0;
    switch ((Mode)game->modes[depth]) {
    case MODE_DRAFT:
        return depth == 0 && on_top && has_choice && offers_fit(game);
    case MODE_PLANS:
        return on_top && has_choice;
    case MODE_SHOP:
    case MODE_REALM:
        return depth == 0;
    case MODE_TALK:
        return depth == game_is_in_realm(game);
    case MODE_PUZZLE:
        return depth == 0 && on_top &&
               (game->puzzles.seated
                    ? game->at == game->puzzles.sitting_at
                    : game->at == TARGET_PLACE && game->puzzles.jigsaw_dealt && !game->puzzles.jigsaw_solved);
    default:
        return false;
    }
}

static Damage check_modes(Game *game, const Content *content)
{
    (void)content;
    for (int depth = 0; depth < game->mode_count; depth++) {
        if (game->outcome != OUTCOME_PLAYING || !mode_is_possible(game, depth)) {
            return (Damage){"this cannot be open in the game as it stands", "modes", depth};
        }
    }
    return sound;
}

Damage game_restore(Game *game, const Content *content)
{
    static Damage (*const stages[])(Game *, const Content *) = {
        restore_rooms,   restore_lists, restore_casebook, check_jigsaw,
        restore_sitting, restore_soul,  restore_talk,     check_modes};
    game->seed = hash_text(game->setup.seed);
    Damage damage = sound;
    for (int i = 0; i < COUNT_OF(stages) && !damage.cause; i++) {
        damage = stages[i](game, content);
    }
    return damage;
}
