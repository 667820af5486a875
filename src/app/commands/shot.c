#include "commands/launch.h"

#include "platform/report.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static bool open_subject(App *app, const Options *options)
{
    if (options->puzzle) {
        return launch_puzzle(app, options);
    }
    char *name = memory_printf("%s", options->screen ? options->screen : "explore");
    char *argument = strchr(name, ':');
    if (argument) {
        *argument++ = '\0';
    }
    const bool opened = launch_preview(app, options, name, argument);
    free(name);
    return opened;
}

static bool take_picture(App *app, const char *path)
{
    /* A screen that never comes to rest is taken as it then is. */
    app_settle(app);
    if (app_failed(app) || !app_top(app)[0]) {
        return false;
    }
    Image picture = app_capture(app);
    const bool written = image_save_png(&picture, path);
    if (!written) {
        report("cannot write %s: %s", path, SDL_GetError());
    }
    image_free(&picture);
    return written && window_check_gl();
}

static ExitCode run_shot(const Options *options, const Content *content)
{
    if (!(options->given & (WITH(ROOM) | WITH(PUZZLE) | WITH(SCREEN) | WITH(SAVE)))) {
        report("shot needs --room, --puzzle, --screen or --save");
        return EXIT_BAD_USAGE;
    }
    if (!options_exclude(options, WITH(PUZZLE), WITH(ROOM) | WITH(SCREEN) | WITH(SAVE) | WITH(FACING)) ||
        !options_exclude(options, WITH(SAVE), WITH(ROOM) | WITH(SEED) | WITH(ESTATE))) {
        return EXIT_BAD_USAGE;
    }
    App *app = launch_app(options, content, options->home, true);
    if (!app) {
        return EXIT_BAD_INPUT;
    }
    app->settings.instant_animations = true;
    app_settings_changed(app);
    const bool taken = open_subject(app, options) && take_picture(app, options->out);
    app_close(app);
    return taken ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command shot_command = {
    .name = "shot",
    .usage = "--room ID|--puzzle KIND[:LEVEL]|--screen NAME|--save FILE --out FILE.png [OPTION...]",
    .summary = "Draws what a player would see, with no display.",
    .options = WITH(ROOM) | WITH(PUZZLE) | WITH(SCREEN) | WITH(SAVE) | WITH(OUT) | WITH(FACING) | WITH(SIZE) |
               WITH(SEED) | WITH(ESTATE),
    .required = WITH(OUT),
    .run = run_shot,
};
