/* The primitives that are made of flat faces. */
#include "geometry/primitives.h"

#include "geometry/vectors.h"

#include <stdlib.h>
#include <string.h>

/* The corners of a rectangle from above, anticlockwise from the front left: side n follows corner n. */
static const vec2s plan_corners[4] = {{{-1, 1}}, {{1, 1}}, {{1, -1}}, {{-1, -1}}};

static vec3s plan_corner(int corner, vec2s half, float y)
{
    return xyz(plan_corners[corner % 4].x * half.x, y, plan_corners[corner % 4].y * half.y);
}

/* A picture goes on the front of a solid; its other faces take the colour near the picture's top left. */
static Pen pen_for_edges(const Pen *pen)
{
    Pen plain = *pen;
    const vec4s window = pen->has_window ? pen->window : (vec4s){{0, 0, 1, 1}};
    plain.has_window = pen->has_window || !pen->surface.repeats;
    plain.window = (vec4s){{window.x + window.z * 0.25F, window.y + window.w * 0.015F, 0, 0}};
    return plain;
}

void primitive_box(Sketch *sketch, const Pen *pen, vec3s size, unsigned omit)
{
    const vec2s half = {{size.x / 2, size.z / 2}};
    const Pen plain = pen_for_edges(pen);
    vec3s top[4];
    vec3s bottom[4];
    for (int side = 0; side < 4; side++) {
        top[side] = plan_corner(side, half, size.y);
        bottom[3 - side] = plan_corner(side, half, 0);
        if (!(omit >> side & 1)) {
            sketch_quad(sketch, side == 0 ? pen : &plain,
                        (vec3s[]){bottom[3 - side], plan_corner(side + 1, half, 0),
                                  plan_corner(side + 1, half, size.y), top[side]});
        }
    }
    if (!(omit & BOX_TOP)) {
        sketch_quad(sketch, &plain, top);
    }
    if (!(omit & BOX_BOTTOM)) {
        sketch_quad(sketch, &plain, bottom);
    }
}

static void upright_corners(vec2s low, vec2s high, float z, vec3s corners[4])
{
    corners[0] = xyz(low.x, low.y, z);
    corners[1] = xyz(high.x, low.y, z);
    corners[2] = xyz(high.x, high.y, z);
    corners[3] = xyz(low.x, high.y, z);
}

void primitive_panel(Sketch *sketch, const Pen *pen, vec2s size)
{
    primitive_box(sketch, pen, xyz(size.x, size.y, 0), ~(unsigned)BOX_FRONT);
}

void primitive_flat(Sketch *sketch, const Pen *pen, vec2s size)
{
    const vec2s half = glms_vec2_scale(size, 0.5F);
    sketch_quad(sketch, pen,
                (vec3s[]){plan_corner(0, half, 0), plan_corner(1, half, 0), plan_corner(2, half, 0),
                          plan_corner(3, half, 0)});
}

/* A rectangle as shares of a wall's width and height. */
typedef struct Hole {
    vec2s low, high;
} Hole;

/* The nearest edge of any hole beyond `from`, or the end of the wall. */
static float next_edge(const Hole *holes, int count, int axis, float from)
{
    float next = 1;
    for (int i = 0; i < count * 2; i++) {
        const float edge = (i % 2 ? holes[i / 2].high : holes[i / 2].low).raw[axis];
        next = edge > from + 1e-5F ? fminf(next, edge) : next;
    }
    return next;
}

static bool is_in_hole(const Hole *holes, int count, vec2s point)
{
    for (const Hole *hole = holes; hole < holes + count; hole++) {
        if (point.x > hole->low.x && point.x < hole->high.x && point.y > hole->low.y &&
            point.y < hole->high.y) {
            return true;
        }
    }
    return false;
}

static int find_holes(const Sketch *sketch, const Pen *pen, vec2s size, Hole *holes)
{
    const mat4s to_local = glms_mat4_inv(pen->frame);
    int count = 0;
    for (int i = 0; i < sketch->cuts.count; i++) {
        const Cut *cut = &sketch->cuts.items[i];
        const vec3s foot = glms_mat4_mulv3(to_local, cut->foot, 1);
        if (cut->height > 0 && cut_is_in(cut, pen->frame)) {
            holes[count++] =
                (Hole){{{(foot.x - cut->width / 2) / size.x + 0.5F, foot.y / size.y}},
                       {{(foot.x + cut->width / 2) / size.x + 0.5F, (foot.y + cut->height) / size.y}}};
        }
    }
    return count;
}

/* All the remnants share one face, so that neither light nor texture shows a seam. */
void primitive_wall(Sketch *sketch, const Pen *pen, vec2s size)
{
    vec3s corners[4];
    upright_corners((vec2s){{-size.x / 2, 0}}, (vec2s){{size.x / 2, size.y}}, 0, corners);
    Facet face;
    if (!face_begin(&face, sketch, pen, corners)) {
        return;
    }
    Hole *holes = memory_new(sketch->cuts.count + 1, sizeof *holes);
    const int count = find_holes(sketch, pen, size, holes);
    vec2s low = {{0, 0}};
    while (low.y < 1) {
        const vec2s high = {{next_edge(holes, count, 0, low.x), next_edge(holes, count, 1, low.y)}};
        if (!is_in_hole(holes, count, glms_vec2_lerp(low, high, 0.5F))) {
            face_rectangle(&face, low, high);
        }
        low = high.x < 1 ? (vec2s){{high.x, low.y}} : (vec2s){{0, high.y}};
    }
    free(holes);
}

void primitive_straight_moulding(Sketch *sketch, const Pen *pen, Profile profile, float length)
{
    for (int i = 1; i < profile.count; i++) {
        const vec2s from = profile.points[i - 1];
        const vec2s to = profile.points[i];
        sketch_quad(sketch, pen,
                    (vec3s[]){xyz(-length / 2, from.y, from.x), xyz(length / 2, from.y, from.x),
                              xyz(length / 2, to.y, to.x), xyz(-length / 2, to.y, to.x)});
    }
}

void primitive_mitred_moulding(Sketch *sketch, const Pen *pen, Profile profile, vec2s size, unsigned omit)
{
    for (int i = 1; i < profile.count; i++) {
        vec3s rings[2][4];
        for (int corner = 0; corner < 8; corner++) {
            const vec2s point = profile.points[i - 1 + corner / 4];
            vec3s place = plan_corner(corner, glms_vec2_adds(glms_vec2_scale(size, 0.5F), point.x), point.y);
            /* Beside a side that is left out, the moulding ends square. */
            if (omit & (place.z < 0 ? BOX_BACK : BOX_FRONT)) {
                place.z = copysignf(size.y / 2, place.z);
            }
            if (omit & (place.x < 0 ? BOX_LEFT : BOX_RIGHT)) {
                place.x = copysignf(size.x / 2, place.x);
            }
            rings[corner / 4][corner % 4] = place;
        }
        for (int side = 0; side < 4; side++) {
            const int next = (side + 1) % 4;
            if (!(omit >> side & 1)) {
                sketch_quad(sketch, pen,
                            (vec3s[]){rings[0][side], rings[0][next], rings[1][next], rings[1][side]});
            }
        }
    }
}

void primitive_frame(Sketch *sketch, const Pen *pen, Profile profile, vec2s size, unsigned omit)
{
    static const BoxSide sides[4] = {BOX_BOTTOM, BOX_RIGHT, BOX_TOP, BOX_LEFT};
    Pen banded = *pen;
    for (int i = 1; i < profile.count; i++) {
        vec3s rings[2][4];
        for (int ring = 0; ring < 2; ring++) {
            const vec2s point = profile.points[i - 1 + ring];
            float insets[4];
            for (int side = 0; side < 4; side++) {
                insets[side] = omit & sides[side] ? 0 : point.x;
            }
            upright_corners((vec2s){{insets[3] - size.x / 2, insets[0]}},
                            (vec2s){{size.x / 2 - insets[1], size.y - insets[2]}}, point.y, rings[ring]);
        }
        /* Alternate bands are lighter, so that the profile reads even in flat light. */
        banded.surface.colour = glms_vec3_scale(pen->surface.colour, i % 2 ? 0.97F : 1.1F);
        for (int side = 0; side < 4; side++) {
            const int next = (side + 1) % 4;
            if (!(omit & sides[side])) {
                sketch_quad(sketch, &banded,
                            (vec3s[]){rings[0][side], rings[0][next], rings[1][next], rings[1][side]});
            }
        }
    }
}

/* Twice the area, positive if the corners run anticlockwise. */
static float turning(vec2s first, vec2s second, vec2s third)
{
    return glms_vec2_cross(glms_vec2_sub(second, first), glms_vec2_sub(third, first));
}

static bool is_ear(const vec2s *points, int count, int tip, float least_turning)
{
    const vec2s before = points[(tip + count - 1) % count];
    const vec2s after = points[(tip + 1) % count];
    if (turning(before, points[tip], after) < least_turning) {
        return false;
    }
    for (int i = 2; i < count - 1; i++) {
        const vec2s other = points[(tip + i) % count];
        if (turning(before, points[tip], other) > 0 && turning(points[tip], after, other) > 0 &&
            turning(after, before, other) >= 0) {
            return false;
        }
    }
    return true;
}

/* An ear of no area would leave a seam for the ink to find, so it is the last resort. `count` if there is
 * none. */
static int find_ear(const vec2s *points, int count)
{
    for (int attempt = 0; attempt < 2 * count; attempt++) {
        if (is_ear(points, count, attempt % count, attempt < count ? 1e-9F : -1e-9F)) {
            return attempt % count;
        }
    }
    return count;
}

/* Fills an anticlockwise outline by clipping ears; the back cap is the front one reflected. */
static bool fill_outline(Sketch *sketch, const Pen *pen, Profile outline, float z)
{
    vec2s low = outline.points[0];
    vec2s high = low;
    for (int i = 1; i < outline.count; i++) {
        low = glms_vec2_minv(low, outline.points[i]);
        high = glms_vec2_maxv(high, outline.points[i]);
    }
    vec3s corners[4];
    upright_corners(low, high, z, corners);
    Facet face;
    if (!face_begin(&face, sketch, pen, corners)) {
        return true;
    }
    int count = outline.count;
    vec2s *left = memory_new(count, sizeof *left);
    int *vertices = memory_new(count, sizeof *vertices);
    for (int i = 0; i < count; i++) {
        left[i] = outline.points[i];
        vertices[i] = face_vertex(&face, (left[i].x - low.x) / (high.x - low.x),
                                  (left[i].y - low.y) / (high.y - low.y));
    }
    for (int tip; count > 2 && (tip = find_ear(left, count)) < count;) {
        sketch_triangle(sketch, pen, vertices[(tip + count - 1) % count], vertices[tip],
                        vertices[(tip + 1) % count]);
        count--;
        memmove(&left[tip], &left[tip + 1], (count - tip) * sizeof *left);
        memmove(&vertices[tip], &vertices[tip + 1], (count - tip) * sizeof *vertices);
    }
    free(left);
    free(vertices);
    return count <= 2;
}

/* Copies an outline so that it runs anticlockwise and no point follows its twin. */
static int tidy_outline(Profile outline, vec2s *tidied)
{
    float area = 0;
    for (int i = 2; i < outline.count; i++) {
        area += turning(outline.points[0], outline.points[i - 1], outline.points[i]);
    }
    int count = 0;
    for (int i = 0; i < outline.count; i++) {
        const int at = area < 0 ? outline.count - 1 - i : i;
        if (glms_vec2_distance(outline.points[at], outline.points[(at + 1) % outline.count]) > 1e-5F) {
            tidied[count++] = outline.points[at];
        }
    }
    return count;
}

bool primitive_extrusion(Sketch *sketch, const Pen *pen, Profile outline, float depth)
{
    vec2s *points = memory_new(outline.count, sizeof *points);
    outline = (Profile){points, tidy_outline(outline, points)};
    const float z = depth / 2;
    bool filled = fill_outline(sketch, pen, outline, z);
    if (depth > 0) {
        Pen back = *pen;
        back.frame = glms_scale(pen->frame, xyz(1, 1, -1));
        filled &= fill_outline(sketch, &back, outline, z);
    }
    const Pen plain = pen_for_edges(pen);
    for (int i = 0; i < outline.count && depth > 0; i++) {
        const vec2s from = points[i];
        const vec2s to = points[(i + 1) % outline.count];
        sketch_quad(sketch, &plain,
                    (vec3s[]){xyz(from.x, from.y, -z), xyz(to.x, to.y, -z), xyz(to.x, to.y, z),
                              xyz(from.x, from.y, z)});
    }
    free(points);
    return filled;
}
