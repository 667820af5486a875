/* The maze in depth: whichever of its twenty rooms are in sight, whoever is in them, and the abyss. The
 * world's origin is the middle of the north-west cell. */
#pragma once

#include "gfx/abyss.h"
#include "gfx/target.h"
#include "meanderley/maze.h"

enum { APPARITIONS_MAX = 16 };

typedef struct Apparition {
    Ref prop;
    vec3s position;
    float yaw; /* at 0 it faces south */
    float brightening;
    float clearness;
} Apparition;

typedef struct MazePicture {
    const Maze *maze;
    const float *presence; /* by maze_index: a room rises from the depths as this goes from 0 to 1 */
    Camera camera;
    vec3s footing; /* where the player is */
    float seconds; /* for which the fractal has turned */
    bool hasty;    /* the view is in motion, so fine work would not be seen */
    Apparition apparitions[APPARITIONS_MAX];
    int apparition_count;
} MazePicture;

typedef struct MazeScene MazeScene;

/* Models and GL objects are made when they are first drawn. */
MazeScene *maze_scene_new(const Content *content);
void maze_scene_free(MazeScene *scene);

/* Covers the target, and leaves it bound. */
void maze_scene_draw(MazeScene *scene, const MazePicture *picture, const Target *target);

/* Reports any of the twenty rooms, or any conversation's figure, that cannot be built. */
void maze_scene_check(const Content *content, Faults *faults);

static inline vec3s maze_scene_middle(MazeSpot spot)
{
    return (vec3s){{(float)spot.x * ABYSS_PITCH, 0, (float)spot.y * ABYSS_PITCH}};
}
