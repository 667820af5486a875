/* The parlour: a card table with a card for each puzzle, and the chosen one's levels and best results. */
#include "puzzles/puzzle_choice.h"
#include "puzzles/puzzle_view.h"
#include "screens/score_table.h"
#include "screens/solo.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    CARD_WIDTH = 214,
    CARDS_HEIGHT = 236,
    TILE_WIDTH = 172,
    TILE_HEIGHT = 54,
    TILE_GAP = 7,
    SIDE_WIDTH = 350
};

typedef struct Shelf {
    LevelList levels;
    int chosen;
    Ref waiting; /* the level that is saved half played, or NO_REF */
    Layer poster;
} Shelf;

typedef struct Parlour {
    PuzzleKind kind;
    Shelf shelves[PUZZLE_KIND_COUNT];
    bool stale; /* a puzzle has been played since the saves were looked at */
    Layer table;
} Parlour;

/* The games first, and the estate's own jigsaw last. */
static PuzzleKind kind_at(int index)
{
    return (index + 1) % PUZZLE_KIND_COUNT;
}

static Record table_of(const App *app, PuzzleKind kind, Ref level)
{
    Record like = {kind, .relaxed = solo_terms(app, kind).relaxed};
    snprintf(like.level, sizeof like.level, "%s",
             content_id(app->content, puzzle_rules(kind)->level_kind, level));
    return like;
}

static bool has_been_won(const App *app, PuzzleKind kind, Ref level)
{
    const Record like = table_of(app, kind, level);
    const Record *table[RECORDS_PER_TABLE];
    return records_table(session_records(app->session), &like, table) > 0 && table[0]->grade > 0;
}

/* The level that is half played; or else the next that has not been won, if there is one. */
static int level_to_offer(const App *app, PuzzleKind kind, const Shelf *shelf)
{
    for (int i = 0; i < shelf->levels.count; i++) {
        if (shelf->levels.items[i].level == shelf->waiting) {
            return i;
        }
    }
    for (int i = shelf->chosen; i < shelf->levels.count; i++) {
        if (!has_been_won(app, kind, shelf->levels.items[i].level)) {
            return i;
        }
    }
    return shelf->chosen;
}

static void look_at_saves(Parlour *parlour, App *app)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        Shelf *shelf = &parlour->shelves[kind];
        Solo *solo = solo_load(app, kind);
        shelf->waiting = solo ? solo->sitting.level : NO_REF;
        shelf->chosen = level_to_offer(app, kind, shelf);
        free(solo);
    }
    parlour->stale = false;
}

static void *open_parlour(App *app, const char *argument)
{
    PuzzleChoice choice = {kind_at(0)};
    if (argument && !puzzle_choice_read(&choice, app->content, argument, NULL)) {
        return NULL;
    }
    Parlour *parlour = memory_new(1, sizeof *parlour);
    *parlour = (Parlour){choice.kind, .stale = true, .table.opaque = true};
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        parlour->shelves[kind].levels = puzzle_levels_listed(app->content, kind);
    }
    return parlour;
}

static void close_parlour(void *self, App *app)
{
    (void)app;
    Parlour *parlour = self;
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        free(parlour->shelves[kind].levels.items);
        layer_free(&parlour->shelves[kind].poster);
    }
    layer_free(&parlour->table);
    free(parlour);
}

/* Green baize under a lamp, in a mahogany rail. */
static void draw_table(Parlour *parlour, Ui *ui)
{
    Canvas *canvas = ui->canvas;
    const Rect all = ui->bounds;
    if (canvas_layer_begin(canvas, &parlour->table, all, 1)) {
        canvas_fill(canvas, all, THEME_RGB(0x0b2624));
        canvas_glow(canvas, (Point){all.width / 2, all.height * 0.3F}, all.width * 0.68F,
                    THEME_RGB(0x2c6f55));
        Rng rng = {1};
        for (int i = 0; i < 5000; i++) {
            const float x = rng_real(&rng, 0, all.width);
            const float y = rng_real(&rng, 0, all.height);
            const Point end = {x + rng_real(&rng, -4, 4), y + 2};
            canvas_line(canvas, (Point){x, y}, end, 1,
                        colour_faded(i % 2 ? THEME_NIGHT : THEME_CHALK, 0.045F));
        }
        canvas_frame(canvas, all, 0, 13, colour_faded(THEME_NIGHT, 0.4F));
        canvas_frame(canvas, all, 0, 10, THEME_RGB(0x452417));
        canvas_frame(canvas, rect_inset(all, 8, 8), 0, 1.5F, THEME_BRASS);
        canvas_layer_end(canvas);
    }
    canvas_layer(canvas, &parlour->table, all, COLOUR_WHITE);
}

static const char *kind_text(Ui *ui, PuzzleKind kind, const char *what)
{
    return ui_text(ui, ui_printf(ui, "%s.%s", puzzle_names[kind], what));
}

static void draw_poster(Shelf *shelf, App *app, PuzzleKind kind, Rect rect)
{
    Canvas *canvas = app->canvas;
    if (canvas_layer_begin(canvas, &shelf->poster, rect, 1)) {
        canvas_gradient(canvas, rect, THEME_BLUEPRINT, THEME_NIGHT);
        if (puzzle_view(kind)->draw_poster) {
            puzzle_view(kind)->draw_poster(&app->ui, app->content, rect);
        } else {
            canvas_icon(canvas, "piece", rect_inset(rect, 24, 24), COLOUR_WHITE);
        }
        canvas_layer_end(canvas);
    }
    canvas_layer(canvas, &shelf->poster, rect, COLOUR_WHITE);
    canvas_frame(canvas, rect, 0, 1.5F, THEME_INK);
}

static void run_card(Parlour *parlour, App *app, PuzzleKind kind, Rect rect)
{
    Ui *ui = &app->ui;
    const char *id = ui_printf(ui, "parlour.%s", puzzle_names[kind]);
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){0});
    parlour->kind = spot.activated ? kind : parlour->kind;
    const float lift = ui_tween(ui, ui_printf(ui, "%s.lift", id), parlour->kind == kind, 0.15F);
    rect = rect_moved(rect, 0, (6 - 9 * lift - 3 * spot.glow) * (rect.height > 100 ? 1 : 0.4F));
    canvas_shadow(ui->canvas, rect_moved(rect, 0, 3 + 5 * lift), 5 + 6 * lift,
                  colour_faded(THEME_NIGHT, 0.6F));
    theme_sheet(ui, rect, SURFACE_PAPER);
    Rect face = rect_inset(rect, 10, 10);
    const char *title = kind_text(ui, kind, "title");
    if (face.height > 64) {
        text_draw(ui->canvas, title, rect_cut_bottom(&face, 28),
                  (TextStyle){FACE_TITLE, 23, THEME_INK, ALIGN_CENTRE});
        rect_cut_bottom(&face, 6);
        draw_poster(&parlour->shelves[kind], app, kind, face);
    } else {
        text_draw_within(ui->canvas, title, rect_inset(rect, 5, 1),
                         (TextStyle){FACE_TITLE, 17, THEME_INK, ALIGN_CENTRE});
    }
    canvas_fill(ui->canvas, rect, colour_faded(THEME_NIGHT, 0.18F * (1 - MAX(lift, spot.glow))));
    canvas_frame(ui->canvas, rect_inset(rect, -3, -3), 3, 3, colour_faded(THEME_BRASS_LIGHT, lift));
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(rect, -5, -5));
    }
}

static void play(Parlour *parlour, App *app, Ref level)
{
    parlour->stale = true;
    app_push(
        app, "puzzle",
        ui_printf(&app->ui, "%s:%s", puzzle_names[parlour->kind], table_of(app, parlour->kind, level).level));
}

static void draw_number(Ui *ui, const Shelf *shelf, int index, Rect rect)
{
    if (shelf->levels.items[index].card.is_tour) {
        theme_lozenge(ui, rect_centre(rect), 9, THEME_WAX);
        return;
    }
    int number = 0;
    for (int i = 0; i <= index; i++) {
        number += !shelf->levels.items[i].card.is_tour;
    }
    text_draw(ui->canvas, ui_printf(ui, "%d", number), rect,
              (TextStyle){FACE_TITLE, 25, THEME_WAX, ALIGN_CENTRE});
}

/* A tour keeps one score, so a level without a result may yet have been cleared within it. */
static const char *unplayed_key(const Shelf *shelf, const ListedLevel *listed)
{
    bool toured = false;
    for (int i = 0; i < shelf->levels.count; i++) {
        toured |= shelf->levels.items[i].card.is_tour;
    }
    return toured && !listed->card.is_tour ? "parlour.unplayed_alone" : "parlour.unplayed";
}

/* The first press chooses a level, and a second plays it. */
static void run_tile(Parlour *parlour, App *app, int index, Rect rect)
{
    Ui *ui = &app->ui;
    Shelf *shelf = &parlour->shelves[parlour->kind];
    const ListedLevel *listed = &shelf->levels.items[index];
    const Record like = table_of(app, parlour->kind, listed->level);
    const Hotspot spot =
        ui_hotspot(ui, ui_printf(ui, "parlour.level.%s", like.level), rect, (HotspotSpec){0});
    if (spot.activated && shelf->chosen == index) {
        play(parlour, app, listed->level);
    }
    shelf->chosen = spot.activated ? index : shelf->chosen;
    const bool chosen = shelf->chosen == index;
    canvas_rounded(ui->canvas, rect, 4, colour_faded(THEME_BRASS, chosen ? 0.42F : 0.1F + 0.18F * spot.glow));
    canvas_frame(ui->canvas, rect, 4, chosen ? 2.5F : 1,
                 chosen ? THEME_INK : colour_faded(THEME_BRASS_DARK, 0.5F));
    if (spot.focused) {
        theme_focus_marks(ui, rect);
    }
    Rect face = rect_inset(rect, 6, 6);
    draw_number(ui, shelf, index, rect_cut_left(&face, 28));
    rect_cut_left(&face, 4);
    text_draw(ui->canvas, listed->card.name, rect_cut_top(&face, 25),
              (TextStyle){FACE_TITLE, 18, THEME_INK, ALIGN_LEFT});
    const Record *table[RECORDS_PER_TABLE];
    const bool played = records_table(session_records(app->session), &like, table) > 0;
    if (played && table[0]->grade > 0) {
        score_stars_draw(ui, rect_cut_right(&face, 42), table[0]->grade);
    }
    const char *best = played ? score_words(ui, table[0]) : ui_text(ui, unplayed_key(shelf, listed));
    text_draw(ui->canvas, listed->level == shelf->waiting ? ui_text(ui, "parlour.waiting") : best, face,
              (TextStyle){FACE_BOOK_ITALIC, 15, THEME_INK_FAINT, ALIGN_LEFT});
}

static void run_levels(Parlour *parlour, App *app, Rect area)
{
    Ui *ui = &app->ui;
    Rect flow = ui_flow_begin(ui, ui_printf(ui, "parlour.levels.%s", puzzle_names[parlour->kind]), area);
    const TextStyle style = theme_text(ui, TEXT_BODY, ALIGN_LEFT);
    if (area.height > 4 * TILE_HEIGHT) {
        rect_cut_top(&flow,
                     text_draw_wrapped(ui->canvas, kind_text(ui, parlour->kind, "blurb"), flow, style) +
                         THEME_GAP);
    }
    const int columns = MAX((int)(flow.width / TILE_WIDTH), 1);
    Rect row = {0};
    for (int i = 0; i < parlour->shelves[parlour->kind].levels.count; i++) {
        row = i % columns == 0 ? rect_inset(rect_cut_top(&flow, TILE_HEIGHT + TILE_GAP), 4, TILE_GAP / 2.0F)
                               : row;
        run_tile(parlour, app, i, rect_column(row, i % columns, columns, TILE_GAP));
    }
    ui_flow_end(ui, flow);
}

/* Each kind of puzzle has one save. */
static void warn_of_replacing(const Parlour *parlour, App *app, Rect rect)
{
    const PuzzleRules *rules = puzzle_rules(parlour->kind);
    const void *level =
        content_definition(app->content, rules->level_kind, parlour->shelves[parlour->kind].waiting);
    text_draw_within(app->canvas, UI_FORMAT(&app->ui, "parlour.replaces", {"level", rules->card(level).name}),
                     rect, (TextStyle){FACE_BOOK_ITALIC, 17, THEME_WAX, ALIGN_CENTRE});
}

static void run_side(Parlour *parlour, App *app, Rect area)
{
    Ui *ui = &app->ui;
    const Shelf *shelf = &parlour->shelves[parlour->kind];
    if (shelf->levels.count == 0) {
        return;
    }
    const ListedLevel *listed = &shelf->levels.items[shelf->chosen];
    const char *label = ui_text(ui, listed->level == shelf->waiting ? "parlour.resume" : "parlour.play");
    ui_focus_default(ui, "parlour.play");
    if (ui_button(ui, "parlour.play", rect_cut_bottom(&area, THEME_ROW), (Button){label, .primary = true})) {
        play(parlour, app, listed->level);
    }
    rect_cut_bottom(&area, 6);
    if (puzzle_view(parlour->kind)->relaxes &&
        ui_toggle(ui, "parlour.relaxed", rect_cut_bottom(&area, THEME_ROW), ui_text(ui, "parlour.relaxed"),
                  &app->settings.relaxed)) {
        app_settings_changed(app);
    }
    if (shelf->waiting != NO_REF && shelf->waiting != listed->level) {
        warn_of_replacing(parlour, app, rect_cut_bottom(&area, MIN(42, area.height / 4)));
    }
    text_draw(ui->canvas, UI_FORMAT(ui, "parlour.best", {"level", listed->card.name}),
              rect_cut_top(&area, 30), (TextStyle){FACE_TITLE, 22, THEME_INK, ALIGN_CENTRE});
    const Record like = table_of(app, parlour->kind, listed->level);
    score_table_draw(app, area, &like, 0);
}

static void update_parlour(void *self, App *app)
{
    Parlour *parlour = self;
    Ui *ui = &app->ui;
    if (parlour->stale) {
        look_at_saves(parlour, app);
    }
    draw_table(parlour, ui);
    const bool roomy = ui->bounds.height >= 560;
    Rect area = rect_inset(ui->bounds, THEME_MARGIN, roomy ? 22 : 14);
    area = rect_centred(area, 1224, 780);
    Rect top = rect_cut_top(&area, roomy ? 56 : 36);
    theme_set_surface(ui, SURFACE_NIGHT);
    text_draw(ui->canvas, ui_text(ui, "parlour.heading"), top,
              (TextStyle){FACE_TITLE, top.height * 0.8F, THEME_BRASS_LIGHT, ALIGN_CENTRE, .shadow = true});
    const Rect back = rect_centred(rect_cut_left(&top, 110), 110, roomy ? 36 : 30);
    if (ui_button(ui, "parlour.back", back, (Button){ui_text(ui, "parlour.back")}) ||
        input_take(ui->input, INPUT_BACK)) {
        app_pop(app);
    }
    Rect cards = rect_inset(rect_cut_top(&area, roomy ? MIN(CARDS_HEIGHT, area.height * 0.38F) : 66), 0, 8);
    cards = rect_centred(cards, PUZZLE_KIND_COUNT * (CARD_WIDTH + 18) - 18, cards.height);
    for (int i = 0; i < PUZZLE_KIND_COUNT; i++) {
        run_card(parlour, app, kind_at(i), rect_column(cards, i, PUZZLE_KIND_COUNT, roomy ? 18 : 10));
    }
    rect_cut_top(&area, roomy ? THEME_GAP : 4);
    Rect sheet = theme_panel(ui, area, SURFACE_PAPER);
    const Rect side = rect_cut_right(&sheet, MIN(SIDE_WIDTH, sheet.width * 0.4F));
    rect_cut_right(&sheet, THEME_MARGIN);
    run_levels(parlour, app, sheet);
    run_side(parlour, app, side);
}

const Screen parlour_screen = {
    .name = "parlour", .open = open_parlour, .close = close_parlour, .update = update_parlour};
