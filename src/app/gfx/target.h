/* Somewhere to draw: a texture with its framebuffer, or the window. */
#pragma once

#include "gfx/texture.h"

/* Zero is no target. */
typedef struct Target {
    GLuint framebuffer;
    GLuint depth; /* a renderbuffer, or 0 */
    Texture colour;
} Target;

typedef enum TargetDepth { TARGET_FLAT, TARGET_WITH_DEPTH } TargetDepth;

/* `flags` are the texture's. What was bound for drawing stays bound. */
Target target_new(int width, int height, TargetDepth depth, unsigned flags);
/* One that borrows its depth, so that what is drawn on either spoils the other's. */
Target target_sharing_depth(int width, int height, const Target *larger, unsigned flags);
void target_free(Target *target);

/* Stands for the window's own framebuffer; it has no texture and is not freed. */
Target target_of_window(int width, int height);

/* Binds it and sets the viewport to all of it. */
void target_bind(const Target *target);

/* Its pixels, top row first and opaque, for the caller to free. */
Image target_read(const Target *target);
