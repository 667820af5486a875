/* The views that `--facing` can ask for. */
#include "screens/explore/explore_state.h"

#include "platform/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const bearings[] = {"north", "northeast", "east", "southeast",
                                       "south", "southwest", "west", "northwest"};
static const char *const vantages[] = {
    [VANTAGE_SPOT] = "", [VANTAGE_ACROSS] = ":across", [VANTAGE_MIDDLE] = ":middle"};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* "eye:X,Y,Z,YAW,PITCH,FIELD", in metres and degrees. */
static bool read_camera(Camera *camera, const char *text)
{
    float numbers[6];
    for (int index = 0; index < COUNT_OF(numbers); index++) {
        char *end = NULL;
        numbers[index] = strtof(text, &end);
        if (end == text || !isfinite(numbers[index]) ||
            *end != (index + 1 < COUNT_OF(numbers) ? ',' : '\0')) {
            return false;
        }
        text = end + 1;
    }
    *camera = (Camera){{{numbers[0], numbers[1], numbers[2]}},
                       glm_rad(numbers[3]),
                       glm_rad(numbers[4]),
                       glm_rad(numbers[5])};
    return numbers[5] >= 1 && numbers[5] <= 150;
}

char *explore_describe_view(const App *app)
{
    const Explore *explore = app_screen(app, "explore");
    const bool pending = explore->facing.wanted && explore->facing.exact.field > 0;
    const Camera camera = pending ? explore->facing.exact : explore->visit.rig.goal;
    if (!pending && !explore->visit.here.stored) {
        return NULL;
    }
    return memory_printf("eye:%.9g,%.9g,%.9g,%.9g,%.9g,%.9g", camera.eye.x, camera.eye.y, camera.eye.z,
                         glm_deg(camera.yaw), glm_deg(camera.pitch), glm_deg(camera.field));
}

bool facing_read(Facing *facing, const char *text)
{
    *facing = (Facing){.wanted = true, .bare = true};
    if (starts_with(text, "detail.") || starts_with(text, "fixture.")) {
        snprintf(facing->thing, sizeof facing->thing, "%s", text);
        return true;
    }
    if (starts_with(text, "eye:") && read_camera(&facing->exact, text + strlen("eye:"))) {
        return true;
    }
    for (int index = 0; index < COUNT_OF(bearings); index++) {
        const char *rest = starts_with(text, bearings[index]) ? text + strlen(bearings[index]) : NULL;
        for (int vantage = 0; rest && vantage < COUNT_OF(vantages); vantage++) {
            if (strcmp(rest, vantages[vantage]) == 0) {
                facing->yaw = -(float)index * GLM_PI_4f;
                facing->vantage = (Vantage)vantage;
                facing->bare = vantage != VANTAGE_SPOT;
                return true;
            }
        }
    }
    facing->wanted = false;
    report("cannot face \"%s\": give a point of the compass such as north or southwest, with or without "
           ":across or :middle, or a close-up such as detail.0 or fixture.board",
           text);
    return false;
}

bool facing_take_up(Explore *explore, const App *app)
{
    Facing *facing = &explore->facing;
    Visit *visit = &explore->visit;
    facing->wanted = false;
    if (facing->exact.field > 0) {
        rig_place(&visit->rig, facing->exact);
        return true;
    }
    if (facing->thing[0] == '\0') {
        visit_face(visit, facing->yaw, facing->vantage);
        return true;
    }
    const Thing *thing = things_find(&explore->things, facing->thing);
    if (!thing) {
        report("this room has no %s", facing->thing);
        return false;
    }
    visit_inspect(visit, visit_close_up(visit, things_feature(&explore->things, thing), explore_aspect(app)),
                  CLOSE_UP_SECONDS);
    return true;
}
