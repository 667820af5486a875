/* One look at the world: a projection, the size of its picture, and the part of that which is to be drawn. */
#pragma once

#include "geometry/bounds.h"
#include "gfx/camera.h"

/* The distance from the middle of the picture, in widths and heights, is multiplied by this and squared to
 * give the share of the light that is lost. */
#define VIGNETTE 0.787F

/* Pixels from the bottom left, as GL counts them. `right` and `top` are just outside. Zero is empty. */
typedef struct Area {
    int left, bottom, right, top;
} Area;

bool area_is_empty(Area area);
int area_pixels(Area area);
Area area_overlap(Area first, Area second);
Area area_union(Area first, Area second);

/* Lets only this area of the target be drawn on, until GL_SCISSOR_TEST is disabled. */
void area_scissor(Area area);

typedef struct View {
    mat4s to_clip;
    vec3s eye;
    int width, height;
    Area area;
    int first_column, first_row; /* the pixel of the picture that is the target's bottom left */
    float pen;                   /* pixels to the unit in which ink is measured */
    float focal;                 /* pixels to the radian, in the middle; needed only if it is hasty */
    bool vignetted;
    bool hasty; /* it is seen only in passing, so hatching and the smallest things are left out */
} View;

/* All of a vignetted picture. */
View view_of_camera(Camera camera, int width, int height);

/* The part of the view's area that the box may touch, ink included. */
Area view_area_of(const View *view, Bounds bounds);

/* The view of something that `transform` puts in the world, in that thing's own frame. */
View view_within(const View *view, mat4s transform);

/* The sides of the pyramid from the eye through a view's area, with unit normals that point inwards. */
typedef struct Frustum {
    vec4s sides[4];
} Frustum;

Frustum view_frustum(const View *view);
bool frustum_touches(const Frustum *frustum, vec3s centre, float radius);

static inline vec4s view_project(const View *view, vec3s point)
{
    return glms_mat4_mulv(view->to_clip, glms_vec4(point, 1));
}

/* Cuts a line in clip space at the near plane. False if none of it is left. */
bool line_cut_at_near(vec4s *from, vec4s *to);
