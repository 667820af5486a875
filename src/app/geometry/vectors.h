/* The few things that cglm lacks. */
#pragma once

#include <cglm/struct.h>

static inline vec3s xyz(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

/* `point` moved `distance` times along `direction`. */
static inline vec3s vec3_along(vec3s point, vec3s direction, float distance)
{
    return xyz(point.x + direction.x * distance, point.y + direction.y * distance,
               point.z + direction.z * distance);
}

static inline vec3s vec3_towards(vec3s from, vec3s to)
{
    return glms_vec3_normalize(glms_vec3_sub(to, from));
}

/* A unit vector at right angles to a unit vector. */
static inline vec3s vec3_across(vec3s direction)
{
    const vec3s other = fabsf(direction.y) < 0.9F ? xyz(0, 1, 0) : xyz(1, 0, 0);
    return glms_vec3_normalize(glms_vec3_cross(other, direction));
}

/* A place within four corners that run anticlockwise from (0, 0). */
static inline vec3s vec3_within(const vec3s corners[4], float across, float up)
{
    return glms_vec3_lerp(glms_vec3_lerp(corners[0], corners[1], across),
                          glms_vec3_lerp(corners[3], corners[2], across), up);
}

/* From 0xrrggbb to channels between 0 and 1. */
static inline vec3s vec3_from_hex(unsigned hex)
{
    return glms_vec3_divs(xyz((float)(hex >> 16 & 255), (float)(hex >> 8 & 255), (float)(hex & 255)), 255);
}

static inline vec3s frame_origin(mat4s frame)
{
    return glms_vec3(frame.col[3]);
}

static inline vec3s frame_forward(mat4s frame)
{
    return glms_vec3_normalize(glms_vec3(frame.col[2]));
}

/* The turn about y that takes +z to the frame's forward. */
static inline float frame_yaw(mat4s frame)
{
    return atan2f(frame.col[2].x, frame.col[2].z);
}
