/* The shapes that everything is made of, in the pen's frame. docs/scenes.md says how each one lies. `omit` is
 * a set of BoxSide. */
#pragma once

#include "geometry/sketch.h"

typedef struct Profile {
    const vec2s *points;
    int count;
} Profile;

typedef struct Spin {
    int sides;
    float arc; /* degrees */
} Spin;

void primitive_box(Sketch *sketch, const Pen *pen, vec3s size, unsigned omit);
void primitive_panel(Sketch *sketch, const Pen *pen, vec2s size);
void primitive_flat(Sketch *sketch, const Pen *pen, vec2s size);

/* A panel less the sketch's cuts. */
void primitive_wall(Sketch *sketch, const Pen *pen, vec2s size);

void primitive_straight_moulding(Sketch *sketch, const Pen *pen, Profile profile, float length);
void primitive_mitred_moulding(Sketch *sketch, const Pen *pen, Profile profile, vec2s size, unsigned omit);
void primitive_frame(Sketch *sketch, const Pen *pen, Profile profile, vec2s size, unsigned omit);

/* False if the outline crosses itself so that it cannot be filled. */
bool primitive_extrusion(Sketch *sketch, const Pen *pen, Profile outline, float depth);

void primitive_rounded_box(Sketch *sketch, const Pen *pen, vec3s size, float radius, float stuffing);
void primitive_lathe(Sketch *sketch, const Pen *pen, Profile profile, Spin spin);
void primitive_ball(Sketch *sketch, const Pen *pen, vec3s radii, Spin spin);

/* Through the points of `path`, from one radius to the other. */
void primitive_tube(Sketch *sketch, const Pen *pen, const vec3s *path, int count, vec2s radii, int sides);
void primitive_bezier_tube(Sketch *sketch, const Pen *pen, const vec3s *controls, int count, vec2s radii,
                           int sides);

/* Takes a sheet whose points are set, and works out its normals. */
void primitive_patch(Sketch *sketch, const Pen *pen, Sheet sheet);
