#include "game/soul.h"

#include "game/inventory.h"
#include "game/moves.h"
#include "game/room_rules.h"
#include "game/talk.h"

static const Field ledger_fields[] = {
    FIELD(Ledger, deaths, .max = AMOUNT_MAX, .doc = "Falls that no salts undid."),
    FIELD(Ledger, visits, .max = AMOUNT_MAX, .doc = "Those of them that led to the Realm."),
    FIELD(Ledger, last_visit, .max = AMOUNT_MAX, .doc = "Which death the latest visit was."),
    FIELD(Ledger, visit_before, .max = AMOUNT_MAX, .doc = "And the visit before it."),
};
const Schema ledger_schema = SCHEMA(Ledger, ledger_fields, .check = NULL);

static const Field soul_fields[] = {
    FIELD(Soul, bindings, .max = AMOUNT_MAX, .doc = "Returns that Menhirs owe the player."),
    FIELD(Soul, falls, .max = AMOUNT_MAX, .doc = "Visits to the Realm in this game."),
    FIELD(Soul, haven, .max = MAP_MAX_CELLS - 1, .doc = "The last bedroom or shop visited."),
    FIELD(Soul, previous, .max = MAP_MAX_CELLS - 1, .doc = "The room before the player's."),
    FIELD(Soul, ledger, .schema = &ledger_schema, .cosmetic = true,
          .doc = "Deaths in this game and earlier ones."),
    FIELD(Soul, walk, .key = "maze", .schema = &maze_walk_schema,
          .doc = "The maze's seed and the position in it."),
};
const Schema soul_schema = SCHEMA(Soul, soul_fields, .check = NULL);

void ledger_add(Ledger *ledger, bool greeted)
{
    ledger->deaths = MIN(ledger->deaths + 1, AMOUNT_MAX);
    if (greeted) {
        *ledger =
            (Ledger){ledger->deaths, MIN(ledger->visits + 1, AMOUNT_MAX), ledger->deaths, ledger->last_visit};
    }
}

static Refusal check_touch(const Game *game, const Content *content, Action action)
{
    (void)action;
    if (!game_room_def(game, content, game->at)->menhir || game_estate(game, content)->realm.maze == NO_REF) {
        return REFUSAL_NOTHING_THERE;
    }
    return game_here(game)->touched ? REFUSAL_STONE_SPENT : REFUSAL_NONE;
}

static void touch(Play *play, Action action)
{
    (void)action;
    Game *game = play->game;
    game->rooms[game->at].touched = true;
    game->soul.bindings = MIN(game->soul.bindings + 1, AMOUNT_MAX);
    play_tell(play, EVENT(EVENT_SOUL_BOUND, .amount = game->soul.bindings));
}

const Move touch_move = {IN_MODE(MODE_EXPLORE), check_touch, touch};

void soul_note_arrival(Play *play, Place from)
{
    Game *game = play->game;
    const Category category = game_room_def(game, play->content, game->at)->category;
    game->soul.previous = from;
    if (category == CATEGORY_BEDROOM || category == CATEGORY_SHOP) {
        game->soul.haven = game->at;
    }
}

static bool revive(Play *play)
{
    const Ref salts = game_tool_for(play->game, play->content, ABILITY_REVIVE);
    if (salts != NO_REF) {
        play_tell_item(play, EVENT_REVIVED, salts, 1, NO_REF);
        inventory_spend_item(play, salts, 1);
        room_rules_fire_item(play, salts, TRIGGER_USE);
    }
    return play->game->purse[ITEM_STEPS] > 0;
}

static void deal_maze(Game *game, const Content *content)
{
    maze_deal(&game->soul.maze, content_maze(content, game_estate(game, content)->realm.maze)->size,
              game->soul.walk.seed);
}

static void wake_in_realm(Play *play)
{
    Game *game = play->game;
    Soul *soul = &game->soul;
    const RealmDef *realm = &play->estate->realm;
    soul->bindings--;
    soul->falls = MIN(soul->falls + 1, AMOUNT_MAX);
    Rng rng = game_stream(game, STREAM_REALM, game_here(game)->placement.cell, soul->falls);
    maze_rules.start(&soul->walk, content_maze(play->content, realm->maze),
                     hash_mix(rng_next(&rng), game->steps_walked));
    deal_maze(game, play->content);
    play_push_mode(play, MODE_REALM);
    if (realm->company_count > 0) {
        talk_hail(play, realm->company[0]);
    }
}

bool soul_fall(Play *play)
{
    Game *game = play->game;
    if (revive(play)) {
        return true;
    }
    /* An effect of the salts may have opened a choice. */
    game->mode_count = 0;
    const bool bound = game->soul.bindings > 0 && play->estate->realm.maze != NO_REF;
    ledger_add(&game->soul.ledger, bound);
    play_tell(play,
              event_about((Event){EVENT_DIED, game->at, .amount = bound}, game_here(game)->room, NO_REF));
    if (bound) {
        wake_in_realm(play);
    }
    return bound;
}

Return game_return_by(const Game *game, const Content *content, Destination exit)
{
    const Place places[DESTINATION_COUNT] = {START_PLACE, game->soul.haven, game->soul.previous, game->at};
    const Place place = places[exit];
    /* Where a door has locked behind the player, the way is measured as the crow flies. */
    Route route;
    const int walk =
        game_route(game, place, &route)
            ? route.length
            : torus_rooms_apart(&game->map, game->rooms[place].placement, game_here(game)->placement);
    return (Return){place, walk + game_estate(game, content)->realm.allowances[exit]};
}

void soul_return(Play *play, Return way)
{
    Game *game = play->game;
    game->soul.walk = (MazeWalk){0};
    play_pop_mode(play);
    if (way.place != game->at) {
        game->at = way.place;
        soul_note_arrival(play, way.place);
    }
    play_tell_place(play, EVENT_RETURNED, way.place, game->heading);
    inventory_gain(play, play->estate->sole_items[ITEM_STEPS], way.steps, NO_REF);
}

void soul_wander(Play *play, PuzzleMove move)
{
    Soul *soul = &play->game->soul;
    soul->walk.at = maze_beside(soul->walk.at, move.value);
    play_tell(play, EVENT(EVENT_WANDERED, .direction = move.value));
    const Destination exit = maze_exit_taken(&soul->maze, soul->walk.at);
    if (exit < DESTINATION_COUNT) {
        soul_return(play, game_return_by(play->game, play->content, exit));
    }
}

const char *soul_restore(Game *game, const Content *content)
{
    const Soul *soul = &game->soul;
    if (soul->haven >= game->room_count || soul->previous >= game->room_count) {
        return "the soul remembers a room that does not exist";
    }
    if (!game_is_in_realm(game)) {
        return NULL;
    }
    if (game_estate(game, content)->realm.maze == NO_REF) {
        return "the player is in the Realm, and this estate has none";
    }
    deal_maze(game, content);
    return maze_holds(soul->maze.size, soul->walk.at) ? NULL : "the player is outside the maze";
}
