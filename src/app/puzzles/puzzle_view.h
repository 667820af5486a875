/* How a puzzle is seen and handled. A view turns input into moves and a state into a picture. The puzzle
 * screen does the rest for all of them: it makes the moves, and gives undo, hints, help, leaving and the
 * ending. */
#pragma once

#include "meanderley/puzzle.h"
#include "platform/jobs.h"
#include "platform/settings.h"
#include "ui/widgets.h"

/* One update, as a view sees it. */
typedef struct PuzzleFrame {
    Ui *ui;
    Puzzle puzzle;
    Rect area;              /* what the screen's own bars leave free */
    const PuzzleMove *hint; /* the move to point out, or NULL */
    float finale;           /* runs from 0 to 1 once the puzzle is solved or failed */
    const Settings *settings;
    const char *home; /* where the player's files go, or NULL */
    double time;      /* seconds since the app opened */
    int best;         /* the profile's best score at this level on these terms, or 0 */
    Jobs *jobs;
    bool software; /* GL runs on the CPU */
    bool blind;    /* a test is not looking, so nothing need be baked or painted */

    /* What the view asks of the screen. Strings need last only until the update ends. */
    const char *standing; /* a few words for the top bar, such as a count or a score */
    const char *advice;   /* a line for the bottom bar: what the player can do next */
    const char *notice;   /* to be shown for a few seconds */
    bool redraw;          /* the picture that `draw` makes has changed */
    float wake_after;     /* or will have after so many seconds of rest; 0 for never */
    bool asks;            /* for `asked` to be made; see puzzle_frame_ask */
    PuzzleMove asked;
} PuzzleFrame;

/* For a view's buttons, which run after `interpret` has had its turn. The move is made as the update ends. */
static inline void puzzle_frame_ask(PuzzleFrame *frame, PuzzleMove move)
{
    frame->asks = true;
    frame->asked = move;
}

/* Its texts are "KIND.title", "KIND.blurb" in the parlour and "KIND.invite" in a room, and its help is the
 * help screen's page KIND. */
typedef struct PuzzleView {
    bool undoes;         /* its rules know VERB_UNDO */
    bool relaxes;        /* and `PuzzleTerms.relaxed` */
    bool has_patterns;   /* it heeds the setting `patterns` */
    bool has_strict;     /* and the setting `strict` */
    bool hints_slowly;   /* so its hints are looked for on a worker */
    bool waits_for_hint; /* the clock stops while a hint is shown */
    float finale_seconds;

    void *(*open)(const Content *content, Puzzle puzzle);
    void (*close)(void *self);

    /* Reads input, before the screen does, while the puzzle is being played. True if that makes a move, which
     * the rules may yet refuse: the screen then says why. */
    bool (*interpret)(void *self, PuzzleFrame *frame, PuzzleMove *move);
    /* Hears what each move or tick made happen, whoever made it. May be NULL. */
    void (*react)(void *self, const Event *event);
    /* Animates, and records its picture on the canvas. With `draw`, it covers all of `ui->bounds`. */
    void (*update)(void *self, PuzzleFrame *frame);
    /* For a view in depth: draws through gfx/ beneath the canvas, into `target`, which is bound. May be NULL.
     */
    void (*draw)(void *self, Puzzle puzzle, const Target *target);

    /* Its picture on the parlour's card, drawn once into a layer. May be NULL. */
    void (*draw_poster)(Ui *ui, const Content *content, Rect rect);

    /* Reports the drawings that a level needs and lacks. May be NULL. */
    void (*check_art)(const void *level, Faults *faults);
} PuzzleView;

const PuzzleView *puzzle_view(PuzzleKind kind);

/* Of the strip for advice: two lines once the text is enlarged, whatever it says, so that no board jumps. */
float puzzle_advice_height(const Ui *ui);

/* A repeating, opaque texture from data/textures/, for the caller to free; none if there is no such id. */
Texture puzzle_view_paint(const Content *content, const char *id);

/* Runs every view's `check_art` over all its levels. */
void puzzle_views_check_art(const Content *content, Faults *faults);
