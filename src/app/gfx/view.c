#include "gfx/view.h"

#include "meanderley/memory.h"

#include <epoxy/gl.h>

#define PEN_UNITS_HIGH 720.0F
#define INK_MARGIN 4.0F /* in the pen's units */

bool area_is_empty(Area area)
{
    return area.left >= area.right || area.bottom >= area.top;
}

int area_pixels(Area area)
{
    return (area.right - area.left) * (area.top - area.bottom);
}

Area area_overlap(Area first, Area second)
{
    return (Area){MAX(first.left, second.left), MAX(first.bottom, second.bottom),
                  MIN(first.right, second.right), MIN(first.top, second.top)};
}

Area area_union(Area first, Area second)
{
    if (area_is_empty(first) || area_is_empty(second)) {
        return area_is_empty(first) ? second : first;
    }
    return (Area){MIN(first.left, second.left), MIN(first.bottom, second.bottom),
                  MAX(first.right, second.right), MAX(first.top, second.top)};
}

void area_scissor(Area area)
{
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.left, area.bottom, area.right - area.left, area.top - area.bottom);
}

View view_of_camera(Camera camera, int width, int height)
{
    return (View){.to_clip = camera_matrix(camera, (float)width / (float)height),
                  .eye = camera.eye,
                  .width = width,
                  .height = height,
                  .area = {0, 0, width, height},
                  .pen = (float)height / PEN_UNITS_HIGH,
                  .focal = (float)height / (2 * tanf(camera.field / 2)),
                  .vignetted = true};
}

static bool cut_at_depth(vec4s *from, vec4s *to, float depth)
{
    if (from->w < depth && to->w < depth) {
        return false;
    }
    if (from->w < depth || to->w < depth) {
        vec4s *behind = from->w < depth ? from : to;
        *behind = glms_vec4_lerp(*from, *to, (depth - from->w) / (to->w - from->w));
    }
    return true;
}

bool line_cut_at_near(vec4s *from, vec4s *to)
{
    return cut_at_depth(from, to, CAMERA_NEAR * 1.05F);
}

static Area area_round_point(const View *view, vec4s clip)
{
    float x = (glm_clamp(clip.x / clip.w, -2, 2) + 1) / 2 * (float)view->width;
    float y = (glm_clamp(clip.y / clip.w, -2, 2) + 1) / 2 * (float)view->height;
    float margin = INK_MARGIN * view->pen + 1;
    return (Area){(int)(x - margin), (int)(y - margin), (int)(x + margin), (int)(y + margin)};
}

Area view_area_of(const View *view, Bounds bounds)
{
    Area area = {0};
    if (bounds_is_empty(bounds)) {
        return area;
    }
    vec4s corners[8];
    for (int corner = 0; corner < 8; corner++) {
        corners[corner] = view_project(view, bounds_corner(bounds, corner));
    }
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 1; axis < 8; axis *= 2) {
            vec4s from = corners[corner];
            vec4s to = corners[corner ^ axis];
            /* Far inside the near plane, since a doorway shows its room even as the eye passes through. */
            if (cut_at_depth(&from, &to, 1e-4F)) {
                area = area_union(area, area_round_point(view, from));
            }
        }
    }
    return area_overlap(area, view->area);
}

View view_within(const View *view, mat4s transform)
{
    View within = *view;
    within.to_clip = glms_mat4_mul(view->to_clip, transform);
    within.eye = glms_mat4_mulv3(glms_mat4_inv(transform), view->eye, 1);
    return within;
}

/* The plane on whose inner side `sign` times a clip coordinate is at least `sign` times that of `pixel`. */
static vec4s side_plane(vec4s coordinate_row, vec4s depth_row, float pixel, int size, float sign)
{
    float limit = 2 * pixel / (float)size - 1;
    vec4s plane = glms_vec4_sub(coordinate_row, glms_vec4_scale(depth_row, limit));
    return glms_vec4_scale(plane, sign / glms_vec3_norm(glms_vec3(plane)));
}

Frustum view_frustum(const View *view)
{
    mat4s rows = glms_mat4_transpose(view->to_clip);
    float margin = INK_MARGIN * view->pen;
    Area area = view->area;
    return (Frustum){{side_plane(rows.col[0], rows.col[3], (float)area.left - margin, view->width, 1),
                      side_plane(rows.col[0], rows.col[3], (float)area.right + margin, view->width, -1),
                      side_plane(rows.col[1], rows.col[3], (float)area.bottom - margin, view->height, 1),
                      side_plane(rows.col[1], rows.col[3], (float)area.top + margin, view->height, -1)}};
}

bool frustum_touches(const Frustum *frustum, vec3s centre, float radius)
{
    for (int side = 0; side < COUNT_OF(frustum->sides); side++) {
        if (glms_vec4_dot(frustum->sides[side], glms_vec4(centre, 1)) < -radius) {
            return false;
        }
    }
    return true;
}
