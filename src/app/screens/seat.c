#include "screens/seat.h"

#include <stdlib.h>

static const double saving_seconds = 0.8;

static void deal_alone(Solo *solo, App *app, PuzzleKind kind, Ref level, const char *seed)
{
    char random_seed[SEED_MAX_BYTES + 1];
    session_random_seed(app->session, random_seed);
    sitting_start(&solo->sitting, app->content, kind, level, hash_text(seed ? seed : random_seed),
                  solo_terms(app, kind));
}

Seat seat_alone(App *app, PuzzleKind kind, Ref level, const char *seed)
{
    Solo *solo = seed && !app_screen(app, "parlour") ? NULL : solo_load(app, kind);
    if (!solo || solo->sitting.level != level) {
        free(solo);
        solo = memory_new(1, sizeof *solo);
        deal_alone(solo, app, kind, level, seed);
    }
    return (Seat){solo, solo->hints};
}

/* A puzzle that has only been looked at does not replace the one that was saved. */
static void save(Seat *seat, App *app)
{
    if (seat->solo->sitting.moves > 0) {
        seat->solo->hints = seat->hints;
        solo_save(app, seat->solo);
    }
    seat->unsaved = false;
    seat->saved_at = app_time(app);
}

void seat_leave(Seat *seat, App *app)
{
    if (seat->solo) {
        save(seat, app);
        free(seat->solo);
    }
}

const Sitting *seat_sitting(const Seat *seat, const App *app)
{
    if (seat->solo) {
        return &seat->solo->sitting;
    }
    const Puzzles *puzzles = &session_game(app->session)->puzzles;
    return puzzles->seated ? &puzzles->sitting : NULL;
}

Puzzle seat_puzzle(const Seat *seat, const App *app)
{
    return seat->solo ? sitting_puzzle(&seat->solo->sitting, app->content)
                      : game_puzzle(session_game(app->session), app->content);
}

Refusal seat_move(Seat *seat, App *app, PuzzleMove move, Events *events)
{
    if (!seat->solo) {
        return session_act(app->session, action_move(move));
    }
    const Refusal refusal = puzzle_check(seat_puzzle(seat, app), move);
    if (refusal == REFUSAL_NONE) {
        sitting_move(&seat->solo->sitting, app->content, move, events);
        seat->unsaved = true;
    }
    return refusal;
}

void seat_tick(Seat *seat, App *app, Events *events)
{
    if (!seat->solo) {
        session_tick(app->session);
    } else if (puzzle_is_running(seat_puzzle(seat, app))) {
        sitting_tick(&seat->solo->sitting, app->content, events);
        seat->unsaved |= seat->solo->sitting.ticks % AUTOSAVE_TICKS == 0;
    }
}

void seat_deal_again(Seat *seat, App *app, Ref level, Events *events)
{
    const PuzzleKind kind = seat_puzzle(seat, app).kind;
    if (seat->solo) {
        if (puzzle_status(seat_puzzle(seat, app)) == PUZZLE_PLAYING) {
            save(seat, app);
        }
        deal_alone(seat->solo, app, kind, level, NULL);
        events_push(events, EVENT(EVENT_PUZZLE_DEALT));
    } else {
        session_act(app->session, (Action){ACTION_RETRY, .terms = solo_terms(app, kind)});
    }
    seat->hints = 0;
    seat->place = 0;
}

void seat_record(Seat *seat, App *app)
{
    const Sitting *sitting = seat_sitting(seat, app);
    if (sitting && !session_watching(app->session)) {
        const Record record = record_of(sitting, app->content, seat->hints);
        seat->place = session_record(app->session, &record);
    }
    if (seat->solo) {
        save(seat, app);
    }
}

void seat_keep(Seat *seat, App *app)
{
    const double wait = seat->saved_at + saving_seconds - app_time(app);
    if (seat->unsaved && (wait <= 0 || app->covered)) {
        save(seat, app);
    } else if (seat->unsaved) {
        app_wake_after(app, (float)wait);
    }
}
