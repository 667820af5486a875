/* What the scissors earn and spoil, and when the piece comes free. */
#include "puzzles/tailor/tailor_parts.h"

enum { SNIP = 22 * FINE_MM, CLOSING = 3 * FINE_MM, LEAST_PIECE_PERCENT = 60 };

/* Curves that follow one another are one curve until the line straightens, and pay when all are cut. */
static int curves_cut(const Work *work, const Chalk *outline)
{
    int start = 0;
    while (start < outline->count - 1 && outline->seams[start].curved) {
        start++;
    }
    int curves = 0;
    bool whole = true;
    for (int i = 1; i <= outline->count; i++) {
        const int seam = (start + i) % outline->count;
        if (outline->seams[seam].curved) {
            whole = whole && work_seam_done(work, seam);
            curves += whole && (i == outline->count || !outline->seams[(seam + 1) % outline->count].curved);
        } else {
            whole = true;
        }
    }
    return curves;
}

static void award(Ticket *ticket, TallyLine line, int count, Events *events)
{
    if (count > ticket->counts[line]) {
        ticket->counts[line] = count;
        events_push(events, EVENT(EVENT_LINE_CUT, .index = line));
    }
}

/* True once every line is cut. */
static bool score_lines(Tailor *tailor, const Chalk *outline, Events *events)
{
    int straights = 0;
    int done = 0;
    for (int i = 0; i < outline->count; i++) {
        const bool is_done = work_seam_done(&tailor->work, i);
        done += is_done;
        straights += is_done && !outline->seams[i].curved;
    }
    award(&tailor->ticket, TALLY_STRAIGHTS, straights, events);
    award(&tailor->ticket, TALLY_CURVES, curves_cut(&tailor->work, outline), events);
    return done == outline->count;
}

/* Whether the cut from its bend `first` round to the scissors would free the garment. */
static bool loop_from(const Tailor *tailor, const Garment *garment, int first, Dot join, Dot end, Trail *loop)
{
    loop->count = 0;
    loop->dots[loop->count++] = join;
    for (int i = first + 1; i < tailor->cut.count && loop->count < TRAIL_MAX - 1; i++) {
        loop->dots[loop->count++] = tailor->cut.dots[i];
    }
    loop->dots[loop->count++] = end;
    const Dot panel = garment_panel_middle(garment);
    return polygon_holds(loop->dots, loop->count, panel) &&
           polygon_double_area(loop->dots, loop->count) * 100 >=
               polygon_double_area(garment->polygon, garment->corner_count) * LEAST_PIECE_PERCENT;
}

/* The piece comes free where the cut meets itself, and keeps whatever shape that gives it. */
static bool sever(Tailor *tailor, const Garment *garment, Dot at, bool all_cut)
{
    const Trail *cut = &tailor->cut;
    for (int i = 0; i < cut->count - 2; i++) {
        const Seam stretch = {cut->dots[i], cut->dots[i], cut->dots[i + 1]};
        const int reach = all_cut ? 2 * ON_LINE : CLOSING;
        if (!seam_may_be_near(&stretch, at, reach)) {
            continue;
        }
        const Dot join = line_at(stretch.from, stretch.to, line_nearest(stretch.from, stretch.to, at));
        Trail loop;
        if (dot_near(join, at, reach) && loop_from(tailor, garment, i, join, at, &loop)) {
            tailor->cut = loop;
            tailor->severed = true;
            return true;
        }
    }
    return false;
}

bool cut_is_closing(const Tailor *tailor, const Runner *scissors, Dot corner)
{
    return scissors->kind == RUNNER_SCISSORS && tailor->cut.count > 2 &&
           dot_near(tailor->cut.dots[0], corner, STEERING_MM * FINE_MM) &&
           (runner_is_guided(scissors) && scissors->run > 4 * STEERING_MM * FINE_MM);
}

bool cut_judge(Tailor *tailor, const TailorLevel *level, int distance, Events *events)
{
    const Garment *garment = tailor_garment(tailor, level);
    Runner *scissors = &tailor->work.runners[0];
    if (scissors->run % SNIP < distance) {
        events_push(events, EVENT(EVENT_SNIPPED));
    }
    scissors->run = MIN(scissors->run + distance, TICKS_MAX);
    const bool on_line = work_mark(&tailor->work, &garment->outline, scissors);
    /* Patient time waits once more as they leave the chalk. */
    tailor->work.held |= !on_line && scissors->idle == 0 && scissors->sewing && tailor_is_patient(tailor);
    scissors->idle = !on_line;
    const bool gouging = !on_line && polygon_holds(garment->polygon, garment->corner_count, scissors->at);
    if (gouging && scissors->astray == 0) {
        tailor->ticket.counts[TALLY_GOUGES]++;
        events_push(events, EVENT(EVENT_GOUGED));
    }
    scissors->astray = gouging;
    const bool all_cut = score_lines(tailor, &garment->outline, events);
    const bool blunt = tailor->cut.count + 2 > TRAIL_MAX || scissors->run == TICKS_MAX;
    return sever(tailor, garment, scissors->at, all_cut) || blunt;
}
