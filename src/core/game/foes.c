#include "game/foes.h"

#include "game/inventory.h"
#include "game/room_rules.h"
#include "game/talk.h"

static const char *const foe_state_names[] = {"waiting", "hunting", "spent", "trapped", NULL};

static const Field roaming_fields[] = {
    FIELD(Foe, kind, .key = "foe", .refers_to = "foe", .required = true, .doc = "Which foe."),
    FIELD(Foe, state, .names = foe_state_names, .doc = "What it is doing."),
    FIELD(Foe, caged, .doc = "Its room cannot be entered."),
    FIELD(Foe, at, .max = MAP_MAX_CELLS - 1, .doc = "The room that it is in."),
    FIELD(Foe, count, .max = AMOUNT_MAX, .doc = "Towards its waking, and then the steps since."),
    FIELD(Foe, resting, .max = AMOUNT_MAX, .doc = "Steps for which it is harmless."),
};
const Schema roaming_foe_schema = SCHEMA(Foe, roaming_fields, .check = NULL);

void foes_lodge(Play *play, Place place)
{
    Game *game = play->game;
    const Ref kind = game_room_def(game, play->content, place)->foe;
    if (kind != NO_REF && game->foe_count < FOES_MAX) {
        game->foes[game->foe_count++] =
            (Foe){kind, FOE_WAITING, content_foe(play->content, kind)->gate != NO_REF, place};
    }
}

int foes_hunting(const Game *game)
{
    int count = 0;
    for (int i = 0; i < game->foe_count; i++) {
        count += game->foes[i].state == FOE_HUNTING;
    }
    return count;
}

static void tell(Play *play, const Foe *foe, EventKind kind, int amount, Direction direction)
{
    play_tell(play, EVENT(kind, foe->at, direction, foe->kind, amount));
}

/* Nothing is said over an open choice, or to a player who is about to fall. */
static void meet(Play *play, const Foe *foe, EventKind kind, Ref dialogue)
{
    tell(play, foe, kind, 0, NORTH);
    if (dialogue != NO_REF && game_mode(play->game) == MODE_EXPLORE && play->game->purse[ITEM_STEPS] > 0) {
        talk_hail(play, dialogue);
    }
}

static void rouse(Play *play, Foe *foe, Rousing by)
{
    const Waking *waking = &content_foe(play->content, foe->kind)->wakes;
    if (foe->state == FOE_WAITING && waking->by == by && ++foe->count >= waking->count) {
        *foe = (Foe){foe->kind, FOE_HUNTING, .at = foe->at};
        tell(play, foe, EVENT_FOE_WOKE, 0, NORTH);
    }
}

void foes_notice_find(Play *play, Ref item)
{
    Game *game = play->game;
    for (Foe *foe = game->foes; foe < game->foes + game->foe_count; foe++) {
        const Ref guarded = content_foe(play->content, foe->kind)->wakes.item;
        if (foe->at == game->at && (guarded == NO_REF || guarded == item)) {
            rouse(play, foe, ROUSING_FINDS);
        }
    }
}

static void pounce(Play *play, Foe *foe, const FoeDef *kind)
{
    if (game_can(play->game, play->content, ABILITY_WARD)) {
        inventory_use_tool(play, ABILITY_WARD);
        foe->state = FOE_SPENT;
        meet(play, foe, EVENT_FOE_WARDED, kind->warded);
        return;
    }
    foe->resting = kind->rests;
    inventory_lose(play, play->estate->sole_items[ITEM_STEPS],
                   MIN(kind->steals, play->game->purse[ITEM_STEPS] - 1), NO_REF);
    meet(play, foe, EVENT_FOE_STRUCK, kind->touch);
}

/* By the shortest way through open doors, and never round a trap. True if it falls into one. */
static bool advance(Play *play, Foe *foe, int rooms)
{
    const Game *game = play->game;
    Route route;
    game_route_between(game, foe->at, game->at, &route);
    for (int i = 0; i < MIN(rooms, route.length); i++) {
        foe->at = game_neighbour(game, foe->at, route.directions[i]);
        if (game_room_def(game, play->content, foe->at)->trap) {
            return true;
        }
    }
    return false;
}

static void make_heard(Play *play, const Foe *foe, int earshot)
{
    Route route;
    if (game_route_between(play->game, foe->at, play->game->at, &route) && route.length <= earshot) {
        tell(play, foe, EVENT_FOE_HEARD, route.length,
             direction_opposite(route.directions[route.length - 1]));
    }
}

static void hunt(Play *play, Foe *foe)
{
    const FoeDef *kind = content_foe(play->content, foe->kind);
    const int stride = kind->strides[foe->count++ % kind->stride_count];
    if (foe->count > kind->stamina) {
        foe->state = FOE_SPENT;
        tell(play, foe, EVENT_FOE_TIRED, 0, NORTH);
    } else if (foe->resting > 0) {
        foe->resting--;
    } else if (advance(play, foe, stride)) {
        foe->state = FOE_TRAPPED;
        room_rules_fire_outcomes(play, kind->spoils, kind->spoil_count);
        meet(play, foe, EVENT_FOE_TRAPPED, kind->trapped);
    } else if (foe->at == play->game->at) {
        pounce(play, foe, kind);
    } else {
        make_heard(play, foe, kind->earshot);
    }
}

void foes_follow(Play *play)
{
    Game *game = play->game;
    for (Foe *foe = game->foes; foe < game->foes + game->foe_count; foe++) {
        if (foe->state == FOE_HUNTING) {
            hunt(play, foe);
            continue;
        }
        rouse(play, foe, ROUSING_STEPS);
        if (foe->at == game->at) {
            rouse(play, foe, ROUSING_ENTRIES);
        }
        if (foe->caged) {
            tell(play, foe, EVENT_FOE_STIRRED, game_steps_until_loose(play->content, foe), NORTH);
        }
    }
}
