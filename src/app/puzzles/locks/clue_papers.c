/* The clues that somebody has written or ruled, and the table of them all. */
#include "meanderley/direction.h"
#include "puzzles/locks/motifs.h"

#include <math.h>

static const Rect field = {0, 0, CLUE_SIDE, CLUE_SIDE};

static void draw_sheet(Ui *ui, const char *heading)
{
    canvas_gradient(ui->canvas, field, THEME_PAPER, THEME_RGB(0xe0d0a8));
    canvas_frame(ui->canvas, rect_inset(field, 10, 10), 0, 2.5F, THEME_INK);
    canvas_frame(ui->canvas, rect_inset(field, 16, 16), 0, 1, THEME_INK_FAINT);
    motif_words(ui, ui_text(ui, heading), (Point){200, 48}, 30, THEME_INK);
    canvas_line(ui->canvas, (Point){60, 74}, (Point){340, 74}, 1, THEME_INK_FAINT);
    theme_lozenge(ui, (Point){200, 74}, 5, THEME_WAX);
}

static void paint_errors(Ui *ui, const Clue *clue)
{
    const char *const lines[] = {
        UI_FORMAT(ui, "clue.errors.fast", {"count", .number = 5 * clue->errors.fast}),
        UI_FORMAT(ui, "clue.errors.slow", {"count", .number = 5 * clue->errors.slow}),
        ui_text(ui, "clue.errors.broken")};
    draw_sheet(ui, "clue.errors");
    for (int line = 0; line < COUNT_OF(lines); line++) {
        Rect row = {34, 96 + 78.0F * line, 336, 66};
        canvas_icon(ui->canvas, "watch", rect_cut_left(&row, 50), COLOUR_WHITE);
        text_draw_within(ui->canvas, lines[line], rect_inset(row, 10, 0),
                         (TextStyle){FACE_BOOK, 30, THEME_INK});
    }
}

static void draw_pan(Ui *ui, Pan pan, float x)
{
    const float floor = 286;
    const Point cords[] = {{x - 82, floor}, {x, 118}, {x + 82, floor}};
    const Point dish[] = {{x - 84, floor}, {x + 84, floor}, {x + 56, floor + 20}, {x - 56, floor + 20}};
    canvas_polyline(ui->canvas, cords, COUNT_OF(cords), 1.2F, THEME_INK_FAINT);
    canvas_polygon(ui->canvas, dish, COUNT_OF(dish), THEME_BRASS);
    canvas_outline(ui->canvas, dish, COUNT_OF(dish), 2.5F, THEME_INK);
    const int things = pan.count + (pan.weight > 0);
    for (int i = 0; i < things; i++) {
        const Point at = {x + (i - (things - 1) / 2.0F) * 56, floor - 28};
        if (i < pan.count) {
            motif_emblem(ui, pan.emblems[i], at, 58);
            continue;
        }
        const Point weight[] = {
            {at.x - 26, floor}, {at.x - 20, floor - 46}, {at.x + 20, floor - 46}, {at.x + 26, floor}};
        canvas_ring(ui->canvas, (Point){at.x, floor - 52}, 11, 4, THEME_INK);
        canvas_polygon(ui->canvas, weight, COUNT_OF(weight), THEME_INK);
        motif_number(ui, pan.weight, (Point){at.x, floor - 23}, 36, THEME_PAPER);
    }
}

static void paint_balance(Ui *ui, const Clue *clue)
{
    draw_sheet(ui, "clue.balance");
    canvas_rounded(ui->canvas, (Rect){195, 100, 10, 250}, 4, THEME_BRASS_DARK);
    theme_brass(ui, (Rect){150, 342, 100, 18}, 6, 0);
    theme_brass(ui, (Rect){98, 110, 204, 11}, 5, 0);
    theme_stud(ui, (Point){200, 115}, 11);
    draw_pan(ui, clue->pans[0], 106);
    draw_pan(ui, clue->pans[1], 294);
}

static void paint_slate(Ui *ui, const Clue *clue)
{
    canvas_fill(ui->canvas, field, THEME_RGB(0x38444c));
    canvas_glow(ui->canvas, (Point){120, 130}, 170, colour_faded(THEME_CHALK, 0.16F));
    canvas_glow(ui->canvas, (Point){290, 300}, 140, colour_faded(THEME_CHALK, 0.12F));
    motif_words(ui, ui_text(ui, "clue.slate"), (Point){200, 46}, 30, THEME_CHALK);
    for (int row = 0; row < FACTS_PER_CLUE; row++) {
        const Attempt *attempt = &clue->attempts[row];
        const float y = 148 + 128.0F * row;
        canvas_line(ui->canvas, (Point){24, y - 62}, (Point){376, y - 65}, 2,
                    colour_faded(THEME_CHALK, 0.5F));
        for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
            const Point at = {64 + 86.0F * wheel, y};
            canvas_rounded(ui->canvas, rect_around(at, 78, 86), 12, colour_faded(THEME_CHALK, 0.55F));
            motif_emblem(ui, attempt->emblems[wheel], at, 68);
        }
        const int marks = attempt->placed + attempt->misplaced;
        for (int mark = 0; mark < marks; mark++) {
            const Point at = {312 + 46.0F * mark, y};
            canvas_circle(ui->canvas, at, 17, colour_faded(THEME_CHALK, mark < attempt->placed));
            canvas_ring(ui->canvas, at, 17, 4, THEME_CHALK);
        }
        if (marks == 0) {
            motif_words(ui, ui_text(ui, "clue.slate.none"), (Point){336, y}, 30, THEME_CHALK);
        }
    }
}

/* One gauge is above the row of levers and one below, so that no wires cross. */
static void paint_wiring(Ui *ui, const Clue *clue)
{
    const float row = 200;
    canvas_fill(ui->canvas, field, THEME_BLUEPRINT);
    canvas_frame(ui->canvas, rect_inset(field, 10, 10), 0, 2, THEME_CHALK_FAINT);
    for (int fact = 0; fact < FACTS_PER_CLUE; fact++) {
        const float side = fact ? 1 : -1;
        const Point gauge = {200, row + side * 136};
        for (int lever = 0; lever < LEVER_COUNT; lever++) {
            const float x = 55 + 58.0F * lever;
            const Point wire[] = {{x, row}, {x, row + side * 72}, {gauge.x, row + side * 72}, gauge};
            if (clue->gauges[fact].levers >> lever & 1) {
                canvas_polyline(ui->canvas, wire, COUNT_OF(wire), 4, THEME_BRASS_LIGHT);
                canvas_circle(ui->canvas, wire[1], 6, THEME_BRASS_LIGHT);
            }
        }
        canvas_circle(ui->canvas, gauge, 44, THEME_BRASS);
        canvas_circle(ui->canvas, gauge, 38, THEME_PAPER);
        motif_words(ui, UI_FORMAT(ui, "clue.wiring", {"count", .number = clue->gauges[fact].raised}), gauge,
                    31, THEME_INK);
    }
    for (int lever = 0; lever < LEVER_COUNT; lever++) {
        const Point at = {55 + 58.0F * lever, row};
        canvas_rounded(ui->canvas, rect_around(at, 46, 60), 8, THEME_CHALK);
        motif_number(ui, lever + 1, at, 38, THEME_INK);
    }
}

static void paint_scrap(Ui *ui, const Clue *clue)
{
    enum { TEETH = 12 };
    const Rect stave = {44, 140, 312, 120};
    Point edge[2 * TEETH];
    for (int i = 0; i < TEETH; i++) {
        const float y = 70 + i * 23.0F;
        edge[i] = (Point){34 + 10 * sinf(i * 2.2F + clue->number), y};
        edge[2 * TEETH - 1 - i] = (Point){366 + 10 * sinf(i * 2.6F + clue->number), y + 6};
    }
    canvas_fill(ui->canvas, field, THEME_RGB(0x34584c));
    canvas_polygon(ui->canvas, edge, COUNT_OF(edge), THEME_PAPER);
    canvas_outline(ui->canvas, edge, COUNT_OF(edge), 2.5F, THEME_BRASS_DARK);
    motif_stave(ui, stave);
    for (int note = 0; note < SCRAP_NOTES; note++) {
        motif_note(ui, stave, 62 + 138.0F * note, clue->notes[note]);
    }
}

static Rect table_cell(int cell)
{
    const Rect table = {64, 64, 272, 272};
    return rect_column(rect_row(table, cell / TABLE_SIDE, TABLE_SIDE, 0), cell % TABLE_SIDE, TABLE_SIDE, 0);
}

static void draw_ruled_card(Ui *ui, Colour colour, int starred)
{
    canvas_gradient(ui->canvas, field, colour, colour_mixed(colour, THEME_BRASS_DARK, 0.2F));
    for (int cell = 0; cell < TABLE_SIDE * TABLE_SIDE; cell++) {
        canvas_frame(ui->canvas, table_cell(cell), 0, 1, THEME_INK_FAINT);
    }
    canvas_frame(ui->canvas, rect_inset(field, 60, 60), 0, 3, THEME_INK);
    motif_emblem(ui, EMBLEM_STAR, motif_on_circle((Point){200, 200}, (starred - 0.5F) / 4, 214), 58);
}

static void paint_table(Ui *ui, const Clue *clue)
{
    draw_ruled_card(ui, THEME_PAPER, clue->table.corner);
    for (int cell = 0; cell < TABLE_SIDE * TABLE_SIDE; cell++) {
        motif_number(ui, clue->table.digits[cell], rect_centre(table_cell(cell)), 44, THEME_INK);
    }
}

static void paint_grille(Ui *ui, const Clue *clue)
{
    draw_ruled_card(ui, THEME_RGB(0xc8a470), 0);
    for (int hole = 0; hole < CODE_WHEELS; hole++) {
        const Point at = rect_centre(table_cell(clue->holes[hole]));
        canvas_circle(ui->canvas, at, 30, THEME_BRASS_LIGHT);
        canvas_circle(ui->canvas, at, 26, THEME_INK);
        motif_words(ui, motif_numeral(hole), at, 28, THEME_PAPER);
    }
}

static void draw_arrow(Ui *ui, Point centre, Direction direction)
{
    const float turns = direction / 4.0F;
    const Point neck = motif_on_circle(centre, turns, 2);
    const Point head[] = {motif_on_circle(centre, turns, 27), motif_on_circle(neck, turns + 0.25F, 16),
                          motif_on_circle(neck, turns - 0.25F, 16)};
    canvas_line(ui->canvas, motif_on_circle(centre, turns, -25), motif_on_circle(centre, turns, 6), 8,
                THEME_INK);
    canvas_polygon(ui->canvas, head, COUNT_OF(head), THEME_INK);
}

static void paint_log(Ui *ui, const Clue *clue)
{
    draw_sheet(ui, "clue.log");
    for (int leg = 0; leg < CODE_WHEELS; leg++) {
        const float y = 122 + 82.0F * leg;
        motif_words(ui, motif_numeral(leg), (Point){56, y}, 36, THEME_WAX);
        for (int move = 0; move < LEG_MOVES; move++) {
            draw_arrow(ui, (Point){124 + 68.0F * move, y}, clue->legs[leg][move]);
        }
        canvas_icon(ui->canvas, "question", rect_around((Point){334, y}, 40, 40), THEME_INK_FAINT);
        canvas_line(ui->canvas, (Point){34, y + 41}, (Point){366, y + 41}, 1,
                    colour_faded(THEME_INK_FAINT, 0.6F));
    }
}

void clue_draw(Ui *ui, const Clue *clue, const char *seal, Rect rect)
{
    static CluePainter *const painters[CLUE_KIND_COUNT] = {
        [CLUE_PLATE] = paint_plate,   [CLUE_PAINTING] = paint_lake,         [CLUE_CLOCK] = paint_clock,
        [CLUE_ERRORS] = paint_errors, [CLUE_PHOTOGRAPH] = paint_photograph, [CLUE_BALANCE] = paint_balance,
        [CLUE_SLATE] = paint_slate,   [CLUE_WIRING] = paint_wiring,         [CLUE_SCRAP] = paint_scrap,
        [CLUE_TABLE] = paint_table,   [CLUE_GRILLE] = paint_grille,         [CLUE_CHART] = paint_chart,
        [CLUE_LOG] = paint_log,       [CLUE_FIGURINE] = paint_figurine};
    motif_begin_field(ui, rect, (Size){CLUE_SIDE, CLUE_SIDE});
    canvas_clip(ui->canvas, field);
    painters[clue->kind](ui, clue);
    const Point stamp = {clue->kind == CLUE_TABLE || clue->kind == CLUE_GRILLE ? 200 : 368, 368};
    canvas_circle(ui->canvas, stamp, 23, THEME_BRASS_DARK);
    canvas_circle(ui->canvas, stamp, 20, THEME_BRASS_LIGHT);
    canvas_icon(ui->canvas, seal, rect_around(stamp, 30, 30), COLOUR_WHITE);
    canvas_restore(ui->canvas);
}
