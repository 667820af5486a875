/* Music: instruments (data/instruments/) and the scores written for them (data/scores/). */
#pragma once

#include "meanderley/content.h"

enum { PARTIALS_MAX = 12, RESONANCES_MAX = 4, CHORD_MAX = 6, TICKS_PER_BEAT = 48, MIDDLE_C = 60 };

typedef struct Resonance {
    float pitch, level;
} Resonance;

/* Times are in milliseconds. */
typedef struct InstrumentDef {
    const char *id, *note;
    float partials[PARTIALS_MAX];
    int partial_count;
    float stretch, detune, vibrato;
    int attack, decay, release;
    float damping, mellow;
    float knock, breath;
    Resonance body[RESONANCES_MAX];
    int resonance_count;
    float level;
} InstrumentDef;

/* A note, a chord or a rest, as it is written. */
typedef struct Chord {
    uint8_t keys[CHORD_MAX]; /* semitones, as MIDI counts them */
    int key_count;
    int ticks;
    float strength;
    bool ends_bar;
} Chord;

typedef struct Notation {
    Where where;
    Chord *chords;
    int count, ticks;
} Notation;

typedef struct ScoreLine {
    const char *name;
    Notation notes;
} ScoreLine;

typedef struct ScorePart {
    Where where;
    const char *line, *figure;
    Ref instrument;
    int octave;
    float level, pan;
} ScorePart;

typedef struct ScoreSection {
    const char *note;
    ScorePart *parts;
    int part_count;
    float slow;
    int rest;
} ScoreSection;

/* A note as it is played. Times are in seconds. */
typedef struct PlayedNote {
    float at, held;
    float strength, gain, pan;
    int key;
    Ref instrument;
} PlayedNote;

typedef enum Occasion {
    OCCASION_TITLE,
    OCCASION_HOUSE,
    OCCASION_JIGSAW,
    OCCASION_MONDRIAN,
    OCCASION_MOUSE,
    OCCASION_TAILOR,
    OCCASION_REALM,
    OCCASION_WON,
    OCCASION_LOST,
    OCCASION_FLASHBACK,
    OCCASION_COUNT
} Occasion;

typedef struct ScoreDef {
    const char *id, *note, *file;
    Where where;
    uint8_t during; /* an Occasion */
    int rank;       /* from 1 */
    int tempo, beats;
    float level, echo;
    ScoreLine *lines;
    int line_count;
    ScoreSection *sections;
    int section_count;

    /* Derived. */
    PlayedNote *notes; /* in order of time */
    int note_count;
    float seconds;
} ScoreDef;

extern const Schema instrument_schema, score_schema;

static inline const InstrumentDef *content_instrument(const Content *content, Ref instrument)
{
    return content_definition(content, KIND_INSTRUMENT, instrument);
}

static inline const ScoreDef *content_score(const Content *content, Ref score)
{
    return content_definition(content, KIND_SCORE, score);
}

/* Of the occasion's scores, the one of the highest rank reached; or NO_REF. `rank` is a game's, from 0. */
Ref score_for(const Content *content, Occasion occasion, int rank);
