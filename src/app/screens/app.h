/* The running application: its services, its stack of screens, and the loop, which sleeps unless something
 * happens or asks for a frame. */
#pragma once

#include "meanderley/soundscape.h"
#include "platform/jobs.h"
#include "platform/settings.h"
#include "screens/screen.h"
#include "screens/session.h"
#include "ui/widgets.h"

typedef struct AppSpec {
    const Content *content; /* outlives the app */
    const char *home;       /* NULL to read and write nothing */
    const char *seed;       /* from the command line, or NULL */
    int width, height;
    bool remembers_size; /* those give way to the size at which the window was last left */
    bool offscreen;      /* and so silent, and writing nothing unless `saves` */
    bool saves;
    /* In place of `content`, for what is loaded while the window opens. It gives NULL if that failed. */
    const Content *(*await_content)(void *loading);
    void *loading;
} AppSpec;

enum { CAPTIONS_MAX = 3 };

typedef struct Caption {
    Ref sound;
    float bearing; /* from which it came */
    double ends;
} Caption;

struct App {
    const Content *content;
    const char *seed; /* from the command line, or NULL: for a puzzle played alone */
    const char *home; /* NULL if nothing is to be saved */
    Settings settings;
    Window window;
    Input input;
    Canvas *canvas;
    Ui ui; /* `ui.seconds` is the time that this update covers */
    Jobs *jobs;
    Session *session;
    float bearing; /* where the player looks, in radians clockwise from north */

    const Target *target; /* where a screen's `draw` must put its picture; as large as the window */
    bool covered;         /* this update and draw are only making a still */
    bool for_picture; /* it runs only to take a picture, so nothing need be readied for what might follow */
    bool blind;       /* a test is not looking: `draw` is not called, and pictures need not be prepared */

    int frames_drawn;
    int sounds_played;     /* whether or not they could be heard */
    Ref last_sound, score; /* likewise */
    Soundscape soundscape;
    Caption captions[CAPTIONS_MAX]; /* oldest first */
    int caption_count;

    struct AppState *state;
};

/* Changes to the stack take effect after the update that asks for them. `argument` is copied. */
void app_push(App *app, const char *name, const char *argument);
/* Popping the last screen quits. */
void app_pop(App *app);
/* Closes every screen and opens this one. After starting or loading a game, switch to "explore". */
void app_switch(App *app, const char *name, const char *argument);
void app_quit(App *app);

/* The top screen's name, and the state of the open screen of that name or NULL. */
const char *app_top(const App *app);
void *app_screen(const App *app, const char *name);

/* The picture that `draw` makes has changed: draws this frame, and asks for another. */
void app_redraw(App *app);
/* Asks for another update in a frame's time without drawing, as for work done a slice at a time. */
void app_keep_awake(App *app);
/* Asks for an update after this long, as when a prompt should fade. The app counts as at rest meanwhile. */
void app_wake_after(App *app, float seconds);
/* Seconds since the app opened, rests included. */
double app_time(const App *app);

/* Shows a finished string over any screen for a few seconds. */
void app_notify(App *app, const char *string);
/* The same, with the sound of a refusal. */
void app_refuse(App *app, const char *string);

/* session_act, and if that is refused, app_refuse with `excuse` or else the reason. True if it was done. */
bool app_act(App *app, Action action, const char *excuse);

/* Plays data/sounds/ID.json. The game's events sound by themselves. */
void app_sound(App *app, const char *id);
/* For an event that did not come from the session. */
void app_sound_event(App *app, const Event *event);
/* Applies and saves `app->settings` after a change. */
void app_settings_changed(App *app);
/* Takes over the heap string `text`, and writes it on a job. A failure is shown in the string `failure_key`.
 */
void app_write_file(App *app, const char *path, char *text, const char *failure_key);
/* Waits for those writes. */
void app_flush_files(App *app);

/* For commands and tests. NULL after printing why. */
App *app_open(AppSpec spec);
/* Closes the screens and saves. */
void app_close(App *app);

/* Closes every screen at once, and stays open for more. */
void app_close_screens(App *app);
bool app_quitting(const App *app);
/* Whether a screen has refused to open, which also quits. */
bool app_failed(const App *app);

/* Closes every screen and the running game, and goes on in the same window with other content. The old may
 * then be freed. Call it between frames, and then ask for a screen. */
void app_replace_content(App *app, const Content *content);

/* Likewise, but goes on saving to another home, which must outlive it, or with NULL to none. */
void app_move_home(App *app, const char *home);

/* Gives an offscreen app the sound that it opens without. */
void app_start_sound(App *app);

/* Something that works beside the screens, whichever are open. */
typedef struct Attendant {
    void (*before_frame)(void *self, App *app);
    void (*over_screens)(void *self, App *app); /* after the top screen's update */
    void *self;
    bool (*may_quit)(void *self, App *app); /* when the window is closed; NULL always agrees */
} Attendant;

void app_attend(App *app, Attendant attendant);
/* Its `self`, or NULL. */
void *app_attendant(const App *app);

/* Plays in real time until the player quits. False if a screen would not open. */
bool app_run(App *app);
/* Likewise, for so long at most. */
void app_run_for(App *app, double duration);
/* One frame that covers this much time: events, finished jobs, updates, ticks, and drawing if need be. */
void app_step(App *app, float seconds);
/* Steps on a virtual clock, waiting for jobs, until nothing asks for a frame. False if that never comes, or
 * if no screen is left. */
bool app_settle(App *app);
bool app_settle_within(App *app, float seconds);
/* Draws the current picture again and returns it, for the caller to free. */
Image app_capture(App *app);
