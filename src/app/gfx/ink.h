/* The drawn line: silhouettes and creases as quads of a steady width on the screen, for ink.frag. Views are
 * in the figure's own frame. */
#pragma once

#include "gfx/sprites.h"

void ink_add_lines(Sprites *sprites, const View *view, const Figure *figure);

/* Bolder silhouettes and fainter creases, of those edges alone that are `owner`'s. */
void ink_add_outline(Sprites *sprites, const View *view, const Figure *figure, Owner owner);
