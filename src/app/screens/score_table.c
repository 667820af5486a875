#include "screens/score_table.h"

#include <math.h>

enum { ROW_HEIGHT = 36, LEAST_ROW_HEIGHT = 22, STAR_POINTS = 10 };

const char *score_words(Ui *ui, const Record *record)
{
    return UI_FORMAT(ui, records_count_moves(record->kind) ? "score.moves" : "score.points",
                     {"count", .number = record->score});
}

void score_stars_draw(Ui *ui, Rect rect, int grade)
{
    for (int star = 0; star < GRADE_MAX; star++) {
        const Rect cell = rect_fitted(rect_column(rect, star, GRADE_MAX, 0), 1);
        const Point centre = rect_centre(cell);
        Point points[STAR_POINTS];
        for (int i = 0; i < STAR_POINTS; i++) {
            const float reach = cell.width * (i % 2 ? 0.2F : 0.46F);
            const float angle = i * 2 * (float)M_PI / STAR_POINTS;
            points[i] = (Point){centre.x + reach * sinf(angle), centre.y - reach * cosf(angle)};
        }
        if (star < grade) {
            canvas_polygon(ui->canvas, points, STAR_POINTS, THEME_BRASS);
        }
        canvas_outline(ui->canvas, points, STAR_POINTS, 1,
                       colour_faded(THEME_BRASS_DARK, star < grade ? 1 : 0.5F));
    }
}

static void draw_record(Ui *ui, Rect row, const Record *record, TextStyle style)
{
    if (record->grade > 0) {
        score_stars_draw(ui, rect_cut_right(&row, 3 * row.height * 0.6F), record->grade);
    }
    rect_cut_right(&row, THEME_GAP / 2.0F);
    const char *words = score_words(ui, record);
    text_draw(ui->canvas, words, rect_cut_left(&row, text_width(ui->canvas, words, style) + THEME_GAP),
              style);
    if (record->hints > 0) {
        text_draw(ui->canvas, UI_FORMAT(ui, "score.hints", {"count", .number = record->hints}), row,
                  (TextStyle){FACE_BOOK_ITALIC, style.size * 0.8F, theme_faint_ink(ui), ALIGN_RIGHT});
    }
}

void score_table_draw(App *app, Rect area, const Record *like, int marked)
{
    Ui *ui = &app->ui;
    const Record *table[RECORDS_PER_TABLE];
    const int count = records_table(session_records(app->session), like, table);
    const int rows = CLAMP((int)(area.height / LEAST_ROW_HEIGHT), 1, RECORDS_PER_TABLE);
    const float height = MIN(ROW_HEIGHT, area.height / rows);
    for (int i = 0; i < rows; i++) {
        Rect row = rect_cut_top(&area, height);
        TextStyle style = {i + 1 == marked ? FACE_TITLE : FACE_BOOK, height * 0.6F, theme_faint_ink(ui),
                           ALIGN_CENTRE};
        if (i + 1 == marked) {
            canvas_fill(ui->canvas, row, colour_faded(THEME_BRASS, 0.28F));
        }
        canvas_fill(ui->canvas, (Rect){row.x, area.y - 1, row.width, 1}, colour_faded(theme_ink(ui), 0.16F));
        text_draw(ui->canvas, ui_printf(ui, "%d", i + 1), rect_cut_left(&row, height), style);
        if (i < count) {
            style.colour = theme_ink(ui);
            style.align = ALIGN_LEFT;
            draw_record(ui, row, table[i], style);
        }
    }
}
