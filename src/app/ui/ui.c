#include "ui/ui_state.h"

#include "meanderley/rng.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GLOW_TWEEN = 1, SINK_TWEEN, TIP_TWEEN };

static const float glow_seconds = 0.14F;
static const float sink_seconds = 0.07F;
static const float tip_seconds = 0.9F;

void ui_init(Ui *ui, Canvas *canvas, Input *input, const TextTable *strings)
{
    *ui = (Ui){.canvas = canvas,
               .input = input,
               .strings = strings,
               .state = memory_new(1, sizeof(UiState)),
               .sheets = sheets_new()};
}

static void state_release(UiState *state)
{
    free(state->widgets.items);
    free(state->last_widgets.items);
    free(state->tweens.items);
}

void ui_free(Ui *ui)
{
    state_release(ui->state);
    free(ui->state);
    sheets_free(ui->sheets);
    arena_free(&ui->arena);
}

const char *ui_text(const Ui *ui, const char *key)
{
    return text_get(ui->strings, key);
}

const char *ui_printf(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *string = arena_new(&ui->arena, size, 1);
    va_start(arguments, format);
    vsnprintf(string, size, format, arguments);
    va_end(arguments);
    return string;
}

const char *ui_binding_label(Ui *ui, Binding binding)
{
    if (binding == NO_BINDING) {
        return ui_text(ui, "key.none");
    }
    char *name = binding_codec.to_text(&binding);
    const char *wording = text_find(ui->strings, ui_printf(ui, "key.%s", name));
    const char *cap = wording ? wording : binding_key_cap(binding);
    const char *label = arena_string(&ui->arena, cap[0] ? cap : name);
    free(name);
    return label;
}

const char *ui_command_label(Ui *ui, InputCommand command)
{
    const Input *input = ui->input;
    return ui_binding_label(
        ui, (input->pad.in_use ? bindings_first_on_pad : bindings_first)(input->bindings, command));
}

const char *ui_format_keys(Ui *ui, const char *key, const TextArg *args, int arg_count)
{
    TextArg *blanks = arena_new(&ui->arena, arg_count + INPUT_COMMAND_COUNT, sizeof *blanks);
    int count = 0;
    for (; count < arg_count; count++) {
        blanks[count] = args[count];
    }
    for (InputCommand command = 0; command < INPUT_COMMAND_COUNT; command++) {
        if (strstr(ui_text(ui, key), input_command_names[command])) {
            blanks[count++] = (TextArg){ui_printf(ui, "key_%s", input_command_names[command]),
                                        ui_command_label(ui, command)};
        }
    }
    return text_format(&ui->arena, ui->strings, key, blanks, count);
}

const char *ui_command_name(Ui *ui, InputCommand command)
{
    return ui_text(ui, ui_printf(ui, "input.%s", input_command_names[command]));
}

/* Goes by the last update's widgets, since a later one may lie over an earlier one. */
static void follow_pointer(UiState *state, const Pointer *pointer)
{
    state->hovered = 0;
    state->pointer_covered = false;
    bool spares_focus = false;
    for (int i = 0; i < state->last_widgets.count; i++) {
        const Widget *widget = &state->last_widgets.items[i];
        if (widget->takes_pointer && rect_contains(widget->visible, pointer->at)) {
            state->hovered = widget->id;
            state->pointer_covered = true;
            spares_focus = widget->spares_focus;
        }
    }
    if (pointer->pressed) {
        state->held = state->hovered;
        state->held_on_cover = state->pointer_covered;
        state->focused = spares_focus ? state->focused : 0;
    } else if (pointer->down || pointer->released) {
        state->hovered = state->hovered == state->held ? state->held : 0;
        state->pointer_covered = state->held_on_cover;
    } else {
        state->held = 0;
    }
}

void ui_begin(Ui *ui, float seconds)
{
    UiState *state = ui->state;
    const Pointer *pointer = &ui->input->pointer;
    arena_free(&ui->arena);
    ui->bounds = canvas_bounds(ui->canvas);
    ui->seconds = seconds;
    ui->cursor = CURSOR_ARROW;
    ui->sound = NULL;
    ui->animating = false;
    state->widgets.count = 0;
    state->arrows_kept = false;
    state->typing = false;
    state->surface = SURFACE_NIGHT;
    state->tooltip.string = NULL;
    if (pointer->pressed || pointer->moved.x != 0 || pointer->moved.y != 0) {
        state->keyboard_in_use = false;
    } else if (ui->input->struck != NO_BINDING &&
               (ui->input->struck < MOUSE_BINDING || (ui->input->pad.in_use && !ui->input->pad.pointing))) {
        state->keyboard_in_use = true;
    }
    follow_pointer(state, pointer);
}

void ui_end(Ui *ui)
{
    UiState *state = ui->state;
    tooltip_draw(ui);
    tweens_sweep(state);
    const Widgets spare = state->last_widgets;
    state->last_widgets = state->widgets;
    state->widgets = spare;
    ui->input->typing = state->typing;
    focus_navigate(ui);

    /* If something has just appeared under a resting pointer, it needs one more update to notice. */
    const uint64_t hovered = state->hovered;
    const Pointer *pointer = &ui->input->pointer;
    if (!pointer->down) {
        follow_pointer(state, &(Pointer){.at = pointer->at});
        ui->animating = ui->animating || state->hovered != hovered;
    }
}

uint64_t ui_change_screen(Ui *ui, uint64_t focus)
{
    UiState *state = ui->state;
    const uint64_t old = state->focused;
    state->focused = focus;
    state->held = 0;
    state->held_on_cover = true;
    state->last_widgets.count = 0;
    state->tweens.count = 0;
    return old;
}

void ui_pose(Ui *ui, void (*update)(void *context), void *context)
{
    const Ui live = *ui;
    const Input live_input = *ui->input;
    UiState posed = {0};
    *ui->input = (Input){.pointer.at = {-1, -1}, .bindings = live_input.bindings};
    ui->state = &posed;
    ui->arena = (Arena){0};
    ui->instant = true;
    ui_begin(ui, 0);
    update(context);
    state_release(&posed);
    arena_free(&ui->arena);
    *ui = live;
    *ui->input = live_input;
}

static Widget place_widget(const Ui *ui, Rect rect)
{
    const Rect whole = canvas_placed(ui->canvas, rect);
    return (Widget){.whole = whole, .visible = rect_overlap(whole, canvas_clip_rect(ui->canvas))};
}

void ui_block(Ui *ui, Rect rect)
{
    Widget block = place_widget(ui, rect);
    block.takes_pointer = true;
    LIST_PUSH(ui->state->widgets, block);
}

static void offer_tip(Ui *ui, uint64_t id, Rect rect, const char *tip, bool wanted)
{
    /* The first part of the tween is the wait. */
    const float wait = 0.85F;
    if (tip && wanted) {
        const float shown = tween_switch(ui, hash_mix(id, TIP_TWEEN), true, tip_seconds);
        ui_tooltip(ui, rect, tip);
        ui->state->tooltip.opacity = (shown - wait) / (1 - wait);
    }
}

Hotspot ui_hotspot(Ui *ui, const char *id, Rect rect, HotspotSpec spec)
{
    UiState *state = ui->state;
    const Pointer *pointer = &ui->input->pointer;
    Widget widget = place_widget(ui, rect);
    widget.id = hash_text(id);
    widget.takes_pointer = !spec.focus_only;
    widget.spares_focus = spec.spares_focus;
    widget.takes_focus = !spec.pointer_only;
    widget.keeps_sideways = spec.keeps_sideways;
    widget.keeps_arrows = spec.keeps_arrows;
    LIST_PUSH(state->widgets, widget);

    const bool has_focus = state->focused == widget.id;
    const bool grasped = state->held == widget.id;
    Hotspot spot = {.hovered = state->hovered == widget.id && !state->keyboard_in_use,
                    .focused = has_focus && state->keyboard_in_use,
                    .pressed = grasped && pointer->pressed && !spec.disabled,
                    .held = grasped && pointer->down && !spec.disabled};
    const bool tried = (grasped && pointer->released && state->hovered == widget.id) ||
                       (has_focus && input_take(ui->input, INPUT_CONFIRM));
    spot.activated = tried && !spec.disabled;
    if (tried && !spec.silent) {
        ui->sound = spec.disabled ? "refusal" : "press";
    }
    if (spot.hovered || spot.held) {
        ui->cursor = spec.disabled ? CURSOR_NO : spec.cursor == CURSOR_ARROW ? CURSOR_HAND : spec.cursor;
    }
    const bool noticed = spot.hovered || spot.focused;
    spot.glow = tween_switch(ui, hash_mix(widget.id, GLOW_TWEEN), noticed, glow_seconds);
    spot.sink = tween_switch(ui, hash_mix(widget.id, SINK_TWEEN), spot.held, sink_seconds);
    offer_tip(ui, widget.id, rect, spec.disabled && !spec.says_why ? spec.disabled : spec.tip,
              noticed && !spot.held);
    return spot;
}

bool ui_has_pointer(const Ui *ui)
{
    return ui->state->pointer_covered;
}

bool ui_keyboard_in_use(const Ui *ui)
{
    return ui->state->keyboard_in_use;
}

const Widget *widgets_find(const Widgets *widgets, uint64_t id)
{
    for (int i = 0; i < widgets->count && id != 0; i++) {
        if (widgets->items[i].id == id) {
            return &widgets->items[i];
        }
    }
    return NULL;
}

bool ui_find(const Ui *ui, const char *id, Rect *whole, Rect *visible)
{
    const Widget *widget = widgets_find(&ui->state->last_widgets, hash_text(id));
    if (widget) {
        *whole = widget->whole;
        *visible = widget->visible;
    }
    return widget != NULL;
}
