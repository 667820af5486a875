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

/* The box round the eight moved corners. */
Bounds bounds_moved(Bounds bounds, mat4s transform);

/* How far along the ray it first is inside the box, in lengths of `direction`; INFINITY if it never is. */
float bounds_entry(Bounds bounds, vec3s origin, vec3s direction);
