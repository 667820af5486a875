/* Widgets that are a label and a control in a row: toggles, sliders and choices. */
#include "ui/widgets.h"

#include <math.h>

enum { PADDING = 10, KNOB = 22, READING_WIDTH = 66 };

static Rect control_of(Rect row, const char *label)
{
    Rect inside = rect_inset(row, PADDING, 0);
    return label ? rect_cut_right(&inside, inside.width * 0.55F) : inside;
}

static void draw_row(Ui *ui, Rect row, const char *label, float control_width, Hotspot spot)
{
    if (spot.glow > 0) {
        canvas_rounded(ui->canvas, row, 5, colour_faded(THEME_BRASS, 0.2F * spot.glow));
    }
    if (label) {
        Rect room = rect_inset(row, PADDING, 0);
        rect_cut_right(&room, control_width + THEME_GAP);
        text_draw(ui->canvas, label, room, theme_text(ui, TEXT_LABEL, ALIGN_LEFT));
    }
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(row, 3, 3));
    }
}

static void draw_knob(Ui *ui, Point centre, float glow)
{
    canvas_circle(ui->canvas, (Point){centre.x, centre.y + 2}, KNOB / 2.0F, colour_faded(THEME_NIGHT, 0.35F));
    theme_brass(ui, rect_around(centre, KNOB, KNOB), KNOB / 2.0F, glow);
    canvas_ring(ui->canvas, centre, KNOB / 5.0F, 1, colour_faded(THEME_BRASS_DARK, 0.7F));
}

/* -1, 0 or 1. */
static int sideways_step(Ui *ui, const char *id)
{
    if (!ui_is_focused(ui, id)) {
        return 0;
    }
    return input_take_repeating(ui->input, INPUT_LEFT) ? -1 : input_take_repeating(ui->input, INPUT_RIGHT);
}

bool ui_toggle(Ui *ui, const char *id, Rect rect, const char *label, bool *value)
{
    const float width = 48;
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){0});
    *value = *value != spot.activated;
    draw_row(ui, rect, label, width + READING_WIDTH, spot);
    Rect control = control_of(rect, label);
    text_draw(ui->canvas, ui_text(ui, *value ? "ui.on" : "ui.off"), rect_cut_right(&control, READING_WIDTH),
              theme_text(ui, TEXT_LABEL, ALIGN_RIGHT));
    const Rect track = rect_centred(rect_cut_right(&control, width), width, KNOB - 6);
    const float slide = ui_tween(ui, id, *value, 0.16F);
    theme_meter(ui, track, slide);
    draw_knob(ui, (Point){track.x + KNOB / 2.0F - 2 + slide * (width - KNOB + 4), rect_centre(track).y},
              spot.glow);
    return spot.activated;
}

bool ui_slider(Ui *ui, const char *id, Rect rect, Slider slider, int *value)
{
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){.keeps_sideways = true, .silent = true});
    Rect control = control_of(rect, slider.label);
    draw_row(ui, rect, slider.label, control.width, spot);
    const Rect reading = rect_cut_right(&control, slider.reading ? READING_WIDTH : 0);
    const Rect track = rect_centred(control, control.width - KNOB, 8);
    const float span = slider.max - slider.min;

    int wanted = *value + slider.step * sideways_step(ui, id);
    const Pointer *pointer = &ui->input->pointer;
    if (spot.held && pointer->pressed_at.x >= canvas_placed(ui->canvas, control).x) {
        const Rect placed = canvas_placed(ui->canvas, track);
        wanted = slider.min +
                 slider.step * (int)lroundf((pointer->at.x - placed.x) / placed.width * span / slider.step);
    }
    wanted = CLAMP(wanted, slider.min, slider.max);
    const bool changed = wanted != *value;
    if (changed) {
        *value = wanted;
        ui->sound = "tick";
    }

    const float share = ui_tween(ui, id, (wanted - slider.min) / span, 0.08F);
    theme_meter(ui, track, share);
    draw_knob(ui, (Point){track.x + track.width * share, rect_centre(track).y}, spot.glow);
    if (slider.reading) {
        text_draw(ui->canvas, slider.reading, reading, theme_text(ui, TEXT_LABEL, ALIGN_RIGHT));
    }
    return changed;
}

/* Returns `step` when it is clicked. */
static int step_arrow(Ui *ui, const char *id, Rect rect, int step)
{
    const char *arrow_id = ui_printf(ui, "%s.%s", id, step < 0 ? "previous" : "next");
    const Hotspot spot = ui_hotspot(ui, arrow_id, rect, (HotspotSpec){.pointer_only = true});
    const Point centre = rect_centre(rect);
    const float reach = 7 + 2 * spot.glow;
    const Point head[] = {{centre.x + step * reach, centre.y},
                          {centre.x - step * reach * 0.7F, centre.y - reach},
                          {centre.x - step * reach * 0.2F, centre.y},
                          {centre.x - step * reach * 0.7F, centre.y + reach}};
    canvas_polygon(ui->canvas, head, COUNT_OF(head), theme_accent(ui));
    return spot.activated ? step : 0;
}

bool ui_choice(Ui *ui, const char *id, Rect rect, Choice choice, int *index)
{
    const float arrow_width = 34;
    const Hotspot spot = ui_hotspot(ui, id, rect, (HotspotSpec){.keeps_sideways = true});
    Rect control = control_of(rect, choice.label);
    draw_row(ui, rect, choice.label, control.width, spot);
    int step = spot.activated + sideways_step(ui, id);
    step += step_arrow(ui, id, rect_cut_left(&control, arrow_width), -1);
    step += step_arrow(ui, id, rect_cut_right(&control, arrow_width), 1);
    if (step != 0) {
        *index = (*index + step + choice.count) % choice.count;
        ui->sound = "press";
    }
    text_draw(ui->canvas, choice.options[*index], control, theme_text(ui, TEXT_LABEL, ALIGN_CENTRE));
    return step != 0;
}
