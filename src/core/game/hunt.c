#include "game/hunt.h"

#include "game/furnish.h"

/* A missed Key turns up again after this many drafts. */
enum { KEY_RETURNS_AFTER = 5 };

static void hide(Play *play, Place place, Rng *rng, ItemKind kind, int amount)
{
    int first = kind == ITEM_CACHE ? FIRST_DRAWER_SLOT : FIRST_LOOSE_SLOT;
    SlotKind where = slot_kind(rng_between(rng, first, COVER_SLOT));
    furnish_put(play, place, where, play->estate->sole_items[kind], amount, rng);
}

void hunt_hide_caches(Play *play, Place place)
{
    const EstateDef *estate = play->estate;
    for (int mark = 0; mark < estate->mark_count; mark++) {
        if (torus_place_at(&play->game->map, estate->marks[mark]) == place) {
            Rng rng = game_stream(play->game, STREAM_PIECES, estate->marks[mark], 1);
            hide(play, place, &rng, ITEM_CACHE, estate->cache_pieces);
            play_tell_place(play, EVENT_MARK_REACHED, place, NORTH);
        }
    }
}

static bool key_is_due(const Game *game, const EstateDef *estate)
{
    if (game->hunt.key_dealt_at > 0) {
        return !game->hunt.key_found && game->drafts >= game->hunt.key_dealt_at + KEY_RETURNS_AFTER;
    }
    Rng rng = rng_stream(game->seed, STREAM_JIGSAW_KEY, 0);
    return game->drafts >= rng_between(&rng, estate->pace / 3, estate->pace * 4 / 5);
}

void hunt_hide_pieces(Play *play, Place place)
{
    /* Pieces fall due evenly, and are held back until they make a bundle of one of these sizes. */
    static const int bundles[] = {1, 1, 2, 2, 3, 4, 5};
    Game *game = play->game;
    const EstateDef *estate = play->estate;
    Rng rng = game_stream(game, STREAM_PIECES, game->rooms[place].placement.cell, 0);
    int missing = hunt_loose_missing(game, estate);
    int due = game->drafts * estate->loose_pieces / estate->pace - game->hunt.loose_dealt;
    int bundle = game->drafts == estate->pace ? 1 : bundles[rng_below(&rng, COUNT_OF(bundles))];
    if (missing > 0 && due >= MIN(bundle, missing)) {
        int amount = MIN(due, missing);
        hide(play, place, &rng, ITEM_PIECE, amount);
        game->hunt.loose_dealt += amount;
    }
    if (key_is_due(game, estate)) {
        hide(play, place, &rng, ITEM_JIGSAW_KEY, 1);
        game->hunt.key_dealt_at = game->drafts;
    }
}

int hunt_count_in(const PlacedRoom *room, const EstateDef *estate, ItemKind kind)
{
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        count += room->slots[slot].item == estate->sole_items[kind] ? room->slots[slot].amount : 0;
    }
    return count;
}

bool game_hides_pieces(const Game *game, const Content *content, Place place)
{
    const PlacedRoom *room = &game->rooms[place];
    const EstateDef *estate = game_estate(game, content);
    return room->entered &&
           (hunt_count_in(room, estate, ITEM_PIECE) > 0 || hunt_count_in(room, estate, ITEM_CACHE) > 0 ||
            hunt_count_in(room, estate, ITEM_JIGSAW_KEY) > 0);
}

bool game_mark_is_pending(const Game *game, const Content *content, int mark)
{
    const EstateDef *estate = game_estate(game, content);
    Place place = torus_place_at(&game->map, estate->marks[mark]);
    return place == NO_PLACE || hunt_count_in(&game->rooms[place], estate, ITEM_CACHE) > 0;
}

bool game_has_whole_jigsaw(const Game *game, const Content *content)
{
    return game->hunt.key_found && game_pieces(game) == game_estate(game, content)->piece_count;
}

bool game_is_as_good_as_won(const Game *game, const Content *content)
{
    return game->at == TARGET_PLACE && game_has_whole_jigsaw(game, content);
}
