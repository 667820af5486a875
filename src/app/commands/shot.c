#include "commands/launch.h"

#include "platform/report.h"
#include "screens/explore/explore.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* Four views of a room in one picture, from one bake. */
typedef struct Sheet {
    const char *name, *facings[4];
} Sheet;

static const Sheet sheets[] = {
    {"all", {"north:across", "east:across", "south:across", "west:across"}},
    {"all:middle", {"north:middle", "east:middle", "south:middle", "west:middle"}},
    {"corners", {"northwest", "northeast", "southwest", "southeast"}},
    {"corners:middle", {"northwest:middle", "northeast:middle", "southwest:middle", "southeast:middle"}},
};

/* NULL if `facing`, which may be NULL, names none. */
static const Sheet *sheet_named(const char *facing)
{
    for (int i = 0; facing && i < COUNT_OF(sheets); i++) {
        if (strcmp(facing, sheets[i].name) == 0) {
            return &sheets[i];
        }
    }
    return NULL;
}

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

/* No pixels if the screen has failed. */
static Image picture_at_rest(App *app)
{
    /* A room is drawn a slice at a time, however long that takes. What rolls on, as the credits do, is caught
     * in passing. */
    const float passing_seconds = 11;
    if (app_screen(app, "explore")) {
        app_settle(app);
    } else {
        app_settle_within(app, passing_seconds);
    }
    return app_failed(app) || !app_top(app)[0] ? (Image){0} : app_capture(app);
}

static Image sheet_of_views(App *app, const Sheet *sheet)
{
    Image whole = image_new(2 * app->window.width, 2 * app->window.height);
    for (int pane = 0; pane < COUNT_OF(sheet->facings) && whole.pixels; pane++) {
        Image view = explore_face(app, sheet->facings[pane]) ? picture_at_rest(app) : (Image){0};
        image_paste(&whole, &view, pane % 2 * view.width, pane / 2 * view.height);
        if (!view.pixels) {
            image_free(&whole);
        }
        image_free(&view);
    }
    return whole;
}

static bool take_picture(App *app, const Sheet *sheet, const char *path)
{
    Image picture = sheet && app_screen(app, "explore") ? sheet_of_views(app, sheet) : picture_at_rest(app);
    if (!picture.pixels) {
        return false;
    }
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
    app->for_picture = true;
    app->settings.instant_animations = true;
    app_settings_changed(app);
    const Sheet *sheet = sheet_named(options->facing);
    Options subject = *options;
    subject.facing = sheet ? NULL : options->facing;
    const bool taken = open_subject(app, &subject) && take_picture(app, sheet, options->out);
    app_close(app);
    return taken ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command shot_command = {
    .name = "shot",
    .usage = "--room ID|--puzzle KIND[:LEVEL]|--screen NAME|--save FILE --out FILE.png [OPTION...]",
    .summary = "Draw what a player would see, with no display.",
    .options = WITH(ROOM) | WITH(PUZZLE) | WITH(SCREEN) | WITH(SAVE) | WITH(OUT) | WITH(FACING) | WITH(SIZE) |
               WITH(SEED) | WITH(ESTATE),
    .required = WITH(OUT),
    .run = run_shot,
};
