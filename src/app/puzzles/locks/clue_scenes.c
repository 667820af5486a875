/* The clues that are pictures of something: china, a lake, a clock, a shelf, a sea and a mascot. */
#include "meanderley/rng.h"
#include "puzzles/locks/motifs.h"

#include <math.h>

static const Rect field = {0, 0, CLUE_SIDE, CLUE_SIDE};
static const Point middle = {CLUE_SIDE / 2.0F, CLUE_SIDE / 2.0F};

static void draw_velvet(Ui *ui, Colour colour)
{
    canvas_fill(ui->canvas, field, colour_mixed(colour, THEME_NIGHT, 0.55F));
    canvas_glow(ui->canvas, middle, 270, colour);
}

void paint_plate(Ui *ui, const Clue *clue)
{
    enum { SCALLOPS = 30 };
    const Colour glaze = THEME_RGB(0xf2f0e8);
    const Colour blue = THEME_RGB(0x3c5c9c);
    draw_velvet(ui, THEME_RGB(0x6c2c40));
    canvas_glow(ui->canvas, (Point){206, 212}, 215, THEME_NIGHT);
    for (int scallop = 0; scallop < SCALLOPS; scallop++) {
        canvas_circle(ui->canvas, motif_on_circle(middle, (float)scallop / SCALLOPS, 164), 22, THEME_BRASS);
    }
    canvas_circle(ui->canvas, middle, 176, blue);
    canvas_circle(ui->canvas, middle, 154, glaze);
    for (int scallop = 0; scallop < SCALLOPS; scallop++) {
        theme_lozenge(ui, motif_on_circle(middle, (float)scallop / SCALLOPS, 165), 6, glaze);
    }
    canvas_ring(ui->canvas, middle, 149, 1.5F, blue);
    canvas_circle(ui->canvas, middle, 52, colour_mixed(glaze, blue, 0.16F));
    canvas_ring(ui->canvas, middle, 52, 3, THEME_BRASS);
    motif_words(ui, motif_numeral(clue->number), middle, 54, blue);
    for (int i = 0; i < PLATE_EMBLEMS; i++) {
        motif_emblem(ui, clue->plate[i], motif_on_circle(middle, (float)i / PLATE_EMBLEMS, 101), 76);
        theme_lozenge(ui, motif_on_circle(middle, (i + 0.5F) / PLATE_EMBLEMS, 130), 7, blue);
    }
}

static void draw_ridge(Ui *ui, float height, float swell, float phase, Colour colour)
{
    enum { POINTS = 26 };
    Point outline[POINTS + 2] = {[POINTS] = {CLUE_SIDE, CLUE_SIDE}, {0, CLUE_SIDE}};
    for (int i = 0; i < POINTS; i++) {
        outline[i] = (Point){i * CLUE_SIDE / (POINTS - 1.0F),
                             height + swell * (sinf(i * 0.27F + phase) + 0.4F * sinf(i * 0.8F + 2 * phase))};
    }
    canvas_polygon(ui->canvas, outline, COUNT_OF(outline), colour);
    canvas_polyline(ui->canvas, outline, POINTS, 1.5F, colour_faded(THEME_INK, 0.6F));
}

static void draw_lakeside(Ui *ui, int view, Rng *rng)
{
    static const uint32_t skies[CLUES_MAX][2] = {
        {0x4c4480, 0xf0a878}, {0x18284c, 0x5880b0}, {0x3c6088, 0xe0d8b0}};
    const Colour high = colour_from_hex(skies[view][0]);
    const Colour low = colour_from_hex(skies[view][1]);
    canvas_gradient(ui->canvas, (Rect){0, 0, CLUE_SIDE, 170}, high, low);
    draw_ridge(ui, 112, 18, 2.0F * view, colour_mixed(high, low, 0.3F));
    draw_ridge(ui, 150, 7, 1 + 3.0F * view, THEME_RGB(0x3c5c54));
    canvas_gradient(ui->canvas, (Rect){0, 180, CLUE_SIDE, 160}, colour_mixed(low, high, 0.3F), high);
    for (int ripple = 0; ripple < 46; ripple++) {
        const float x = rng_real(rng, -10, CLUE_SIDE);
        const float y = rng_real(rng, 184, 330);
        canvas_line(ui->canvas, (Point){x, y}, (Point){x + (y - 140) * 0.2F, y}, 1.5F,
                    colour_faded(low, 0.55F));
    }
    draw_ridge(ui, 338, 6, 4.0F * view, THEME_RGB(0x587848));
    for (int blade = 0; blade < 70; blade++) {
        const float x = rng_real(rng, 0, CLUE_SIDE);
        const float y = rng_real(rng, 352, CLUE_SIDE);
        canvas_line(ui->canvas, (Point){x, y}, (Point){x + 3, y - 11}, 1.5F, THEME_RGB(0x38543c));
    }
}

/* Each subject has a band of the picture to itself, so that none hides another. */
void paint_lake(Ui *ui, const Clue *clue)
{
    static const struct {
        float y, size;
    } bands[SUBJECT_COUNT] = {{358, 56}, {292, 56}, {222, 70}, {142, 62}, {46, 36}};
    Rng rng = {clue->number};
    draw_lakeside(ui, clue->number, &rng);
    for (int subject = SUBJECT_COUNT - 1; subject >= 0; subject--) {
        float spots[] = {52, 130, 208, 286};
        rng_shuffle(&rng, spots, COUNT_OF(spots), sizeof *spots);
        for (int i = 0; i < clue->painting[subject] && i < COUNT_OF(spots); i++) {
            const Point at = {spots[i] + (subject % 2 ? 52 : 8), bands[subject].y + rng_real(&rng, -9, 9)};
            motif_emblem(ui, FIRST_SUBJECT + subject, at, bands[subject].size);
        }
    }
}

void paint_clock(Ui *ui, const Clue *clue)
{
    draw_velvet(ui, THEME_RGB(0x8c6034));
    motif_clock(ui, middle, 194, clue->time);
}

static void draw_dust_sheet(Ui *ui, float x, float foot)
{
    const Point outline[] = {{x - 40, foot},     {x - 30, foot - 44}, {x - 20, foot - 82},
                             {x - 4, foot - 96}, {x + 14, foot - 88}, {x + 28, foot - 50},
                             {x + 40, foot}};
    canvas_polygon(ui->canvas, outline, COUNT_OF(outline), THEME_RGB(0xe8dcc0));
    canvas_outline(ui->canvas, outline, COUNT_OF(outline), 2.5F, THEME_INK);
    for (int fold = -1; fold <= 1; fold++) {
        canvas_line(ui->canvas, (Point){x + fold * 8, foot - 70}, (Point){x + fold * 20, foot - 4}, 1.2F,
                    THEME_INK_FAINT);
    }
}

static void draw_tear(Ui *ui, Colour mount)
{
    enum { TEETH = 15 };
    Point gap[2 * TEETH];
    for (int i = 0; i < TEETH; i++) {
        const float y = 52 + i * 20.0F;
        gap[i] = (Point){168 + 11 * sinf(i * 2.3F), y};
        gap[2 * TEETH - 1 - i] = (Point){234 + 11 * sinf(i * 1.9F), y};
    }
    canvas_polygon(ui->canvas, gap, COUNT_OF(gap), mount);
    canvas_polyline(ui->canvas, gap, TEETH, 3, THEME_PAPER);
    canvas_polyline(ui->canvas, gap + TEETH, TEETH, 3, THEME_PAPER);
}

void paint_photograph(Ui *ui, const Clue *clue)
{
    const Colour mount = THEME_RGB(0x34303c);
    const Rect print = {24, 66, 352, 252};
    const float shelf = 262;
    const int between = clue->photograph.between;
    const int pitch = between == SOME_GAP ? 208 : between == 2 ? 86 : 112;
    const float left = middle.x - pitch * (MAX(between, 0) + 1) / 2.0F;
    canvas_fill(ui->canvas, field, mount);
    canvas_fill(ui->canvas, rect_inset(print, -10, -10), THEME_PAPER);
    canvas_gradient(ui->canvas, print, THEME_RGB(0x8c7454), THEME_RGB(0xc8b088));
    for (int stripe = 0; stripe < 22; stripe += 2) {
        canvas_fill(ui->canvas, rect_column(print, stripe, 22, 0), colour_faded(THEME_BRASS_DARK, 0.14F));
    }
    canvas_gradient(ui->canvas, (Rect){print.x, shelf, print.width, 56}, THEME_RGB(0x4c3824),
                    THEME_RGB(0x8c7454));
    canvas_fill(ui->canvas, (Rect){print.x, shelf, print.width, 12}, THEME_RGB(0xe0cca4));
    for (int sheet = 1; sheet <= between; sheet++) {
        draw_dust_sheet(ui, left + sheet * pitch, shelf);
    }
    motif_emblem(ui, clue->photograph.left, (Point){left, shelf - 42}, 92);
    motif_emblem(ui, clue->photograph.right, (Point){CLUE_SIDE - left, shelf - 42}, 92);
    if (between == SOME_GAP) {
        draw_tear(ui, mount);
    }
}

void paint_chart(Ui *ui, const Clue *clue)
{
    enum { CELL = 88 };
    const Rect sea = {24, 62, CHART_COLUMNS * CELL, CHART_ROWS * CELL};
    canvas_gradient(ui->canvas, field, THEME_PAPER, THEME_RGB(0xdcc89c));
    motif_words(ui, ui_text(ui, "clue.chart"), (Point){middle.x, 32}, 27, THEME_INK);
    canvas_gradient(ui->canvas, sea, THEME_RGB(0x9cc0c4), THEME_RGB(0x78a4b4));
    for (int isle = 0; isle < CHART_COLUMNS * CHART_ROWS; isle++) {
        const Rect cell = rect_column(rect_row(sea, isle / CHART_COLUMNS, CHART_ROWS, 0),
                                      isle % CHART_COLUMNS, CHART_COLUMNS, 0);
        Point coast[18];
        for (int i = 0; i < COUNT_OF(coast); i++) {
            coast[i] = motif_on_circle(rect_centre(cell), (float)i / COUNT_OF(coast),
                                       36 + 4 * sinf(i * 1.05F + isle * 2) + 2 * sinf(i * 2.8F + isle));
        }
        canvas_frame(ui->canvas, cell, 0, 1, colour_faded(THEME_INK, 0.35F));
        canvas_polygon(ui->canvas, coast, COUNT_OF(coast), THEME_RGB(0xe8d8a8));
        canvas_outline(ui->canvas, coast, COUNT_OF(coast), 1.3F, THEME_BRASS_DARK);
        motif_emblem(ui, clue->chart[isle], rect_centre(cell), 54);
    }
    canvas_frame(ui->canvas, rect_inset(sea, -4, -4), 0, 2.5F, THEME_INK);
    text_draw(ui->canvas, ui_text(ui, "clue.chart.foot"), (Rect){24, 340, 300, 40},
              (TextStyle){FACE_BOOK_ITALIC, 21, THEME_INK});
}

void paint_figurine(Ui *ui, const Clue *clue)
{
    draw_velvet(ui, THEME_RGB(0x3c6488));
    canvas_gradient_across(ui->canvas, (Rect){125, 310, 150, 90}, THEME_PAPER, THEME_INK_FAINT);
    theme_brass(ui, (Rect){100, 292, 200, 24}, 5, 0);
    motif_emblem(ui, clue->figurine, (Point){middle.x, 180}, 250);
}
