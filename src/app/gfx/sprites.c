#include "gfx/sprites.h"

#include "gfx/shader.h"

#include <stdlib.h>

static const vec3s up = {{0, 1, 0}};
static const vec2s square[4] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};

Sprites sprites_new(void)
{
    Sprites sprites = {0};
    glGenVertexArrays(1, &sprites.vertex_array);
    glGenBuffers(1, &sprites.vertex_buffer);
    glGenBuffers(1, &sprites.index_buffer);
    glBindVertexArray(sprites.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, sprites.vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, sprites.index_buffer);
    shader_attribute(0, 4, sizeof(SpriteVertex), offsetof(SpriteVertex, clip));
    shader_attribute(1, 2, sizeof(SpriteVertex), offsetof(SpriteVertex, uv));
    shader_attribute(2, 3, sizeof(SpriteVertex), offsetof(SpriteVertex, colour));
    return sprites;
}

void sprites_free(Sprites *sprites)
{
    glDeleteVertexArrays(1, &sprites->vertex_array);
    glDeleteBuffers(1, &sprites->vertex_buffer);
    glDeleteBuffers(1, &sprites->index_buffer);
    free(sprites->vertices.items);
}

static SpriteVertex *add_vertices(Sprites *sprites, int count)
{
    sprites->vertices.count += count;
    sprites->vertices.items = memory_reserve(sprites->vertices.items, &sprites->vertices.capacity,
                                             sprites->vertices.count, sizeof(SpriteVertex));
    return &sprites->vertices.items[sprites->vertices.count - count];
}

SpriteVertex *sprites_add_quad(Sprites *sprites)
{
    return add_vertices(sprites, 4);
}

SpriteVertex *sprites_add_hairline(Sprites *sprites)
{
    sprites->hairlines = true;
    return add_vertices(sprites, 2);
}

static void index_quads(Sprites *sprites, int quads)
{
    static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
    uint32_t *indices = memory_new(quads, sizeof corners);
    for (int index = 0; index < quads * 6; index++) {
        indices[index] = index / 6 * 4 + corners[index % 6];
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(quads * sizeof corners), indices, GL_STATIC_DRAW);
    free(indices);
    sprites->indexed_quads = quads;
}

void sprites_draw(Sprites *sprites)
{
    int count = sprites->vertices.count;
    if (count == 0) {
        return;
    }
    glBindVertexArray(sprites->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, sprites->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(SpriteVertex)), sprites->vertices.items,
                 GL_STREAM_DRAW);
    if (sprites->hairlines) {
        glDrawArrays(GL_LINES, 0, count);
    } else {
        if (count / 4 > sprites->indexed_quads) {
            index_quads(sprites, count / 2);
        }
        glDrawElements(GL_TRIANGLES, count / 4 * 6, GL_UNSIGNED_INT, NULL);
    }
    sprites->vertices.count = 0;
    sprites->hairlines = false;
}

/* A rectangle by its middle and half its sides, whose uv is `uv_middle` give or take `uv_reach`. */
typedef struct Card {
    vec3s middle, across, along, colour;
    vec2s uv_middle, uv_reach;
} Card;

static void add_card(Sprites *sprites, const View *view, Card card)
{
    SpriteVertex *vertices = sprites_add_quad(sprites);
    for (int corner = 0; corner < 4; corner++) {
        vec3s point = glms_vec3_muladds(card.across, square[corner].x, card.middle);
        vec4s clip = view_project(view, glms_vec3_muladds(card.along, square[corner].y, point));
        vertices[corner] = (SpriteVertex){{clip.x, clip.y, clip.z, clip.w},
                                          glms_vec2_muladd(square[corner], card.uv_reach, card.uv_middle),
                                          card.colour};
    }
}

void sprites_add_backdrop(Sprites *sprites, const View *view, vec3s forward, vec3s upward)
{
    /* A hair oversize, so that rounding leaves no crack between faces. */
    const float reach = 1.0002F;
    add_card(sprites, view,
             (Card){.middle = glms_vec3_add(view->eye, forward),
                    .across = glms_vec3_scale(glms_vec3_cross(forward, upward), reach),
                    .along = glms_vec3_scale(upward, reach),
                    .uv_middle = {{0.5F, 0.5F}},
                    .uv_reach = {{reach / 2, reach / 2}}});
}

/* It is brought towards the eye, and shrunk to match, so that what it surrounds does not cut it. */
static void add_billboard(Sprites *sprites, const View *view, Glow glow)
{
    vec3s to_eye = glms_vec3_sub(view->eye, glow.position);
    float nearer = fminf(0.6F, glow.radius / glms_vec3_norm(to_eye));
    float radius = glow.radius * (1 - nearer);
    vec3s across = glms_vec3_scale_as(glms_vec3_cross(up, to_eye), radius);
    add_card(sprites, view,
             (Card){.middle = glms_vec3_muladds(to_eye, nearer, glow.position),
                    .across = across,
                    .along = glms_vec3_scale_as(glms_vec3_cross(to_eye, across), radius),
                    .colour = glow.colour,
                    .uv_reach = {{1, 1}}});
}

void sprites_add_glows(Sprites *sprites, const View *view, const Figure *figure)
{
    const Mesh *mesh = figure->model->mesh;
    for (int index = 0; index < mesh->glows.count; index++) {
        add_billboard(sprites, view, mesh->glows.items[index]);
    }
}

void sprites_add_glint(Sprites *sprites, const View *view, const Figure *figure)
{
    if (!figure->glints) {
        return;
    }
    Bounds bounds = figure->model->mesh->bounds;
    vec3s middle = bounds_centre(bounds);
    /* It grows with distance, so that it can be seen from across the room. */
    float radius = fminf(0.03F + 0.017F * glms_vec3_distance(view->eye, middle), 0.15F);
    vec3s aside = glms_vec3_scale_as(glms_vec3_cross(up, glms_vec3_sub(view->eye, middle)), radius * 0.5F);
    middle.y = bounds.high.y + radius * 0.45F;
    add_billboard(sprites, view, (Glow){glms_vec3_add(middle, aside), {{1, 0.96F, 0.8F}}, radius});
}

void sprites_add_shafts(Sprites *sprites, const View *view, const Figure *figure)
{
    for (int index = 0; index < figure->shaft_count; index++) {
        const Shaft *shaft = &figure->shafts[index];
        vec3s along = glms_vec3_scale(glms_vec3_sub(shaft->to, shaft->from), 0.5F);
        vec3s across = glms_vec3_cross(along, glms_vec3_sub(view->eye, shaft->from));
        add_card(sprites, view,
                 (Card){.middle = glms_vec3_add(shaft->from, along),
                        .across = glms_vec3_scale_as(across, shaft->radius),
                        .along = along,
                        .colour = shaft->colour,
                        .uv_middle = {{0, 0.5F}},
                        .uv_reach = {{1, 0.5F}}});
    }
}

void sprites_add_flames(Sprites *sprites, const View *view, const Figure *figure)
{
    const Mesh *mesh = figure->model->mesh;
    for (int index = 0; index < mesh->flames.count; index++) {
        const Flame *flame = &mesh->flames.items[index];
        vec3s along = glms_vec3_scale(up, flame->height / 2);
        vec3s across = glms_vec3_cross(up, glms_vec3_sub(view->eye, flame->foot));
        add_card(sprites, view,
                 (Card){.middle = glms_vec3_add(flame->foot, along),
                        .across = glms_vec3_scale_as(across, flame->width / 2),
                        .along = along,
                        .uv_middle = {{0, 0.5F}},
                        .uv_reach = {{1, 0.5F}}});
    }
}
