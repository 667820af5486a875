#include "gfx/camera.h"

static vec3s forward_of(Camera camera)
{
    float level = cosf(camera.pitch);
    return (vec3s){{-sinf(camera.yaw) * level, sinf(camera.pitch), -cosf(camera.yaw) * level}};
}

bool camera_equal(Camera first, Camera second)
{
    return glms_vec3_eqv(first.eye, second.eye) && first.yaw == second.yaw && first.pitch == second.pitch &&
           first.field == second.field;
}

Camera camera_aimed_at(Camera camera, vec3s target)
{
    vec3s way = glms_vec3_sub(target, camera.eye);
    camera.yaw = angle_nearest(atan2f(-way.x, -way.z), camera.yaw);
    camera.pitch = atan2f(way.y, hypotf(way.x, way.z));
    return camera;
}

float angle_nearest(float angle, float near)
{
    return near + remainderf(angle - near, 2 * GLM_PIf);
}

mat3s camera_rays(Camera camera, float aspect)
{
    vec3s forward = forward_of(camera);
    vec3s right = {{cosf(camera.yaw), 0, -sinf(camera.yaw)}};
    float height = 2 * tanf(camera.field / 2);
    return (mat3s){.col = {glms_vec3_scale(right, height * aspect),
                           glms_vec3_scale(glms_vec3_cross(right, forward), height), forward}};
}

mat4s camera_matrix(Camera camera, float aspect)
{
    mat3s rays = camera_rays(camera, aspect);
    return glms_mat4_mul(glms_perspective(camera.field, aspect, CAMERA_NEAR, CAMERA_FAR),
                         glms_look(camera.eye, rays.col[2], rays.col[1]));
}

vec3s camera_ray(Camera camera, Rect picture, Point point)
{
    const vec3s on_film = {
        {(point.x - picture.x) / picture.width - 0.5F, 0.5F - (point.y - picture.y) / picture.height, 1}};
    return glms_mat3_mulv(camera_rays(camera, picture.width / picture.height), on_film);
}

Point picture_point(Rect picture, vec4s clip)
{
    return (Point){picture.x + (1 + clip.x / clip.w) * picture.width / 2,
                   picture.y + (1 - clip.y / clip.w) * picture.height / 2};
}

bool camera_project(Camera camera, Rect picture, vec3s position, Point *point)
{
    vec4s clip =
        glms_mat4_mulv(camera_matrix(camera, picture.width / picture.height), glms_vec4(position, 1));
    const bool ahead = clip.w > CAMERA_NEAR;
    clip.w = fmaxf(clip.w, CAMERA_NEAR);
    *point = picture_point(picture, clip);
    return ahead;
}
