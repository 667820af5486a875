/* The line along which the eye moves, and bending it round what stands in the way. */
#pragma once

#include "geometry/room_model.h"

enum { GLIDE_LEGS = 20 };

typedef struct Glide {
    vec3s points[GLIDE_LEGS + 1];
    bool to_door; /* it ends in a doorway, which it must enter squarely */
} Glide;

Glide glide_straight(vec3s from, vec3s to);
/* A curve that comes to `gate` going in the direction `way`. */
Glide glide_to_door(vec3s from, vec3s gate, vec3s way);

float glide_length(const Glide *glide);

typedef struct Obstacles {
    const RoomModel *model;
    mat4s frame;  /* from the room to the world, in which glides lie */
    Bounds guest; /* in the room's frame: one that the model does not hold; or empty */
} Obstacles;

/* The least bow, with the same ends, that keeps clear of them all; or the same glide if none does. */
Glide glide_bowed(const Glide *glide, const Obstacles *obstacles);
