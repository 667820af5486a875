/* What the needles earn and spoil, and the trimmings that fall past them. */
#include "puzzles/tailor/tailor_parts.h"

enum {
    STITCH = 12 * FINE_MM,
    STRAY_THREAD = 3 * FINE_CM, /* off the figure, before it snaps */
    TACK_THREAD = 8 * FINE_CM,
    SEWN_TWICE = 4 * FINE_CM,
    TRIM_FIRST_TICK = 3 * TICKS_PER_SECOND,
    TRIM_EVERY_TICKS = 10 * TICKS_PER_SECOND,
    TRIM_FALL = 55 * FINE_MM / TICKS_PER_SECOND,
    TRIM_MARGIN_MM = 110,
    TRIM_OVERLAP = 15 * FINE_MM,
};

static void stray(Tailor *tailor, int needle, Events *events)
{
    tailor->ticket.counts[TALLY_STRAYS]++;
    events_push(events, EVENT(EVENT_STRAYED, .index = needle));
}

/* Leaving the figure is a nudge, and each centimetre beyond it costs as much again. True when it is done. */
static bool judge_needle(Tailor *tailor, const Chalk *figure, int index, int distance, Events *events)
{
    Runner *needle = &tailor->work.runners[index];
    needle->idle += needle->sewing ? distance : 0;
    if (work_mark(&tailor->work, figure, needle)) {
        needle->astray = 0;
        return needle->capped || needle->idle >= SEWN_TWICE;
    }
    if (needle->astray == 0 || (needle->astray + distance) / FINE_CM > needle->astray / FINE_CM) {
        stray(tailor, index, events);
    }
    needle->astray += distance;
    needle->idle = 0;
    return needle->capped || needle->astray >= STRAY_THREAD;
}

/* A tack may go where it likes, but not over the figure. */
static bool judge_tack(Tailor *tailor, const Chalk *figure, int index, Events *events)
{
    Work *work = &tailor->work;
    Runner *tack = &work->runners[index];
    const bool catches = work->trim != 0 && dot_near(tack->at, work->trim_at, TRIM_REACH);
    const bool crosses = chalk_is_near(figure, tack->at, ON_LINE / 2) ||
                         (catches && chalk_is_near(figure, work->trim_at, TRIM_OVERLAP));
    if (crosses && tack->astray == 0) {
        stray(tailor, index, events);
    }
    tack->astray = crosses;
    if (catches) {
        tailor->ticket.counts[work->trim]++;
        if (tailor->trimming_count < TRIMMINGS_MAX) {
            tailor->trimmings[tailor->trimming_count++] = (Trimming){work->trim, work->trim_at};
        }
        events_push(events, EVENT(EVENT_TRIM_SEWN, .index = work->trim));
        work->trim = 0;
    }
    return catches || tack->run >= TACK_THREAD;
}

/* When the last needle on the figure is done, the tools that it used are cleared for the next. */
static void tie_off(Tailor *tailor, int index, Events *events)
{
    Work *work = &tailor->work;
    const RunnerKind kind = work->runners[index].kind;
    bool clears = kind == RUNNER_NEEDLE;
    work_record_bend(tailor, &work->runners[index]);
    work->runners[index] = work->runners[--work->runner_count];
    for (int i = 0; i < work->runner_count; i++) {
        clears = clears && work->runners[i].kind != RUNNER_NEEDLE;
    }
    for (int i = work->tools.count - 1; clears && i >= 0; i--) {
        if (work->tools.items[i].used) {
            work_lift(work, i);
        }
    }
    events_push(events, EVENT(EVENT_TIED_OFF, .index = kind));
}

static void drop_trimmings(Tailor *tailor, Events *events)
{
    Work *work = &tailor->work;
    if (work->ticks % TRIM_EVERY_TICKS == TRIM_FIRST_TICK) {
        Rng rng = rng_stream(tailor->seed, STREAM_TRIMS, tailor->made * EMBROIDERY_TICKS + work->ticks);
        const TallyLine trim = tailor_trimming(rng_below(&rng, 1000), tailor->terms.best_grade);
        if (trim != TALLY_LINE_COUNT) {
            work->trim = trim;
            work->trim_at = dot_mm(rng_between(&rng, TRIM_MARGIN_MM, CLOTH_WIDTH_MM - TRIM_MARGIN_MM), 0);
            events_push(events, EVENT(EVENT_TRIM_FELL, .index = trim));
        }
    } else if (work->trim != 0) {
        work->trim_at.y += TRIM_FALL;
        work->trim = work->trim_at.y > CLOTH_HEIGHT_MM * FINE_MM ? 0 : work->trim;
    }
}

static int percent_sewn(const Work *work, const Chalk *figure)
{
    int64_t sewn = 0;
    int64_t whole = 0;
    for (int i = 0; i < figure->count; i++) {
        const int64_t length = figure->seams[i].length;
        sewn += length * (work_seam_done(work, i) ? 32 : __builtin_popcount(work->marks[i]));
        whole += length * 32;
    }
    return (int)(sewn * 100 / MAX(whole, 1));
}

bool sewing_judge(Tailor *tailor, const TailorLevel *level, int distance, Events *events)
{
    Work *work = &tailor->work;
    const Chalk *figure = tailor_chalk(tailor, level);
    bool tied = false;
    for (int i = work->runner_count - 1; i >= 0; i--) {
        Runner *needle = &work->runners[i];
        if (i == 0 && needle->run % STITCH < distance) {
            events_push(events, EVENT(EVENT_STITCHED));
        }
        needle->run += distance;
        const bool on_figure = needle->kind == RUNNER_NEEDLE;
        const bool done = on_figure ? judge_needle(tailor, figure, i, distance, events)
                                    : judge_tack(tailor, figure, i, events);
        tailor->ticket.counts[TALLY_FIGURE] = percent_sewn(work, figure);
        if (done) {
            tie_off(tailor, i, events);
            tied |= on_figure;
        }
    }
    drop_trimmings(tailor, events);
    if (tied && tailor_is_patient(tailor) && work->runner_count == 0 &&
        tailor->ticket.counts[TALLY_FIGURE] < 100 && tailor_needles_left(tailor, level) > 0) {
        work->held = true;
    }
    return work->ticks >= EMBROIDERY_TICKS;
}
