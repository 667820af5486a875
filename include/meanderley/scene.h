/* Scenes: how a room is dressed. docs/scenes.md is the manual. */
#pragma once

#include "meanderley/direction.h"
#include "meanderley/prop.h"
#include "meanderley/slots.h"

/* In metres. */
#define ROOM_WIDTH 6.4F
#define ROOM_HEIGHT 3.6F
#define ROOM_PITCH 6.8F
#define WALL_THICKNESS 0.2F
#define DOOR_WIDTH 1.1F
#define DOOR_HEIGHT 2.35F
#define EYE_HEIGHT 1.5F

typedef enum Fixture {
    FIXTURE_BOARD,
    FIXTURE_EXIT,
    FIXTURE_COUNTER,
    FIXTURE_PUZZLE,
    FIXTURE_FIGURE,       /* a Menhir or a host, which the game stands at the figure's place */
    FIXTURE_WALL_EXHIBIT, /* a clue, a lock or a station, which it stands at the other two places */
    FIXTURE_FLOOR_EXHIBIT,
    FIXTURE_COUNT
} Fixture;

/* Bare places that every scene keeps, so that a clue, a safe or a person can be put into any room. */
typedef enum Vacancy { VACANCY_WALL, VACANCY_FLOOR, VACANCY_FIGURE, VACANCY_COUNT } Vacancy;

/* What a part's "is" may come to: nothing, a slot in the rules' order, a fixture, a vacancy or a detail. */
typedef enum Purpose {
    PURPOSE_NONE,
    PURPOSE_SLOT,
    PURPOSE_FIXTURE = PURPOSE_SLOT + SLOT_COUNT,
    PURPOSE_VACANCY = PURPOSE_FIXTURE + FIXTURE_COUNT,
    PURPOSE_DETAIL = PURPOSE_VACANCY + VACANCY_COUNT,
    PURPOSE_COUNT
} Purpose;

/* The variable that stands for a purpose, such as "drawer1". */
const char *purpose_name(Purpose purpose);

typedef enum ShellPart {
    SHELL_FLOOR,
    SHELL_CEILING,
    SHELL_WALL,
    SHELL_WAINSCOT,
    SHELL_CORNICE,
    SHELL_DOOR,
    SHELL_COUNT
} ShellPart;

typedef struct SceneDef {
    const char *id;
    Where where;
    const char *note;
    float height;
    Ref sound, footsteps;
    Formula let, use, ambient, moonlight, moon;
    Part shell[SHELL_COUNT]; /* once linked, one that was left out is the prop of its name */
    Part *parts;
    int part_count;
} SceneDef;

static inline const SceneDef *content_scene(const Content *content, Ref scene)
{
    return content_definition(content, KIND_SCENE, scene);
}

/* Starts an empty scope with the variables that every formula sees. */
void scene_declare_globals(Scope *scope, Sides doors, bool is_long, float height);
