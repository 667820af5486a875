#include "gfx/panorama.h"

#include "gfx/target.h"

#include <stdlib.h>
#include <string.h>

enum {
    FACES = 6,
    TILES_ACROSS = 3,
    TILES_A_FACE = TILES_ACROSS * TILES_ACROSS,
    TILES = FACES * TILES_A_FACE,
    LARGEST_TILE = 640
};

typedef enum TileState { TILE_MISSING, TILE_STALE, TILE_FRESH } TileState;

struct Panorama {
    Target faces[FACES]; /* shallow, and each made when it is first drawn on */
    Target tile;
    int tile_size;
    float pen;
    vec3s eye;
    TileState states[TILES];
    int drawn_at[TILES]; /* by `fills` */
    int fills;
};

static const struct {
    vec3s forward, up;
} faces[FACES] = {
    {{{1, 0, 0}}, {{0, -1, 0}}},  {{{-1, 0, 0}}, {{0, -1, 0}}}, {{{0, 1, 0}}, {{0, 0, 1}}},
    {{{0, -1, 0}}, {{0, 0, -1}}}, {{{0, 0, 1}}, {{0, -1, 0}}},  {{{0, 0, -1}}, {{0, -1, 0}}},
};

Panorama *panorama_new(int picture_height)
{
    Panorama *panorama = memory_new(1, sizeof *panorama);
    panorama->tile_size = CLAMP(picture_height * 3 / 5, 1, LARGEST_TILE);
    int size = panorama->tile_size * TILES_ACROSS;
    panorama->pen = (float)size / 1380;
    panorama->tile = target_new(panorama->tile_size, panorama->tile_size, TARGET_WITH_DEPTH,
                                TEXTURE_NEAREST | TEXTURE_AS_WINDOW);
    return panorama;
}

void panorama_forget(Panorama *panorama)
{
    for (int face = 0; face < FACES; face++) {
        target_free(&panorama->faces[face]);
    }
    memset(panorama->states, TILE_MISSING, sizeof panorama->states);
}

void panorama_free(Panorama *panorama)
{
    if (panorama) {
        target_free(&panorama->tile);
        panorama_forget(panorama);
        free(panorama);
    }
}

static View face_view(const Panorama *panorama, int face)
{
    int size = panorama->tile_size * TILES_ACROSS;
    mat4s lens = glms_perspective(GLM_PI_2f, 1, CAMERA_NEAR, CAMERA_FAR);
    return (View){.to_clip =
                      glms_mat4_mul(lens, glms_look(panorama->eye, faces[face].forward, faces[face].up)),
                  .eye = panorama->eye,
                  .width = size,
                  .height = size,
                  .area = {0, 0, size, size},
                  .pen = panorama->pen};
}

static Area tile_area(const Panorama *panorama, int tile)
{
    int left = tile % TILES_ACROSS * panorama->tile_size;
    int bottom = tile % TILES_A_FACE / TILES_ACROSS * panorama->tile_size;
    return (Area){left, bottom, left + panorama->tile_size, bottom + panorama->tile_size};
}

/* The tile as a flat box one metre from the eye. */
static Bounds tile_bounds(const Panorama *panorama, int tile)
{
    int face = tile / TILES_A_FACE;
    vec3s right = glms_vec3_cross(faces[face].forward, faces[face].up);
    Bounds bounds = bounds_empty();
    for (int corner = 0; corner < 2; corner++) {
        int column = tile % TILES_ACROSS + corner;
        int row = tile % TILES_A_FACE / TILES_ACROSS + corner;
        vec3s point = glms_vec3_add(panorama->eye, faces[face].forward);
        point = glms_vec3_muladds(right, 2.0F * (float)column / TILES_ACROSS - 1, point);
        point = glms_vec3_muladds(faces[face].up, 2.0F * (float)row / TILES_ACROSS - 1, point);
        bounds = bounds_with(bounds, point);
    }
    return bounds;
}

void panorama_follow(Panorama *panorama, vec3s eye, const Diorama *before, const Diorama *now)
{
    bool moved = !glms_vec3_eqv(eye, panorama->eye);
    panorama->eye = eye;
    if (moved) {
        panorama_forget(panorama);
        return;
    }
    for (int face = 0; face < FACES; face++) {
        View view = face_view(panorama, face);
        Area stale = diorama_difference(before, now, &view);
        for (int tile = face * TILES_A_FACE; tile < (face + 1) * TILES_A_FACE; tile++) {
            if (!area_is_empty(area_overlap(stale, tile_area(panorama, tile)))) {
                panorama->states[tile] = MIN(panorama->states[tile], TILE_STALE);
            }
        }
    }
}

static bool is_overhead_or_underfoot(int tile)
{
    return faces[tile / TILES_A_FACE].forward.y != 0;
}

bool panorama_is_whole(const Panorama *panorama)
{
    bool whole = true;
    for (int tile = 0; tile < TILES; tile++) {
        whole &= panorama->states[tile] == TILE_FRESH || is_overhead_or_underfoot(tile);
    }
    return whole;
}

static bool shows_tile(const Panorama *panorama, const View *view, int tile)
{
    return !area_is_empty(view_area_of(view, tile_bounds(panorama, tile)));
}

Gaps panorama_gaps(const Panorama *panorama, const View *view)
{
    Gaps gaps = {0};
    for (int tile = 0; tile < TILES; tile++) {
        if (panorama->states[tile] != TILE_FRESH && shows_tile(panorama, view, tile)) {
            ++*(panorama->states[tile] == TILE_MISSING ? &gaps.missing : &gaps.stale);
        }
    }
    return gaps;
}

/* Tiles in sight come first, the missing and then the oldest; then those nearest to it, and people turn far
 * more than they look up or down. */
static float tile_urgency(const Panorama *panorama, const View *view, int tile)
{
    vec3s way = glms_vec3_normalize(glms_vec3_sub(bounds_centre(tile_bounds(panorama, tile)), panorama->eye));
    float ahead = view_project(view, glms_vec3_add(panorama->eye, way)).w;
    float unseen = is_overhead_or_underfoot(tile) ? -INFINITY : 0;
    if (!shows_tile(panorama, view, tile)) {
        return unseen + ahead - 3 * way.y * way.y;
    }
    const float age = (float)MIN(panorama->fills - panorama->drawn_at[tile], TILES);
    return 10 + (panorama->states[tile] == TILE_MISSING ? 2 * TILES : age) + ahead;
}

void panorama_fill_tile(Panorama *panorama, Renderer *renderer, const Diorama *diorama, const View *view)
{
    int chosen = -1;
    float greatest = -INFINITY;
    for (int tile = 0; tile < TILES; tile++) {
        float urgency = panorama->states[tile] == TILE_FRESH ? -INFINITY : tile_urgency(panorama, view, tile);
        if (urgency > greatest) {
            greatest = urgency;
            chosen = tile;
        }
    }
    if (chosen < 0) {
        return;
    }
    int face = chosen / TILES_A_FACE;
    View of_tile = face_view(panorama, face);
    if (!panorama->faces[face].framebuffer) {
        panorama->faces[face] = target_new(of_tile.width, of_tile.height, TARGET_FLAT, TEXTURE_SHALLOW);
    }
    of_tile.area = tile_area(panorama, chosen);
    of_tile.first_column = of_tile.area.left;
    of_tile.first_row = of_tile.area.bottom;
    target_bind(&panorama->tile);
    renderer_draw(renderer, diorama, &of_tile);
    target_bind(&panorama->faces[face]);
    glViewport(of_tile.first_column, of_tile.first_row, panorama->tile_size, panorama->tile_size);
    renderer_copy_dithered(renderer, &panorama->tile.colour);
    panorama->states[chosen] = TILE_FRESH;
    panorama->drawn_at[chosen] = ++panorama->fills;
}

void panorama_draw(const Panorama *panorama, Renderer *renderer, const View *view)
{
    for (int face = 0; face < FACES; face++) {
        if (panorama->faces[face].framebuffer) {
            renderer_draw_backdrop(renderer, view, &panorama->faces[face].colour, faces[face].forward,
                                   faces[face].up);
        }
    }
}
