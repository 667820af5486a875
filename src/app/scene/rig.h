/* The camera's motion. Where it goes and where it looks are eased apart, so that the player can look about
 * during a walk. Zero with a rig_place is a rig at rest. */
#pragma once

#include "gfx/camera.h"
#include "scene/glide.h"

typedef struct Ease {
    float progress; /* from 0 to 1 */
    float seconds;
    bool flying_start; /* it took over from another, so it does not begin slowly */
} Ease;

typedef struct Rig {
    Camera camera; /* now */
    Camera goal;   /* once it is at rest */
    Camera turned_from;
    vec3s path[GLIDE_LEGS + 2];
    Ease travel, turn, zoom;
} Rig;

void rig_place(Rig *rig, Camera camera);

/* These take the yaw as it is given, and so can turn the long way round. */
void rig_turn(Rig *rig, float yaw, float pitch, float seconds);
void rig_zoom(Rig *rig, float field, float seconds);
/* Moves along a glide that starts at the eye, and then straight on to `eye`. */
void rig_travel(Rig *rig, const Glide *glide, vec3s eye, float seconds);

/* Turns by this much at once, and ends any eased turn. */
void rig_drag(Rig *rig, float yaw, float pitch);

/* Moves the world's origin to `origin`. The rig must not be travelling. */
void rig_rebase(Rig *rig, vec3s origin);

/* `seconds` may be INFINITY. */
void rig_advance(Rig *rig, float seconds);

bool rig_is_travelling(const Rig *rig);
bool rig_is_zooming(const Rig *rig);
bool rig_is_at_rest(const Rig *rig);
