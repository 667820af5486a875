/* Where things are on a mouse table, and the eye that goes round it. Places are in cells: x east and z south
 * from the table's north-west corner, and y up from its top. */
#pragma once

#include "geometry/bvh.h"
#include "gfx/camera.h"
#include "meanderley/mouse.h"
#include "ui/ui.h"

#define MOUSE_FLOOR_Y (-1.3F)

/* From cells to the metres in which the table is lit and drawn. */
mat4s mouse_space_matrix(const SnapGrid *ground);

/* The middle of a cell, on top of `level` cubes or on the floor. */
vec3s mouse_space_cell(SnapCell cell, int level);
SnapPoint mouse_space_point(vec3s place);

/* Radians about y, and before that about z, that turn a model which faces +z. */
typedef struct MousePose {
    float yaw, roll;
} MousePose;

/* A ramp that is `inverted` lies upside down on another. */
MousePose mouse_pose_of(int facing, bool inverted);
mat4s mouse_pose_matrix(MousePose pose);

/* Moves `*value` a frame's worth towards `target`, the faster the higher the rate, and keeps frames coming.
 */
void mouse_ease(Ui *ui, float *value, float target, float rate);

typedef struct OrbitAim {
    float yaw, pitch, zoom;
} OrbitAim;

typedef struct MouseOrbit {
    OrbitAim wanted, shown;
    vec3s anchor; /* what it zooms towards */
    Camera camera;
    Rect bounds;
    mat4s to_world;
    bool moving;
} MouseOrbit;

MouseOrbit mouse_orbit_new(const SnapGrid *ground);
void mouse_orbit_turn(MouseOrbit *orbit, float yaw, float pitch);
void mouse_orbit_zoom(MouseOrbit *orbit, float notches, vec3s towards);
/* Eases it, and stands where the whole table fits `area`, which is part of the screen. */
void mouse_orbit_update(MouseOrbit *orbit, Ui *ui, const SnapGrid *ground, Rect area);

Ray mouse_orbit_ray(const MouseOrbit *orbit, Point point);
Point mouse_orbit_project(const MouseOrbit *orbit, vec3s place);
/* The way on the table that looks most like `direction` on the screen. */
Direction mouse_orbit_direction(const MouseOrbit *orbit, Direction direction);

/* How far along the ray it meets the column of a cell between two heights, or INFINITY. */
float mouse_space_entry(Ray ray, SnapCell cell, float low, float high);
/* The first place that the ray meets, just inside a column or on the floor; and how far along it that is. */
vec3s mouse_space_pick(const SnapGrid *grid, Ray ray, float *distance);
