/* All that can be seen from one place, kept on the six faces of a cube, so that turning is only a matter of
 * looking it up. It is filled a tile at a time. */
#pragma once

#include "gfx/renderer.h"

typedef struct Panorama Panorama;

/* Sharp enough for a picture this many pixels high at the usual field of view. It starts with no tile drawn.
 */
Panorama *panorama_new(int picture_height);
void panorama_free(Panorama *panorama);

/* Gives back its memory, until tiles are drawn again. */
void panorama_forget(Panorama *panorama);

/* Forgets every tile if the eye has moved, and otherwise marks as stale those in which the two dioramas may
 * differ. */
void panorama_follow(Panorama *panorama, vec3s eye, const Diorama *before, const Diorama *now);

/* Whether all four sides are drawn. Floor and ceiling wait until they are looked at. */
bool panorama_is_whole(const Panorama *panorama);

/* How many of the tiles that a view from its eye would show are still to be drawn. */
typedef struct Gaps {
    int missing, stale;
} Gaps;

Gaps panorama_gaps(const Panorama *panorama, const View *view);

/* Draws the missing or stale tile that the view is likely to need soonest, and leaves its own framebuffer
 * bound. */
void panorama_fill_tile(Panorama *panorama, Renderer *renderer, const Diorama *diorama, const View *view);

/* Covers the viewport. */
void panorama_draw(const Panorama *panorama, Renderer *renderer, const View *view);
