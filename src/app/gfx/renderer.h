/* The one function that draws a diorama, whatever the mode. Everything here draws into the framebuffer that
 * is bound, and leaves blending, the depth test and the scissor off. */
#pragma once

#include "gfx/diorama.h"

typedef struct Renderer Renderer;

Renderer *renderer_new(void);
void renderer_free(Renderer *renderer);

/* The moment at which fire and water are drawn from now on. */
void renderer_set_time(Renderer *renderer, float seconds);

/* Fills the view's area. The framebuffer needs depth. */
void renderer_draw(Renderer *renderer, const Diorama *diorama, const View *view);

/* The same over what is there already, whose depth must be clear. */
void renderer_draw_over(Renderer *renderer, const Diorama *diorama, const View *view);

/* Makes the view's area clear, but for gold lines on what can be seen of `owner` in the outlinable figures.
 */
void renderer_draw_outline(Renderer *renderer, const Diorama *diorama, const View *view, Owner owner);

/* Stretches a texture over the viewport, whatever the blending and the scissor. */
void renderer_copy(const Renderer *renderer, const Texture *texture);
/* The same, onto a shallow target. */
void renderer_copy_dithered(const Renderer *renderer, const Texture *texture);

/* Draws the face of a cube about the eye that lies `forward`. Without a GPU, six plain textures cost much
 * less than one cube map. */
void renderer_draw_backdrop(Renderer *renderer, const View *view, const Texture *face, vec3s forward,
                            vec3s up);
