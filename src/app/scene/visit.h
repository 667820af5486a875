/* The player's presence in the house: which room the view stands in, and where. It follows the game, by a
 * glide when that has gone through a door and by a short fade when it has gone further. */
#pragma once

#include "scene/rig.h"
#include "scene/staging.h"

/* A little below level, to take in the floor. */
#define RESTING_PITCH (-0.06F)

typedef struct Visit {
    RoomStore *store;
    Rig rig;
    Poses poses;
    Diorama diorama;
    float field;
    bool exit_held; /* for these, see Staging */
    GLuint board_picture, paintings[HUNG_MAX];
    Limner limner;
    bool board_in_sight;

    Lodging here; /* at the world's origin; nothing is shown until `stored` is set */
    bool walking;
    Lodging next; /* while walking */
    bool inspecting;
    Camera stood;          /* while inspecting: the view to go back to */
    float light;           /* from 0 to 1, as a room fades in */
    bool behind;           /* the game is in a room that is not yet in sight */
    bool awaits_neighbour; /* a room beyond one of its open doors is not yet ready */
    Bounds items[SLOT_COUNT];
    Spoor spoors[FOES_MAX];
    FoeShown foe;
} Visit;

Visit visit_new(RoomStore *store);

/* Lets go of the house, which the next update finds afresh. */
void visit_leave(Visit *visit);
void visit_free(Visit *visit);

/* In seconds. INFINITY finishes every motion. */
typedef struct Elapsed {
    float camera, things;
} Elapsed;

/* Lets time pass and fills the diorama. It asks the store for the rooms next door and those on offer, so that
 * they are ready in time, and sweeps it. */
void visit_update(Visit *visit, const Game *game, Elapsed elapsed);

/* The field of view when nothing is being looked at closely. */
void visit_set_field(Visit *visit, float field);

/* Whether it needs more frames, jobs aside. */
bool visit_is_moving(const Visit *visit);

/* The room that the game is in, once the eye is in it too; otherwise NULL. */
const Lodging *visit_lodging(const Visit *visit, const Game *game);

/* The rest need a visit that shows a room and is not walking. Points are in the world. */

int visit_spot_count(const Visit *visit);
Camera visit_spot(const Visit *visit, int spot);
int visit_nearest_spot(const Visit *visit, vec3s point);

/* Turns, zooms and glides, round whatever is in the way. With `seconds` at 0 it goes at a walk's pace. */
void visit_fly(Visit *visit, Camera camera, float seconds);

/* Glides to a standing place. */
void visit_stand(Visit *visit, Camera camera);

typedef enum Vantage {
    VANTAGE_SPOT,   /* the standing spot furthest behind */
    VANTAGE_ACROSS, /* where that would be if every wall had a door */
    VANTAGE_MIDDLE,
} Vantage;

/* Looks that way at once. */
void visit_face(Visit *visit, float yaw, Vantage vantage);

/* The camera that shows all of a fixture or a detail, from in front. */
Camera visit_close_up(const Visit *visit, const Feature *feature, float aspect);

/* Glides to a camera from which visit_step_back returns. */
void visit_inspect(Visit *visit, Camera camera, float seconds);

/* Whether it is in a close-up or zoomed in. */
bool visit_is_close(const Visit *visit);

/* Ends any close-up or zoom. False if there was none. */
bool visit_step_back(Visit *visit, float seconds);
