/* What every rule that changes a game is handed. */
#pragma once

#include "meanderley/house.h"

typedef struct Play {
    Game *game;
    const Content *content;
    const EstateDef *estate;
    Events *events; /* may be NULL */
} Play;

/* The random streams of a game. New ones go at the end, since the numbers fix every seed's game. */
typedef enum Stream {
    STREAM_DRAFT = 1,
    STREAM_PROMISE,
    STREAM_LOCKS,
    STREAM_LOOT,
    STREAM_PIECES,
    STREAM_JIGSAW_KEY,
    STREAM_EFFECT,
    STREAM_PARLOUR,
    STREAM_RIDDLE,
    STREAM_EXHIBITS,
    STREAM_REALM,
    STREAM_STORY = 32,
} Stream;

static inline Rng game_stream(const Game *game, Stream stream, Cell cell, int variant)
{
    return rng_stream(game->seed, stream, (uint32_t)variant * MAP_MAX_CELLS + torus_index(&game->map, cell));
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
