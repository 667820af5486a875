#include "scene/rig.h"

#include "ui/ui.h"

#include <string.h>

#define STEEPEST_PITCH 1.2F

static const Ease finished = {.progress = 1, .seconds = 1};

void rig_place(Rig *rig, Camera camera)
{
    *rig = (Rig){.camera = camera, .goal = camera, .travel = finished, .turn = finished, .zoom = finished};
}

static void restart(Ease *ease, float seconds)
{
    *ease = (Ease){.seconds = seconds, .flying_start = ease->progress > 0 && ease->progress < 1};
}

void rig_turn(Rig *rig, float yaw, float pitch, float seconds)
{
    rig->turned_from.yaw = rig->camera.yaw;
    rig->turned_from.pitch = rig->camera.pitch;
    rig->goal.yaw = yaw;
    rig->goal.pitch = glm_clamp(pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
    restart(&rig->turn, seconds);
}

void rig_zoom(Rig *rig, float field, float seconds)
{
    rig->turned_from.field = rig->camera.field;
    rig->goal.field = field;
    restart(&rig->zoom, seconds);
    if (field == rig->camera.field) {
        rig->zoom = finished;
    }
}

void rig_travel(Rig *rig, const Glide *glide, vec3s eye, float seconds)
{
    memcpy(rig->path, glide->points, sizeof glide->points);
    rig->path[GLIDE_LEGS + 1] = rig->goal.eye = eye;
    restart(&rig->travel, seconds);
    if (glms_vec3_eqv(eye, rig->camera.eye)) {
        rig->travel = finished;
    }
}

void rig_drag(Rig *rig, float yaw, float pitch)
{
    rig->goal.yaw = rig->camera.yaw += yaw;
    rig->goal.pitch = rig->camera.pitch =
        glm_clamp(rig->camera.pitch + pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
    rig->turn = finished;
}

void rig_rebase(Rig *rig, vec3s origin)
{
    rig->goal.eye = rig->camera.eye = glms_vec3_sub(rig->camera.eye, origin);
}

static vec3s along_path(const Rig *rig, float share)
{
    float left = 0;
    for (int point = 1; point < COUNT_OF(rig->path); point++) {
        left += glms_vec3_distance(rig->path[point - 1], rig->path[point]) * share;
    }
    for (int point = 1; point < COUNT_OF(rig->path); point++) {
        float length = glms_vec3_distance(rig->path[point - 1], rig->path[point]);
        if (left < length) {
            return glms_vec3_lerp(rig->path[point - 1], rig->path[point], left / length);
        }
        left -= length;
    }
    return rig->goal.eye;
}

/* False once it has ended; until then `share` is how far it has come. */
static bool advance(Ease *ease, float seconds, float *share)
{
    ease->progress = fminf(1, ease->progress + seconds / ease->seconds);
    *share = ease->flying_start ? ease_out(ease->progress) : glm_smooth(ease->progress);
    return ease->progress < 1;
}

void rig_advance(Rig *rig, float seconds)
{
    float share = 0;
    rig->camera = rig->goal;
    if (advance(&rig->travel, seconds, &share)) {
        rig->camera.eye = along_path(rig, share);
    }
    if (advance(&rig->turn, seconds, &share)) {
        rig->camera.yaw = glm_lerp(rig->turned_from.yaw, rig->goal.yaw, share);
        rig->camera.pitch = glm_lerp(rig->turned_from.pitch, rig->goal.pitch, share);
    }
    if (advance(&rig->zoom, seconds, &share)) {
        rig->camera.field = glm_lerp(rig->turned_from.field, rig->goal.field, share);
    }
}

bool rig_is_travelling(const Rig *rig)
{
    return rig->travel.progress < 1;
}

bool rig_is_zooming(const Rig *rig)
{
    return rig->zoom.progress < 1;
}

bool rig_is_at_rest(const Rig *rig)
{
    return rig->travel.progress == 1 && rig->turn.progress == 1 && rig->zoom.progress == 1;
}
