#include "commands/launch.h"

#include "platform/files.h"
#include "platform/report.h"
#include "puzzles/puzzle_choice.h"

#include <SDL_thread.h>
#include <assert.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, LOADER_STACK_BYTES = 8 << 20 };

/* A picture or a timing must be the same each time. */
static const char *const offscreen_seed = "meanderley";

char *launch_home(const Options *options)
{
    return options->home ? memory_printf("%s", options->home) : files_default_home();
}

static AppSpec spec_for(const Options *options, const Content *content, const char *home, bool offscreen)
{
    const bool sized = options->given & WITH(SIZE);
    return (AppSpec){.content = content,
                     .home = home,
                     .seed = options->seed || !offscreen ? options->seed : offscreen_seed,
                     .width = sized ? options->size.width : USUAL_WIDTH,
                     .height = sized ? options->size.height : USUAL_HEIGHT,
                     .remembers_size = !sized && !offscreen,
                     .offscreen = offscreen};
}

App *launch_app(const Options *options, const Content *content, const char *home, bool offscreen)
{
    return app_open(spec_for(options, content, home, offscreen));
}

typedef struct Loading {
    const Options *options;
    const char *home;
    SDL_Thread *thread;
    Content *content;
} Loading;

static int load(void *data)
{
    Loading *loading = data;
    /* Opening a window may change the program's locale for a moment, and with it cJSON's decimal point. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    uselocale(plain);
    loading->content = commands_load_content(loading->options, loading->home);
    uselocale(LC_GLOBAL_LOCALE);
    freelocale(plain);
    return 0;
}

static const Content *await_content(void *data)
{
    Loading *loading = data;
    SDL_WaitThread(loading->thread, NULL);
    loading->thread = NULL;
    return loading->content;
}

App *launch_while_loading(const Options *options, const char *home, Content **content)
{
    Loading loading = {options, home};
    loading.thread = SDL_CreateThreadWithStackSize(load, "loader", LOADER_STACK_BYTES, &loading);
    assert(loading.thread);
    AppSpec spec = spec_for(options, NULL, home, false);
    spec.await_content = await_content;
    spec.loading = &loading;
    App *app = app_open(spec);
    await_content(&loading);
    *content = loading.content;
    return app;
}

bool launch_estate(const App *app, const Options *options, Ref *estate)
{
    *estate = options->estate ? report_find(&app->content->catalogues[KIND_ESTATE], options->estate) : NO_REF;
    return !options->estate || *estate != NO_REF;
}

static bool visit_file(App *app, const char *path)
{
    Faults faults = {0};
    const bool loaded = session_visit_file(app->session, path, &faults);
    report_faults(&faults);
    return loaded;
}

bool launch_visit(App *app, const Options *options)
{
    if (options->save) {
        return visit_file(app, options->save);
    }
    Ref estate = NO_REF;
    if (!launch_estate(app, options, &estate)) {
        return false;
    }
    if (!options->room) {
        session_visit(app->session, app->seed, estate);
        return true;
    }
    const Ref room = report_find(&app->content->catalogues[KIND_ROOM], options->room);
    if (room != NO_REF) {
        session_visit_room(app->session, app->seed, estate, room);
    }
    return room != NO_REF;
}

bool launch_puzzle(App *app, const Options *options)
{
    PuzzleChoice choice;
    if (!puzzle_choice_read(&choice, app->content, options->puzzle, options->estate)) {
        return false;
    }
    /* Every definition begins with its id. */
    char *name = memory_printf("%s:%s", puzzle_names[choice.kind], *(const char *const *)choice.level);
    app_switch(app, "puzzle", name);
    free(name);
    return true;
}

static void report_unknown_screen(const char *name)
{
    LIST_OF(const char *) names = {0};
    for (int i = 0; screen_at(i); i++) {
        LIST_PUSH(names, screen_at(i)->name);
    }
    report("there is no screen \"%s\"", name);
    report_choices(names.items, names.count);
    free(names.items);
}

/* app_screen finds only a screen that has a state. */
static bool is_open(const App *app, const char *name)
{
    return app_screen(app, name) || strcmp(app_top(app), name) == 0;
}

bool launch_preview(App *app, const Options *options, const char *name, const char *argument)
{
    const Screen *screen = screen_find(name);
    if (!screen) {
        report_unknown_screen(name);
        return false;
    }
    const bool is_explore = strcmp(name, "explore") == 0;
    const bool in_game = screen->needs_game || is_explore || options->room || options->save;
    if (in_game && !launch_visit(app, options)) {
        return false;
    }
    /* A room that greets its visitor with a choice of plans would be hidden behind them. */
    if (is_explore && options->room && game_mode(session_game(app->session)) == MODE_PLANS) {
        session_act(app->session, (Action){ACTION_CHOOSE});
    }
    if (screen->prepare && !options->save) {
        screen->prepare(app);
    }
    const char *beneath = in_game ? "explore" : screen->overlay ? "title" : NULL;
    if (beneath && screen_find(beneath)) {
        app_switch(app, beneath, !in_game ? NULL : is_explore && argument ? argument : options->facing);
        app_step(app, 0);
    }
    /* The game opens such a screen itself, perhaps after an animation, and only then will it close it too. */
    if (screen->prepare && screen_follows_mode(name) && !is_open(app, name)) {
        app_settle(app);
    }
    if (is_open(app, name)) {
        return true;
    }
    if (options->save && screen_follows_mode(name)) {
        report("the game in %s is not at the screen \"%s\"", options->save, name);
        return false;
    }
    app_push(app, name, argument);
    app_step(app, 0);
    return !app_failed(app);
}

ExitCode launch_play(App *app, bool started)
{
    const bool played = started && app_run(app);
    app_close(app);
    return played ? EXIT_DONE : EXIT_BAD_INPUT;
}

ExitCode launch_watch(const Options *options, const Content *content, const char *path)
{
    App *app = launch_app(options, content, options->home, false);
    if (!app) {
        return EXIT_BAD_INPUT;
    }
    const bool loaded = visit_file(app, path);
    if (loaded) {
        session_watch(app->session);
        app_switch(app, "explore", NULL);
    }
    return launch_play(app, loaded);
}
