/* Anti-aliased 2D drawing in units, from the top left. Calls are recorded, and the loop draws the record only
 * if it differs from the last; so a texture must outlive the frame that uses it, and raw GL belongs in a
 * screen's `draw`. Colours have straight alpha.
 *
 * Without a GPU the cost is the pixels touched. Large opaque fills and opaque textures are not blended; for
 * anything still and intricate, use a Layer. */
#pragma once

#include "gfx/target.h"
#include "platform/rect.h"

typedef struct Canvas Canvas;

#define COLOUR_WHITE ((Colour){255, 255, 255, 255})

/* The same colour with its alpha multiplied. */
Colour colour_faded(Colour colour, float opacity);
Colour colour_mixed(Colour from, Colour to, float share);

/* Shapes. Upright rectangles and their frames are snapped to whole pixels. */
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom);
void canvas_gradient_across(Canvas *canvas, Rect rect, Colour left, Colour right);
void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour);
void canvas_rounded_gradient(Canvas *canvas, Rect rect, float radius, Colour top, Colour bottom);
/* A line `width` thick just inside the rectangle; `radius` may be 0. */
void canvas_frame(Canvas *canvas, Rect rect, float radius, float width, Colour colour);
/* A soft shadow or glow that fades over `blur` on either side of the rectangle's edge. */
void canvas_shadow(Canvas *canvas, Rect rect, float blur, Colour colour);
void canvas_circle(Canvas *canvas, Point centre, float radius, Colour colour);
/* A disc that fades smoothly to nothing at its rim. */
void canvas_glow(Canvas *canvas, Point centre, float radius, Colour colour);
void canvas_ring(Canvas *canvas, Point centre, float radius, float width, Colour colour);
/* Angles are radians, clockwise from the east. */
void canvas_arc(Canvas *canvas, Point centre, float radius, float from, float to, float width, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, float width, Colour colour);
/* A saltire that reaches so far to each side. */
void canvas_cross(Canvas *canvas, Point centre, float reach, float width, Colour colour);
void canvas_polyline(Canvas *canvas, const Point *points, int count, float width, Colour colour);
/* A closed polyline. */
void canvas_outline(Canvas *canvas, const Point *points, int count, float width, Colour colour);
/* Convex or not, wound either way, but never crossing itself. */
void canvas_polygon(Canvas *canvas, const Point *points, int count, Colour colour);

/* Pictures, multiplied by `tint`. `part` is in fractions of the texture, from its top left. */
void canvas_image(Canvas *canvas, const Texture *texture, Rect rect, Colour tint);
void canvas_image_part(Canvas *canvas, const Texture *texture, Rect part, Rect rect, Colour tint);
/* assets/icons/NAME.svg, as large as fits in the middle of `rect`. A missing one is reported once. */
void canvas_icon(Canvas *canvas, const char *name, Rect rect, Colour tint);

typedef struct CanvasVertex {
    Point at;
    Point uv;
    Colour colour;
} CanvasVertex;

/* Three vertices a triangle, with hard edges. `texture` may be NULL. */
void canvas_triangles(Canvas *canvas, const Texture *texture, const CanvasVertex *vertices, int count);

/* Transform, clip and opacity apply until the matching restore. Widgets follow the first two. */
void canvas_save(Canvas *canvas);
void canvas_restore(Canvas *canvas);
void canvas_translate(Canvas *canvas, float right, float down);
void canvas_scale(Canvas *canvas, Point pivot, float factor);
/* Scales from the origin and makes lettering and icons afresh at that size: for a factor that stays the same.
 */
void canvas_magnify(Canvas *canvas, float factor);
void canvas_rotate(Canvas *canvas, Point pivot, float radians);
void canvas_clip(Canvas *canvas, Rect rect);
void canvas_fade(Canvas *canvas, float opacity);

/* The whole canvas, and how many pixels make a unit. */
Rect canvas_bounds(const Canvas *canvas);
float canvas_pixels_per_unit(const Canvas *canvas);

/* Where a rectangle lands under the current transform, and the current clip, both in untransformed units. */
Rect canvas_placed(const Canvas *canvas, Rect rect);
Rect canvas_clip_rect(const Canvas *canvas);

/* A drawing kept as a texture. Start from zero, with `opaque` set if the drawing covers all of it:
 *
 *     if (canvas_layer_begin(canvas, &board, area, revision)) {
 *         draw_board(canvas, area);
 *         canvas_layer_end(canvas);
 *     }
 *     canvas_layer(canvas, &board, area, COLOUR_WHITE);
 *
 * It is redrawn only when `key` or its size in pixels changes, so it must hold no widget. Layers nest. */
typedef struct Layer {
    bool opaque;
    Target target;
    uint64_t key;
} Layer;

bool canvas_layer_begin(Canvas *canvas, Layer *layer, Rect rect, uint64_t key);
void canvas_layer_end(Canvas *canvas);
void canvas_layer(Canvas *canvas, const Layer *layer, Rect rect, Colour tint);
void layer_free(Layer *layer);

/* For the loop. */
Canvas *canvas_new(void);
void canvas_free(Canvas *canvas);
/* Icons are read from their files again. Call it before canvas_begin. */
void canvas_forget_pictures(Canvas *canvas);
/* Starts a new record for a target of this many pixels. A blind one measures, but paints no text or layer. */
void canvas_begin(Canvas *canvas, int width, int height, float pixels_per_unit, bool blind);
/* High contrast: from now on lettering is black or white, and plates that were nearly solid are so. */
void canvas_set_stark(Canvas *canvas, bool stark);
/* Equal for records that draw the same. */
uint64_t canvas_fingerprint(const Canvas *canvas);
/* Draws the record. It sets the GL state that it needs, and leaves blending and the scissor off. */
void canvas_render(Canvas *canvas, const Target *target);
