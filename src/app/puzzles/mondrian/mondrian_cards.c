/* The label beside the painting while nobody paints: a title, a tally or an ending. */
#include "puzzles/mondrian/mondrian_studio.h"

#include <stdlib.h>

typedef struct Card {
    const Studio *studio;
    Ui *ui;
    Rect flow;
    int lines; /* of a tally, which come in one by one */
} Card;

static void write_words(Card *card, const char *string, Face face, float size, Colour colour)
{
    const TextStyle style = {face, card->studio->compact ? MAX(size * 0.7F, 14) : size, colour, ALIGN_LEFT};
    rect_cut_top(&card->flow,
                 text_draw_wrapped(card->ui->canvas, string, card->flow, style) + style.size * 0.22F);
}

static void draw_stripe(Card *card)
{
    static const float shares[] = {0.46F, 0.12F, 0.26F};
    const Rect whole = rect_inset(rect_cut_top(&card->flow, card->studio->compact ? 10 : 22), 0,
                                  card->studio->compact ? 2 : 6);
    Rect rest = whole;
    canvas_fill(card->ui->canvas, whole, MONDRIAN_BLACK);
    for (int i = 0; i < COUNT_OF(shares); i++) {
        canvas_fill(card->ui->canvas, rect_cut_left(&rest, whole.width * shares[i]),
                    mondrian_colour(PAINT_RED + i));
        rect_cut_left(&rest, 5);
    }
}

static void write_line(Card *card, const char *key, int points, const char *why)
{
    Ui *ui = card->ui;
    canvas_save(ui->canvas);
    card->lines++;
    canvas_fade(ui->canvas, CLAMP(card->studio->reveal * 6 - card->lines, 0, 1));
    const float size = (why ? 22.0F : 27.0F) * (card->studio->compact ? 0.75F : 1);
    rect_cut_top(&card->flow, card->studio->compact ? 0 : 7);
    Rect row = rect_cut_top(&card->flow, size * 1.4F);
    if (!why) {
        canvas_fill(ui->canvas, (Rect){row.x, row.y - 1, row.width, 2}, MONDRIAN_BLACK);
    }
    text_draw(ui->canvas, ui_printf(ui, "%d", points), rect_cut_right(&row, row.width * 0.36F),
              (TextStyle){FACE_TITLE, size, points > 0 ? THEME_INK : THEME_INK_FAINT, ALIGN_RIGHT});
    text_draw(ui->canvas, ui_text(ui, key), row, (TextStyle){FACE_TITLE, size, THEME_INK, ALIGN_LEFT});
    if (why && why[0]) {
        write_words(card, why, FACE_BOOK_ITALIC, 17, THEME_INK_FAINT);
    }
    canvas_restore(ui->canvas);
}

static void write_title(Card *card)
{
    Ui *ui = card->ui;
    const Studio *studio = card->studio;
    const Mondrian *game = studio->game;
    /* On one line, since a narrow card would break the word. */
    const TextStyle title = {FACE_TITLE, studio->compact ? 30 : 56, MONDRIAN_BLACK, ALIGN_LEFT};
    text_draw(ui->canvas, ui_text(ui, game->stage == 0 ? "mondrian.title" : "mondrian.intermission"),
              rect_cut_top(&card->flow, text_line_height(title)), title);
    draw_stripe(card);
    if (studio->level->tour_count > 0) {
        write_words(card,
                    UI_FORMAT(ui, "mondrian.stage", {"done", .number = game->stage + 1},
                              {"all", .number = studio->level->tour_count}),
                    FACE_LABEL_BOLD, 17, THEME_WAX);
    }
    write_words(card, studio->stage->name, FACE_TITLE, 29, THEME_INK);
    write_words(card, studio->stage->words, FACE_BOOK, 20, THEME_INK);
    rect_cut_top(&card->flow, 8);
    if (game->stage > 0) {
        write_line(card, "mondrian.tally.score", mondrian_score(game), NULL);
    } else {
        write_words(card,
                    ui_format_keys(ui, game->untimed ? "mondrian.how.untimed" : "mondrian.how", NULL, 0),
                    FACE_BOOK_ITALIC, 17, THEME_INK_FAINT);
    }
}

/* After the two colours that cover most of it. */
static const char *name_painting(Ui *ui, const Painting *painting, int number)
{
    int areas[PAINT_COUNT] = {0};
    for (const Pane *pane = painting->panes; pane < painting->panes + painting->count; pane++) {
        areas[pane->paint] += pane->paint == PAINT_WHITE ? 0 : pane->width * pane->height;
    }
    const char *names[2];
    for (int place = 0; place < COUNT_OF(names); place++) {
        Paint most = PAINT_WHITE;
        for (Paint paint = PAINT_RED; paint < PAINT_COUNT; paint++) {
            most = areas[paint] > areas[most] ? paint : most;
        }
        areas[most] = 0;
        names[place] = ui_text(ui, ui_printf(ui, "mondrian.%s", paint_names[most]));
    }
    return UI_FORMAT(ui, "mondrian.name", {"number", .number = number}, {"first", names[0]},
                     {"second", names[1]});
}

static const char *judge_looks(Ui *ui, MondrianLooks looks)
{
    const char *key = looks.rectangles < MONDRIAN_AESTHETIC_RECTANGLES ? "mondrian.looks.few"
                      : looks.white <= MONDRIAN_AESTHETIC_WHITE        ? "mondrian.looks.dark"
                      : looks.points == 0                              ? "mondrian.looks.long"
                      : looks.colours < PAINT_COUNT                    ? "mondrian.looks.spare"
                                                                       : "mondrian.looks";
    return UI_FORMAT(ui, key, {"white", .number = looks.white}, {"rows", .number = looks.rows},
                     {"columns", .number = looks.columns}, {"colours", .number = looks.colours},
                     {"least", .number = MONDRIAN_AESTHETIC_RECTANGLES},
                     {"enough", .number = MONDRIAN_AESTHETIC_WHITE},
                     {"factor", .number = MONDRIAN_FEW_COLOURS_FACTOR});
}

static void write_tally(Card *card)
{
    Ui *ui = card->ui;
    const Mondrian *game = card->studio->game;
    const Painting painting = mondrian_seen(game);
    const MondrianTally tally = mondrian_tally(game, card->studio->level);
    write_words(card,
                name_painting(ui, &painting, game->stage * MONDRIAN_MOST_PAINTINGS + game->painting + 1),
                FACE_TITLE, 26, MONDRIAN_BLACK);
    draw_stripe(card);
    write_line(card, "mondrian.tally.colour", tally.colour_points, "");
    write_line(card, "mondrian.tally.looks", tally.looks.points, judge_looks(ui, tally.looks));
    if (!game->untimed) {
        write_line(card, "mondrian.tally.time", tally.time_points,
                   UI_FORMAT(ui, "mondrian.tally.counters", {"count", .number = tally.counters},
                             {"done", .number = tally.revolutions}, {"all", .number = tally.difficulty}));
    }
    rect_cut_top(&card->flow, 6);
    write_line(card, "mondrian.tally.total", tally.total, NULL);
    write_line(card, "mondrian.tally.score", mondrian_score(game), "");
}

static void write_notice(Card *card, const char *stem)
{
    Ui *ui = card->ui;
    const Mondrian *game = card->studio->game;
    write_words(card, ui_text(ui, stem), FACE_TITLE, 40, MONDRIAN_BLACK);
    draw_stripe(card);
    write_words(card,
                UI_FORMAT(ui, ui_printf(ui, "%s.words", stem),
                          {"seconds", .number = card->studio->stage->speed.seconds},
                          {"done", .number = game->speed_done}, {"all", .number = MONDRIAN_SPEED_CANVASES},
                          {"points", .number = MONDRIAN_SPEED_POINTS},
                          {"each", .number = MONDRIAN_SPEED_PER_COUNTER},
                          {"earned", .number = game->speed_done / MONDRIAN_SPEED_PER_COUNTER},
                          {"most", .number = MONDRIAN_MOST_RECTANGLES}),
                FACE_BOOK, 20, THEME_INK);
    rect_cut_top(&card->flow, 8);
    if (game->phase == MONDRIAN_SPEED_TALLY) {
        write_line(card, "mondrian.speed", game->speed_done * MONDRIAN_SPEED_POINTS, "");
    }
    write_line(card, "mondrian.tally.score", mondrian_score(game), NULL);
}

const char *mondrian_keep(Ui *ui, const Painting *painting, const char *home)
{
    if (!home) {
        return ui_text(ui, "mondrian.keep.homeless");
    }
    Faults faults = {0};
    char *path = mondrian_save_png(painting, home, &faults);
    const char *words = path ? UI_FORMAT(ui, "mondrian.kept", {"path", path})
                             : UI_FORMAT(ui, "mondrian.keep.failed", {"cause", faults.items[0]});
    free(path);
    faults_free(&faults);
    return words;
}

static void run_buttons(Studio *studio, PuzzleFrame *frame, Rect *area)
{
    Ui *ui = frame->ui;
    const MondrianPhase phase = studio->game->phase;
    Rect row = rect_cut_bottom(area, studio->compact ? 32 : THEME_ROW);
    rect_cut_bottom(area, 4);
    if (phase == MONDRIAN_TALLY) {
        const Rect place = rect_cut_left(&row, row.width * 0.52F);
        rect_cut_left(&row, 10);
        if (ui_button(ui, "mondrian.keep", place, (Button){ui_text(ui, "mondrian.keep")})) {
            const Painting painting = mondrian_seen(studio->game);
            frame->notice = mondrian_keep(ui, &painting, frame->home);
            studio->takes_focus = true;
        }
    }
    const bool begins = phase == MONDRIAN_TITLE || phase == MONDRIAN_SPEED_READY;
    if (ui_button(ui, "mondrian.go", row,
                  (Button){ui_text(ui, begins ? "mondrian.begin" : "mondrian.next"), .primary = true})) {
        puzzle_frame_ask(frame, (PuzzleMove){VERB_GO});
    }
    if (studio->takes_focus) {
        studio->takes_focus = false;
        ui_focus(ui, "mondrian.go");
    }
    ui_focus_default(ui, "mondrian.go");
}

void studio_run_card(Studio *studio, PuzzleFrame *frame)
{
    static const char *const stems[] = {[MONDRIAN_SPEED_READY] = "mondrian.speed",
                                        [MONDRIAN_SPEED_TALLY] = "mondrian.speed_over",
                                        [MONDRIAN_WON] = "mondrian.won",
                                        [MONDRIAN_OUT_OF_TIME] = "mondrian.out_of_time",
                                        [MONDRIAN_OVERGROWN] = "mondrian.overgrown"};
    Ui *ui = frame->ui;
    const MondrianPhase phase = studio->game->phase;
    Rect area = studio_draw_label(ui, rect_centred(studio->right, studio->right.width,
                                                   phase >= MONDRIAN_WON    ? 280
                                                   : phase > MONDRIAN_TALLY ? 400
                                                                            : studio->right.height));
    if (phase < MONDRIAN_WON) {
        run_buttons(studio, frame, &area);
    }
    Card card = {studio, ui, ui_flow_begin(ui, ui_printf(ui, "mondrian.card.%d", phase), area)};
    if (phase == MONDRIAN_TITLE) {
        write_title(&card);
    } else if (phase == MONDRIAN_TALLY) {
        write_tally(&card);
    } else {
        write_notice(&card, stems[phase]);
    }
    ui_flow_end(ui, card.flow);
}
