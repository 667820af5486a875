/* What every rule that changes a game is handed. */
#pragma once

#include "meanderley/house.h"

typedef struct Play {
    Game *game;
    const Content *content;
    const EstateDef *estate;
    Events *events; /* may be NULL */
} Play;

/* One random stream for each; new ones go at the end, since the numbers fix every seed's game. */
typedef enum Purpose {
    PURPOSE_DRAFT = 1,
    PURPOSE_PROMISE,
    PURPOSE_LOCKS,
    PURPOSE_LOOT,
    PURPOSE_PIECES,
    PURPOSE_JIGSAW_KEY,
    PURPOSE_EFFECT,
    PURPOSE_PARLOUR,
    PURPOSE_RIDDLE,
    PURPOSE_EXHIBITS,
    PURPOSE_REALM,
    PURPOSE_STORY = 32,
} Purpose;

static inline Rng game_stream(const Game *game, Purpose purpose, Cell cell, int variant)
{
    return rng_stream(game->seed, purpose, (uint32_t)variant * MAP_MAX_CELLS + torus_index(&game->map, cell));
}

static inline void play_tell(Play *play, Event event)
{
    if (play->events) {
        events_push(play->events, event);
    }
}

/* Tells of a room in the house. */
static inline void play_tell_place(Play *play, EventKind kind, Place place, Direction direction)
{
    play_tell(play, (Event){kind, place, direction, .room = play->game->rooms[place].room, .item = NO_REF});
}

static inline void play_tell_item(Play *play, EventKind kind, Ref item, int amount, Ref source_room)
{
    play_tell(play, (Event){kind, .amount = amount, .room = source_room, .item = item});
}

void play_push_mode(Play *play, Mode mode);
void play_pop_mode(Play *play);
