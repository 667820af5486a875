/* The mouse table: cubes and wedges are moved so that every mouse walks to cheese. docs/mouse.md has the
 * rules.
 *
 *     VERB_LIFT     `piece`, with the wedge that it is joined to unless `value` is 1
 *     VERB_LAY      what is in the hand at `x`, `y`, with the facing `value`
 *     VERB_RETURN   what is in the hand to its last good place
 *     VERB_GUIDE    a whole move that the table makes by itself, at the right moment: see mouse_guide
 *     VERB_STEP     untimed: stops time, or lets one more step pass once it has stopped
 *     VERB_GO       releases the mice, and lets stopped time run
 *     VERB_HURRY (`value` is 1 or 0), VERB_UNDO, VERB_RESTART */
#pragma once

#include "meanderley/puzzle.h"
#include "meanderley/shape.h"
#include "meanderley/tile_snap.h"

enum {
    MOUSE_MAX_WALKERS = 6,
    MOUSE_MAX_FITTINGS = 32,
    MOUSE_MAX_UNDOS = 16,
    MOUSE_MAX_PAR = 8,
    MOUSE_USUAL_HOLD = 4, /* steps: the two seconds that a person takes over a move */
    MOUSE_SYMMETRIES = 8, /* quarter turns, and then the same in a mirror */
    MOUSE_STEP = 60,      /* moments in a walker's step; two pass in a tick at the usual pace */
    MOUSE_SNAP = 56,      /* moments for which a piece snaps */
    MOUSE_DOOM = 220,     /* moments from a mishap to the reset */
};

typedef enum MouseKind {
    MOUSE_CUBE,
    MOUSE_WEDGE,
    MOUSE_MOUSE,
    MOUSE_MEOWBOT,
    MOUSE_CHEESE,
    MOUSE_TRAP,
    MOUSE_FAN,
    MOUSE_DOMINOES,
    MOUSE_KIND_COUNT
} MouseKind;

/* Ends in NULL. */
extern const char *const mouse_kind_names[];

typedef enum MouseFate { FATE_WALKING, FATE_FED, FATE_TRAPPED, FATE_CAUGHT } MouseFate;
typedef enum MouseGait { GAIT_STILL, GAIT_WALK, GAIT_TURN, GAIT_BLOWN } MouseGait;

/* A mouse or a meowbot. It is in the cell that it walks to from the moment that it sets off. */
typedef struct MouseWalker {
    bool meowbot;
    uint8_t fate; /* a MouseFate */
    SnapCell at;
    uint8_t heading; /* a Direction */
    uint8_t gait;    /* a MouseGait: the step under way */
    SnapCell from;
} MouseWalker;

/* All that walking changes. */
typedef struct MouseCrowd {
    MouseWalker walkers[MOUSE_MAX_WALKERS];
    int count;
    uint32_t fallen; /* a bit for each fitting that is dominoes and is down */
} MouseCrowd;

/* The table at one moment. */
typedef struct MouseTable {
    SnapSet set;
    MouseCrowd crowd;
    bool released, awake;   /* the mice; the meowbots */
    uint8_t moment;         /* of the step under way */
    uint8_t snapping, doom; /* moments left of each */
    int moves;
} MouseTable;

/* Cheese, a trap, a fan or dominoes. */
typedef struct MouseFitting {
    uint8_t kind; /* a MouseKind */
    uint8_t facing;
    SnapCell at;
} MouseFitting;

/* A level as it is played, in one symmetry. */
typedef struct MouseLayout {
    SnapGrid ground;
    MouseFitting fittings[MOUSE_MAX_FITTINGS];
    int fitting_count;
    uint8_t fitting_at[SNAP_MAX_SIDE][SNAP_MAX_SIDE]; /* where the ground is CAP_TAKEN */
    Sides draughts[SNAP_MAX_SIDE][SNAP_MAX_SIDE][SNAP_MAX_HEIGHT + 1];
    MouseTable start;
} MouseLayout;

/* One entry in a level's file. */
typedef struct MouseThing {
    Where where;
    uint8_t kind; /* a MouseKind */
    uint8_t at[2];
    int8_t height; /* -1 for on top of whatever is there */
    int8_t facing; /* -1 if none is given */
    bool fixed;
} MouseThing;

typedef struct MouseLevel {
    const char *id;
    Where where;
    const char *name, *idea;
    int number;
    int par; /* 0 leaves it to the solver, when the level is begun */
    ShapeRow *rows;
    int row_count;
    MouseThing *things;
    int thing_count;

    MouseLayout layouts[MOUSE_SYMMETRIES]; /* derived; the first is as written */
} MouseLevel;

/* One whole move, with its timing in steps. */
typedef struct MouseErrand {
    uint8_t tile;
    bool alone;
    SnapCell to;
    uint8_t facing;
    uint8_t wait, hold; /* before it is lifted, and then before it is laid */
} MouseErrand;

enum { MOUSE_MAX_WAIT = 63, MOUSE_MAX_HOLD = 15 };

PuzzleMove mouse_guide(MouseErrand errand);
MouseErrand mouse_errand_of(PuzzleMove guide);

/* What the table is doing with a piece by itself. */
typedef enum MouseChore { CHORE_NONE, CHORE_WAITING, CHORE_CARRYING, CHORE_RETURNING } MouseChore;

typedef struct MouseGame {
    uint8_t dealt_symmetry; /* the seed's, which only the house uses */
    uint8_t symmetry;
    uint8_t par;
    bool relaxed, hurried;
    bool stopped;   /* untimed, time waits while this is so or a piece is held */
    uint8_t leeway; /* but only after so many more steps */
    MouseTable table;
    uint8_t chore; /* a MouseChore */
    MouseErrand errand;
    MouseTable before_lift;
    MouseTable history[MOUSE_MAX_UNDOS]; /* oldest first */
    int history_count;
} MouseGame;

extern const PuzzleRules mouse_rules;
extern const Schema mouse_level_schema, mouse_game_schema;

static inline const MouseLevel *content_mouse_level(const Content *content, Ref ref)
{
    return content_definition(content, KIND_MOUSE, ref);
}

static inline const MouseLayout *mouse_layout(const MouseGame *game, const MouseLevel *level)
{
    return &level->layouts[game->symmetry];
}

/* Whether untimed play is waiting for the player, or will be when this step ends. */
bool mouse_time_waits(const MouseGame *game);

/* Those of tile_snap, and a refusal where a walker is in the cell. */
Refusal mouse_check_lift(const MouseTable *table, int tile);
Refusal mouse_check_drop(const MouseLayout *layout, const MouseTable *table, SnapCell cell, int facing);

/* The height at which a column is entered by a walker going that way, or SNAP_FLOOR if it cannot be. */
int mouse_entry_height(SnapColumn column, Direction going);

/* How many mice there are, and how many of them have reached cheese. */
int mouse_count_mice(const MouseCrowd *crowd);
int mouse_count_fed(const MouseCrowd *crowd);

enum { MOUSE_FORECAST_STEPS = 48 };

/* The crowd now and after each step to come, if nothing more is moved. It ends at a win or a mishap. */
typedef struct MouseForecast {
    MouseCrowd crowds[MOUSE_FORECAST_STEPS];
    int count;
} MouseForecast;

void mouse_forecast(MouseForecast *forecast, const MouseLayout *layout, const MouseTable *table);
