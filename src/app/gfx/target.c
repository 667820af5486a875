#include "gfx/target.h"

Target target_new(int width, int height, TargetDepth depth, unsigned flags)
{
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    Target target = {.colour = texture_new(&(Image){width, height, NULL}, flags | TEXTURE_BOTTOM_UP)};
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target.framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.colour.name, 0);
    if (depth == TARGET_WITH_DEPTH) {
        glGenRenderbuffers(1, &target.depth);
        glBindRenderbuffer(GL_RENDERBUFFER, target.depth);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
        glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target.depth);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)bound);
    return target;
}

Target target_sharing_depth(int width, int height, const Target *larger, unsigned flags)
{
    const Target target = target_new(width, height, TARGET_FLAT, flags);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer);
    glFramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, larger->depth);
    return target;
}

void target_free(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->depth);
    texture_free(&target->colour);
    *target = (Target){0};
}

Target target_of_window(int width, int height)
{
    return (Target){.colour = {.width = width, .height = height}};
}

void target_bind(const Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->colour.width, target->colour.height);
}

Image target_read(const Target *target)
{
    Image image = image_new(target->colour.width, target->colour.height);
    target_bind(target);
    for (int y = 0; y < image.height; y++) {
        glReadPixels(0, image.height - 1 - y, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image_at(&image, 0, y));
    }
    for (int i = 0; i < image.width * image.height; i++) {
        image.pixels[i].alpha = UINT8_MAX;
    }
    return image;
}
