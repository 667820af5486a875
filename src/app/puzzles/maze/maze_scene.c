#include "puzzles/maze/maze_scene.h"

#include "geometry/effigy.h"
#include "geometry/vectors.h"
#include "gfx/renderer.h"
#include "meanderley/dialogue.h"
#include "platform/report.h"
#include "scene/room_plan.h"

#include <stdlib.h>

#define FRACTAL_SPEED 0.022F /* radians a second */
#define SUNKEN_DEPTH 7.0F
#define DIMMING 0.45F
#define NEAR_CELLS 0.7F /* a room further off than this is drawn more simply */

typedef struct Cast {
    Ref prop;
    int amount;
    Model model;
} Cast;

struct MazeScene {
    const Content *content;
    LIST_OF(Cast *) casts;
    Diorama diorama;
    Renderer *renderer;
    Abyss *abyss;
    Target frame;
};

MazeScene *maze_scene_new(const Content *content)
{
    MazeScene *scene = memory_new(1, sizeof *scene);
    scene->content = content;
    return scene;
}

void maze_scene_free(MazeScene *scene)
{
    for (int i = 0; i < scene->casts.count; i++) {
        model_free(&scene->casts.items[i]->model);
        free(scene->casts.items[i]);
    }
    if (scene->renderer) {
        renderer_free(scene->renderer);
        abyss_free(scene->abyss);
    }
    target_free(&scene->frame);
    diorama_free(&scene->diorama);
    free(scene->casts.items);
    free(scene);
}

static Ref prop_named(const Content *content, const char *id)
{
    return content_find(content, KIND_PROP, id);
}

/* An exit is modelled with its gate to the north. */
static Sides room_sides(int room)
{
    return room == MAZE_ROOM_START       ? ALL_SIDES
           : room < MAZE_ROOM_FIRST_EXIT ? (Sides)room
                                         : sides_only(NORTH) | sides_only(SOUTH);
}

static void try_building(const Content *content, Ref prop, int amount, Faults *faults)
{
    if (prop != NO_REF) {
        Mesh mesh = effigy_build(content, prop, room_sides(amount), amount, faults);
        mesh_free(&mesh);
    }
}

void maze_scene_check(const Content *content, Faults *faults)
{
    const int faults_before = faults->count;
    for (int room = 0; room < MAZE_ROOM_COUNT && faults->count == faults_before; room++) {
        try_building(content, prop_named(content, "realm_room"), room, faults);
        try_building(content, prop_named(content, "realm_room_afar"), room, faults);
        try_building(content, prop_named(content, "realm_drift"), room, faults);
    }
    for (int dialogue = 0; dialogue < content_count(content, KIND_DIALOGUE); dialogue++) {
        try_building(content, content_dialogue(content, (Ref)dialogue)->figure, 0, faults);
    }
}

static const Model *model_of(MazeScene *scene, Ref prop, int amount)
{
    for (int i = 0; i < scene->casts.count; i++) {
        if (scene->casts.items[i]->prop == prop && scene->casts.items[i]->amount == amount) {
            return &scene->casts.items[i]->model;
        }
    }
    Faults faults = {0};
    Cast *cast = memory_new(1, sizeof *cast);
    *cast = (Cast){prop, amount,
                   model_of_mesh(effigy_build(scene->content, prop, room_sides(amount), amount, &faults))};
    report_faults(&faults);
    LIST_PUSH(scene->casts, cast);
    return &cast->model;
}

static mat4s risen_frame(MazeSpot spot, float presence)
{
    const float absence = 1 - presence;
    vec3s middle = maze_scene_middle(spot);
    middle.y = -SUNKEN_DEPTH * absence * absence * absence;
    return glms_scale_uni(glms_translate_make(middle), 1 - absence * absence);
}

/* Rooms further off are dimmer, and only the player's own has anything adrift beside it. */
static void add_room(MazeScene *scene, const MazePicture *picture, MazeSpot spot, float presence,
                     const View *view)
{
    const int room = maze_room(picture->maze, spot);
    const float cells_off = glms_vec3_distance(maze_scene_middle(spot), picture->footing) / ABYSS_PITCH;
    const float light = presence / (1 + DIMMING * cells_off);
    mat4s frame = risen_frame(spot, presence);
    if (room >= MAZE_ROOM_FIRST_EXIT) {
        frame =
            glms_rotate_y(frame, direction_yaw(direction_opposite(maze_cell(picture->maze, spot).inward)));
    }
    const View within = view_within(view, frame);
    abyss_add_floor(scene->abyss, &within, room_sides(room), light);
    diorama_add(&scene->diorama,
                (Figure){model_of(scene,
                                  prop_named(scene->content,
                                             cells_off < NEAR_CELLS ? "realm_room" : "realm_room_afar"),
                                  room),
                         frame, .portal = NO_PORTAL, .brightening = light - 1});
    if (cells_off < 0.95F && room < MAZE_ROOM_FIRST_EXIT) {
        diorama_add(&scene->diorama,
                    (Figure){model_of(scene, prop_named(scene->content, "realm_drift"), room),
                             risen_frame(spot, 1 - cells_off), .portal = NO_PORTAL,
                             .brightening = -cells_off});
    }
}

static void set_stage(MazeScene *scene, const MazePicture *picture, const View *view)
{
    const Maze *maze = picture->maze;
    diorama_clear(&scene->diorama);
    for (MazeSpot spot = {0}; spot.y < maze->size; spot.y++) {
        for (spot.x = 0; spot.x < maze->size; spot.x++) {
            const float presence = picture->presence[maze_index(maze, spot)];
            if (presence > 0.02F) {
                add_room(scene, picture, spot, presence, view);
            }
        }
    }
    for (int i = 0; i < picture->apparition_count; i++) {
        const Apparition *apparition = &picture->apparitions[i];
        diorama_add(&scene->diorama,
                    (Figure){model_of(scene, apparition->prop, 0),
                             glms_rotate_y(glms_translate_make(apparition->position), apparition->yaw),
                             .portal = NO_PORTAL, .brightening = apparition->brightening,
                             .clearness = apparition->clearness});
    }
}

void maze_scene_draw(MazeScene *scene, const MazePicture *picture, const Target *target)
{
    const int width = target->colour.width;
    const int height = target->colour.height;
    if (!scene->renderer) {
        scene->renderer = renderer_new();
        scene->abyss = abyss_new();
    }
    if (scene->frame.colour.width != width || scene->frame.colour.height != height) {
        target_free(&scene->frame);
        scene->frame = target_new(width, height, TARGET_WITH_DEPTH, TEXTURE_NEAREST | TEXTURE_AS_WINDOW);
    }
    target_bind(&scene->frame);
    glClear(GL_DEPTH_BUFFER_BIT);
    abyss_draw_fractal(scene->abyss, picture->camera, (float)width / (float)height,
                       picture->seconds * FRACTAL_SPEED, picture->hasty);
    View view = view_of_camera(picture->camera, width, height);
    view.hasty = picture->hasty;
    set_stage(scene, picture, &view);
    abyss_draw_floors(scene->abyss, picture->hasty);
    /* llvmpipe's threads can fill these in while this one culls the rest. */
    glFlush();
    renderer_draw_over(scene->renderer, &scene->diorama, &view);
    target_bind(target);
    renderer_copy(scene->renderer, &scene->frame.colour);
}
