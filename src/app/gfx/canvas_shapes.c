/* What the canvas draws with soft edges. A fringe one pixel wide, fading to nothing, does the anti-aliasing.
 */
#include "gfx/canvas_record.h"

#include <math.h>

enum { MAX_ARC_STEPS = 96, FADE_STEPS = 5 };

static const float quarter_turn = (float)M_PI_2;
static const Paint blended = {0};

/* A corner of a path in pixels. Moving it by `outward` moves both its edges one pixel to their left. */
typedef struct Corner {
    Point at, outward;
    Colour ink;
} Corner;

typedef struct Path {
    Corner *corners;
    int count;
    bool closed;
} Path;

static Path path_new(Canvas *canvas, int capacity, bool closed)
{
    return (Path){arena_new(&canvas->scratch, capacity + 1, sizeof(Corner)), 0, closed};
}

static bool coincide(Point first, Point second)
{
    return fabsf(first.x - second.x) + fabsf(first.y - second.y) < 0.01F;
}

static void path_add(const Canvas *canvas, Path *path, Point point, Colour ink)
{
    const Point at = canvas_to_pixels(canvas, point);
    if (path->count == 0 || !coincide(at, path->corners[path->count - 1].at)) {
        path->corners[path->count++] = (Corner){.at = at, .ink = ink};
    }
}

static Point edge_normal(const Path *path, int edge)
{
    edge = path->closed ? (edge + path->count) % path->count : CLAMP(edge, 0, path->count - 2);
    const Point from = path->corners[edge].at;
    const Point to = path->corners[(edge + 1) % path->count].at;
    const float length = sqrtf((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    return (Point){(to.y - from.y) / length, (from.x - to.x) / length};
}

/* Mitres the corners; a very sharp one is cut short. A path with too few corners to see is emptied. */
static void path_finish(Path *path)
{
    if (path->closed && path->count > 1 && coincide(path->corners[0].at, path->corners[path->count - 1].at)) {
        path->count--;
    }
    if (path->count < (path->closed ? 3 : 2)) {
        path->count = 0;
    }
    for (int i = 0; i < path->count; i++) {
        const Point before = edge_normal(path, i - 1);
        const Point after = edge_normal(path, i);
        const float spread = MAX(1 + before.x * after.x + before.y * after.y, 0.25F);
        path->corners[i].outward = (Point){(before.x + after.x) / spread, (before.y + after.y) / spread};
    }
}

static Path path_of_points(Canvas *canvas, const Point *points, int count, bool closed, Colour colour)
{
    Path path = path_new(canvas, count, closed);
    const Colour ink = canvas_ink(canvas, colour);
    for (int i = 0; i < count; i++) {
        path_add(canvas, &path, points[i], ink);
    }
    path_finish(&path);
    return path;
}

/* Enough that no chord strays a fifth of a pixel from the curve. */
static int arc_steps(const Canvas *canvas, float radius, float sweep)
{
    const int steps = (int)ceilf(fabsf(sweep) * 0.8F * sqrtf(MAX(radius, 0) * canvas_zoom(canvas)));
    return CLAMP(steps, 1, MAX_ARC_STEPS);
}

static Point on_circle(Point centre, float radius, float angle)
{
    return (Point){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
}

/* Clockwise, and shaded from top to bottom. */
static Path path_of_rounded(Canvas *canvas, Rect rect, float radius, Colour top, Colour bottom)
{
    radius = CLAMP(radius, 0, MIN(rect.width, rect.height) / 2);
    const int steps = arc_steps(canvas, radius, quarter_turn);
    const Rect core = rect_inset(rect, radius, radius);
    const Point centres[] = {{core.x + core.width, core.y + core.height},
                             {core.x, core.y + core.height},
                             {core.x, core.y},
                             {core.x + core.width, core.y}};
    const Colour top_ink = canvas_ink(canvas, top);
    const Colour bottom_ink = canvas_ink(canvas, bottom);
    Path path = path_new(canvas, 4 * (steps + 1), true);
    for (int corner = 0; corner < 4 && rect.width > 0 && rect.height > 0; corner++) {
        for (int step = 0; step <= steps; step++) {
            const Point point =
                on_circle(centres[corner], radius, (corner + (float)step / steps) * quarter_turn);
            path_add(canvas, &path, point,
                     colour_mixed(top_ink, bottom_ink, (point.y - rect.y) / rect.height));
        }
    }
    path_finish(&path);
    return path;
}

/* A contour parallel to a path, and the share of the path's ink that it has. */
typedef struct Contour {
    float offset, cover;
} Contour;

static CanvasVertex vertex_on(const Corner *corner, Contour contour)
{
    return (CanvasVertex){
        .at = {corner->at.x + corner->outward.x * contour.offset,
               corner->at.y + corner->outward.y * contour.offset},
        .colour = contour.cover == 1 ? corner->ink : colour_mixed((Colour){0}, corner->ink, contour.cover)};
}

static void add_band(Canvas *canvas, const Path *path, Contour inner, Contour outer)
{
    for (int i = 0; i < path->count - !path->closed; i++) {
        const Corner *from = &path->corners[i];
        const Corner *to = &path->corners[(i + 1) % path->count];
        canvas_quad(canvas, blended,
                    (CanvasVertex[]){vertex_on(from, inner), vertex_on(from, outer), vertex_on(to, outer),
                                     vertex_on(to, inner)});
    }
}

static void add_triangle(Canvas *canvas, const Path *path, const int corners[3], Contour contour)
{
    CanvasVertex *vertices = canvas_extend(canvas, blended, 3);
    for (int i = 0; i < 3; i++) {
        vertices[i] = vertex_on(&path->corners[corners[i]], contour);
    }
}

static void add_fan(Canvas *canvas, const Path *path, Contour contour)
{
    for (int i = 2; i < path->count; i++) {
        add_triangle(canvas, path, (int[]){0, i - 1, i}, contour);
    }
}

static void stroke(Canvas *canvas, const Path *path, float width)
{
    const float pixels = width * canvas_zoom(canvas);
    const float core = MAX(pixels - 1, 0) / 2;
    const float cover = MIN(pixels, 1);
    add_band(canvas, path, (Contour){-core - 1, 0}, (Contour){-core, cover});
    if (core > 0) {
        add_band(canvas, path, (Contour){-core, cover}, (Contour){core, cover});
    }
    add_band(canvas, path, (Contour){core, cover}, (Contour){core + 1, 0});
}

static void fill_convex(Canvas *canvas, const Path *path)
{
    add_fan(canvas, path, (Contour){-0.5F, 1});
    add_band(canvas, path, (Contour){-0.5F, 1}, (Contour){0.5F, 0});
}

/* Full cover `reach` units inside a convex path, easing to none as far outside. */
static void fill_softly(Canvas *canvas, const Path *path, float reach)
{
    const float pixels = reach * canvas_zoom(canvas);
    Contour inner = {-pixels, 1};
    add_fan(canvas, path, inner);
    for (int step = 1; step <= FADE_STEPS; step++) {
        const float left = 1 - (float)step / FADE_STEPS;
        const Contour outer = {pixels * (1 - 2 * left), left * left * (3 - 2 * left)};
        add_band(canvas, path, inner, outer);
        inner = outer;
    }
}

void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour)
{
    colour.alpha = canvas->stark && colour.alpha > UINT8_MAX * 6 / 10 ? UINT8_MAX : colour.alpha;
    canvas_rounded_gradient(canvas, rect, radius, colour, colour);
}

void canvas_rounded_gradient(Canvas *canvas, Rect rect, float radius, Colour top, Colour bottom)
{
    const Path path = path_of_rounded(canvas, canvas_snapped(canvas, rect), radius, top, bottom);
    fill_convex(canvas, &path);
}

void canvas_frame(Canvas *canvas, Rect rect, float radius, float width, Colour colour)
{
    const float zoom = canvas_zoom(canvas);
    if (canvas_upright(canvas)) {
        width = MAX(roundf(width * zoom), 1) / zoom;
    }
    const Rect middle = rect_inset(canvas_snapped(canvas, rect), width / 2, width / 2);
    const Path path = path_of_rounded(canvas, middle, radius - width / 2, colour, colour);
    stroke(canvas, &path, width);
}

void canvas_shadow(Canvas *canvas, Rect rect, float blur, Colour colour)
{
    blur = MIN(blur, MIN(rect.width, rect.height) / 2);
    const Path path = path_of_rounded(canvas, rect, blur, colour, colour);
    fill_softly(canvas, &path, blur);
}

static Path path_of_circle(Canvas *canvas, Point centre, float radius, Colour colour)
{
    return path_of_rounded(canvas, rect_around(centre, 2 * radius, 2 * radius), radius, colour, colour);
}

void canvas_circle(Canvas *canvas, Point centre, float radius, Colour colour)
{
    const Path path = path_of_circle(canvas, centre, radius, colour);
    fill_convex(canvas, &path);
}

void canvas_glow(Canvas *canvas, Point centre, float radius, Colour colour)
{
    canvas_shadow(canvas, rect_around(centre, radius, radius), radius / 2, colour);
}

void canvas_ring(Canvas *canvas, Point centre, float radius, float width, Colour colour)
{
    const Path path = path_of_circle(canvas, centre, radius, colour);
    stroke(canvas, &path, width);
}

void canvas_arc(Canvas *canvas, Point centre, float radius, float from, float to, float width, Colour colour)
{
    Point points[MAX_ARC_STEPS + 1];
    const int steps = arc_steps(canvas, radius, to - from);
    for (int step = 0; step <= steps; step++) {
        points[step] = on_circle(centre, radius, from + (to - from) * step / steps);
    }
    canvas_polyline(canvas, points, steps + 1, width, colour);
}

void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    canvas_polyline(canvas, (Point[]){from, to}, 2, width, colour);
}

void canvas_cross(Canvas *canvas, Point centre, float reach, float width, Colour colour)
{
    for (int slope = 1; slope >= -1; slope -= 2) {
        canvas_line(canvas, (Point){centre.x - reach, centre.y - slope * reach},
                    (Point){centre.x + reach, centre.y + slope * reach}, width, colour);
    }
}

void canvas_polyline(Canvas *canvas, const Point *points, int count, float width, Colour colour)
{
    const Path path = path_of_points(canvas, points, count, false, colour);
    stroke(canvas, &path, width);
}

void canvas_outline(Canvas *canvas, const Point *points, int count, float width, Colour colour)
{
    const Path path = path_of_points(canvas, points, count, true, colour);
    stroke(canvas, &path, width);
}

/* Positive if the way through the three corners bends clockwise. */
static float bend(const Path *path, int first, int second, int third)
{
    const Point from = path->corners[first].at;
    const Point via = path->corners[second].at;
    const Point to = path->corners[third].at;
    return (via.x - from.x) * (to.y - from.y) - (via.y - from.y) * (to.x - from.x);
}

static bool is_ear(const Path *path, const int *next, const int ear[3], float winding)
{
    if (bend(path, ear[0], ear[1], ear[2]) * winding < 0) {
        return false;
    }
    for (int other = next[ear[2]]; other != ear[0]; other = next[other]) {
        if (bend(path, ear[0], ear[1], other) * winding > 0 &&
            bend(path, ear[1], ear[2], other) * winding > 0 &&
            bend(path, ear[2], ear[0], other) * winding >= 0) {
            return false;
        }
    }
    return true;
}

void canvas_polygon(Canvas *canvas, const Point *points, int count, Colour colour)
{
    const Path path = path_of_points(canvas, points, count, true, colour);
    int *next = arena_new(&canvas->scratch, path.count + 1, sizeof *next);
    float area = 0;
    for (int i = 0; i < path.count; i++) {
        next[i] = (i + 1) % path.count;
        area += bend(&path, 0, i, next[i]);
    }
    const float winding = copysignf(1, area);
    const Contour inner = {-0.5F * winding, 1};
    int left = path.count;
    for (int at = 0, misses = 0; left > 2 && misses < left; at = next[at]) {
        const int ear[] = {at, next[at], next[next[at]]};
        misses++;
        if (is_ear(&path, next, ear, winding)) {
            add_triangle(canvas, &path, ear, inner);
            next[at] = ear[2];
            left--;
            misses = 0;
        }
    }
    add_band(canvas, &path, inner, (Contour){0.5F * winding, 0});
}
