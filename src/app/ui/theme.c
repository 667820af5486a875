#include "ui/ui_state.h"

enum { BORDER_INSET = 9, NIGHT_RADIUS = 8 };

void theme_set_surface(Ui *ui, Surface surface)
{
    ui->state->surface = surface;
}

Colour theme_ink(const Ui *ui)
{
    const Colour inks[] = {
        [SURFACE_BLUEPRINT] = THEME_CHALK, [SURFACE_PAPER] = THEME_INK, [SURFACE_NIGHT] = THEME_PAPER};
    return inks[ui->state->surface];
}

Colour theme_faint_ink(const Ui *ui)
{
    return ui->state->surface == SURFACE_PAPER ? THEME_INK_FAINT : THEME_CHALK_FAINT;
}

Colour theme_accent(const Ui *ui)
{
    return ui->state->surface == SURFACE_PAPER ? THEME_BRASS_DARK : THEME_BRASS_LIGHT;
}

TextStyle theme_text(const Ui *ui, TextRole role, Align align)
{
    static const TextStyle styles[] = {
        [TEXT_LABEL] = {FACE_LABEL, 21},   [TEXT_CAPTION] = {FACE_LABEL, 17},
        [TEXT_BODY] = {FACE_BOOK, 21},     [TEXT_ASIDE] = {FACE_BOOK_ITALIC, 20},
        [TEXT_HEADING] = {FACE_TITLE, 32}, [TEXT_TITLE] = {FACE_TITLE, 64},
    };
    TextStyle style = styles[role];
    style.colour = role == TEXT_CAPTION || role == TEXT_ASIDE ? theme_faint_ink(ui) : theme_ink(ui);
    style.align = align;
    return style;
}

void theme_lozenge(Ui *ui, Point centre, float radius, Colour colour)
{
    const Point points[] = {{centre.x, centre.y - radius},
                            {centre.x + radius, centre.y},
                            {centre.x, centre.y + radius},
                            {centre.x - radius, centre.y}};
    canvas_polygon(ui->canvas, points, COUNT_OF(points), colour);
}

static Point corner_of(Rect rect, int index)
{
    return (Point){rect.x + (index & 1) * rect.width, rect.y + (index >> 1) * rect.height};
}

static void draw_border(Ui *ui, Rect rect)
{
    const Colour ink = theme_ink(ui);
    const Rect outer = rect_inset(rect, BORDER_INSET, BORDER_INSET);
    const Rect inner = rect_inset(outer, 5, 5);
    canvas_frame(ui->canvas, outer, 0, 2, colour_faded(ink, 0.8F));
    canvas_frame(ui->canvas, inner, 0, 1, colour_faded(ink, 0.45F));
    for (int i = 0; i < 4; i++) {
        theme_stud(ui, corner_of(rect_inset(outer, 3, 3), i), 6);
    }
}

/* The sheet hides the middle of its shadow, so only the strips round it are drawn. */
static void cast_shadow(Canvas *canvas, Rect rect)
{
    const float blur = 16;
    const Rect shadow = rect_moved(rect, 0, 6);
    Rect rest = rect_inset(rect, -2 * blur, -2 * blur);
    Rect strips[4];
    strips[0] = rect_cut_top(&rest, 2 * blur + 1);
    strips[1] = rect_cut_bottom(&rest, 2 * blur + 1);
    strips[2] = rect_cut_left(&rest, 2 * blur + 1);
    strips[3] = rect_cut_right(&rest, 2 * blur + 1);
    for (int i = 0; i < COUNT_OF(strips); i++) {
        canvas_save(canvas);
        canvas_clip(canvas, strips[i]);
        canvas_shadow(canvas, shadow, blur, (Colour){2, 5, 12, 190});
        canvas_restore(canvas);
    }
}

Rect theme_bar(Ui *ui, Rect bar, float edge)
{
    ui_block(ui, bar);
    canvas_fill(ui->canvas, bar, THEME_RGB(0x0e1829));
    canvas_gradient(ui->canvas, (Rect){bar.x, edge - 1, bar.width, 2}, THEME_BRASS, THEME_BRASS_DARK);
    theme_set_surface(ui, SURFACE_NIGHT);
    return rect_inset(bar, THEME_GAP, 0);
}

Rect theme_panel(Ui *ui, Rect rect, Surface surface)
{
    ui_block(ui, rect);
    theme_set_surface(ui, surface);
    if (surface == SURFACE_NIGHT) {
        canvas_rounded_gradient(ui->canvas, rect, NIGHT_RADIUS, colour_faded(THEME_RGB(0x14223a), 0.84F),
                                colour_faded(THEME_NIGHT, 0.9F));
        canvas_frame(ui->canvas, rect, NIGHT_RADIUS, 1, colour_faded(THEME_BRASS, 0.7F));
        return rect_inset(rect, THEME_GAP, THEME_GAP / 2.0F);
    }
    cast_shadow(ui->canvas, rect);
    theme_sheet(ui, rect, surface);
    draw_border(ui, rect);
    return rect_inset(rect, THEME_MARGIN, THEME_MARGIN);
}

void theme_rule(Ui *ui, Rect rect)
{
    const Colour ink = colour_faded(theme_ink(ui), 0.7F);
    const Point centre = rect_centre(rect);
    const float clearing = 22;
    Rect line = rect_around(centre, rect.width, 1);
    const float arm = MAX(rect.width / 2 - clearing, 0);
    canvas_gradient_across(ui->canvas, rect_cut_left(&line, arm), colour_faded(ink, 0), ink);
    canvas_gradient_across(ui->canvas, rect_cut_right(&line, arm), ink, colour_faded(ink, 0));
    theme_lozenge(ui, centre, 5.5F, theme_accent(ui));
    theme_lozenge(ui, (Point){centre.x - 13, centre.y}, 2.5F, ink);
    theme_lozenge(ui, (Point){centre.x + 13, centre.y}, 2.5F, ink);
}

void theme_heading(Ui *ui, Rect *area, const char *string)
{
    text_draw(ui->canvas, string, rect_cut_top(area, 42), theme_text(ui, TEXT_HEADING, ALIGN_CENTRE));
    theme_rule(ui, rect_centred(rect_cut_top(area, 14), 420, 14));
    rect_cut_top(area, THEME_GAP);
}

void theme_section(Ui *ui, Rect row, const char *string, TextStyle style)
{
    text_draw(ui->canvas, string, rect_cut_left(&row, text_width(ui->canvas, string, style) + THEME_GAP),
              style);
    canvas_fill(ui->canvas, rect_centred(row, row.width, 1), THEME_BRASS);
}

void theme_brass(Ui *ui, Rect rect, float radius, float shine)
{
    Canvas *canvas = ui->canvas;
    const Colour top = colour_mixed(THEME_RGB(0xe8c877), THEME_RGB(0xfff0b8), shine);
    const Colour bottom = colour_mixed(THEME_RGB(0xb3843a), THEME_RGB(0xd9aa52), shine);
    canvas_rounded(canvas, rect, radius, THEME_RGB(0x3a2810));
    canvas_rounded_gradient(canvas, rect_inset(rect, 1, 1), radius - 1, THEME_RGB(0xfff3c4),
                            THEME_BRASS_DARK);
    canvas_rounded_gradient(canvas, rect_inset(rect, 2.5F, 2.5F), radius - 2.5F, top, bottom);
}

void theme_stud(Ui *ui, Point centre, float radius)
{
    Canvas *canvas = ui->canvas;
    const float dome = radius * 0.8F;
    canvas_circle(canvas, (Point){centre.x, centre.y + radius / 6}, radius,
                  colour_faded(THEME_RGB(0x2a1c0a), 0.8F));
    canvas_rounded_gradient(canvas, rect_around(centre, 2 * dome, 2 * dome), dome, THEME_BRASS_LIGHT,
                            THEME_RGB(0x96692a));
    canvas_circle(canvas, (Point){centre.x - radius / 4, centre.y - radius / 3}, radius / 5,
                  colour_faded(COLOUR_WHITE, 0.7F));
}

void theme_focus_marks(Ui *ui, Rect rect)
{
    const Rect around = rect_inset(rect, -3, -3);
    const float arm = MIN(11, around.height / 3);
    const bool on_paper = ui->state->surface == SURFACE_PAPER;
    for (int i = 0; i < 4; i++) {
        const Point corner = corner_of(around, i);
        const Point mark[] = {{corner.x + (i & 1 ? -arm : arm), corner.y},
                              corner,
                              {corner.x, corner.y + (i >> 1 ? -arm : arm)}};
        if (!on_paper) {
            canvas_polyline(ui->canvas, mark, COUNT_OF(mark), 4.5F, colour_faded(THEME_NIGHT, 0.7F));
        }
        canvas_polyline(ui->canvas, mark, COUNT_OF(mark), 2.5F, on_paper ? THEME_WAX : THEME_BRASS_LIGHT);
    }
}

void theme_meter(Ui *ui, Rect rect, float share)
{
    const float radius = rect.height / 2;
    canvas_rounded_gradient(ui->canvas, rect, radius, colour_faded(THEME_NIGHT, 0.85F),
                            colour_faded(THEME_RGB(0x2a3550), 0.75F));
    canvas_frame(ui->canvas, rect, radius, 1, colour_faded(THEME_BRASS, 0.55F));
    if (share > 0) {
        Rect bar = rect_inset(rect, 1.5F, 1.5F);
        bar.width = MAX(bar.width * MIN(share, 1), bar.height);
        canvas_rounded_gradient(ui->canvas, bar, radius, THEME_BRASS_LIGHT, THEME_RGB(0xb3843a));
    }
}

static TextStyle key_style(float height)
{
    return (TextStyle){FACE_LABEL_BOLD, height * 0.625F, THEME_INK, ALIGN_CENTRE, false};
}

void theme_key(Ui *ui, Rect rect, const char *label, float shine)
{
    canvas_rounded(ui->canvas, rect_moved(rect, 0, 2), 4, THEME_RGB(0x6b5c40));
    canvas_rounded_gradient(ui->canvas, rect, 4, colour_mixed(THEME_RGB(0xfdf7e6), THEME_BRASS_LIGHT, shine),
                            colour_mixed(THEME_RGB(0xdfd0ae), THEME_BRASS, shine));
    canvas_frame(ui->canvas, rect, 4, 1, colour_faded(THEME_RGB(0x6b5c40), 0.6F));
    text_draw(ui->canvas, label, rect_inset(rect, 4, 0), key_style(rect.height));
}

void theme_key_cap(Ui *ui, Rect *area, InputCommand command)
{
    const float height = 24;
    const char *label = ui_command_label(ui, command);
    const float width = MAX(text_width(ui->canvas, label, key_style(height)) + 14, height);
    theme_key(ui, rect_centred(rect_cut_left(area, width), width, height), label, 0);
    rect_cut_left(area, THEME_GAP / 2.0F);
}
