#include "scene/poses.h"

#include "ui/ui.h"

#include <stdlib.h>

void poses_begin_round(Poses *poses, float seconds)
{
    int kept = 0;
    for (int index = 0; index < poses->list.count; index++) {
        Pose pose = poses->list.items[index];
        if (pose.asked) {
            pose.asked = false;
            poses->list.items[kept++] = pose;
        }
    }
    poses->list.count = kept;
    poses->seconds = seconds;
    poses->moving = false;
}

static Pose *find_or_add(Poses *poses, Pose wanted)
{
    for (int index = 0; index < poses->list.count; index++) {
        Pose *pose = &poses->list.items[index];
        if (pose->place == wanted.place && owner_equal(pose->owner, wanted.owner)) {
            return pose;
        }
    }
    LIST_PUSH(poses->list, wanted);
    return &poses->list.items[poses->list.count - 1];
}

float poses_openness(Poses *poses, Place place, Owner owner, Urge urge, float duration)
{
    Pose *pose = find_or_add(poses, (Pose){place, owner, urge == URGE_OPEN ? 1 : 0});
    float goal = urge == URGE_SHUT || (urge == URGE_OPEN_LATER && pose->progress == 0) ? 0 : 1;
    float step = pose->asked ? 0 : poses->seconds / duration;
    pose->progress =
        goal > pose->progress ? fminf(goal, pose->progress + step) : fmaxf(goal, pose->progress - step);
    pose->asked = true;
    poses->moving |= pose->progress != goal;
    return ease_in_out(pose->progress);
}

void poses_free(Poses *poses)
{
    free(poses->list.items);
}
