#include "gfx/abyss.h"

#include "geometry/vectors.h"
#include "gfx/shader.h"
#include "gfx/sprites.h"
#include "gfx/target.h"

#include <stdlib.h>

enum { FRACTAL_PIXELS = 2048, GLAZING_PIXELS = 1024, COLUMNS = 12, ROWS = 7 };

#define FRACTAL_REACH 1.75F

struct Abyss {
    Target fractal, glazing;
    GLuint program;
    Sprites sprites;
};

static Target paint(const Abyss *abyss, const char *shader, int pixels, unsigned flags)
{
    const Target target = target_new(pixels, pixels, TARGET_FLAT, flags);
    const GLuint program = shader_load("cover", shader);
    target_bind(&target);
    glUseProgram(program);
    glBindVertexArray(abyss->sprites.vertex_array);
    /* The array's inputs go unread, but GL wants a buffer behind them. */
    glBindBuffer(GL_ARRAY_BUFFER, abyss->sprites.vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, 4 * sizeof(SpriteVertex), NULL, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDeleteProgram(program);
    return target;
}

Abyss *abyss_new(void)
{
    Abyss *abyss = memory_new(1, sizeof *abyss);
    abyss->sprites = sprites_new();
    abyss->program = shader_load("sprite", "abyss");
    abyss->fractal = paint(abyss, "fractal", FRACTAL_PIXELS, TEXTURE_SHALLOW);
    abyss->glazing = paint(abyss, "glazing", GLAZING_PIXELS, 0);
    shader_rest();
    glBindTexture(GL_TEXTURE_2D, abyss->glazing.colour.name);
    glGenerateMipmap(GL_TEXTURE_2D);

    return abyss;
}

void abyss_free(Abyss *abyss)
{
    target_free(&abyss->fractal);
    target_free(&abyss->glazing);
    glDeleteProgram(abyss->program);

    sprites_free(&abyss->sprites);
    free(abyss);
}

static void draw_sprites(Abyss *abyss, const Target *picture, GLint shrinking, bool hasty)
{
    glUseProgram(abyss->program);
    glBindTexture(GL_TEXTURE_2D, picture->colour.name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, hasty ? GL_NEAREST : GL_LINEAR);
    sprites_draw(&abyss->sprites);
}

/* Projected from the zenith, the plane wraps round the eye like a bowl and keeps all its angles. */
static SpriteVertex fractal_vertex(mat3s rays, int column, int row)
{
    const float x = (float)column / COLUMNS - 0.5F;
    const float y = (float)row / ROWS - 0.5F;
    const vec3s ray = glms_vec3_normalize(glms_mat3_mulv(rays, xyz(x, y, 1)));
    const float scale = 0.5F / FRACTAL_REACH / fmaxf(1 - ray.y, 0.01F);
    const float light = 1 - (x * x + y * y) * VIGNETTE * VIGNETTE;
    return (SpriteVertex){
        {2 * x, 2 * y, 0, 1}, {{0.5F + ray.x * scale, 0.5F + ray.z * scale}}, glms_vec3_broadcast(light)};
}

void abyss_draw_fractal(Abyss *abyss, Camera camera, float aspect, float angle, bool hasty)
{
    camera.yaw += angle;
    const mat3s rays = camera_rays(camera, aspect);
    for (int tile = 0; tile < COLUMNS * ROWS; tile++) {
        SpriteVertex *quad = sprites_add_quad(&abyss->sprites);
        for (int corner = 0; corner < 4; corner++) {
            quad[corner] = fractal_vertex(rays, tile % COLUMNS + (corner == 1 || corner == 2),
                                          tile / COLUMNS + corner / 2);
        }
    }
    draw_sprites(abyss, &abyss->fractal, hasty ? GL_NEAREST : GL_LINEAR, hasty);
}

/* The corners are given as for the north side. */
static void add_pane(Abyss *abyss, const View *view, const vec2s corners[4], Direction side, float opacity)
{
    SpriteVertex *quad = sprites_add_quad(&abyss->sprites);
    for (int corner = 0; corner < 4; corner++) {
        const vec2s at = glms_vec2_rotate(corners[corner], (float)side * GLM_PI_2f);
        const vec4s clip = view_project(view, xyz(at.x, 0, at.y));
        quad[corner] = (SpriteVertex){{clip.x, clip.y, clip.z, clip.w},
                                      glms_vec2_adds(glms_vec2_divs(at, ABYSS_PITCH), 0.5F),
                                      glms_vec3_broadcast(opacity)};
    }
}

void abyss_add_floor(Abyss *abyss, const View *view, Sides ways, float opacity)
{
    const float edge = ABYSS_APOTHEM * tanf(GLM_PIf / 8);
    const vec2s quarter[] = {
        {{0, 0}}, {{ABYSS_APOTHEM, -edge}}, {{edge, -ABYSS_APOTHEM}}, {{-edge, -ABYSS_APOTHEM}}};
    const vec2s bridge[] = {{{-ABYSS_BRIDGE, -ABYSS_APOTHEM}},
                            {{ABYSS_BRIDGE, -ABYSS_APOTHEM}},
                            {{ABYSS_BRIDGE, -ABYSS_PITCH / 2}},
                            {{-ABYSS_BRIDGE, -ABYSS_PITCH / 2}}};
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        add_pane(abyss, view, quarter, side, opacity);
        if (sides_has(ways, side)) {
            add_pane(abyss, view, bridge, side, opacity);
        }
    }
}

void abyss_draw_floors(Abyss *abyss, bool hasty)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_sprites(abyss, &abyss->glazing, hasty ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST, hasty);
    glDisable(GL_BLEND);
}
