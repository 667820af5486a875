/* Rooms ready to draw: baked and painted on the job queue when first wanted, and kept under byte budgets.
 * Nothing here waits. Its user asks in every update for all that it needs, and then sweeps; what it was given
 * lasts until the sweep after that. */
#pragma once

#include "gfx/diorama.h"
#include "platform/jobs.h"
#include "scene/room_plan.h"
#include "scene/stored_room.h"

#include "meanderley/game.h"

typedef struct RoomStore RoomStore;

/* Only a room that is here or next door is baked finely, and a rough bake stands in for it until then. */
typedef enum Nearness { NEARNESS_HERE, NEARNESS_NEXT_DOOR, NEARNESS_ON_OFFER, NEARNESS_FAR } Nearness;

RoomStore *room_store_new(const Content *content, Jobs *jobs);

/* Cancels its jobs, and waits for them. */
void room_store_free(RoomStore *store);

const Content *room_store_content(const RoomStore *store);

/* While blind it neither lights nor paints, so that rooms come quickly, to be clicked but not drawn. */
void room_store_set_blind(RoomStore *store, bool blind);

/* NULL until it is ready. A scene that cannot be built is reported, and gives way to the plain one. */
const StoredRoom *room_store_want(RoomStore *store, Ref room, RoomPlan plan, Nearness nearness);

/* What lies in a slot of a room that is ready. An item with no prop lies in a pouch. NULL until it is
 * painted. */
const Model *room_store_want_item(RoomStore *store, const StoredRoom *room, int slot, Slot contents);
/* The same for any prop, at a slot or at a guest's stand. */
const Model *room_store_want_prop(RoomStore *store, const StoredRoom *room, int stand, Ref prop, int amount);

/* Empties a diorama and gives it the store's textures. */
void room_store_begin_diorama(RoomStore *store, Diorama *diorama);

/* Cancels the work on what has not been wanted since the last sweep, and drops what is over budget. */
void room_store_sweep(RoomStore *store);

/* Drops all that it has made, and cancels the rest. */
void room_store_empty(RoomStore *store);
