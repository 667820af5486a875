/* Which widget has the keyboard, and how Tab and the arrows move it. */
#include "ui/ui_state.h"

#include "meanderley/rng.h"

#include <math.h>

void ui_focus(Ui *ui, const char *id)
{
    const uint64_t wanted = hash_text(id);
    ui->animating = ui->animating || ui->state->focused != wanted;
    ui->state->focused = wanted;
}

void ui_focus_default(Ui *ui, const char *id)
{
    const UiState *state = ui->state;
    const bool gone = state->last_widgets.count > 0 && !widgets_find(&state->last_widgets, state->focused);
    if (state->focused == 0 || gone) {
        ui_focus(ui, id);
    }
}

void ui_focus_clear(Ui *ui)
{
    ui->state->focused = 0;
}

bool ui_is_focused(const Ui *ui, const char *id)
{
    return ui->state->focused == hash_text(id);
}

bool ui_is_noticed(const Ui *ui, const char *id)
{
    return (ui->state->keyboard_in_use ? ui->state->focused : ui->state->hovered) == hash_text(id);
}

void ui_keep_arrows(Ui *ui)
{
    ui->state->arrows_kept = true;
}

/* With no current widget, the first, or backwards the last. */
static const Widget *next_in_order(const Widgets *widgets, const Widget *current, bool backwards)
{
    const int count = widgets->count;
    int at = current ? (int)(current - widgets->items) : backwards ? 0 : -1;
    for (int tried = 0; tried < count; tried++) {
        at = (at + (backwards ? count - 1 : 1)) % count;
        if (widgets->items[at].takes_focus) {
            return &widgets->items[at];
        }
    }
    return NULL;
}

static Rect transposed(Rect rect)
{
    return (Rect){rect.y, rect.x, rect.height, rect.width};
}

/* How far `to` is below `from` (or above, for a negative sign), with straying sideways counted against it. */
static float distance_down(Rect from, Rect to, float sign)
{
    const float along = (rect_centre(to).y - rect_centre(from).y) * sign;
    if (along < MIN(from.height, to.height) / 2) {
        return INFINITY;
    }
    const float across = fabsf(rect_centre(to).x - rect_centre(from).x);
    const float apart = MAX(across - (from.width + to.width) / 2, 0);
    return along + 3 * apart + across / 100;
}

static const Widget *nearest_towards(const Widgets *widgets, const Widget *current, InputCommand arrow)
{
    const bool sideways = arrow == INPUT_LEFT || arrow == INPUT_RIGHT;
    const float sign = arrow == INPUT_DOWN || arrow == INPUT_RIGHT ? 1 : -1;
    const Widget *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < widgets->count; i++) {
        const Widget *widget = &widgets->items[i];
        float distance = sideways ? distance_down(transposed(current->whole), transposed(widget->whole), sign)
                                  : distance_down(current->whole, widget->whole, sign);
        /* Rows scrolled out of sight come before whatever is drawn over the place where they would be. */
        distance += widget->scrolled == current->scrolled ? 0 : 1000;
        if (widget->takes_focus && distance < least) {
            least = distance;
            nearest = widget;
        }
    }
    return nearest;
}

static const Widget *wanted_widget(Ui *ui, const Widget *current)
{
    const Widgets *widgets = &ui->state->last_widgets;
    if (input_take_repeating(ui->input, INPUT_NEXT)) {
        return next_in_order(widgets, current, ui->input->shift);
    }
    if (ui->state->arrows_kept || (current && current->keeps_arrows)) {
        return NULL;
    }
    const InputCommand last = current && current->keeps_sideways ? INPUT_DOWN : INPUT_RIGHT;
    for (InputCommand arrow = INPUT_UP; arrow <= last; arrow++) {
        if (input_take_repeating(ui->input, arrow)) {
            return current ? nearest_towards(widgets, current, arrow) : next_in_order(widgets, NULL, false);
        }
    }
    return NULL;
}

void focus_navigate(Ui *ui)
{
    UiState *state = ui->state;
    const Widget *wanted = wanted_widget(ui, widgets_find(&state->last_widgets, state->focused));
    state->focus_moved = wanted != NULL;
    if (wanted) {
        state->focused = wanted->id;
        ui->sound = "tick";
    }
}
