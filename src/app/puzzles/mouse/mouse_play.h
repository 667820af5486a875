/* What the files of the mouse table's view share. */
#pragma once

#include "puzzles/mouse/mouse_stage.h"
#include "puzzles/puzzle_view.h"

#define MOUSE_TABLE_ID "mouse.table"

typedef enum Grip {
    GRIP_NONE,
    GRIP_DRAG,  /* until the button comes up */
    GRIP_CARRY, /* until the next click, or the confirm key */
} Grip;

typedef struct MouseHand {
    Grip grip;
    bool by_keys;
    SnapCell cell; /* that it is over, which is also the keyboard's cursor */
    vec3s place;   /* within that cell */
    int facing;    /* of the first piece that it holds */
    int target;    /* the piece that it would lift, or SNAP_NO_TILE */
    bool alone;    /* and whether without its partner */
    int half;      /* the keyboard's choice of joined wedges: 0 for both, 1 or 2 */
    bool orbiting;
    Refusal refused; /* why the last drop went back */
} MouseHand;

typedef struct TileLook {
    vec3s at; /* the middle of its underside */
    MousePose pose;
    bool falling;
    float speed; /* upwards */
} TileLook;

typedef struct WalkerLook {
    vec3s at;
    float yaw, pitch;
    float fallen;  /* from 0 to 1: on its back, or slumped */
    float stepped; /* the height at which its step began */
    float fed_for; /* seconds */
} WalkerLook;

typedef struct FittingLook {
    float sprung; /* from 0 to 1: a trap's bar, or falling dominoes */
    float wobble; /* seconds left */
    Direction struck;
} FittingLook;

typedef struct MousePlay {
    const Content *content;
    MouseStage *stage;
    MouseOrbit orbit;
    MouseHand hand;
    TileLook tiles[SNAP_MAX_TILES];
    WalkerLook walkers[MOUSE_MAX_WALKERS];
    FittingLook fittings[MOUSE_MAX_FITTINGS];
    bool posed; /* the looks have been given their first places */
    bool shows_paths;
    bool lacked_focus; /* so that the cursor shows when Tab comes round to the table */
    bool has_hint;     /* it stays in sight while the player follows it */
    MouseErrand hint;
    MouseCrowd hint_cue; /* as it will be when the hinted piece is to be lifted */

    /* As of this update. */
    const MouseGame *game;
    const MouseLayout *layout;
    SnapGrid grid;
} MousePlay;

bool mouse_hand_interpret(MousePlay *play, PuzzleFrame *frame, PuzzleMove *move);
/* Why what the player holds could not be dropped where it is. */
Refusal mouse_hand_refusal(const MousePlay *play);

/* Each animates some of what moves, and adds it to the stage. */
void mouse_show_pieces(MousePlay *play, Ui *ui);
void mouse_show_fittings(MousePlay *play, Ui *ui);
void mouse_show_walkers(MousePlay *play, Ui *ui, float finale);
/* The grid, the ghost, the cursor, the hint and the paths. */
void mouse_show_marks(const MousePlay *play, Canvas *canvas);

/* A sign on the screen for each walker that is hidden behind something. */
void mouse_draw_tags(const MousePlay *play, Canvas *canvas);

/* Where a walker stands in a cell. */
vec3s mouse_footing(const SnapGrid *grid, SnapCell cell);

/* A frame at a place, turned about y. */
static inline mat4s mouse_frame_at(vec3s place, float yaw)
{
    return glms_rotate_y(glms_translate_make(place), yaw);
}

/* Likewise for a cube or a wedge, whose model turns about its middle. */
static inline mat4s mouse_block_frame(vec3s underside, MousePose pose)
{
    return glms_mat4_mul(glms_translate_y(glms_translate_make(underside), 0.5F), mouse_pose_matrix(pose));
}

/* The banner and the sparks of a win. */
void mouse_draw_finale(const MousePlay *play, const PuzzleFrame *frame);
