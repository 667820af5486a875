#include "screens/almanac/medal.h"

#include <math.h>

enum { SCALLOPS = 16 };

static void draw_ribbons(Canvas *canvas, Point centre, float radius, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        const float half = radius * 0.27F;
        const float end = centre.y + radius * 1.55F;
        const Point points[] = {{centre.x - half, centre.y},
                                {centre.x + half, centre.y},
                                {centre.x + half, end},
                                {centre.x, end - half},
                                {centre.x - half, end}};
        canvas_save(canvas);
        canvas_rotate(canvas, centre, 0.36F * side);
        canvas_polygon(canvas, points, COUNT_OF(points), colour);
        canvas_outline(canvas, points, COUNT_OF(points), 1.5F, THEME_INK);
        canvas_restore(canvas);
    }
}

static void draw_medal(Canvas *canvas, const TrophyDef *trophy, Rect rect, bool won)
{
    const Colour metals[METAL_COUNT] = {THEME_RGB(0xc07a45), THEME_RGB(0xc5cfd9), THEME_RGB(0xefc44e)};
    const float radius = rect.height * 0.39F;
    const Point centre = {rect_centre(rect).x, rect.y + radius + 1};
    if (!won) {
        const Point middle = rect_centre(rect);
        canvas_ring(canvas, middle, radius, 1.5F, colour_faded(THEME_CHALK_FAINT, 0.7F));
        canvas_icon(canvas, trophy->icon, rect_around(middle, radius * 1.3F, radius * 1.3F),
                    (Colour){165, 200, 245, 215});
        return;
    }
    const Colour metal = metals[trophy->metal];
    draw_ribbons(canvas, centre, radius, THEME_WAX);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < SCALLOPS; i++) {
            const float angle = 6.2831853F * i / SCALLOPS;
            const Point at = {centre.x + cosf(angle) * radius * 0.86F,
                              centre.y + sinf(angle) * radius * 0.86F};
            canvas_circle(canvas, at, radius * 0.19F + (pass ? 0 : 1.5F),
                          pass ? colour_mixed(metal, sinf(angle) < 0 ? COLOUR_WHITE : THEME_INK,
                                              0.22F * fabsf(sinf(angle)))
                               : THEME_INK);
        }
    }
    canvas_circle(canvas, centre, radius * 0.86F, metal);
    canvas_circle(canvas, centre, radius * 0.77F, THEME_INK);
    canvas_circle(canvas, centre, radius * 0.73F, colour_mixed(metal, COLOUR_WHITE, 0.7F));
    canvas_icon(canvas, trophy->icon, rect_around(centre, radius * 1.15F, radius * 1.15F), COLOUR_WHITE);
}

void plaque_draw(Ui *ui, const TrophyDef *trophy, Plaque plaque, Rect rect)
{
    Canvas *canvas = ui->canvas;
    if (plaque.won) {
        theme_sheet(ui, rect, SURFACE_PAPER);
    } else {
        canvas_fill(canvas, rect, THEME_RGB(0x163459));
    }
    canvas_frame(canvas, rect_inset(rect, 3, 3), 0, 1,
                 plaque.won ? THEME_BRASS_DARK : colour_faded(THEME_CHALK_FAINT, 0.45F));
    Rect area = rect_inset(rect, 10, 8);
    draw_medal(canvas, trophy, rect_cut_left(&area, area.height * 0.86F), plaque.won);
    rect_cut_left(&area, 10);
    const Colour ink = plaque.won ? THEME_INK : THEME_CHALK;
    const TextStyle small = {FACE_LABEL_BOLD, 14, plaque.won ? THEME_WAX : THEME_CHALK_FAINT};
    text_draw(canvas, trophy->name, rect_cut_top(&area, 25), (TextStyle){FACE_TITLE, 21, ink});
    Rect foot = rect_cut_bottom(&area, 18);
    text_draw_within(canvas, trophy->info, area, (TextStyle){FACE_BOOK, 16, ink});
    text_draw(canvas, ui_text(ui, ui_printf(ui, "trophy.%s", metal_names[trophy->metal])),
              rect_cut_right(&foot, 56),
              (TextStyle){FACE_LABEL, 14, plaque.won ? THEME_INK_FAINT : THEME_CHALK_FAINT, ALIGN_RIGHT});
    if (plaque.share > 0) {
        const Rect bar = rect_cut_right(&foot, foot.width * 0.5F);
        theme_meter(ui, rect_centred(bar, bar.width, 8), plaque.share);
    }
    text_draw(canvas, plaque.foot, foot, small);
}
