/* Quads that are worked out afresh for each view: lines of ink, and light that hangs in the air. The adding
 * functions take a view in the figure's own frame. */
#pragma once

#include "gfx/diorama.h"

typedef struct SpriteVertex {
    float clip[4];
    vec2s uv;
    vec3s colour;
} SpriteVertex;

typedef struct Sprites {
    LIST_OF(SpriteVertex) vertices; /* four to a quad, in order round it */
    bool hairlines;                 /* or else two to a line, until the list is next drawn */
    int indexed_quads;
    GLuint vertex_array, vertex_buffer, index_buffer;
} Sprites;

Sprites sprites_new(void);
void sprites_free(Sprites *sprites);

/* Room for one more quad's four vertices. */
SpriteVertex *sprites_add_quad(Sprites *sprites);

/* Likewise for the two ends of a line one pixel wide. Lines and quads cannot be in the list together. */
SpriteVertex *sprites_add_hairline(Sprites *sprites);

/* Draws with the program in use, and empties the list. */
void sprites_draw(Sprites *sprites);

/* A face of the cube about the eye. */
void sprites_add_backdrop(Sprites *sprites, const View *view, vec3s forward, vec3s upward);

void sprites_add_glows(Sprites *sprites, const View *view, const Figure *figure);
void sprites_add_shafts(Sprites *sprites, const View *view, const Figure *figure);
void sprites_add_glint(Sprites *sprites, const View *view, const Figure *figure);
void sprites_add_flames(Sprites *sprites, const View *view, const Figure *figure);
