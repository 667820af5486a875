#include "commands/bench_play.h"

#include "meanderley/bot.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/report.h"
#include "screens/app_state.h"
#include "screens/autosave.h"
#include "screens/explore/explore_state.h"
#include "screens/plan/samples.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum {
    STARTS = 3,
    DRAFTS = 9,
    SECONDS_TO_REST = 5,
    SECONDS_AT_REST = 5,
    SAVED_FRAMES = 120,
    DRAFTS_BETWEEN_LOOKS = 4,
    FRAMES_TO_TURN_ROUND = 30,
    FEW_ROOMS = 10,
    MANY_ROOMS = 300
};

static const float frame_seconds = 1.0F / TICKS_PER_SECOND;
static const float hurried_seconds = 0.1F;
static const double patience_seconds = 20;

/* A frame that covers `seconds` of the game's time, and lasts as long as a display's. `times` may be NULL. */
static void play_frame(App *app, float seconds, Times *times)
{
    const int drawn = app->frames_drawn;
    const double started = clock_seconds();
    app_step(app, seconds);
    if (times && app->frames_drawn > drawn) {
        bench_note(times, started);
    }
    SDL_Delay((Uint32)(fmax(started + frame_seconds - clock_seconds(), 0) * 1000));
}

static bool view_has_arrived(const App *app)
{
    const Visit *visit = explore_visit(app);
    return game_mode(session_game(app->session)) != MODE_EXPLORE ||
           (!visit->behind && !visit->walking && visit->light >= 1);
}

static void play_to_arrival(App *app, float seconds, Times *times)
{
    const double deadline = clock_seconds() + patience_seconds;
    do {
        play_frame(app, seconds, times);
    } while (!app_quitting(app) && app_screen(app, "explore") && !view_has_arrived(app) &&
             clock_seconds() < deadline);
}

static void show_house(App *app)
{
    app_switch(app, "explore", NULL);
    play_to_arrival(app, frame_seconds, NULL);
}

void bench_start(App *app, Times *times)
{
    app_switch(app, "title", NULL);
    app_step(app, 0);
    LIST_PUSH(*times, process_age() * 1000);
}

void bench_new_game(App *app, Times *times)
{
    for (int i = 0; i < STARTS; i++) {
        app_close_screens(app);
        const double started = clock_seconds();
        session_start(app->session, app->seed, NO_REF);
        show_house(app);
        bench_note(times, started);
    }
}

void bench_continue(App *app, Times *times)
{
    session_start(app->session, app->seed, NO_REF);
    sample_grown_house(app);
    Autosave autosave;
    Save *save = save_new(session_game(app->session));
    session_flush(app->session);
    autosave_init(&autosave, app->content, app->jobs, app->home);
    autosave_request(&autosave, save);
    autosave_free(&autosave);
    save_free(save);
    for (int i = 0; i < STARTS; i++) {
        app_close_screens(app);
        const double started = clock_seconds();
        Faults faults = {0};
        if (session_continue(app->session, &faults)) {
            show_house(app);
            bench_note(times, started);
        }
        report_faults(&faults);
    }
}

static Bot *start_bot(App *app, const char *seed)
{
    session_start(app->session, seed, NO_REF);
    Bot *bot = bot_new(BOT_CAREFUL, app->content);
    bot_begin(bot, session_game(app->session));
    return bot;
}

static void time_entries(App *app, Times *times, float pondering_seconds)
{
    app->settings.instant_animations = true;
    app_settings_changed(app);
    Bot *bot = start_bot(app, app->seed);
    show_house(app);
    const Game *game = session_game(app->session);
    Action action;
    while (!app_quitting(app) && times->count < DRAFTS && bot_next(bot, game, &action)) {
        const bool chooses = action.kind == ACTION_CHOOSE;
        const Action walk = action_of(ACTION_WALK, game->draft.direction);
        app_run_for(app, chooses ? pondering_seconds : 0);
        const double started = clock_seconds();
        session_act(app->session, action);
        const bool enters = chooses && session_act(app->session, walk) == REFUSAL_NONE;
        play_to_arrival(app, frame_seconds, NULL);
        if (enters) {
            bench_note(times, started);
            bot_begin(bot, game);
        }
    }
    bot_free(bot);
}

void bench_enter(App *app, Times *times)
{
    time_entries(app, times, 1);
}

void bench_enter_at_once(App *app, Times *times)
{
    time_entries(app, times, 0);
}

void bench_rest(App *app, Times *times)
{
    app_start_sound(app);
    session_start(app->session, app->seed, NO_REF);
    show_house(app);
    app_run_for(app, SECONDS_TO_REST);
    for (int i = 0; i < SECONDS_AT_REST; i++) {
        const double before = process_work();
        app_run_for(app, 1);
        LIST_PUSH(*times, (process_work() - before) * 1000);
    }
}

void bench_save(App *app, Times *times)
{
    session_visit(app->session, app->seed, NO_REF);
    sample_open_draft(app);
    sample_crowded_house(app);
    show_house(app);
    app_settle(app);
    Autosave autosave;
    autosave_init(&autosave, app->content, app->jobs, app->home);
    Save *save = save_new(session_game(app->session));
    for (int i = 0; i < SAVED_FRAMES; i++) {
        const double started = clock_seconds();
        autosave_request(&autosave, save);
        app_redraw(app);
        app_step(app, frame_seconds);
        bench_note(times, started);
    }
    autosave_free(&autosave);
    save_free(save);
}

/* Such as the folder, which a new clue opens. */
static void put_down_sheets(App *app, Times *times)
{
    while (app_screen(app, "explore") && strcmp(app_top(app), "explore") != 0 &&
           !screen_follows_mode(app_top(app))) {
        app_pop(app);
        play_frame(app, hurried_seconds, times);
    }
}

/* Until the room is at its finest, and then all the way round. */
static void look_about(App *app, Times *times)
{
    const double deadline = clock_seconds() + patience_seconds;
    do {
        play_frame(app, hurried_seconds, times);
    } while (!app_quitting(app) && (jobs_busy(app->jobs) || app->state->wants_frame) &&
             clock_seconds() < deadline);
    for (int i = 0; i < FRAMES_TO_TURN_ROUND && strcmp(app_top(app), "explore") == 0; i++) {
        rig_drag(&((Explore *)app_screen(app, "explore"))->visit.rig, 2 * GLM_PIf / FRAMES_TO_TURN_ROUND, 0);
        play_frame(app, frame_seconds, times);
    }
}

/* Returns how many rooms were drafted. Each action comes as soon as the view has caught up with the last, but
 * for a look about now and then. */
static int play_game(App *app, const char *seed, int most_drafts, Times *times)
{
    app_start_sound(app);
    Bot *bot = start_bot(app, seed);
    show_house(app);
    const Game *game = session_game(app->session);
    Action action;
    int next_look = 0;
    while (!app_quitting(app) && game->drafts < most_drafts && bot_next(bot, game, &action) &&
           session_act(app->session, action) == REFUSAL_NONE) {
        play_to_arrival(app, hurried_seconds, times);
        put_down_sheets(app, times);
        if (action.kind == ACTION_WALK && game_mode(game) == MODE_EXPLORE && game->drafts >= next_look) {
            next_look = game->drafts + DRAFTS_BETWEEN_LOOKS;
            look_about(app, times);
        }
    }
    bot_free(bot);
    return game->drafts;
}

void bench_game(App *app, Times *times)
{
    play_game(app, app->seed, INT32_MAX, times);
}

void bench_10_rooms(App *app, Times *times)
{
    play_game(app, app->seed, FEW_ROOMS, times);
}

void bench_300_rooms(App *app, Times *times)
{
    for (int rooms = 0, round = 0; rooms < MANY_ROOMS && round < MANY_ROOMS && !app_quitting(app); round++) {
        char *seed = memory_printf("%d-%s", round, app->seed);
        rooms += play_game(app, seed, MANY_ROOMS - rooms, times);
        free(seed);
    }
}
