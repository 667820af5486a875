#include "commands/launch.h"

#include "commands/workbench.h"
#include "platform/report.h"

#include <stdlib.h>

static bool continue_game(App *app)
{
    Faults faults = {0};
    const bool loaded = session_continue(app->session, &faults);
    report_faults(&faults);
    return loaded;
}

static bool start_game(App *app, const Options *options)
{
    Ref estate = NO_REF;
    if (!launch_estate(app, options, &estate)) {
        return false;
    }
    session_start(app->session, options->seed, estate);
    return true;
}

static bool open_first_screen(App *app, const Options *options)
{
    if (options->puzzle) {
        return launch_puzzle(app, options);
    }
    if (!(options->given & (WITH(CONTINUE) | WITH(ROOM) | WITH(SEED) | WITH(ESTATE)))) {
        app_switch(app, "title", NULL);
        return true;
    }
    app_switch(app, "explore", NULL);
    if (options->resume) {
        return continue_game(app);
    }
    return options->room ? launch_visit(app, options) : start_game(app, options);
}

static ExitCode run_play(const Options *options, const Content *unloaded)
{
    (void)unloaded;
    if (!options_exclude(options, WITH(CONTINUE), WITH(ROOM) | WITH(PUZZLE) | WITH(SEED) | WITH(ESTATE)) ||
        !options_exclude(options, WITH(ROOM), WITH(PUZZLE))) {
        return EXIT_BAD_USAGE;
    }
    char *home = launch_home(options);
    Content *content = NULL;
    App *app = launch_while_loading(options, home, &content);
    if (app && !home) {
        app_notify(app, ui_text(&app->ui, "app.homeless"));
    }
    const bool started = app && open_first_screen(app, options);
    Workbench *bench =
        started && (options->room || options->puzzle) ? workbench_new(app, options, home) : NULL;
    const ExitCode code = app ? launch_play(app, started) : EXIT_BAD_INPUT;
    workbench_free(bench);
    content_free(content);
    free(home);
    return code;
}

const Command play_command = {
    .name = "",
    .usage = "[COMMAND] [OPTION...]",
    .summary = "Draft a dream mansion, explore it and lay its jigsaw. With no command, opens the game.",
    .options = WITH(SEED) | WITH(ESTATE) | WITH(CONTINUE) | WITH(ROOM) | WITH(PUZZLE) | WITH(SIZE),
    .run = run_play,
    .loads_own_content = true,
};
