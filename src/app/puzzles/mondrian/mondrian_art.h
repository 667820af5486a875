/* Oil paint on linen, pixel by pixel. No GL, so any thread may do it. */
#pragma once

#include "meanderley/slicing.h"
#include "paint/image.h"

enum { SWATCH_SIDE = 256 };

/* A bar's width, in cells. */
#define MONDRIAN_BAR 0.42F
#define MONDRIAN_BLACK ((Colour){22, 20, 24, 255})

Colour mondrian_colour(Paint paint);

/* A square of one colour that repeats; with `patterned`, red is striped, yellow dotted and blue crossed. */
Image mondrian_swatch(Paint paint, bool patterned);

/* The whole painting, with so many pixels to a cell. */
Image mondrian_portrait(const Painting *painting, int cell);

/* Writes HOME/paintings/composition-N.png, with the first free N. Returns that path on the heap, or NULL. */
char *mondrian_save_png(const Painting *painting, const char *home, Faults *faults);
