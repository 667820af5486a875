/* The application's insides, shared by app.c, loop.c and the files that they call on. */
#pragma once

#include "platform/audio.h"
#include "screens/print.h"

typedef struct OpenScreen {
    const Screen *screen;
    void *self;
    uint64_t focus; /* while it is covered */
    bool for_mode;  /* the game's mode opened it, and will close it */
} OpenScreen;

typedef enum ChangeKind { CHANGE_PUSH, CHANGE_POP, CHANGE_SWITCH } ChangeKind;

typedef struct Change {
    ChangeKind kind;
    char *name, *argument;
} Change;

typedef struct Notice {
    char *string;
    char *trophy;    /* the id of one that it announces, or NULL */
    double shown_at; /* negative until it is */
    double posted_at;
    bool lasting; /* it is not about the screen on which it was posted, and so outlives it */
} Notice;

typedef struct Watching {
    bool paused;
    int haste;      /* each step is four times as fast */
    double next_at; /* when the next move is due */
} Watching;

/* The keys on screen. What is struck there is typed in the next update. */
typedef struct Keypad {
    bool open, shifted, erasing;
    char typed[INPUT_MAX_TYPED];
} Keypad;

typedef struct AppState {
    LIST_OF(OpenScreen) stack;
    LIST_OF(Change) changes;
    LIST_OF(Notice) notices;
    char *settings_path; /* NULL if they are not to be written */
    JobId last_write;
    bool files_failing;

    Audio *audio;          /* NULL offscreen */
    uint64_t heard_moment; /* the state for which music and ambience were chosen */

    Print frontage;
    Watching watching;
    Keypad keypad;
    Attendant attendant; /* zero if there is none */

    int first_width, first_height; /* of the window as it opened, in points */
    Target window_target;
    Target still;
    bool still_is_fresh;
    uint64_t still_revision;
    float veil; /* how far the still has dimmed, from 0 to 1 */

    double time;
    double wake_at; /* INFINITY if nobody has asked */
    double untaken_ticks;
    uint64_t drawn; /* the fingerprint of what is on screen */
    bool must_draw, wants_frame;
    bool quitting, failed;
} AppState;

/* NULL if no screen is open. */
OpenScreen *stack_top(const App *app);
/* Makes the changes that were asked for, and the one that the game's mode needs. True if there were any. */
bool stack_apply_changes(App *app);
/* Tells every screen of the game's new events. True if there were any. */
bool stack_deliver_events(App *app);
/* Brings the still beneath an overlay up to date. It uses the canvas, so it comes before an update begins. */
void stack_refresh_still(App *app);
void stack_draw_still(App *app);

void stack_free(App *app);

/* After a frame: brings the music and the ambience up to date. */
void hearing_follow(App *app);

/* `side` is clockwise from where the player looks, in radians. */
void captions_add(App *app, Ref sound, float side);
void captions_update(App *app);
void pad_aids_update(App *app);
void pad_aids_type(App *app);

/* As app_notify, for news that must be seen whichever screen comes next. */
void notices_announce(App *app, const char *string);
/* The top screen has changed: drops what was said about the last. */
void notices_leave_screen(App *app);
/* Queues what has befallen the saved game. */
void notices_hear_saves(App *app);
/* Queues what the profile has to tell: trophies, and trouble with its file. */
void notices_hear_profile(App *app);
void notices_update(App *app);
void notices_free(App *app);

/* Starts the canvas's record at the window's size and the player's text size. */
void app_begin_canvas(App *app);
/* Draws a screen's own picture and the canvas's record into `target`. */
void app_render(App *app, const OpenScreen *open, const Target *target);
