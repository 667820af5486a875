#include "meanderley/sound.h"

#include "meanderley/game.h"

static const char *const timbre_names[] = {"sine",   "wood",  "metal", "glass",
                                           "string", "noise", "creak", NULL};
static const char *const bus_names[] = {"effects", "interface", "ambience", NULL};

enum { ANY = -1, MAX_VOICES = 64 };

static const Field voice_fields[] = {
    FIELD(Voice, timbre, .names = timbre_names, .required = true, .doc = "What is struck, rubbed or blown."),
    FIELD(Voice, pitch, .min = 20, .max = 12000, .required = true,
          .doc = "In hertz: the lowest partial, or the middle of a noise."),
    FIELD(Voice, glide, .min = -48, .max = 48, .doc = "Semitones that the pitch moves from start to end."),
    FIELD(Voice, focus, .min = 0.5, .max = 50, .preset = 1, .doc = "How narrow the band of a noise is."),
    FIELD(Voice, at, .max = LOOP_MAX_MILLISECONDS, .doc = "When it begins, in milliseconds."),
    FIELD(Voice, attack, .min = 1, .max = SOUND_MAX_MILLISECONDS, .preset = 1,
          .doc = "Milliseconds to its full strength."),
    FIELD(Voice, hold, .max = LOOP_MAX_MILLISECONDS,
          .doc = "Milliseconds at full strength. A held voice fades out as it faded in."),
    FIELD(Voice, decay, .min = 5, .max = SOUND_MAX_MILLISECONDS, .required = true,
          .doc = "Milliseconds from there to silence."),
    FIELD(Voice, level, .min = -60, .max = 20, .doc = "Decibels against the other voices."),
    FIELD(Voice, count, .min = 1, .max = 64, .preset = 1, .doc = "How many strokes there are."),
    FIELD(Voice, every, .max = SOUND_MAX_MILLISECONDS, .doc = "Milliseconds between them."),
    FIELD(Voice, step, .min = -24, .max = 24, .doc = "Semitones from each stroke to the next."),
    FIELD(Voice, scatter, .max = 1, .doc = "How uneven the strokes are in time, pitch and strength."),
};
static const Schema voice_schema = SCHEMA(Voice, voice_fields, .check = NULL);

static const Field cue_fields[] = {
    FIELD(Cue, event, .names = event_names, .required = true, .doc = "What has happened."),
    FIELD(Cue, item, .refers_to = "item", .doc = "Only when it is about this item."),
    FIELD(Cue, kind, .names = item_kind_names, .preset = ANY,
          .doc = "Only when it is about an item of this kind."),
    FIELD(Cue, slot, .names = slot_kind_names, .preset = ANY,
          .doc = "For slot_opened and taken: only at this kind of slot."),
    FIELD(Cue, mode, .names = mode_names, .preset = ANY,
          .doc = "For mode_changed: only on entering this mode."),
    FIELD(Cue, index, .min = 0, .max = INT8_MAX, .preset = ANY,
          .doc = "Only when this is the event's index."),
};

static void check_cue(void *value, Where where, const Reader *reader)
{
    const Cue *cue = value;
    if (cue->slot != ANY && cue->event != EVENT_SLOT_OPENED && cue->event != EVENT_TAKEN) {
        faults_add(reader->faults, where, "\"slot\" goes only with the events slot_opened and taken");
    }
    if (cue->mode != ANY && cue->event != EVENT_MODE_CHANGED) {
        faults_add(reader->faults, where, "\"mode\" goes only with the event mode_changed");
    }
}

static const Schema cue_schema = SCHEMA(Cue, cue_fields, .check = check_cue);

static const Field sound_fields[] = {
    FIELD(SoundDef, id, .required = true, .doc = "Its name."),
    FIELD(SoundDef, bus, .names = bus_names, .doc = "The volume setting that it follows."),
    FIELD(SoundDef, level, .min = -30, .max = 6,
          .doc = "Decibels above the loudness to which all sounds are brought."),
    FIELD(SoundDef, vary, .max = 6, .doc = "Semitones by which one playing may differ from another."),
    FIELD(SoundDef, echo, .max = 1, .doc = "How much of the room is heard."),
    FIELD_LIST(SoundDef, cues, cue_count, .schema = &cue_schema, .doc = "The events that play it."),
    FIELD_LIST(SoundDef, voices, voice_count, .schema = &voice_schema, .doc = "What it is made of."),
    FIELD_BOUNDED(SoundDef, files, file_count,
                  .doc = "In place of voices: WAV, Ogg Vorbis or FLAC files in a mod's audio/, one a take."),
    FIELD(SoundDef, loop, .max = LOOP_MAX_MILLISECONDS,
          .doc = "For ambience: milliseconds after which it comes round. Above 0, a file loops whole."),
    FIELD(SoundDef, wide, .doc = "For a loop: each ear hears a different part of it, as of rain."),
    FIELD(SoundDef, recurs, .max = 600,
          .doc = "For ambience that is no loop: the usual seconds between its comings."),
    FIELD(SoundDef, directed, .doc = "It is heard from its event's direction."),
    FIELD(SoundDef, where, .doc = "Its place in the file."),
};

static void check_sound(void *value, Where where, const Reader *reader)
{
    SoundDef *sound = value;
    for (int i = 0; i < sound->voice_count; i++) {
        const Voice *voice = &sound->voices[i];
        const int end = voice->at + voice->count * voice->every + voice->attack + voice->hold + voice->decay;
        sound->milliseconds = MAX(sound->milliseconds, end);
    }
    sound->take_count = sound->file_count > 0                 ? sound->file_count
                        : sound->vary > 0 && sound->loop == 0 ? SOUND_TAKES
                                                              : 1;
    if (sound->file_count > 0 && sound->voice_count > 0) {
        faults_add(reader->faults, where, "a sound has \"voices\" or \"files\", not both");
    } else if (sound->file_count == 0 && (sound->voice_count < 1 || sound->voice_count > MAX_VOICES)) {
        faults_add(reader->faults, where, "a sound has from 1 to %d voices, not %d", MAX_VOICES,
                   sound->voice_count);
    }
    const int longest = sound->loop > 0 ? 2 * LOOP_MAX_MILLISECONDS : SOUND_MAX_MILLISECONDS;
    if (sound->milliseconds > longest) {
        faults_add(reader->faults, where, "a sound lasts up to %d milliseconds, not %d", longest,
                   sound->milliseconds);
    }
    if ((sound->loop > 0) + (sound->recurs > 0) != (sound->bus == BUS_AMBIENCE)) {
        faults_add(reader->faults, where,
                   "a sound on the ambience bus has \"loop\" or \"recurs\", and others have neither");
    }
    if (sound->wide && sound->loop == 0) {
        faults_add(reader->faults, where, "\"wide\" goes only with \"loop\"");
    }
}

const Schema sound_schema = SCHEMA(SoundDef, sound_fields, .check = check_sound);

/* 0 if it does not fit; a named item is closer than a kind. */
static int cue_closeness(const Cue *cue, const Content *content, const Event *event)
{
    const int kind = event->item == NO_REF ? ANY : content_item(content, event->item)->kind;
    const bool fits = cue->event == event->kind && (cue->item == NO_REF || cue->item == event->item) &&
                      (cue->kind == ANY || cue->kind == kind) &&
                      (cue->slot == ANY || cue->slot == (int)slot_kind(event->index)) &&
                      (cue->mode == ANY || cue->mode == event->index) &&
                      (cue->index == ANY || cue->index == event->index);
    return fits ? 1 + 4 * (cue->item != NO_REF) + 2 * (cue->kind != ANY) +
                      (cue->slot != ANY || cue->mode != ANY || cue->index != ANY)
                : 0;
}

Ref sound_for_event(const Content *content, const Event *event)
{
    Ref closest = NO_REF;
    int best = 0;
    for (int ref = 0; ref < content_count(content, KIND_SOUND); ref++) {
        const SoundDef *sound = content_sound(content, (Ref)ref);
        for (int i = 0; i < sound->cue_count; i++) {
            const int closeness = cue_closeness(&sound->cues[i], content, event);
            if (closeness > best) {
                best = closeness;
                closest = (Ref)ref;
            }
        }
    }
    return closest;
}
