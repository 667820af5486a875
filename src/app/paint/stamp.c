#include "paint/stamp.h"

#include "paint/drawing.h"
#include "paint/noise.h"
#include "paint/pixel.h"
#include "platform/jobs.h"

#include <SDL_error.h>
#include <cglm/cglm.h>
#include <stdlib.h>

/* A drawing rasterised once, to be printed many times. */
typedef struct Stamp {
    Easel *easel;
    const TextureLayer *layer;
    Image image;
    mat3 to_drawing; /* from the image's pixels to the drawing's scaled units */
    int inked[2][2]; /* the least and greatest x and y that are worth printing */
    const Tremor *tremor;
} Stamp;

static Colour clamped_at(const Image *image, int x, int y)
{
    return *image_at(image, CLAMP(x, 0, image->width - 1), CLAMP(y, 0, image->height - 1));
}

static Colour sample(const Image *image, float x, float y)
{
    const int fine_x = floored((x - 0.5F) * PIXEL_WHOLE + 0.5F) + PIXEL_WHOLE * IMAGE_MAX_SIDE;
    const int fine_y = floored((y - 0.5F) * PIXEL_WHOLE + 0.5F) + PIXEL_WHOLE * IMAGE_MAX_SIDE;
    const int left = (fine_x >> 8) - IMAGE_MAX_SIDE;
    const int top = (fine_y >> 8) - IMAGE_MAX_SIDE;
    const int across = fine_x & 0xff;
    const int down = fine_y & 0xff;
    const Colour first = clamped_at(image, left, top);
    if (across == 0 && down == 0) {
        return first;
    }
    return pixel_mix(
        pixel_mix(first, clamped_at(image, left + 1, top), across),
        pixel_mix(clamped_at(image, left, top + 1), clamped_at(image, left + 1, top + 1), across), down);
}

/* A 1-2-1 blur in one direction. */
static void soften(Image *image, int across, int down)
{
    Image sharp = image_copy(image);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Colour sides = pixel_mix(clamped_at(&sharp, x - across, y - down),
                                           clamped_at(&sharp, x + across, y + down), PIXEL_WHOLE / 2);
            *image_at(image, x, y) = pixel_mix(*image_at(&sharp, x, y), sides, PIXEL_WHOLE / 2);
        }
    }
    image_free(&sharp);
}

static void find_ink(Stamp *stamp)
{
    const Image *image = &stamp->image;
    int least[2] = {image->width, image->height};
    int most[2] = {0, 0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (image_at(image, x, y)->alpha > 0) {
                least[0] = MIN(least[0], x);
                least[1] = MIN(least[1], y);
                most[0] = MAX(most[0], x + 1);
                most[1] = y + 1;
            }
        }
    }
    const int margin = 1 + (int)ceilf(stamp->layer->art.rough);
    for (int axis = 0; axis < 2; axis++) {
        stamp->inked[0][axis] = MAX(least[axis] - margin, 0);
        stamp->inked[1][axis] = MIN(most[axis] + margin, axis == 0 ? image->width : image->height);
    }
}

/* The easel's pixels that the ink may reach, as least and greatest x and y. */
static void find_reach(const Stamp *stamp, mat3 to_easel, int reach[2][2])
{
    const int size[2] = {stamp->easel->image.width, stamp->easel->image.height};
    vec3 least = {FLT_MAX, FLT_MAX};
    vec3 most = {-FLT_MAX, -FLT_MAX};
    for (int i = 0; i < 4; i++) {
        vec3 corner = {stamp->inked[i % 2][0], stamp->inked[i >= 2][1], 1};
        glm_mat3_mulv(to_easel, corner, corner);
        glm_vec3_minv(least, corner, least);
        glm_vec3_maxv(most, corner, most);
    }
    for (int axis = 0; axis < 2; axis++) {
        const int margin = stamp->easel->texture->tiles ? 2 * size[axis] : 0;
        reach[0][axis] = MAX(floored(least[axis]), -margin);
        reach[1][axis] = MIN(floored(most[axis]) + 1, size[axis] + margin);
    }
}

static void print(const Stamp *stamp, mat3 to_easel, Gain gain)
{
    const Image *image = &stamp->easel->image;
    const ArtLayer *art = &stamp->layer->art;
    const int opacity = pixel_share(art->opacity);
    const bool tinted = stamp->layer->colour_count > 0 || stamp->layer->vary > 0;
    int reach[2][2];
    find_reach(stamp, to_easel, reach);
    mat3 back;
    glm_mat3_inv(to_easel, back);
    const float stray = art->rough * glm_vec2_norm(back[0]) / INT8_MAX;
    for (int y = reach[0][1]; y < reach[1][1]; y++) {
        job_give_way();
        const int row = wrapped(y, image->height) * image->width;
        for (int x = reach[0][0]; x < reach[1][0]; x++) {
            float from_x = back[0][0] * (x + 0.5F) + back[1][0] * (y + 0.5F) + back[2][0];
            float from_y = back[0][1] * (x + 0.5F) + back[1][1] * (y + 0.5F) + back[2][1];
            if (from_x < stamp->inked[0][0] || from_x >= stamp->inked[1][0] || from_y < stamp->inked[0][1] ||
                from_y >= stamp->inked[1][1]) {
                continue;
            }
            const int i = row + wrapped(x, image->width);
            if (stamp->tremor) {
                from_x += stamp->tremor[i].strays[0] * stray;
                from_y += stamp->tremor[i].strays[1] * stray;
            }
            Colour ink = sample(&stamp->image, from_x, from_y);
            if (ink.alpha > 0) {
                ink = pixel_mix((Colour){0}, tinted ? pixel_scale(ink, gain) : ink, opacity);
                image->pixels[i] = pixel_over(image->pixels[i], ink);
            }
        }
    }
}

/* Prints a copy and its reflections in the picture's middle lines, in every place of the grid. */
static void print_repeats(const Stamp *stamp, mat3 placement, Gain gain)
{
    const ArtLayer *art = &stamp->layer->art;
    const vec2 size = {stamp->easel->image.width, stamp->easel->image.height};
    const vec2 cell = {size[0] / MAX(art->grid[0], 1), size[1] / MAX(art->grid[1], 1)};
    for (int place = 0; place < MAX(art->grid[0] * art->grid[1], 1); place++) {
        const int column = place % MAX(art->grid[0], 1);
        const int row = place / MAX(art->grid[0], 1);
        const float drop = art->drop && column % 2 == 1 ? 0.5F : 0;
        for (unsigned flip = MIRROR_NONE; flip <= MIRROR_BOTH; flip++) {
            if ((flip & art->mirror) != flip) {
                continue;
            }
            const bool across = flip & MIRROR_ACROSS;
            const bool down = flip & MIRROR_DOWN;
            mat3 repeat = {{across ? -1 : 1, 0, 0},
                           {0, down ? -1 : 1, 0},
                           {cell[0] * column + (across ? size[0] : 0),
                            cell[1] * (row + drop) + (down ? size[1] : 0), 1}};
            mat3 to_easel;
            glm_mat3_mul(repeat, placement, to_easel);
            print(stamp, to_easel, gain);
        }
    }
}

static void print_ring(Stamp *stamp, vec2 at, float degrees, float scale)
{
    const TextureLayer *layer = stamp->layer;
    Rng *rng = &stamp->easel->rng;
    const Colour tint = easel_colour(stamp->easel, layer, rng_real(rng, 0, 1));
    const Gain gain = pixel_gain(tint, 1 + rng_real(rng, -layer->vary, layer->vary));
    for (int i = 0; i < layer->art.ring; i++) {
        mat3 turned;
        glm_translate2d_make(turned, at);
        glm_rotate2d(turned, glm_rad(degrees + 360.0F * i / layer->art.ring));
        glm_scale2d_uni(turned, scale);
        mat3 placement;
        glm_mat3_mul(turned, stamp->to_drawing, placement);
        print_repeats(stamp, placement, gain);
    }
}

static void print_all(Stamp *stamp)
{
    const ArtLayer *art = &stamp->layer->art;
    const Scatter *scatter = &art->scatter;
    Rng *rng = &stamp->easel->rng;
    if (scatter->count == 0) {
        print_ring(stamp, (vec2){art->at[0], art->at[1]}, art->turn, 1);
    }
    for (int i = 0; i < scatter->count; i++) {
        vec2 at;
        for (int axis = 0; axis < 2; axis++) {
            at[axis] = art->at[axis] + rng_real(rng, 0, scatter->over[axis]);
        }
        const float degrees = art->turn + rng_real(rng, -scatter->turn, scatter->turn);
        print_ring(stamp, at, degrees, 1 - rng_real(rng, 0, scatter->shrink));
    }
}

static Image rasterise(const Drawing *drawing, const ArtLayer *art)
{
    const int width = (int)ceilf(drawing->width * drawing_resolution(art));
    Image image = drawing->svg ? image_from_svg(drawing->svg, width, 0) : image_copy(&drawing->image);
    /* Printing samples four pixels, which would skip most of a large picture's. */
    while (image.width >= 2 * MAX(width, 1)) {
        const Image half = image_halve(&image);
        image_free(&image);
        image = half;
    }
    if (image.pixels && art->blur > 0) {
        soften(&image, 1, 0);
        soften(&image, 0, 1);
    }
    return image;
}

void easel_art(Easel *easel, const TextureLayer *layer, Faults *faults)
{
    const ArtLayer *art = &layer->art;
    Drawing drawing = drawing_load(easel->texture, art, faults);
    if (!drawing.svg && !drawing.image.pixels) {
        return;
    }
    Stamp stamp = {easel, layer, rasterise(&drawing, art)};
    drawing_free(&drawing);
    if (!stamp.image.pixels) {
        faults_add(faults, art->where, "cannot draw %s: %s", art->file, SDL_GetError());
        return;
    }
    glm_translate2d_make(stamp.to_drawing, (vec2){drawing.left * art->scale, drawing.top * art->scale});
    glm_scale2d_uni(stamp.to_drawing, drawing.width * art->scale / stamp.image.width);
    stamp.tremor = art->rough > 0 ? easel_tremor(easel) : NULL;
    find_ink(&stamp);
    print_all(&stamp);
    image_free(&stamp.image);
}
