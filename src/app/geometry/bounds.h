/* Boxes along the axes. */
#pragma once

#include <cglm/struct.h>
#include <stdbool.h>

typedef struct Bounds {
    vec3s low, high;
} Bounds;

/* Holds nothing, and grows from there. */
Bounds bounds_empty(void);
bool bounds_is_empty(Bounds bounds);
Bounds bounds_with(Bounds bounds, vec3s point);
Bounds bounds_union(Bounds first, Bounds second);
Bounds bounds_grown(Bounds bounds, float margin);
vec3s bounds_centre(Bounds bounds);
bool bounds_overlap(Bounds first, Bounds second);

/* One of eight, whose three bits choose the high side in x, y and z. */
static inline vec3s bounds_corner(Bounds bounds, int corner)
{
    return (vec3s){{corner & 1 ? bounds.high.x : bounds.low.x, corner & 2 ? bounds.high.y : bounds.low.y,
                    corner & 4 ? bounds.high.z : bounds.low.z}};
}

/* The box round the eight moved corners. */
Bounds bounds_moved(Bounds bounds, mat4s transform);

/* How far along the ray it first is inside the box, in lengths of `direction`; INFINITY if it never is. */
float bounds_entry(Bounds bounds, vec3s origin, vec3s direction);
