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

/* `metres` is the place on the surface, for a texture that repeats. */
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

static SketchVertex vertex_at(const Pen *pen, vec3s position, vec3s normal, vec2s along, vec2s metres)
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
    SketchVertex vertex = vertex_at(face->pen, position, face->normal, (vec2s){{across, up}}, metres);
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

Sheet sheet_new(int columns, int rows)
{
    vec3s *points = memory_new((size_t)columns * rows * 2, sizeof *points);
    return (Sheet){columns, rows, points, points + columns * rows};
}

/* Moves the sheet into the room's frame; a two-sided one is lit on the side that mostly faces the room. */
static void sheet_place(Sheet *sheet, const Sketch *sketch, const Pen *pen)
{
    const mat3s for_normals = glms_mat3_transpose(glms_mat3_inv(glms_mat4_pick3(pen->frame)));
    const int count = sheet->columns * sheet->rows;
    float facing = 0;
    for (int i = 0; i < count; i++) {
        sheet->points[i] = pen_point(pen, sheet->points[i]);
        sheet->normals[i] = glms_vec3_normalize(glms_mat3_mulv(for_normals, sheet->normals[i]));
        facing += glms_vec3_dot(sheet->normals[i],
                                vec3_towards(sheet->points[i], sketch_viewpoint(sketch, sheet->points[i])));
    }
    for (int i = 0; i < count && facing < 0 && pen->surface.flags & SURFACE_TWO_SIDED; i++) {
        sheet->normals[i] = glms_vec3_negate(sheet->normals[i]);
    }
}

/* The distances along a line of `count` points that lie `stride` apart. */
static void measure_line(const vec3s *points, int count, int stride, float *distances)
{
    for (int i = 1; i < count; i++) {
        distances[i] = distances[i - 1] + glms_vec3_distance(points[(i - 1) * stride], points[i * stride]);
    }
}

/* The end of a leg or a neck is often buried in what it joins, so its light is taken from further along. */
static vec3s shift_from_ends(const Sheet *sheet, int at)
{
    const int last = sheet->columns * sheet->rows - 1;
    const vec3s before = sheet->points[at >= sheet->columns ? at - sheet->columns : at];
    const vec3s after = sheet->points[at + sheet->columns <= last ? at + sheet->columns : at];
    const vec3s shift =
        glms_vec3_scale(glms_vec3_sub(glms_vec3_center(before, after), sheet->points[at]), 0.6F);
    return vec3_along(shift, sheet->normals[at], fmaxf(0, -glms_vec3_dot(shift, sheet->normals[at])));
}

void sketch_sheet(Sketch *sketch, const Pen *pen, Sheet sheet)
{
    sheet_place(&sheet, sketch, pen);
    float *across = memory_new(sheet.columns + sheet.rows, sizeof *across);
    float *up = across + sheet.columns;
    measure_line(sheet.points + sheet.rows / 2 * sheet.columns, sheet.columns, 1, across);
    measure_line(sheet.points + sheet.columns / 2, sheet.rows, sheet.columns, up);
    const float height = up[sheet.rows - 1];
    const bool grain_up = !(pen->surface.flags & SURFACE_ALIGNED) && height > across[sheet.columns - 1];
    const int first = sketch->vertices.count;
    for (int row = 0; row < sheet.rows; row++) {
        const float v =
            sheet.rows_by_length && height > 0 ? up[row] / height : (float)row / (float)(sheet.rows - 1);
        for (int column = 0; column < sheet.columns; column++) {
            const int at = row * sheet.columns + column;
            const vec2s along = {{(float)column / (float)(sheet.columns - 1), v}};
            const vec2s metres = {{grain_up ? up[row] : across[column], grain_up ? across[column] : up[row]}};
            SketchVertex vertex = vertex_at(pen, sheet.points[at], sheet.normals[at], along, metres);
            vertex.sample.position = glms_vec3_add(vertex.sample.position, shift_from_ends(&sheet, at));
            LIST_PUSH(sketch->vertices, vertex);
            if (row > 0 && column > 0) {
                const int newest = first + at;
                const int below = newest - sheet.columns;
                sketch_triangle(sketch, pen, below - 1, below, newest);
                sketch_triangle(sketch, pen, below - 1, newest, newest - 1);
            }
        }
    }
    free(across);
    free(sheet.points);
}
