#include "screens/plan/samples.h"

#include "meanderley/house.h"
#include "meanderley/mystery.h"

#include <stdlib.h>

enum { GROWN_DRAFTS = 34, EARLY_DRAFTS = 14, SAMPLE_COINS = 14, SAMPLE_ITEMS = 6, CLEARING_RADIUS = 1 };

static bool has_grown(const Game *game, const Content *content)
{
    (void)content;
    return game->drafts >= GROWN_DRAFTS && game_mode(game) == MODE_EXPLORE;
}

void sample_grown_house(App *app)
{
    session_play_until(app->session, has_grown);
}

static bool is_drafting(const Game *game, const Content *content)
{
    (void)content;
    return game->drafts >= EARLY_DRAFTS && game_mode(game) == MODE_DRAFT;
}

void sample_open_draft(App *app)
{
    session_play_until(app->session, is_drafting);
}

static Game *copy_game(const App *app)
{
    Game *game = memory_new(1, sizeof *game);
    *game = *session_game(app->session);
    return game;
}

static void visit_and_free(App *app, Game *game)
{
    session_visit_game(app->session, game);
    free(game);
}

void sample_shop(App *app)
{
    Ref best = 0;
    for (int room = 1; room < content_count(app->content, KIND_ROOM); room++) {
        if (content_room(app->content, (Ref)room)->stock_count >
            content_room(app->content, best)->stock_count) {
            best = (Ref)room;
        }
    }
    Game *game = copy_game(app);
    Setup setup = game->setup;
    game_start_in_room(game, app->content, &setup, best);
    game->purse[ITEM_COINS] = SAMPLE_COINS;
    game_apply(game, app->content, action_of(ACTION_SHOP, 0), NULL);
    game_apply(game, app->content, action_of(ACTION_BUY, 1), NULL);
    visit_and_free(app, game);
}

void sample_full_hand(App *app)
{
    sample_grown_house(app);
    Game *game = copy_game(app);
    int given[ITEM_KIND_COUNT] = {0};
    for (int item = 0; item < content_count(app->content, KIND_ITEM); item++) {
        ItemKind kind = content_item(app->content, (Ref)item)->kind;
        if ((kind == ITEM_TOOL || kind == ITEM_NOTE) && given[kind]++ < SAMPLE_ITEMS &&
            game_held_count(game, (Ref)item) == 0) {
            game->held[game->held_count++] = (Held){(Ref)item, 1};
        }
    }
    visit_and_free(app, game);
}

void sample_casebook(App *app)
{
    sample_grown_house(app);
    Game *game = copy_game(app);
    Casebook *book = &game->casebook;
    for (int lock = 0; lock < book->lock_count; lock++) {
        for (int clue = 0; clue < content_lock(app->content, lock)->clue_count; clue++) {
            book->studied[book->studied_count++] = (Recipe){(Ref)lock, (uint8_t)clue, game->at};
        }
        Place *place = &book->locks[lock].places[LOCK_ITSELF];
        *place = *place == NO_PLACE || !game->rooms[*place].entered ? START_PLACE : *place;
    }
    visit_and_free(app, game);
}

static Ref random_square_room(const Content *content, Rng *rng)
{
    Ref room = NO_REF;
    do {
        room = (Ref)rng_below(rng, content_count(content, KIND_ROOM));
    } while (content_room(content, room)->is_long);
    return room;
}

void sample_put_room(Game *game, Ref room, Placement placement)
{
    torus_put(&game->map, placement, (Place)game->room_count);
    PlacedRoom *placed = &game->rooms[game->room_count++];
    *placed = (PlacedRoom){room, placement, .entered = true};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        placed->slots[slot] = (Slot){NO_REF, 0, slot < CHEST_SLOT ? SLOT_OPEN : SLOT_ABSENT};
    }
}

void sample_crowded_house(App *app)
{
    Game *game = copy_game(app);
    TorusMap *map = &game->map;
    Cell clearing = torus_beyond(map, game_here(game)->placement, game->draft.direction);
    Rng rng = {game->seed};
    for (int index = 0; index < map->width * map->height; index++) {
        Cell cell = torus_wrap(map, index % map->width, index / map->width);
        if (torus_place_at(map, cell) == NO_PLACE && torus_distance(map, cell, clearing) > CLEARING_RADIUS) {
            const Sides doors = ALL_SIDES & ~(1U << rng_below(&rng, 2 * DIRECTION_COUNT));
            sample_put_room(game, random_square_room(app->content, &rng), (Placement){cell, .doors = doors});
        }
    }
    visit_and_free(app, game);
}
