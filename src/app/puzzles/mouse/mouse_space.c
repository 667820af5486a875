#include "puzzles/mouse/mouse_space.h"

#include "geometry/vectors.h"

#define CELL_METRES 0.5F
#define FIELD_OF_VIEW 0.44F
#define LOWEST_PITCH 0.42F
#define HIGHEST_PITCH 1.45F
#define NEAREST_ZOOM 0.45F
#define FURTHEST_ZOOM 1.5F
#define APRON 0.3F /* cells of wood under the top */

static const OrbitAim home = {-0.17F, 0.95F, 1};

mat4s mouse_space_matrix(const SnapGrid *ground)
{
    return glms_translate(glms_scale_make(glms_vec3_broadcast(CELL_METRES)),
                          xyz(-0.5F * (float)ground->width, -MOUSE_FLOOR_Y, -0.5F * (float)ground->height));
}

vec3s mouse_space_cell(SnapCell cell, int level)
{
    return xyz((float)cell.x + 0.5F, level == SNAP_FLOOR ? MOUSE_FLOOR_Y : (float)level,
               (float)cell.y + 0.5F);
}

SnapPoint mouse_space_point(vec3s place)
{
    return (SnapPoint){(int)floorf(place.x * SNAP_FINE), (int)floorf(place.z * SNAP_FINE)};
}

MousePose mouse_pose_of(int facing, bool inverted)
{
    return facing_is_ramp(facing) ? (MousePose){(float)(SOUTH - facing) * GLM_PI_2f, inverted ? -GLM_PIf : 0}
                                  : (MousePose){(float)(FACING_SOUTHEAST - facing) * GLM_PI_2f, -GLM_PI_2f};
}

mat4s mouse_pose_matrix(MousePose pose)
{
    return glms_rotate_z(glms_rotate_y(glms_mat4_identity(), pose.yaw), pose.roll);
}

void mouse_ease(Ui *ui, float *value, float target, float rate)
{
    *value = glm_lerp(target, *value, expf(-rate * ui->seconds));
    if (ui->instant || fabsf(*value - target) < 0.002F) {
        *value = target;
    } else {
        ui->animating = true;
    }
}

static vec3s middle_of(const SnapGrid *ground)
{
    int highest = 0;
    for (int i = 0; i < ground->width * ground->height; i++) {
        highest = MAX(highest, ground->columns[i / ground->width][i % ground->width].height);
    }
    return xyz(0.5F * (float)ground->width, 0.35F * (float)highest, 0.5F * (float)ground->height);
}

MouseOrbit mouse_orbit_new(const SnapGrid *ground)
{
    return (MouseOrbit){home, home, middle_of(ground)};
}

void mouse_orbit_turn(MouseOrbit *orbit, float yaw, float pitch)
{
    orbit->wanted.yaw += yaw;
    orbit->wanted.pitch = glm_clamp(orbit->wanted.pitch + pitch, LOWEST_PITCH, HIGHEST_PITCH);
}

void mouse_orbit_zoom(MouseOrbit *orbit, float notches, vec3s towards)
{
    if (orbit->wanted.zoom >= 1 && orbit->shown.zoom >= 1) {
        orbit->anchor = towards;
    }
    orbit->wanted.zoom = glm_clamp(orbit->wanted.zoom * powf(0.87F, notches), NEAREST_ZOOM, FURTHEST_ZOOM);
}

static void stand(MouseOrbit *orbit, OrbitAim aim, vec3s focus, float distance)
{
    const vec3s back = xyz(sinf(aim.yaw) * cosf(aim.pitch), sinf(aim.pitch), cosf(aim.yaw) * cosf(aim.pitch));
    orbit->camera =
        (Camera){vec3_along(glms_mat4_mulv3(orbit->to_world, focus, 1), back, distance * aim.zoom), aim.yaw,
                 -aim.pitch, FIELD_OF_VIEW};
}

/* With headroom for what stands on its far side, and some of its legs. */
static bool shows_all(const MouseOrbit *orbit, const SnapGrid *ground, Rect area)
{
    bool shows = true;
    for (int i = 0; i < ground->width * ground->height; i++) {
        const SnapCell cell = {(int8_t)(i % ground->width), (int8_t)(i / ground->width)};
        const int8_t height = snap_grid_at(ground, cell).height;
        shows &=
            height < 1 || rect_contains(area, mouse_orbit_project(orbit, mouse_space_cell(cell, height + 1)));
    }
    for (int corner = 0; corner < 8; corner++) {
        const vec3s place = xyz(corner & 1 ? (float)ground->width + 0.5F : -0.5F, corner & 4 ? 1.2F : -0.5F,
                                corner & 2 ? (float)ground->height + 0.1F : 0);
        shows &= rect_contains(area, mouse_orbit_project(orbit, place));
    }
    return shows;
}

void mouse_orbit_update(MouseOrbit *orbit, Ui *ui, const SnapGrid *ground, Rect area)
{
    OrbitAim *shown = &orbit->shown;
    mouse_ease(ui, &shown->yaw, orbit->wanted.yaw, 16);
    mouse_ease(ui, &shown->pitch, orbit->wanted.pitch, 16);
    mouse_ease(ui, &shown->zoom, orbit->wanted.zoom, 16);
    orbit->moving = shown->yaw != orbit->wanted.yaw || shown->pitch != orbit->wanted.pitch ||
                    shown->zoom != orbit->wanted.zoom;
    orbit->bounds = ui->bounds;
    orbit->to_world = mouse_space_matrix(ground);
    const vec3s middle = middle_of(ground);
    float near = 4;
    float far = 36;
    for (int halving = 0; halving < 14; halving++) {
        const float distance = (near + far) / 2;
        stand(orbit, (OrbitAim){shown->yaw, shown->pitch, 1}, middle, distance);
        *(shows_all(orbit, ground, area) ? &far : &near) = distance;
    }
    stand(orbit, *shown, glms_vec3_lerp(orbit->anchor, middle, fminf(shown->zoom, 1)), far);
}

Ray mouse_orbit_ray(const MouseOrbit *orbit, Point point)
{
    const vec3s direction = camera_ray(orbit->camera, orbit->bounds, point);
    return (Ray){glms_mat4_mulv3(glms_mat4_inv(orbit->to_world), orbit->camera.eye, 1),
                 glms_vec3_normalize(direction), INFINITY};
}

Point mouse_orbit_project(const MouseOrbit *orbit, vec3s place)
{
    Point point;
    camera_project(orbit->camera, orbit->bounds, glms_mat4_mulv3(orbit->to_world, place, 1), &point);
    return point;
}

Direction mouse_orbit_direction(const MouseOrbit *orbit, Direction direction)
{
    return (Direction)tile_snap_nearest_facing(direction, (int)-glm_deg(orbit->wanted.yaw));
}

float mouse_space_entry(Ray ray, SnapCell cell, float low, float high)
{
    const Bounds box = {xyz(cell.x, low, cell.y), xyz((float)cell.x + 1, high, (float)cell.y + 1)};
    return bounds_entry(box, ray.origin, ray.direction);
}

vec3s mouse_space_pick(const SnapGrid *grid, Ray ray, float *distance)
{
    *distance = (MOUSE_FLOOR_Y - ray.origin.y) / fminf(ray.direction.y, -0.05F);
    for (int i = 0; i < grid->width * grid->height; i++) {
        const SnapCell cell = {(int8_t)(i % grid->width), (int8_t)(i / grid->width)};
        const SnapColumn column = snap_grid_at(grid, cell);
        if (column.height != SNAP_FLOOR) {
            const float top = (float)column.height + (column.cap == CAP_WEDGE ? 0.55F : 0);
            *distance = fminf(*distance, mouse_space_entry(ray, cell, -APRON, top));
        }
    }
    return vec3_along(ray.origin, ray.direction, *distance + 0.002F);
}
