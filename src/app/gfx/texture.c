#include "gfx/texture.h"

Texture texture_new(const Image *image, unsigned flags)
{
    Texture texture = {.width = image->width, .height = image->height, .flags = flags};
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    const bool as_window = flags & TEXTURE_AS_WINDOW;
    glTexImage2D(GL_TEXTURE_2D, 0, as_window ? GL_RGBA : GL_RGBA8, image->width, image->height, 0,
                 as_window ? GL_BGRA : GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    const GLint filter = flags & TEXTURE_NEAREST ? GL_NEAREST : GL_LINEAR;
    const GLint mipmap_filter =
        flags & TEXTURE_NEAREST ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    const GLint wrap = flags & TEXTURE_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, flags & TEXTURE_MIPMAPS ? mipmap_filter : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    if (flags & TEXTURE_MIPMAPS) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture;
}

void texture_free(Texture *texture)
{
    glDeleteTextures(1, &texture->name);
    *texture = (Texture){0};
}
