#include "app/driver.h"

#include "commands/launch.h"
#include "screens/puzzle.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TABS = 400, MAX_NOTCHES = 200, DRAG_STEPS = 4, OPEN_FOLDERS = 8 };

static const float frame_seconds = 1.0F / TICKS_PER_SECOND;

App *driver_open(DriverSpec spec)
{
    App *app = app_open((AppSpec){.content = spec.content ? spec.content : content_shipped(),
                                  .home = spec.home,
                                  .seed = spec.seed ? spec.seed : "test",
                                  .width = spec.width ? spec.width : 1280,
                                  .height = spec.height ? spec.height : 720,
                                  .offscreen = true,
                                  .saves = true});
    assert_non_null(app);
    app->blind = !spec.draws;
    const char *usual = spec.room ? "explore" : "title";
    assert_true(
        launch_preview(app, &(Options){.room = spec.room}, spec.screen ? spec.screen : usual, spec.argument));
    driver_settle(app);
    return app;
}

void driver_close(App *app)
{
    const bool clean = window_check_gl();
    app_close(app);
    assert_true(clean);
}

char *driver_home_new(void)
{
    const char *temporary = getenv("TMPDIR");
    char *home = memory_printf("%s/meanderley test é XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(home));
    return home;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *position)
{
    (void)status;
    (void)type;
    (void)position;
    return remove(path);
}

void driver_home_free(char *home)
{
    assert_int_equal(nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
    free(home);
}

Game *driver_copy_game(const App *app)
{
    Game *game = memory_new(1, sizeof *game);
    *game = *session_game(app->session);
    return game;
}

void driver_resume(App *app, Game *game)
{
    session_visit_game(app->session, game);
    free(game);
    app_switch(app, "explore", NULL);
    driver_settle(app);
}

uint64_t driver_puzzle_hash(const App *app)
{
    const Puzzle puzzle = puzzle_on_screen(app);
    return fields_hash(puzzle_rules(puzzle.kind)->state_schema, puzzle.state,
                       content_catalogues(app->content));
}

void driver_settle(App *app)
{
    if (!app_settle(app) && !app_quitting(app)) {
        fail_msg("the screen \"%s\" never comes to rest", app_top(app));
    }
    assert_false(app_failed(app));
}

void driver_wait(App *app, float seconds)
{
    for (int frame = 0; frame < seconds * TICKS_PER_SECOND; frame++) {
        app_step(app, frame_seconds);
    }
}

void driver_send(App *app, SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
    app_step(app, frame_seconds);
}

static void send_key(App *app, SDL_Scancode key, SDL_Keymod modifiers, bool down)
{
    const SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
    driver_send(
        app, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = keysym}});
}

void driver_send_key(App *app, SDL_Scancode key, bool down)
{
    send_key(app, key, KMOD_NONE, down);
}

static SDL_Point to_window(const App *app, Point point)
{
    const float scale = canvas_pixels_per_unit(app->canvas) / window_pixels_per_point(&app->window);
    return (SDL_Point){(int)(point.x * scale), (int)(point.y * scale)};
}

void driver_send_motion(App *app, Point to)
{
    const SDL_Point at = to_window(app, to);
    driver_send(app, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void driver_send_button(App *app, int sdl_button, bool down)
{
    const SDL_Point at = to_window(app, app->input.pointer.at);
    driver_send(app, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                            .button = (Uint8)sdl_button,
                                            .state = down,
                                            .clicks = 1,
                                            .x = at.x,
                                            .y = at.y}});
}

void driver_tap(App *app, SDL_Scancode key)
{
    driver_send_key(app, key, true);
    driver_send_key(app, key, false);
}

void driver_lose_focus(App *app)
{
    driver_send(app, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

void driver_key_with(App *app, SDL_Scancode key, SDL_Keymod modifiers)
{
    send_key(app, key, modifiers, true);
    send_key(app, key, modifiers, false);
    driver_settle(app);
}

void driver_key(App *app, SDL_Scancode key)
{
    driver_key_with(app, key, KMOD_NONE);
}

void driver_hold(App *app, InputCommand command, float seconds)
{
    const Binding key = bindings_first(&app->settings.bindings, command);
    assert_in_range(key, NO_BINDING + 1, MOUSE_BINDING - 1);
    driver_send_key(app, (SDL_Scancode)key, true);
    driver_wait(app, seconds);
    driver_send_key(app, (SDL_Scancode)key, false);
    driver_settle(app);
}

void driver_command(App *app, InputCommand command)
{
    driver_hold(app, command, 0);
}

/* As a keyboard does it: a key goes down, and then its character arrives. */
void driver_type(App *app, const char *text)
{
    while (*text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        int length = 0;
        do {
            event.text.text[length++] = *text++;
        } while ((*text & 0xc0) == 0x80);
        const SDL_Scancode key = SDL_GetScancodeFromKey(SDL_tolower(event.text.text[0]));
        driver_send_key(app, key, true);
        driver_send(app, event);
        driver_send_key(app, key, false);
    }
    driver_settle(app);
}

bool driver_sees(const App *app, const char *id)
{
    Rect whole;
    Rect visible;
    return ui_find(&app->ui, id, &whole, &visible);
}

/* Where it lies, and whether its middle can be seen. */
static bool locate(const App *app, const char *id, Rect *whole, Rect *visible)
{
    if (!ui_find(&app->ui, id, whole, visible)) {
        fail_msg("the screen \"%s\" has no \"%s\"", app_top(app), id);
    }
    return rect_contains(*visible, rect_centre(*whole));
}

Point driver_find(const App *app, const char *id)
{
    Rect whole = {0};
    Rect visible = {0};
    locate(app, id, &whole, &visible);
    if (visible.width <= 0 || visible.height <= 0) {
        fail_msg("\"%s\" is out of sight", id);
    }
    return rect_centre(visible);
}

Rect driver_rect(const App *app, const char *id)
{
    Rect whole = {0};
    Rect visible = {0};
    locate(app, id, &whole, &visible);
    return whole;
}

void driver_move(App *app, Point to)
{
    driver_send_motion(app, to);
    driver_settle(app);
}

void driver_wheel(App *app, int notches)
{
    driver_send(app, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = notches}});
    driver_settle(app);
}

void driver_click_at(App *app, Point at)
{
    driver_send_motion(app, at);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    driver_settle(app);
}

static void scroll_into_view(App *app, const char *id)
{
    Rect whole = {0};
    Rect visible = {0};
    Rect area;
    for (int i = 0;
         i < MAX_NOTCHES && !locate(app, id, &whole, &visible) && ui_find_scroll(&app->ui, id, &area); i++) {
        driver_send_motion(app, rect_centre(area));
        driver_wheel(app, whole.y < rect_centre(area).y ? 1 : -1);
    }
}

void driver_click(App *app, const char *id)
{
    scroll_into_view(app, id);
    driver_click_at(app, driver_find(app, id));
}

void driver_drag(App *app, Point from, Point to)
{
    driver_send_motion(app, from);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    for (int step = 1; step <= DRAG_STEPS; step++) {
        const float share = (float)step / DRAG_STEPS;
        driver_send_motion(app, (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share});
    }
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    driver_settle(app);
}

void driver_tab_to(App *app, const char *id)
{
    for (int i = 0; !ui_is_focused(&app->ui, id); i++) {
        if (i == MAX_TABS) {
            fail_msg("Tab never reaches \"%s\" on the screen \"%s\"", id, app_top(app));
        }
        driver_command(app, INPUT_NEXT);
    }
}

void driver_choose(App *app, const char *id)
{
    driver_tab_to(app, id);
    driver_command(app, INPUT_CONFIRM);
}

Image driver_look(App *app)
{
    const bool blind = app->blind;
    app->blind = false;
    app_redraw(app);
    driver_settle(app);
    const Image picture = app_capture(app);
    app->blind = blind;
    return picture;
}

void driver_save_picture(App *app, const char *path)
{
    Image picture = driver_look(app);
    assert_true(image_save_png(&picture, path));
    image_free(&picture);
}
