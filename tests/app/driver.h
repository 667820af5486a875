/* A player for tests. It pushes SDL's own mouse and key events into the real loop, on the offscreen driver
 * and a virtual clock. Whatever cannot be done fails the test.
 *
 * Positions are in the canvas's units, and ids are those given to ui_hotspot. Unless its comment says
 * otherwise, each action returns once the application has come to rest. */
#pragma once

#include "screens/app.h"
#include "support/testing.h"

#include <SDL.h>

/* Zero is the title screen of the shipped game at 1280x720, with no home. */
typedef struct DriverSpec {
    const Content *content;
    const char *home;              /* saves and settings are read and written here; see driver_home_new */
    const char *seed;              /* as from --seed; a screen that needs a game gets one that is not saved */
    const char *room;              /* as from --room */
    const char *screen, *argument; /* opened as by `shot --screen` */
    int width, height;
    bool draws; /* otherwise frames are laid out and never painted, which is many times quicker */
} DriverSpec;

/* One at a time. */
NEVER_NULL App *driver_open(DriverSpec spec);
/* Fails on a GL error. */
void driver_close(App *app);

/* An empty temporary folder, and its removal with all that it holds. */
NEVER_NULL char *driver_home_new(void);
void driver_home_free(char *home);

/* A copy of the running game, to be altered and then handed to driver_resume, which frees it. */
NEVER_NULL Game *driver_copy_game(const App *app);
void driver_resume(App *app, Game *game);

uint64_t driver_puzzle_hash(const App *app);

/* Runs until nothing moves or the application has quit. */
void driver_settle(App *app);
/* Runs frames for this long, and does not settle. */
void driver_wait(App *app, float seconds);

void driver_key(App *app, SDL_Scancode key);
void driver_key_with(App *app, SDL_Scancode key, SDL_Keymod modifiers);
/* Presses and releases the first key that is bound to the command. */
void driver_command(App *app, InputCommand command);
void driver_hold(App *app, InputCommand command, float seconds);
void driver_type(App *app, const char *text);

/* Whether the top screen has that widget, and the middle of what can be seen of it. */
bool driver_sees(const App *app, const char *id);
Point driver_find(const App *app, const char *id);
/* All of it, seen or not. */
Rect driver_rect(const App *app, const char *id);

/* Scrolls to it with the wheel if need be. */
void driver_click(App *app, const char *id);
/* Tabs to it; and, to choose it, confirms. */
void driver_tab_to(App *app, const char *id);
void driver_choose(App *app, const char *id);

void driver_move(App *app, Point to);
void driver_click_at(App *app, Point at);
void driver_drag(App *app, Point from, Point to);
void driver_wheel(App *app, int notches);

/* These take one frame and do not settle: for what starts an endless motion, and for the middle of a drag. */
void driver_send(App *app, SDL_Event event);
void driver_send_key(App *app, SDL_Scancode key, bool down);
void driver_send_motion(App *app, Point to);
void driver_send_button(App *app, int sdl_button, bool down);
void driver_tap(App *app, SDL_Scancode key);
void driver_lose_focus(App *app);

/* Paints the screen, even if the spec did not ask for that. The caller frees the image. */
Image driver_look(App *app);
void driver_save_picture(App *app, const char *path);

#define assert_top(app, name) assert_string_equal(app_top(app), name)
