#include "geometry/sketch.h"

#include "geometry/vectors.h"

#include <stdlib.h>

#define LEAST_CHARTED_SIDE 0.42F
#define CUT_REACH 0.7F
#define SAMPLE_LIFT 0.004F

bool cut_is_in(const Cut *cut, mat4s wall)
{
    const vec3s inward = frame_forward(wall);
    return glms_vec3_dot(cut->inward, inward) > 0.9F &&
           fabsf(glms_vec3_dot(glms_vec3_sub(cut->foot, frame_origin(wall)), inward)) < CUT_REACH;
}

void sketch_free(Sketch *sketch)
{
    room_model_release(&sketch->model);
    free(sketch->vertices.items);
    free(sketch->triangles.items);
    free(sketch->charts.items);
    free(sketch->lights.items);
    free(sketch->cuts.items);
    free(sketch->sightings.items);
}

Mesh *sketch_mesh(Sketch *sketch, int piece)
{
    return piece == NO_PIECE ? &sketch->model.mesh : &sketch->model.pieces.items[piece].mesh;
}

vec3s sketch_viewpoint(const Sketch *sketch, vec3s position)
{
    const float furthest = sketch->model.plan.is_long ? -ROOM_PITCH : 0;
    return xyz(0, EYE_HEIGHT, glm_clamp(position.z, furthest, 0) + 1);
}

Bounds sketch_triangle_bounds(const Sketch *sketch, const Triangle *triangle)
{
    Bounds bounds = bounds_empty();
    for (int corner = 0; corner < 3; corner++) {
        bounds = bounds_with(bounds, sketch->vertices.items[triangle->corners[corner]].position);
    }
    return bounds;
}

vec3s pen_point(const Pen *pen, vec3s local)
{
    return glms_mat4_mulv3(pen->frame, local, 1);
}

static bool pen_is_mirrored(const Pen *pen)
{
    return glms_mat3_det(glms_mat4_pick3(pen->frame)) < 0;
}

static bool pen_stretches(const Pen *pen)
{
    return pen->has_window || !pen->surface.repeats;
}

static vec2s texture_place(const Pen *pen, vec2s along, vec2s metres)
{
    if (pen_stretches(pen)) {
        const vec4s window = pen->has_window ? pen->window : (vec4s){{0, 0, 1, 1}};
        return (vec2s){{window.x + along.x * window.z, window.y + (1 - along.y) * window.w}};
    }
    if (pen->surface.angle != 0) {
        metres = glms_vec2_rotate(metres, glm_rad(pen->surface.angle));
    }
    return (vec2s){{metres.x / pen->surface.tile.x, -metres.y / pen->surface.tile.y}};
}

SketchVertex pen_vertex(const Pen *pen, vec3s position, vec3s normal, vec2s along, vec2s metres)
{
    const Coat *surface = &pen->surface;
    const vec3s seen = glms_vec3_mul(surface->colour, surface->average);
    return (SketchVertex){
        .position = position,
        .sample = {vec3_along(position, normal, SAMPLE_LIFT), normal, surface->gloss},
        .colour = glms_vec3_scale(surface->colour, surface->emit > 0 ? surface->emit : 1),
        .albedo = glms_vec3_mul(seen, seen),
        .uv = texture_place(pen, along, metres),
        .along = along,
        .chart = NO_CHART,
        .piece = pen->piece,
        .emits = surface->emit > 0,
    };
}

void sketch_triangle(Sketch *sketch, const Pen *pen, int first, int second, int third)
{
    const bool mirrored = pen_is_mirrored(pen);
    const int corners[3] = {first, mirrored ? third : second, mirrored ? second : third};
    const SketchVertex *vertices = sketch->vertices.items;
    const vec3s normal =
        glms_vec3_cross(glms_vec3_sub(vertices[corners[1]].position, vertices[first].position),
                        glms_vec3_sub(vertices[corners[2]].position, vertices[first].position));
    const float size = glms_vec3_norm(normal);
    if (size > 3e-8F) {
        LIST_PUSH(sketch->triangles, (Triangle){{corners[0], corners[1], corners[2]},
                                                glms_vec3_divs(normal, size),
                                                vertices[first].chart,
                                                pen->piece,
                                                pen->surface.texture,
                                                (uint8_t)pen->surface.flags,
                                                pen->owner,
                                                pen->placement,
                                                pen->dresses});
    }
}

static bool lies_against_shell(const Sketch *sketch, const Pen *pen, vec3s centre, vec3s normal)
{
    if (pen->piece != NO_PIECE || pen->surface.flags & SURFACE_TWO_SIDED) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        const float facing = normal.raw[axis];
        const float limit = facing < 0 ? sketch->interior.low.raw[axis] : sketch->interior.high.raw[axis];
        if (fabsf(facing) > 0.99F && fabsf(centre.raw[axis] - limit) < 0.012F) {
            return true;
        }
    }
    return false;
}

/* An aligned texture runs on from face to face; any other has its grain along the longer side. */
static void face_choose_axes(Facet *face, bool is_tall)
{
    if (face->pen->surface.flags & SURFACE_ALIGNED) {
        face->across = fabsf(face->normal.y) < 0.9F ? vec3_across(face->normal) : xyz(1, 0, 0);
    } else {
        face->across = vec3_towards(face->corners[0], face->corners[is_tall ? 3 : 1]);
        face->shift.x = rng_real(&face->sketch->rng, 0, 4);
        face->shift.y = rng_real(&face->sketch->rng, 0, 4);
    }
    face->up = glms_vec3_cross(face->normal, face->across);
}

bool face_begin(Facet *face, Sketch *sketch, const Pen *pen, const vec3s corners[4])
{
    *face = (Facet){.sketch = sketch, .pen = pen, .chart = NO_CHART};
    vec3s *placed = face->corners;
    for (int i = 0; i < 4; i++) {
        placed[i] = pen_point(pen, corners[i]);
    }
    const vec3s area =
        glms_vec3_cross(glms_vec3_sub(placed[2], placed[0]), glms_vec3_sub(placed[3], placed[1]));
    const vec3s centre = vec3_within(placed, 0.5F, 0.5F);
    face->normal = glms_vec3_scale_as(area, pen_is_mirrored(pen) ? -1 : 1);
    if (glms_vec3_norm2(area) == 0 || lies_against_shell(sketch, pen, centre, face->normal)) {
        return false;
    }
    const vec3s to_eye = glms_vec3_sub(sketch_viewpoint(sketch, centre), centre);
    if (pen->surface.flags & SURFACE_TWO_SIDED && glms_vec3_dot(face->normal, to_eye) < 0) {
        face->normal = glms_vec3_negate(face->normal);
    }
    const float width = glms_vec3_distance(placed[0], placed[1]);
    const float height = glms_vec3_distance(placed[0], placed[3]);
    face_choose_axes(face, height > width);
    if (fmaxf(width, height) > LEAST_CHARTED_SIDE && pen->surface.emit == 0 &&
        !(pen->surface.flags & SURFACE_UNSEEN)) {
        face->chart = sketch->charts.count;
        LIST_PUSH(sketch->charts, (Chart){{placed[0], placed[1], placed[2], placed[3]},
                                          face->normal,
                                          pen->surface.gloss,
                                          pen->piece});
    }
    return true;
}

int face_vertex(const Facet *face, float across, float up)
{
    const vec3s position = vec3_within(face->corners, across, up);
    const vec2s metres = {{glms_vec3_dot(position, face->across) + face->shift.x,
                           glms_vec3_dot(position, face->up) + face->shift.y}};
    SketchVertex vertex = pen_vertex(face->pen, position, face->normal, (vec2s){{across, up}}, metres);
    /* A corner is often buried in whatever the face rests against, so its light is taken from further in. */
    const vec3s inner = vec3_within(face->corners, glm_lerp(across, 0.5F, 0.2F), glm_lerp(up, 0.5F, 0.2F));
    vertex.sample.position = vec3_along(inner, face->normal, SAMPLE_LIFT);
    vertex.chart = face->chart;
    LIST_PUSH(face->sketch->vertices, vertex);
    return face->sketch->vertices.count - 1;
}

void face_rectangle(const Facet *face, vec2s low, vec2s high)
{
    const int first = face_vertex(face, low.x, low.y);
    face_vertex(face, high.x, low.y);
    face_vertex(face, high.x, high.y);
    face_vertex(face, low.x, high.y);
    sketch_triangle(face->sketch, face->pen, first, first + 1, first + 2);
    sketch_triangle(face->sketch, face->pen, first, first + 2, first + 3);
}

void sketch_quad(Sketch *sketch, const Pen *pen, const vec3s corners[4])
{
    Facet face;
    if (face_begin(&face, sketch, pen, corners)) {
        face_rectangle(&face, glms_vec2_zero(), glms_vec2_one());
    }
}
