/* Where each chart lies in the lightmap. */
#pragma once

#include "geometry/sketch.h"

/* A chart's texels. Every `fineness`th one is a knot, where the costly rays are cast. */
typedef struct Plot {
    int x, y, width, height;
    int knots[2], fineness[2]; /* across and up */
} Plot;

typedef struct Atlas {
    Plot *plots; /* one for each chart; release it with free() */
    int width, height;
} Atlas;

/* False, with a fault at `where`, if the charts do not fit. */
bool atlas_lay_out(Atlas *atlas, const Sketch *sketch, Where where, Faults *faults);

/* In texels, for a vertex that has a chart. */
vec2s atlas_place(const Atlas *atlas, const SketchVertex *vertex);
