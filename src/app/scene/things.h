/* What can be clicked in the player's room, and finding it along a ray. All is in the world's frame. */
#pragma once

#include "scene/staging.h"

typedef enum ThingKind {
    THING_DOOR,      /* `index` is a point of the compass */
    THING_WALL,      /* likewise: one without a door, which may be broken through */
    THING_CONTAINER, /* a slot that is shut */
    THING_ITEM,      /* a slot whose contents show */
    THING_FIXTURE,   /* a Fixture */
    THING_DETAIL,    /* a place in the model's details */
    THING_FOE        /* a place in the game's foes */
} ThingKind;

enum { THING_ID_BYTES = 24 };

typedef struct Thing {
    ThingKind kind;
    int index;
    char id[THING_ID_BYTES]; /* "door.north", "slot.4", "fixture.board", "detail.0" or "foe.0" */
    Owner owner;             /* of what is outlined for it */
    Bounds bounds;
    Bounds holder; /* of the open drawer or the like that an item came from, which takes it too; or empty */
    bool in_sight; /* from where the things were gathered */
    vec3s aim;     /* a point at which it is picked from there, or else its middle */
} Thing;

/* Zero is empty. */
typedef struct Things {
    LIST_OF(Thing) list; /* items, containers, fixtures, doors, details and a foe, in that order */
    const RoomModel *model;
    mat4s to_room;
    Feature foe;
    LIST_OF(Thing) sighted; /* the list as things_sight last left it */
    vec3s sighted_from;
} Things;

/* `items` are as Staging gives them, and `breakable` are the sides where the rules allow ACTION_BREAK. */
void things_gather(Things *things, const Game *game, const Lodging *lodging, const Bounds items[SLOT_COUNT],
                   Sides breakable);

/* After that, if there is one. `eye` is where it is being looked at from. */
void things_add_foe(Things *things, const Lodging *lodging, const FoeShown *foe, vec3s eye);

/* Sets each thing's `in_sight` and `aim`. It takes hundreds of rays, unless nothing has moved since last
 * time. */
void things_sight(Things *things, vec3s eye);

void things_free(Things *things);

/* NULL if there is none. */
const Thing *things_find(const Things *things, const char *id);

typedef struct Pick {
    const Thing *thing; /* or NULL */
    bool floor;         /* no thing, but the floor at `point` */
    vec3s point;
} Pick;

Pick things_pick(const Things *things, vec3s eye, vec3s direction);

/* Finds a point of a thing at which it would be picked from there. False if it is hidden. */
bool things_aim(const Things *things, const Thing *thing, vec3s eye, vec3s *point);

/* The fixture, detail or foe that a thing stands for. */
const Feature *things_feature(const Things *things, const Thing *thing);
