/* Lays a score's lines out in time, section by section, as its players would. */
#include "content/notation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NOTES = 20000, SLOWING_BARS = 2, FIGURE_MAX = 24 };

static const float spread_seconds = 0.014F;

typedef struct Arranger {
    const ScoreDef *score;
    Faults *faults;
    LIST_OF(PlayedNote) notes;
    int bar; /* ticks */

    const ScoreSection *section;
    float began;
    int ticks;
} Arranger;

static float seconds_at(const Arranger *arranger, int tick)
{
    const int slowing = MIN(SLOWING_BARS * arranger->bar, arranger->ticks);
    const float into = CLAMP(tick - arranger->ticks + slowing, 0, slowing);
    const float lost = arranger->section->slow * into * into / (2 * MAX(slowing, 1));
    return arranger->began + (tick + lost) * 60 / (arranger->score->tempo * TICKS_PER_BEAT);
}

/* A player leans on the first beat, lightens what falls between beats, and spreads a chord upwards. */
static void play(Arranger *arranger, const ScorePart *part, const Chord *chord, int member, int from, int to)
{
    const float stress = from % arranger->bar == 0 ? 1 : from % TICKS_PER_BEAT == 0 ? 0.93F : 0.86F;
    const float at = seconds_at(arranger, from);
    if (arranger->notes.count <= MOST_NOTES) {
        LIST_PUSH(arranger->notes,
                  (PlayedNote){at + member * spread_seconds, seconds_at(arranger, to) - at,
                               chord->strength * stress,
                               powf(10, (part->level + arranger->score->level) / 20), part->pan,
                               chord->keys[member] + 12 * part->octave, part->instrument});
    }
}

/* Each word of a figure, as a bit for each member of the chord that it strikes. 0 if it is malformed. */
static int read_figure(const char *figure, unsigned strikes[FIGURE_MAX])
{
    int count = 0;
    for (const char *at = figure + strspn(figure, " "); *at; at += strspn(at, " "), count++) {
        for (; *at && *at != ' '; at++) {
            if (count == FIGURE_MAX || (*at != '.' && (*at < '1' || *at > '0' + CHORD_MAX))) {
                return 0;
            }
            strikes[count] |= *at == '.' ? 0 : 1U << (*at - '1');
        }
    }
    return count;
}

/* The notes of a figure ring until the harmony changes or the bar ends, as under a pedal. */
static void play_chord(Arranger *arranger, const ScorePart *part, const Chord *chord, int from,
                       const unsigned *strikes, int strike_count)
{
    const int to = from + chord->ticks;
    const int step = strike_count > 0 ? arranger->bar / strike_count : chord->ticks;
    const int first = strike_count > 0 ? (from + step - 1) / step * step : from;
    for (int tick = first; tick < to; tick += step) {
        const unsigned struck = strike_count > 0 ? strikes[tick / step % strike_count] : ~0U;
        const int until = strike_count > 0 ? MIN(to, (tick / arranger->bar + 1) * arranger->bar) : to;
        for (int member = 0; member < chord->key_count; member++) {
            if (struck >> member & 1) {
                play(arranger, part, chord, member, tick, until);
            }
        }
    }
}

static const Notation *line_of(const ScoreDef *score, const ScorePart *part)
{
    for (int i = 0; i < score->line_count; i++) {
        if (strcmp(score->lines[i].name, part->line) == 0) {
            return &score->lines[i].notes;
        }
    }
    return NULL;
}

static void arrange_part(Arranger *arranger, const ScorePart *part)
{
    const Notation *line = line_of(arranger->score, part);
    unsigned strikes[FIGURE_MAX] = {0};
    const int strike_count = part->figure ? read_figure(part->figure, strikes) : 0;
    if (!line) {
        faults_add(arranger->faults, part->where, "this score has no line \"%s\"", part->line);
    } else if (part->figure && (strike_count == 0 || arranger->bar % strike_count != 0)) {
        faults_add(arranger->faults, part->where,
                   "a figure parts the bar evenly into up to %d words, each of the digits 1 to %d or a dot",
                   FIGURE_MAX, CHORD_MAX);
    } else if (arranger->ticks % line->ticks != 0) {
        faults_add(arranger->faults, part->where, "the %d bars of \"%s\" do not go into this section's %d",
                   line->ticks / arranger->bar, part->line, arranger->ticks / arranger->bar);
    } else {
        for (int tick = 0, i = 0; tick < arranger->ticks; i = (i + 1) % line->count) {
            play_chord(arranger, part, &line->chords[i], tick, strikes, strike_count);
            tick += line->chords[i].ticks;
        }
    }
}

static void arrange_section(Arranger *arranger, const ScoreSection *section)
{
    arranger->section = section;
    arranger->ticks = 0;
    for (int i = 0; i < section->part_count; i++) {
        const Notation *line = line_of(arranger->score, &section->parts[i]);
        arranger->ticks = MAX(arranger->ticks, line ? line->ticks : 0);
    }
    for (int i = 0; i < section->part_count; i++) {
        arrange_part(arranger, &section->parts[i]);
    }
    arranger->began = seconds_at(arranger, arranger->ticks + section->rest * arranger->bar);
}

static void check_bars(const Arranger *arranger, const ScoreLine *line)
{
    int tick = 0;
    int bar_began = 0;
    for (int i = 0; i < line->notes.count; i++) {
        tick += line->notes.chords[i].ticks;
        if (!line->notes.chords[i].ends_bar && i < line->notes.count - 1) {
            continue;
        }
        if (tick % arranger->bar != 0) {
            faults_add(arranger->faults, line->notes.where, "bar %d of \"%s\" has %g beats, not %d",
                       bar_began / arranger->bar + 1, line->name, (double)(tick - bar_began) / TICKS_PER_BEAT,
                       arranger->score->beats);
            return;
        }
        bar_began = tick;
    }
}

/* Notes that tie are told apart, so that every system plays them in one order. */
static int compare_notes(const void *left, const void *right)
{
    const PlayedNote *first = left;
    const PlayedNote *second = right;
    if (first->at != second->at) {
        return first->at < second->at ? -1 : 1;
    }
    return first->key != second->key ? first->key - second->key : first->instrument - second->instrument;
}

void score_arrange(ScoreDef *score, const Reader *reader)
{
    Arranger arranger = {score, reader->faults, .bar = score->beats * TICKS_PER_BEAT};
    const int faults_before = reader->faults->count;
    for (int i = 0; i < score->line_count; i++) {
        check_bars(&arranger, &score->lines[i]);
    }
    for (int i = 0; i < score->section_count && reader->faults->count == faults_before; i++) {
        arrange_section(&arranger, &score->sections[i]);
    }
    const int count = arranger.notes.count;
    if (count > 0 && count <= MOST_NOTES) {
        qsort(arranger.notes.items, count, sizeof(PlayedNote), compare_notes);
        score->notes = arena_new(reader->arena, count, sizeof(PlayedNote));
        memcpy(score->notes, arranger.notes.items, count * sizeof(PlayedNote));
        score->note_count = count;
        score->seconds = arranger.began;
    } else if (reader->faults->count == faults_before) {
        faults_add(reader->faults, score->where, "a score plays from 1 to %d notes", MOST_NOTES);
    }
    free(arranger.notes.items);
}
