#include "ui/ui_state.h"
#include "ui/widgets.h"

#include "meanderley/rng.h"

#include <math.h>

enum {
    MIN_THUMB = 32,
    WHEEL_STEP = 66,
    CLIP_SLACK = 5,
    FOLD_DEPTH = 14,
    OFFSET_MEMORY = 100,
    HEIGHT_MEMORY,
    ENDLESS = 1 << 16
};

/* Where it is scrolling to, remembered as a tween that is never run. */
static float *wanted_offset(Ui *ui)
{
    return &tween_get(ui, hash_mix(hash_text(ui->state->scroll.id), OFFSET_MEMORY), 0)->to;
}

static float scroll_range(const UiState *state)
{
    return MAX(state->scroll.content_height - state->scroll.rect.height, 0);
}

static void scroll_to(Ui *ui, float offset)
{
    const float limited = CLAMP(offset, 0, scroll_range(ui->state));
    float *wanted = wanted_offset(ui);
    ui->animating = ui->animating || *wanted != limited;
    *wanted = limited;
}

Rect ui_scroll_begin(Ui *ui, const char *id, Rect rect, float content_height)
{
    UiState *state = ui->state;
    state->scroll.id = arena_string(&ui->arena, id);
    state->scroll.rect = rect;
    state->scroll.surface = state->surface;
    state->scroll.content_height = content_height;
    state->scroll.first_widget = state->widgets.count;
    Pointer *pointer = &ui->input->pointer;
    float offset = *wanted_offset(ui);
    if (rect_contains(canvas_placed(ui->canvas, rect), pointer->at)) {
        offset -= pointer->wheel * WHEEL_STEP;
        pointer->wheel = 0;
    }
    scroll_to(ui, offset);
    state->scroll.offset = ui_tween(ui, id, *wanted_offset(ui), 0.15F);
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, rect_inset(rect, -CLIP_SLACK, scroll_range(state) > 0 ? 0 : -CLIP_SLACK));
    rect_cut_right(&rect, scroll_range(state) > 0 ? UI_SCROLL_BAR : 0);
    return (Rect){rect.x, rect.y - state->scroll.offset, rect.width, content_height};
}

static void reveal(Ui *ui, Rect view, Rect rect)
{
    const float above = MAX(view.y - rect.y, 0);
    const float below = MAX(rect.y + rect.height - view.y - view.height, 0);
    scroll_to(ui, ui->state->scroll.offset + (above > 0 ? -above : below));
}

void ui_scroll_reveal(Ui *ui, Rect rect)
{
    reveal(ui, ui->state->scroll.rect, rect);
}

/* Marks the widgets inside, brings a newly focused one into view, and tells whether any can take focus. */
static bool follow_focus(Ui *ui)
{
    UiState *state = ui->state;
    const Rect view = rect_inset(canvas_placed(ui->canvas, state->scroll.rect), 0, THEME_GAP);
    bool focusable = false;
    for (int i = state->scroll.first_widget; i < state->widgets.count; i++) {
        Widget *widget = &state->widgets.items[i];
        widget->scrolled = true;
        widget->scroll_area = view;
        focusable = focusable || widget->takes_focus;
        if (state->focus_moved && widget->id == state->focused) {
            reveal(ui, view, widget->whole);
        }
    }
    return focusable;
}

/* Over plain text the bar takes the focus, so that the keyboard can scroll it. */
static void run_bar(Ui *ui, bool takes_focus)
{
    const UiState *state = ui->state;
    const char *id = state->scroll.id;
    const float range = scroll_range(state);
    Rect rect = state->scroll.rect;
    const Rect bar = rect_cut_right(&rect, UI_SCROLL_BAR - 4);
    const HotspotSpec spec = {.pointer_only = !takes_focus, .silent = true};
    const Hotspot spot = ui_hotspot(ui, id, bar, spec);
    const float thumb = MAX(bar.height * bar.height / state->scroll.content_height, MIN_THUMB);
    if (spot.held) {
        const float along = ui->input->pointer.at.y - canvas_placed(ui->canvas, bar).y - thumb / 2;
        scroll_to(ui, along / MAX(bar.height - thumb, 1) * range);
    }
    if (ui_is_focused(ui, id)) {
        const float offset = *wanted_offset(ui);
        if (offset > 0 && input_take_repeating(ui->input, INPUT_UP)) {
            scroll_to(ui, offset - WHEEL_STEP);
        } else if (offset < range && input_take_repeating(ui->input, INPUT_DOWN)) {
            scroll_to(ui, offset + WHEEL_STEP);
        }
    }
    canvas_fill(ui->canvas, rect_centred(bar, 2, bar.height), colour_faded(theme_ink(ui), 0.3F));
    const float top = bar.y + (bar.height - thumb) * state->scroll.offset / range;
    const Rect handle = {rect_centre(bar).x - 5, top, 10, thumb};
    theme_brass(ui, handle, 5, spot.glow);
    if (spot.focused) {
        theme_focus_marks(ui, handle);
    }
}

/* Where there is more to see, it slides under a fold, and so does not look merely cut off. */
static void draw_fold(Ui *ui, float hidden, bool below)
{
    Rect view = ui->state->scroll.rect;
    rect_cut_right(&view, UI_SCROLL_BAR);
    view = rect_inset(view, -CLIP_SLACK, 0);
    const float strength = MIN(hidden / FOLD_DEPTH, 1);
    const bool on_paper = ui->state->scroll.surface == SURFACE_PAPER;
    const Colour shade = on_paper ? THEME_RGB(0x4a3418) : THEME_NIGHT;
    const Colour deep = colour_faded(shade, strength * (on_paper ? 0.3F : 0.7F));
    Rect fold = (below ? rect_cut_bottom : rect_cut_top)(&view, FOLD_DEPTH);
    canvas_gradient(ui->canvas, fold, below ? colour_faded(shade, 0) : deep,
                    below ? deep : colour_faded(shade, 0));
    canvas_fill(ui->canvas, (below ? rect_cut_bottom : rect_cut_top)(&fold, 1),
                colour_faded(on_paper ? THEME_INK : THEME_CHALK_FAINT, strength * 0.55F));
}

void ui_scroll_end(Ui *ui)
{
    canvas_restore(ui->canvas);
    const float offset = ui->state->scroll.offset;
    if (offset > 0) {
        draw_fold(ui, offset, false);
    }
    if (offset < scroll_range(ui->state)) {
        draw_fold(ui, scroll_range(ui->state) - offset, true);
    }
    const bool focusable = follow_focus(ui);
    if (scroll_range(ui->state) > 0) {
        run_bar(ui, !focusable);
    }
}

static float *flow_height(Ui *ui, const char *id)
{
    return &tween_get(ui, hash_mix(hash_text(id), HEIGHT_MEMORY), 0)->to;
}

Rect ui_flow_begin(Ui *ui, const char *id, Rect rect)
{
    /* The bar's room is always kept, or its coming would change the height that called for it. */
    const Rect area = ui_scroll_begin(ui, id, rect, *flow_height(ui, id));
    return (Rect){area.x, area.y, rect.width - UI_SCROLL_BAR, ENDLESS};
}

void ui_flow_end(Ui *ui, Rect rest)
{
    float *height = flow_height(ui, ui->state->scroll.id);
    ui->animating = ui->animating || *height != ENDLESS - rest.height;
    *height = ENDLESS - rest.height;
    ui_scroll_end(ui);
}

bool ui_find_scroll(const Ui *ui, const char *id, Rect *area)
{
    const Widget *widget = widgets_find(&ui->state->last_widgets, hash_text(id));
    if (widget) {
        *area = widget->scroll_area;
    }
    return widget && widget->scrolled;
}
