/* The puzzle screen's insides, shared with the menu that lies over it. */
#pragma once

#include "puzzles/puzzle_view.h"
#include "screens/hint_search.h"
#include "screens/seat.h"

typedef struct PuzzleScreen {
    Seat seat;
    const PuzzleView *view;
    void *view_state;

    bool hinting;
    PuzzleMove hint;
    HintSearch *search;    /* under way, or NULL; the clock waits for it */
    bool follows_search;   /* the player has asked again meanwhile */
    const char *complaint; /* a text key */
    double complaint_ends;
    bool must_pause;
    bool over;
    float finale;
    bool laying_out; /* it has been asked for once */
} PuzzleScreen;

/* A fresh deal. In the house the level is the room's to choose. */
void puzzle_deal_again(PuzzleScreen *screen, App *app, Ref level);
