/* A picture in memory. Nothing here needs SDL_Init or GL, and any thread may call it. */
#pragma once

#include "meanderley/colour.h"

enum { IMAGE_MAX_SIDE = 8192 };

/* Rows run from the top with no padding, as GL_RGBA and GL_UNSIGNED_BYTE. Alpha is premultiplied, so that
 * filtering leaves no fringe: blend with GL_ONE, GL_ONE_MINUS_SRC_ALPHA. Zero is no image. */
typedef struct Image {
    int width, height;
    Colour *pixels;
} Image;

/* Transparent all over. Release any image with image_free. */
Image image_new(int width, int height);
Image image_copy(const Image *image);
void image_free(Image *image);

static inline Colour *image_at(const Image *image, int x, int y)
{
    return &image->pixels[y * image->width + x];
}

/* The drawing as large as fits `width` by `height` with its shape kept, so one side may come out shorter;
 * a side of 0 sets no limit. On failure there are no pixels and SDL_GetError() has the cause. `path`
 * may be the NULL of an asset that was not found. */
Image image_load_svg(const char *path, int width, int height);
Image image_from_svg(const char *text, int width, int height);
/* Likewise, at its own size; one with a longer side than that is refused unread. */
Image image_load_png(const char *path, int longest_side);

/* On failure SDL_GetError() has the cause. */
bool image_save_png(const Image *image, const char *path);

Colour image_average(const Image *image);

/* Copies the whole of `image` over `sheet`, within which it must lie. */
void image_paste(const Image *sheet, const Image *image, int left, int top);

/* The next mipmap level: each side halved and rounded down, but never below 1. */
Image image_halve(const Image *image);
