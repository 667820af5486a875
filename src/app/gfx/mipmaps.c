#include "gfx/mipmaps.h"

#include "meanderley/memory.h"
#include "platform/jobs.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_TRIMMED_SIDE = 128 };

typedef struct Level {
    int index, width, height;
    size_t offset, texel_bytes;
    GLenum format, type;
} Level;

static Level first_level(int width, int height, bool opaque)
{
    return opaque ? (Level){0, width, height, 0, sizeof(uint16_t), GL_RGB, GL_UNSIGNED_SHORT_5_6_5}
                  : (Level){0, width, height, 0, sizeof(Colour), GL_RGBA, GL_UNSIGNED_BYTE};
}

/* After the last its width is 0. GL takes each row to begin at a multiple of four bytes. */
static Level next_level(Level level)
{
    level.offset += (level.width * level.texel_bytes + 3) / 4 * 4 * level.height;
    level.index++;
    level.width = level.width * level.height == 1 ? 0 : MAX(level.width / 2, 1);
    level.height = MAX(level.height / 2, 1);
    return level;
}

static size_t bytes_from(Level level)
{
    while (level.width > 0) {
        level = next_level(level);
    }
    return level.offset;
}

static bool is_opaque(const Image *image)
{
    uint8_t least = UINT8_MAX;
    for (int i = 0; i < image->width * image->height; i++) {
        least = MIN(least, image->pixels[i].alpha);
    }
    return least == UINT8_MAX;
}

static void pack_dithered(const Image *image, Level level, uint16_t *texels)
{
    static const uint8_t thresholds[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    for (int y = 0; y < level.height; y++, texels += level.width + level.width % 2) {
        for (int x = 0; x < level.width; x++) {
            const Colour colour = *image_at(image, x, y);
            /* Green errs the other way, so that brightness errs least. */
            const int bias = thresholds[y % 4][x % 4] * 16 + 7;
            texels[x] =
                (uint16_t)((colour.red * 31 + bias) / 255 << 11 |
                           (colour.green * 63 + 254 - bias) / 255 << 5 | (colour.blue * 31 + bias) / 255);
        }
    }
}

static bool is_power_of_two(int side)
{
    return (side & (side - 1)) == 0;
}

Mipmaps mipmaps_new(const Image *image, bool repeats)
{
    Mipmaps mipmaps = {image->width, image->height, is_opaque(image), repeats};
    /* llvmpipe stops to compile every shader again for each pairing of sides that are and are not powers of
     * two. At the cost of a row or a column, which no one can miss, there are three kinds of picture and not
     * eight. */
    if (mipmaps.opaque && !(repeats && is_power_of_two(image->width) && is_power_of_two(image->height))) {
        mipmaps.width -= image->width >= LEAST_TRIMMED_SIDE && is_power_of_two(image->width);
        mipmaps.height -= image->height >= LEAST_TRIMMED_SIDE && is_power_of_two(image->height);
    }
    Level level = first_level(mipmaps.width, mipmaps.height, mipmaps.opaque);
    mipmaps.bytes = memory_new(bytes_from(level), 1);
    Image half = {0};
    for (; level.width > 0; level = next_level(level)) {
        const Image *shown = level.index == 0 ? image : &half;
        job_give_way();
        if (mipmaps.opaque) {
            pack_dithered(shown, level, (void *)(mipmaps.bytes + level.offset));
        } else {
            memcpy(mipmaps.bytes + level.offset, shown->pixels,
                   sizeof(Colour) * shown->width * shown->height);
        }
        const Image next = image_halve(shown);
        image_free(&half);
        half = next;
    }
    image_free(&half);
    return mipmaps;
}

Texture mipmaps_upload(const Mipmaps *mipmaps)
{
    const unsigned flags = mipmaps->repeats ? TEXTURE_REPEAT : 0;
    const Texture texture = texture_begin(mipmaps->width, mipmaps->height,
                                          flags | TEXTURE_MIPMAPS | (mipmaps->opaque ? TEXTURE_OPAQUE : 0));
    const GLint format = mipmaps->opaque ? texture_shallow_format() : GL_RGBA8;
    for (Level level = first_level(mipmaps->width, mipmaps->height, mipmaps->opaque); level.width > 0;
         level = next_level(level)) {
        glTexImage2D(GL_TEXTURE_2D, level.index, format, level.width, level.height, 0, level.format,
                     level.type, mipmaps->bytes + level.offset);
    }
    return texture;
}

size_t mipmaps_bytes(const Texture *texture)
{
    return bytes_from(first_level(texture->width, texture->height, texture->flags & TEXTURE_OPAQUE));
}

void mipmaps_halve(Texture *texture)
{
    if (texture->width * texture->height == 1) {
        return;
    }
    Mipmaps half = {MAX(texture->width / 2, 1), MAX(texture->height / 2, 1), texture->flags & TEXTURE_OPAQUE,
                    texture->flags & TEXTURE_REPEAT};
    Level level = first_level(half.width, half.height, half.opaque);
    half.bytes = memory_new(bytes_from(level), 1);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    for (; level.width > 0; level = next_level(level)) {
        glGetTexImage(GL_TEXTURE_2D, level.index + 1, level.format, level.type, half.bytes + level.offset);
    }
    texture_free(texture);
    *texture = mipmaps_upload(&half);
    free(half.bytes);
}

Texture mipmaps_texture(const Image *image, bool repeats)
{
    const Mipmaps mipmaps = mipmaps_new(image, repeats);
    const Texture texture = mipmaps_upload(&mipmaps);
    free(mipmaps.bytes);
    return texture;
}
