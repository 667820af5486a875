#include "screens/session.h"

#include "meanderley/bot.h"
#include "platform/files.h"

#include "screens/autosave.h"
#include "screens/chronicle.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct Session {
    const Content *content;
    Save *save;
    uint64_t revision;
    LIST_OF(Event) events;
    int events_heard;

    bool has_home;
    bool saving;
    int ticks_unsaved;
    Autosave autosave;
    Chronicle chronicle;

    Save *watched;
};

Session *session_new(const Content *content, Jobs *jobs, const char *home)
{
    Session *session = memory_new(1, sizeof *session);
    session->content = content;
    session->has_home = home != NULL;
    if (home) {
        autosave_init(&session->autosave, content, jobs, home);
    }
    session->chronicle = (Chronicle){content, profile_store_open(jobs, home)};
    return session;
}

static void stop_watching(Session *session)
{
    if (session->watched) {
        save_free(session->watched);
        session->watched = NULL;
    }
}

/* Takes over `save`, which may be NULL. */
static void replace_game(Session *session, Save *save)
{
    session_flush(session);
    stop_watching(session);
    if (session->save) {
        save_free(session->save);
    }
    session->save = save;
    session->saving = false;
    session->events.count = 0;
    session->events_heard = 0;
    session->revision++;
}

void session_free(Session *session)
{
    replace_game(session, NULL);
    autosave_free(&session->autosave);
    profile_store_close(session->chronicle.store);
    free(session->chronicle.unannounced.items);
    free(session->events.items);
    free(session);
}

const Game *session_game(const Session *session)
{
    return session->save ? &session->save->game : NULL;
}

uint64_t session_revision(const Session *session)
{
    return session->revision;
}

Refusal session_check(const Session *session, Action action)
{
    if (!session->save) {
        return REFUSAL_NOT_NOW;
    }
    return game_check(&session->save->game, session->content, action);
}

const PlayerProfile *session_profile(const Session *session)
{
    return profile_store_read(session->chronicle.store);
}

const Graveyard *session_graveyard(const Session *session)
{
    return &session_profile(session)->graveyard;
}

const Records *session_records(const Session *session)
{
    return &session_profile(session)->records;
}

int session_record(Session *session, const Record *record)
{
    return !record->in_house || session->saving ? chronicle_record(&session->chronicle, record) : 0;
}

Ref session_take_trophy(Session *session)
{
    return chronicle_take_trophy(&session->chronicle);
}

ProfileNews session_take_profile_news(Session *session)
{
    return profile_store_take_news(session->chronicle.store);
}

static void note_change(Session *session, const Events *events)
{
    session->revision++;
    for (int i = 0; i < events->count; i++) {
        LIST_PUSH(session->events, events->items[i]);
    }
    if (session->saving) {
        chronicle_events(&session->chronicle, session->save, events);
    }
}

static void request_save(Session *session)
{
    if (session->saving) {
        session->ticks_unsaved = 0;
        autosave_request(&session->autosave, session->save);
    }
}

Annex *session_annex(Session *session)
{
    return &session->save->annex;
}

void session_annex_changed(Session *session)
{
    request_save(session);
}

static Refusal apply(Session *session, Action action)
{
    Events events = {0};
    const Refusal refusal = save_apply(session->save, session->content, action, &events);
    if (refusal == REFUSAL_NONE) {
        note_change(session, &events);
        request_save(session);
    }
    return refusal;
}

static bool tick(Session *session)
{
    Game *game = &session->save->game;
    Events events = {0};
    if (!game_tick(game, session->content, &events)) {
        return false;
    }
    note_change(session, &events);
    if (++session->ticks_unsaved >= AUTOSAVE_TICKS || !game_clock_runs(game, session->content)) {
        request_save(session);
    }
    return true;
}

/* Whether the clock of a game that is being watched has come to its next action. */
static bool watched_action_is_due(const Session *session)
{
    return session->watched &&
           session->watched->journal.items[session->save->journal.count].tick <= session->save->game.ticks;
}

void session_tick(Session *session)
{
    while (game_clock_runs(&session->save->game, session->content) && watched_action_is_due(session)) {
        session_watch_next(session);
    }
    tick(session);
}

Refusal session_act(Session *session, Action action)
{
    return !session->save || session->watched ? REFUSAL_NOT_NOW : apply(session, action);
}

bool session_next_event(Session *session, Event *event)
{
    if (session->events_heard == session->events.count) {
        session->events.count = 0;
        session->events_heard = 0;
        return false;
    }
    *event = session->events.items[session->events_heard++];
    return true;
}

void session_random_seed(const Session *session, char seed[SEED_MAX_BYTES + 1])
{
    static const char consonants[] = "bdfglmnprstvz";
    static const char vowels[] = "aeiou";
    enum { SYLLABLES = 4 };
    Rng rng = {hash_mix(hash_mix((uint64_t)time(NULL), SDL_GetPerformanceCounter()), session->revision)};
    int length = 0;
    for (int i = 0; i < SYLLABLES; i++) {
        seed[length++] = consonants[rng_below(&rng, COUNT_OF(consonants) - 1)];
        seed[length++] = vowels[rng_below(&rng, COUNT_OF(vowels) - 1)];
    }
    snprintf(seed + length, SEED_MAX_BYTES + 1 - length, "-%d", rng_between(&rng, 10, 99));
}

Ref session_usual_estate(const Content *content)
{
    return content_find(content, KIND_ESTATE, DEFAULT_ESTATE);
}

static Setup make_setup(const Session *session, const char *seed, Ref estate)
{
    Setup setup = {.estate = estate == NO_REF ? session_usual_estate(session->content) : estate,
                   .ledger = session_graveyard(session)->ledger};
    if (seed) {
        snprintf(setup.seed, sizeof setup.seed, "%s", seed);
    } else {
        session_random_seed(session, setup.seed);
    }
    return setup;
}

bool session_is_saving(const Session *session)
{
    return session->saving;
}

void session_visit(Session *session, const char *seed, Ref estate)
{
    const Setup setup = make_setup(session, seed, estate);
    replace_game(session, save_start(session->content, &setup));
}

void session_start(Session *session, const char *seed, Ref estate)
{
    Setup setup = make_setup(session, seed, estate);
    if (!seed) {
        profile_carry_over(session_profile(session), session->content, &setup);
    }
    replace_game(session, save_start(session->content, &setup));
    if (session->has_home && autosave_make_room(&session->autosave)) {
        session->saving = true;
        autosave_request(&session->autosave, session->save);
        chronicle_start(&session->chronicle, &session->save->game);
    }
}

void session_visit_room(Session *session, const char *seed, Ref estate, Ref room)
{
    const Setup setup = make_setup(session, seed, estate);
    Game *game = memory_new(1, sizeof *game);
    game_start_in_room(game, session->content, &setup, room);
    session_visit_game(session, game);
    free(game);
}

void session_visit_game(Session *session, const Game *game)
{
    replace_game(session, save_new(game));
}

bool session_visit_file(Session *session, const char *path, Faults *faults)
{
    Save *save = save_load(path, session->content, faults);
    if (save) {
        replace_game(session, save);
    }
    return save != NULL;
}

bool session_has_autosave(const Session *session)
{
    return session->has_home && (session->saving || files_exist(session->autosave.path));
}

bool session_continue(Session *session, Faults *faults)
{
    if (!session->has_home) {
        faults_add(faults, (Where){"saves/autosave.json", 1, 1},
                   "there is no home folder; name one with --home");
        return false;
    }
    session_flush(session);
    /* While the disk refuses saves, the game in memory is newer than the file. */
    if (session->saving && session->autosave.failing) {
        return true;
    }
    return session_resume(session, session->autosave.path, faults);
}

bool session_resume(Session *session, const char *path, Faults *faults)
{
    session_flush(session);
    Save *save = autosave_resume(&session->autosave, path, faults);
    if (save) {
        /* The game that was running is whole in its own file, and must not be written again over this one. */
        session->saving = false;
        replace_game(session, save);
        session->saving = true;
    }
    return save != NULL;
}

void session_flush(Session *session)
{
    if (session->autosave.failing || session->ticks_unsaved > 0) {
        request_save(session);
    }
    autosave_flush(&session->autosave);
    profile_store_flush(session->chronicle.store);
}

char *session_take_failure(Session *session)
{
    char *failure = session->autosave.failure;
    session->autosave.failure = NULL;
    return failure;
}

char *session_take_kept(Session *session)
{
    char *kept = session->autosave.kept;
    session->autosave.kept = NULL;
    return kept;
}

char *session_take_recovered(Session *session)
{
    char *cause = session->autosave.recovered;
    session->autosave.recovered = NULL;
    return cause;
}

StandIns session_take_stand_ins(Session *session)
{
    StandIns stand_ins = {0};
    if (session->save) {
        stand_ins = session->save->stand_ins;
        session->save->stand_ins.count = 0;
    }
    return stand_ins;
}

bool session_play_until(Session *session, bool (*reached)(const Game *game, const Content *content))
{
    const Game *game = &session->save->game;
    Bot *bot = bot_new(BOT_CAREFUL, session->content);
    bot_begin(bot, game);
    Action action;
    while (!reached(game, session->content) && bot_next(bot, game, &action)) {
        save_apply(session->save, session->content, action, NULL);
    }
    bot_free(bot);
    session->revision++;
    return reached(game, session->content);
}

void session_watch(Session *session)
{
    Save *watched = save_copy(session->save);
    replace_game(session, save_new(&watched->origin));
    session->watched = watched;
    if (watched->journal.count == 0) {
        stop_watching(session);
    }
}

bool session_watching(const Session *session)
{
    return session->watched != NULL;
}

void session_watch_next(Session *session)
{
    const Save *watched = session->watched;
    while (!watched_action_is_due(session) && tick(session)) {
    }
    const Refusal refusal = apply(session, watched->journal.items[session->save->journal.count]);
    if (refusal != REFUSAL_NONE || session->save->journal.count == watched->journal.count) {
        stop_watching(session);
    }
}

WatchProgress session_watch_progress(const Session *session)
{
    return (WatchProgress){session->save->journal.count, session->watched->journal.count};
}
