/* What is taken flies from where it lay to its place in the HUD. */
#include "screens/explore/explore_state.h"

#include "screens/plan/tokens.h"

enum { MOST_IN_A_FLOCK = 6 };

#define FLIGHT_SECONDS 0.55F
#define STAGGER 0.13F /* of a flight, between one of a flock and the next */

void flights_hear(Explore *explore, const App *app, const Event *event)
{
    const Lodging *lodging = visit_lodging(&explore->visit, session_game(app->session));
    const bool still = app->settings.instant_animations || app->settings.reduced_motion;
    if (event->kind != EVENT_TAKEN || !lodging || still) {
        return;
    }
    const vec3s anchor = anchor_when_open(lodging->stored->model, event->index);
    Point from;
    if (!look_project(explore, app, glms_mat4_mulv3(lodging_frame(lodging), anchor, 1), &from)) {
        return;
    }
    for (int index = 0; index < MIN(event->amount, MOST_IN_A_FLOCK); index++) {
        LIST_PUSH(explore->flights, (Flight){event->item, from, -STAGGER * (float)index});
    }
}

/* It comes forward, towards the middle of the view, and shrinks as it goes home. */
static void draw_flight(App *app, Flight flight, Point home)
{
    const float share = ease_in_out(flight.progress);
    const Point middle = rect_centre(app->ui.bounds);
    const vec2s from = {{flight.from.x, flight.from.y}};
    const vec2s via = glms_vec2_lerp(from, (vec2s){{middle.x, middle.y * 0.5F}}, 0.6F);
    const vec2s at = glms_vec2_lerp(glms_vec2_lerp(from, via, share),
                                    glms_vec2_lerp(via, (vec2s){{home.x, home.y}}, share), share);
    const Point point = {at.x, at.y};
    const char *icon = item_icon(content_item(app->content, flight.item));
    canvas_save(app->canvas);
    canvas_scale(app->canvas, point, 0.42F + 0.58F * sinf(GLM_PIf * flight.progress));
    canvas_glow(app->canvas, point, 60, colour_faded(THEME_BRASS_LIGHT, 0.5F));
    canvas_icon(app->canvas, icon, rect_around(point, 72, 72), COLOUR_WHITE);
    canvas_restore(app->canvas);
}

void flights_draw(Explore *explore, App *app)
{
    Flights *flights = &explore->flights;
    int kept = 0;
    for (int index = 0; index < flights->count && !app->covered; index++) {
        Flight flight = flights->items[index];
        flight.progress += app->ui.seconds / FLIGHT_SECONDS;
        if (flight.progress >= 1) {
            continue;
        }
        if (flight.progress >= 0) {
            draw_flight(app, flight, hud_home_of(explore->hud, app, flight.item));
        }
        flights->items[kept++] = flight;
        app_keep_awake(app);
    }
    flights->count = kept;
}
