/* Cutting and embroidery as they are seen: tools, trails, runners, and the ghost with its predicted path. */
#include "puzzles/tailor/tailor_bench.h"

#include <math.h>

static const Colour good = {150, 255, 190, 255};

static void draw_pin(Canvas *canvas, Point head, float scale, Point way)
{
    const Point tip = {head.x + way.x * 26 * scale, head.y + way.y * 26 * scale};
    canvas_line(canvas, (Point){head.x + 2, head.y + 3}, tip, 1.6F * scale, colour_faded(TAILOR_SHADE, 0.4F));
    canvas_line(canvas, head, tip, 1.1F * scale, THEME_RGB(0xd8dee8));
    canvas_circle(canvas, head, 3.2F * scale, THEME_RGB(0xe8dcc0));
    canvas_circle(canvas, (Point){head.x - scale, head.y - scale}, 1.1F * scale, COLOUR_WHITE);
}

void work_draw_still(TailorBench *bench)
{
    Canvas *canvas = bench->ui->canvas;
    const Garment *garment = tailor_garment(bench->tailor, bench->level);
    const Rect cloth = bench->cloth;
    canvas_shadow(canvas, rect_moved(cloth, 1, 3), 6, colour_faded(TAILOR_SHADE, 0.75F));
    cloth_fill_around(canvas, bench->lens, &bench->weave, (ClothShape){0}, 0, CLOTH_WIDTH_MM * FINE_MM);
    for (int fold = 1; fold < 3; fold++) {
        const float x = cloth.x + cloth.width * fold / 3;
        canvas_gradient_across(canvas, (Rect){x - 60, cloth.y, 60, cloth.height},
                               colour_faded(TAILOR_SHADE, 0), colour_faded(TAILOR_SHADE, 0.13F));
        canvas_gradient_across(canvas, (Rect){x, cloth.y, 40, cloth.height},
                               colour_faded(COLOUR_WHITE, 0.045F), colour_faded(COLOUR_WHITE, 0));
    }
    canvas_frame(canvas, cloth, 0, 4 * bench->lens.scale, colour_faded(garment->accent, 0.6F));
    cloth_fill(canvas, bench->lens, NULL, (ClothShape){garment->polygon, garment->corner_count},
               colour_faded(TAILOR_CHALK, 0.09F));
    chalk_lines(canvas, bench->lens, &garment->details, bench->lens.scale, colour_faded(TAILOR_CHALK, 0.16F));
    chalk_draw(canvas, bench->lens, &garment->outline, true);
    for (int corner = 0; corner < 4; corner++) {
        const Dot head =
            dot_mm(corner % 2 ? CLOTH_WIDTH_MM - 10 : 10, corner < 2 ? 10 : CLOTH_HEIGHT_MM - 10);
        draw_pin(canvas, lens_point(bench->lens, head), bench->lens.scale,
                 (Point){corner % 2 ? -0.8F : 0.8F, corner < 2 ? 0.5F : -0.5F});
    }
}

/* The slit shows the bench beneath, between two lifted edges. */
static void draw_slit(const TailorBench *bench)
{
    const Tailor *tailor = bench->tailor;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < tailor->cut.count; i++) {
            const Dot to = i + 1 < tailor->cut.count ? tailor->cut.dots[i + 1] : tailor->work.runners[0].at;
            canvas_line(bench->ui->canvas, lens_point(bench->lens, tailor->cut.dots[i]),
                        lens_point(bench->lens, to), (pass ? 3.4F : 5.2F) * bench->lens.scale,
                        pass ? THEME_RGB(0x1c100a) : colour_mixed(bench->woven->cloth, COLOUR_WHITE, 0.3F));
        }
    }
}

/* Whole where it keeps to the chalk, and dotted to a cross where it strays. */
static void draw_course(const TailorBench *bench, const PuzzleMove *ghost)
{
    Canvas *canvas = bench->ui->canvas;
    Course course;
    if (!hand_course(bench, ghost, &course)) {
        return;
    }
    for (int i = 1; i < course.count; i++) {
        const Point at = lens_point(bench->lens, course.steps[i].at);
        if (i < course.guided &&
            chalk_is_near(tailor_chalk(bench->tailor, bench->level), course.steps[i].at, ON_LINE)) {
            canvas_line(canvas, lens_point(bench->lens, course.steps[i - 1].at), at, 2.8F * bench->lens.scale,
                        good);
        } else if (i == course.count - 1) {
            canvas_cross(canvas, at, 4 * bench->lens.scale, 2.5F, THEME_CORAL);
        } else if (i % 2) {
            canvas_circle(canvas, at, 1.6F * bench->lens.scale, THEME_CORAL);
        }
    }
}

static void draw_ghost(const TailorBench *bench, PuzzleMove move)
{
    Canvas *canvas = bench->ui->canvas;
    const Work *work = &bench->tailor->work;
    const Dot at = dot_mm(move.x, move.y);
    Tool tool;
    canvas_save(canvas);
    canvas_fade(canvas, bench_refusal(bench, move) ? 0.3F : 0.75F);
    if (move_tool(work, move, &tool)) {
        tool_draw(canvas, bench->lens, &tool);
    } else if (move.verb == VERB_PEG) {
        const Dot from = work->peg_count > 0 ? work->pegs[0] : at;
        tool_draw(canvas, bench->lens, &(Tool){TOOL_WALL, 0, from, seam_between(from, at).pull, at});
    } else if (move.verb == VERB_LAUNCH) {
        runner_draw(
            canvas, bench->lens,
            &(Runner){tailor_runner_kind(bench->tailor, bench->level, at), at, heading_of_angle(move.value)});
    }
    canvas_restore(canvas);
}

static void mark_lift(const TailorBench *bench, PuzzleMove move, Colour colour)
{
    const Work *work = &bench->tailor->work;
    if (move.verb == VERB_LIFT && move.piece >= 0 && move.piece < work->tools.count) {
        const Tool *tool = &work->tools.items[move.piece];
        const Point at = lens_point(bench->lens, tool->kind == TOOL_BLOCK ? tool->at : tool->through);
        canvas_ring(bench->ui->canvas, at, 15 * bench->lens.scale, 2.5F, colour);
        canvas_cross(bench->ui->canvas, at, 7 * bench->lens.scale, 2.5F, colour);
    }
}

/* A ring where to press and, for a block, an arrow where to drag. */
static void draw_guide(const TailorBench *bench, PuzzleMove move)
{
    Canvas *canvas = bench->ui->canvas;
    mark_lift(bench, move, TAILOR_GOLD);
    if (move.verb != VERB_LAY && move.verb != VERB_PEG && move.verb != VERB_LAUNCH) {
        return;
    }
    const Dot at = dot_mm(move.x, move.y);
    canvas_glow(canvas, lens_point(bench->lens, at), 30 * bench->lens.scale, colour_faded(TAILOR_GOLD, 0.4F));
    canvas_ring(canvas, lens_point(bench->lens, at), 17 * bench->lens.scale, 3, TAILOR_GOLD);
    if (move.verb != VERB_LAY) {
        return;
    }
    const Dot way = heading_mirrored(hand_arrival(bench, at), heading_of_angle(move.value));
    const Dot tip = dot_ahead(at, way, 52 * FINE_MM);
    const Dot neck = dot_ahead(at, way, 39 * FINE_MM);
    const Dot aside = {-way.y, way.x};
    const Point head[] = {lens_point(bench->lens, tip),
                          lens_point(bench->lens, dot_ahead(neck, aside, 7 * FINE_MM)),
                          lens_point(bench->lens, dot_ahead(neck, aside, -7 * FINE_MM))};
    canvas_line(canvas, lens_point(bench->lens, dot_ahead(at, way, 17 * FINE_MM)),
                lens_point(bench->lens, neck), 8, TAILOR_GOLD);
    canvas_polygon(canvas, head, 3, TAILOR_GOLD);
}

static void draw_floaters(TailorBench *bench)
{
    Ui *ui = bench->ui;
    for (int i = 0; i < FLOATERS_MAX; i++) {
        Floater *floater = &bench->floaters[i];
        if (ui_advance(ui, &floater->progress, 1.2F) == 1) {
            continue;
        }
        Ticket one = {0};
        one.counts[floater->line] = 1;
        const int points = ticket_line_points(&one, bench->level, floater->line);
        const Point at = lens_point(bench->lens, floater->at);
        canvas_save(ui->canvas);
        canvas_fade(ui->canvas, MIN(3 * (1 - floater->progress), 1));
        text_draw(ui->canvas, tally_points_words(ui, points),
                  rect_around((Point){at.x, at.y - 18 - 26 * ease_out(floater->progress)}, 120, 30),
                  (TextStyle){FACE_TITLE, 26, points > 0 ? TAILOR_GOLD : THEME_CORAL, ALIGN_CENTRE, true});
        canvas_restore(ui->canvas);
    }
}

static void draw_trails(TailorBench *bench)
{
    const Tailor *tailor = bench->tailor;
    const Colour silk = bench->level->figures[tailor->figure]->thread;
    if (tailor->phase == PHASE_CUTTING) {
        draw_slit(bench);
        return;
    }
    thread_draw(bench->ui->canvas, bench->lens, &tailor->thread, silk);
    for (int i = 0; i < tailor->work.runner_count; i++) {
        thread_run(bench->ui->canvas, bench->lens, tailor->work.runners[i].bend, tailor->work.runners[i].at,
                   silk);
    }
    piece_draw_trimmings(bench, bench->lens);
}

static void draw_movers(TailorBench *bench)
{
    Canvas *canvas = bench->ui->canvas;
    const Work *work = &bench->tailor->work;
    for (int i = 0; i < work->reel_count; i++) {
        runner_draw(canvas, bench->lens, &work->reels[i]);
    }
    for (int i = work->runner_count - 1; i >= 0; i--) {
        runner_draw(canvas, bench->lens, &work->runners[i]);
        bench->last_runner = work->runners[i].at;
    }
    if (work->trim != 0) {
        const Point at = lens_point(bench->lens, work->trim_at);
        const float size = TRIMMING_MM * bench->lens.scale;
        canvas_glow(canvas, at, size, colour_faded(TAILOR_CHALK, 0.4F));
        canvas_save(canvas);
        canvas_rotate(canvas, at, 0.3F * sinf(work->ticks * 0.06F));
        trimming_draw(canvas, work->trim, rect_around(at, size, size));
        canvas_restore(canvas);
        bench->last_trim = work->trim_at;
    }
}

void work_draw(TailorBench *bench)
{
    Canvas *canvas = bench->ui->canvas;
    const Work *work = &bench->tailor->work;
    const PuzzleMove ghost = hand_move(bench);
    const bool shows_ghost = bench->hand.present && (!bench->strict || ghost.verb == VERB_LAUNCH);
    canvas_save(canvas);
    canvas_clip(canvas, bench->stage);
    draw_trails(bench);
    for (int i = 0; i < work->tools.count; i++) {
        canvas_save(canvas);
        canvas_fade(canvas, work->tools.items[i].used ? 0.6F : 1);
        tool_draw(canvas, bench->lens, &work->tools.items[i]);
        canvas_restore(canvas);
    }
    if (bench->guide) {
        draw_guide(bench, *bench->guide);
    }
    if (!bench->strict) {
        draw_course(bench, shows_ghost && !bench_refusal(bench, ghost) ? &ghost : NULL);
    }
    draw_movers(bench);
    for (int i = 0; i < work->peg_count; i++) {
        theme_stud(bench->ui, lens_point(bench->lens, work->pegs[i]), 5 * bench->lens.scale);
    }
    if (shows_ghost) {
        draw_ghost(bench, ghost);
    }
    if (bench->hand.present) {
        mark_lift(bench, ghost, TAILOR_CHALK);
        canvas_ring(canvas, lens_point(bench->lens, bench->hand.spot), 8 * bench->lens.scale, 1.5F,
                    TAILOR_CHALK);
    }
    if (work->held) {
        canvas_frame(canvas, bench->cloth, 0, 3, TAILOR_GOLD);
        canvas_icon(canvas, "pause",
                    (Rect){bench->cloth.x + bench->cloth.width - 76, bench->cloth.y + 10, 30, 30},
                    TAILOR_GOLD);
    }
    canvas_restore(canvas);
    draw_floaters(bench);
}
