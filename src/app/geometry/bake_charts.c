/* The lightmap. Rays are cast at a chart's knots, and between them only where a strong light's shadow ends.
 */
#include "geometry/bake.h"

#include "geometry/vectors.h"

#include <stdlib.h>

#define CHART_LIFT 0.002F
#define CHART_INSET 0.004F
#define FAINT_LIGHT 0.006F
#define DIM_LIGHT 0.06F
#define STRONG_LIGHT 0.16F

typedef struct ChartWork {
    const Bake *bake;
    const Chart *chart;
    const Plot *plot;
    vec2s inset;
    uint64_t seed;
} ChartWork;

static ChartWork work_on(const Bake *bake, int index)
{
    const Chart *chart = &bake->sketch->charts.items[index];
    const vec2s inset = {
        {fminf(0.3F, CHART_INSET / glms_vec3_distance(chart->corners[0], chart->corners[1])),
         fminf(0.3F, CHART_INSET / glms_vec3_distance(chart->corners[0], chart->corners[3]))}};
    return (ChartWork){bake, chart, &bake->atlas->plots[index], inset, (uint64_t)index << 32};
}

static float share_of(int texel, int count, float inset)
{
    return count > 1 ? glm_clamp((float)texel / (float)(count - 1), inset, 1 - inset) : 0.5F;
}

static Sample sample_at(const ChartWork *work, int x, int y)
{
    const vec3s place = vec3_within(work->chart->corners, share_of(x, work->plot->width, work->inset.x),
                                    share_of(y, work->plot->height, work->inset.y));
    return (Sample){vec3_along(place, work->chart->normal, CHART_LIFT), work->chart->normal,
                    work->chart->gloss};
}

static Sample sample_at_knot(const ChartWork *work, int knot)
{
    const Plot *plot = work->plot;
    return sample_at(work, knot % plot->knots[0] * plot->fineness[0],
                     knot / plot->knots[0] * plot->fineness[1]);
}

/* The four knots round a texel, and their weights. */
typedef struct Blend {
    int knots[4];
    float weights[4];
} Blend;

static Blend blend_at(const Plot *plot, int x, int y)
{
    const int column = x / plot->fineness[0];
    const int row = y / plot->fineness[1];
    const float across = (float)(x % plot->fineness[0]) / (float)plot->fineness[0];
    const float up = (float)(y % plot->fineness[1]) / (float)plot->fineness[1];
    const int first = row * plot->knots[0] + column;
    const int right = column + 1 < plot->knots[0];
    const int above = row + 1 < plot->knots[1] ? plot->knots[0] : 0;
    return (Blend){{first, first + right, first + above, first + above + right},
                   {(1 - across) * (1 - up), across * (1 - up), (1 - across) * up, across * up}};
}

static float brightness(const ChartWork *work, const Light *light, Sample sample)
{
    sample.gloss = 0;
    return light_strength(light, &sample, work->chart->normal) * glms_vec3_max(light->colour);
}

/* False if the light reaches none of them. */
static bool shadow_knots(const ChartWork *work, const Light *light, float *knots)
{
    bool reaches = false;
    for (int knot = 0; knot < work->plot->knots[0] * work->plot->knots[1]; knot++) {
        const Sample sample = sample_at_knot(work, knot);
        const float bright = brightness(work, light, sample);
        const int rays = bright < DIM_LIGHT || light->is_moon ? 1 : work->bake->pains.shadow_rays;
        knots[knot] = bright < FAINT_LIGHT ? 0
                                           : light_visibility(light, work->bake->bvh, sample.position, rays,
                                                              work->seed + knot);
        reaches |= knots[knot] > 0;
    }
    return reaches;
}

/* A glazing bar's shadow can fall between two lit knots, and a pane's light between two dark ones. */
static bool is_near_moonlight(const Plot *plot, const float *knots, int knot)
{
    const int column = knot % plot->knots[0];
    const int row = knot / plot->knots[0];
    for (int y = MAX(row - 1, 0); y <= MIN(row + 2, plot->knots[1] - 1); y++) {
        for (int x = MAX(column - 1, 0); x <= MIN(column + 2, plot->knots[0] - 1); x++) {
            if (knots[y * plot->knots[0] + x] > 0) {
                return true;
            }
        }
    }
    return false;
}

static float shadow_texel(const ChartWork *work, const Light *light, const float *knots, int x, int y)
{
    const Blend blend = blend_at(work->plot, x, y);
    float visible = 0;
    for (int i = 0; i < 4; i++) {
        visible += knots[blend.knots[i]] * blend.weights[i];
    }
    if (light->is_moon ? is_near_moonlight(work->plot, knots, blend.knots[0])
                       : visible > 0.01F && visible < 0.99F) {
        const Sample sample = sample_at(work, x, y);
        if (brightness(work, light, sample) > STRONG_LIGHT) {
            return light_visibility(light, work->bake->bvh, sample.position, 2,
                                    work->seed + ((uint64_t)y << 16) + x);
        }
    }
    return visible;
}

/* Softens `count` values that lie `stride` apart; each neighbour counts for `spread` of the value itself. */
static void blur_line(float *values, int count, int stride, float spread)
{
    float before = values[0];
    for (int i = 0; i < count; i++) {
        const float here = values[i * stride];
        values[i * stride] =
            (here + spread * (before + values[MIN(i + 1, count - 1) * stride])) / (1 + 2 * spread);
        before = here;
    }
}

/* Each of the grid's cells holds `channels` floats. */
static void blur(float *values, int width, int height, int channels, float spread)
{
    for (int line = 0; line < height * channels; line++) {
        blur_line(values + line / channels * width * channels + line % channels, width, channels, spread);
    }
    for (int line = 0; line < width * channels; line++) {
        blur_line(values + line, height, width * channels, spread);
    }
}

static void add_light(const ChartWork *work, const Light *light, const float *knots, float *visible,
                      vec3s *sums)
{
    const Plot *plot = work->plot;
    for (int y = 0; y < plot->height; y++) {
        for (int x = 0; x < plot->width; x++) {
            visible[y * plot->width + x] = shadow_texel(work, light, knots, x, y);
        }
    }
    blur(visible, plot->width, plot->height, 1, light->is_moon ? 0.3F : 1);
    for (int y = 0; y < plot->height; y++) {
        vec3s *row = &sums[y * plot->width];
        for (int x = 0; x < plot->width; x++) {
            if (visible[y * plot->width + x] > 0) {
                const Sample sample = sample_at(work, x, y);
                const float strength =
                    light_strength(light, &sample, sketch_viewpoint(work->bake->sketch, sample.position));
                row[x] = vec3_along(row[x], light->colour, strength * visible[y * plot->width + x]);
            }
        }
    }
}

void bake_chart_direct(const Bake *bake, int chart)
{
    const ChartWork work = work_on(bake, chart);
    float *knots = memory_new((size_t)work.plot->knots[0] * work.plot->knots[1], sizeof *knots);
    float *visible = memory_new((size_t)work.plot->width * work.plot->height, sizeof *visible);
    vec3s *sums = memory_new((size_t)work.plot->width * work.plot->height, sizeof *sums);
    for (int i = 0; i < bake->sketch->lights.count; i++) {
        if (shadow_knots(&work, &bake->sketch->lights.items[i], knots)) {
            add_light(&work, &bake->sketch->lights.items[i], knots, visible, sums);
        }
    }
    for (int y = 0; y < work.plot->height; y++) {
        PackedLight *row = &bake->direct_at_texel[(work.plot->y + y) * bake->atlas->width + work.plot->x];
        for (int x = 0; x < work.plot->width; x++) {
            row[x] = light_packed(sums[y * work.plot->width + x]);
        }
    }
    free(sums);
    free(knots);
    free(visible);
}

/* Stores half the light's square root. Dimming all three channels alike keeps a glare's hue. */
static void store_texel(uint8_t *texel, vec3s light, float dither)
{
    const vec3s shown = glms_vec3_sqrt(glms_vec3_maxv(light, glms_vec3_zero()));
    const float scale = UINT8_MAX / glm_max(2, glms_vec3_max(shown));
    for (int channel = 0; channel < 3; channel++) {
        texel[channel] = (uint8_t)glm_min(UINT8_MAX, shown.raw[channel] * scale + dither);
    }
    texel[3] = UINT8_MAX;
}

/* Red, green and blue, all times a fourth channel of weight: a buried knot takes its light from its
 * neighbours. */
static float *gather_knots(const ChartWork *work)
{
    const Plot *plot = work->plot;
    const int rays =
        MIN(plot->knots[0], plot->knots[1]) < 3 ? work->bake->pains.strip_rays : work->bake->pains.chart_rays;
    float *knots = memory_new((size_t)plot->knots[0] * plot->knots[1], sizeof(vec4s));
    for (int knot = 0; knot < plot->knots[0] * plot->knots[1]; knot++) {
        const Sample sample = sample_at_knot(work, knot);
        vec3s light;
        const float weight = bake_gather(work->bake, &sample, rays, work->seed + knot, &light) ? 1 : 0.002F;
        for (int channel = 0; channel < 4; channel++) {
            knots[4 * knot + channel] = channel < 3 ? light.raw[channel] * weight : weight;
        }
    }
    blur(knots, plot->knots[0], plot->knots[1], 4, 1);
    return knots;
}

void bake_chart_finish(const Bake *bake, int chart)
{
    const ChartWork work = work_on(bake, chart);
    const Plot *plot = work.plot;
    float *knots = gather_knots(&work);
    Rng dither = {work.seed};
    for (int y = 0; y < plot->height; y++) {
        for (int x = 0; x < plot->width; x++) {
            const int texel = (plot->y + y) * bake->atlas->width + plot->x + x;
            const Blend blend = blend_at(plot, x, y);
            vec3s light = light_unpacked(bake->direct_at_texel[texel]);
            for (int i = 0; i < 4; i++) {
                const float *knot = &knots[4 * blend.knots[i]];
                light = vec3_along(light, xyz(knot[0], knot[1], knot[2]), blend.weights[i] / knot[3]);
            }
            store_texel(&bake->sketch->model.lightmap.texels[4 * texel], light, rng_real(&dither, 0, 1));
        }
    }
    free(knots);
}
