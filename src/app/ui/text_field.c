#include "ui/text_edit.h"
#include "ui/ui_state.h"

#include "meanderley/rng.h"

#include <SDL.h>
#include <math.h>
#include <string.h>
#include <utf8proc.h>

enum { PADDING = 12 };

int text_step_forward(const char *text, int at)
{
    int32_t previous = -1;
    int32_t break_state = 0;
    while (text[at]) {
        int32_t code = 0;
        const int length = (int)utf8proc_iterate((const uint8_t *)text + at, -1, &code);
        if (previous >= 0 && utf8proc_grapheme_break_stateful(previous, code, &break_state)) {
            break;
        }
        at += MAX(length, 1);
        previous = code;
    }
    return at;
}

static int step_back(const char *text, int at)
{
    int start = 0;
    while (text_step_forward(text, start) < at) {
        start = text_step_forward(text, start);
    }
    return start;
}

static void erase(char *text, int from, int to)
{
    memmove(text + from, text + to, strlen(text + to) + 1);
}

/* Tabs become spaces, and other controls are dropped. */
static const char *printable(Ui *ui, const char *text, bool many_lines)
{
    char *kept = arena_string(&ui->arena, text);
    int length = 0;
    for (; *text && (many_lines || (*text != '\n' && *text != '\r')); text++) {
        if ((unsigned char)*text >= ' ' || *text == '\n' || *text == '\t') {
            kept[length++] = (char)(*text == '\t' ? ' ' : *text);
        }
    }
    kept[length] = '\0';
    return kept;
}

void text_insert(Ui *ui, TextField field, int *caret, const char *added, bool many_lines)
{
    added = printable(ui, added, many_lines);
    const int length = (int)strlen(added);
    const int old_length = (int)strlen(field.text);
    if (length > 0 && (old_length + length >= field.capacity ||
                       utf8proc_decompose((const uint8_t *)added, length, NULL, 0, 0) < 0)) {
        ui->sound = "refusal";
        return;
    }
    memmove(field.text + *caret + length, field.text + *caret, old_length - *caret + 1);
    memcpy(field.text + *caret, added, length);
    *caret += length;
}

void text_edit(Ui *ui, TextField field, int *caret, bool many_lines)
{
    char *text = field.text;
    const int old = *caret;
    switch (ui->input->edit) {
    case EDIT_NONE:
        text_insert(ui, field, caret, ui->input->typed, many_lines);
        break;
    case EDIT_LEFT:
        *caret = step_back(text, old);
        break;
    case EDIT_RIGHT:
        *caret = text_step_forward(text, old);
        break;
    case EDIT_HOME:
        *caret = 0;
        break;
    case EDIT_END:
        *caret = (int)strlen(text);
        break;
    case EDIT_BACKSPACE:
        *caret = step_back(text, old);
        erase(text, *caret, old);
        break;
    case EDIT_DELETE:
        erase(text, old, text_step_forward(text, old));
        break;
    case EDIT_PASTE: {
        char *pasted = SDL_GetClipboardText();
        text_insert(ui, field, caret, pasted, many_lines);
        SDL_free(pasted);
        break;
    }
    default:
        break;
    }
}

float text_caret_offset(Ui *ui, const char *text, int at, TextStyle style)
{
    return text_width(ui->canvas, ui_printf(ui, "%.*s", at, text), style);
}

int text_caret_nearest(Ui *ui, const char *text, float offset, TextStyle style)
{
    int at = 0;
    while (text[at]) {
        const int next = text_step_forward(text, at);
        if (text_caret_offset(ui, text, at, style) + text_caret_offset(ui, text, next, style) > 2 * offset) {
            break;
        }
        at = next;
    }
    return at;
}

int *text_take_caret(Ui *ui, const char *id, const char *text)
{
    UiState *state = ui->state;
    const int length = (int)strlen(text);
    /* The same field may come to hold another text, where the old place could be inside a character. */
    const uint64_t field = hash_mix(hash_text(id), (uintptr_t)text);
    const bool kept =
        state->caret.field == field && state->caret.at <= length && (text[state->caret.at] & 0xc0) != 0x80;
    state->caret.at = kept ? state->caret.at : length;
    state->caret.field = field;
    state->typing = true;
    return &state->caret.at;
}

static void draw_slip(Ui *ui, Rect rect, float lit)
{
    canvas_rounded_gradient(ui->canvas, rect, 4, THEME_RGB(0xebe0c6), THEME_RGB(0xfffaec));
    canvas_frame(ui->canvas, rect, 4, 1 + lit, colour_mixed(THEME_INK_FAINT, THEME_RGB(0xb3843a), lit));
}

bool ui_text_field(Ui *ui, const char *id, Rect rect, TextField field)
{
    const HotspotSpec spec = {.keeps_sideways = true, .silent = true, .cursor = CURSOR_TEXT};
    const Hotspot spot = ui_hotspot(ui, id, rect, spec);
    const Rect line = rect_inset(rect, PADDING, 0);
    /* A long entry shrinks, so that all of it can be read at once. */
    TextStyle style = {FACE_BOOK, 22, THEME_INK, ALIGN_LEFT, false};
    while (style.size > 6 && text_width(ui->canvas, field.text, style) > line.width) {
        style.size--;
    }
    if (spot.pressed) {
        ui_focus(ui, id);
    }
    const bool editing = ui_is_focused(ui, id);
    draw_slip(ui, rect, editing ? 1 : spot.glow / 2);
    if (editing) {
        int *caret = text_take_caret(ui, id, field.text);
        if (spot.held) {
            const float offset = ui->input->pointer.at.x - canvas_placed(ui->canvas, line).x;
            *caret = text_caret_nearest(ui, field.text, offset, style);
        }
        text_edit(ui, field, caret, false);
        const float x = line.x + text_caret_offset(ui, field.text, *caret, style);
        canvas_fill(ui->canvas, rect_around((Point){x, rect_centre(line).y}, 2, 24), THEME_WAX);
    }
    if (field.text[0] == '\0' && field.placeholder) {
        const TextStyle faint = {FACE_BOOK_ITALIC, 21, colour_faded(THEME_INK_FAINT, 0.8F), ALIGN_LEFT,
                                 false};
        text_draw(ui->canvas, field.placeholder, rect_inset(line, 4, 0), faint);
    }
    text_draw(ui->canvas, field.text, line, style);
    return spot.activated && !ui->input->pointer.released;
}
