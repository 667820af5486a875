/* A saved game: where its journal starts, every action since, and the game as it now stands. */
#pragma once

#include "meanderley/annex.h"
#include "meanderley/game.h"

enum { SAVE_FORMAT = 1 };

/* The rooms of a house that no longer exist, and have had plain ones put in their places. */
typedef struct StandIns {
    int count;
    char first_gone[ID_MAX_BYTES + 1];
    Ref first; /* that one's stand-in */
} StandIns;

typedef struct Save {
    Game origin;
    LIST_OF(Action) journal;
    Game game;
    Annex annex;
    bool journal_restarted; /* on reading: the rules had changed, so the journal starts again from `game` */
    StandIns stand_ins;     /* likewise */
} Save;

/* A save whose journal starts at `game`. Release every Save with save_free. */
NEVER_NULL Save *save_new(const Game *game);
NEVER_NULL Save *save_start(const Content *content, const Setup *setup);
NEVER_NULL Save *save_copy(const Save *save);
void save_free(Save *save);

/* game_apply on `save->game`, and a line in the journal if it is allowed. Ticks need no line: each
 * action notes how many came before it. */
Refusal save_apply(Save *save, const Content *content, Action action, Events *events);

/* JSON as a heap string. */
char *save_write(const Save *save, const Content *content);

/* NULL, with faults, for anything that is not safe to play on. */
Save *save_read(Source source, const Content *content, Faults *faults);

/* Whether it is refused only for wanting a newer version of the game or a mod, and so is not damaged. */
bool save_is_foreign(Source source, const Content *content);

/* Plays the journal from the origin. False, with a fault against `file`, if an action is refused or the end
 * is not `save->game`. */
bool save_replay(const Save *save, const Content *content, const char *file, Faults *faults);
