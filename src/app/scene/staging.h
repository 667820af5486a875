/* Sets out the house as the game has it: one room, and whatever its open doors show of others. */
#pragma once

#include "meanderley/house.h"
#include "scene/poses.h"
#include "scene/room_store.h"

/* A room of the house, and where it stands in the world. */
typedef struct Lodging {
    Place place;
    Ref room;
    Placement placement;
    vec3s origin;
    RoomPlan plan;
    const StoredRoom *stored; /* NULL until it is ready; good for one update */
} Lodging;

/* Gives the picture on an exhibit's face, or 0. `aspect` is the face's width over its height. */
typedef struct Limner {
    GLuint (*picture)(void *context, Exhibit exhibit, float aspect);
    void *context;
} Limner;

/* Where a foe is, and where it was before that. Zero is not yet known. */
typedef struct Spoor {
    bool begun;
    Place from, at;
} Spoor;

/* The foe in the room that the game is in. */
typedef struct FoeShown {
    bool seen;
    int index; /* among the game's foes */
    Place place;
    Bounds bounds; /* in that room's frame */
    bool arriving;
} FoeShown;

typedef struct Staging {
    const Game *game;
    RoomStore *store;
    Poses *poses;
    Diorama *diorama;
    vec3s eye;
    bool exit_held;          /* the exit is not to be seen opening just yet */
    GLuint board_picture;    /* or 0, to leave the board bare */
    const GLuint *paintings; /* likewise for each hook */
    Limner limner;           /* zero leaves their faces bare */
    const Spoor *spoors;     /* one for each of the game's foes */
    bool walking;            /* a foe waits for the eye to come in, so as to be seen arriving */

    FoeShown foe;        /* set */
    bool board_in_sight; /* set if any room that was added has one */
    /* Set for the room that the player is in: where each item is shown, in that room's frame. */
    Bounds items[SLOT_COUNT];
} Staging;

/* An item is outlined apart from the drawer that it lies in, so it has an owner of its own. */
static inline Owner item_owner(int slot)
{
    return (Owner){OWNER_SLOT, (uint8_t)(SLOT_COUNT + slot)};
}

static inline Owner foe_owner(int foe)
{
    return (Owner){OWNER_FIXTURE, (uint8_t)(FIXTURE_COUNT + foe)};
}

/* Asks the store for it. */
Lodging lodging_of(const Game *game, RoomStore *store, Place place, vec3s origin, Nearness nearness);

mat4s lodging_frame(const Lodging *lodging);

/* `root` must be ready. The eye is in it, or just beyond one of its open doors. */
void staging_add_house(Staging *staging, const Lodging *root);
