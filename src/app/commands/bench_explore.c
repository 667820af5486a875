#include "commands/bench_explore.h"

#include "platform/report.h"
#include "screens/explore/explore_state.h"

#define TURN_A_FRAME 0.1F /* radians: all the way round in the frames that are timed */

float bench_turn_frame(App *app, void *screen, int index)
{
    (void)app;
    (void)index;
    Explore *explore = screen;
    rig_drag(&explore->visit.rig, TURN_A_FRAME, 0);
    return projector_scale(explore->projector);
}

/* To and fro between the room and the hall, since a room drafted by chance might stop the walk with a
 * question. The hall itself has to draft a way on first. */
float bench_walk_frame(App *app, void *screen, int index)
{
    const Explore *explore = screen;
    const Game *game = session_game(app->session);
    Direction way = direction_opposite(game->heading);
    if (index == 0 && game_door(game, game->at, way) != DOOR_OPEN) {
        session_act(app->session, action_of(ACTION_DRAFT, way));
        session_act(app->session, action_of(ACTION_CHOOSE, 0));
        app_settle(app);
    }
    if (!explore->visit.walking && session_act(app->session, action_of(ACTION_WALK, way)) != REFUSAL_NONE) {
        report("the walk is barred in frame %d, so this is not the time of a walk", index);
    }
    return projector_scale(explore->projector);
}

float bench_zoom_frame(App *app, void *screen, int index)
{
    (void)app;
    (void)index;
    Explore *explore = screen;
    Visit *visit = &explore->visit;
    if (rig_is_at_rest(&visit->rig) && !visit_step_back(visit, CLOSE_UP_SECONDS)) {
        rig_zoom(&visit->rig, visit->field / 3, CLOSE_UP_SECONDS);
    }
    return projector_scale(explore->projector);
}

float bench_full_walk_frame(App *app, void *screen, int index)
{
    ((Explore *)screen)->at_full_size = true;
    return bench_walk_frame(app, screen, index);
}

float bench_full_zoom_frame(App *app, void *screen, int index)
{
    ((Explore *)screen)->at_full_size = true;
    return bench_zoom_frame(app, screen, index);
}

void bench_bake(const Content *content, int index)
{
    const Ref room = (Ref)(hash_mix(0, (uint64_t)index) % (uint64_t)content_count(content, KIND_ROOM));
    Faults faults = {0};
    room_model_free(room_model_build(content, room_plan_of(content, room), (BuildHooks){0}, &faults));
    report_faults(&faults);
}
