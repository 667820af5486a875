/* Turning and zooming, by pointer and by keys. */
#include "screens/explore/explore_state.h"

#define YAW_STEP GLM_PI_4f
#define PITCH_STEP 0.3F
#define STEP_SECONDS 0.28F
#define TAP_SECONDS 0.16F /* a key held for longer turns steadily, and stops where it is let go */
#define YAW_SPEED 2.7F    /* radians a second */
#define PITCH_SPEED 1.3F
#define DRAG_GAIN 1.35F /* a little faster than the hand, so that one stroke turns well over a quarter */
#define ZOOM_STEP 1.45F
#define NARROWEST_FIELD 0.25F
#define WELL_IN_VIEW 0.25F /* the share of the screen on each side that does not count */

static float speed_of(const App *app)
{
    return (float)app->settings.look_speed / 100;
}

static void drag(Explore *explore, const App *app)
{
    const Pointer *pointer = &app->input.pointer;
    Look *look = &explore->look;
    Rig *rig = &explore->visit.rig;
    look->dragging = (pointer->pressed ? !ui_has_pointer(&app->ui) : look->dragging) && pointer->down &&
                     !app->input.interrupted;
    if (look->dragging && pointer->dragged) {
        const float gain = DRAG_GAIN * speed_of(app) * (app->settings.invert_look ? -1.0F : 1.0F);
        const float per_unit = gain * rig->camera.field / app->ui.bounds.height;
        rig_drag(rig, pointer->moved.x * per_unit, pointer->moved.y * per_unit);
        look->turning = true;
    }
}

/* 1, -1 or 0. */
static float take_either(App *app, InputCommand more, InputCommand less)
{
    bool (*const take)(Input *, InputCommand) =
        app->settings.reduced_motion ? input_take_repeating : input_take;
    return take(&app->input, more) ? 1.0F : take(&app->input, less) ? -1.0F : 0.0F;
}

static float held_either(const Input *input, InputCommand more, InputCommand less)
{
    return (float)(input_held(input, more) - input_held(input, less));
}

/* Steps land on a grid, so that tapping always comes round to face a wall squarely. */
static float stepped(float angle, float origin, float step, float way)
{
    return way == 0 ? angle : origin + roundf((angle - origin) / step + way * 0.9F) * step;
}

static void turn_by_keys(Explore *explore, App *app)
{
    Look *look = &explore->look;
    Rig *rig = &explore->visit.rig;
    const float yaw_way = take_either(app, INPUT_TURN_LEFT, INPUT_TURN_RIGHT);
    const float pitch_way = take_either(app, INPUT_LOOK_UP, INPUT_LOOK_DOWN);
    if (yaw_way != 0 || pitch_way != 0) {
        rig_turn(rig, stepped(rig->goal.yaw, 0, YAW_STEP, yaw_way),
                 stepped(rig->goal.pitch, RESTING_PITCH, PITCH_STEP, pitch_way),
                 STEP_SECONDS / speed_of(app));
        look->held_seconds = 0;
        look->turning = true;
        app_sound(app, "turn");
        return;
    }
    const float yaw_held = held_either(&app->input, INPUT_TURN_LEFT, INPUT_TURN_RIGHT);
    const float pitch_held = held_either(&app->input, INPUT_LOOK_UP, INPUT_LOOK_DOWN);
    if ((yaw_held == 0 && pitch_held == 0) || app->settings.reduced_motion) {
        return;
    }
    look->turning = true;
    look->held_seconds += app->ui.seconds;
    app_keep_awake(app);
    if (look->held_seconds > TAP_SECONDS) {
        const float amount = app->ui.seconds * speed_of(app) * rig->camera.field / CAMERA_FIELD;
        rig_drag(rig, yaw_held * YAW_SPEED * amount, pitch_held * PITCH_SPEED * amount);
    }
}

static void zoom(Explore *explore, App *app)
{
    Visit *visit = &explore->visit;
    const Pointer *pointer = &app->input.pointer;
    const float wheel = ui_has_pointer(&app->ui) ? 0 : pointer->wheel;
    const float steps = wheel + take_either(app, INPUT_ZOOM_IN, INPUT_ZOOM_OUT);
    if (steps == 0 || visit->walking) {
        return;
    }
    if (steps < 0 && visit->inspecting) {
        visit_step_back(visit, CLOSE_UP_SECONDS);
        return;
    }
    Camera goal = visit->rig.goal;
    const float field = glm_clamp(goal.field / powf(ZOOM_STEP, steps), fminf(NARROWEST_FIELD, goal.field),
                                  fmaxf(visit->field, goal.field));
    if (wheel > 0) {
        /* What is under the pointer stays about there. */
        const Camera aimed =
            camera_aimed_at(goal, glms_vec3_add(goal.eye, look_ray(explore, app, pointer->at)));
        const float share = 1 - field / goal.field;
        rig_turn(&visit->rig, glm_lerp(goal.yaw, aimed.yaw, share), glm_lerp(goal.pitch, aimed.pitch, share),
                 STEP_SECONDS);
    }
    rig_zoom(&visit->rig, field > visit->field * 0.99F ? visit->field : field, STEP_SECONDS);
}

void look_update(Explore *explore, App *app)
{
    Visit *visit = &explore->visit;
    drag(explore, app);
    turn_by_keys(explore, app);
    zoom(explore, app);
    if (input_take(&app->input, INPUT_TURN_ROUND) && !visit_step_back(visit, CLOSE_UP_SECONDS)) {
        const float yaw = direction_yaw(direction_opposite(direction_nearest(visit->rig.goal.yaw)));
        rig_turn(&visit->rig, angle_nearest(yaw, visit->rig.goal.yaw + GLM_PIf), RESTING_PITCH, 0.5F);
        explore->look.turning = true;
        app_sound(app, "turn");
    }
    /* With nothing to step back from, the command is left for the HUD, which pauses. */
    if (visit_is_close(visit) && input_take(&app->input, INPUT_BACK)) {
        visit_step_back(visit, CLOSE_UP_SECONDS);
    }
    if (explore->look.turning) {
        ui_focus_clear(&app->ui);
    }
    ui_keep_arrows(&app->ui);
}

vec3s look_ray(const Explore *explore, const App *app, Point point)
{
    return camera_ray(explore->visit.rig.camera, app->ui.bounds, point);
}

static bool project(Camera camera, const App *app, vec3s position, Point *point)
{
    const Rect screen = app->ui.bounds;
    const bool ahead = camera_project(camera, screen, position, point);
    *point = ahead ? *point : (Point){-screen.width, -screen.height};
    return ahead;
}

bool look_project(const Explore *explore, const App *app, vec3s position, Point *point)
{
    return project(explore->visit.rig.camera, app, position, point);
}

void look_towards(Explore *explore, const App *app, const Thing *thing)
{
    Visit *visit = &explore->visit;
    if (visit->walking) {
        return;
    }
    Camera camera = visit->inspecting ? visit->stood : visit->rig.goal;
    vec3s aim;
    bool in_sight = things_aim(&explore->things, thing, camera.eye, &aim);
    for (int spot = 0; !in_sight && spot < visit_spot_count(visit); spot++) {
        in_sight = things_aim(&explore->things, thing, visit_spot(visit, spot).eye, &aim);
        camera.eye = in_sight ? visit_spot(visit, spot).eye : camera.eye;
    }
    const Rect screen = app->ui.bounds;
    Point point;
    project(camera, app, aim, &point);
    if (!rect_contains(rect_inset(screen, screen.width * WELL_IN_VIEW, screen.height * WELL_IN_VIEW),
                       point)) {
        camera = camera_aimed_at(camera, aim);
        /* The horizon stays put as far as it can. */
        const float leeway = camera.field * 0.2F;
        camera.pitch = glm_clamp(RESTING_PITCH, camera.pitch - leeway, camera.pitch + leeway);
    }
    if (!camera_equal(camera, visit->rig.goal)) {
        visit_stand(visit, camera);
    }
}
