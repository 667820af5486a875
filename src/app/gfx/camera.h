/* An eye in a world of metres, with x east, y up and z south. Angles are radians. */
#pragma once

#include "platform/rect.h"

#include <cglm/struct.h>
#include <stdbool.h>

#define CAMERA_FIELD 0.9076F /* the usual: 52 degrees */
#define CAMERA_NEAR 0.08F
#define CAMERA_FAR 80.0F

typedef struct Camera {
    vec3s eye;
    float yaw;   /* anticlockwise from north, seen from above */
    float pitch; /* upwards */
    float field; /* from the bottom of the picture to the top */
} Camera;

bool camera_equal(Camera first, Camera second);

/* The same camera, turned to `target` by the shorter way. */
Camera camera_aimed_at(Camera camera, vec3s target);

/* The angle that equals `angle` and is within half a turn of `near`. */
float angle_nearest(float angle, float near);

/* Takes (x, y, 1) to the direction of a point of the picture; x and y run from -0.5 to 0.5, y upwards. */
mat3s camera_rays(Camera camera, float aspect);

/* From the world to clip space. */
mat4s camera_matrix(Camera camera, float aspect);

/* The direction of a point of the screen, on which the camera's view fills `picture`. */
vec3s camera_ray(Camera camera, Rect picture, Point point);

/* The reverse. False if the position is not in front of the eye. */
bool camera_project(Camera camera, Rect picture, vec3s position, Point *point);

/* The same from clip space, in front of the eye. */
Point picture_point(Rect picture, vec4s clip);
