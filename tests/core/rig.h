/* A game on bare ground, with only the rooms that a test names, so that no test of the rules depends on the
 * shipped balance. JSON is written with single quotes.
 *
 * Always there: the rooms "hall", "goal", and the plain "cross", "straight", "left" and "right"; the items of
 * the purse, "piece", "cache", "jigsaw_key", "apple" (2 steps), "dice", "pick", "spade", "compass", "hammer"
 * and "charge"; and the standard estate's plan with 50 steps, 5 keys, 5 gems and 10 coins, and no locks or
 * chance finds. */
#pragma once

#include "meanderley/house.h"
#include "support/testing.h"

#define ROOM(id, rest)                                                  \
    {                                                                   \
        "rooms/" id ".json", "{'id':'" id "','name':'" id "'," rest "}" \
    }
#define ITEM(id, rest)                                                  \
    {                                                                   \
        "items/" id ".json", "{'id':'" id "','name':'" id "'," rest "}" \
    }
#define CROSSING "'doors':['south','north','east','west']"
/* A blue crossing. */
#define ROOM_WITH(id, effects) ROOM(id, "'category':'blue'," CROSSING ",'effects':[" effects "]")
#define TOOL_WITH(id, effects) ITEM(id, "'kind':'tool','effects':[" effects "]")
/* Members that replace the estate's own. */
#define ESTATE(members)                          \
    {                                            \
        "estates/standard.json", "{" members "}" \
    }

typedef struct Rig {
    Content *content;
    Game game;
    Events events; /* of the last thing done */
} Rig;

/* NULL, with faults, if the files do not load. */
Content *rig_content(const ModFile *files, int count, Faults *faults);

NEVER_NULL Rig *rig_open(const ModFile *files, int count);
#define RIG(...) rig_open((const ModFile[]){__VA_ARGS__}, COUNT_OF(((const ModFile[]){__VA_ARGS__})))
void rig_close(Rig *rig);

/* Starts afresh on a numbered seed. */
void rig_restart(Rig *rig, int seed);

/* Goes on with the game as it comes back from a save. */
void rig_reload(Rig *rig);

Ref rig_room(const Rig *rig, const char *id);
Ref rig_item(const Rig *rig, const char *id);

Refusal rig_try(Rig *rig, ActionKind kind, int index);
/* Fails the test if it is refused. */
void rig_do(Rig *rig, ActionKind kind, int index);

/* Opens a draft at that door and takes the room, as if it had been the only offer. */
Place rig_draft(Rig *rig, Direction door, const char *room);
/* The same, and walks in. */
Place rig_enter(Rig *rig, Direction door, const char *room);

/* Lays a stack in the player's room and takes it. */
void rig_find(Rig *rig, const char *item, int amount);
/* Opens and takes all that needs no key or shovel. */
void rig_search(Rig *rig);

/* How many lie in a room, seen or not. */
int rig_count_in(const Rig *rig, Place place, const char *item);

#define assert_purse(rig, kind, count) assert_int_equal((rig)->game.purse[kind], count)
#define assert_refused(rig, kind, index, refusal) assert_int_equal(rig_try(rig, kind, index), refusal)
#define assert_door(rig, place, side, state) assert_int_equal(game_door(&(rig)->game, place, side), state)
