#include "puzzles/mondrian/mondrian_art.h"

#include "paint/noise.h"
#include "platform/files.h"

#include <SDL.h>
#include <stdlib.h>

enum { PATTERN_PITCH = 16, PNG_CELL = 56 };

Colour mondrian_colour(Paint paint)
{
    static const Colour colours[PAINT_COUNT] = {
        {241, 236, 222, 255}, {208, 42, 32, 255}, {246, 200, 36, 255}, {28, 66, 150, 255}};
    return colours[paint];
}

static bool is_marked(Paint paint, int x, int y)
{
    const int across = x % PATTERN_PITCH - PATTERN_PITCH / 2;
    const int down = (y + x / PATTERN_PITCH * PATTERN_PITCH / 2) % PATTERN_PITCH - PATTERN_PITCH / 2;
    switch (paint) {
    case PAINT_RED:
        return (x + y) % PATTERN_PITCH < 4;
    case PAINT_YELLOW:
        return across * across + down * down < 11;
    case PAINT_BLUE:
        return x % PATTERN_PITCH < 2 || y % PATTERN_PITCH < 2;
    default:
        return false;
    }
}

static uint8_t lit(int value, float light)
{
    return (uint8_t)CLAMP(value + (value * 0.6F + 80) * light, 0, 255);
}

Image mondrian_swatch(Paint paint, bool patterned)
{
    Rng rng = rng_stream(paint, 0, 0);
    /* The brush has gone across the white and the yellow, and down the others. */
    const bool across = paint % 2 == 0;
    Noise *brush = noise_new(SWATCH_SIDE, SWATCH_SIDE, across ? 3 : 48, across ? 48 : 3, 2, &rng);
    Noise *load = noise_new(SWATCH_SIDE, SWATCH_SIDE, 3, 3, 3, &rng);
    const Colour mark = paint == PAINT_YELLOW ? (Colour){110, 74, 10, 255} : (Colour){236, 214, 208, 255};
    Image image = image_new(SWATCH_SIDE, SWATCH_SIDE);
    for (int y = 0; y < SWATCH_SIDE; y++) {
        const float *bristles = noise_next_row(brush);
        const float *thickness = noise_next_row(load);
        for (int x = 0; x < SWATCH_SIDE; x++) {
            const bool warp = (x / 2 + y / 2) % 2 == 0;
            const float thread = ((warp ? x : y) % 2 ? -0.6F : 0.6F) +
                                 noise_at(1, warp ? x / 2 : x / 16, warp ? y / 16 : y / 2) - 0.5F;
            const float light =
                thread * (0.02F - 0.014F * thickness[x]) + 0.03F * bristles[x] + 0.016F * thickness[x];
            const Colour base = patterned && is_marked(paint, x, y) ? mark : mondrian_colour(paint);
            *image_at(&image, x, y) =
                (Colour){lit(base.red, light), lit(base.green, light), lit(base.blue, light), 255};
        }
    }
    noise_free(brush);
    noise_free(load);
    return image;
}

Image mondrian_portrait(const Painting *painting, int cell)
{
    Image image = image_new(painting->width * cell, painting->height * cell);
    Image swatches[PAINT_COUNT];
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        swatches[paint] = mondrian_swatch(paint, false);
    }
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = MONDRIAN_BLACK;
    }
    const int half_bar = (int)(MONDRIAN_BAR * cell / 2);
    for (const Pane *pane = painting->panes; pane < painting->panes + painting->count; pane++) {
        const int right = (pane->x + pane->width) * cell / CELL_FINE;
        const int bottom = (pane->y + pane->height) * cell / CELL_FINE;
        for (int y = pane->y * cell / CELL_FINE + (pane->y > 0) * half_bar;
             y < (bottom < image.height ? bottom - half_bar : image.height); y++) {
            for (int x = pane->x * cell / CELL_FINE + (pane->x > 0) * half_bar;
                 x < (right < image.width ? right - half_bar : image.width); x++) {
                *image_at(&image, x, y) = *image_at(&swatches[pane->paint], x % SWATCH_SIDE, y % SWATCH_SIDE);
            }
        }
    }
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        image_free(&swatches[paint]);
    }
    return image;
}

char *mondrian_save_png(const Painting *painting, const char *home, Faults *faults)
{
    char *folder = memory_printf("%s/paintings", home);
    char *path = NULL;
    for (int number = 1; !path || files_exist(path); number++) {
        free(path);
        path = memory_printf("%s/composition-%d.png", folder, number);
    }
    Image image = mondrian_portrait(painting, PNG_CELL);
    const bool has_folder = files_make_folders(folder, faults);
    const bool saved = has_folder && image_save_png(&image, path);
    if (has_folder && !saved) {
        faults_add(faults, (Where){path, 1, 1}, "%s", SDL_GetError());
    }
    image_free(&image);
    free(folder);
    if (saved) {
        return path;
    }
    free(path);
    return NULL;
}
