#include "gfx/texture.h"

#include <assert.h>

GLint texture_shallow_format(void)
{
    return epoxy_has_gl_extension("GL_ARB_ES2_compatibility") ? GL_RGB565 : GL_RGB5;
}

Texture texture_begin(int width, int height, unsigned flags)
{
    Texture texture = {.width = width, .height = height, .flags = flags};
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    const GLint filter = flags & TEXTURE_NEAREST ? GL_NEAREST : GL_LINEAR;
    const GLint wrap = flags & TEXTURE_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    flags & TEXTURE_MIPMAPS ? GL_LINEAR_MIPMAP_NEAREST : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

Texture texture_new(const Image *image, unsigned flags)
{
    assert(!(flags & TEXTURE_MIPMAPS));
    const Texture texture = texture_begin(image->width, image->height, flags);
    const bool as_window = flags & TEXTURE_AS_WINDOW;
    const GLint kind = flags & TEXTURE_SHALLOW ? texture_shallow_format() : as_window ? GL_RGBA : GL_RGBA8;
    glTexImage2D(GL_TEXTURE_2D, 0, kind, image->width, image->height, 0, as_window ? GL_BGRA : GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    return texture;
}

void texture_free(Texture *texture)
{
    glDeleteTextures(1, &texture->name);
    *texture = (Texture){0};
}
