/* Hover, focus and clicks on the things in a room, and the marks that show them. */
#include "screens/explore/explore_state.h"

#include <stdio.h>
#include <string.h>

enum { TARGET_SIZE = 44, HIGHEST_LABEL = 150, RING_POINTS = 28 };

#define RING_RADIUS 0.3F
#define STANDING_REACH 1.7F /* metres from a standing place within which the floor leads to it */

static Rect target_of(const Explore *explore, const App *app, const Thing *thing)
{
    Point point;
    look_project(explore, app, thing->aim, &point);
    return rect_around(point, TARGET_SIZE, TARGET_SIZE);
}

static bool is_on_screen(const App *app, const Thing *thing, Rect target)
{
    return thing->in_sight && rect_contains(app->ui.bounds, rect_centre(target));
}

static void draw_mark(App *app, Point point)
{
    theme_lozenge(&app->ui, point, 9, THEME_INK);
    theme_lozenge(&app->ui, point, 6.5F, THEME_BRASS_LIGHT);
}

/* A line on the floor or a wall, left out if any of it is behind the eye. */
static void draw_chalk(const Explore *explore, App *app, const vec3s *positions, int count, float opacity)
{
    Point points[RING_POINTS];
    for (int index = 0; index < count; index++) {
        if (!look_project(explore, app, positions[index], &points[index])) {
            return;
        }
    }
    canvas_outline(app->canvas, points, count, 4.5F, colour_faded(THEME_INK, opacity * 0.6F));
    canvas_outline(app->canvas, points, count, 2, colour_faded(THEME_BRASS_LIGHT, opacity));
}

/* A wall has no edges of its own to outline, so the door that it could become is chalked on it. */
static void chalk_doorway(const Explore *explore, App *app, const Thing *wall, float opacity)
{
    const vec3s outward = direction_vector(wall->index);
    const vec3s across = direction_vector(direction_turned(wall->index, 1));
    const vec3s centre = bounds_centre(wall->bounds);
    const float depth = glms_vec3_dot(glms_vec3_sub(wall->bounds.high, centre), glms_vec3_abs(outward));
    vec3s corners[4];
    for (int corner = 0; corner < 4; corner++) {
        corners[corner] = glms_vec3_muladds(across, corner < 2 ? -DOOR_WIDTH / 2 : DOOR_WIDTH / 2,
                                            glms_vec3_muladds(outward, depth, centre));
        corners[corner].y = corner == 1 || corner == 2 ? DOOR_HEIGHT : 0;
    }
    draw_chalk(explore, app, corners, 4, opacity);
}

static void chalk_ring(const Explore *explore, App *app, vec3s eye)
{
    vec3s ring[RING_POINTS];
    for (int index = 0; index < RING_POINTS; index++) {
        const float angle = 2 * GLM_PIf * (float)index / RING_POINTS;
        ring[index] = (vec3s){{eye.x + RING_RADIUS * cosf(angle), 0, eye.z + RING_RADIUS * sinf(angle)}};
    }
    draw_chalk(explore, app, ring, RING_POINTS, 0.8F);
}

/* Returns the one that the keyboard has just used, if any. */
static const Thing *offer_things(Explore *explore, App *app)
{
    Ui *ui = &app->ui;
    const Thing *focused = NULL;
    const Thing *used = NULL;
    for (int index = 0; index < explore->things.list.count; index++) {
        const Thing *thing = &explore->things.list.items[index];
        const Rect target = target_of(explore, app, thing);
        const Hotspot spot =
            ui_hotspot(ui, thing->id, target, (HotspotSpec){.focus_only = true, .silent = true});
        focused = spot.focused ? thing : focused;
        used = spot.activated ? thing : used;
        if (thing->kind == THING_WALL) {
            chalk_doorway(explore, app, thing, 0.45F);
        }
        if (app->settings.highlight && is_on_screen(app, thing, target)) {
            draw_mark(app, rect_centre(target));
        }
    }
    if (focused && strcmp(focused->id, explore->focused) != 0) {
        look_towards(explore, app, focused);
    }
    snprintf(explore->focused, sizeof explore->focused, "%s", focused ? focused->id : "");
    explore->noticed = focused;
    return used;
}

/* With nothing in focus, confirming picks out whatever is nearest the middle of the view. */
static void focus_nearest(const Explore *explore, App *app)
{
    const Point middle = rect_centre(app->ui.bounds);
    float least = INFINITY;
    for (int index = 0; index < explore->things.list.count; index++) {
        const Thing *thing = &explore->things.list.items[index];
        const Rect target = target_of(explore, app, thing);
        const float distance = hypotf(rect_centre(target).x - middle.x, rect_centre(target).y - middle.y);
        if (is_on_screen(app, thing, target) && distance < least) {
            least = distance;
            ui_focus(&app->ui, thing->id);
        }
    }
}

static void point_at_floor(Explore *explore, App *app, vec3s point, bool clicked)
{
    Visit *visit = &explore->visit;
    Camera camera = visit_spot(visit, visit_nearest_spot(visit, point));
    const bool near = hypotf(camera.eye.x - point.x, camera.eye.z - point.z) < STANDING_REACH;
    if (!near || glms_vec3_eqv(camera.eye, visit->rig.goal.eye)) {
        return;
    }
    app->ui.cursor = CURSOR_HAND;
    chalk_ring(explore, app, camera.eye);
    if (clicked) {
        visit_stand(visit, camera);
        app_sound(app, "turn");
    }
}

/* Returns the thing that has just been clicked, if any. */
static const Thing *follow_pointer(Explore *explore, App *app)
{
    const Pointer *pointer = &app->input.pointer;
    Visit *visit = &explore->visit;
    if (explore->look.dragging && pointer->dragged) {
        app->ui.cursor = CURSOR_MOVE;
        return NULL;
    }
    if (explore->things.list.count == 0 || ui_keyboard_in_use(&app->ui) || ui_has_pointer(&app->ui) ||
        !rect_contains(app->ui.bounds, pointer->at)) {
        return NULL;
    }
    const bool clicked = pointer->released && !pointer->dragged;
    const Pick pick =
        things_pick(&explore->things, visit->rig.camera.eye, look_ray(explore, app, pointer->at));
    /* In a close-up, what is being looked at fills the view, and a line round it would only be in the way. */
    if (visit->inspecting && (!pick.thing || !deed_for(explore, app, pick.thing).acts)) {
        if (clicked) {
            visit_step_back(visit, CLOSE_UP_SECONDS);
        }
        return NULL;
    }
    if (pick.floor && !visit->walking) {
        point_at_floor(explore, app, pick.point, clicked);
    }
    explore->noticed = pick.thing;
    return clicked ? pick.thing : NULL;
}

/* On top of the thing, so as not to hide it; or by the pointer, if too little of the thing is in view. */
static Rect label_anchor(const Explore *explore, const App *app, const Thing *thing, Rect target)
{
    if (!ui_keyboard_in_use(&app->ui) && !is_on_screen(app, thing, target)) {
        return rect_around(app->input.pointer.at, TARGET_SIZE, TARGET_SIZE);
    }
    Point top;
    if (look_project(explore, app, (vec3s){{thing->aim.x, thing->bounds.high.y, thing->aim.z}}, &top)) {
        target.y = fminf(target.y, fmaxf(top.y, HIGHEST_LABEL));
    }
    return target;
}

static void explain(const Explore *explore, App *app, const Thing *thing)
{
    Ui *ui = &app->ui;
    const Deed deed = deed_for(explore, app, thing);
    const Rect target = target_of(explore, app, thing);
    const bool by_keys = ui_keyboard_in_use(ui);
    if (!by_keys) {
        ui->cursor = deed.refusal == REFUSAL_NONE ? CURSOR_HAND : CURSOR_NO;
    }
    if (!rig_is_at_rest(&explore->visit.rig) || (explore->visit.inspecting && !deed.acts)) {
        return;
    }
    if (thing->kind == THING_WALL) {
        chalk_doorway(explore, app, thing, 1);
    }
    if (by_keys) {
        theme_focus_marks(ui, target);
    }
    ui_tooltip_above(ui, label_anchor(explore, app, thing, target), deed_label(app, deed));
}

static void offer_way_back(Explore *explore, App *app)
{
    Ui *ui = &app->ui;
    const Button button = {.label = ui_text(ui, "explore.step_back"), .primary = true};
    Rect area = rect_inset(ui->bounds, 0, THEME_GAP);
    const Rect row = rect_cut_bottom(&area, THEME_ROW);
    theme_set_surface(ui, SURFACE_NIGHT);
    if (ui_button(ui, "explore.step_back", rect_centred(row, ui_button_width(ui, button), THEME_ROW),
                  button)) {
        visit_step_back(&explore->visit, CLOSE_UP_SECONDS);
    }
}

void pointing_hold_focus(const Explore *explore, App *app, bool between)
{
    static const char id[] = "explore.ahead";
    if (between) {
        ui_hotspot(&app->ui, id, app->ui.bounds, (HotspotSpec){.focus_only = true, .silent = true});
    } else if (ui_is_focused(&app->ui, id) && explore->things.list.count > 0) {
        ui_focus(&app->ui, explore->things.list.items[0].id);
    }
}

void pointing_update(Explore *explore, App *app)
{
    const Thing *confirmed = offer_things(explore, app);
    exhibits_notice(explore, app);
    const Thing *clicked = follow_pointer(explore, app);
    if (explore->noticed) {
        explain(explore, app, explore->noticed);
    }
    if (visit_is_close(&explore->visit)) {
        offer_way_back(explore, app);
    }
    if (confirmed || clicked) {
        deed_do(explore, app, confirmed ? confirmed : clicked);
    } else if (input_take(&app->input, INPUT_FORWARD)) {
        deed_go_forward(explore, app);
    }
}

void pointing_finish(Explore *explore, App *app)
{
    if (input_take(&app->input, INPUT_CONFIRM)) {
        focus_nearest(explore, app);
    }
}
