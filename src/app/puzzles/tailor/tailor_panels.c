/* The two papers beside the work: the order, with its checklist, queue and bar; and the tools and the tally.
 */
#include "puzzles/tailor/tailor_bench.h"

enum { BUTTON = 36, GAP = 6, TALLY_ROW = 21, PADDING = 12, LEAST_SHELF = 60 };

/* Rather than shrink, the order is written short: the motif and the queue then take turns in one place. */
static const Size whole_order = {188, 626}, short_order = {150, 304};
static const float least_whole_scale = 0.88F;

static void draw_paper(Ui *ui, Rect rect)
{
    canvas_shadow(ui->canvas, rect_moved(rect, 1, 3), 5, colour_faded(TAILOR_SHADE, 0.7F));
    theme_sheet(ui, rect, SURFACE_PAPER);
    canvas_frame(ui->canvas, rect_inset(rect, 4, 4), 0, 1, colour_faded(THEME_INK_FAINT, 0.5F));
}

static void draw_heading(Ui *ui, Rect *area, const char *words)
{
    const Rect row = rect_cut_top(area, 32);
    text_draw(ui->canvas, words, row, (TextStyle){FACE_TITLE, 20, THEME_INK, ALIGN_LEFT});
    canvas_fill(ui->canvas, (Rect){row.x, row.y + row.height - 3, row.width, 1},
                colour_faded(THEME_WAX, 0.6F));
}

static void draw_checklist(const TailorBench *bench, Rect *area, float row_height)
{
    static const char *const icons[] = {"tailor_belt", "scissors", "tailor_hoop"};
    Ui *ui = bench->ui;
    for (int phase = 0; phase < COUNT_OF(icons); phase++) {
        Rect row = rect_cut_top(area, row_height);
        const bool now = phase == bench->tailor->phase;
        if (now) {
            canvas_rounded(ui->canvas, rect_inset(row, -4, 1), 6, colour_faded(THEME_BRASS, 0.45F));
        }
        const Rect picture = rect_inset(rect_cut_left(&row, row_height), row_height / 11, row_height / 11);
        canvas_icon(ui->canvas, icons[phase], picture, COLOUR_WHITE);
        text_draw(ui->canvas, ui_text(ui, ui_printf(ui, "tailor.phase.%d", phase)), rect_inset(row, 5, 0),
                  (TextStyle){now ? FACE_LABEL_BOLD : FACE_LABEL, 19, now ? THEME_INK : THEME_INK_FAINT,
                              ALIGN_LEFT});
        if (phase < bench->tailor->phase) {
            const float middle = rect_centre(row).y;
            canvas_line(ui->canvas, (Point){picture.x - 2, middle + 5},
                        (Point){row.x + row.width - 8, middle - 3}, 2.5F, colour_faded(THEME_WAX, 0.85F));
        }
    }
}

/* It stays rolled up until the piece is cut. */
static void draw_parchment(const TailorBench *bench, Rect rect)
{
    Ui *ui = bench->ui;
    const bool open = bench->tailor->phase >= PHASE_EMBROIDERY;
    const Rect sheet = rect_centred(rect, rect.width - 24, open ? rect.height - 16 : 44);
    canvas_gradient_across(ui->canvas, sheet, THEME_RGB(0xe6cd98), THEME_RGB(0xd9bc80));
    for (int end = 0; end < 2; end++) {
        const Rect roll = {sheet.x - 6, sheet.y - 6 + end * sheet.height, sheet.width + 12, 12};
        canvas_rounded_gradient(ui->canvas, roll, 6, THEME_RGB(0xf0dcac), THEME_RGB(0xa07c44));
    }
    const Motif *motif = bench->level->figures[bench->tailor->figure];
    Rect drawing = rect_inset(sheet, 8, 10);
    text_draw(ui->canvas, open ? motif->name : ui_text(ui, "tailor.parchment"), rect_cut_bottom(&drawing, 22),
              (TextStyle){FACE_BOOK_ITALIC, 17, THEME_INK, ALIGN_CENTRE});
    if (open) {
        chalk_lines(ui->canvas, lens_fitting(&motif->strokes, rect_inset(drawing, 2, 3), false),
                    &motif->strokes, 2.2F, THEME_RGB(0x6a2418));
    }
}

static void draw_slot(const TailorBench *bench, Rect slot, const uint8_t *choice)
{
    Canvas *canvas = bench->ui->canvas;
    canvas_rounded(canvas, slot, 4, colour_faded(THEME_INK, 0.08F));
    if (choice) {
        const Garment *garment = bench->level->garments[*choice];
        cloth_sketch(canvas, lens_fitting(&garment->outline, rect_inset(slot, 3, 3), false), garment,
                     garment->cloth, THEME_INK, 1.1F);
    }
}

static void draw_queue(const TailorBench *bench, Rect *area)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    draw_heading(ui, area, ui_text(ui, "tailor.queue"));
    const Rect queue = rect_inset(rect_cut_top(area, 62), 0, 4);
    const int slots = MAX(bench->level->patterns, 3);
    for (int i = 0; i < slots; i++) {
        const int place = i + (tailor->phase >= PHASE_TALLY);
        draw_slot(bench, rect_column(queue, i, slots, 4),
                  place < tailor->queue_count ? &tailor->queue[place] : NULL);
    }
    if (tailor_is_at_work(tailor)) {
        canvas_frame(ui->canvas, rect_column(queue, 0, slots, 4), 4, 2, THEME_WAX);
    }
}

static void draw_order(const TailorBench *bench, Rect area, bool whole)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    const int size = tailor_order_size(tailor);
    const bool sewing = tailor->phase == PHASE_EMBROIDERY;
    draw_heading(ui, &area, bench->level->name);
    rect_cut_top(&area, 4);
    draw_checklist(bench, &area, whole ? 44 : 28);
    if (whole || sewing) {
        draw_parchment(bench, rect_inset(rect_cut_top(&area, whole ? 172 : 104), 0, whole ? 6 : 0));
    }
    if (whole || !sewing) {
        draw_queue(bench, &area);
    }
    draw_heading(ui, &area,
                 UI_FORMAT(ui, "tailor.made", {"made", .number = tailor->made}, {"all", .number = size}));
    theme_meter(ui, rect_inset(rect_cut_top(&area, 24), 0, 5), (float)tailor->made / size);
    for (int i = 0; i < size && area.height >= LEAST_SHELF; i++) {
        const Rect slot = size == 1 ? area : rect_column(rect_row(area, i / 4, 3, 3), i % 4, 4, 3);
        draw_slot(bench, slot, i < tailor->made ? &tailor->finished[i] : NULL);
    }
}

static float scale_within(Size order, float width, float height)
{
    return MIN(width / order.width, height / order.height);
}

float panels_order_width(Rect area)
{
    const float whole = scale_within(whole_order, area.width * 0.15F, area.height);
    return whole >= least_whole_scale
               ? whole_order.width * whole
               : short_order.width * MIN(scale_within(short_order, area.width * 0.19F, area.height), 1);
}

void panels_draw_still(TailorBench *bench)
{
    Ui *ui = bench->ui;
    const Rect order = bench->order;
    const bool whole = order.width > short_order.width;
    const float scale = scale_within(whole ? whole_order : short_order, order.width, order.height);
    const Rect paper = {0, 0, order.width / scale, MIN(order.height / scale, whole_order.height)};
    draw_paper(ui, bench->side);
    draw_paper(ui, bench->note);
    draw_paper(ui, order);
    canvas_save(ui->canvas);
    canvas_translate(ui->canvas, order.x, order.y);
    canvas_magnify(ui->canvas, scale);
    draw_order(bench, rect_inset(paper, PADDING + 2, PADDING), whole);
    canvas_restore(ui->canvas);
}

static Rect cut_button(Rect *area)
{
    const Rect row = rect_cut_top(area, BUTTON);
    rect_cut_top(area, GAP);
    return rect_inset(row, 2, 0);
}

static Button button_for(TailorBench *bench, const char *id, int count)
{
    Ui *ui = bench->ui;
    return (Button){UI_FORMAT(ui, id, {"count", .number = count}),
                    .tip = ui_format_keys(ui, ui_printf(ui, "%s.tip", id), NULL, 0)};
}

static void run_move(TailorBench *bench, Rect rect, const char *id, PuzzleMove move, bool primary)
{
    Button button = button_for(bench, id, 0);
    button.disabled = bench_refusal(bench, move);
    button.primary = primary || (bench->guide && bench->guide->verb == move.verb);
    if (ui_button(bench->ui, id, rect, button)) {
        puzzle_frame_ask(bench->frame, move);
        ui_focus_clear(bench->ui);
    }
}

static void draw_gauge(Ui *ui, Rect *area, const char *key, int left, int whole)
{
    draw_heading(ui, area, UI_FORMAT(ui, key, {"count", .number = left}));
    theme_meter(ui, rect_inset(rect_cut_top(area, 22), 2, 5), (float)left / whole);
}

static void run_belt_buttons(TailorBench *bench, Rect *area)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    draw_gauge(ui, area, "tailor.moves", BELT_MOVES - tailor->belt.moves, BELT_MOVES);
    const Rect row = cut_button(area);
    run_move(bench, rect_column(row, 0, 2, GAP), "tailor.centre", (PuzzleMove){VERB_CENTRE}, false);
    run_move(bench, rect_column(row, 1, 2, GAP), "tailor.shape", (PuzzleMove){VERB_FINISH}, false);
    Button retractor = button_for(bench, "tailor.retractor", tailor->retractors);
    retractor.selected = bench->belt.retracting;
    retractor.disabled = tailor->retractors > 0 ? NULL : ui_text(ui, refusal_key(REFUSAL_NO_RETRACTOR));
    if (ui_button(ui, "tailor.retractor", cut_button(area), retractor)) {
        bench->belt.retracting = !bench->belt.retracting;
        ui_focus(ui, TAILOR_BELT_ID);
    }
}

static void run_time_buttons(TailorBench *bench, Rect row)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    const int count = 1 + tailor_is_patient(tailor);
    if (tailor_is_patient(tailor)) {
        run_move(bench, rect_column(row, 0, count, GAP), tailor->work.held ? "tailor.run" : "tailor.hold",
                 (PuzzleMove){VERB_HOLD, .value = !tailor->work.held}, false);
    }
    Button hurry = button_for(bench, "tailor.hurry", 0);
    hurry.selected = tailor->hurried;
    if (ui_button(ui, "tailor.hurry", rect_column(row, count - 1, count, GAP), hurry) ||
        input_take(ui->input, INPUT_HURRY)) {
        puzzle_frame_ask(bench->frame, (PuzzleMove){VERB_HURRY, .value = !tailor->hurried});
        ui_focus(ui, TAILOR_CLOTH_ID);
    }
}

static void run_work_buttons(TailorBench *bench, Rect *area)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    const Work *work = &tailor->work;
    const bool cutting = tailor->phase == PHASE_CUTTING;
    const char *const ids[HOLDING_COUNT] = {cutting ? "tailor.scissors" : "tailor.needle", "tailor.block",
                                            "tailor.wall", "tailor.lift"};
    const int counts[HOLDING_COUNT] = {tailor_needles_left(tailor, bench->level),
                                       bench->level->blocks - work_tool_count(work, TOOL_BLOCK),
                                       bench->level->walls - work_tool_count(work, TOOL_WALL)};
    if (cutting) {
        draw_heading(ui, area, bench->woven->name);
        rect_cut_top(area, GAP);
    } else {
        draw_gauge(ui, area, "tailor.seconds",
                   (EMBROIDERY_TICKS - work->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
                   EMBROIDERY_TICKS / TICKS_PER_SECOND);
    }
    const Rect rows[] = {cut_button(area), cut_button(area)};
    for (Holding holding = 0; holding < HOLDING_COUNT; holding++) {
        Button button = button_for(bench, ids[holding], counts[holding]);
        button.selected = holding == bench->hand.holding;
        if (cutting && (holding == HOLDING_RUNNER) != (work->launched == 0)) {
            button.disabled =
                ui_text(ui, work->launched ? "tailor.scissors.running" : refusal_key(REFUSAL_SCISSORS_FIRST));
        }
        const bool on_top = holding == HOLDING_RUNNER || holding == HOLDING_NOTHING;
        if (ui_button(ui, ids[holding], rect_column(rows[!on_top], holding >= HOLDING_WALL, 2, GAP),
                      button)) {
            hand_take(bench, holding);
            ui_focus(ui, TAILOR_CLOTH_ID);
        }
    }
    run_time_buttons(bench, cut_button(area));
    run_move(bench, cut_button(area), cutting ? "tailor.tear" : "tailor.finish", (PuzzleMove){VERB_FINISH},
             tailor->ticket.counts[TALLY_FIGURE] == 100);
}

const char *tally_points_words(Ui *ui, int points)
{
    return UI_FORMAT(ui, points < 0 ? "tailor.loss" : "tailor.gain",
                     {"count", .number = points < 0 ? -points : points});
}

static void draw_row(Ui *ui, Rect *area, const char *words, int points, Face face)
{
    Rect row = rect_cut_top(area, TALLY_ROW);
    const Colour ink = points < 0 ? THEME_WAX : THEME_INK;
    text_draw(ui->canvas, tally_points_words(ui, points), rect_cut_right(&row, 58),
              (TextStyle){face, 17, ink, ALIGN_RIGHT});
    text_draw(ui->canvas, words, row, (TextStyle){face, 17, ink, ALIGN_LEFT});
}

static void draw_tally(const TailorBench *bench, Rect *area)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    const Ticket ticket = tailor->phase == PHASE_DELIVERED ? tailor_whole_ticket(tailor) : tailor->ticket;
    draw_heading(ui, area, ui_text(ui, "tailor.tally"));
    for (TallyLine line = 0; line < TALLY_LINE_COUNT; line++) {
        if (line == TALLY_CURVES || line == TALLY_FIGURE || line == TALLY_MEDAL) {
            rect_cut_top(area, 3);
        }
        const int count = ticket.counts[line] /
                          (line == TALLY_FIGURE && tailor->phase == PHASE_DELIVERED ? tailor->made : 1);
        if (ticket.counts[line] > 0) {
            const char *key = ui_printf(ui, "tailor.tally.%s", tally_line_names[line]);
            draw_row(ui, area, UI_FORMAT(ui, key, {"count", .number = count}),
                     ticket_line_points(&ticket, bench->level, line), FACE_BOOK);
        }
    }
    canvas_fill(ui->canvas, rect_inset(rect_cut_top(area, 7), 0, 3), THEME_INK_FAINT);
    draw_row(ui, area, ui_text(ui, "tailor.total"), ticket_points(&ticket, bench->level), FACE_TITLE);
}

/* What is still to be won or lost in this phase. */
static void draw_prices(const TailorBench *bench, Rect *area)
{
    static const TallyLine firsts[] = {TALLY_PATTERNS, TALLY_CURVES, TALLY_FIGURE, TALLY_MEDAL};
    Ui *ui = bench->ui;
    const float foot = bench->side.y + bench->side.height - PADDING;
    if (area->y + 3 * TALLY_ROW > foot) {
        return;
    }
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, 0.68F);
    draw_heading(ui, area, ui_text(ui, "tailor.prices"));
    for (TallyLine line = firsts[bench->tailor->phase]; line < firsts[bench->tailor->phase + 1]; line++) {
        Ticket one = {0};
        one.counts[line] = line == TALLY_FIGURE ? 100 : 1;
        const char *key = ui_printf(ui, "tailor.tally.%s", tally_line_names[line]);
        const bool possible = line != TALLY_MULTICLOTH || bench->tailor->belt.patterns > 1;
        if (possible && bench->tailor->ticket.counts[line] == 0 && area->y + TALLY_ROW < foot) {
            draw_row(ui, area, UI_FORMAT(ui, key, {"count", .number = one.counts[line]}),
                     ticket_line_points(&one, bench->level, line), FACE_BOOK_ITALIC);
        }
    }
    canvas_restore(ui->canvas);
}

void panels_run(TailorBench *bench)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    theme_set_surface(ui, SURFACE_PAPER);
    Rect area = ui_flow_begin(ui, "tailor.side", rect_inset(bench->side, PADDING, PADDING));
    if (tailor->phase == PHASE_CONVEYOR) {
        run_belt_buttons(bench, &area);
    } else if (tailor_is_at_work(tailor)) {
        run_work_buttons(bench, &area);
    } else if (tailor->phase == PHASE_TALLY) {
        const char *id = tailor->made == tailor_order_size(tailor) ? "tailor.deliver" : "tailor.next";
        rect_cut_top(&area, 3);
        ui_focus_default(ui, id);
        run_move(bench, cut_button(&area), id, (PuzzleMove){VERB_FINISH}, true);
    }
    if (tailor->lesson && tailor->phase < PHASE_TALLY) {
        run_move(bench, cut_button(&area), "tailor.dismiss", (PuzzleMove){VERB_DISMISS}, false);
    }
    draw_tally(bench, &area);
    if (tailor->phase < PHASE_TALLY) {
        draw_prices(bench, &area);
    }
    ui_flow_end(ui, area);
}
