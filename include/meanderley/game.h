/* A game in progress, and the one way to change it. Read its members freely; house.h has the questions that
 * take some working out. It is bounded plain data, so a copy is `=`, but large: keep it off the stack. */
#pragma once

#include "meanderley/action.h"
#include "meanderley/casebook.h"
#include "meanderley/dialogue.h"
#include "meanderley/estate.h"
#include "meanderley/foe.h"
#include "meanderley/rng.h"
#include "meanderley/sitting.h"
#include "meanderley/slots.h"

enum {
    OFFERS_MAX = 3,
    MODES_MAX = 4,
    HUNG_MAX = 6,
    KEPT_MAX = 4,
    START_PLACE = 0,
    TARGET_PLACE = 1,
    CHARMS_MAX = 128,
    LONGEST_LOCK_STREAK = 6,
};

/* A room left standing by an earlier game. */
typedef struct KeptRoom {
    Ref room;
    Placement placement;
} KeptRoom;

/* The Reaper's book. It colours what is said, and changes nothing else. */
typedef struct Ledger {
    int deaths, visits;
    int last_visit, visit_before; /* which deaths those were, so that no milestone goes unremarked */
} Ledger;

/* Everything from outside that a game depends on. A zeroed one needs only its seed and estate. */
typedef struct Setup {
    char seed[SEED_MAX_BYTES + 1];
    Ref estate;
    KeptRoom kept[KEPT_MAX]; /* from the profile; none for a typed seed */
    int kept_count;
    Ledger ledger; /* from the profile, whatever the seed */
} Setup;

typedef enum Mode {
    MODE_EXPLORE,
    MODE_DRAFT,
    MODE_PLANS, /* choosing one of `draft.offers` to join the pool: only each one's `room` has a meaning */
    MODE_SHOP,
    MODE_PUZZLE,
    MODE_REALM,
    MODE_TALK,
    MODE_COUNT
} Mode;

/* Indexed by Mode, and ending in NULL. */
extern const char *const mode_names[];

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

/* Indexed by Outcome, and ending in NULL. */
extern const char *const outcome_names[];

typedef struct PlacedRoom {
    Ref room;
    Placement placement;
    Sides locked;
    bool entered;
    bool touched;                 /* its Menhir is spent */
    uint8_t sold;                 /* a bit for each line of its stock */
    uint8_t grade;                /* at which its puzzle was first solved, and paid; 0 until then */
    int16_t draft_number;         /* from 1; 0 if it stood there at the start */
    uint8_t firings[EFFECTS_MAX]; /* of the effects that count them */
    Slot slots[SLOT_COUNT];
    uint32_t triggers; /* derived: its definition's */
} PlacedRoom;

typedef struct Offer {
    Ref room;
    Placement placement; /* as it would lie */
    int gems;            /* its price here and now */
} Offer;

/* There are three offers, or fewer at a door that allows few rooms. */
typedef struct Draft {
    uint8_t direction; /* of the door, from the player's room */
    int redraws;
    bool turning; /* a tool has been used at this draft, and further turns are free */
    Offer offers[OFFERS_MAX];
    int offer_count;
    Ref spurned[OFFERS_MAX]; /* the offers before the last redraw, which it passes over */
    int spurned_count;
} Draft;

/* The Jigsaw Key, a tool or a note. */
typedef struct Held {
    Ref item;
    int16_t count;
    uint8_t firings[EFFECTS_MAX];
} Held;

/* An effect that bends a rule for a while or for good. Its source is a room or an item. */
typedef struct Charm {
    Ref room, item;
    uint8_t effect;
    int amount;
    int until; /* it ends with this draft; 0 for never */
} Charm;

/* How the jigsaw's pieces and its Key are coming to light. */
typedef struct Hunt {
    int loose_dealt, loose_found;
    int cached_found;
    int key_dealt_at; /* the draft that last held the Key, or 0 */
    bool key_found;
} Hunt;

/* The estate's jigsaw keeps its state for the whole game; of the rooms' puzzles, only the last begun does. */
typedef struct Puzzles {
    bool seated; /* the puzzle last opened is `sitting`, and not the jigsaw */
    Place sitting_at;
    int deals;
    Sitting sitting;
    int paintings;           /* finished in this game */
    Painting hung[HUNG_MAX]; /* the last of them, each on the hook of the oldest */
    int hung_count;
    bool jigsaw_solved;
    int jigsaw_dealt; /* 0 or 1 */
    union {
        Jigsaw jigsaw;
        Jigsaw jigsaw_if_dealt[1]; /* the same, as a save lists it */
    };
} Puzzles;

typedef struct Soul {
    int bindings; /* returns that Menhirs owe */
    int falls;
    Place haven,
        previous; /* the last bedroom or shop, and the room before this; the start until there is one */
    Ledger ledger;
    MazeWalk walk; /* in the Realm */
    Maze maze;     /* derived from it */
} Soul;

typedef struct Flag {
    char name[ID_MAX_BYTES + 1];
    int16_t count;
} Flag;

typedef struct Talk {
    Ref dialogue; /* NO_REF but in MODE_TALK */
    char line_id[ID_MAX_BYTES + 1];
    int line; /* derived */
    Flag flags[FLAGS_MAX];
    int flag_count;
} Talk;

typedef struct Game {
    Setup setup;
    uint8_t outcome;          /* an Outcome */
    uint8_t modes[MODES_MAX]; /* a stack of Mode over MODE_EXPLORE */
    int mode_count;

    Place at;
    uint8_t heading;       /* the Direction of the last doorway walked through */
    int purse[PURSE_SIZE]; /* by ItemKind: purse[ITEM_STEPS] */
    Hunt hunt;
    Casebook casebook;
    int rank;              /* from 0; its title is the text "rank.N", with N from 1 */
    int furthest, nearest; /* from the start, and to the target */
    int drafts, steps_walked, walls_broken;
    int ticks;                     /* for which puzzles' clocks have run */
    int door_streak, chest_streak; /* recent locks, which make the next less likely */
    Draft draft;

    Charm charms[CHARMS_MAX]; /* oldest first; when there is no room, the oldest ends */
    int charm_count;
    Ref added[CONTENT_MAX_PER_KIND]; /* to the pool */
    int added_count;
    Ref promises_kept[PROMISED_MAX]; /* rooms with `offered_by` that have been offered */
    int promises_kept_count;

    Held held[CONTENT_MAX_PER_KIND]; /* in the order of finding */
    int held_count;
    PlacedRoom rooms[MAP_MAX_CELLS]; /* by Place */
    int room_count;
    Foe foes[FOES_MAX];
    int foe_count;
    Puzzles puzzles;
    Soul soul;
    Talk talk;

    /* Derived, and not saved. */
    uint64_t seed;
    TorusMap map;
    uint64_t listeners[MAP_MAX_CELLS / 64]; /* a bit for each room that hears the rest of the house */
    bool is_added[CONTENT_MAX_PER_KIND];    /* by room */
    int16_t copies[CONTENT_MAX_PER_KIND];   /* in the house, by room */
} Game;

extern const Schema kept_room_schema;
extern const Schema setup_schema;

void game_start(Game *game, const Content *content, const Setup *setup);

/* Safe for any action at all. */
Refusal game_check(const Game *game, const Content *content, Action action);

/* Changes nothing if it refuses. Adds to `events`, which may be NULL. */
Refusal game_apply(Game *game, const Content *content, Action action, Events *events);

/* Time passes only in a room's puzzle. While it does not, game_tick is false and changes nothing. */
bool game_clock_runs(const Game *game, const Content *content);
bool game_tick(Game *game, const Content *content, Events *events);

/* Of all that a save holds of it; the same on every system. */
uint64_t game_hash(const Game *game, const Content *content);

static inline Mode game_mode(const Game *game)
{
    return game->mode_count > 0 ? (Mode)game->modes[game->mode_count - 1] : MODE_EXPLORE;
}

static inline const EstateDef *game_estate(const Game *game, const Content *content)
{
    return content_estate(content, game->setup.estate);
}

static inline const PlacedRoom *game_here(const Game *game)
{
    return &game->rooms[game->at];
}

static inline const RoomDef *game_room_def(const Game *game, const Content *content, Place place)
{
    return content_room(content, game->rooms[place].room);
}

/* Out of game_estate()->piece_count. */
static inline int game_pieces(const Game *game)
{
    return game->hunt.loose_found + game->hunt.cached_found;
}

/* The open puzzle, in MODE_PUZZLE. */
Puzzle game_puzzle(const Game *game, const Content *content);
/* The estate's, once it is dealt. */
Puzzle game_jigsaw(const Game *game, const Content *content);

/* For previews and tests: a fresh game whose player has just walked north into `room`, which may be any. */
void game_start_in_room(Game *game, const Content *content, const Setup *setup, Ref room);
