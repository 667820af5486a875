/* How far open each door, drawer and lid is shown to be. Each moves towards what the game says, so no event
 * need be heard; one that was not asked about in the last round starts where it should be. Zero is empty. */
#pragma once

#include "geometry/mesh.h"
#include "meanderley/torus_map.h"

typedef struct Pose {
    Place place;
    Owner owner;
    float progress; /* from 0, shut, to 1 */
    bool asked;
} Pose;

typedef struct Poses {
    LIST_OF(Pose) list;
    float seconds; /* that this round covers */
    bool moving;   /* something asked about in this round has further to go */
} Poses;

typedef enum Urge {
    URGE_SHUT,
    URGE_OPEN,
    URGE_OPEN_LATER /* it is open, but unless it is already shown so it stays shut for now */
} Urge;

/* `seconds` may be INFINITY, which finishes every motion. */
void poses_begin_round(Poses *poses, float seconds);

/* Moves it on, once a round, and returns its eased openness. `duration` is that of a whole opening. */
float poses_openness(Poses *poses, Place place, Owner owner, Urge urge, float duration);

void poses_free(Poses *poses);
