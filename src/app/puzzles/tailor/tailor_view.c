#include "meanderley/rng.h"
#include "puzzles/tailor/tailor_bench.h"

#include <stdlib.h>

enum { MARGIN = 10, TAPE = 17, NOTE_HEIGHT = 50, PLANK = 150 };

static const float arrival_seconds[] = {[PHASE_CONVEYOR] = 0.3F,
                                        [PHASE_CUTTING] = 0.3F,
                                        [PHASE_EMBROIDERY] = 2.1F,
                                        [PHASE_TALLY] = 0.8F,
                                        [PHASE_DELIVERED] = 0.1F};

static void *bench_open(const Content *content, Puzzle puzzle)
{
    const Work *work = &((const Tailor *)puzzle.state)->work;
    TailorBench *bench = memory_new(1, sizeof *bench);
    bench->wood = puzzle_view_paint(content, "wood");
    bench->still.opaque = true;
    bench->arrival = bench->securing = bench->belt.flight = 1;
    bench->lesson_stale = true;
    bench->hand.cursor = bench->hand.spot = dot_mm(CLOTH_WIDTH_MM / 2, CLOTH_HEIGHT_MM / 2);
    bench->hand.holding = work->peg_count > 0      ? HOLDING_WALL
                          : work->runner_count > 0 ? HOLDING_BLOCK
                                                   : HOLDING_RUNNER;
    for (int i = 0; i < FLOATERS_MAX; i++) {
        bench->floaters[i].progress = 1;
    }
    return bench;
}

static void bench_close(void *self)
{
    TailorBench *bench = self;
    for (int i = 0; i < PATTERNS_MAX; i++) {
        layer_free(&bench->belt.sheets[i]);
    }
    layer_free(&bench->still);
    texture_free(&bench->wood);
    texture_free(&bench->weave);
    free(bench);
}

const char *bench_refusal(const TailorBench *bench, PuzzleMove move)
{
    const Refusal refusal = tailor_rules.check(bench->tailor, bench->level, move);
    return refusal == REFUSAL_NONE ? NULL : ui_text(bench->ui, refusal_key(refusal));
}

bool bench_is_astray(const TailorBench *bench)
{
    const Tailor *tailor = bench->tailor;
    return tailor->phase == PHASE_CUTTING && tailor->work.launched > 0 &&
           !chalk_is_near(tailor_chalk(tailor, bench->level), tailor->work.runners[0].at, ON_LINE);
}

/* A lesson points out the bot's next move, and puts the tool for it in the hand. */
static void follow_lesson(TailorBench *bench, Puzzle puzzle)
{
    if (!bench->lesson_stale && !puzzle_is_running(puzzle)) {
        return;
    }
    const PuzzleMove before = bench->lesson_move;
    const bool had = bench->has_lesson_move;
    bench->has_lesson_move = !bench_is_astray(bench) && puzzle_hint(puzzle, &bench->lesson_move);
    bench->lesson_stale = false;
    const PuzzleVerb verb = bench->lesson_move.verb;
    if (bench->has_lesson_move && (!had || verb != before.verb) && !bench->hand.pressing) {
        const bool is_tack = verb == VERB_LAUNCH && bench->tailor->work.runner_count > 0;
        bench->hand.holding = verb == VERB_LAY                  ? HOLDING_BLOCK
                              : verb == VERB_PEG                ? HOLDING_WALL
                              : verb == VERB_LAUNCH && !is_tack ? HOLDING_RUNNER
                                                                : bench->hand.holding;
    }
}

static void lay_out(TailorBench *bench, PuzzleFrame *frame)
{
    bench->frame = frame;
    bench->ui = frame->ui;
    bench->by_keys = ui_keyboard_in_use(frame->ui);
    bench->tailor = frame->puzzle.state;
    bench->level = frame->puzzle.level;
    bench->strict = frame->settings->strict && !tailor_is_patient(bench->tailor);
    if (bench->tailor->lesson) {
        follow_lesson(bench, frame->puzzle);
    }
    bench->guide = frame->hint                                       ? frame->hint
                   : bench->tailor->lesson && bench->has_lesson_move ? &bench->lesson_move
                                                                     : NULL;

    Rect area = rect_inset(frame->area, MARGIN, MARGIN);
    area = rect_centred(area, area.height * 2.5F, area.height);
    bench->order = rect_cut_left(&area, panels_order_width(area));
    bench->side = rect_cut_right(&area, CLAMP(area.width * 0.235F, 180, 280));
    area = rect_inset(area, MARGIN + 2, 0);
    bench->note = rect_cut_top(&area, MIN(NOTE_HEIGHT, area.height * 0.15F));
    rect_cut_top(&area, MARGIN / 2.0F);
    bench->stage = area;
    rect_cut_bottom(&area, TAPE + 3);
    bench->cloth = rect_fitted(area, (float)CLOTH_WIDTH_MM / CLOTH_HEIGHT_MM);
    bench->lens = lens_over(bench->cloth);
    belt_lay_out(bench);
}

static bool bench_interpret(void *self, PuzzleFrame *frame, PuzzleMove *move)
{
    TailorBench *bench = self;
    lay_out(bench, frame);
    if (bench->tailor->phase == PHASE_CONVEYOR) {
        return belt_interpret(bench, move);
    }
    /* Nothing is placed on a cloth that is still moving: a click or a key only hurries it. */
    if (bench->tailor->phase == PHASE_EMBROIDERY && bench->arrival < 1) {
        bench->arrival = frame->ui->input->pointer.pressed || input_take(frame->ui->input, INPUT_CONFIRM)
                             ? 1
                             : bench->arrival;
        return false;
    }
    return tailor_is_at_work(bench->tailor) && hand_interpret(bench, move);
}

static void float_score(TailorBench *bench, TallyLine line, Dot at)
{
    bench->floaters[bench->next_floater] = (Floater){line, at};
    bench->next_floater = (bench->next_floater + 1) % FLOATERS_MAX;
}

static void bench_react(void *self, const Event *event)
{
    TailorBench *bench = self;
    bench->lesson_stale = true;
    bench->hand.wants_leading |= event->kind == EVENT_PHASE_BEGAN || event->kind == EVENT_TIED_OFF ||
                                 (event->kind == EVENT_TIME_HELD && event->index == 1);
    if (event->kind == EVENT_PHASE_BEGAN) {
        bench->hand.by_keys = bench->by_keys;
        bench->arrival = 0;
        bench->belt.placed = bench->belt.retracting = bench->belt.gripping = bench->hand.pressing = false;
        bench->hand.holding = HOLDING_RUNNER;
    } else if (event->kind == EVENT_PATTERN_CLOSED) {
        bench->belt.closed = event->index;
        bench->belt.flight = 0;
        bench->belt.gripping = false;
    } else if (event->kind == EVENT_LAUNCHED && event->index != RUNNER_TACK) {
        bench->hand.holding = HOLDING_BLOCK;
    } else if (event->kind == EVENT_PEGGED) {
        bench->hand.holding = HOLDING_WALL;
    } else if (event->kind == EVENT_TIED_OFF && event->index == RUNNER_NEEDLE) {
        bench->hand.holding = HOLDING_RUNNER;
    } else if (event->kind == EVENT_LINE_CUT) {
        float_score(bench, event->index, bench->last_runner);
    } else if (event->kind == EVENT_TRIM_SEWN) {
        float_score(bench, event->index, bench->last_trim);
        bench->securing = 0;
    } else if (event->kind == EVENT_GOUGED || event->kind == EVENT_STRAYED) {
        float_score(bench, event->kind == EVENT_GOUGED ? TALLY_GOUGES : TALLY_STRAYS, bench->last_runner);
    }
}

static void draw_wood(const TailorBench *bench, Rect area)
{
    Canvas *canvas = bench->ui->canvas;
    canvas_fill(canvas, area, THEME_RGB(0x5a3a24));
    for (int plank = 0; plank * PLANK < area.height; plank++) {
        const Rect board = {area.x, area.y + plank * PLANK, area.width, PLANK};
        canvas_image_part(canvas, &bench->wood, (Rect){plank * 0.37F, plank * 0.41F, area.width / 900, 0.45F},
                          board, plank % 2 ? THEME_RGB(0x8a5c38) : THEME_RGB(0x7e5232));
        canvas_fill(canvas, (Rect){board.x, board.y, board.width, 2}, colour_faded(TAILOR_SHADE, 0.5F));
    }
    canvas_fill(canvas, area, colour_faded(THEME_NIGHT, 0.38F));
    canvas_glow(canvas, rect_centre(bench->stage), area.width * 0.5F,
                colour_faded(THEME_RGB(0xffc070), 0.24F));
}

static void draw_tape(const TailorBench *bench)
{
    Canvas *canvas = bench->ui->canvas;
    const Rect tape = {bench->cloth.x, bench->cloth.y + bench->cloth.height + 5, bench->cloth.width, TAPE};
    canvas_shadow(canvas, rect_moved(tape, 0, 2), 2, colour_faded(TAILOR_SHADE, 0.6F));
    canvas_gradient(canvas, tape, THEME_RGB(0xf0d478), THEME_RGB(0xd8b450));
    for (int cm = 1; cm < CLOTH_WIDTH_MM / 10; cm++) {
        const float x = tape.x + cm * 10 * bench->lens.scale;
        canvas_fill(canvas, (Rect){x, tape.y, 1, cm % 5 ? 6 : 4}, THEME_INK);
        if (cm % 5 == 0) {
            text_draw(canvas, ui_printf(bench->ui, "%d", cm), (Rect){x - 12, tape.y + 4, 24, TAPE - 4},
                      (TextStyle){FACE_LABEL_BOLD, 12, cm % 10 ? THEME_INK : THEME_WAX, ALIGN_CENTRE});
        }
    }
}

/* All that changes only between moves. */
static void draw_still(TailorBench *bench, Rect area, bool settled)
{
    const Tailor *tailor = bench->tailor;
    const int facts[] = {tailor->phase,       tailor->round, tailor->made,
                         tailor->queue_count, bench->strict, settled};
    uint64_t key = 0;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        key = hash_mix(key, facts[i]);
    }
    if (canvas_layer_begin(bench->ui->canvas, &bench->still, area, key)) {
        draw_wood(bench, area);
        panels_draw_still(bench);
        if (tailor->phase == PHASE_CONVEYOR) {
            belt_draw_still(bench);
        } else if (tailor->phase == PHASE_CUTTING) {
            work_draw_still(bench);
        } else if (settled && tailor->phase != PHASE_DELIVERED) {
            piece_draw(bench, 1);
        }
        if (tailor_is_at_work(tailor)) {
            draw_tape(bench);
        }
        canvas_layer_end(bench->ui->canvas);
    }
    canvas_layer(bench->ui->canvas, &bench->still, area, COLOUR_WHITE);
}

static void bench_update(void *self, PuzzleFrame *frame)
{
    TailorBench *bench = self;
    lay_out(bench, frame);
    const TailorPhase phase = bench->tailor->phase;
    const Garment *garment = tailor_garment(bench->tailor, bench->level);
    if (phase != PHASE_CONVEYOR && bench->woven != garment) {
        texture_free(&bench->weave);
        bench->weave = cloth_weave(garment);
        bench->woven = garment;
    }
    bench->arrival = bench->tailor->work.launched > 0 ? 1 : bench->arrival;
    const bool moving =
        ui_advance(frame->ui, &bench->arrival, arrival_seconds[phase]) < 1 && phase > PHASE_CUTTING;
    draw_still(bench, frame->area, !moving);
    if (phase == PHASE_CONVEYOR) {
        belt_draw(bench);
    } else if (phase == PHASE_DELIVERED) {
        piece_draw_delivery(bench, frame->finale);
    } else if (moving) {
        piece_draw(bench, bench->arrival);
    } else if (phase != PHASE_TALLY) {
        work_draw(bench);
    }
    belt_draw_flight(bench);
    panels_run(bench);
    words_show(bench, frame);
}

/* The first level's first garment, half cut out. */
static void draw_poster(Ui *ui, const Content *content, Rect rect)
{
    const TailorLevel *level = content_definition(
        content, KIND_TAILOR, content_find(content, KIND_TAILOR, tailor_rules.default_level));
    const Garment *garment = level->garments[MIN(2, level->garment_count - 1)];
    const Chalk *outline = &garment->outline;
    const Lens lens =
        lens_fitting(outline, rect_inset(rect, rect.height * 0.14F, rect.height * 0.14F), false);
    canvas_gradient(ui->canvas, rect, garment->accent, garment->cloth);
    for (int i = 0; i * 5 < rect.width + rect.height; i++) {
        canvas_line(ui->canvas, (Point){rect.x + i * 5, rect.y},
                    (Point){rect.x + i * 5 - rect.height, rect.y + rect.height}, 1.5F,
                    colour_faded(TAILOR_SHADE, 0.2F));
    }
    chalk_draw(ui->canvas, lens, outline, true);
    const Chalk *figure = &level->figures[MIN(2, level->figure_count - 1)]->strokes;
    const Dot panel = garment_panel_middle(garment);
    const Lens small = lens_enlarged(lens, dot_mm(CLOTH_WIDTH_MM / 2, CLOTH_HEIGHT_MM / 2), panel, 0.5F);
    for (int i = 0; i < figure->count; i++) {
        thread_run(ui->canvas, small, figure->seams[i].from, figure->seams[i].to, TAILOR_GOLD);
    }
    const Seam *seam = &outline->seams[1];
    const Lens large = lens_enlarged(lens, seam->pull, seam->pull, 2);
    tool_draw(ui->canvas, lens_enlarged(lens, seam->to, seam->to, 2), &(Tool){TOOL_BLOCK, 140, seam->to});
    runner_draw(ui->canvas, large, &(Runner){RUNNER_SCISSORS, seam->pull, dot_heading(seam->from, seam->to)});
}

const PuzzleView tailor_view = {
    .undoes = true,
    .relaxes = true,
    .has_strict = true,
    .waits_for_hint = true,
    .finale_seconds = 4.5F,
    .open = bench_open,
    .close = bench_close,
    .interpret = bench_interpret,
    .react = bench_react,
    .update = bench_update,
    .draw_poster = draw_poster,
};
