#include "puzzles/mouse/mouse_view.h"

#include "puzzles/mouse/mouse_play.h"

#include <stdlib.h>

enum { BUTTON_HEIGHT = 34, BUTTON_WIDTH = 116, STRIP = 46, IDEA_HEIGHT = 38 };

static void look_at(MousePlay *play, Puzzle puzzle)
{
    play->game = puzzle.state;
    play->layout = mouse_layout(play->game, puzzle.level);
    tile_snap_survey(&play->grid, &play->layout->ground, &play->game->table.set);
}

static void *play_open(const Content *content, Puzzle puzzle)
{
    MousePlay *play = memory_new(1, sizeof *play);
    const SnapSet *set = &((const MouseGame *)puzzle.state)->table.set;
    look_at(play, puzzle);
    play->content = content;
    play->orbit = mouse_orbit_new(&play->grid);
    play->hand = (MouseHand){.cell = set->tiles[0].at, .target = SNAP_NO_TILE};
    return play;
}

static void play_close(void *self)
{
    MousePlay *play = self;
    if (play->stage) {
        mouse_stage_free(play->stage);
    }
    free(play);
}

Point mouse_view_point(const void *view, int x, int y, float height)
{
    return mouse_orbit_project(&((const MousePlay *)view)->orbit,
                               (vec3s){{(float)x + 0.5F, height, (float)y + 0.5F}});
}

MouseOrbit *mouse_view_orbit(void *view)
{
    return &((MousePlay *)view)->orbit;
}

static bool play_interpret(void *self, PuzzleFrame *frame, PuzzleMove *move)
{
    MousePlay *play = self;
    look_at(play, frame->puzzle);
    if (!play->posed) {
        play->hand.by_keys = ui_keyboard_in_use(frame->ui);
    }
    return play->posed && mouse_hand_interpret(play, frame, move);
}

static void play_react(void *self, const Event *event)
{
    MousePlay *play = self;
    if (event->kind == EVENT_TABLE_RESET) {
        play->hand.refused = REFUSAL_NONE;
    } else if (event->kind == EVENT_BLOCK_SNAPPED || event->kind == EVENT_BLOCK_FELL) {
        const int partner = tile_snap_partner(&play->game->table.set, event->index);
        play->tiles[event->index].falling = true;
        play->tiles[event->index].speed = 0;
        if (partner != SNAP_NO_TILE) {
            play->tiles[partner].falling = true;
            play->tiles[partner].speed = 0;
        }
    } else if (event->kind == EVENT_DOMINOES_FELL) {
        play->fittings[event->index].struck = event->direction;
    } else if (event->kind == EVENT_DOMINOES_WOBBLED) {
        play->fittings[event->index].wobble = 0.7F;
    }
    play->has_hint &= event->kind != EVENT_BLOCK_SNAPPED && event->kind != EVENT_BLOCK_FELL &&
                      event->kind != EVENT_TABLE_RESET;
}

static bool run_button(Ui *ui, Rect rect, const char *id, Button button, InputCommand command)
{
    button.label = ui_text(ui, id);
    button.tip = ui_format_keys(ui, ui_printf(ui, "%s.tip", id), NULL, 0);
    return ui_button(ui, id, rect, button) || input_take(ui->input, command);
}

static void run_buttons(MousePlay *play, PuzzleFrame *frame, Rect strip)
{
    Ui *ui = frame->ui;
    const MouseGame *game = play->game;
    const int count = 4 + game->relaxed;
    const Rect row = rect_centred(strip, (float)count * (BUTTON_WIDTH + THEME_GAP), BUTTON_HEIGHT);
    Rect places[5];
    for (int i = 0; i < count; i++) {
        places[i] = rect_column(row, i, count, THEME_GAP);
    }
    const Rect *place = places;
    const bool going = game->table.released && !game->stopped;
    const Button go = {.primary = !going,
                       .disabled = going ? ui_text(ui, refusal_key(REFUSAL_MICE_ARE_OFF)) : NULL};
    if (run_button(ui, *place++, "mouse.go", go, INPUT_GO)) {
        puzzle_frame_ask(frame, (PuzzleMove){VERB_GO});
    }
    const Button step = {.selected = mouse_time_waits(game)};
    if (game->relaxed && run_button(ui, *place++, "mouse.step", step, INPUT_STEP_TIME)) {
        puzzle_frame_ask(frame, (PuzzleMove){VERB_STEP});
    }
    if (run_button(ui, *place++, "mouse.hurry", (Button){.selected = game->hurried}, INPUT_HURRY)) {
        puzzle_frame_ask(frame, (PuzzleMove){VERB_HURRY, .value = !game->hurried});
    }
    if (run_button(ui, *place++, "mouse.restart", (Button){0}, INPUT_RESTART)) {
        puzzle_frame_ask(frame, (PuzzleMove){VERB_RESTART});
    }
    if (run_button(ui, *place, "mouse.paths", (Button){.selected = play->shows_paths}, INPUT_PATHS)) {
        play->shows_paths = !play->shows_paths;
        ui->animating = true;
    }
}

static const char *hint_key(PuzzleMove hint, bool released)
{
    if (hint.verb != VERB_GUIDE) {
        return hint.verb == VERB_GO       ? "mouse.hint.go"
               : hint.verb == VERB_RETURN ? "mouse.hint.return"
                                          : "mouse.hint.restart";
    }
    return mouse_errand_of(hint).wait == 0 ? "mouse.hint.now"
           : released                      ? "mouse.hint.later"
                                           : "mouse.hint.after_go";
}

static const char *mishap_key(const MouseCrowd *crowd)
{
    bool caught = false;
    for (int i = 0; i < crowd->count; i++) {
        caught |= crowd->walkers[i].fate == FATE_CAUGHT;
    }
    return caught ? "mouse.advice.caught" : "mouse.advice.trapped";
}

static const char *advice_key(const MousePlay *play)
{
    const MouseTable *table = &play->game->table;
    const MouseHand *hand = &play->hand;
    const int held = tile_snap_find(&table->set, SNAP_HELD);
    if (table->doom > 0) {
        return mishap_key(&table->crowd);
    }
    if (play->game->chore != CHORE_NONE) {
        return play->game->chore == CHORE_RETURNING ? "mouse.advice.returning" : "mouse.advice.guided";
    }
    if (held != SNAP_NO_TILE) {
        const Refusal refusal = hand->grip == GRIP_NONE ? REFUSAL_NONE : mouse_hand_refusal(play);
        return refusal == REFUSAL_WALKER_THERE && mouse_time_waits(play->game) && table->awake
                   ? "mouse.advice.step_on"
               : refusal != REFUSAL_NONE ? refusal_key(refusal)
               : table->set.tiles[held].wedge
                   ? (hand->by_keys ? "mouse.advice.wedge_keys" : "mouse.advice.wedge")
                   : (hand->by_keys ? "mouse.advice.cube_keys" : "mouse.advice.cube");
    }
    if (hand->target != SNAP_NO_TILE && tile_snap_partner(&table->set, hand->target) != SNAP_NO_TILE) {
        return hand->by_keys ? "mouse.advice.pair_keys" : "mouse.advice.pair";
    }
    return hand->refused != REFUSAL_NONE ? refusal_key(hand->refused)
           : play->game->stopped         ? "mouse.advice.stopped"
           : hand->by_keys               ? "mouse.advice.keys"
           : table->released             ? "mouse.advice.running"
                                         : "mouse.advice.waiting";
}

static void write_words(const MousePlay *play, PuzzleFrame *frame, Rect strip)
{
    Ui *ui = frame->ui;
    const MouseLevel *level = frame->puzzle.level;
    frame->standing = UI_FORMAT(ui, frame->best > 0 ? "mouse.standing.best" : "mouse.standing",
                                {"name", level->name}, {"moves", .number = play->game->table.moves},
                                {"par", .number = play->game->par}, {"best", .number = frame->best});
    if (puzzle_status(frame->puzzle) != PUZZLE_PLAYING) {
        return;
    }
    frame->advice = ui_format_keys(
        ui,
        frame->hint ? hint_key(*frame->hint, play->game->table.released && !play->game->stopped)
                    : advice_key(play),
        NULL, 0);
    if (level->idea) {
        const TextStyle style = {FACE_BOOK_ITALIC, 21, THEME_PAPER, ALIGN_CENTRE, .shadow = true};
        canvas_gradient(ui->canvas, strip, colour_faded(THEME_NIGHT, 0.8F), colour_faded(THEME_NIGHT, 0.25F));
        text_draw_within(ui->canvas, level->idea, rect_inset(strip, THEME_GAP, 0), style);
    }
}

static void show_table(MousePlay *play, PuzzleFrame *frame)
{
    Ui *ui = frame->ui;
    if (!play->stage) {
        play->stage = mouse_stage_new(play->content, play->layout, frame->jobs, frame->software);
    }
    const bool showing = !frame->blind && mouse_stage_begin(play->stage);
    mouse_show_pieces(play, ui);
    mouse_show_walkers(play, ui, frame->finale);
    mouse_show_fittings(play, ui);
    if (puzzle_status(frame->puzzle) == PUZZLE_PLAYING) {
        mouse_show_marks(play, ui->canvas);
    }
    mouse_draw_tags(play, ui->canvas);
    play->posed = true;
    frame->redraw = showing && mouse_stage_end(play->stage, &play->orbit);
    const float veil = ui_tween_from(ui, "mouse.veil", !showing, !showing, 0.3F);
    if (veil > 0) {
        canvas_fill(ui->canvas, ui->bounds, colour_faded(THEME_NIGHT, veil));
    }
}

static void take_hint(MousePlay *play, MouseErrand hint)
{
    MouseForecast forecast;
    mouse_forecast(&forecast, play->layout, &play->game->table);
    play->has_hint = true;
    play->hint = hint;
    play->hint_cue = forecast.crowds[MIN(hint.wait, forecast.count - 1)];
}

static void play_update(void *self, PuzzleFrame *frame)
{
    MousePlay *play = self;
    Ui *ui = frame->ui;
    const MouseHand *hand = &play->hand;
    look_at(play, frame->puzzle);
    if (frame->hint && frame->hint->verb == VERB_GUIDE) {
        take_hint(play, mouse_errand_of(*frame->hint));
    }
    Rect area = frame->area;
    const Rect idea = rect_cut_top(&area, IDEA_HEIGHT);
    const Rect strip = rect_cut_bottom(&area, STRIP);
    mouse_orbit_update(&play->orbit, ui, &play->layout->ground, area);
    show_table(play, frame);
    write_words(play, frame, idea);
    if (puzzle_status(frame->puzzle) != PUZZLE_PLAYING) {
        play->hand.target = SNAP_NO_TILE;
        mouse_draw_finale(play, frame);
        return;
    }
    ui_keep_arrows(ui);
    ui_focus_default(ui, MOUSE_TABLE_ID);
    const Hotspot spot =
        ui_hotspot(ui, MOUSE_TABLE_ID, area, (HotspotSpec){.focus_only = true, .silent = true});
    play->hand.by_keys |= spot.focused && play->lacked_focus;
    play->lacked_focus = !ui_is_focused(ui, MOUSE_TABLE_ID);
    ui->cursor = hand->grip != GRIP_NONE || hand->orbiting ? CURSOR_MOVE
                 : hand->target != SNAP_NO_TILE            ? CURSOR_HAND
                                                           : CURSOR_ARROW;
    theme_set_surface(ui, SURFACE_NIGHT);
    run_buttons(play, frame, strip);
}

static void play_draw(void *self, Puzzle puzzle, const Target *target)
{
    (void)puzzle;
    mouse_stage_draw(((MousePlay *)self)->stage, target);
}

static void draw_poster(Ui *ui, const Content *content, Rect rect)
{
    (void)content;
    canvas_glow(ui->canvas, rect_centre(rect), rect.width * 0.6F, colour_faded(THEME_BRASS, 0.35F));
    canvas_icon(ui->canvas, "mouse_table", rect, COLOUR_WHITE);
}

const PuzzleView mouse_view = {
    .undoes = true,
    .relaxes = true,
    .hints_slowly = true,
    .waits_for_hint = true,
    .finale_seconds = 3,
    .open = play_open,
    .close = play_close,
    .interpret = play_interpret,
    .react = play_react,
    .update = play_update,
    .draw = play_draw,
    .draw_poster = draw_poster,
};
