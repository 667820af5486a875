#include "screens/realm/realm.h"

#include "geometry/vectors.h"
#include "meanderley/talk.h"
#include "puzzles/maze/maze_chart.h"
#include "screens/realm/shades.h"

#include <stdlib.h>

enum { BAR_HEIGHT = 40, ADVISED_STEPS = 3 };

#define WAKING_SECONDS 2.4F
#define APPROACH_SECONDS 0.6F
#define LEAVING_SECONDS 0.8F
#define ELBOW_ROOM 2.72F

typedef struct RealmScreen {
    Wanderer *wanderer;
    Shades shades;
    Print portrait;
    float waking, leaving; /* from 0 to 1 */
    bool left;
    bool talking;
    int listener;   /* who is, or was last, talked to: a place in the company */
    float approach; /* from 0, at the player's own place, to 1, face to face */
    int steps;
} RealmScreen;

static const RealmDef *realm_of(const App *app)
{
    return &game_estate(session_game(app->session), app->content)->realm;
}

static void note_talk(RealmScreen *screen, const App *app)
{
    const Game *game = session_game(app->session);
    screen->talking = game_mode(game) == MODE_TALK;
    for (int i = 0; i < realm_of(app)->company_count; i++) {
        screen->listener = realm_of(app)->company[i] == game->talk.dialogue ? i : screen->listener;
    }
}

static void *open_realm(App *app, const char *argument)
{
    (void)argument;
    const Soul *soul = &session_game(app->session)->soul;
    RealmScreen *screen = memory_new(1, sizeof *screen);
    screen->wanderer = wanderer_new(app->content, soul->maze.size, soul->walk);
    shades_begin(&screen->shades, app, &screen->wanderer->maze);
    note_talk(screen, app);
    return screen;
}

static void close_realm(void *self, App *app)
{
    RealmScreen *screen = self;
    print_free(&screen->portrait, app);
    wanderer_free(screen->wanderer);
    free(screen);
}

static void react_realm(void *self, App *app, const Event *event)
{
    RealmScreen *screen = self;
    if (!screen->left) {
        wanderer_hear(screen->wanderer, event);
    }
    screen->left |= event->kind == EVENT_RETURNED;
    screen->steps += event->kind == EVENT_WANDERED;
    note_talk(screen, app);
}

/* They stand on the crossing's diagonals, clear of its bridges, and face its middle. */
static Apparition companion(const RealmScreen *screen, const App *app, int index)
{
    static const float bearings[COMPANY_MAX] = {45, -45, -135, 135};
    const float yaw = glm_rad(bearings[index]);
    const vec3s middle = maze_scene_middle(maze_centre(screen->wanderer->maze.size));
    const vec3s position = vec3_along(middle, xyz(sinf(yaw), 0, cosf(yaw)), -1.85F);
    /* Whoever is at the player's elbow would fill the view, and so thins away. */
    const vec3s eye = screen->wanderer->picture.camera.eye;
    const float clearness =
        glm_clamp((ELBOW_ROOM - hypotf(eye.x - position.x, eye.z - position.z)) * 8, 0, 1);
    return (Apparition){content_dialogue(app->content, realm_of(app)->company[index])->figure, position, yaw,
                        .clearness = clearness};
}

/* The speaker is kept to the left, clear of the sheet that their words are on. */
static void come_face_to_face(RealmScreen *screen, App *app, PuzzleFrame *frame)
{
    const float before = screen->approach;
    const float change =
        app->ui.instant || app->settings.reduced_motion ? 1 : app->ui.seconds / APPROACH_SECONDS;
    const bool wanted = screen->talking && screen->waking == 1;
    screen->approach = screen->left ? before : glm_clamp(before + (wanted ? change : -change), 0, 1);
    frame->redraw |= !screen->left && before != (float)wanted;
    if (screen->approach == 0) {
        return;
    }
    const Apparition speaker = companion(screen, app, screen->listener);
    const float share = ease_in_out(screen->approach);
    Camera *camera = &screen->wanderer->picture.camera;
    const vec3s eye = glms_vec3_add(
        speaker.position, xyz(sinf(speaker.yaw - 0.1F) * 2.9F, 1.55F, cosf(speaker.yaw - 0.1F) * 2.9F));
    *camera = (Camera){glms_vec3_lerp(camera->eye, eye, share),
                       glm_lerp(camera->yaw, angle_nearest(speaker.yaw - 0.44F, camera->yaw), share),
                       glm_lerp(camera->pitch, -0.03F, share), glm_lerp(camera->field, CAMERA_FIELD, share)};
}

static void add_company(RealmScreen *screen, const App *app)
{
    Wanderer *wanderer = screen->wanderer;
    const float presence = wanderer->presence[maze_index(&wanderer->maze, maze_centre(wanderer->maze.size))];
    for (int i = 0; i < realm_of(app)->company_count && presence > 0.9F; i++) {
        const Apparition apparition = companion(screen, app, i);
        if (apparition.prop != NO_REF && apparition.clearness < 1) {
            wanderer->picture.apparitions[wanderer->picture.apparition_count++] = apparition;
        }
    }
}

/* Each has a button with their name, which the keys can reach wherever they stand, and can be clicked in
 * person. */
static void offer_company(const RealmScreen *screen, App *app, Rect area)
{
    Ui *ui = &app->ui;
    for (int i = realm_of(app)->company_count - 1; i >= 0; i--) {
        const Ref ref = realm_of(app)->company[i];
        const DialogueDef *dialogue = content_dialogue(app->content, ref);
        const char *label = UI_FORMAT(ui, "realm.talk", {"name", dialogue->speakers[0].name});
        const vec3s foot = companion(screen, app, i).position;
        Point top;
        Point bottom;
        bool chosen = false;
        if (companion(screen, app, i).clearness < 1 &&
            wanderer_project(screen->wanderer, ui, foot, &bottom) &&
            wanderer_project(screen->wanderer, ui, xyz(foot.x, 2.1F, foot.z), &top)) {
            const float height = bottom.y - top.y;
            const Rect body = {bottom.x - height / 5, top.y, height / 2.5F, height};
            chosen = ui_hotspot(ui, ui_printf(ui, "figure.%s", dialogue->id), body,
                                (HotspotSpec){label, .pointer_only = true})
                         .activated;
        }
        const Rect row = rect_cut_bottom(&area, BAR_HEIGHT);
        chosen |= ui_button(ui, ui_printf(ui, "talk.%s", dialogue->id),
                            (Rect){row.x, row.y, 190, BAR_HEIGHT - 6}, (Button){dialogue->speakers[0].name});
        if (chosen) {
            app_act(app, action_of(ACTION_TALK, ref), dialogue->aloof);
        }
    }
}

static Plaque plaque_of(App *app, Destination exit)
{
    if (exit == DESTINATION_COUNT) {
        return (Plaque){0};
    }
    Ui *ui = &app->ui;
    const Game *game = session_game(app->session);
    const Return way = game_return_by(game, app->content, exit);
    const int spare = realm_of(app)->allowances[exit];
    const char *whither = ui_text(ui, exit == DESTINATION_LAST_HAVEN && way.place == START_PLACE
                                          ? "realm.no_haven"
                                          : ui_printf(ui, "realm.%s", destination_names[exit]));
    const char *steps = UI_FORMAT(ui, way.steps > spare ? "realm.steps.and_walk" : "realm.steps",
                                  {"count", .number = way.steps}, {"walk", .number = way.steps - spare},
                                  {"spare", .number = spare});
    return (Plaque){game_room_def(game, app->content, way.place)->name,
                    ui_printf(ui, "%s\n%s", whither, steps)};
}

static void run_bar(App *app, Rect bar)
{
    Ui *ui = &app->ui;
    theme_set_surface(ui, SURFACE_NIGHT);
    if (ui_button(ui, "realm.pause", rect_cut_right(&bar, BAR_HEIGHT),
                  (Button){.icon = "menu", .tip = ui_text(ui, "realm.pause")}) ||
        input_take(ui->input, INPUT_BACK)) {
        app_push(app, "pause", NULL);
    }
    rect_cut_right(&bar, 8);
    if (ui_button(ui, "realm.help", rect_cut_right(&bar, BAR_HEIGHT),
                  (Button){.icon = "question", .tip = ui_text(ui, "realm.help")}) ||
        input_take(ui->input, INPUT_HELP)) {
        app_push(app, "help", "maze");
    }
    text_draw(ui->canvas, ui_text(ui, "maze.title"), rect_inset(bar, 6, 0),
              (TextStyle){FACE_TITLE, 27, MAZE_PALE, ALIGN_LEFT, true});
    if (input_take(ui->input, INPUT_BAG) || input_take(ui->input, INPUT_FOLDER)) {
        app_notify(app, ui_text(ui, "realm.no_bag"));
    }
    if (input_take(ui->input, INPUT_MAP) && !app->settings.maze_map) {
        app_notify(app, ui_text(ui, "realm.no_map"));
    }
}

static void run_controls(RealmScreen *screen, App *app, PuzzleFrame *frame)
{
    Ui *ui = &app->ui;
    const Wanderer *wanderer = screen->wanderer;
    const Rect bar = rect_cut_top(&frame->area, BAR_HEIGHT + THEME_GAP);
    if (screen->steps < ADVISED_STEPS) {
        const Rect strip = rect_cut_bottom(&frame->area, puzzle_advice_height(ui));
        canvas_fill(ui->canvas, strip, colour_faded(MAZE_NIGHT, 0.82F));
        text_draw_within(ui->canvas, ui_format_keys(ui, "maze.advice", NULL, 0),
                         rect_inset(strip, THEME_GAP, 0),
                         (TextStyle){FACE_LABEL, 17, THEME_PAPER, ALIGN_CENTRE});
    }
    PuzzleMove move;
    const bool moved = wayfinding_update(wanderer, frame, plaque_of(app, wanderer_exit(wanderer)), &move);
    const Rect area = rect_inset(frame->area, THEME_GAP, THEME_GAP);
    shades_introduce(&screen->shades, app, &screen->portrait, area);
    if (maze_cell(&wanderer->maze, wanderer->at).distance == 0) {
        offer_company(screen, app, area);
    }
    run_bar(app, (Rect){area.x, bar.y + THEME_GAP, area.width, BAR_HEIGHT});
    if (moved) {
        app_act(app, action_move(move), NULL);
    }
}

/* A click or a key cuts it short. */
static void wake(RealmScreen *screen, App *app)
{
    Ui *ui = &app->ui;
    if (ui->input->pointer.released || input_take(ui->input, INPUT_CONFIRM) ||
        input_take(ui->input, INPUT_BACK)) {
        screen->waking = 1;
    }
    const float share = ui_advance(ui, &screen->waking, screen->talking ? WAKING_SECONDS : LEAVING_SECONDS);
    canvas_fill(ui->canvas, ui->bounds, colour_faded(MAZE_NIGHT, glm_clamp(2.2F * (1 - share), 0, 1)));
    if (screen->talking) {
        text_draw_within(ui->canvas, ui_text(ui, "realm.waking"),
                         rect_inset(ui->bounds, THEME_MARGIN, THEME_MARGIN),
                         (TextStyle){FACE_BOOK_ITALIC, 32,
                                     colour_faded(MAZE_PALE, glm_clamp(6 * fminf(share, 1 - share), 0, 1)),
                                     ALIGN_CENTRE, true});
    }
    ui->animating = true;
}

static void update_realm(void *self, App *app)
{
    RealmScreen *screen = self;
    PuzzleFrame frame = {
        .ui = &app->ui, .area = app->ui.bounds, .settings = &app->settings, .time = app_time(app)};
    const bool at_liberty = !app->covered && !screen->left && !screen->talking && screen->waking == 1;
    PuzzleMove move;
    const bool steered = at_liberty && wanderer_steer(screen->wanderer, &frame, &move);
    wanderer_advance(screen->wanderer, &frame);
    come_face_to_face(screen, app, &frame);
    add_company(screen, app);
    shades_drift(&screen->shades, app, screen->wanderer);
    if (screen->left) {
        wayfinding_dazzle(&app->ui, ui_advance(&app->ui, &screen->leaving, LEAVING_SECONDS));
    } else if (screen->waking < 1) {
        wake(screen, app);
    } else if (at_liberty) {
        run_controls(screen, app, &frame);
    }
    if (steered) {
        app_act(app, action_move(move), NULL);
    }
    if (frame.redraw) {
        app_redraw(app);
    } else if (frame.wake_after > 0) {
        app_wake_after(app, frame.wake_after);
    }
}

static void draw_realm(void *self, App *app)
{
    const Wanderer *wanderer = ((RealmScreen *)self)->wanderer;
    maze_scene_draw(wanderer->scene, &wanderer->picture, app->target);
}

static bool realm_lingers(const void *self)
{
    const RealmScreen *screen = self;
    return screen->left ? screen->leaving < 1 : screen->talking && screen->approach < 1;
}

void realm_arrange_fall(App *app)
{
    Game *game = memory_new(1, sizeof *game);
    const Game *running = session_game(app->session);
    if (!game_is_in_realm(running)) {
        game_start(game, app->content, &running->setup);
        game->purse[ITEM_STEPS] = 0;
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            game->rooms[START_PLACE].slots[slot] = (Slot){NO_REF, 0, SLOT_OPEN};
        }
        game_apply(game, app->content, action_of(ACTION_TOUCH, 0), NULL);
        session_visit_game(app->session, game);
    }
    free(game);
}

static bool is_wandering(const Game *game, const Content *content)
{
    (void)content;
    return game_mode(game) == MODE_REALM;
}

static void prepare_realm(App *app)
{
    realm_arrange_fall(app);
    session_play_until(app->session, is_wandering);
}

const Screen realm_screen = {.name = "realm",
                             .needs_game = true,
                             .open = open_realm,
                             .close = close_realm,
                             .update = update_realm,
                             .draw = draw_realm,
                             .react = react_realm,
                             .lingers = realm_lingers,
                             .prepare = prepare_realm};
