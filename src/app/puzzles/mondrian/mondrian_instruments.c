/* Beside the painting: the counters, the clock and the meter, and the score and the palette. */
#include "puzzles/mondrian/mondrian_studio.h"

#include <math.h>

enum { RACK_COLUMNS = 6, RACK_ROWS = 2, HOURS = 12 };

static const float full_turn = 2 * (float)M_PI;

static void write_caption(const Studio *studio, Ui *ui, Rect *area, const char *string, Colour colour)
{
    const float size = studio->compact ? 14 : 19;
    text_draw(ui->canvas, string, rect_cut_top(area, size * 1.5F),
              (TextStyle){FACE_LABEL_BOLD, size, colour, ALIGN_CENTRE});
}

static void draw_counter(Canvas *canvas, Point at, float radius, float opacity)
{
    canvas_circle(canvas, at, radius, colour_faded(THEME_BRASS_DARK, opacity));
    canvas_circle(canvas, (Point){at.x, at.y - radius * 0.08F}, radius * 0.88F,
                  colour_faded(THEME_BRASS_LIGHT, opacity));
    canvas_circle(canvas, at, radius * 0.56F, colour_faded(THEME_BRASS, opacity));
}

static void draw_counters(Studio *studio, Ui *ui, Rect *area)
{
    const int count = studio->game->counters;
    write_caption(studio, ui, area, UI_FORMAT(ui, "mondrian.counters", {"count", .number = count}),
                  count > 0 ? THEME_CHALK : THEME_CORAL);
    const Rect rack = rect_cut_top(area, area->width / RACK_COLUMNS * RACK_ROWS);
    const float loss = studio->loss < 1 ? ui_advance(ui, &studio->loss, 0.6F) : 1;
    for (int i = 0; i < RACK_COLUMNS * RACK_ROWS; i++) {
        const Rect cell =
            rect_column(rect_row(rack, i / RACK_COLUMNS, RACK_ROWS, 0), i % RACK_COLUMNS, RACK_COLUMNS, 0);
        const Point at = rect_centre(cell);
        canvas_circle(ui->canvas, at, cell.width * 0.36F, THEME_RGB(0x070b12));
        if (i < count) {
            draw_counter(ui->canvas, at, cell.width * 0.44F, 1);
        } else if (i == count && loss < 1) {
            draw_counter(ui->canvas, (Point){at.x, at.y + 50 * loss * loss}, cell.width * 0.44F, 1 - loss);
        }
    }
}

static Point on_dial(Point centre, float radius, float share)
{
    return (Point){centre.x + radius * sinf(share * full_turn), centre.y - radius * cosf(share * full_turn)};
}

static void draw_clock(Ui *ui, Rect rect, float share, bool last)
{
    Canvas *canvas = ui->canvas;
    const Point centre = rect_centre(rect);
    const float radius = MIN(rect.width, rect.height) / 2;
    canvas_circle(canvas, centre, radius, THEME_BRASS);
    canvas_circle(canvas, centre, radius * 0.94F, MONDRIAN_BLACK);
    canvas_circle(canvas, centre, radius * 0.88F, mondrian_colour(PAINT_WHITE));
    if (share > 0) {
        canvas_arc(canvas, centre, radius * 0.5F, -full_turn / 4, (share - 0.25F) * full_turn, radius * 0.2F,
                   mondrian_colour(last ? PAINT_RED : PAINT_YELLOW));
    }
    for (int hour = 0; hour < HOURS; hour++) {
        const bool quarter = hour % 3 == 0;
        canvas_line(canvas, on_dial(centre, radius * (quarter ? 0.66F : 0.74F), (float)hour / HOURS),
                    on_dial(centre, radius * 0.84F, (float)hour / HOURS), radius * (quarter ? 0.07F : 0.03F),
                    hour == 0 ? mondrian_colour(PAINT_RED) : MONDRIAN_BLACK);
    }
    canvas_line(canvas, on_dial(centre, -radius * 0.18F, share), on_dial(centre, radius * 0.76F, share),
                radius * 0.06F, MONDRIAN_BLACK);
    canvas_circle(canvas, centre, radius * 0.1F, mondrian_colour(PAINT_BLUE));
}

/* Returns what to write under it. */
static const char *read_clock(const Studio *studio, Ui *ui, float *share)
{
    const Mondrian *game = studio->game;
    const MondrianLevel *stage = studio->stage;
    if (game->untimed && game->phase > MONDRIAN_PAINTING) {
        return "";
    }
    if (game->untimed) {
        *share = (float)(game->strokes % MONDRIAN_STROKES_PER_TURN) / MONDRIAN_STROKES_PER_TURN;
        return UI_FORMAT(
            ui, "mondrian.clock.untimed",
            {"count", .number = MONDRIAN_STROKES_PER_TURN - game->strokes % MONDRIAN_STROKES_PER_TURN});
    }
    if (game->phase >= MONDRIAN_SPEED_READY && game->phase <= MONDRIAN_SPEED_TALLY) {
        *share = (float)game->clock / (stage->speed.seconds * TICKS_PER_SECOND);
        return UI_FORMAT(ui, "mondrian.clock.speed",
                         {"count", .number = stage->speed.seconds - game->clock / TICKS_PER_SECOND});
    }
    const int revolution = mondrian_ticks(stage->revolution);
    *share = (float)(game->clock % revolution) / revolution;
    return UI_FORMAT(ui, "mondrian.clock", {"done", .number = game->clock / revolution},
                     {"all", .number = stage->paintings[game->painting].difficulty});
}

/* A tile for each rectangle that the canvas can bear. */
static void draw_meter(const Studio *studio, Ui *ui, Rect area)
{
    enum { COLUMNS = 10, ROWS = MONDRIAN_MOST_RECTANGLES / COLUMNS };
    const int count = slicing_living(&studio->game->canvas);
    const bool crowded = count >= MONDRIAN_CROWDED;
    write_caption(studio, ui, &area,
                  UI_FORMAT(ui, crowded ? "mondrian.meter.crowded" : "mondrian.meter",
                            {"done", .number = count}, {"all", .number = MONDRIAN_MOST_RECTANGLES}),
                  crowded ? THEME_CORAL : THEME_CHALK);
    rect_cut_top(&area, studio->compact ? 0 : 4);
    area.height = MIN(area.height, area.width * 0.7F);
    for (int i = 0; i < MONDRIAN_MOST_RECTANGLES; i++) {
        const bool perilous = i + 1 >= MONDRIAN_CROWDED;
        const Colour full = mondrian_colour(perilous ? PAINT_RED : crowded ? PAINT_YELLOW : PAINT_WHITE);
        const Rect tile =
            rect_column(rect_row(area, ROWS - 1 - i / COLUMNS, ROWS, 2), i % COLUMNS, COLUMNS, 2);
        canvas_fill(ui->canvas, tile,
                    i < count  ? full
                    : perilous ? THEME_RGB(0x4a1c20)
                               : THEME_RGB(0x252f42));
    }
    if (crowded && mondrian_at_work(studio->game)) {
        const float pulse = 0.6F + 0.4F * cosf(studio->game->clock * 0.12F);
        canvas_frame(ui->canvas, rect_inset(studio->picture, -8, -8), 0, 7,
                     colour_faded(mondrian_colour(PAINT_RED), pulse));
    }
}

void studio_draw_instruments(Studio *studio, Ui *ui)
{
    const Mondrian *game = studio->game;
    const float gap = studio->compact ? 4 : 20;
    Rect area = rect_inset(studio->left, studio->compact ? 6 : 16, gap);
    if (game->untimed) {
        write_caption(studio, ui, &area, ui_text(ui, "mondrian.untimed"), THEME_CHALK);
    } else {
        draw_counters(studio, ui, &area);
    }
    rect_cut_top(&area, gap);
    float share = 0;
    const char *reading = read_clock(studio, ui, &share);
    draw_clock(ui, rect_cut_top(&area, MIN(area.width, area.height * 0.44F)), share, game->counters == 0);
    rect_cut_top(&area, gap / 3);
    text_draw_within(ui->canvas, reading, rect_cut_top(&area, studio->compact ? 30 : 46),
                     (TextStyle){FACE_BOOK_ITALIC, 17, THEME_CHALK_FAINT, ALIGN_CENTRE});
    rect_cut_top(&area, gap);
    draw_meter(studio, ui, area);
}

static void draw_score(const Studio *studio, const PuzzleFrame *frame, Rect rect)
{
    Ui *ui = frame->ui;
    Rect area = studio_draw_label(ui, rect);
    const int score = mondrian_score(studio->game);
    const char *best = UI_FORMAT(ui,
                                 frame->best == 0      ? "mondrian.score"
                                 : score > frame->best ? "mondrian.score.record"
                                                       : "mondrian.score.best",
                                 {"count", .number = frame->best});
    text_draw(ui->canvas, best, rect_cut_bottom(&area, area.height * 0.3F),
              (TextStyle){FACE_BOOK_ITALIC, 17, THEME_INK_FAINT, ALIGN_CENTRE});
    text_draw(ui->canvas, ui_printf(ui, "%d", score), area,
              (TextStyle){FACE_TITLE, area.height * 0.85F, THEME_INK, ALIGN_CENTRE});
}

static void draw_bonus(const Studio *studio, Ui *ui, Rect rect)
{
    const Mondrian *game = studio->game;
    Rect area = studio_draw_label(ui, rect);
    if (game->phase == MONDRIAN_SPEED) {
        write_caption(studio, ui, &area, ui_text(ui, "mondrian.speed"), THEME_WAX);
        text_draw(ui->canvas,
                  UI_FORMAT(ui, "mondrian.of", {"done", .number = game->speed_done},
                            {"all", .number = MONDRIAN_SPEED_CANVASES}),
                  area, (TextStyle){FACE_TITLE, area.height * 0.45F, THEME_INK, ALIGN_CENTRE});
        return;
    }
    write_caption(studio, ui, &area,
                  UI_FORMAT(ui, "mondrian.bonus",
                            {"colour", ui_text(ui, ui_printf(ui, "mondrian.%s", paint_names[game->bonus]))}),
                  THEME_INK);
    area = rect_inset(area, 0, area.height / 20);
    const Rect swatch = rect_cut_left(&area, area.height);
    canvas_fill(ui->canvas, swatch, MONDRIAN_BLACK);
    studio_draw_paint(studio, ui, game->bonus, rect_inset(swatch, 5, 5));
    const int points = mondrian_chain_points(game->chain + 1);
    text_draw(ui->canvas,
              UI_FORMAT(ui, game->chain > 0 ? "mondrian.chain" : "mondrian.chain.none",
                        {"count", .number = game->chain}),
              rect_cut_bottom(&area, area.height * 0.38F),
              (TextStyle){FACE_BOOK_ITALIC, 18, THEME_INK_FAINT, ALIGN_CENTRE});
    text_draw(ui->canvas, ui_printf(ui, "+%d", points), area,
              (TextStyle){FACE_TITLE, area.height * 0.75F,
                          points > MONDRIAN_COLOUR_POINTS ? THEME_WAX : THEME_INK, ALIGN_CENTRE});
}

static void run_pot(Studio *studio, Ui *ui, Paint paint, Rect rect)
{
    const char *id = ui_printf(ui, "mondrian.%s", paint_names[paint]);
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){0});
    studio->brush = spot.activated ? paint : studio->brush;
    studio->takes_focus |= spot.activated;
    const bool chosen = studio->brush == paint;
    studio_draw_paint(studio, ui, paint, rect);
    if (chosen || spot.glow > 0) {
        canvas_frame(ui->canvas, rect_inset(rect, -4, -4), 0, 4,
                     colour_faded(THEME_BRASS_LIGHT, chosen ? 1 : spot.glow * 0.5F));
    }
    if (chosen) {
        const float radius = MIN(rect.width, rect.height) * 0.2F;
        canvas_circle(ui->canvas, rect_centre(rect), radius, MONDRIAN_BLACK);
        canvas_ring(ui->canvas, rect_centre(rect), radius * 0.72F, radius * 0.2F, THEME_PAPER);
    }
    const float side = studio->compact ? 17 : 26;
    theme_key(ui, (Rect){rect.x + 4, rect.y + 4, side, side}, ui_command_label(ui, INPUT_WHITE + paint),
              chosen);
    if (spot.focused) {
        theme_focus_marks(ui, rect);
    }
}

void studio_run_palette(Studio *studio, const PuzzleFrame *frame)
{
    Ui *ui = frame->ui;
    const float gap = studio->compact ? 6 : 18;
    Rect area = studio->right;
    draw_score(studio, frame, rect_cut_top(&area, studio->right.height * 0.22F));
    rect_cut_top(&area, gap);
    draw_bonus(studio, ui, rect_cut_top(&area, studio->right.height * 0.3F));
    rect_cut_top(&area, gap);
    canvas_fill(ui->canvas, area, MONDRIAN_BLACK);
    area = rect_inset(area, 9, 9);
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        run_pot(studio, ui, paint, rect_column(rect_row(area, (int)paint / 2, 2, 9), (int)paint % 2, 2, 9));
    }
}
