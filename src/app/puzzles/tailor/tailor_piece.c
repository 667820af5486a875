/* The piece once it is cut: the waste falls, it grows into the hoop, and it shrinks back finished. */
#include "puzzles/tailor/tailor_bench.h"

#include <math.h>

enum { HOOP_MM = 188, PANEL_ENLARGED_CM = 36 };

static const float falling_share = 0.62F;
static const Dot middle = {CLOTH_WIDTH_MM / 2 * FINE_MM, CLOTH_HEIGHT_MM / 2 * FINE_MM};

static ClothShape shape_of(const TailorBench *bench)
{
    const Trail *cut = &bench->tailor->cut;
    return bench->tailor->severed ? (ClothShape){cut->dots, cut->count}
                                  : (ClothShape){bench->woven->polygon, bench->woven->corner_count};
}

static void draw_cloth(const TailorBench *bench, Lens lens)
{
    Canvas *canvas = bench->ui->canvas;
    const ClothShape shape = shape_of(bench);
    const Trail *cut = &bench->tailor->cut;
    for (int i = 1; i <= 3; i++) {
        Lens below = lens;
        below.origin = (Point){lens.origin.x + 1.5F * i, lens.origin.y + 3 * i};
        cloth_outline(canvas, below, shape, 3.0F * i, colour_faded(TAILOR_SHADE, 0.2F));
    }
    cloth_fill(canvas, lens, &bench->weave, shape, COLOUR_WHITE);
    cloth_outline(canvas, lens, shape, 1.8F, colour_mixed(bench->woven->cloth, COLOUR_WHITE, 0.3F));
    /* A piece that was torn out keeps the gashes made in it. */
    for (int i = 1; !bench->tailor->severed && i < cut->count; i++) {
        canvas_line(canvas, lens_point(lens, cut->dots[i - 1]), lens_point(lens, cut->dots[i]), 2,
                    colour_faded(TAILOR_SHADE, 0.6F));
    }
}

static void draw_waste(const TailorBench *bench, float progress)
{
    Canvas *canvas = bench->ui->canvas;
    const int seam = garment_panel_middle(bench->woven).x;
    const float drop = progress * progress;
    for (int side = -1; side <= 1; side += 2) {
        canvas_save(canvas);
        canvas_fade(canvas, MIN(2.5F * (1 - progress), 1));
        canvas_translate(canvas, side * drop * bench->cloth.width * 0.3F, drop * bench->cloth.height * 0.5F);
        canvas_rotate(canvas, lens_point(bench->lens, (Dot){seam, CLOTH_HEIGHT_MM * FINE_MM}),
                      side * drop * 0.55F);
        cloth_fill_around(canvas, bench->lens, &bench->weave, shape_of(bench), side < 0 ? 0 : seam,
                          side < 0 ? seam : CLOTH_WIDTH_MM * FINE_MM);
        canvas_restore(canvas);
    }
}

static void draw_hoop(const TailorBench *bench, Lens lens)
{
    Canvas *canvas = bench->ui->canvas;
    const Point at = lens_point(lens, middle);
    const float radius = HOOP_MM * lens.scale;
    canvas_ring(canvas, (Point){at.x + 2, at.y + 5}, radius, 17 * lens.scale,
                colour_faded(TAILOR_SHADE, 0.4F));
    canvas_ring(canvas, at, radius, 13 * lens.scale, THEME_RGB(0x4a2c14));
    canvas_ring(canvas, at, radius + 3 * lens.scale, 5.2F * lens.scale, THEME_RGB(0xd2a468));
    canvas_ring(canvas, at, radius - 3 * lens.scale, 5.2F * lens.scale, THEME_RGB(0xb88850));
    canvas_arc(canvas, at, radius + 4 * lens.scale, 3.3F, 4.8F, 1.4F * lens.scale,
               colour_faded(COLOUR_WHITE, 0.5F));
    theme_brass(bench->ui,
                rect_around((Point){at.x + radius + 9 * lens.scale, at.y}, 14 * lens.scale, 34 * lens.scale),
                3, 0);
    theme_stud(bench->ui, (Point){at.x + radius + 9 * lens.scale, at.y - 22 * lens.scale}, 7 * lens.scale);
}

/* One that was caught beyond the hoop is drawn in to its rim, so that it is on the garment. */
static Dot berth_of(Dot caught, float settled)
{
    const int excess = dot_distance(caught, middle) - (HOOP_MM - TRIMMING_MM / 2) * FINE_MM;
    return excess > 0 ? dot_ahead(caught, dot_heading(caught, middle), (int)(excess * settled)) : caught;
}

static void draw_trimming(const TailorBench *bench, Lens lens, Trimming trimming, float sewn)
{
    enum { SIDES = 12, RING = TRIMMING_MM * FINE_MM * 5 / 8 };
    Canvas *canvas = bench->ui->canvas;
    const Dot at = berth_of(trimming.at, ease_out(MIN(sewn * 4, 1)));
    const Colour silk = bench->level->figures[bench->tailor->figure]->thread;
    Runner needle = {RUNNER_TACK, dot_ahead(at, heading_of_angle(0), RING)};
    for (int side = 1; side <= sewn * SIDES; side++) {
        const Dot next = dot_ahead(at, heading_of_angle(side * 360 / SIDES), RING);
        thread_run(canvas, lens, needle.at, next, silk);
        needle = (Runner){RUNNER_TACK, next, dot_heading(needle.at, next)};
    }
    const float size = TRIMMING_MM * lens.scale;
    trimming_draw(canvas, trimming.line, rect_around(lens_point(lens, at), size, size));
    if (sewn < 1) {
        runner_draw(canvas, lens, &needle);
    }
}

void piece_draw_trimmings(TailorBench *bench, Lens lens)
{
    const Tailor *tailor = bench->tailor;
    const float sewn = tailor->phase == PHASE_EMBROIDERY ? ui_advance(bench->ui, &bench->securing, 0.9F) : 1;
    for (int i = 0; i < tailor->trimming_count; i++) {
        draw_trimming(bench, lens, tailor->trimmings[i], i + 1 < tailor->trimming_count ? 1 : sewn);
    }
}

static void draw_seal(const TailorBench *bench, Point at, int grade, float swell)
{
    Ui *ui = bench->ui;
    const float radius = bench->stage.height * 0.088F;
    canvas_save(ui->canvas);
    canvas_scale(ui->canvas, at, swell);
    canvas_rotate(ui->canvas, at, -0.14F);
    canvas_icon(ui->canvas, "tailor_rosette",
                rect_around((Point){at.x, at.y + radius * 0.4F}, radius * 3, radius * 3), COLOUR_WHITE);
    text_draw(ui->canvas, ui_text(ui, ui_printf(ui, "tailor.grade.%d", grade)),
              rect_around(at, radius * 1.3F, radius),
              (TextStyle){FACE_TITLE, radius * 0.44F, THEME_INK, ALIGN_CENTRE});
    for (int i = 0; i < grade; i++) {
        theme_lozenge(ui, (Point){at.x + (i - (grade - 1) / 2.0F) * radius * 0.26F, at.y + radius * 0.38F},
                      radius * 0.11F, THEME_WAX);
    }
    canvas_restore(ui->canvas);
}

void piece_draw(TailorBench *bench, float progress)
{
    Canvas *canvas = bench->ui->canvas;
    const Tailor *tailor = bench->tailor;
    const Garment *garment = bench->woven;
    const bool sewing = tailor->phase == PHASE_EMBROIDERY;
    const float near =
        ease_in_out(sewing ? MAX((progress - falling_share) / (1 - falling_share), 0) : 1 - progress);
    const float most = (float)PANEL_ENLARGED_CM / garment->panel[2];
    const Dot panel = garment_panel_middle(garment);
    const Dot centre = {panel.x + (middle.x - panel.x) * near, panel.y + (middle.y - panel.y) * near};
    const Lens lens = lens_enlarged(bench->lens, panel, centre, 1 + (most - 1) * near);
    const Lens figure = lens_enlarged(lens, middle, panel, 1 / most);
    canvas_save(canvas);
    canvas_clip(canvas, near > 0 ? bench->cloth : bench->stage);
    if (sewing && progress < falling_share) {
        draw_waste(bench, progress / falling_share);
    } else if (!sewing) {
        canvas_glow(canvas, rect_centre(bench->cloth), bench->cloth.height * 0.56F,
                    colour_faded(THEME_BRASS_LIGHT, 0.4F));
    }
    draw_cloth(bench, lens);
    if (sewing) {
        canvas_fade(canvas, near);
        draw_hoop(bench, figure);
        chalk_draw(canvas, figure, tailor_chalk(tailor, bench->level), !bench->strict);
    } else {
        chalk_lines(canvas, lens, &garment->details, 2.6F * lens.scale, colour_faded(TAILOR_SHADE, 0.4F));
        chalk_lines(canvas, lens, &garment->details, 0.9F * lens.scale,
                    colour_mixed(garment->accent, COLOUR_WHITE, 0.45F));
        thread_draw(canvas, figure, &tailor->thread, bench->level->figures[tailor->figure]->thread);
        piece_draw_trimmings(bench, figure);
    }
    canvas_restore(canvas);
    if (!sewing && progress == 1) {
        draw_seal(bench, lens_point(bench->lens, dot_mm(510, 325)),
                  tailor_embroidery_grade(ticket_embroidery(&tailor->ticket)), 1);
    }
}

/* The whole order comes out on its rails, one garment after another. */
void piece_draw_delivery(TailorBench *bench, float progress)
{
    enum { PER_RAIL = 5 };
    Canvas *canvas = bench->ui->canvas;
    const Tailor *tailor = bench->tailor;
    if (tailor->made == 1) {
        piece_draw(bench, 1);
        return;
    }
    Rect rails = bench->stage;
    const Rect foot = rect_cut_bottom(&rails, rails.height * 0.28F);
    for (int i = 0; i < tailor->made; i++) {
        const Rect rail = rect_row(rails, i / PER_RAIL, 2, 10);
        const Rect bay = rect_inset(rect_column(rail, i % PER_RAIL, PER_RAIL, 0), 8, 30);
        const Garment *garment = bench->level->garments[tailor->finished[i]];
        if (i % PER_RAIL == 0) {
            theme_brass(bench->ui, (Rect){rail.x, rail.y + 10, rail.width, 8}, 4, 0);
        }
        const float age = MAX(progress * 18 - i, 0);
        canvas_save(canvas);
        canvas_fade(canvas, MIN(age, 1));
        canvas_rotate(canvas, (Point){rect_centre(bay).x, rail.y + 14},
                      0.3F * sinf(age * 1.8F) * expf(-age * 0.4F));
        canvas_line(canvas, (Point){rect_centre(bay).x, rail.y + 14}, rect_centre(bay), 2, THEME_BRASS_LIGHT);
        cloth_sketch(canvas, lens_fitting(&garment->outline, bay, false), garment, garment->cloth,
                     THEME_PAPER, 2);
        canvas_restore(canvas);
    }
    if (progress > 0.55F) {
        const Point at = {rect_centre(foot).x, foot.y + foot.height * 0.36F};
        draw_seal(bench, at, tailor_rules.result(tailor, bench->level).grade,
                  2 - ease_out(MIN((progress - 0.55F) * 12, 1)));
    }
}
