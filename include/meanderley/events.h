/* What an action made happen, in order, for animation, sound and messages. No rule depends on them.
 *
 * An event that deserves a message has the text "event.NAME"; the others have none. Its blanks are {count}
 * (`amount`), {item} (the name of `item`) and {room} (the name of `room`). */
#pragma once

#include "meanderley/fields.h"

// clang-format off
#define EVENT_KINDS(X) \
    X(EVENT_ENTERED, entered)               /* place, room, direction of travel */ \
    X(EVENT_CARRIED, carried)               /* place, room: moved there without walking */ \
    X(EVENT_DOOR_UNLOCKED, door_unlocked)   /* place, direction */ \
    X(EVENT_DOOR_LOCKED, door_locked)       /* place, direction */ \
    X(EVENT_WALL_BROKEN, wall_broken)       /* place, direction */ \
    X(EVENT_OFFERED, offered)               /* a draft was opened or redrawn */ \
    X(EVENT_OFFER_TURNED, offer_turned)     /* index */ \
    X(EVENT_DRAFTED, drafted)               /* place, room, direction of the door it was drafted from */ \
    X(EVENT_ROOM_CHANGED, room_changed)     /* place, room: it turned, gained doors or became another */ \
    X(EVENT_ROOM_KEPT, room_kept)           /* place, room: it stays for the next game */ \
    X(EVENT_SLOT_OPENED, slot_opened)       /* place, index */ \
    X(EVENT_TAKEN, taken)                   /* place, index, item, amount; EVENT_GAINED follows */ \
    X(EVENT_GAINED, gained)                 /* item, amount; room, if a room's effect gave it */ \
    X(EVENT_LOST, lost)                     /* likewise, for what an effect took */ \
    X(EVENT_SPENT, spent)                   /* item, amount: a price other than a doorway's step */ \
    X(EVENT_NOTE_FOUND, note_found)         /* item */ \
    X(EVENT_SPREAD, spread)                 /* item, amount: left in other rooms */ \
    X(EVENT_POOL_GREW, pool_grew)           /* room */ \
    X(EVENT_CHARM_BEGAN, charm_began)       /* room or item: its source */ \
    X(EVENT_CHARM_ENDED, charm_ended)       /* likewise */ \
    X(EVENT_BOUGHT, bought)                 /* index, item, amount */ \
    X(EVENT_RANK_ROSE, rank_rose)           /* index: the new rank */ \
    X(EVENT_MARK_REACHED, mark_reached)     /* place, room */ \
    X(EVENT_ALL_PIECES, all_pieces)         /* the bag is full */ \
    X(EVENT_CLUE_STUDIED, clue_studied)     /* place; index: in the casebook's `studied` */ \
    X(EVENT_LOCK_OPENED, lock_opened)       /* place; index: the lock */ \
    X(EVENT_LOCK_HELD, lock_held)           /* likewise, at a wrong answer */ \
    X(EVENT_HINT_BOUGHT, hint_bought)       /* index: the lock; amount: its hints so far */ \
    X(EVENT_TASK_BEGUN, task_begun)         /* index: the task */ \
    X(EVENT_STEP_DONE, step_done)           /* place; index: the task; amount: the step */ \
    X(EVENT_TASK_DONE, task_done)           /* index: the task */ \
    X(EVENT_MODE_CHANGED, mode_changed)     /* index: the Mode now on top */ \
    X(EVENT_PIECE_LAID, piece_laid)         /* index */ \
    X(EVENT_PIECE_LIFTED, piece_lifted)     /* index */ \
    X(EVENT_PANE_PAINTED, pane_painted)     /* place: its tag; index: the Paint */ \
    X(EVENT_COLOUR_SCORED, colour_scored)   /* place: its tag; index: doublings; amount */ \
    X(EVENT_STROKE_UNDONE, stroke_undone) \
    X(EVENT_PANES_BORN, panes_born)         /* amount; index: 1 if the canvas is crowded */ \
    X(EVENT_PANES_DYING, panes_dying)       /* amount */ \
    X(EVENT_COUNTER_LOST, counter_lost) \
    X(EVENT_TIME_SHORT, time_short) \
    X(EVENT_CANVAS_DASHED_OFF, canvas_dashed_off) /* amount: in a speed round */ \
    X(EVENT_EASEL_CHANGED, easel_changed)   /* index: the MondrianPhase */ \
    X(EVENT_PUZZLE_DEALT, puzzle_dealt)     /* a room's puzzle begins afresh */ \
    X(EVENT_PUZZLE_SOLVED, puzzle_solved) \
    X(EVENT_PUZZLE_FAILED, puzzle_failed) \
    X(EVENT_BLOCK_SNAPPED, block_snapped)   /* index: it is let go over the mouse table */ \
    X(EVENT_BLOCK_FELL, block_fell)         /* index: or over the floor */ \
    X(EVENT_BLOCK_RETURNED, block_returned) \
    X(EVENT_MICE_RELEASED, mice_released) \
    X(EVENT_MICE_STEPPED, mice_stepped) \
    X(EVENT_MEOWBOTS_WOKE, meowbots_woke) \
    X(EVENT_WALKER_TURNED, walker_turned)   /* index */ \
    X(EVENT_WALKER_BLOWN, walker_blown)     /* index */ \
    X(EVENT_DOMINOES_WOBBLED, dominoes_wobbled) /* index, direction */ \
    X(EVENT_DOMINOES_FELL, dominoes_fell)   /* index, direction */ \
    X(EVENT_MOUSE_FED, mouse_fed)           /* index */ \
    X(EVENT_MOUSE_TRAPPED, mouse_trapped)   /* index */ \
    X(EVENT_MOUSE_CAUGHT, mouse_caught)     /* index */ \
    X(EVENT_MEOWBOT_TRAPPED, meowbot_trapped) /* index */ \
    X(EVENT_TABLE_RESET, table_reset)       /* by a mishap, undo or restart */ \
    X(EVENT_TABLE_GUIDED, table_guided) \
    X(EVENT_PACE_CHANGED, pace_changed) \
    X(EVENT_BELT_SHIFTED, belt_shifted)     /* the tailor's bench, from here on */ \
    X(EVENT_BELT_GATHERED, belt_gathered) \
    X(EVENT_PATTERN_CLOSED, pattern_closed) /* index: its letter */ \
    X(EVENT_PHASE_BEGAN, phase_began)       /* index: a TailorPhase */ \
    X(EVENT_LAUNCHED, launched)             /* index: a RunnerKind */ \
    X(EVENT_TOOL_LAID, tool_laid)           /* index: a ToolKind */ \
    X(EVENT_TOOL_LIFTED, tool_lifted) \
    X(EVENT_PEGGED, pegged) \
    X(EVENT_TIME_HELD, time_held)           /* amount: 1 if it now waits; index: 1 if for a corner */ \
    X(EVENT_BOUNCED, bounced)               /* index: the block */ \
    X(EVENT_KNOCKED, knocked) \
    X(EVENT_SNIPPED, snipped) \
    X(EVENT_LINE_CUT, line_cut)             /* index: a TallyLine */ \
    X(EVENT_GOUGED, gouged) \
    X(EVENT_WASTE_FELL, waste_fell) \
    X(EVENT_STITCHED, stitched) \
    X(EVENT_STRAYED, strayed)               /* index: the needle */ \
    X(EVENT_TIED_OFF, tied_off)             /* index: a RunnerKind */ \
    X(EVENT_TRIM_FELL, trim_fell)           /* index: a TallyLine */ \
    X(EVENT_TRIM_SEWN, trim_sewn)           /* likewise */ \
    X(EVENT_GARMENT_MADE, garment_made) \
    X(EVENT_EXIT_OPENED, exit_opened)       /* the jigsaw is solved; amount: 1 if it was laid for the player */ \
    X(EVENT_SPOKEN, spoken)               /* index: the line of the open conversation */ \
    X(EVENT_SOUL_BOUND, soul_bound)       /* amount: the returns now owed */ \
    X(EVENT_REVIVED, revived)             /* item: it undid a fall */ \
    X(EVENT_DIED, died)                   /* place, room; amount: 1 if the soul goes to the Realm */ \
    X(EVENT_WANDERED, wandered)           /* direction: a step in the maze */ \
    X(EVENT_RETURNED, returned)           /* place, room: back from the Realm */ \
    X(EVENT_FOE_STIRRED, foe_stirred)       /* place; index: which foe; amount: steps until it is loose */ \
    X(EVENT_FOE_WOKE, foe_woke)             /* place, index */ \
    X(EVENT_FOE_HEARD, foe_heard)           /* place, index; direction: the player's door to it; amount: rooms off */ \
    X(EVENT_FOE_STRUCK, foe_struck)         /* place, index */ \
    X(EVENT_FOE_WARDED, foe_warded)         /* place, index */ \
    X(EVENT_FOE_TRAPPED, foe_trapped)       /* place, index */ \
    X(EVENT_FOE_TIRED, foe_tired)           /* place, index */ \
    X(EVENT_GAME_WON, game_won) \
    X(EVENT_GAME_LOST, game_lost)

#define EVENT_CODE(code, name) code,
typedef enum EventKind { EVENT_KINDS(EVENT_CODE) } EventKind;
#undef EVENT_CODE
// clang-format on

/* Members that its kind does not list are 0, or NO_REF. */
typedef struct Event {
    EventKind kind;
    int place;     /* a room in the house, by its index in the game */
    int direction; /* a Direction */
    int index;     /* a slot, an offer, a ware or a puzzle's piece */
    int amount;
    Ref room, item; /* definitions */
} Event;

/* EVENT(EVENT_TAKEN, .index = slot) leaves `room` and `item` at NO_REF. */
#define EVENT(...) event_without_refs((Event){__VA_ARGS__})

static inline Event event_without_refs(Event event)
{
    event.room = NO_REF;
    event.item = NO_REF;
    return event;
}

static inline Event event_about(Event event, Ref room, Ref item)
{
    event.room = room;
    event.item = item;
    return event;
}

enum { EVENTS_MAX = 256 };

/* Zero is empty. */
typedef struct Events {
    Event items[EVENTS_MAX];
    int count;
} Events;

/* `events` may be NULL where nobody listens. When it is full the oldest makes way, since the last ones tell
 * how things ended. */
void events_push(Events *events, Event event);

/* Indexed by EventKind, and ending in NULL. */
extern const char *const event_names[];

/* Such as "event.gained". */
const char *event_key(EventKind kind);
