/* A room's model, made ready to draw in two steps: the slow one on any thread, and then the one that needs
 * GL. */
#pragma once

#include "geometry/room_model.h"
#include "gfx/model.h"
#include "gfx/texture.h"
#include "meanderley/game.h"
#include "meanderley/mystery.h"

/* Zero is no room. */
typedef struct StoredRoom {
    RoomModel *model;
    Model body;
    Model *pieces; /* one for each of the model's */
    Texture lightmap;
    size_t bytes;
    bool blurred;            /* a store is painting its textures again, larger, or those of something in it */
    float rises[SLOT_COUNT]; /* see item_rise */

    /* Faces for pictures to be put on. One that the room lacks has no mesh. */
    Model board;                /* the jigsaw's */
    Model hooks[HUNG_MAX];      /* for the player's paintings */
    Model exhibits[NOOK_COUNT]; /* for clues, locks and stations */
} StoredRoom;

/* Takes over `model`, which may be NULL. It uses no GL. */
StoredRoom stored_room_new(RoomModel *model);

/* Must come before it is drawn. */
void stored_room_upload(StoredRoom *room);

void stored_room_free(StoredRoom *room);
