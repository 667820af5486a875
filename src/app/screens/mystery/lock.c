/* A lock's close-up: its mechanism on the left, and on the right what is known about it. It can be pondered
 * from anywhere once it has been found, and tried where it stands. */
#include "platform/report.h"
#include "puzzles/locks/lock_art.h"
#include "screens/mystery/mystery_pages.h"
#include "screens/plan/fittings.h"
#include "screens/plan/samples.h"
#include "screens/plan/tokens.h"
#include "screens/words.h"

#include <math.h>
#include <stdlib.h>

enum { NO_CLUE = -1, VALUE_SIDE = 50, CAPTION_HEIGHT = 26, ROOMY_HEIGHT = 500 };

typedef struct CloseUp {
    Ref ref;
    const LockDef *lock;
    Riddle riddle;
    Works works;
    Layer pictures[CLUES_MAX];
    int enlarged;
    bool on_hints;
    float rattle, swing; /* from 0 to 1, after a wrong answer and after the right one */
} CloseUp;

static const LockState *state_of(const CloseUp *view, const App *app)
{
    return &session_game(app->session)->casebook.locks[view->ref];
}

static void *open_lock(App *app, const char *argument)
{
    const Catalogue *locks = &app->content->catalogues[KIND_LOCK];
    const Ref ref = report_find(locks, argument ? argument : locks->count > 0 ? locks->ids[0] : "");
    if (ref == NO_REF) {
        return NULL;
    }
    CloseUp *view = memory_new(1, sizeof *view);
    *view = (CloseUp){ref, content_lock(app->content, ref),
                      mystery_riddle(session_game(app->session), app->content, ref), .enlarged = NO_CLUE,
                      .rattle = 1};
    view->works = works_new(view->lock->riddle, &view->riddle, lock_setting_left(app, ref));
    return view;
}

static void close_lock(void *self, App *app)
{
    (void)app;
    CloseUp *view = self;
    for (int clue = 0; clue < CLUES_MAX; clue++) {
        layer_free(&view->pictures[clue]);
    }
    free(view);
}

static void draw_prize(Ui *ui, Rect *shelf, int count, const char *icon, const char *name)
{
    Rect place = rect_inset(rect_cut_left(shelf, shelf->width / count), 4, 0);
    medallion_draw(ui, icon, rect_cut_top(&place, shelf->height * 0.58F));
    text_draw_within(ui->canvas, name, place, (TextStyle){FACE_TITLE, 22, THEME_PAPER, ALIGN_CENTRE});
}

static bool came_out_of(const App *app, Recipe recipe, Ref lock)
{
    return content_lock(app->content, recipe.lock)->clues[recipe.clue].inside == lock;
}

static void draw_contents(const CloseUp *view, App *app, Rect recess)
{
    Ui *ui = &app->ui;
    const Casebook *book = &session_game(app->session)->casebook;
    canvas_gradient(ui->canvas, recess, THEME_RGB(0x24101c), THEME_RGB(0x642438));
    canvas_glow(ui->canvas, rect_centre(recess), recess.height * 0.5F, colour_faded(THEME_BRASS, 0.4F));
    Rect shelf = rect_inset(recess, recess.width * 0.05F, recess.height * 0.24F);
    int count = view->lock->gift_count;
    for (int i = 0; i < book->studied_count; i++) {
        count += came_out_of(app, book->studied[i], view->ref);
    }
    for (const Recipe *recipe = book->studied; recipe < book->studied + book->studied_count; recipe++) {
        if (came_out_of(app, *recipe, view->ref)) {
            draw_prize(ui, &shelf, count--, content_lock(app->content, recipe->lock)->seal,
                       recipe_name(app, *recipe));
        }
    }
    for (const Gift *gift = view->lock->gifts; gift < view->lock->gifts + view->lock->gift_count; gift++) {
        const ItemDef *item = content_item(app->content, gift->what);
        draw_prize(ui, &shelf, count--, item_icon(item),
                   words_capitalised(ui, item_count_words(ui, item, gift->amount)));
    }
}

static void update_case(CloseUp *view, App *app, Rect area)
{
    Ui *ui = &app->ui;
    const float rim = area.width / 30;
    const bool open = state_of(view, app)->open;
    const float rattle = ui_advance(ui, &view->rattle, 0.35F);
    const Rect face = rect_fitted(rect_inset(area, rim, rim), 4.0F / 3);
    const Rect plate = rect_inset(face, -rim, -rim);
    canvas_shadow(ui->canvas, rect_moved(plate, 0, 8), 16, colour_faded(THEME_NIGHT, 0.8F));
    theme_brass(ui, plate, rim, 0);
    for (int corner = 0; corner < 4; corner++) {
        theme_stud(ui,
                   (Point){plate.x + rim / 2 + 2 + (corner & 1) * (plate.width - rim - 4),
                           plate.y + rim / 2 + 2 + (corner >> 1) * (plate.height - rim - 4)},
                   rim * 0.3F);
    }
    if (open) {
        draw_contents(view, app, face);
    }
    const float swing = open ? ease_in_out(ui_advance(ui, &view->swing, 0.9F)) : 0;
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, face);
    canvas_translate(ui->canvas, rattle < 1 ? 7 * sinf(rattle * 22) * (1 - rattle) : 0, -swing * face.height);
    view->works.live = !open;
    if (swing < 1) {
        works_update(&view->works, ui, face);
    }
    canvas_restore(ui->canvas);
    canvas_frame(ui->canvas, face, 0, 2, THEME_NIGHT);
    if (view->works.sound) {
        app_sound(app, view->works.sound);
    }
}

/* NULL if it can be tried. */
static const char *objection(const CloseUp *view, App *app, Action action)
{
    const Refusal refusal = session_check(app->session, action);
    if (refusal == REFUSAL_NOT_READY) {
        return UI_FORMAT(&app->ui, "lock.needs",
                         {"item", content_item(app->content, view->lock->needs.item)->name});
    }
    return refusal != REFUSAL_LOCK_ELSEWHERE && !works_are_set(&view->works)
               ? ui_text(&app->ui, "lock.unfinished")
               : action_objection(app, action);
}

static void update_handle(CloseUp *view, App *app, Rect area)
{
    Ui *ui = &app->ui;
    const LockState *state = state_of(view, app);
    const Rect handle = rect_centred(rect_cut_top(&area, THEME_ROW), 260, THEME_ROW);
    if (state->open) {
        ui_focus_default(ui, "lock.take");
        if (ui_button(ui, "lock.take", handle, (Button){ui_text(ui, "lock.take"), .primary = true})) {
            app_pop(app);
        }
        return;
    }
    const Action action = action_try(view->ref, view->works.setting);
    const char *barred = objection(view, app, action);
    const int free_tries = FREE_TRIES - state->misses;
    const char *terms =
        UI_FORMAT(ui, free_tries > 0 ? "lock.free" : "lock.dear", {"count", .number = free_tries});
    const char *how = ui_format_keys(
        ui, ui_printf(ui, "lock.how.%s", mechanism_names[riddle_shape(view->lock->riddle).mechanism]), NULL,
        0);
    const char *status = session_check(app->session, action) == REFUSAL_JUST_TRIED
                             ? ui_printf(ui, "%s %s", ui_text(ui, "lock.held"), terms)
                         : barred ? barred
                                  : terms;
    text_draw_within(ui->canvas, area.height > 50 ? ui_printf(ui, "%s\n%s", status, how) : status, area,
                     (TextStyle){FACE_LABEL, 18, THEME_PAPER, ALIGN_CENTRE, true});
    const bool pulled = ui_button(ui, "lock.try", handle,
                                  (Button){ui_text(ui, "lock.try"), .disabled = barred, .primary = true});
    ui_focus_default(ui, "lock.wheel.0");
    if (view->works.confirmed && barred) {
        app_sound(app, "refusal");
    } else if (pulled || view->works.confirmed) {
        session_act(app->session, action);
        view->rattle = state_of(view, app)->open ? 1 : 0;
        ui->animating = true;
    }
}

static const char *missing_words(const CloseUp *view, App *app, int clue)
{
    const LockState *state = state_of(view, app);
    const Ref inside = view->lock->clues[clue].inside;
    bool told = false;
    for (int hint = 0; hint < state->hints; hint++) {
        told |= view->lock->hints[hint].rooms;
    }
    if (!told) {
        return ui_text(&app->ui, "lock.unseen");
    }
    return inside == NO_REF
               ? whereabouts(app, state->places[clue])
               : UI_FORMAT(&app->ui, "where.inside", {"lock", content_lock(app->content, inside)->name});
}

static void update_clue(CloseUp *view, App *app, int clue, Rect cell)
{
    Ui *ui = &app->ui;
    const Rect picture = rect_fitted(rect_inset(rect_cut_top(&cell, cell.height - CAPTION_HEIGHT), 6, 3), 1);
    const TextStyle caption = {FACE_BOOK_ITALIC, 17, THEME_INK_FAINT, ALIGN_CENTRE};
    text_draw(ui->canvas, view->lock->clues[clue].name,
              (Rect){cell.x, picture.y + picture.height + 2, cell.width, CAPTION_HEIGHT}, caption);
    if (!mystery_studied(session_game(app->session), view->ref, clue)) {
        canvas_rounded(ui->canvas, picture, 6, colour_faded(THEME_INK_FAINT, 0.12F));
        canvas_frame(ui->canvas, picture, 6, 1, THEME_INK_FAINT);
        text_draw_within(ui->canvas, missing_words(view, app, clue), rect_inset(picture, 8, 8), caption);
        return;
    }
    const Hotspot spot = ui_hotspot(ui, ui_printf(ui, "lock.clue.%d", clue), picture, (HotspotSpec){0});
    if (canvas_layer_begin(ui->canvas, &view->pictures[clue], picture, 1)) {
        clue_draw(ui, &view->riddle.clues[clue], view->lock->seal, picture);
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &view->pictures[clue], picture, COLOUR_WHITE);
    canvas_frame(ui->canvas, rect_inset(picture, -2, -2), 2, 3,
                 colour_mixed(THEME_INK, THEME_BRASS, spot.glow));
    if (spot.focused) {
        theme_focus_marks(ui, picture);
    }
    if (spot.activated) {
        view->enlarged = view->enlarged == clue ? NO_CLUE : clue;
    }
}

/* Side by side on a small screen they could not be read, so each has the whole width and they scroll. */
static void update_clue_column(CloseUp *view, App *app, Rect area, TextStyle style)
{
    Ui *ui = &app->ui;
    const char *inscription = view->lock->inscription;
    const float head =
        text_measure_wrapped(ui->canvas, inscription, area.width - 2 * THEME_GAP, style).height + THEME_GAP;
    Rect column = ui_scroll_begin(ui, "lock.clue_column", area, head + area.height * view->lock->clue_count);
    text_draw_within(ui->canvas, inscription, rect_cut_top(&column, head), style);
    for (int clue = 0; clue < view->lock->clue_count; clue++) {
        update_clue(view, app, clue, rect_cut_top(&column, area.height));
    }
    ui_scroll_end(ui);
}

static void update_clues(CloseUp *view, App *app, Rect area)
{
    Ui *ui = &app->ui;
    if (view->enlarged != NO_CLUE) {
        update_clue(view, app, view->enlarged, area);
        return;
    }
    const TextStyle style = {FACE_BOOK_ITALIC, 21, THEME_INK, ALIGN_CENTRE};
    if (ui->bounds.height < ROOMY_HEIGHT) {
        update_clue_column(view, app, area, style);
        return;
    }
    text_draw_within(ui->canvas, view->lock->inscription, rect_cut_top(&area, fminf(84, area.height * 0.36F)),
                     style);
    const int count = view->lock->clue_count;
    const int columns = area.height > 300 ? 2 : count;
    const int rows = (count + columns - 1) / columns;
    for (int clue = 0; clue < count; clue++) {
        const Rect cell = rect_column(rect_row(area, clue / columns, rows, 0), clue % columns, columns, 0);
        update_clue(view, app, clue,
                    rect_moved(cell, clue == count - 1 && count % columns ? cell.width / 2 : 0, 0));
    }
}

static void draw_answer(const CloseUp *view, Ui *ui, int shown, Rect *area)
{
    const int wheels = riddle_shape(view->lock->riddle).wheels;
    const float side = fminf(VALUE_SIDE, area->width / wheels);
    Rect row = rect_cut_top(area, side);
    for (int wheel = 0; wheel < wheels; wheel++) {
        const Rect tile = rect_inset(rect_cut_left(&row, side), 2, 2);
        canvas_frame(ui->canvas, tile, 5, 1.5F, THEME_BRASS_DARK);
        if (wheel < shown) {
            works_draw_value(ui, view->lock->riddle, wheel, setting_wheel(view->riddle.answer, wheel), tile);
        }
    }
}

static void update_hints(const CloseUp *view, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    const int bought = state_of(view, app)->hints;
    const TextStyle style = {FACE_BOOK, 19, THEME_INK};
    const Action buy = action_of(ACTION_HINT, view->ref);
    if (bought < view->lock->hint_count) {
        const HintDef *next = &view->lock->hints[bought];
        const char *key = next->wheels == 0                     ? "lock.hint.buy"
                          : bought + 1 < view->lock->hint_count ? "lock.hint.part"
                                                                : "lock.hint.all";
        const char *label = UI_FORMAT(ui, key, {"count", .number = next->xp},
                                      {"held", .number = session_game(app->session)->purse[ITEM_XP]});
        if (ui_button(ui, "lock.hint", rect_cut_bottom(&rect, THEME_ROW),
                      (Button){label, .disabled = action_objection(app, buy)})) {
            session_act(app->session, buy);
        }
    }
    Rect area = ui_flow_begin(ui, "lock.hints.list", rect_inset(rect, 0, 8));
    if (bought == 0) {
        rect_cut_top(&area, text_draw_wrapped(ui->canvas, ui_text(ui, "lock.hint.none"), area, style));
    }
    for (int index = bought - 1; index >= 0; index--) {
        const HintDef *hint = &view->lock->hints[index];
        text_draw(ui->canvas, UI_FORMAT(ui, "lock.hint.number", {"count", .number = index + 1}),
                  rect_cut_top(&area, 26), (TextStyle){FACE_LABEL_BOLD, 17, THEME_BRASS_DARK});
        if (hint->text) {
            rect_cut_top(&area, text_draw_wrapped(ui->canvas, hint->text, area, style));
        }
        for (int clue = 0; hint->rooms && clue < view->lock->clue_count; clue++) {
            if (!mystery_studied(session_game(app->session), view->ref, clue)) {
                rect_cut_top(&area, text_draw_wrapped(ui->canvas,
                                                      ui_printf(ui, "%s: %s", view->lock->clues[clue].name,
                                                                missing_words(view, app, clue)),
                                                      area, style));
            }
        }
        if (hint->wheels > 0) {
            draw_answer(view, ui, hint->wheels, &area);
        }
        rect_cut_top(&area, THEME_GAP);
    }
    ui_flow_end(ui, area);
}

static void update_papers(CloseUp *view, App *app, Rect rect)
{
    Ui *ui = &app->ui;
    Rect area = theme_panel(ui, rect, SURFACE_PAPER);
    Rect tabs = rect_cut_top(&area, THEME_ROW);
    if (view->enlarged != NO_CLUE && input_take(ui->input, INPUT_BACK)) {
        view->enlarged = NO_CLUE;
    }
    if (close_button(ui, "lock.close", &tabs)) {
        app_pop(app);
    }
    if (row_button(ui, "lock.clues", &tabs,
                   (Button){ui_text(ui, "lock.clues"), .selected = !view->on_hints})) {
        view->on_hints = false;
        view->enlarged = NO_CLUE;
    }
    view->on_hints |=
        row_button(ui, "lock.hints", &tabs, (Button){ui_text(ui, "lock.hints"), .selected = view->on_hints});
    view->on_hints ^= input_take(ui->input, INPUT_HINT);
    rect_cut_top(&area, 8);
    if (view->on_hints) {
        update_hints(view, app, area);
    } else {
        update_clues(view, app, area);
    }
}

static void update_lock(void *self, App *app)
{
    CloseUp *view = self;
    Ui *ui = &app->ui;
    const Rect sheet = sheet_rect(ui, (Size){1240, 690});
    const bool compact = sheet.height < 480;
    Rect left = rect_column(sheet, 0, 2, THEME_GAP);
    canvas_fill(ui->canvas, ui->bounds, colour_faded(THEME_NIGHT, 0.6F));
    theme_set_surface(ui, SURFACE_NIGHT);
    Rect title = rect_cut_top(&left, compact ? 34 : 66);
    const TextStyle style = {FACE_TITLE, compact ? 24 : 38, THEME_BRASS_LIGHT, ALIGN_LEFT, true};
    title =
        rect_centred(title, text_width(ui->canvas, view->lock->name, style) + title.height + 8, title.height);
    medallion_draw(ui, view->lock->seal, rect_inset(rect_cut_left(&title, title.height), 6, 6));
    rect_cut_left(&title, 6);
    text_draw(ui->canvas, view->lock->name, title, style);
    const Rect foot = rect_cut_bottom(&left, THEME_ROW + (compact ? 34 : 84));
    update_case(view, app, rect_inset(left, 6, 6));
    update_handle(view, app, foot);
    update_papers(view, app, rect_column(sheet, 1, 2, THEME_GAP));
}

const Screen lock_screen = {"lock",
                            .overlay = true,
                            .needs_game = true,
                            .open = open_lock,
                            .close = close_lock,
                            .update = update_lock,
                            .prepare = sample_casebook};
