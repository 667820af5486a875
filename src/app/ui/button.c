#include "ui/ui_state.h"
#include "ui/widgets.h"

enum { ICON_SIZE = 26, ICON_GAP = 8, PADDING = 24, RADIUS = 5 };

static TextStyle label_style(const Ui *ui, Button button)
{
    TextStyle style = theme_text(ui, TEXT_LABEL, ALIGN_CENTRE);
    if (button.primary) {
        style.face = FACE_LABEL_BOLD;
        style.colour = THEME_RGB(0x2a1c0a);
    }
    return style;
}

float ui_button_width(Ui *ui, Button button)
{
    if (!button.label) {
        return THEME_ROW;
    }
    return text_width(ui->canvas, button.label, label_style(ui, button)) + 2 * PADDING +
           (button.icon ? ICON_SIZE + ICON_GAP : 0);
}

static void draw_fitting(Ui *ui, Rect rect, Button button, float glow)
{
    Canvas *canvas = ui->canvas;
    const Rect disc = rect_fitted(rect, 1);
    const Rect face = rect_inset(disc, 3.5F, 3.5F);
    const Colour top = colour_mixed(THEME_RGB(0x1a2c4a), THEME_RGB(0x35608f), button.selected ? 1 : glow);
    canvas_circle(canvas, rect_centre(rect_moved(disc, 0, 2)), disc.width / 2 + 1,
                  colour_faded(THEME_NIGHT, 0.4F));
    theme_brass(ui, disc, disc.width / 2, glow);
    if (!button.primary) {
        canvas_rounded_gradient(canvas, face, face.width / 2, top, colour_mixed(top, THEME_NIGHT, 0.6F));
    }
    if (button.icon) {
        canvas_icon(canvas, button.icon, rect_inset(disc, disc.width * 0.19F, disc.width * 0.19F),
                    COLOUR_WHITE);
    }
}

static void draw_plate(Ui *ui, Rect rect, float glow)
{
    canvas_shadow(ui->canvas, rect_moved(rect, 0, 3), 4, colour_faded(THEME_NIGHT, 0.5F));
    theme_brass(ui, rect, RADIUS, glow);
    const float middle = rect_centre(rect).y;
    theme_stud(ui, (Point){rect.x + 12, middle}, 3.5F);
    theme_stud(ui, (Point){rect.x + rect.width - 12, middle}, 3.5F);
}

/* A box ruled in the surface's ink, which brass washes over on hover. */
static void draw_ruled(Ui *ui, Rect rect, Button button, float glow)
{
    Canvas *canvas = ui->canvas;
    const Colour ink = theme_ink(ui);
    const float wash = button.selected ? 0.3F + 0.1F * glow : 0.26F * glow;
    const Colour fill =
        colour_mixed(colour_faded(ink, 0.06F), colour_faded(THEME_BRASS, wash), MIN(4 * wash, 1));
    /* It may stand straight on a picture, which must not show through its label. */
    if (ui->state->surface == SURFACE_NIGHT) {
        canvas_rounded(canvas, rect, RADIUS, colour_faded(THEME_NIGHT, 0.72F));
    }
    canvas_rounded(canvas, rect, RADIUS, fill);
    canvas_frame(canvas, rect, RADIUS, button.selected ? 2 : 1,
                 colour_mixed(colour_faded(ink, 0.6F), theme_accent(ui), button.selected ? 1 : glow));
    canvas_frame(canvas, rect_inset(rect, 3, 3), RADIUS - 3, 1, colour_faded(ink, 0.14F));
}

static void draw_legend(Ui *ui, Rect rect, Button button)
{
    const TextStyle style = label_style(ui, button);
    const float icon_room = button.icon ? ICON_SIZE + ICON_GAP : 0;
    Rect legend = rect_centred(rect_inset(rect, button.primary ? 20 : 8, 0),
                               text_width(ui->canvas, button.label, style) + icon_room, rect.height);
    if (button.icon) {
        const Rect icon = rect_centred(rect_cut_left(&legend, ICON_SIZE), ICON_SIZE, ICON_SIZE);
        canvas_icon(ui->canvas, button.icon, icon, COLOUR_WHITE);
        rect_cut_left(&legend, ICON_GAP);
    }
    text_draw(ui->canvas, button.label, legend, style);
}

bool ui_button(Ui *ui, const char *id, Rect rect, Button button)
{
    const Hotspot spot =
        ui_hotspot(ui, id, rect, (HotspotSpec){.tip = button.tip, .disabled = button.disabled});
    const float glow = button.disabled ? 0 : spot.glow;
    button.primary = button.primary && !button.disabled;
    canvas_save(ui->canvas);
    canvas_translate(ui->canvas, 0, 2 * spot.sink);
    canvas_fade(ui->canvas, button.disabled ? 0.45F : 1);
    if (!button.label) {
        draw_fitting(ui, rect, button, glow);
    } else {
        if (button.primary) {
            draw_plate(ui, rect, glow);
        } else {
            draw_ruled(ui, rect, button, glow);
        }
        draw_legend(ui, rect, button);
    }
    canvas_restore(ui->canvas);
    if (spot.focused) {
        theme_focus_marks(ui, rect);
    }
    return spot.activated;
}
