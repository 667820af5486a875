#include "gfx/canvas_record.h"

#include "meanderley/rng.h"

#include <assert.h>
#include <math.h>
#include <string.h>

static uint8_t mix_channel(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)(from + (to - from) * CLAMP(share, 0, 1) + 0.5F);
}

Colour colour_faded(Colour colour, float opacity)
{
    colour.alpha = mix_channel(0, colour.alpha, opacity);
    return colour;
}

Colour colour_mixed(Colour from, Colour to, float share)
{
    return (Colour){mix_channel(from.red, to.red, share), mix_channel(from.green, to.green, share),
                    mix_channel(from.blue, to.blue, share), mix_channel(from.alpha, to.alpha, share)};
}

Colour canvas_ink(const Canvas *canvas, Colour colour)
{
    const float cover = colour.alpha * canvas->pen.opacity / UINT8_MAX;
    colour.alpha = UINT8_MAX;
    return colour_mixed((Colour){0}, colour, cover);
}

void canvas_set_stark(Canvas *canvas, bool stark)
{
    canvas->stark = stark;
}

void canvas_begin(Canvas *canvas, int width, int height, float pixels_per_unit, bool blind)
{
    assert(canvas->saved_count == 0);
    canvas->pixels = (Size){width, height};
    canvas->pixels_per_unit = pixels_per_unit;
    canvas->blind = blind && !canvas->watch.see;
    canvas->pen = (Pen){.factor = {pixels_per_unit, 0},
                        .resolution = pixels_per_unit,
                        .clip = {0, 0, width, height},
                        .opacity = 1};
    canvas->vertices.count = 0;
    canvas->batches.count = 0;
    canvas->contents = 0;
    arena_free(&canvas->scratch);
    picture_cache_trim(&canvas->pictures);
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->pixels.width / canvas->pixels_per_unit,
                  canvas->pixels.height / canvas->pixels_per_unit};
}

float canvas_pixels_per_unit(const Canvas *canvas)
{
    return canvas->pixels_per_unit;
}

static Point complex_product(Point first, Point second)
{
    return (Point){first.x * second.x - first.y * second.y, first.x * second.y + first.y * second.x};
}

Point canvas_to_pixels(const Canvas *canvas, Point point)
{
    const Point turned = complex_product(canvas->pen.factor, point);
    return (Point){turned.x + canvas->pen.shift.x, turned.y + canvas->pen.shift.y};
}

float canvas_zoom(const Canvas *canvas)
{
    return hypotf(canvas->pen.factor.x, canvas->pen.factor.y);
}

bool canvas_upright(const Canvas *canvas)
{
    return canvas->pen.factor.y == 0 && canvas->pen.factor.x > 0;
}

static Rect pixel_bounds(const Canvas *canvas, Rect rect)
{
    const Point factor = {fabsf(canvas->pen.factor.x), fabsf(canvas->pen.factor.y)};
    return rect_around(canvas_to_pixels(canvas, rect_centre(rect)),
                       rect.width * factor.x + rect.height * factor.y,
                       rect.width * factor.y + rect.height * factor.x);
}

static Rect rect_rounded(Rect rect)
{
    const Point corner = {roundf(rect.x), roundf(rect.y)};
    return (Rect){corner.x, corner.y, roundf(rect.x + rect.width) - corner.x,
                  roundf(rect.y + rect.height) - corner.y};
}

static Rect rect_divided(Rect rect, float divisor)
{
    return (Rect){rect.x / divisor, rect.y / divisor, rect.width / divisor, rect.height / divisor};
}

Rect canvas_snapped(const Canvas *canvas, Rect rect)
{
    if (!canvas_upright(canvas)) {
        return rect;
    }
    Rect pixels = rect_rounded(pixel_bounds(canvas, rect));
    pixels.width = MAX(pixels.width, rect.width > 0);
    pixels.height = MAX(pixels.height, rect.height > 0);
    return rect_divided(rect_moved(pixels, -canvas->pen.shift.x, -canvas->pen.shift.y), canvas->pen.factor.x);
}

Rect canvas_placed(const Canvas *canvas, Rect rect)
{
    return rect_divided(pixel_bounds(canvas, rect), canvas->pixels_per_unit);
}

Rect canvas_clip_rect(const Canvas *canvas)
{
    return rect_divided(canvas->pen.clip, canvas->pixels_per_unit);
}

void canvas_save(Canvas *canvas)
{
    assert(canvas->saved_count < CANVAS_MAX_SAVES);
    canvas->saved[canvas->saved_count++] = canvas->pen;
}

void canvas_restore(Canvas *canvas)
{
    assert(canvas->saved_count > 0);
    canvas->pen = canvas->saved[--canvas->saved_count];
}

void canvas_translate(Canvas *canvas, float right, float down)
{
    canvas->pen.shift = canvas_to_pixels(canvas, (Point){right, down});
}

static void multiply_about(Canvas *canvas, Point pivot, Point factor)
{
    canvas_translate(canvas, pivot.x, pivot.y);
    canvas->pen.factor = complex_product(canvas->pen.factor, factor);
    canvas_translate(canvas, -pivot.x, -pivot.y);
}

void canvas_scale(Canvas *canvas, Point pivot, float factor)
{
    multiply_about(canvas, pivot, (Point){factor, 0});
}

void canvas_magnify(Canvas *canvas, float factor)
{
    canvas_scale(canvas, (Point){0, 0}, factor);
    canvas->pen.resolution *= factor;
}

void canvas_rotate(Canvas *canvas, Point pivot, float radians)
{
    multiply_about(canvas, pivot, (Point){cosf(radians), sinf(radians)});
}

void canvas_clip(Canvas *canvas, Rect rect)
{
    canvas->pen.clip = rect_overlap(canvas->pen.clip, rect_rounded(pixel_bounds(canvas, rect)));
}

void canvas_fade(Canvas *canvas, float opacity)
{
    canvas->pen.opacity *= CLAMP(opacity, 0, 1);
}

static uint64_t batch_state(Paint paint, Rect clip)
{
    const uint64_t corner = (uint64_t)clip.x << 16 | (uint64_t)clip.y;
    const uint64_t size = (uint64_t)clip.width << 16 | (uint64_t)clip.height;
    return hash_mix(corner << 32 | size, (uint64_t)paint.texture << 2 | paint.opaque << 1 | paint.unfiltered);
}

static bool continues_batch(const Canvas *canvas, Paint paint)
{
    if (canvas->batches.count == canvas->pen.first_batch) {
        return false;
    }
    const Batch *last = &canvas->batches.items[canvas->batches.count - 1];
    return batch_state(last->paint, last->clip) == batch_state(paint, canvas->pen.clip);
}

CanvasVertex *canvas_extend(Canvas *canvas, Paint paint, int count)
{
    const int first = canvas->vertices.count;
    if (!continues_batch(canvas, paint)) {
        LIST_PUSH(canvas->batches, (Batch){paint, canvas->pen.clip, first, 0});
    }
    canvas->batches.items[canvas->batches.count - 1].count += count;
    canvas->vertices.count += count;
    canvas->vertices.items = memory_reserve(canvas->vertices.items, &canvas->vertices.capacity,
                                            canvas->vertices.count, sizeof(CanvasVertex));
    return canvas->vertices.items + first;
}

void canvas_quad(Canvas *canvas, Paint paint, const CanvasVertex corners[4])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    CanvasVertex *vertices = canvas_extend(canvas, paint, COUNT_OF(order));
    for (int i = 0; i < COUNT_OF(order); i++) {
        vertices[i] = corners[order[i]];
    }
}

uint64_t canvas_fingerprint(const Canvas *canvas)
{
    uint64_t hash = canvas->contents;
    for (int i = 0; i < canvas->batches.count; i++) {
        const Batch *batch = &canvas->batches.items[i];
        hash = hash_mix(hash, batch_state(batch->paint, batch->clip) + batch->count);
    }
    for (int i = 0; i < canvas->vertices.count; i++) {
        uint64_t words[3] = {0};
        memcpy(words, &canvas->vertices.items[i], sizeof(CanvasVertex));
        hash = hash_mix(hash ^ words[0], words[1] + words[2] * 0x9e3779b97f4a7c15U);
    }
    return hash;
}
