/* From the command line to an open application: what playing, `shot`, `bench` and `replay --watch` share.
 * Each prints why when it fails. */
#pragma once

#include "commands/commands.h"
#include "screens/app.h"

/* That of --home, or else the player's own, as a heap path. NULL if the system offers none. */
char *launch_home(const Options *options);

/* A window on the display, or with `offscreen` one that needs none and writes nothing to `home`. */
App *launch_app(const Options *options, const Content *content, const char *home, bool offscreen);

/* For playing: the content is loaded on another core while the window opens. The caller frees it. */
App *launch_while_loading(const Options *options, const char *home, Content **content);

/* The estate that --estate names, or NO_REF without that option. */
bool launch_estate(const App *app, const Options *options, Ref *estate);

/* Starts a game that is never saved: that of --save, one in --room, or else a new one. */
bool launch_visit(App *app, const Options *options);

/* Opens --puzzle on its own. */
bool launch_puzzle(App *app, const Options *options);

/* Opens a screen as a player would meet it, over a visited game if it needs one. */
bool launch_preview(App *app, const Options *options, const char *name, const char *argument);

/* Plays in real time if `started`, and closes the application. */
ExitCode launch_play(App *app, bool started);

/* `replay --watch`: plays that save's journal in the window. */
ExitCode launch_watch(const Options *options, const Content *content, const char *path);
