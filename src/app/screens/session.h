/* The game being played, with its journal and its autosave. session_act is the only way a screen changes it.
 */
#pragma once

#include "meanderley/save.h"
#include "platform/jobs.h"

#include "screens/profile_store.h"

enum { AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Session Session;

/* NULL until one is started. Ask again in each update: starting or loading a game moves it. */
const Game *session_game(const Session *session);
/* Changes with every action and every new game: a key for cached pictures. */
uint64_t session_revision(const Session *session);

Refusal session_check(const Session *session, Action action);
/* Applies, journals and autosaves. Screens hear its events through `react` before their next update. */
Refusal session_act(Session *session, Action action);
/* A sixtieth of a second, if a puzzle's clock is running. It autosaves every AUTOSAVE_TICKS. */
void session_tick(Session *session);

/* The running game's notes and pins, to be read or edited in place. Tell of an edit, so that it is saved. */
Annex *session_annex(Session *session);
void session_annex_changed(Session *session);

/* Only saved games, and puzzles played alone, leave their mark on it. */
const PlayerProfile *session_profile(const Session *session);
/* The profile's best results, and a new one, which returns what records_add does. */
const Records *session_records(const Session *session);
int session_record(Session *session, const Record *record);

/* Starts a saved game. The last one is first kept as saves/kept-N.json. A
 * NULL seed is a random one, whose game has the rooms that the profile keeps, and NO_REF the usual estate. */
void session_start(Session *session, const char *seed, Ref estate);
/* A seed that is easy to read out and type. */
void session_random_seed(const Session *session, char seed[SEED_MAX_BYTES + 1]);
Ref session_usual_estate(const Content *content);

/* Whether the running game is a saved one, and no mere visit. */
bool session_is_saving(const Session *session);
/* The profile's deaths. */
const Graveyard *session_graveyard(const Session *session);

bool session_has_autosave(const Session *session);
/* False, with faults, if it cannot be loaded; the file and the running game are then left alone. */
bool session_continue(Session *session, Faults *faults);
/* Likewise any game among the home's saves. */
bool session_resume(Session *session, const char *path, Faults *faults);

/* These play without ever writing a save. The first two take their arguments as session_start does. */
void session_visit(Session *session, const char *seed, Ref estate);
void session_visit_room(Session *session, const char *seed, Ref estate, Ref room);
void session_visit_game(Session *session, const Game *game);
bool session_visit_file(Session *session, const char *path, Faults *faults);

/* For previews: the careful bot plays on until `reached` says so. False if its game ends first. No events are
 * heard. */
bool session_play_until(Session *session, bool (*reached)(const Game *game, const Content *content));

/* Goes back to the start of a visited file's journal. Until the last action has been played by
 * session_watch_next, session_act refuses everything. */
void session_watch(Session *session);
bool session_watching(const Session *session);
void session_watch_next(Session *session);

typedef struct WatchProgress {
    int done, count;
} WatchProgress;

WatchProgress session_watch_progress(const Session *session);

/* For the loop. With a NULL `home` nothing is read or written. */
Session *session_new(const Content *content, Jobs *jobs, const char *home);
/* Waits for the last save. */
void session_free(Session *session);
/* Blocks until the autosave holds the running game, or has failed. */
void session_flush(Session *session);
/* Takes the oldest event that has not been heard. */
bool session_next_event(Session *session, Event *event);
/* Takes the cause, as a heap string, when saving has begun to fail; otherwise NULL. */
char *session_take_failure(Session *session);
/* Likewise the path at which a new game has kept the old one. */
char *session_take_kept(Session *session);
/* Likewise the fault in a save whose backup has been used. */
char *session_take_recovered(Session *session);
/* Likewise the rooms that were found to be gone as the game was loaded. */
StandIns session_take_stand_ins(Session *session);
/* Likewise what has befallen the profile's file. */
ProfileNews session_take_profile_news(Session *session);
/* Takes a trophy that has just been won, or NO_REF. */
Ref session_take_trophy(Session *session);
