/* A mouse table in depth: all that never moves, baked on a job, and toys to put on it afresh for each frame.
 * It knows a layout and not a game, so an editor can use it too. */
#pragma once

#include "gfx/target.h"
#include "platform/jobs.h"
#include "puzzles/mouse/mouse_space.h"

/* Each is the prop "mouse_NAME". */
typedef enum Toy {
    TOY_CUBE, /* `amount` is 1 to outline it */
    TOY_WEDGE,
    TOY_GHOST_CUBE, /* `amount` is a colour, here and in the marks */
    TOY_GHOST_WEDGE,
    TOY_BODY,
    TOY_TAIL,
    TOY_PAW,
    TOY_MEOWBOT, /* `amount` is 1 to light its eyes */
    TOY_MEOWBOT_KEY,
    TOY_MEOWBOT_WHEELS,
    TOY_FAN_BLADES,
    TOY_DRAUGHT,
    TOY_TRAP_BAR,
    TOY_DOMINO, /* `amount` picks its pips */
    TOY_MARK_SQUARE,
    TOY_MARK_CORNERS,
    TOY_MARK_CROSS,
    TOY_MARK_ARROW,
    TOY_SHADOW, /* `amount` is 0 for a disc, 1 for a square and 2 for a triangle */
    TOY_COUNT
} Toy;

typedef struct ToyLook {
    Toy toy;
    int amount;
    mat4s frame; /* in cells */
    float brightening, clearness;
} ToyLook;

typedef struct MouseStage MouseStage;

/* It copies the layout. */
MouseStage *mouse_stage_new(const Content *content, const MouseLayout *layout, Jobs *jobs, bool software);
void mouse_stage_free(MouseStage *stage);
/* Takes another layout, and bakes again if anything fixed has changed. */
void mouse_stage_relay(MouseStage *stage, const MouseLayout *layout);

/* Begins a frame, and the bake if need be. False until there is something to see. */
bool mouse_stage_begin(MouseStage *stage);
/* Those that are at all clear are drawn last, in the order given. */
void mouse_stage_add(MouseStage *stage, ToyLook look);
/* True if the picture needs drawing. */
bool mouse_stage_end(MouseStage *stage, const MouseOrbit *orbit);
void mouse_stage_draw(MouseStage *stage, const Target *target);
