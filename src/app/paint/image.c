#include "paint/image.h"

#include <SDL_image.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

Image image_new(int width, int height)
{
    assert(width > 0 && height > 0);
    return (Image){width, height, memory_new((size_t)width * height, sizeof(Colour))};
}

Image image_copy(const Image *image)
{
    Image copy = image_new(image->width, image->height);
    memcpy(copy.pixels, image->pixels, sizeof(Colour) * image->width * image->height);
    return copy;
}

void image_paste(const Image *sheet, const Image *image, int left, int top)
{
    for (int y = 0; y < image->height; y++) {
        memcpy(image_at(sheet, left, top + y), image_at(image, 0, y), image->width * sizeof(Colour));
    }
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

static Colour premultiplied(Colour colour)
{
    if (colour.alpha == UINT8_MAX) {
        return colour;
    }
    return (Colour){(colour.red * colour.alpha + 127) / 255, (colour.green * colour.alpha + 127) / 255,
                    (colour.blue * colour.alpha + 127) / 255, colour.alpha};
}

static Colour straightened(Colour colour)
{
    if (colour.alpha == 0) {
        return colour;
    }
    return (Colour){MIN(colour.red * 255 / colour.alpha, 255), MIN(colour.green * 255 / colour.alpha, 255),
                    MIN(colour.blue * 255 / colour.alpha, 255), colour.alpha};
}

/* Frees `surface`, which holds RGBA bytes, and takes its top left corner. */
static Image take_surface(SDL_Surface *surface, int width, int height)
{
    Image image = image_new(width, height);
    for (int y = 0; y < image.height; y++) {
        const Colour *row = (const Colour *)((const char *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < image.width; x++) {
            *image_at(&image, x, y) = premultiplied(row[x]);
        }
    }
    SDL_FreeSurface(surface);
    return image;
}

/* Closes `stream`, which may be NULL. */
static Image rasterise(SDL_RWops *stream, int width, int height)
{
    if (!stream) {
        return (Image){0};
    }
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(stream, width, height);
    SDL_RWclose(stream);
    if (!surface) {
        return (Image){0};
    }
    /* The loader rounds its size up, which can overshoot by a pixel. */
    return take_surface(surface, width > 0 ? MIN(surface->w, width) : surface->w,
                        height > 0 ? MIN(surface->h, height) : surface->h);
}

/* The loader has no limit of its own, and a small file can unpack to gigabytes. */
static bool png_fits(SDL_RWops *stream, int longest_side)
{
    enum { SIZE_OFFSET = 16 };
    if (!IMG_isPNG(stream)) {
        SDL_SetError("it is not a PNG file");
        return false;
    }
    SDL_RWseek(stream, SIZE_OFFSET, RW_SEEK_SET);
    const Uint32 width = SDL_ReadBE32(stream);
    const Uint32 height = SDL_ReadBE32(stream);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    SDL_SetError("it is %u by %u pixels, and the limit is %d a side", width, height, longest_side);
    return MAX(width, height) <= (Uint32)longest_side;
}

Image image_load_png(const char *path, int longest_side)
{
    SDL_RWops *stream = path ? SDL_RWFromFile(path, "rb") : NULL;
    if (!stream) {
        return (Image){0};
    }
    SDL_Surface *loaded = png_fits(stream, longest_side) ? IMG_LoadPNG_RW(stream) : NULL;
    SDL_RWclose(stream);
    SDL_Surface *surface = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(loaded);
    return surface ? take_surface(surface, surface->w, surface->h) : (Image){0};
}

Image image_load_svg(const char *path, int width, int height)
{
    return rasterise(path ? SDL_RWFromFile(path, "rb") : NULL, width, height);
}

Image image_from_svg(const char *text, int width, int height)
{
    return rasterise(SDL_RWFromConstMem(text, (int)strlen(text)), width, height);
}

bool image_save_png(const Image *image, const char *path)
{
    Image straight = image_new(image->width, image->height);
    for (int i = 0; i < image->width * image->height; i++) {
        straight.pixels[i] = straightened(image->pixels[i]);
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(straight.pixels, image->width, image->height,
                                                              32, image->width * 4, SDL_PIXELFORMAT_RGBA32);
    const bool saved = surface && IMG_SavePNG(surface, path) == 0;
    SDL_FreeSurface(surface);
    image_free(&straight);
    return saved;
}

Colour image_average(const Image *image)
{
    const uint64_t count = (uint64_t)image->width * image->height;
    assert(count > 0);
    uint64_t red = count / 2;
    uint64_t green = count / 2;
    uint64_t blue = count / 2;
    uint64_t alpha = count / 2;
    for (uint64_t i = 0; i < count; i++) {
        const Colour pixel = image->pixels[i];
        red += pixel.red;
        green += pixel.green;
        blue += pixel.blue;
        alpha += pixel.alpha;
    }
    return (Colour){red / count, green / count, blue / count, alpha / count};
}

static Colour average_of_four(Colour a, Colour b, Colour c, Colour d)
{
    return (Colour){(a.red + b.red + c.red + d.red + 2) / 4, (a.green + b.green + c.green + d.green + 2) / 4,
                    (a.blue + b.blue + c.blue + d.blue + 2) / 4,
                    (a.alpha + b.alpha + c.alpha + d.alpha + 2) / 4};
}

Image image_halve(const Image *image)
{
    Image half = image_new(MAX(image->width / 2, 1), MAX(image->height / 2, 1));
    const int right = image->width > 1 ? 1 : 0;
    const int below = image->height > 1 ? image->width : 0;
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            const Colour *block = image_at(image, x * 2, y * 2);
            *image_at(&half, x, y) =
                average_of_four(block[0], block[right], block[below], block[below + right]);
        }
    }
    return half;
}
