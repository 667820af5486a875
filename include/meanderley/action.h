/* The player's intent: the only thing that changes a game. Doors and slots are those of the player's room. */
#pragma once

#include "meanderley/puzzle.h"

/* Beside each is what its `index` means. */
typedef enum ActionKind {
    /* MODE_EXPLORE */
    ACTION_WALK,   /* a Direction: through an open door, for a step */
    ACTION_TRAVEL, /* a Place: along game_route, stopping short if something on the way bars it */
    ACTION_DRAFT,  /* a Direction: opens a draft at a closed door */
    ACTION_UNLOCK, /* a Direction: spends a pick or a key, and leaves the door closed or open */
    ACTION_BREAK,  /* a Direction: through a wall, a bricked door or a locked one; see game_break_steps */
    ACTION_OPEN,   /* a slot: opens, moves aside or digs; a locked chest spends a pick or a key */
    ACTION_TAKE,   /* a slot */
    ACTION_USE,    /* a Ref: a held tool with ABILITY_USE */
    ACTION_SHOP,   /* steps up to the counter */
    ACTION_BOARD,  /* steps up to the jigsaw */
    ACTION_EXIT,   /* leaves the estate, and wins */
    ACTION_PLAY,   /* none: sits down to the room's puzzle, on `terms` */
    ACTION_TOUCH,  /* none: the room's Menhir */
    /* MODE_EXPLORE and MODE_REALM */
    ACTION_TALK, /* a Ref: the conversation of someone who is there */
    /* MODE_TALK */
    ACTION_REPLY, /* one of the line's choices, or 0 to go on from a line that has none */
    /* MODE_EXPLORE, among the locks and tasks */
    ACTION_STUDY, /* a Nook: files the clue that is there */
    ACTION_WORK,  /* a Nook: the task's station that is there */
    ACTION_TRY,   /* a Ref: the lock in this room, at `setting` */
    ACTION_HINT,  /* a Ref: buys the next hint to a lock that has been found */
    /* MODE_DRAFT and MODE_PLANS */
    ACTION_CHOOSE, /* an offer */
    /* MODE_DRAFT */
    ACTION_REDRAW,
    ACTION_TURN, /* an offer: the next way round that keeps a door to the player */
    /* MODE_SHOP */
    ACTION_BUY, /* a ware */
    /* MODE_PUZZLE */
    ACTION_MOVE,    /* none: see `move`; in MODE_REALM too */
    ACTION_LAY_OUT, /* none: has a full bag laid on the board, for no XP */
    ACTION_RETRY,   /* none: deals the room's puzzle afresh, on `terms` */
    /* A game that is won */
    ACTION_RESUME, /* none: back to the open exit */
    /* MODE_SHOP and MODE_PUZZLE */
    ACTION_LEAVE,
    ACTION_KIND_COUNT
} ActionKind;

typedef struct Action {
    uint8_t kind; /* an ActionKind */
    int16_t index;
    PuzzleMove move;
    PuzzleTerms terms;
    uint32_t setting; /* a Setting */
    int tick;         /* in a journal: the game's `ticks` when it was done */
} Action;

/* Indexed by ActionKind, and ending in NULL. */
extern const char *const action_names[];

extern const Schema action_schema;

/* `index` is 0 where the kind has none. */
static inline Action action_of(ActionKind kind, int index)
{
    return (Action){.kind = (uint8_t)kind, .index = (int16_t)index};
}

static inline Action action_move(PuzzleMove move)
{
    return (Action){.kind = ACTION_MOVE, .move = move};
}
