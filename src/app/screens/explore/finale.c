/* The end of the game in the room: back from the solved board, round to the exit as it opens, and out. */
#include "screens/explore/explore_state.h"

#define PULL_SECONDS 1.5F
#define TURN_SECONDS 1.0F
#define WALK_SECONDS 2.8F
#define LEAVE_SECONDS 4.4F
#define BEST_DISTANCE 4.0F
#define WHITE_BEGINS 0.68F /* of the time that leaving takes */
#define GAZE_DROP 0.45F    /* below the exit's middle, to take in the light on the floor */

void finale_hear(Explore *explore, const Event *event)
{
    if (event->kind == EVENT_EXIT_OPENED) {
        explore->finale.stage = FINALE_DUE;
        explore->visit.exit_held = true;
        explore->at_fixture = false;
    } else if (event->kind == EVENT_GAME_WON) {
        explore->finale = (Finale){FINALE_LEAVING, 0};
        explore->visit.exit_held = false;
    }
}

static const Feature *fixture_of(const Visit *visit, Fixture fixture)
{
    return &visit->here.stored->model->fixtures[fixture];
}

static vec3s middle_of(const Visit *visit, Fixture fixture)
{
    return glms_mat4_mulv3(lodging_frame(&visit->here), bounds_centre(fixture_of(visit, fixture)->bounds), 1);
}

static vec3s front_of(const Visit *visit, Fixture fixture)
{
    return glms_mat4_mulv3(lodging_frame(&visit->here), fixture_of(visit, fixture)->facing, 0);
}

/* The standing place that is most squarely before the exit and the board, and well back from both. */
static Camera best_seat(const Visit *visit)
{
    int best = 0;
    float highest = -INFINITY;
    for (int spot = 0; spot < visit_spot_count(visit); spot++) {
        float merit = 0;
        for (Fixture fixture = FIXTURE_BOARD; fixture <= FIXTURE_EXIT; fixture++) {
            const vec3s away = glms_vec3_sub(visit_spot(visit, spot).eye, middle_of(visit, fixture));
            const float before = glms_vec3_dot(away, front_of(visit, fixture));
            merit += fminf(before, BEST_DISTANCE) * (fixture == FIXTURE_EXIT ? 2.0F : 1.0F);
        }
        best = merit > highest ? spot : best;
        highest = fmaxf(highest, merit);
    }
    Camera camera = visit_spot(visit, best);
    camera.yaw = visit->rig.camera.yaw;
    return camera;
}

static void pull_back(Explore *explore, const App *app)
{
    Visit *visit = &explore->visit;
    rig_place(&visit->rig, visit_close_up(visit, fixture_of(visit, FIXTURE_BOARD), explore_aspect(app)));
    visit->inspecting = false;
    visit_fly(visit, camera_aimed_at(best_seat(visit), middle_of(visit, FIXTURE_BOARD)), PULL_SECONDS);
}

static void turn_to_exit(Visit *visit)
{
    vec3s target = middle_of(visit, FIXTURE_EXIT);
    target.y -= GAZE_DROP;
    const Camera camera = camera_aimed_at(visit->rig.goal, target);
    rig_turn(&visit->rig, camera.yaw, camera.pitch, TURN_SECONDS);
}

static void walk_out(Explore *explore, App *app)
{
    Visit *visit = &explore->visit;
    if (explore->finale.leaving == 0 && fixture_of(visit, FIXTURE_EXIT)->present) {
        const vec3s middle = middle_of(visit, FIXTURE_EXIT);
        Camera camera = visit->rig.camera;
        camera.eye = glms_vec3_muladds(front_of(visit, FIXTURE_EXIT), 0.25F, middle);
        camera.field = visit->field * 0.8F;
        visit_fly(visit, camera_aimed_at(camera, middle), WALK_SECONDS);
        explore->finale.leaving = 1e-6F;
    }
    ui_advance(&app->ui, &explore->finale.leaving, LEAVE_SECONDS);
}

static bool is_skipped(App *app)
{
    return app->input.pointer.pressed || input_take(&app->input, INPUT_CONFIRM) ||
           input_take(&app->input, INPUT_BACK);
}

void finale_update(Explore *explore, App *app)
{
    Finale *finale = &explore->finale;
    Visit *visit = &explore->visit;
    if (finale->stage == FINALE_NONE || !visit->here.stored) {
        return;
    }
    app_keep_awake(app);
    if (finale->stage == FINALE_LEAVING) {
        walk_out(explore, app);
        return;
    }
    const bool staged = fixture_of(visit, FIXTURE_BOARD)->present && fixture_of(visit, FIXTURE_EXIT)->present;
    const bool skipped = is_skipped(app);
    if (!staged || (finale->stage == FINALE_OPENING && (skipped || !visit->poses.moving))) {
        finale->stage = FINALE_NONE;
        visit->exit_held = false;
    } else if (finale->stage == FINALE_DUE) {
        pull_back(explore, app);
        finale->stage = FINALE_PULLING_BACK;
    } else if (finale->stage == FINALE_PULLING_BACK && (skipped || rig_is_at_rest(&visit->rig))) {
        turn_to_exit(visit);
        finale->stage = FINALE_TURNING;
    } else if (finale->stage == FINALE_TURNING && (skipped || rig_is_at_rest(&visit->rig))) {
        visit->exit_held = false;
        finale->stage = FINALE_OPENING;
        app_sound(app, "exit");
    }
}

void finale_draw(const Explore *explore, App *app)
{
    const float whiteness = (explore->finale.leaving - WHITE_BEGINS) / (1 - WHITE_BEGINS);
    if (whiteness > 0) {
        canvas_fill(app->canvas, app->ui.bounds, colour_faded(COLOUR_WHITE, ease_in_out(whiteness)));
    }
}
