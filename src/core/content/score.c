#include "content/notation.h"
#include "meanderley/room.h"

static const char *const occasion_names[] = {"title", "house", "jigsaw", "mondrian",  "mouse", "tailor",
                                             "realm", "won",   "lost",   "flashback", NULL};

static const Field resonance_fields[] = {
    FIELD(Resonance, pitch, .min = 20, .max = 12000, .required = true, .doc = "Its middle, in hertz."),
    FIELD(Resonance, level, .min = -24, .max = 12, .required = true,
          .doc = "Decibels that partials gain there."),
};
static const Schema resonance_schema = SCHEMA(Resonance, resonance_fields, .check = NULL);

static const Field instrument_fields[] = {
    FIELD(InstrumentDef, id, .required = true, .doc = "Its name."),
    FIELD(InstrumentDef, note, .doc = "A remark for whoever reads the file."),
    FIELD_BOUNDED(InstrumentDef, partials, partial_count, .max = 1, .required = true,
                  .doc = "The strength of each harmonic, from the fundamental up."),
    FIELD(InstrumentDef, stretch, .max = 0.1,
          .doc = "How stiff it is, which sharpens the upper partials: 0.0004 for a piano."),
    FIELD(InstrumentDef, detune, .max = 50, .doc = "Cents between the two strings or players of a note."),
    FIELD(InstrumentDef, vibrato, .max = 100, .doc = "Cents by which a held note wavers."),
    FIELD(InstrumentDef, attack, .min = 1, .max = 5000, .preset = 5,
          .doc = "Milliseconds to its full strength."),
    FIELD(InstrumentDef, decay, .max = 30000,
          .doc = "Milliseconds in which middle C falls 60 dB; 0 if it is bowed or blown."),
    FIELD(InstrumentDef, release, .min = 20, .max = 10000, .preset = 400,
          .doc = "Milliseconds in which a note falls 60 dB once it is let go."),
    FIELD(InstrumentDef, damping, .max = 4, .doc = "How much sooner each partial dies than the one below."),
    FIELD(InstrumentDef, mellow, .min = 100, .max = 20000, .preset = 4000,
          .doc = "Hertz above which partials weaken; soft playing lowers it."),
    FIELD(InstrumentDef, knock, .max = 1, .doc = "The noise of the hammer or the finger."),
    FIELD(InstrumentDef, breath, .max = 1, .doc = "The noise of the bow or the breath."),
    FIELD_BOUNDED(InstrumentDef, body, resonance_count, .schema = &resonance_schema,
                  .doc = "The resonances of its body, which stay put whatever the note."),
    FIELD(InstrumentDef, level, .min = -30, .max = 12, .doc = "Decibels against other instruments."),
};
const Schema instrument_schema = SCHEMA(InstrumentDef, instrument_fields, .check = NULL);

static const Field line_fields[] = {
    FIELD(ScoreLine, name, .doc = "What parts call it."),
    FIELD(ScoreLine, notes, .codec = &notation_codec, .doc = "Its bars: \"p D5:2 F#5:1 | D3+A3:3 |\"."),
};
static const Schema line_schema = SCHEMA(ScoreLine, line_fields, .check = NULL);

static const Field score_part_fields[] = {
    FIELD(ScorePart, where, .doc = "Its place in the file."),
    FIELD(ScorePart, line, .required = true,
          .doc = "The line that is played, again and again if it is short."),
    FIELD(ScorePart, instrument, .refers_to = "instrument", .required = true, .doc = "What plays it."),
    FIELD(ScorePart, figure,
          .doc = "Breaks its chords: \"1 23 .\" is the lowest note, the next two together, and a gap."),
    FIELD(ScorePart, octave, .min = -2, .max = 2, .doc = "Octaves above what is written."),
    FIELD(ScorePart, level, .min = -30, .max = 6, .doc = "Decibels against the other parts."),
    FIELD(ScorePart, pan, .min = -1, .max = 1, .doc = "Where it sits, from left to right."),
};
static const Schema score_part_schema = SCHEMA(ScorePart, score_part_fields, .check = NULL);

static const Field section_fields[] = {
    FIELD(ScoreSection, note, .doc = "A remark for whoever reads the file."),
    FIELD_LIST(ScoreSection, parts, part_count, .schema = &score_part_schema, .required = true,
               .doc = "Who plays what. The longest line gives the section's length."),
    FIELD(ScoreSection, slow, .max = 1,
          .doc = "How much longer a beat has grown by the end of its last two bars."),
    FIELD(ScoreSection, rest, .max = 64, .doc = "Bars of silence after it."),
};
static const Schema section_schema = SCHEMA(ScoreSection, section_fields, .check = NULL);

static const Field score_fields[] = {
    FIELD(ScoreDef, id, .required = true, .doc = "Its name."),
    FIELD(ScoreDef, where, .doc = "Its place in the file."),
    FIELD(ScoreDef, note, .doc = "A remark for whoever reads the file."),
    FIELD(ScoreDef, during, .names = occasion_names, .required = true, .doc = "When it is played."),
    FIELD(ScoreDef, rank, .min = 1, .max = RANK_COUNT, .preset = 1,
          .doc = "From this rank, until a score of a higher one takes over."),
    FIELD(ScoreDef, tempo, .min = 20, .max = 300, .preset = 72, .doc = "Beats a minute."),
    FIELD(ScoreDef, beats, .min = 1, .max = 12, .preset = 4, .doc = "Beats in a bar."),
    FIELD(ScoreDef, level, .min = -30, .max = 6, .doc = "Decibels, for the whole piece."),
    FIELD(ScoreDef, echo, .min = 0.3, .max = 10, .preset = 2.6, .doc = "Seconds for which the hall rings."),
    FIELD_MAP(ScoreDef, lines, line_count, .schema = &line_schema,
              .doc = "Its tunes and harmonies, by name."),
    FIELD_LIST(ScoreDef, sections, section_count, .schema = &section_schema,
               .doc = "Its form. After the last section comes the first."),
    FIELD(ScoreDef, file, .doc = "In place of sections: a WAV, Ogg Vorbis or FLAC file in a mod's audio/."),
};

static void check_score(void *value, Where where, const Reader *reader)
{
    ScoreDef *score = value;
    if (!score->file) {
        score_arrange(score, reader);
    } else if (score->section_count > 0) {
        faults_add(reader->faults, where, "a score has \"sections\" or a \"file\", not both");
    }
}

const Schema score_schema = SCHEMA(ScoreDef, score_fields, .check = check_score);

Ref score_for(const Content *content, Occasion occasion, int rank)
{
    Ref chosen = NO_REF;
    int highest = 0;
    for (int ref = 0; ref < content_count(content, KIND_SCORE); ref++) {
        const ScoreDef *score = content_score(content, (Ref)ref);
        if (score->during == occasion && score->rank <= rank + 1 && score->rank > highest) {
            highest = score->rank;
            chosen = (Ref)ref;
        }
    }
    return chosen;
}
