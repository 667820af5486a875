#include "puzzles/locks/motifs.h"

#include <math.h>

void motif_begin_field(Ui *ui, Rect rect, Size field)
{
    rect = rect_fitted(rect, field.width / field.height);
    canvas_save(ui->canvas);
    canvas_translate(ui->canvas, rect.x, rect.y);
    canvas_magnify(ui->canvas, rect.width / field.width);
}

Point motif_on_circle(Point centre, float turns, float radius)
{
    return (Point){centre.x + sinf(turns * TURN) * radius, centre.y - cosf(turns * TURN) * radius};
}

void motif_emblem(Ui *ui, Emblem emblem, Point centre, float size)
{
    canvas_icon(ui->canvas, ui_printf(ui, "emblem_%s", emblem_names[emblem]), rect_around(centre, size, size),
                COLOUR_WHITE);
}

void motif_words(Ui *ui, const char *words, Point centre, float size, Colour colour)
{
    text_draw(ui->canvas, words, rect_around(centre, CLUE_SIDE - 70, size * 1.4F),
              (TextStyle){FACE_TITLE, size, colour, ALIGN_CENTRE});
}

void motif_number(Ui *ui, int number, Point centre, float size, Colour colour)
{
    motif_words(ui, ui_printf(ui, "%d", number), centre, size, colour);
}

const char *motif_numeral(int index)
{
    static const char *const numerals[] = {"I", "II", "III", "IV"};
    return numerals[index];
}

static void draw_hand(Ui *ui, Point centre, float turns, float length, float width)
{
    const Point tip = motif_on_circle(centre, turns, length);
    const Point swell = motif_on_circle(centre, turns, length * 0.62F);
    const Point outline[] = {motif_on_circle(centre, turns, -length * 0.18F),
                             motif_on_circle(swell, turns - 0.25F, width), tip,
                             motif_on_circle(swell, turns + 0.25F, width)};
    canvas_polygon(ui->canvas, outline, COUNT_OF(outline), THEME_INK);
}

void motif_clock(Ui *ui, Point centre, float radius, float time)
{
    canvas_circle(ui->canvas, centre, radius, THEME_BRASS_DARK);
    canvas_circle(ui->canvas, centre, radius * 0.98F, THEME_BRASS);
    canvas_circle(ui->canvas, centre, radius * 0.92F, THEME_PAPER);
    canvas_ring(ui->canvas, centre, radius * 0.87F, 1.2F, THEME_INK);
    canvas_ring(ui->canvas, centre, radius * 0.52F, 1, THEME_INK_FAINT);
    for (int minute = 0; minute < 60; minute++) {
        const float turns = minute / 60.0F;
        const bool marked = minute % 5 == 0;
        canvas_line(ui->canvas, motif_on_circle(centre, turns, radius * (marked ? 0.79F : 0.83F)),
                    motif_on_circle(centre, turns, radius * 0.87F), marked ? 3 : 1, THEME_INK);
        if (marked) {
            motif_number(ui, minute ? minute / 5 : DIAL_MARKS, motif_on_circle(centre, turns, radius * 0.66F),
                         radius * 0.21F, THEME_INK);
        }
    }
    draw_hand(ui, centre, time / DIAL_TIMES, radius * 0.5F, radius * 0.075F);
    draw_hand(ui, centre, time / DIAL_MARKS, radius * 0.84F, radius * 0.028F);
    theme_stud(ui, centre, radius * 0.05F);
}

static float line_height(Rect stave, int note)
{
    return stave.y + stave.height * (1 - (float)note / (BELL_COUNT - 1));
}

void motif_stave(Ui *ui, Rect rect)
{
    for (int note = 0; note < BELL_COUNT; note++) {
        const float y = line_height(rect, note);
        canvas_line(ui->canvas, (Point){rect.x, y}, (Point){rect.x + rect.width, y}, 1 + rect.height / 90,
                    THEME_INK_FAINT);
    }
}

void motif_note(Ui *ui, Rect stave, float x, int note)
{
    const float radius = stave.height * 0.115F;
    const Point head = {x, line_height(stave, note)};
    const float side = note > 2 ? -1 : 1;
    const float stem = x + side * radius * 0.88F;
    canvas_circle(ui->canvas, head, radius, THEME_INK);
    canvas_line(ui->canvas, (Point){stem, head.y}, (Point){stem, head.y - side * stave.height * 0.62F},
                radius * 0.24F, THEME_INK);
}
