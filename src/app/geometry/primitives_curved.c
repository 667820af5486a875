/* The primitives that are made of smooth sheets. Light is worked out at their vertices, so long runs are
 * divided. */
#include "geometry/primitives.h"

#include "geometry/vectors.h"

#include <stdlib.h>

#define LONGEST_RUN 0.3F
#define CUSHION_CELL 0.11F
#define COSINE_OF_CORNER 0.45F

enum { MAX_DIVISIONS = 24, MAX_STATIONS = MAX_DIVISIONS + 5, LEAST_SIDES_TO_SOFTEN = 10 };

static int divisions_of(float length, float cell)
{
    return (int)glm_clamp(ceilf(length / cell), 1, MAX_DIVISIONS);
}

static float pen_scale(const Pen *pen)
{
    return glms_vec3_norm(glms_vec3(pen->frame.col[1]));
}

typedef struct Cushion {
    vec3s half, core;
    float radius, stuffing;
    int thinnest;
    float stations[3][MAX_STATIONS];
    int counts[3];
} Cushion;

static void cushion_divide(Cushion *cushion, int axis)
{
    const float core = cushion->core.raw[axis];
    const bool is_soft = cushion->radius > 0.025F;
    const int divisions = divisions_of(2 * core, CUSHION_CELL);
    float *station = cushion->stations[axis];
    *station++ = -core - cushion->radius;
    if (is_soft) {
        *station++ = -core - cushion->radius * 0.42F;
    }
    for (int i = 0; i <= divisions; i++) {
        *station++ = core * (2 * (float)i / (float)divisions - 1);
    }
    if (is_soft) {
        *station++ = core + cushion->radius * 0.42F;
    }
    *station++ = core + cushion->radius;
    cushion->counts[axis] = (int)(station - cushion->stations[axis]);
}

/* Pulls a point of the square box onto the rounded one, then swells it through its thinnest measure. */
static void cushion_round(const Cushion *cushion, vec3s square, vec3s *point, vec3s *normal)
{
    const vec3s inner =
        glms_vec3_maxv(glms_vec3_minv(square, cushion->core), glms_vec3_negate(cushion->core));
    *normal = vec3_towards(inner, square);
    *point = vec3_along(inner, *normal, cushion->radius);
    const vec3s share = glms_vec3_div(*point, cushion->half);
    float swell = cushion->stuffing * share.raw[cushion->thinnest];
    for (int other = 1; other < 3; other++) {
        const int axis = (cushion->thinnest + other) % 3;
        swell *= 1 - share.raw[axis] * share.raw[axis];
        normal->raw[axis] += 2 * cushion->stuffing * fabsf(share.raw[cushion->thinnest]) * share.raw[axis] /
                             cushion->half.raw[axis];
    }
    point->raw[cushion->thinnest] += swell;
    point->y += cushion->half.y;
}

void primitive_rounded_box(Sketch *sketch, const Pen *pen, vec3s size, float radius, float stuffing)
{
    /* For each side: the axes and signs of its rows and columns, and which end of the third axis it is at. */
    static const struct {
        int sign, across, across_sign, up, up_sign;
    } sides[] = {{1, 0, 1, 1, 1},  {1, 2, -1, 1, 1}, {-1, 0, -1, 1, 1},
                 {-1, 2, 1, 1, 1}, {1, 0, 1, 2, -1}, {-1, 0, 1, 2, 1}};
    Cushion cushion = {.half = glms_vec3_scale(size, 0.5F), .stuffing = stuffing};
    cushion.radius = fminf(radius, glms_vec3_min(cushion.half) * 0.98F);
    cushion.core = glms_vec3_subs(cushion.half, cushion.radius);
    for (int axis = 0; axis < 3; axis++) {
        cushion_divide(&cushion, axis);
        cushion.thinnest = size.raw[axis] < size.raw[cushion.thinnest] ? axis : cushion.thinnest;
    }
    for (int side = 0; side < COUNT_OF(sides); side++) {
        const int across = sides[side].across;
        const int up = sides[side].up;
        const Sheet sheet = sheet_new(cushion.counts[across], cushion.counts[up]);
        for (int at = 0; at < sheet.columns * sheet.rows; at++) {
            vec3s square = glms_vec3_scale(cushion.half, (float)sides[side].sign);
            square.raw[across] =
                cushion.stations[across][at % sheet.columns] * (float)sides[side].across_sign;
            square.raw[up] = cushion.stations[up][at / sheet.columns] * (float)sides[side].up_sign;
            cushion_round(&cushion, square, &sheet.points[at], &sheet.normals[at]);
        }
        sketch_sheet(sketch, pen, sheet);
    }
}

typedef struct Ring {
    vec2s point, normal;
} Ring;

typedef LIST_OF(Ring) Rings;

/* The outward normal of the profile's run from point `from`; past an end, of the nearest run. */
static vec2s run_normal(Profile profile, int from)
{
    from = CLAMP(from, 0, profile.count - 2);
    const vec2s run = glms_vec2_sub(profile.points[from + 1], profile.points[from]);
    return glms_vec2_normalize((vec2s){{run.y, -run.x}});
}

static void rings_add(Rings *rings, Ring ring, float scale)
{
    if (rings->count > 0) {
        const Ring last = rings->items[rings->count - 1];
        const int divisions = divisions_of(glms_vec2_distance(last.point, ring.point) * scale, LONGEST_RUN);
        for (int i = 1; i < divisions; i++) {
            const float share = (float)i / (float)divisions;
            LIST_PUSH(*rings, (Ring){glms_vec2_lerp(last.point, ring.point, share),
                                     glms_vec2_lerp(last.normal, ring.normal, share)});
        }
    }
    LIST_PUSH(*rings, ring);
}

/* A sharp corner gets a ring for each side of it. A middling one between long runs is cut off, if `soften`.
 */
static Rings rings_of(Profile profile, float scale, bool soften)
{
    Rings rings = {0};
    for (int i = 0; i < profile.count; i++) {
        const vec2s point = profile.points[i];
        const vec2s before = profile.points[MAX(i - 1, 0)];
        const vec2s after = profile.points[MIN(i + 1, profile.count - 1)];
        const vec2s normals[2] = {run_normal(profile, i - 1), run_normal(profile, i)};
        const vec2s mean = glms_vec2_normalize(glms_vec2_add(normals[0], normals[1]));
        const float cosine = glms_vec2_dot(normals[0], normals[1]);
        const float shorter =
            fminf(glms_vec2_distance(before, point), glms_vec2_distance(point, after)) * scale;
        if (cosine < COSINE_OF_CORNER) {
            rings_add(&rings, (Ring){point, normals[0]}, scale);
            rings_add(&rings, (Ring){point, normals[1]}, scale);
        } else if (soften && cosine < 0.97F && shorter > 0.025F) {
            rings_add(&rings,
                      (Ring){glms_vec2_lerp(point, before, 0.27F), glms_vec2_lerp(normals[0], mean, 0.5F)},
                      scale);
            rings_add(&rings,
                      (Ring){glms_vec2_lerp(point, after, 0.27F), glms_vec2_lerp(normals[1], mean, 0.5F)},
                      scale);
        } else {
            rings_add(&rings, (Ring){point, mean}, scale);
        }
    }
    return rings;
}

static void spin_rings(Sketch *sketch, const Pen *pen, Rings rings, Spin spin)
{
    Sheet sheet = sheet_new(spin.sides + 1, rings.count);
    sheet.rows_by_length = true;
    for (int column = 0; column < sheet.columns; column++) {
        const float angle = glm_rad(spin.arc * ((float)column / (float)spin.sides - 0.5F));
        const float sine = sinf(angle);
        const float cosine = cosf(angle);
        for (int row = 0; row < sheet.rows; row++) {
            const Ring ring = rings.items[row];
            sheet.points[row * sheet.columns + column] =
                xyz(ring.point.x * sine, ring.point.y, ring.point.x * cosine);
            sheet.normals[row * sheet.columns + column] =
                xyz(ring.normal.x * sine, ring.normal.y, ring.normal.x * cosine);
        }
    }
    free(rings.items);
    sketch_sheet(sketch, pen, sheet);
}

void primitive_lathe(Sketch *sketch, const Pen *pen, Profile profile, Spin spin)
{
    spin_rings(sketch, pen, rings_of(profile, pen_scale(pen), spin.sides >= LEAST_SIDES_TO_SOFTEN), spin);
}

void primitive_ball(Sketch *sketch, const Pen *pen, vec3s radii, Spin spin)
{
    const int bands = MAX(spin.sides / 2, 2);
    Rings rings = {0};
    for (int i = 0; i <= bands; i++) {
        const float angle = GLM_PIf * (float)i / (float)bands;
        const vec2s point = {{i < bands ? sinf(angle) : 0, -cosf(angle)}};
        LIST_PUSH(rings, (Ring){point, point});
    }
    Pen scaled = *pen;
    scaled.frame = glms_scale(pen->frame, radii);
    spin_rings(sketch, &scaled, rings, spin);
}

void primitive_tube(Sketch *sketch, const Pen *pen, const vec3s *path, int count, vec2s radii, int sides)
{
    const Sheet sheet = sheet_new(sides + 1, count);
    vec3s across = vec3_across(vec3_towards(path[0], path[1]));
    for (int row = 0; row < count; row++) {
        /* Carrying the last ring's axis along keeps the tube from twisting. */
        const vec3s onward = vec3_towards(path[MAX(row - 1, 0)], path[MIN(row + 1, count - 1)]);
        across = glms_vec3_normalize(vec3_along(across, onward, -glms_vec3_dot(across, onward)));
        const vec3s third = glms_vec3_cross(onward, across);
        const float radius = glm_lerp(radii.x, radii.y, (float)row / (float)(count - 1));
        for (int column = 0; column <= sides; column++) {
            const float angle = 2 * GLM_PIf * (float)(column % sides) / (float)sides;
            const vec3s normal = vec3_along(glms_vec3_scale(across, cosf(angle)), third, sinf(angle));
            sheet.normals[row * sheet.columns + column] = normal;
            sheet.points[row * sheet.columns + column] = vec3_along(path[row], normal, radius);
        }
    }
    sketch_sheet(sketch, pen, sheet);
}

void primitive_bezier_tube(Sketch *sketch, const Pen *pen, const vec3s *controls, int count, vec2s radii,
                           int sides)
{
    const int by_length =
        divisions_of(glms_vec3_distance(controls[0], controls[count - 1]) * pen_scale(pen), LONGEST_RUN);
    const int divisions = count == 2 ? by_length : CLAMP(3 * (count - 1), by_length, MAX_DIVISIONS);
    vec3s path[MAX_DIVISIONS + 1] = {0};
    vec3s *between = memory_new(count, sizeof *between);
    for (int step = 0; step <= divisions; step++) {
        for (int left = count; left > 0; left--) {
            for (int i = 0; i < left; i++) {
                between[i] = left == count
                                 ? controls[i]
                                 : glms_vec3_lerp(between[i], between[i + 1], (float)step / (float)divisions);
            }
        }
        path[step] = between[0];
    }
    free(between);
    primitive_tube(sketch, pen, path, divisions + 1, radii, sides);
}

void primitive_patch(Sketch *sketch, const Pen *pen, Sheet sheet)
{
    /* Each cell adds its normal to its corners, which also serves where an edge shrinks to a point. */
    for (int row = 1; row < sheet.rows; row++) {
        for (int column = 1; column < sheet.columns; column++) {
            const int at = row * sheet.columns + column;
            const int corners[4] = {at - sheet.columns - 1, at - sheet.columns, at, at - 1};
            const vec3s normal = glms_vec3_normalize(
                glms_vec3_cross(vec3_towards(sheet.points[corners[0]], sheet.points[corners[2]]),
                                vec3_towards(sheet.points[corners[1]], sheet.points[corners[3]])));
            for (int i = 0; i < 4; i++) {
                sheet.normals[corners[i]] = glms_vec3_add(sheet.normals[corners[i]], normal);
            }
        }
    }
    sketch_sheet(sketch, pen, sheet);
}
