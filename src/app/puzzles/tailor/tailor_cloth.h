/* The tailor's materials on the canvas: woven cloth, chalk, thread and the tools. */
#pragma once

#include "gfx/canvas.h"
#include "meanderley/tailor.h"

#define TAILOR_CHALK ((Colour){250, 248, 238, 255})
#define TAILOR_SHADE ((Colour){14, 8, 12, 255})
#define TAILOR_GOLD ((Colour){255, 214, 102, 255})

/* Where the cloth's corner lies on the canvas, and how many units make a millimetre across and down. */
typedef struct Lens {
    Point origin;
    float scale, scale_y;
} Lens;

Lens lens_over(Rect cloth);
/* One that shows the whole drawing as large as fits; with `stretch`, out of proportion. */
Lens lens_fitting(const Chalk *chalk, Rect rect, bool stretch);
/* The same, enlarged so that `from` comes to lie where `to` did. */
Lens lens_enlarged(Lens lens, Dot from, Dot to, float factor);
Point lens_point(Lens lens, Dot dot);
Dot lens_dot(Lens lens, Point point);

/* A repeating square of the garment's cloth, for the caller to free. */
Texture cloth_weave(const Garment *garment);

typedef struct ClothShape {
    const Dot *corners;
    int count;
} ClothShape;

/* Fills the shape, which may cross itself. */
void cloth_fill(Canvas *canvas, Lens lens, const Texture *weave, ClothShape shape, Colour tint);
/* Fills the rest of the cloth, between two distances from its left edge. */
void cloth_fill_around(Canvas *canvas, Lens lens, const Texture *weave, ClothShape hole, int left, int right);
void cloth_outline(Canvas *canvas, Lens lens, ClothShape shape, float width, Colour colour);
/* A small flat picture of the garment, with its hems. */
void cloth_sketch(Canvas *canvas, Lens lens, const Garment *garment, Colour fill, Colour ink, float width);

void chalk_lines(Canvas *canvas, Lens lens, const Chalk *chalk, float width, Colour colour);
/* Dusty, with a dot at each corner. Without `lines` there are only the dots. */
void chalk_draw(Canvas *canvas, Lens lens, const Chalk *chalk, bool lines);

/* Raised stitches along a straight run, and along every run of a trail. */
void thread_run(Canvas *canvas, Lens lens, Dot from, Dot to, Colour silk);
void thread_draw(Canvas *canvas, Lens lens, const Trail *thread, Colour silk);

void tool_draw(Canvas *canvas, Lens lens, const Tool *tool);
void runner_draw(Canvas *canvas, Lens lens, const Runner *runner);
void trimming_draw(Canvas *canvas, TallyLine trimming, Rect rect);
