#include "screens/puzzle.h"

#include "puzzles/puzzle_choice.h"
#include "screens/puzzle_state.h"

#include <stdlib.h>
#include <string.h>

enum { TOP_BAR = 44, BUTTON_HEIGHT = 32, BUTTON_GAP = 8, BUTTON_PADDING = 22 };

static const double complaint_seconds = 2.5;
/* A player who has just lost is still clicking, and must see why. */
static const float deaf_seconds = 1.5F;

static Puzzle puzzle_of(const PuzzleScreen *screen, const App *app)
{
    return seat_puzzle(&screen->seat, app);
}

Puzzle puzzle_on_screen(const App *app)
{
    return puzzle_of(app_screen(app, "puzzle"), app);
}

const void *puzzle_view_on_screen(const App *app)
{
    return ((const PuzzleScreen *)app_screen(app, "puzzle"))->view_state;
}

/* A clock that was left running waits until the player is ready. */
static void begin(PuzzleScreen *screen, const App *app)
{
    const Puzzle puzzle = puzzle_of(screen, app);
    const Sitting *sitting = seat_sitting(&screen->seat, app);
    *screen = (PuzzleScreen){screen->seat, puzzle_view(puzzle.kind),
                             .over = puzzle_status(puzzle) != PUZZLE_PLAYING,
                             .must_pause = sitting && sitting->ticks > 0 && !app->for_picture};
    screen->view_state = screen->view->open(app->content, puzzle);
}

static void *open_puzzle(App *app, const char *argument)
{
    const Game *game = session_game(app->session);
    const bool in_house = !argument && game && game_mode(game) == MODE_PUZZLE;
    PuzzleChoice choice = {0};
    if (!in_house &&
        !puzzle_choice_read(&choice, app->content, argument ? argument : puzzle_names[0], NULL)) {
        return NULL;
    }
    PuzzleScreen *screen = memory_new(1, sizeof *screen);
    if (!in_house) {
        screen->seat = seat_alone(app, choice.kind, choice.ref, app->seed);
    }
    begin(screen, app);
    return screen;
}

static void forget_hint(PuzzleScreen *screen)
{
    hint_search_drop(screen->search);
    screen->search = NULL;
    screen->hinting = screen->follows_search = false;
}

static void close_puzzle(void *self, App *app)
{
    PuzzleScreen *screen = self;
    forget_hint(screen);
    screen->view->close(screen->view_state);
    seat_leave(&screen->seat, app);
    free(screen);
}

static void hear(PuzzleScreen *screen, App *app, const Event *event)
{
    if (event->kind == EVENT_PUZZLE_DEALT) {
        forget_hint(screen);
        screen->view->close(screen->view_state);
        begin(screen, app);
        return;
    }
    if (!screen->over && puzzle_status(puzzle_of(screen, app)) != PUZZLE_PLAYING) {
        screen->over = true;
        seat_record(&screen->seat, app);
    }
    /* What time has done may have spoilt the hint. */
    screen->hinting = screen->hinting && puzzle_hint(puzzle_of(screen, app), &screen->hint);
    if (screen->view->react) {
        screen->view->react(screen->view_state, event);
    }
}

static void react_puzzle(void *self, App *app, const Event *event)
{
    PuzzleScreen *screen = self;
    if (!screen->seat.solo) {
        hear(screen, app, event);
    }
}

/* What the loop does with a game's events. */
static void deliver(PuzzleScreen *screen, App *app, const Events *events)
{
    for (int i = 0; i < events->count; i++) {
        app_sound_event(app, &events->items[i]);
        hear(screen, app, &events->items[i]);
        app_keep_awake(app);
    }
}

void puzzle_deal_again(PuzzleScreen *screen, App *app, Ref level)
{
    Events events = {0};
    seat_deal_again(&screen->seat, app, level, &events);
    deliver(screen, app, &events);
}

static void complain(PuzzleScreen *screen, App *app, const char *key)
{
    screen->complaint = key;
    screen->complaint_ends = app_time(app) + complaint_seconds;
    app->ui.sound = "refusal";
    app_keep_awake(app);
}

static void play(PuzzleScreen *screen, App *app, PuzzleMove move)
{
    Events events = {0};
    const Refusal refusal = seat_move(&screen->seat, app, move, &events);
    if (refusal != REFUSAL_NONE) {
        complain(screen, app, refusal_key(refusal));
        return;
    }
    screen->laying_out = false;
    forget_hint(screen);
    screen->complaint = NULL;
    deliver(screen, app, &events);
}

static void tick_puzzle(void *self, App *app)
{
    PuzzleScreen *screen = self;
    if (!screen->must_pause && !screen->search && !(screen->hinting && screen->view->waits_for_hint)) {
        Events events = {0};
        seat_tick(&screen->seat, app, &events);
        deliver(screen, app, &events);
    }
}

static void show_hint(PuzzleScreen *screen, App *app, bool found)
{
    if (!found) {
        complain(screen, app, "puzzle.no_hint");
        return;
    }
    screen->hinting = true;
    screen->complaint = NULL;
    screen->seat.hints++;
    app->ui.sound = "hint";
    app_keep_awake(app);
}

/* The first asking shows the move, and the second makes it. */
static void ask_for_hint(PuzzleScreen *screen, App *app)
{
    if (screen->hinting) {
        screen->hinting = false;
        play(screen, app, screen->hint);
    } else if (screen->search) {
        screen->follows_search = true;
    } else if (screen->view->hints_slowly) {
        screen->search = hint_search_start(app->jobs, puzzle_of(screen, app));
    } else {
        show_hint(screen, app, puzzle_hint(puzzle_of(screen, app), &screen->hint));
    }
}

static void collect_hint(PuzzleScreen *screen, App *app)
{
    bool found = false;
    if (!screen->search || app->covered || !hint_search_result(screen->search, &found, &screen->hint)) {
        return;
    }
    const bool follows = screen->follows_search;
    forget_hint(screen);
    show_hint(screen, app, found);
    if (found && follows) {
        ask_for_hint(screen, app);
    }
}

static void leave(const PuzzleScreen *screen, App *app)
{
    if (!screen->seat.solo) {
        session_act(app->session, action_of(ACTION_LEAVE, 0));
    } else if (screen->seat.solo->sitting.moves > 0) {
        app_push(app, "puzzle_menu", NULL);
    } else {
        app_pop(app);
    }
}

/* Cuts a button from the right of the bar. Its id is also its label's key, unless `label` says otherwise. */
static bool bar_button(Ui *ui, Rect *bar, const char *id, Button button, InputCommand command)
{
    button.label = ui_text(ui, button.label ? button.label : id);
    button.tip = ui_format_keys(ui, ui_printf(ui, "%s.tip", id), NULL, 0);
    const float width = text_width(ui->canvas, button.label, theme_text(ui, TEXT_LABEL, ALIGN_CENTRE));
    const Rect place = rect_cut_right(bar, MAX(width, 2 * BUTTON_HEIGHT) + BUTTON_PADDING);
    rect_cut_right(bar, BUTTON_GAP);
    return ui_button(ui, id, rect_centred(place, place.width, BUTTON_HEIGHT), button) ||
           input_take(ui->input, command);
}

/* Only to a player who has solved a jigsaw before. The first asking tells the price. */
static void offer_laying_out(PuzzleScreen *screen, App *app, Rect *bar)
{
    const Action action = action_of(ACTION_LAY_OUT, 0);
    if (screen->seat.solo || session_check(app->session, action) != REFUSAL_NONE ||
        career_statistic(&session_profile(app->session)->career, STAT_JIGSAWS) == 0) {
        return;
    }
    const Button button = {screen->laying_out ? "puzzle.lay_out.sure" : NULL, .selected = screen->laying_out};
    if (bar_button(&app->ui, bar, "puzzle.lay_out", button, INPUT_GO)) {
        if (screen->laying_out) {
            session_act(app->session, action);
        }
        screen->laying_out = true;
        app_keep_awake(app);
    }
}

static void run_buttons(PuzzleScreen *screen, App *app, Rect *bar)
{
    Ui *ui = &app->ui;
    const Puzzle puzzle = puzzle_of(screen, app);
    if (screen->hinting && input_take(ui->input, INPUT_BACK)) {
        screen->hinting = false;
        app_keep_awake(app);
    }
    if (bar_button(ui, bar, "puzzle.leave", (Button){0}, INPUT_BACK)) {
        leave(screen, app);
    }
    if (seat_sitting(&screen->seat, app) && bar_button(ui, bar, "puzzle.pause", (Button){0}, INPUT_PAUSE)) {
        app_push(app, "puzzle_menu", NULL);
    }
    if (bar_button(ui, bar, "puzzle.help", (Button){0}, INPUT_HELP)) {
        app_push(app, "help", NULL);
    }
    const Button hint = {screen->hinting ? "puzzle.follow" : NULL, .selected = screen->hinting};
    if (bar_button(ui, bar, "puzzle.hint", hint, INPUT_HINT)) {
        ask_for_hint(screen, app);
    }
    offer_laying_out(screen, app, bar);
    if (screen->view->undoes) {
        const PuzzleMove undo = {VERB_UNDO};
        const Refusal refusal = puzzle_check(puzzle, undo);
        const Button button = {.disabled =
                                   refusal == REFUSAL_NONE ? NULL : ui_text(ui, refusal_key(refusal))};
        if (bar_button(ui, bar, "puzzle.undo", button, INPUT_UNDO) ||
            input_take_repeating(ui->input, INPUT_UNDO)) {
            play(screen, app, undo);
        }
    }
}

static void run_top_bar(PuzzleScreen *screen, App *app, const PuzzleFrame *frame, Rect bar)
{
    Ui *ui = &app->ui;
    bar = theme_bar(ui, bar, bar.y + bar.height);
    if (!screen->over) {
        run_buttons(screen, app, &bar);
    }
    const TextStyle heading = {FACE_TITLE, 26, THEME_BRASS_LIGHT, ALIGN_LEFT};
    const TextStyle label = theme_text(ui, TEXT_LABEL, ALIGN_LEFT);
    const TextStyle small = {label.face, 16, label.colour, ALIGN_LEFT};
    const char *title = ui_text(ui, ui_printf(ui, "%s.title", puzzle_names[frame->puzzle.kind]));
    const char *standing = frame->standing ? frame->standing : "";
    const float width = text_width(ui->canvas, title, heading) + THEME_MARGIN;
    if (width + text_width(ui->canvas, standing, label) <= bar.width) {
        text_draw(ui->canvas, title, rect_cut_left(&bar, width), heading);
    }
    /* If it is too long for one line, it breaks between its parts. */
    const char *dot = strstr(standing, " · ");
    if (dot && text_width(ui->canvas, standing, label) > bar.width) {
        text_draw(ui->canvas, ui_printf(ui, "%.*s", (int)(dot - standing), standing),
                  rect_cut_top(&bar, bar.height / 2), small);
        text_draw(ui->canvas, dot + strlen(" · "), bar, small);
    } else {
        text_draw(ui->canvas, standing, bar, label);
    }
}

static void draw_bottom_bar(const PuzzleScreen *screen, App *app, const PuzzleFrame *frame, Rect bar)
{
    Ui *ui = &app->ui;
    TextStyle style = theme_text(ui, TEXT_CAPTION, ALIGN_CENTRE);
    const char *words = frame->advice ? frame->advice : "";
    if (screen->complaint && app_time(app) < screen->complaint_ends) {
        words = ui_text(ui, screen->complaint);
        style.face = FACE_LABEL_BOLD;
        style.colour = THEME_CORAL;
        app_wake_after(app, (float)(screen->complaint_ends - app_time(app)));
    }
    text_draw_within(ui->canvas, words, theme_bar(ui, bar, bar.y), style);
}

/* A click or a key cuts it short. */
static void run_finale(PuzzleScreen *screen, App *app)
{
    Input *input = app->ui.input;
    const bool failed = puzzle_status(puzzle_of(screen, app)) == PUZZLE_FAILED;
    const bool listens = !failed || screen->finale * screen->view->finale_seconds > deaf_seconds;
    if (listens &&
        (input->pointer.pressed || input_take(input, INPUT_CONFIRM) || input_take(input, INPUT_BACK))) {
        screen->finale = 1;
    }
    const bool stays = screen->seat.solo || failed;
    if (ui_advance(&app->ui, &screen->finale, screen->view->finale_seconds) == 1 && stays) {
        app_push(app, "puzzle_menu", NULL);
    }
}

static void pause_if_need_be(PuzzleScreen *screen, App *app)
{
    if ((screen->must_pause || app->ui.input->interrupted) && puzzle_is_running(puzzle_of(screen, app)) &&
        !session_watching(app->session)) {
        app_push(app, "puzzle_menu", NULL);
    }
    screen->must_pause = false;
}

static PuzzleFrame begin_frame(const PuzzleScreen *screen, App *app)
{
    PuzzleFrame frame = {.ui = &app->ui,
                         .puzzle = puzzle_of(screen, app),
                         .area = app->ui.bounds,
                         .settings = &app->settings,
                         .time = app_time(app),
                         .home = app->home,
                         .jobs = app->jobs,
                         .software = app->window.software,
                         .blind = app->blind};
    const Sitting *sitting = seat_sitting(&screen->seat, app);
    if (sitting) {
        const Record record = record_of(sitting, app->content, 0);
        const Record *table[RECORDS_PER_TABLE];
        frame.best = records_table(session_records(app->session), &record, table) > 0 ? table[0]->score : 0;
    }
    return frame;
}

static void update_puzzle(void *self, App *app)
{
    PuzzleScreen *screen = self;
    collect_hint(screen, app);
    PuzzleFrame frame = begin_frame(screen, app);
    const Rect top = rect_cut_top(&frame.area, TOP_BAR);
    const Rect bottom = rect_cut_bottom(&frame.area, puzzle_advice_height(&app->ui));
    frame.hint = screen->hinting ? &screen->hint : NULL;
    PuzzleMove move;
    if (screen->over) {
        run_finale(screen, app);
    } else if (!app->covered && screen->view->interpret(screen->view_state, &frame, &move)) {
        play(screen, app, move);
    }
    frame.hint = screen->hinting ? &screen->hint : NULL;
    frame.finale = screen->finale;
    screen->view->update(screen->view_state, &frame);
    run_top_bar(screen, app, &frame, top);
    draw_bottom_bar(screen, app, &frame, bottom);
    if (frame.asks) {
        play(screen, app, frame.asked);
    }
    if (frame.notice) {
        app_notify(app, frame.notice);
    }
    pause_if_need_be(screen, app);
    seat_keep(&screen->seat, app);
    if (frame.redraw) {
        app_redraw(app);
    } else if (puzzle_is_running(frame.puzzle)) {
        app_keep_awake(app);
    } else if (frame.wake_after > 0) {
        app_wake_after(app, frame.wake_after);
    }
}

static void draw_puzzle(void *self, App *app)
{
    const PuzzleScreen *screen = self;
    if (screen->view->draw) {
        screen->view->draw(screen->view_state, puzzle_of(screen, app), app->target);
    }
}

static bool puzzle_lingers(const void *self)
{
    const PuzzleScreen *screen = self;
    return screen->over && screen->finale < 1;
}

const Screen puzzle_screen = {.name = "puzzle",
                              .open = open_puzzle,
                              .close = close_puzzle,
                              .update = update_puzzle,
                              .draw = draw_puzzle,
                              .tick = tick_puzzle,
                              .react = react_puzzle,
                              .lingers = puzzle_lingers};
