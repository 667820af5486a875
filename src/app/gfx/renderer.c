#include "gfx/renderer.h"

#include "gfx/ink.h"
#include "gfx/mipmaps.h"
#include "gfx/shader.h"

#include <stdlib.h>

typedef enum Program {
    PROGRAM_PLAIN,
    PROGRAM_LIGHTMAPPED,
    PROGRAM_HATCHED,
    PROGRAM_DEPTH,
    PROGRAM_INK,
    PROGRAM_FLAME,
    PROGRAM_SHAFT,
    PROGRAM_GLOW,
    PROGRAM_GLINT,
    PROGRAM_COPY,
    PROGRAM_DITHER,
    PROGRAM_PANORAMA,
    PROGRAM_COUNT
} Program;

static const struct {
    const char *vertex, *fragment, *defines;
} program_sources[PROGRAM_COUNT] = {
    [PROGRAM_PLAIN] = {"surface", "surface", ""},
    [PROGRAM_LIGHTMAPPED] = {"surface", "surface", "#define LIGHTMAPPED\n"},
    [PROGRAM_HATCHED] = {"surface", "surface", "#define LIGHTMAPPED\n#define HATCHED\n"},
    [PROGRAM_DEPTH] = {"surface", "depth", ""},
    [PROGRAM_INK] = {"sprite", "ink", ""},
    [PROGRAM_FLAME] = {"sprite", "flame", ""},
    [PROGRAM_SHAFT] = {"sprite", "shaft", ""},
    [PROGRAM_GLOW] = {"sprite", "glow", ""},
    [PROGRAM_GLINT] = {"sprite", "glint", ""},
    [PROGRAM_COPY] = {"cover", "copy", ""},
    [PROGRAM_DITHER] = {"cover", "copy", "#define DITHERED\n"},
    [PROGRAM_PANORAMA] = {"sprite", "panorama", ""},
};

struct Renderer {
    GLuint programs[PROGRAM_COUNT];
    GLuint index_buffer, empty_vertex_array;
    GLuint hasty_sampler; /* unfiltered, which saves a tenth of a frame and does not show in motion */
    Texture white;
    float seconds;
    Sprites sprites;
    IndexList indices;
    LIST_OF(int) batch_ends;
};

/* The figures that are seen through one portal, with the view narrowed to it. */
typedef struct Group {
    const Diorama *diorama;
    int portal;
    View view;
} Group;

typedef void (*SpriteAdder)(Sprites *sprites, const View *view, const Figure *figure);

Renderer *renderer_new(void)
{
    Renderer *renderer = memory_new(1, sizeof *renderer);
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        GLuint name = shader_load_variant(program_sources[program].vertex, program_sources[program].fragment,
                                          program_sources[program].defines);
        glUseProgram(name);
        glUniform1i(glGetUniformLocation(name, "lightmap"), 1);
        renderer->programs[program] = name;
    }
    shader_rest();
    glGenBuffers(1, &renderer->index_buffer);
    glGenVertexArrays(1, &renderer->empty_vertex_array);
    glGenSamplers(1, &renderer->hasty_sampler);
    glSamplerParameteri(renderer->hasty_sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glSamplerParameteri(renderer->hasty_sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    Colour white = colour_from_hex(0xffffff);
    renderer->white = mipmaps_texture(&(Image){1, 1, &white}, true);
    renderer->sprites = sprites_new();
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        glDeleteProgram(renderer->programs[program]);
    }
    glDeleteBuffers(1, &renderer->index_buffer);
    glDeleteVertexArrays(1, &renderer->empty_vertex_array);
    glDeleteSamplers(1, &renderer->hasty_sampler);
    texture_free(&renderer->white);
    sprites_free(&renderer->sprites);
    free(renderer->indices.items);
    free(renderer->batch_ends.items);
    free(renderer);
}

void renderer_set_time(Renderer *renderer, float seconds)
{
    renderer->seconds = seconds;
    glUseProgram(renderer->programs[PROGRAM_FLAME]);
    glUniform1f(glGetUniformLocation(renderer->programs[PROGRAM_FLAME], "seconds"), seconds);
}

static void scissor_to(const View *view)
{
    Area area = view->area;
    area_scissor((Area){area.left - view->first_column, area.bottom - view->first_row,
                        area.right - view->first_column, area.top - view->first_row});
}

static void begin_view(const View *view, vec4s background)
{
    glViewport(-view->first_column, -view->first_row, view->width, view->height);
    scissor_to(view);
    glClearColor(background.x, background.y, background.z, background.w);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
}

static void begin_sprites(void)
{
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void end_view(void)
{
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
}

/* False if none of the group can be seen. */
static bool begin_group(Group *group, const Diorama *diorama, int portal, const View *view)
{
    *group = (Group){diorama, portal, *view};
    group->view.area = diorama_portal_area(diorama, portal, view);
    if (area_is_empty(group->view.area)) {
        return false;
    }
    scissor_to(&group->view);
    return true;
}

static bool group_shows(const Group *group, const Figure *figure)
{
    return figure->portal == group->portal && !area_is_empty(view_area_of(&group->view, figure->bounds));
}

static void set_vignette(GLuint program, const View *view)
{
    float strength = view->vignetted ? VIGNETTE : 0;
    glUniform4f(glGetUniformLocation(program, "vignette"), strength / (float)view->width,
                strength / (float)view->height,
                strength * ((float)view->first_column / (float)view->width - 0.5F),
                strength * ((float)view->first_row / (float)view->height - 0.5F));
}

static void use_surface_program(GLuint program, const View *view, const Figure *figure)
{
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE, view->to_clip.raw[0]);
    glUniform1f(glGetUniformLocation(program, "exposure"), 1 + figure->brightening);
    set_vignette(program, view);
}

/* Sends the triangles that may be seen, and notes where each batch ends among them. */
static void send_triangles(Renderer *renderer, const Model *model, const View *view)
{
    renderer->indices.count = 0;
    renderer->batch_ends.count = 0;
    for (int index = 0; index < model->batches.count; index++) {
        model_cull(model, &model->batches.items[index], view, &renderer->indices);
        LIST_PUSH(renderer->batch_ends, renderer->indices.count);
    }
    glBindVertexArray(model->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, renderer->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(renderer->indices.count * sizeof(uint32_t)),
                 renderer->indices.items, GL_STREAM_DRAW);
}

/* `recipe` is NULL for a still surface. */
static void set_drift(const Renderer *renderer, Program program, const TextureDef *recipe)
{
    const float seconds = renderer->seconds;
    glUniform4f(glGetUniformLocation(renderer->programs[program], "drift"),
                recipe ? fmodf(recipe->flow[0] * seconds, 1) : 0,
                recipe ? fmodf(recipe->flow[1] * seconds, 1) : 0, recipe ? 1 : 0, seconds);
}

static void draw_surfaces(Renderer *renderer, const Group *group, const Figure *figure)
{
    View view = view_within(&group->view, figure->transform);
    send_triangles(renderer, figure->model, &view);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, figure->lightmap);
    glActiveTexture(GL_TEXTURE0);
    Program lightmapped = view.hasty ? PROGRAM_LIGHTMAPPED : PROGRAM_HATCHED;
    GLuint plain = figure->picture ? figure->picture : renderer->white.name;
    Program in_use = PROGRAM_COUNT;
    for (int index = 0; index < renderer->batch_ends.count; index++) {
        int first = index > 0 ? renderer->batch_ends.items[index - 1] : 0;
        int count = renderer->batch_ends.items[index] - first;
        if (count == 0) {
            continue;
        }
        Batch batch = figure->model->batches.items[index].batch;
        Program program = batch.lightmapped ? lightmapped : PROGRAM_PLAIN;
        if (program != in_use) {
            use_surface_program(renderer->programs[program], &view, figure);
            in_use = program;
        }
        glBindTexture(GL_TEXTURE_2D,
                      batch.texture == NO_REF ? plain : group->diorama->textures[batch.texture].name);
        const bool flows = diorama_flows(group->diorama, batch.texture);
        if (flows) {
            set_drift(renderer, program, &group->diorama->recipes[batch.texture]);
        }
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, shader_offset(first * sizeof(uint32_t)));
        if (flows) {
            set_drift(renderer, program, NULL);
        }
    }
}

static void draw_sprites(Renderer *renderer, const Group *group, Program program, SpriteAdder add)
{
    for (int index = 0; index < group->diorama->figures.count; index++) {
        const Figure *figure = &group->diorama->figures.items[index];
        if (group_shows(group, figure)) {
            View view = view_within(&group->view, figure->transform);
            add(&renderer->sprites, &view, figure);
        }
    }
    glUseProgram(renderer->programs[program]);
    sprites_draw(&renderer->sprites);
}

static void use_ink(const Renderer *renderer, vec3s colour)
{
    glUseProgram(renderer->programs[PROGRAM_INK]);
    glUniform3fv(glGetUniformLocation(renderer->programs[PROGRAM_INK], "ink"), 1, colour.raw);
}

static void draw_clear_figures(Renderer *renderer, const Group *group)
{
    begin_sprites();
    glBlendFunc(GL_ONE_MINUS_CONSTANT_ALPHA, GL_CONSTANT_ALPHA);
    for (int index = 0; index < group->diorama->figures.count; index++) {
        const Figure *figure = &group->diorama->figures.items[index];
        if (figure->clearness > 0 && group_shows(group, figure)) {
            glBlendColor(0, 0, 0, figure->clearness);
            draw_surfaces(renderer, group, figure);
        }
    }
}

static void draw_ink_and_light(Renderer *renderer, const Group *group)
{
    draw_clear_figures(renderer, group);
    begin_sprites();
    draw_sprites(renderer, group, PROGRAM_INK, ink_add_lines);
    draw_sprites(renderer, group, PROGRAM_FLAME, sprites_add_flames);
    /* Light fills a share of what is left before white, so it never clips. */
    glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE);
    draw_sprites(renderer, group, PROGRAM_SHAFT, sprites_add_shafts);
    draw_sprites(renderer, group, PROGRAM_GLOW, sprites_add_glows);
    draw_sprites(renderer, group, PROGRAM_GLINT, sprites_add_glint);
}

void renderer_draw_over(Renderer *renderer, const Diorama *diorama, const View *view)
{
    glEnable(GL_DEPTH_TEST);
    glBindSampler(0, view->hasty ? renderer->hasty_sampler : 0);
    Group group;
    for (int portal = NO_PORTAL; portal < diorama->portals.count; portal++) {
        if (!begin_group(&group, diorama, portal, view)) {
            continue;
        }
        for (int index = 0; index < diorama->figures.count; index++) {
            if (diorama->figures.items[index].clearness == 0 &&
                group_shows(&group, &diorama->figures.items[index])) {
                draw_surfaces(renderer, &group, &diorama->figures.items[index]);
            }
        }
    }
    glBindSampler(0, 0);
    /* llvmpipe's threads can fill these in while this one works out the ink. */
    glFlush();
    use_ink(renderer, (vec3s){{0.045F, 0.035F, 0.07F}});
    for (int portal = diorama->portals.count - 1; portal >= NO_PORTAL; portal--) {
        if (begin_group(&group, diorama, portal, view)) {
            draw_ink_and_light(renderer, &group);
        }
    }
    end_view();
}

void renderer_draw(Renderer *renderer, const Diorama *diorama, const View *view)
{
    begin_view(view, (vec4s){{0.03F, 0.036F, 0.06F, 1}});
    renderer_draw_over(renderer, diorama, view);
}

void renderer_draw_outline(Renderer *renderer, const Diorama *diorama, const View *view, Owner owner)
{
    begin_view(view, glms_vec4_zero());
    Group group = {diorama, NO_PORTAL, *view};
    for (int index = 0; index < diorama->figures.count; index++) {
        const Figure *figure = &diorama->figures.items[index];
        if (!group_shows(&group, figure)) {
            continue;
        }
        View within = view_within(view, figure->transform);
        send_triangles(renderer, figure->model, &within);
        use_surface_program(renderer->programs[PROGRAM_DEPTH], &within, figure);
        glDrawElements(GL_TRIANGLES, renderer->indices.count, GL_UNSIGNED_INT, NULL);
        if (figure->outlinable) {
            ink_add_outline(&renderer->sprites, &within, figure, owner);
        }
    }
    begin_sprites();
    use_ink(renderer, (vec3s){{1, 0.87F, 0.52F}});
    sprites_draw(&renderer->sprites);
    end_view();
}

static void cover(const Renderer *renderer, Program program, const Texture *texture)
{
    glUseProgram(renderer->programs[program]);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glBindVertexArray(renderer->empty_vertex_array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void renderer_copy(const Renderer *renderer, const Texture *texture)
{
    cover(renderer, PROGRAM_COPY, texture);
}

void renderer_copy_dithered(const Renderer *renderer, const Texture *texture)
{
    cover(renderer, PROGRAM_DITHER, texture);
}

void renderer_draw_backdrop(Renderer *renderer, const View *view, const Texture *face, vec3s forward,
                            vec3s up)
{
    glUseProgram(renderer->programs[PROGRAM_PANORAMA]);
    set_vignette(renderer->programs[PROGRAM_PANORAMA], view);
    glBindTexture(GL_TEXTURE_2D, face->name);
    sprites_add_backdrop(&renderer->sprites, view, forward, up);
    sprites_draw(&renderer->sprites);
}
