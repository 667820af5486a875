/* What the loop asks of a screen. Each is a Screen in a file of its own, with a row in screens.c. */
#pragma once

#include "meanderley/events.h"

typedef struct App App;

/* All but `update` may be NULL. */
typedef struct Screen {
    const char *name;
    bool overlay;    /* it lies over a dimmed still of the screens beneath; otherwise it covers every pixel */
    bool undimmed;   /* an overlay whose still stays as bright as it was */
    bool needs_game; /* `shot --screen` starts one, and opens this over "explore" */

    /* Returns its state; or NULL after printing why `argument`, which is often NULL, will not do. */
    void *(*open)(App *app, const char *argument);
    void (*close)(void *self, App *app);
    /* Another is about to open over it, and may need the memory that it can spare. */
    void (*make_way)(void *self, App *app);

    /* Reads input, acts, and records its picture on the canvas. It runs for the top screen whenever anything
     * happens, perhaps several times a frame; and, with no input, to make a still of a covered screen. */
    void (*update)(void *self, App *app);
    /* Raw GL beneath the canvas, covering `app->target`, which is bound. The loop cannot see when this
     * picture changes, so `update` must say so with app_redraw. */
    void (*draw)(void *self, App *app);
    /* A sixtieth of a second has passed. Ticks come only while frames are being asked for. */
    void (*tick)(void *self, App *app);
    /* Hears each of the game's events before the next update, even while covered. */
    void (*react)(void *self, App *app, const Event *event);

    /* The game's mode opens and closes screens by itself, but waits while the top screen says this. */
    bool (*lingers)(const void *self);
    /* Before `shot --screen` or a bench opens it: brings the new game to a state worth showing. */
    void (*prepare)(App *app);
} Screen;

/* The `close` of a screen whose state is one block of the heap. */
void screen_free(void *self, App *app);

/* NULL if there is none. */
const Screen *screen_find(const char *name);

/* Whether it is one that only the game's mode opens. */
bool screen_follows_mode(const char *name);

/* The table in order, then NULL. */
const Screen *screen_at(int index);

/* Round the game. */
extern const Screen title_screen;
extern const Screen new_game_screen;
extern const Screen saves_screen;
extern const Screen almanac_screen;
extern const Screen pause_screen;
extern const Screen ending_screen;
extern const Screen credits_screen;
extern const Screen threshold_screen, flashback_screen;

/* In the house. */
extern const Screen lock_screen, tasks_screen;
extern const Screen explore_screen;
extern const Screen talk_screen, realm_screen;

/* Plans and papers. */
extern const Screen map_screen;
extern const Screen draft_screen;
extern const Screen pool_screen;
extern const Screen shop_screen;
extern const Screen bag_screen;
extern const Screen folder_screen, pin_screen;

/* Puzzles. */
extern const Screen parlour_screen;
extern const Screen puzzle_screen;
extern const Screen puzzle_menu_screen;

/* Over anything. */
extern const Screen settings_screen, help_screen;
extern const Screen notice_screen;

/* Under `meanderley edit` only, and so not in the table. */
extern const Screen edit_screen, edit_gallery_screen, edit_details_screen, edit_question_screen;
