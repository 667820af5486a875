#include "ui/ui_state.h"

enum { MAX_WIDTH = 320, PADDING_X = 12, PADDING_Y = 7, DISTANCE = 8 };

void ui_tooltip(Ui *ui, Rect anchor, const char *string)
{
    ui->state->tooltip.string = arena_string(&ui->arena, string);
    ui->state->tooltip.anchor = canvas_placed(ui->canvas, anchor);
    ui->state->tooltip.opacity = 1;
    ui->state->tooltip.above = false;
}

void ui_tooltip_above(Ui *ui, Rect anchor, const char *string)
{
    ui_tooltip(ui, anchor, string);
    ui->state->tooltip.above = true;
}

/* On the chosen side of the anchor if there is room, otherwise on the other, and always on screen. */
static Rect place_note(Rect anchor, Size size, Rect screen, bool rather_above)
{
    const float below = anchor.y + anchor.height + DISTANCE;
    const float above = anchor.y - DISTANCE - size.height;
    const bool goes_above = rather_above ? above >= screen.y : below + size.height > screen.y + screen.height;
    const float top = goes_above ? above : below;
    const float left = rect_centre(anchor).x - size.width / 2;
    return (Rect){CLAMP(left, screen.x, screen.x + screen.width - size.width), MAX(top, screen.y), size.width,
                  size.height};
}

static TextStyle note_style(void)
{
    return (TextStyle){FACE_BOOK, 18, THEME_INK, ALIGN_CENTRE, false};
}

static Rect note_rect(Ui *ui)
{
    const UiState *state = ui->state;
    const Size text = text_measure_wrapped(ui->canvas, state->tooltip.string, MAX_WIDTH, note_style());
    return place_note(state->tooltip.anchor, (Size){text.width + 2 * PADDING_X, text.height + 2 * PADDING_Y},
                      rect_inset(ui->bounds, DISTANCE, DISTANCE), state->tooltip.above);
}

void ui_tooltip_keep_off(Ui *ui, Rect rect)
{
    UiState *state = ui->state;
    const Rect covered = state->tooltip.string ? rect_overlap(note_rect(ui), rect) : (Rect){0};
    if (covered.width > 0 && covered.height > 0) {
        state->tooltip.anchor.y = rect.y;
        state->tooltip.anchor.height = rect.height;
        state->tooltip.above = false;
    }
}

void tooltip_draw(Ui *ui)
{
    const UiState *state = ui->state;
    if (!state->tooltip.string || state->tooltip.opacity <= 0) {
        return;
    }
    Canvas *canvas = ui->canvas;
    const Rect note = note_rect(ui);
    canvas_save(canvas);
    canvas_fade(canvas, state->tooltip.opacity);
    canvas_shadow(canvas, rect_moved(note, 0, 3), 7, colour_faded(THEME_NIGHT, 0.6F));
    theme_sheet(ui, note, SURFACE_PAPER);
    canvas_frame(canvas, rect_inset(note, 2, 2), 0, 1, colour_faded(THEME_INK, 0.5F));
    text_draw_wrapped(canvas, state->tooltip.string, rect_inset(note, PADDING_X, PADDING_Y), note_style());
    canvas_restore(canvas);
}
