/* What the bench says: the note over the work, which is also the lesson, and the controls below it. */
#include "puzzles/tailor/tailor_bench.h"

#include <stdlib.h>

static const char *guide_name(const TailorBench *bench, PuzzleMove move)
{
    static const char *const pegs[] = {"peg_first", "peg_second", "peg_pull"};
    const Tailor *tailor = bench->tailor;
    const Dot at = dot_mm(move.x, move.y);
    switch (move.verb) {
    case VERB_SHIFT:
        return tailor->belt.moves == 0 ? "shift_first" : "shift";
    case VERB_LAUNCH: {
        static const char *const runners[] = {"scissors", "needle", "tack"};
        return runners[tailor_runner_kind(tailor, bench->level, at)];
    }
    case VERB_LAY: {
        const Dot incoming = hand_arrival(bench, at);
        const bool caps =
            llabs(dot_inner(incoming, heading_of_angle(move.value))) < (int64_t)HEADING_ONE * HEADING_ONE / 8;
        return caps ? "cap" : bench->hand.by_keys ? "block_keys" : "block";
    }
    case VERB_PEG:
        return pegs[tailor->work.peg_count];
    case VERB_LIFT:
        return move.piece == TAILOR_PEGS ? "unpeg" : "lift";
    case VERB_HOLD:
        return "run";
    default:
        return tailor->phase == PHASE_CONVEYOR ? "shape" : tailor->phase == PHASE_CUTTING ? "tear" : "finish";
    }
}

static const char *note_name(const TailorBench *bench)
{
    static const char *const pegs[] = {"wall", "peg_second", "peg_pull"};
    const Tailor *tailor = bench->tailor;
    const Work *work = &tailor->work;
    if (tailor->phase == PHASE_CONVEYOR) {
        return bench->belt.retracting ? "retract" : bench->level->solid > 0 ? "belt_solid" : "belt";
    }
    if (!tailor_is_at_work(tailor)) {
        return tailor->phase == PHASE_TALLY || tailor->made == 1 ? "made" : "delivered";
    }
    if (tailor->ticket.counts[TALLY_FIGURE] == 100) {
        return "sewn";
    }
    if (bench_is_astray(bench) && work->peg_count == 0) {
        return "astray";
    }
    if (tailor->lesson && work->runner_count > 0) {
        return "watch";
    }
    if (bench->hand.holding == HOLDING_RUNNER) {
        return tailor->phase == PHASE_CUTTING                  ? "scissors"
               : tailor_needles_left(tailor, bench->level) > 0 ? "needle"
                                                               : "no_needles";
    }
    return bench->hand.holding == HOLDING_WALL      ? pegs[work->peg_count]
           : bench->hand.holding == HOLDING_NOTHING ? "lift"
           : tailor->phase == PHASE_CUTTING         ? "block"
                                                    : "block_needle";
}

static const char *controls_name(const TailorBench *bench)
{
    if (bench->tailor->phase == PHASE_CONVEYOR) {
        return bench->belt.gripping ? "belt_grip" : bench->by_keys ? "belt_keys" : "belt";
    }
    return !tailor_is_at_work(bench->tailor)       ? "grades"
           : bench->hand.by_keys                   ? "work_keys"
           : bench->hand.holding == HOLDING_RUNNER ? "aiming"
                                                   : "work";
}

void words_show(TailorBench *bench, PuzzleFrame *frame)
{
    Ui *ui = bench->ui;
    const Tailor *tailor = bench->tailor;
    const bool guided = bench->guide && tailor->phase < PHASE_TALLY;
    const char *key = guided ? ui_printf(ui, "tailor.guide.%s", guide_name(bench, *bench->guide))
                             : ui_printf(ui, "tailor.note.%s", note_name(bench));
    const TextArg blanks[] = {{"garment", tailor_garment(tailor, bench->level)->name},
                              {"figure", bench->level->figures[tailor->figure]->name},
                              {"count", .number = ticket_embroidery(&tailor->ticket)}};
    Rect note = rect_inset(bench->note, 12, 4);
    if (tailor->lesson && tailor->phase < PHASE_TALLY) {
        const Rect tab = rect_inset(rect_cut_left(&note, MIN(84, note.width / 7)), 0, note.height / 5);
        canvas_rounded(ui->canvas, tab, 4, THEME_WAX);
        text_draw(ui->canvas, ui_text(ui, "tailor.lesson"), tab,
                  (TextStyle){FACE_TITLE, 18, THEME_PAPER, ALIGN_CENTRE});
        rect_cut_left(&note, 10);
    }
    text_draw_within(ui->canvas, ui_format_keys(ui, key, blanks, COUNT_OF(blanks)), note,
                     (TextStyle){FACE_BOOK, 18, THEME_INK, ALIGN_CENTRE});
    const bool single =
        tailor->terms.in_house && !tailor_is_at_work(tailor) && tailor->phase != PHASE_CONVEYOR;
    frame->advice = ui_format_keys(
        ui, ui_printf(ui, "tailor.controls.%s", single ? "grades_one" : controls_name(bench)), NULL, 0);
    frame->standing =
        UI_FORMAT(ui, frame->best > 0 ? "tailor.standing.best" : "tailor.standing",
                  {"count", .number = puzzle_result(frame->puzzle).score}, {"best", .number = frame->best});
}
