/* One version of a scene, built but not lit: where each of its parts has come to be. Jobs share it. */
#pragma once

#include "geometry/sketch.h"

enum { NO_MARK = -1 };

/* A part, counted through the file from 0. */
typedef struct Outline {
    const Part *part;
    int parent; /* or -1 */
    int end;    /* the first that is not inside it */
} Outline;

/* One copy of a part that can be picked up. */
typedef struct Mark {
    int number, copy; /* of its part, and which of that part's copies it is */
    int sighting;
    Purpose purpose;
    vec3s at;
    float yaw;
    Bounds box;   /* about `at`, before it is turned */
    bool is_bare; /* a loose slot or a place: nothing is drawn for it in the room */
    bool backs;   /* it has its back to a wall when it is near one */
    bool sits;    /* it is small, and rests on whatever is beneath it */
    bool binds;   /* it is, or holds, a slot, a fixture or a place */
} Mark;

static inline bool mark_is_place(const Mark *mark)
{
    return mark->purpose >= PURPOSE_VACANCY && mark->purpose < PURPOSE_DETAIL;
}

typedef struct Survey {
    int users;
    Content *content;
    RoomPlan plan;
    Sketch sketch;
    Faults faults; /* of building it */
    bool is_whole; /* building came to its end */
    LIST_OF(Outline) outlines;
    LIST_OF(Mark) marks;
} Survey;

/* Takes over `content`. It is shown in the room `room_id`, or in the first that uses it, or as a dead end. */
NEVER_NULL Survey *survey_new(Content *content, const char *scene_id, const char *room_id);
Survey *survey_share(Survey *survey);
void survey_release(Survey *survey);

const SceneDef *survey_scene(const Survey *survey);
const Part *survey_part(const Survey *survey, const Mark *mark);
const Sighting *survey_sighting(const Survey *survey, const Mark *mark);

/* NO_MARK if that part has none. Its first copy stands in for one that has gone. */
int survey_find(const Survey *survey, int number, int copy);

/* Where something is to stand. */
typedef struct Stand {
    vec3s at;
    float yaw;
    Site wall;   /* that it has its back to, or SITE_PARENT */
    int support; /* the mark that it rests on, or NO_MARK */
} Stand;

Stand mark_stand(const Mark *mark);
mat4s stand_frame(Stand stand);

/* Where it comes to rest if it is let go at `wanted`: inside the room, against a wall or on a table. */
Stand survey_settle(const Survey *survey, const Mark *mark, Stand wanted);

/* Its triangles as they stand, unlit. */
Mesh survey_mesh(const Survey *survey, const Mark *mark);
