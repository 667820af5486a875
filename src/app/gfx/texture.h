/* A picture that GL can draw with. Alpha is premultiplied. */
#pragma once

#include "paint/image.h"

#include <epoxy/gl.h>

/* With none of these it is filtered, clamped at its edges, and blended when the canvas draws it. */
typedef enum TextureFlag {
    TEXTURE_REPEAT = 1,
    TEXTURE_MIPMAPS = 2,    /* not for texture_new: see mipmaps.h. The nearest level only, which is cheaper */
    TEXTURE_NEAREST = 4,    /* unfiltered, and cheaper */
    TEXTURE_OPAQUE = 8,     /* the canvas need not blend it */
    TEXTURE_BOTTOM_UP = 16, /* its first row is the lowest, as in a Target */
    TEXTURE_AS_WINDOW =
        32,              /* for a Target: in the window's byte order, which llvmpipe copies twice as fast */
    TEXTURE_SHALLOW = 64 /* for a Target: two bytes a texel, and no alpha */
} TextureFlag;

/* Zero is no texture. */
typedef struct Texture {
    GLuint name;
    int width, height;
    unsigned flags;
} Texture;

/* An image without pixels gives a texture of its size with nothing in it. The texture is left bound. */
Texture texture_new(const Image *image, unsigned flags);

/* The same, but the caller is to give it its levels. */
Texture texture_begin(int width, int height, unsigned flags);
void texture_free(Texture *texture);

/* The best of two bytes a texel. */
GLint texture_shallow_format(void);
