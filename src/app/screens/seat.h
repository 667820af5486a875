/* Where the puzzle on screen is played: in the house, through the session, or alone. Either way a seat makes
 * the moves, runs the clock, saves, and enters the result in the profile. */
#pragma once

#include "screens/solo.h"

typedef struct Seat {
    Solo *solo; /* NULL in the house */
    int hints;  /* asked for at this go */
    bool unsaved;
    double saved_at;
    int place; /* that the result took in its table, or 0 */
} Seat;

/* Alone. From the parlour, or with no seed, it takes up the saved puzzle if that is of the same level. */
Seat seat_alone(App *app, PuzzleKind kind, Ref level, const char *seed);
void seat_leave(Seat *seat, App *app);

Puzzle seat_puzzle(const Seat *seat, const App *app);
/* NULL for the estate's jigsaw. */
const Sitting *seat_sitting(const Seat *seat, const App *app);

/* Alone these add to `events`; in the house the events come from the session. */
Refusal seat_move(Seat *seat, App *app, PuzzleMove move, Events *events);
void seat_tick(Seat *seat, App *app, Events *events);
void seat_deal_again(Seat *seat, App *app, Ref level, Events *events);

/* Once, when the puzzle has ended. */
void seat_record(Seat *seat, App *app);

/* In each update: saves a move within a second, and a running clock every five. */
void seat_keep(Seat *seat, App *app);
