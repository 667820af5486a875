/* The first-person screen: it keeps the view up with the game, and hands input to its parts. */
#include "screens/explore/explore_state.h"
#include "screens/frontage.h"

#include <stdlib.h>

static void *open_explore(App *app, const char *argument)
{
    Facing facing = {0};
    if (argument && !facing_read(&facing, argument)) {
        return NULL;
    }
    Explore *explore = memory_new(1, sizeof *explore);
    explore->store = room_store_new(app->content, app->jobs);
    explore->visit = visit_new(explore->store);
    explore->exhibits.app = app;
    explore->visit.limner = (Limner){exhibits_picture, &explore->exhibits};
    explore->projector = projector_new(app->window.software);
    explore->hud = hud_new();
    explore->facing = facing;
    explore->revision = ~session_revision(app->session);
    return explore;
}

static void close_explore(void *self, App *app)
{
    Explore *explore = self;
    board_free(&explore->board, app);
    exhibits_free(&explore->exhibits);
    gallery_free(&explore->gallery);
    free(explore->flights.items);
    things_free(&explore->things);
    hud_free(explore->hud);
    projector_free(explore->projector);
    visit_free(&explore->visit);
    room_store_free(explore->store);
    free(explore);
}

/* A still shows where the view was going, but leaves doors to swing when they can be watched. */
static Elapsed time_passed(const App *app)
{
    const bool instant = app->settings.instant_animations;
    const float seconds = app->ui.seconds;
    return (Elapsed){.camera = instant || app->covered || app->settings.reduced_motion ? INFINITY : seconds,
                     .things = instant ? INFINITY : seconds};
}

/* Asking whether a wall may be broken searches the whole house, so it is done once for each action. */
static Sides breakable_sides(Explore *explore, const App *app)
{
    const bool stale = explore->revision != session_revision(app->session);
    explore->revision = session_revision(app->session);
    Sides sides = 0;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        if (stale) {
            explore->breaking[direction] = session_check(app->session, action_of(ACTION_BREAK, direction));
        }
        sides |= explore->breaking[direction] == REFUSAL_NONE ? sides_only(direction) : 0;
    }
    return sides;
}

static void follow_game(Explore *explore, App *app, Elapsed elapsed)
{
    const Game *game = session_game(app->session);
    Visit *visit = &explore->visit;
    room_store_set_blind(explore->store, app->blind);
    visit_set_field(visit, glm_rad((float)app->settings.field_of_view));
    visit->board_picture = explore->board.picture.name;
    gallery_update(&explore->gallery, app, visit->paintings);
    visit_update(visit, game, elapsed);
    exhibits_sweep(&explore->exhibits);
    if (visit->board_in_sight) {
        board_update(&explore->board, app);
    }

    const Sides breakable = breakable_sides(explore, app);
    const Lodging *lodging = visit_lodging(visit, game);
    explore->noticed = NULL;
    explore->things.list.count = 0;
    if (lodging) {
        things_gather(&explore->things, game, lodging, visit->items, breakable);
    }
    if (lodging && visit->foe.seen && !visit->foe.arriving) {
        things_add_foe(&explore->things, lodging, &visit->foe,
                       visit->inspecting ? visit->stood.eye : visit->rig.goal.eye);
    }
    if (!rig_is_travelling(&visit->rig)) {
        things_sight(&explore->things, visit->rig.camera.eye);
    }
}

static void face_drafted_door(Explore *explore, const App *app)
{
    for (int index = 0; index < explore->things.list.count; index++) {
        const Thing *thing = &explore->things.list.items[index];
        if (thing->kind == THING_DOOR && sides_has(explore->drafted, thing->index)) {
            look_towards(explore, app, thing);
        }
    }
    explore->drafted = explore->things.list.count > 0 ? 0 : explore->drafted;
}

static void react(void *self, App *app, const Event *event)
{
    Explore *explore = self;
    hud_react(explore->hud, app, event);
    flights_hear(explore, app, event);
    finale_hear(explore, event);
    quarry_hear(explore, session_game(app->session), event);
    const Game *game = session_game(app->session);
    if (event->kind == EVENT_EXIT_OPENED) {
        /* So that it is whole by the time that the view pulls back from it. */
        board_update(&explore->board, app);
    } else if (event->kind == EVENT_GAME_LOST || event->kind == EVENT_GAME_WON ||
               (event->kind == EVENT_ENTERED && game_mode(game) != MODE_EXPLORE)) {
        explore->lingering = true;
    } else if (event->kind == EVENT_OFFERED || event->kind == EVENT_OFFER_TURNED) {
        /* There are no updates while the draft is open, and that is the time to bake what it offers. */
        follow_game(explore, app, (Elapsed){0, 0});
    } else if (event->kind == EVENT_DRAFTED) {
        explore->drafted = sides_only(event->direction);
    } else if (event->kind == EVENT_ENTERED && game_mode(game) == MODE_EXPLORE) {
        explore->drafted = 0;
        /* Doors have the same ids in every room, and Tab would go on from one, past all there is to take. */
        if (ui_is_focused(&app->ui, explore->focused)) {
            ui_focus_clear(&app->ui);
        }
    } else if (event->kind == EVENT_SLOT_OPENED &&
               game->rooms[event->place].slots[event->index].amount == 0) {
        const char *kind = slot_kind_names[slot_kind(event->index)];
        app_notify(app, ui_text(&app->ui, ui_printf(&app->ui, "explore.empty.%s", kind)));
    }
}

static void leave_fixture_when_done(Explore *explore, const App *app)
{
    if (explore->at_fixture && game_mode(session_game(app->session)) == MODE_EXPLORE) {
        explore->at_fixture = false;
        visit_step_back(&explore->visit, CLOSE_UP_SECONDS);
    }
}

static bool takes_input(const Explore *explore, const App *app)
{
    return !app->covered && !explore->lingering && explore->finale.stage == FINALE_NONE &&
           explore->visit.here.stored;
}

/* Without a GPU, fire and water come to rest soon after the player does, so that the game can sleep. */
static void stir(Explore *explore, App *app)
{
    const double lively_seconds = 3.5;
    const double interval = app->window.software ? 1.0 / 15 : 1.0 / 30;
    const double now = app_time(app);
    const bool still = app->settings.reduced_motion || app->covered || app->for_picture;
    if (still || explore->settled) {
        return;
    }
    if (now >= explore->stirred_at + interval) {
        const bool last = app->window.software && now > explore->disturbed_at + lively_seconds;
        explore->stirred_at = now;
        const bool seen = projector_stir(explore->projector, (float)fmod(now, 3600), last);
        explore->settled = last || !seen;
        if (seen) {
            app_redraw(app);
        }
    }
    app_wake_after(app, (float)(explore->stirred_at + interval - now));
}

static void show(Explore *explore, App *app)
{
    const Visit *visit = &explore->visit;
    if (visit_is_moving(visit)) {
        app_keep_awake(app);
    }
    if (app->blind) {
        return;
    }
    const Thing *outlined = rig_is_at_rest(&visit->rig) && !explore->look.turning ? explore->noticed : NULL;
    const Subject subject = {.diorama = &visit->diorama,
                             .camera = visit->rig.camera,
                             .turning = explore->look.turning || !rig_is_at_rest(&visit->rig),
                             .travelling = rig_is_travelling(&visit->rig) || rig_is_zooming(&visit->rig),
                             .lasting = app->covered || explore->at_full_size,
                             .outline = outlined ? outlined->owner : (Owner){OWNER_NONE},
                             .outline_bounds =
                                 outlined ? bounds_grown(outlined->bounds, 0.3F) : bounds_empty()};
    projector_set_software(explore->projector, app->window.software);
    const ProjectorNeed need = projector_set(explore->projector, subject);
    if (subject.turning || visit_is_moving(visit)) {
        explore->disturbed_at = app_time(app);
        explore->settled = false;
    }
    if (need == PROJECTOR_AT_REST) {
        stir(explore, app);
    } else if (need == PROJECTOR_NEEDS_DRAWING) {
        app_redraw(app);
    } else if (need == PROJECTOR_NEEDS_PREPARING && !app->covered && !app->for_picture &&
               !visit_is_moving(visit)) {
        /* Only a frame's first update is given time, so this happens once a frame. */
        if (app->ui.seconds > 0) {
            projector_prepare(explore->projector);
        }
        app_keep_awake(app);
    }
}

/* The time that the first room takes is spent walking up to the house, which then dissolves into it. False if
 * that is over, or cannot be shown. */
static bool draw_arrival(Explore *explore, App *app)
{
    const float walk_seconds = 6;
    const float dissolve_seconds = 0.6F;
    Ui *ui = &app->ui;
    const float veil = ui_tween_from(ui, "explore.arrival", 1, !explore->visit.here.stored, dissolve_seconds);
    explore->has_arrived |= veil == 0 || (app->covered && explore->visit.here.stored);
    if (explore->has_arrived) {
        return false;
    }
    const float nearness = app->settings.reduced_motion || ui->instant
                               ? 0
                               : ease_out(ui_advance(ui, &explore->arrival, walk_seconds));
    explore->has_arrived = !frontage_draw(app, nearness, colour_faded(COLOUR_WHITE, veil));
    return !explore->has_arrived;
}

static void draw_darkness(Explore *explore, App *app)
{
    const Visit *visit = &explore->visit;
    if (!explore->has_arrived && draw_arrival(explore, app)) {
        return;
    }
    /* The room that has been left grows dim if the next is slow to come. */
    const float dimness = ui_tween(&app->ui, "explore.behind", visit->here.stored && visit->behind, 0.3F);
    const float light = visit->here.stored ? fminf(visit->light, 1 - 0.85F * dimness) : 0;
    if (light < 1) {
        canvas_fill(app->canvas, app->ui.bounds, colour_faded(THEME_NIGHT, 1 - ease_out(light)));
    }
    if (!visit->here.stored) {
        text_draw(app->canvas, ui_text(&app->ui, "explore.waiting"), app->ui.bounds,
                  (TextStyle){FACE_BOOK_ITALIC, 24, THEME_CHALK_FAINT, ALIGN_CENTRE});
    }
}

static void update(void *self, App *app)
{
    Explore *explore = self;
    Visit *visit = &explore->visit;
    explore->look.turning = false;
    if (!app->covered) {
        finale_update(explore, app);
        leave_fixture_when_done(explore, app);
    }
    if (takes_input(explore, app)) {
        look_update(explore, app);
    }
    follow_game(explore, app, time_passed(app));
    if (explore->facing.wanted && explore->things.list.count > 0) {
        if (!facing_take_up(explore, app)) {
            app_quit(app);
        }
        follow_game(explore, app, (Elapsed){INFINITY, 0});
    }
    face_drafted_door(explore, app);
    quarry_face(explore, session_game(app->session));
    draw_darkness(explore, app);
    const bool between = !takes_input(explore, app) || visit->walking || visit->behind;
    pointing_hold_focus(explore, app, between);
    if (takes_input(explore, app) && !app->for_picture) {
        pointing_update(explore, app);
    }
    const bool on_the_path = !explore->has_arrived && !visit->here.stored;
    const bool bare =
        explore->finale.stage != FINALE_NONE || on_the_path || (app->for_picture && explore->facing.bare);
    hud_update(explore->hud, app,
               (HudView){-visit->rig.camera.yaw, ui_tween(&app->ui, "explore.hud", !bare, 0.3F),
                         .pointer_only = between, .close_up = visit->inspecting});
    if (takes_input(explore, app)) {
        gallery_offer_copy(explore, app);
        pointing_finish(explore, app);
    }
    flights_draw(explore, app);
    finale_draw(explore, app);
    show(explore, app);

    const bool leaving = explore->finale.stage == FINALE_LEAVING && explore->finale.leaving < 1;
    explore->lingering &=
        leaving || explore->confronted || visit->foe.arriving || !rig_is_at_rest(&visit->rig);
    exhibits_update(explore, app);
    quarry_describe(explore, app);
}

static void draw(void *self, App *app)
{
    const Explore *explore = self;
    projector_draw(explore->projector, app->target);
}

static void make_way(void *self, App *app)
{
    Explore *explore = self;
    projector_rest(explore->projector);
    /* The Realm is as large as the house, and the way back from it leads to another room. */
    if (game_mode(session_game(app->session)) == MODE_REALM && !explore->lingering) {
        explore->noticed = NULL;
        explore->things.list.count = 0;
        visit_leave(&explore->visit);
        projector_free(explore->projector);
        explore->projector = projector_new(app->window.software);
    }
}

static bool lingers(const void *self)
{
    const Explore *explore = self;
    return explore->lingering;
}

const Screen explore_screen = {.name = "explore",
                               .needs_game = true,
                               .open = open_explore,
                               .close = close_explore,
                               .make_way = make_way,
                               .update = update,
                               .draw = draw,
                               .react = react,
                               .lingers = lingers};

bool explore_face(App *app, const char *facing)
{
    Explore *explore = app_screen(app, "explore");
    const bool known = facing_read(&explore->facing, facing);
    explore->facing.bare = true;
    return known;
}

bool explore_is_behind(const App *app)
{
    const Visit *visit = explore_visit(app);
    return visit->walking || visit->awaits_neighbour || !visit_lodging(visit, session_game(app->session));
}

bool explore_saw_the_win(const App *app)
{
    const Explore *explore = app_screen(app, "explore");
    return explore && explore->finale.stage == FINALE_LEAVING;
}

bool explore_is_in_finale(const App *app)
{
    const Explore *explore = app_screen(app, "explore");
    return explore && explore->finale.stage != FINALE_NONE;
}

bool explore_sees_morning(const App *app)
{
    const Explore *explore = app_screen(app, "explore");
    const Game *game = explore ? session_game(app->session) : NULL;
    return game && game->at == TARGET_PLACE && game->puzzles.jigsaw_solved && !explore->visit.exit_held;
}

const Visit *explore_visit(const App *app)
{
    const Explore *explore = app_screen(app, "explore");
    return &explore->visit;
}

const Things *explore_things(const App *app)
{
    const Explore *explore = app_screen(app, "explore");
    return &explore->things;
}
