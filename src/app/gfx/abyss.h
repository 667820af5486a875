/* The Realm's backdrop and floors: a fractal that fills the view, and leaded glass laid over it. Both are
 * painted once, so that a frame costs one lookup a pixel. */
#pragma once

#include "gfx/view.h"
#include "meanderley/direction.h"

/* In metres: from one cell's middle to the next, from its middle to its rail, and half a bridge's width. */
#define ABYSS_PITCH 9.0F
#define ABYSS_APOTHEM 2.5F
#define ABYSS_BRIDGE 0.85F

typedef struct Abyss Abyss;

/* Changes which framebuffer is bound. */
Abyss *abyss_new(void);
void abyss_free(Abyss *abyss);

/* Covers the viewport with the fractal, turned by `angle` about the vertical. A hasty one is unfiltered. */
void abyss_draw_fractal(Abyss *abyss, Camera camera, float aspect, float angle, bool hasty);

/* An octagon with a bridge to each of `ways`, about the view's origin. */
void abyss_add_floor(Abyss *abyss, const View *view, Sides ways, float opacity);
void abyss_draw_floors(Abyss *abyss, bool hasty);
