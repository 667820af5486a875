/* Questions about a game, for screens and bots. None changes it. */
#pragma once

#include "meanderley/game.h"

typedef enum DoorState {
    DOOR_NONE,
    DOOR_CLOSED, /* nothing behind it yet */
    DOOR_OPEN,
    DOOR_LOCKED, /* with or without a room behind it */
    DOOR_BRICKED
} DoorState;

/* How a designer wants to see a room. */
typedef struct Preview {
    Ref room;
    Direction heading; /* the way that it is walked into */
    DoorState doors;   /* of its onward doors; DOOR_NONE leaves them to chance */
} Preview;

/* As game_start_in_room. Such a game is for looking at, and need not be one that could be saved. */
void game_start_preview(Game *game, const Content *content, const Setup *setup, Preview preview);

/* The room on the other side of that door or wall, or NO_PLACE. */
static inline Place game_neighbour(const Game *game, Place place, Direction direction)
{
    return torus_place_at(&game->map, torus_beyond(&game->map, game->rooms[place].placement, direction));
}

/* Directions are by the compass. The room's own side `s` faces direction_turned(s, placement.turn). */
DoorState game_door(const Game *game, Place place, Direction direction);

/* How a door of an offer would be, were it chosen, leaving locks aside. */
DoorState placement_door(const TorusMap *map, Placement placement, Direction direction);

/* What a click on that door or slot of the player's room means; game_check says whether it is allowed. */
Action game_door_action(const Game *game, Direction direction);
Action game_slot_action(const Game *game, int slot);

/* A shortest walk through open doors. Its length is its cost in steps, apart from what rooms on the way do.
 */
typedef struct Route {
    uint8_t directions[MAP_MAX_CELLS];
    int length;
} Route;

/* From the player's room. False if there is none. */
bool game_route(const Game *game, Place to, Route *route);
bool game_route_between(const Game *game, Place from, Place to, Route *route);

/* Whether a caged foe keeps everybody out of that room. */
static inline bool game_is_barred(const Game *game, Place place)
{
    bool barred = false;
    for (int i = 0; i < game->foe_count; i++) {
        barred |= game->foes[i].caged && game->foes[i].at == place;
    }
    return barred;
}

/* Of a foe that is caged. */
static inline int game_steps_until_loose(const Content *content, const Foe *foe)
{
    return content_foe(content, foe->kind)->wakes.count - foe->count;
}

/* For the map. Both are false of a room that has not been entered. */
bool game_hides_pieces(const Game *game, const Content *content, Place place); /* or the Jigsaw Key */
bool game_has_items_left(const Game *game, Place place);                       /* in plain sight */

/* Whether the room has an effect that still answers what happens elsewhere in the house. */
bool game_room_listens(const Game *game, const Content *content, Place place);

/* Whether the cache at game_estate()->marks[mark] is still to be taken. */
bool game_mark_is_pending(const Game *game, const Content *content, int mark);

/* True when walking and drafting can no longer reach something that the win needs, for want of doors or of
 * keys. ACTION_BREAK is then allowed. It searches the whole map, so ask once an action and not once a frame.
 */
bool game_is_stuck(const Game *game, const Content *content);

/* The steps that ACTION_BREAK would cost at that side of the player's room: none where a tool does it. */
int game_break_steps(const Game *game, const Content *content, Direction direction);

/* From 0 to 100. */
int game_progress(const Game *game, const Content *content);

/* Whether the bag is full and the Jigsaw Key found. */
bool game_has_whole_jigsaw(const Game *game, const Content *content);

/* Whether the player stands at the board with all of it, so that the game can no longer be lost. */
bool game_is_as_good_as_won(const Game *game, const Content *content);

/* How many of a tool, a note or the Jigsaw Key the player holds. */
int game_held_count(const Game *game, Ref item);

/* Whether a held tool or a charm allows it. A charm allows one redraw at each draft. */
bool game_can(const Game *game, const Content *content, Ability ability);

/* The held tool that would serve, or NO_REF. */
Ref game_tool_for(const Game *game, const Content *content, Ability ability);

/* A line of the stock in the player's room. game_check on ACTION_BUY says why it cannot be had. */
typedef struct Ware {
    Ref item;
    int amount;
    int price;
    int rank; /* needed to buy it, from 0 as in Game */
    bool sold;
} Ware;

/* Returns how many there are: 0 outside a shop. */
int game_wares(const Game *game, const Content *content, Ware wares[STOCK_MAX]);
