/* What the files of the room's editor share. */
#pragma once

#include "gfx/projector.h"
#include "scene/stored_room.h"
#include "scene/texture_store.h"
#include "screens/edit/editor_state.h"
#include "screens/edit/part_edits.h"

#define ROOM_PLAN_ID "edit.plan"

typedef enum Hold {
    HOLD_NONE,
    HOLD_DRAG, /* until the button comes up */
    HOLD_CARRY /* until the next click, or the confirm key */
} Hold;

typedef struct RoomHand {
    Hold hold;
    bool is_new;  /* what it holds has only just been added, and goes if it is put back */
    vec3s offset; /* from the pointer to the part */
    Stand wanted, stand;
    bool gripped; /* the button went down on the plan, and has yet to lift anything */
    bool cycles;  /* a click that ends where it began picks the next thing there */
} RoomHand;

/* What is in the hand, and then stands there until the room has been lit again. */
typedef struct Ghost {
    Model model;
    mat4s transform;
} Ghost;

enum { ROOM_JOB_PLAN, ROOM_JOB_LIGHT, ROOM_JOB_CHECK, ROOM_JOB_COUNT };

typedef struct RoomCraft {
    Survey *survey;
    int number, copy; /* of the chosen part; the number is -1 for none */
    RoomHand hand;

    JobId jobs[ROOM_JOB_COUNT];
    bool stale; /* the jobs have yet to be started on this survey */
    Texture plan;
    Faults faults;
    bool checked;

    StoredRoom lit;
    bool is_lit; /* as this survey has it */
    Ghost ghost;
    TextureStore *textures;
    Projector *projector;
    Diorama diorama;
    Camera camera;
    float yaw; /* that it is turning to */
    int spot;
    Target pane;
    bool showing;
} RoomCraft;

/* NULL if nothing is chosen. */
const Mark *room_chosen(const RoomCraft *room);
void room_choose(RoomCraft *room, int mark);
const char *room_mark_name(const RoomCraft *room, Ui *ui, const Mark *mark);
/* The mark that a fault is about, or NO_MARK. */
int room_mark_at_fault(const RoomCraft *room, const char *fault);

/* In room_jobs.c: the plan's picture, the light and `check`, all off the frame's path. */
void room_start_jobs(RoomCraft *room, App *app, int plan_pixels);
void room_cancel_jobs(RoomCraft *room, App *app);

/* In room_hand.c. */
void room_run_plan(Editor *editor, App *app, Rect plan);
void room_run_tools(Editor *editor, App *app, Rect rect);
/* Takes over `part`, and puts it in the hand. `like` is where its original stands, or NULL. */
void room_take_new(Editor *editor, App *app, cJSON *part, const Stand *like);
void room_put_back(Editor *editor, App *app);

/* In room_sheet.c. `plan` covers the floor. */
Point room_plan_point(const RoomCraft *room, Rect plan, vec3s place);
vec3s room_plan_place(const RoomCraft *room, Rect plan, Point point);
void room_draw_plan(const RoomCraft *room, Ui *ui, Rect plan, int noticed);

/* In room_view.c. */
void room_run_view(RoomCraft *room, App *app, Rect rect);
/* Also sweeps the textures, sparing the room's own and any others wanted since the last time. */
void room_set_out(RoomCraft *room);
/* Turns the camera to a place that is out of its sight. */
void room_look_at(RoomCraft *room, vec3s place);
void room_make_ghost(RoomCraft *room, const Mark *mark);
void room_drop_ghost(RoomCraft *room);
