#include "geometry/atlas.h"

#include <stdlib.h>

#define KNOT_SPACING 0.175F
#define ROUGH_KNOT_SPACING 0.33F
#define STRIP_WIDTH 0.13F

enum { ATLAS_WIDTH = 1024, ATLAS_MAX_HEIGHT = 2051, MAX_CELLS = 128 };

/* Floors get the finest light, for the moon's sake, and ceilings and thin strips the coarsest. */
static Plot plot_for(const Chart *chart, bool rough)
{
    const vec3s *corners = chart->corners;
    const float sides[2] = {
        fmaxf(glms_vec3_distance(corners[0], corners[1]), glms_vec3_distance(corners[3], corners[2])),
        fmaxf(glms_vec3_distance(corners[0], corners[3]), glms_vec3_distance(corners[1], corners[2]))};
    const bool is_strip = fminf(sides[0], sides[1]) < STRIP_WIDTH;
    const bool is_floor = chart->normal.y > 0.9F && corners[0].y < 0.05F;
    const float spacing = (rough ? ROUGH_KNOT_SPACING : KNOT_SPACING) * (is_strip                  ? 2
                                                                         : chart->normal.y < -0.9F ? 1.5F
                                                                                                   : 1);
    Plot plot = {0};
    for (int axis = 0; axis < 2; axis++) {
        const int cells = (int)fminf(ceilf(sides[axis] / spacing), MAX_CELLS);
        plot.knots[axis] = sides[axis] < STRIP_WIDTH / 2 ? 1 : cells + 1;
        plot.fineness[axis] = sides[axis] < STRIP_WIDTH ? 1 : is_strip ? 3 : is_floor ? 7 : 5;
        plot.fineness[axis] =
            rough ? (plot.fineness[axis] + 1) / 3 + (plot.fineness[axis] == 1) : plot.fineness[axis];
    }
    plot.width = (plot.knots[0] - 1) * plot.fineness[0] + 1;
    plot.height = (plot.knots[1] - 1) * plot.fineness[1] + 1;
    return plot;
}

static int compare_tallest_first(const void *first, const void *second)
{
    const Plot *one = *(Plot *const *)first;
    const Plot *other = *(Plot *const *)second;
    return one->height != other->height ? other->height - one->height : (int)(one - other);
}

/* Shelves, tallest first. A plot that is much shorter than its shelf is stacked under the last one. */
bool atlas_lay_out(Atlas *atlas, const Sketch *sketch, Where where, Faults *faults)
{
    const int count = sketch->charts.count;
    *atlas = (Atlas){memory_new(count + 1, sizeof(Plot)), ATLAS_WIDTH, 1};
    Plot **order = memory_new(count + 1, sizeof(Plot *));
    for (int i = 0; i < count; i++) {
        atlas->plots[i] = plot_for(&sketch->charts.items[i], sketch->model.plan.finish != FINISH_FINE);
        order[i] = &atlas->plots[i];
    }
    qsort(order, count, sizeof(Plot *), compare_tallest_first);
    int shelf_top = 0;
    int left = 0;
    int right = 0;
    int y = 0;
    for (int i = 0; i < count; i++) {
        Plot *plot = order[i];
        if (y + plot->height > atlas->height || left + plot->width > ATLAS_WIDTH) {
            const bool is_full = right + plot->width > ATLAS_WIDTH;
            shelf_top = is_full ? atlas->height : shelf_top;
            left = right = is_full ? 0 : right;
            y = shelf_top;
        }
        plot->x = left;
        plot->y = y;
        y += plot->height;
        right = MAX(right, left + plot->width);
        atlas->height = MAX(atlas->height, y);
    }
    free(order);
    /* Never a power of two, for which llvmpipe would compile its shaders again. */
    atlas->height |= 3;
    if (atlas->height > ATLAS_MAX_HEIGHT) {
        faults_add(faults, where, "too much geometry: the large flat faces overflow the lightmap");
    }
    return atlas->height <= ATLAS_MAX_HEIGHT;
}

vec2s atlas_place(const Atlas *atlas, const SketchVertex *vertex)
{
    const Plot *plot = &atlas->plots[vertex->chart];
    return (vec2s){{(float)plot->x + 0.5F + vertex->along.x * (float)(plot->width - 1),
                    (float)plot->y + 0.5F + vertex->along.y * (float)(plot->height - 1)}};
}
