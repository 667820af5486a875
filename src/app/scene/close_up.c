#include "scene/close_up.h"

#include "geometry/vectors.h"

#define CLOSEST_LOOK 0.45F
#define FURTHEST_LOOK 2.4F
#define CLOSEST_SQUEEZE 0.25F
#define SQUEEZE_STEP 0.1F

enum { SIGHTS_ACROSS = 5 };

static bool hides_face(const RoomModel *model, const Feature *feature, vec3s eye)
{
    for (int sight = 0; sight < SIGHTS_ACROSS * SIGHTS_ACROSS; sight++) {
        const int row = sight / SIGHTS_ACROSS;
        const vec3s point = vec3_within(feature->face, (sight % SIGHTS_ACROSS + 0.5F) / SIGHTS_ACROSS,
                                        (row + 0.5F) / SIGHTS_ACROSS);
        const vec3s way = vec3_towards(eye, point);
        const float distance = room_model_trace(model, eye, way).distance;
        const vec3s met = vec3_along(eye, way, distance);
        if (distance < glms_vec3_distance(eye, point) &&
            !bounds_overlap(bounds_grown(feature->bounds, 0.02F), (Bounds){met, met})) {
            return true;
        }
    }
    return false;
}

Camera close_up_of(const RoomModel *model, const Feature *feature, float aspect)
{
    Bounds bounds = feature->has_face ? bounds_empty() : feature->bounds;
    for (int corner = 0; feature->has_face && corner < COUNT_OF(feature->face); corner++) {
        bounds = bounds_with(bounds, feature->face[corner]);
    }
    vec3s facing = feature->facing;
    vec3s middle = bounds_centre(bounds);
    vec3s reach = glms_vec3_sub(bounds.high, middle);
    /* Small things are best seen a little from above, as by someone leaning over them. */
    facing.y += middle.y < EYE_HEIGHT - 0.3F ? 0.4F : 0;
    facing = glms_vec3_normalize(facing);

    Camera camera = camera_aimed_at((Camera){glms_vec3_add(middle, facing)}, middle);
    mat3s axes = camera_rays((Camera){.yaw = camera.yaw, .pitch = camera.pitch, .field = GLM_PI_2f}, 1);
    float half_width = glms_vec3_dot(reach, glms_vec3_abs(axes.col[0])) / 2;
    float half_height = glms_vec3_dot(reach, glms_vec3_abs(axes.col[1])) / 2;
    float half_depth = glms_vec3_dot(reach, glms_vec3_abs(facing));
    float needed = 1.2F * fmaxf(half_height, half_width / aspect);
    float distance = glm_clamp(needed / tanf(CAMERA_FIELD * 0.36F), CLOSEST_LOOK, FURTHEST_LOOK);
    camera.eye = vec3_along(middle, facing, distance + half_depth / 2);
    camera.field = fminf(2 * atanf(needed / distance), CAMERA_FIELD * 1.2F);
    if (!feature->has_face || !hides_face(model, feature, camera.eye)) {
        return camera;
    }
    for (int step = 1; distance - step * SQUEEZE_STEP >= CLOSEST_SQUEEZE; step++) {
        const float nearer = distance - step * SQUEEZE_STEP;
        const vec3s eye = vec3_along(middle, facing, nearer + half_depth / 2);
        if (!hides_face(model, feature, eye)) {
            return (Camera){eye, camera.yaw, camera.pitch, fminf(2 * atanf(needed / nearer), GLM_PI_2f)};
        }
    }
    return camera;
}
