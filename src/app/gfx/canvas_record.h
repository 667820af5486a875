/* The canvas's insides, for the files that add to its record or draw it. The record is in pixels. */
#pragma once

#include "gfx/fonts.h"
#include "gfx/picture_cache.h"
#include "gfx/text_watch.h"

enum { CANVAS_MAX_SAVES = 32 };

/* From units to pixels: a turn and a scale, as a complex factor, and then a shift. */
typedef struct Pen {
    Point factor, shift;
    float resolution; /* pixels to a unit at which lettering and icons are made */
    Rect clip;
    float opacity;
    /* In the pen that a layer begins with. */
    const Layer *layer;
    int first_batch, first_vertex;
} Pen;

typedef struct Paint {
    GLuint texture; /* or 0 */
    bool opaque;
    bool unfiltered; /* its texels lie exactly on pixels */
} Paint;

typedef struct Batch {
    Paint paint;
    Rect clip;
    int first, count;
} Batch;

struct Canvas {
    Size pixels;
    float pixels_per_unit;
    bool blind, stark;
    TextWatch watch;
    Pen pen;
    Pen saved[CANVAS_MAX_SAVES];
    int saved_count;

    LIST_OF(CanvasVertex) vertices; /* with premultiplied colours */
    LIST_OF(Batch) batches;
    uint64_t contents; /* a hash of what the record's cached textures hold */
    Arena scratch;

    Fonts *fonts;
    PictureCache pictures;
    struct {
        GLuint flat, textured, array, buffer, unfiltered;
    } gl;
};

Point canvas_to_pixels(const Canvas *canvas, Point point);
/* Pixels to a unit under the current transform. */
float canvas_zoom(const Canvas *canvas);
bool canvas_upright(const Canvas *canvas);
/* Moved to whole pixels if the canvas is upright, and still in units. */
Rect canvas_snapped(const Canvas *canvas, Rect rect);

/* Faded and premultiplied. */
Colour canvas_ink(const Canvas *canvas, Colour colour);

/* Room for `count` more vertices, good until the next call. */
CanvasVertex *canvas_extend(Canvas *canvas, Paint paint, int count);
/* Four corners in order round the edge. */
void canvas_quad(Canvas *canvas, Paint paint, const CanvasVertex corners[4]);

/* A texture made at the canvas's own resolution, with its top left corner at `corner`. */
void canvas_stamp(Canvas *canvas, const Texture *texture, uint64_t contents, Point corner, Colour tint);
