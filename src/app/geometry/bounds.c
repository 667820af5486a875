#include "geometry/bounds.h"

Bounds bounds_empty(void)
{
    return (Bounds){glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

bool bounds_is_empty(Bounds bounds)
{
    return bounds.low.x > bounds.high.x;
}

Bounds bounds_with(Bounds bounds, vec3s point)
{
    return bounds_union(bounds, (Bounds){point, point});
}

Bounds bounds_union(Bounds first, Bounds second)
{
    return (Bounds){glms_vec3_minv(first.low, second.low), glms_vec3_maxv(first.high, second.high)};
}

Bounds bounds_grown(Bounds bounds, float margin)
{
    return (Bounds){glms_vec3_subs(bounds.low, margin), glms_vec3_adds(bounds.high, margin)};
}

vec3s bounds_centre(Bounds bounds)
{
    return glms_vec3_center(bounds.low, bounds.high);
}

bool bounds_overlap(Bounds first, Bounds second)
{
    for (int axis = 0; axis < 3; axis++) {
        if (first.low.raw[axis] > second.high.raw[axis] || second.low.raw[axis] > first.high.raw[axis]) {
            return false;
        }
    }
    return true;
}

Bounds bounds_moved(Bounds bounds, mat4s transform)
{
    Bounds moved = bounds_empty();
    for (int corner = 0; corner < 8; corner++) {
        moved = bounds_with(moved, glms_mat4_mulv3(transform, bounds_corner(bounds, corner), 1));
    }
    return moved;
}

float bounds_entry(Bounds bounds, vec3s origin, vec3s direction)
{
    if (bounds_is_empty(bounds)) {
        return INFINITY;
    }
    float entry = 0;
    float leaving = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const float to_low = (bounds.low.raw[axis] - origin.raw[axis]) / direction.raw[axis];
        const float to_high = (bounds.high.raw[axis] - origin.raw[axis]) / direction.raw[axis];
        entry = fmaxf(entry, fminf(to_low, to_high));
        leaving = fminf(leaving, fmaxf(to_low, to_high));
    }
    return entry <= leaving ? entry : INFINITY;
}
