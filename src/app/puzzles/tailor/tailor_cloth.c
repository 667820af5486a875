#include "puzzles/tailor/tailor_cloth.h"

#include "gfx/mipmaps.h"
#include "meanderley/rng.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    THREADS = 64,
    THREAD_PIXELS = 6,
    REPEAT_MM = 128,
    MOST_CORNERS = SEAMS_MAX * SEAM_CHORDS,
    STITCH_MM = 7
};

_Static_assert((int)TRAIL_MAX <= (int)MOST_CORNERS, "a cut piece is drawn as a garment is");

Lens lens_over(Rect cloth)
{
    return (Lens){{cloth.x, cloth.y}, cloth.width / CLOTH_WIDTH_MM, cloth.height / CLOTH_HEIGHT_MM};
}

Lens lens_fitting(const Chalk *chalk, Rect rect, bool stretch)
{
    Dot least = chalk->seams[0].from;
    Dot most = least;
    for (int i = 0; i < chalk->count * 5; i++) {
        const Dot dot = seam_at(&chalk->seams[i / 5], i % 5 * SEAM_SPAN / 4);
        least = (Dot){MIN(least.x, dot.x), MIN(least.y, dot.y)};
        most = (Dot){MAX(most.x, dot.x), MAX(most.y, dot.y)};
    }
    const Size size = {(float)(most.x - least.x) / FINE_MM + 1, (float)(most.y - least.y) / FINE_MM + 1};
    rect = stretch ? rect : rect_fitted(rect, size.width / size.height);
    Lens lens = {{0, 0}, rect.width / size.width, rect.height / size.height};
    const Point corner = lens_point(lens, least);
    lens.origin = (Point){rect.x - corner.x, rect.y - corner.y};
    return lens;
}

Lens lens_enlarged(Lens lens, Dot from, Dot to, float factor)
{
    const Point goal = lens_point(lens, to);
    Lens enlarged = {{0, 0}, lens.scale * factor, lens.scale_y * factor};
    const Point place = lens_point(enlarged, from);
    enlarged.origin = (Point){goal.x - place.x, goal.y - place.y};
    return enlarged;
}

Point lens_point(Lens lens, Dot dot)
{
    return (Point){lens.origin.x + dot.x * lens.scale / FINE_MM,
                   lens.origin.y + dot.y * lens.scale_y / FINE_MM};
}

Dot lens_dot(Lens lens, Point point)
{
    return dot_mm((int)lroundf((point.x - lens.origin.x) / lens.scale),
                  (int)lroundf((point.y - lens.origin.y) / lens.scale_y));
}

static bool warp_is_on_top(Weave weave, int warp, int weft)
{
    if (weave == WEAVE_HERRINGBONE) {
        return ((warp / 8 % 2 ? THREADS - warp + 1 : warp) + weft) % 4 < 2;
    }
    return weave == WEAVE_TWILL || weave == WEAVE_CHECK ? (warp + weft) % 4 < 2 : (warp + weft) % 2 == 0;
}

/* How much of the second colour shows where these threads cross. */
static float accent_share(Weave weave, int warp, int weft, bool warp_on_top)
{
    const int band = (warp_on_top ? warp : weft) % 32;
    const int across = (warp + weft / 16 % 2 * 8) % 16 - 8;
    const int down = weft % 16 - 8;
    switch (weave) {
    case WEAVE_STRIPE:
        return warp % 16 == 0 || warp % 16 == 3 ? 0.42F : 0;
    case WEAVE_CHECK:
        return band < 10 || band == 20 ? 0.7F : 0;
    case WEAVE_SPOT:
        return across * across + down * down <= 2 ? 0.42F : 0;
    default:
        return warp_on_top ? 0 : 0.8F;
    }
}

Texture cloth_weave(const Garment *garment)
{
    Image image = image_new(THREADS * THREAD_PIXELS, THREADS * THREAD_PIXELS);
    for (int i = 0; i < image.width * image.height; i++) {
        const int x = i % image.width;
        const int y = i / image.width;
        const int warp = x / THREAD_PIXELS;
        const int weft = y / THREAD_PIXELS;
        const bool upright = warp_is_on_top(garment->weave, warp, weft);
        const float across = ((upright ? x : y) % THREAD_PIXELS + 0.5F) / THREAD_PIXELS * 2 - 1;
        const float slub = (float)(hash_mix(upright, upright ? warp : weft) % 16) / 16;
        const float fibre = (float)(hash_mix(0, i) % 16) / 16;
        const Colour yarn =
            colour_mixed(garment->cloth, garment->accent, accent_share(garment->weave, warp, weft, upright));
        const Colour lit = colour_mixed(yarn, COLOUR_WHITE, 0.07F * slub + (upright ? 0.03F : 0));
        image.pixels[i] = colour_mixed(lit, TAILOR_SHADE, 0.34F * across * across + 0.08F * fibre);
    }
    const Texture texture = mipmaps_texture(&image, true);
    image_free(&image);
    return texture;
}

/* Where an edge lies at the top and at the foot of a band. */
typedef struct Crossing {
    int32_t top, foot;
} Crossing;

static int compare_heights(const void *first, const void *second)
{
    return *(const int32_t *)first - *(const int32_t *)second;
}

static int compare_crossings(const void *one, const void *other)
{
    const Crossing *first = one;
    const Crossing *second = other;
    return first->top + first->foot - second->top - second->foot;
}

static int cross_band(ClothShape shape, int32_t top, int32_t foot, Crossing *crossings)
{
    int count = 0;
    for (int i = 0; i < shape.count; i++) {
        const Dot from = shape.corners[i];
        const Dot to = shape.corners[(i + 1) % shape.count];
        if (MIN(from.y, to.y) <= top && MAX(from.y, to.y) >= foot) {
            const float slope = (float)(to.x - from.x) / (to.y - from.y);
            crossings[count++] =
                (Crossing){from.x + slope * (top - from.y), from.x + slope * (foot - from.y)};
        }
    }
    qsort(crossings, count, sizeof *crossings, compare_crossings);
    return count;
}

/* The shape is sliced at every corner's height, which leaves trapezia between its edges. */
static void fill(Canvas *canvas, Lens lens, const Texture *weave, ClothShape shape, Colour tint,
                 const int32_t *around)
{
    int32_t heights[MOST_CORNERS + 2] = {0, CLOTH_HEIGHT_MM * FINE_MM};
    for (int i = 0; i < shape.count; i++) {
        heights[i + 2] = shape.corners[i].y;
    }
    qsort(heights, shape.count + 2, sizeof *heights, compare_heights);
    const int32_t left = around ? around[0] : 0;
    const int32_t right = around ? around[1] : CLOTH_WIDTH_MM * FINE_MM;
    for (int band = 0; band <= shape.count; band++) {
        const int32_t top = heights[band];
        const int32_t foot = heights[band + 1];
        Crossing edges[MOST_CORNERS + 2] = {{left, left}};
        const int count = top < foot ? cross_band(shape, top, foot, edges + 1) : 0;
        edges[count + 1] = (Crossing){right, right};
        for (int i = around ? 0 : 1; i <= count; i += 2) {
            const Dot corners[] = {{edges[i].top, top},
                                   {edges[i + 1].top, top},
                                   {edges[i + 1].foot, foot},
                                   {edges[i].foot, foot}};
            CanvasVertex vertices[6];
            for (int k = 0; k < 6; k++) {
                Dot dot = corners[(k < 3 ? k : k - 1) % 4];
                dot.x = CLAMP(dot.x, left, right);
                vertices[k] = (CanvasVertex){
                    lens_point(lens, dot),
                    {(float)dot.x / (REPEAT_MM * FINE_MM), (float)dot.y / (REPEAT_MM * FINE_MM)},
                    tint};
            }
            canvas_triangles(canvas, weave, vertices, 6);
        }
    }
}

void cloth_fill(Canvas *canvas, Lens lens, const Texture *weave, ClothShape shape, Colour tint)
{
    fill(canvas, lens, weave, shape, tint, NULL);
}

void cloth_fill_around(Canvas *canvas, Lens lens, const Texture *weave, ClothShape hole, int left, int right)
{
    fill(canvas, lens, weave, hole, COLOUR_WHITE, (const int32_t[]){left, right});
}

void cloth_outline(Canvas *canvas, Lens lens, ClothShape shape, float width, Colour colour)
{
    for (int i = 0; i < shape.count; i++) {
        canvas_line(canvas, lens_point(lens, shape.corners[i]),
                    lens_point(lens, shape.corners[(i + 1) % shape.count]), width, colour);
    }
}

void cloth_sketch(Canvas *canvas, Lens lens, const Garment *garment, Colour fill_colour, Colour ink,
                  float width)
{
    cloth_fill(canvas, lens, NULL, (ClothShape){garment->polygon, garment->corner_count}, fill_colour);
    chalk_lines(canvas, lens, &garment->details, width * 0.6F, colour_faded(ink, 0.6F));
    chalk_lines(canvas, lens, &garment->outline, width, ink);
}

static void chalk_seam(Canvas *canvas, Lens lens, const Seam *seam, float width, Colour colour)
{
    const int chords = seam->curved ? 2 * SEAM_CHORDS : 1;
    Point points[2 * SEAM_CHORDS + 1];
    for (int i = 0; i <= chords; i++) {
        points[i] = lens_point(lens, seam_at(seam, i * SEAM_SPAN / chords));
    }
    canvas_polyline(canvas, points, chords + 1, width, colour);
}

void chalk_lines(Canvas *canvas, Lens lens, const Chalk *chalk, float width, Colour colour)
{
    for (int i = 0; i < chalk->count; i++) {
        chalk_seam(canvas, lens, &chalk->seams[i], width, colour);
    }
}

void chalk_draw(Canvas *canvas, Lens lens, const Chalk *chalk, bool lines)
{
    Rng rng = {0};
    for (int i = 0; i < chalk->count; i++) {
        const Seam *seam = &chalk->seams[i];
        const int grains = lines ? seam->length / FINE_MM * 2 : 0;
        for (int grain = 0; grain < grains; grain++) {
            Point at = lens_point(lens, seam_at(seam, grain * SEAM_SPAN / grains));
            at.x += rng_real(&rng, -1.9F, 1.9F) * lens.scale;
            at.y += rng_real(&rng, -1.9F, 1.9F) * lens.scale;
            canvas_fill(canvas, rect_around(at, 1.2F, 1.2F),
                        colour_faded(TAILOR_CHALK, rng_real(&rng, 0.1F, 0.55F)));
        }
        if (lines) {
            chalk_seam(canvas, lens, seam, 10 * lens.scale, colour_faded(TAILOR_CHALK, 0.06F));
            chalk_seam(canvas, lens, seam, 1.7F * lens.scale, colour_faded(TAILOR_CHALK, 0.72F));
        }
        canvas_circle(canvas, lens_point(lens, seam->from), 3 * lens.scale, TAILOR_CHALK);
        canvas_circle(canvas, lens_point(lens, seam->to), 3 * lens.scale, TAILOR_CHALK);
        if (seam->curved) {
            canvas_ring(canvas, lens_point(lens, seam_at(seam, SEAM_SPAN / 2)), 3.6F * lens.scale, lens.scale,
                        TAILOR_CHALK);
        }
    }
}

static Point point_moved(Point point, float right, float down)
{
    return (Point){point.x + right, point.y + down};
}

/* A bar with a shadow below it and a light along its top. */
static void raised(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    const float lift = width * 0.2F;
    canvas_line(canvas, point_moved(from, lift, 2 * lift), point_moved(to, lift, 2 * lift), width * 1.15F,
                colour_faded(TAILOR_SHADE, 0.55F));
    canvas_line(canvas, from, to, width, colour_mixed(colour, TAILOR_SHADE, 0.22F));
    canvas_line(canvas, point_moved(from, -lift / 2, -lift), point_moved(to, -lift / 2, -lift), width * 0.42F,
                colour_mixed(colour, COLOUR_WHITE, 0.3F));
}

/* Stem stitch: each lies a little aslant, beside the last. */
void thread_run(Canvas *canvas, Lens lens, Dot from, Dot to, Colour silk)
{
    const int length = dot_distance(from, to);
    const int stitches = (length + STITCH_MM * FINE_MM - 1) / (STITCH_MM * FINE_MM);
    const Dot along = dot_heading(from, to);
    const Dot aside = {-along.y, along.x};
    for (int i = 0; i < stitches; i++) {
        const Dot start = dot_ahead(from, along, i * STITCH_MM * FINE_MM);
        const Dot end = dot_ahead(from, along, MIN((i + 1) * STITCH_MM * FINE_MM + FINE_MM, length));
        raised(canvas, lens_point(lens, dot_ahead(start, aside, FINE_MM * 3 / 2)),
               lens_point(lens, dot_ahead(end, aside, -FINE_MM * 3 / 2)), MAX(4 * lens.scale, 2.4F), silk);
    }
}

void thread_draw(Canvas *canvas, Lens lens, const Trail *thread, Colour silk)
{
    for (int i = 0; i + 1 < thread->count; i += 2) {
        thread_run(canvas, lens, thread->dots[i], thread->dots[i + 1], silk);
    }
}

void tool_draw(Canvas *canvas, Lens lens, const Tool *tool)
{
    Dot nodes[WALL_NODES];
    Point points[WALL_NODES] = {0};
    const int count = tool_nodes(tool, nodes);
    for (int i = 0; i < count; i++) {
        points[i] = lens_point(lens, nodes[i]);
    }
    if (tool->kind == TOOL_BLOCK) {
        canvas_line(canvas, points[0], points[1], 9.5F * lens.scale, colour_from_hex(0xffe8d0));
        raised(canvas, points[0], points[1], 7 * lens.scale, colour_from_hex(0xff4436));
        canvas_circle(canvas, lens_point(lens, tool->at), 1.5F * lens.scale, TAILOR_GOLD);
        return;
    }
    canvas_polyline(canvas, points, count, 7.5F * lens.scale, colour_faded(TAILOR_SHADE, 0.6F));
    canvas_polyline(canvas, points, count, 5 * lens.scale, colour_from_hex(0x8b95a3));
    canvas_polyline(canvas, points, count, 1.6F * lens.scale, colour_from_hex(0xdbe2ea));
    for (int end = 0; end < count; end += count - 1) {
        canvas_circle(canvas, points[end], 5 * lens.scale, colour_from_hex(0x3a3f4a));
        canvas_ring(canvas, points[end], 4.4F * lens.scale, 1.8F * lens.scale, colour_from_hex(0xc8d0da));
    }
}

/* A drawing that points east, `ahead` of whose length lies beyond `tip`. */
static void draw_pointing(Canvas *canvas, const char *icon, Point tip, float length, float ahead, float turn)
{
    const Rect rect = {tip.x - length * (1 - ahead), tip.y - length / 4, length, length / 2};
    canvas_save(canvas);
    canvas_rotate(canvas, (Point){rect.x + length * 0.52F, tip.y}, turn);
    canvas_icon(canvas, icon, rect, COLOUR_WHITE);
    canvas_restore(canvas);
}

void runner_draw(Canvas *canvas, Lens lens, const Runner *runner)
{
    const Point at = lens_point(lens, runner->at);
    const float beat = sinf((float)(runner->run % (132 * FINE_MM)) / FINE_MM * (float)M_PI /
                            (runner->kind == RUNNER_SCISSORS ? 11 : 6));
    canvas_save(canvas);
    canvas_rotate(canvas, at, atan2f(runner->heading.y, runner->heading.x));
    if (runner->kind == RUNNER_SCISSORS) {
        draw_pointing(canvas, "tailor_blade_under", at, 92 * lens.scale, 0.14F, 0.13F + 0.11F * beat);
        draw_pointing(canvas, "tailor_blade_over", at, 92 * lens.scale, 0.14F, -0.13F - 0.11F * beat);
    } else if (runner->kind == RUNNER_REEL) {
        canvas_rotate(canvas, at, (float)(runner->at.x + runner->at.y) / (20 * FINE_MM));
        canvas_icon(canvas, "tailor_reel", rect_around(at, 30 * lens.scale, 30 * lens.scale), COLOUR_WHITE);
    } else {
        draw_pointing(canvas, "tailor_needle", at, 62 * lens.scale, 0.06F + 0.05F * beat, 0);
    }
    canvas_restore(canvas);
}

void trimming_draw(Canvas *canvas, TallyLine trimming, Rect rect)
{
    char icon[ID_MAX_BYTES];
    snprintf(icon, sizeof icon, "tailor_%s", tally_line_names[trimming]);
    canvas_icon(canvas, icon, rect, COLOUR_WHITE);
}
