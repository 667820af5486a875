/* A text field of many lines, on ruled paper. */
#include "ui/text_edit.h"
#include "ui/ui_state.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PITCH = 30, MARGIN = 8 };

/* In bytes. The newline or the space that ends it is left out. */
typedef struct TextLine {
    int start, end;
} TextLine;

typedef LIST_OF(TextLine) TextLines;

static const TextStyle hand = {FACE_BOOK_ITALIC, 22, {0x1b, 0x2f, 0x6b, 255}, ALIGN_LEFT};

/* Breaks after a space if it can, and otherwise inside a word. Returns where the next line starts, or -1. */
static int break_line(Ui *ui, const char *text, float width, TextLine *line)
{
    int space = -1;
    float used = 0;
    for (int at = line->start;;) {
        line->end = at;
        if (text[at] == '\0' || text[at] == '\n') {
            return text[at] ? at + 1 : -1;
        }
        const int next = text_step_forward(text, at);
        space = text[at] == ' ' && next == at + 1 ? at : space;
        used += text_caret_offset(ui, text + at, next - at, hand);
        /* Letters measured singly add up to too much, so near the edge the whole line is measured. */
        if (used > width) {
            used = text_caret_offset(ui, text + line->start, next - line->start, hand);
        }
        if (used > width && at > line->start) {
            line->end = space >= 0 ? space : at;
            return space >= 0 ? space + 1 : at;
        }
        at = next;
    }
}

static void break_lines(Ui *ui, const char *text, float width, TextLines *lines)
{
    lines->count = 0;
    for (int start = 0; start >= 0;) {
        TextLine line = {start};
        start = break_line(ui, text, width, &line);
        LIST_PUSH(*lines, line);
    }
}

static int row_of(const TextLines *lines, int caret)
{
    int row = lines->count - 1;
    while (row > 0 && lines->items[row].start > caret) {
        row--;
    }
    return row;
}

static const char *words_of(Ui *ui, const char *text, TextLine line)
{
    return ui_printf(ui, "%.*s", line.end - line.start, text + line.start);
}

static float offset_in(Ui *ui, const char *text, TextLine line, int caret)
{
    return text_caret_offset(ui, text + line.start, caret - line.start, hand);
}

static int caret_in(Ui *ui, const char *text, TextLine line, float offset)
{
    return line.start + text_caret_nearest(ui, words_of(ui, text, line), offset, hand);
}

/* Up from the first line and down from the last are left to move the focus. */
static void read_keys(Ui *ui, TextField field, const TextLines *lines, int *caret)
{
    Input *input = ui->input;
    const int row = row_of(lines, *caret);
    const TextLine line = lines->items[row];
    const int step = row > 0 && input_take_repeating(input, INPUT_UP)
                         ? -1
                         : row + 1 < lines->count && input_take_repeating(input, INPUT_DOWN);
    if (step != 0) {
        *caret = caret_in(ui, field.text, lines->items[row + step], offset_in(ui, field.text, line, *caret));
    } else if (input->edit == EDIT_HOME || input->edit == EDIT_END) {
        *caret = input->edit == EDIT_HOME ? line.start : line.end;
    } else if (input_take_repeating(input, INPUT_CONFIRM)) {
        text_insert(ui, field, caret, "\n", true);
    } else {
        text_edit(ui, field, caret, true);
    }
}

static void draw_lines(Ui *ui, TextField field, const TextLines *lines, Rect page, Rect view)
{
    for (int row = (int)((view.y - page.y) / PITCH); page.y + row * PITCH < view.y + view.height; row++) {
        const Rect box = {page.x + MARGIN, page.y + row * PITCH + 3, page.width, PITCH};
        canvas_fill(ui->canvas, (Rect){page.x, box.y + PITCH - 6, page.width, 1},
                    colour_faded(THEME_BLUEPRINT, 0.22F));
        if (row == 0 && field.text[0] == '\0' && field.placeholder) {
            text_draw(ui->canvas, field.placeholder, rect_inset(box, 4, 0),
                      (TextStyle){FACE_BOOK_ITALIC, 21, colour_faded(THEME_INK_FAINT, 0.8F)});
        } else if (row < lines->count) {
            text_draw(ui->canvas, words_of(ui, field.text, lines->items[row]), box, hand);
        }
    }
}

bool ui_text_area(Ui *ui, const char *id, Rect rect, TextField field)
{
    const float width = rect.width - UI_SCROLL_BAR - 2 * MARGIN;
    const size_t old_length = strlen(field.text);
    int *caret = ui_is_focused(ui, id) ? text_take_caret(ui, id, field.text) : NULL;
    TextLines lines = {0};
    break_lines(ui, field.text, width, &lines);
    const int old_caret = caret ? *caret : 0;
    if (caret) {
        read_keys(ui, field, &lines, caret);
    }
    const bool changed = strlen(field.text) != old_length;
    if (changed) {
        break_lines(ui, field.text, width, &lines);
    }
    Rect page =
        ui_scroll_begin(ui, ui_printf(ui, "%s.scroll", id), rect, MAX(lines.count * PITCH + 4, rect.height));
    const Hotspot spot = ui_hotspot(
        ui, id, rect, (HotspotSpec){.keeps_sideways = true, .silent = true, .cursor = CURSOR_TEXT});
    if (spot.held) {
        ui_focus(ui, id);
        caret = text_take_caret(ui, id, field.text);
        const Point at = ui->input->pointer.at;
        const Rect placed = canvas_placed(ui->canvas, page);
        const int row = CLAMP((int)floorf((at.y - placed.y) / PITCH), 0, lines.count - 1);
        *caret = caret_in(ui, field.text, lines.items[row], at.x - placed.x - MARGIN);
    }
    draw_lines(ui, field, &lines, page, rect);
    if (caret) {
        const int row = row_of(&lines, *caret);
        const Rect mark = {page.x + MARGIN + offset_in(ui, field.text, lines.items[row], *caret),
                           page.y + row * PITCH + 5, 2, 23};
        canvas_fill(ui->canvas, mark, THEME_WAX);
        if (changed || *caret != old_caret) {
            ui_scroll_reveal(ui, rect_inset(mark, 0, -5));
        }
    }
    ui_scroll_end(ui);
    free(lines.items);
    return changed;
}
