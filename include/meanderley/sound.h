/* A sound, described for the synthesiser, and the events that call for it: data/sounds/. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/events.h"

typedef enum Timbre {
    TIMBRE_SINE,
    TIMBRE_WOOD,
    TIMBRE_METAL,
    TIMBRE_GLASS,
    TIMBRE_STRING,
    TIMBRE_NOISE,
    TIMBRE_CREAK,
    TIMBRE_COUNT
} Timbre;

/* One stroke, or a run of them. Times are in milliseconds. */
typedef struct Voice {
    uint8_t timbre; /* a Timbre */
    float pitch, glide, focus;
    int at, attack, decay;
    int level;
    int count, every;
    float step, scatter;
    int hold;
} Voice;

/* Members that are negative match anything. */
typedef struct Cue {
    uint8_t event; /* an EventKind */
    Ref item;
    int8_t kind, slot, mode; /* an ItemKind, a SlotKind and a Mode */
    int8_t index;
} Cue;

typedef enum Bus { BUS_EFFECTS, BUS_INTERFACE, BUS_AMBIENCE } Bus;

enum { SOUND_MAX_MILLISECONDS = 8000, LOOP_MAX_MILLISECONDS = 12000, SOUND_TAKES = 4 };

typedef struct SoundDef {
    const char *id;
    uint8_t bus; /* a Bus */
    int level;
    float vary, echo;
    Cue *cues;
    int cue_count;
    Voice *voices;
    int voice_count;
    const char *files[SOUND_TAKES];
    int file_count;
    int loop, recurs;
    bool wide, directed;
    Where where;

    int take_count;   /* derived */
    int milliseconds; /* derived: until its last voice has died */
} SoundDef;

extern const Schema sound_schema;

static inline const SoundDef *content_sound(const Content *content, Ref ref)
{
    return (const SoundDef *)content->definitions[KIND_SOUND] + ref;
}

/* The sound whose cue fits most closely, or NO_REF. */
Ref sound_for_event(const Content *content, const Event *event);
