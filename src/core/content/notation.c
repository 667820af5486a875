#include "content/notation.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BEATS = 64, MOST_WORDS = 4096 };

static const char *const dynamic_names[] = {"pp", "p", "mp", "mf", "f"};
static const float dynamic_strengths[] = {0.45F, 0.6F, 0.75F, 0.88F, 1};

/* Each reader takes what it understands from the front of `*text`. */
static bool read_key(const char **text, Chord *chord)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = *text;
    if (*at < 'A' || *at > 'G' || chord->key_count == CHORD_MAX) {
        return false;
    }
    int key = semitones[*at++ - 'A'];
    if (*at == '#' || *at == 'b') {
        key += *at++ == '#' ? 1 : -1;
    }
    if (*at < '1' || *at > '7') {
        return false;
    }
    chord->keys[chord->key_count++] = (uint8_t)(key + 12 * (*at - '0' + 1));
    *text = at + 1;
    return true;
}

static bool read_length(const char **text, Chord *chord)
{
    char *end = NULL;
    const long beats = strtol(*text, &end, 10);
    const long parts = *end == '/' ? strtol(end + 1, &end, 10) : 1;
    if (beats < 1 || beats > MOST_BEATS || parts < 1 || TICKS_PER_BEAT % parts != 0) {
        return false;
    }
    chord->ticks = (int)(beats * TICKS_PER_BEAT / parts);
    *text = end;
    return true;
}

/* A chord that gives no length keeps that of the one before. */
static bool read_chord(const char *word, const char *end, Chord *chord)
{
    chord->key_count = 0;
    bool read = true;
    if (*word == 'r') {
        word++;
    } else {
        read = read_key(&word, chord);
        while (read && *word == '+') {
            word++;
            read = read_key(&word, chord);
        }
    }
    if (read && *word == ':') {
        word++;
        read = read_length(&word, chord);
    }
    return read && word == end;
}

static bool read_dynamic(const char *word, size_t length, Chord *chord)
{
    for (int i = 0; i < COUNT_OF(dynamic_names); i++) {
        if (strlen(dynamic_names[i]) == length && strncmp(word, dynamic_names[i], length) == 0) {
            chord->strength = dynamic_strengths[i];
            return true;
        }
    }
    return false;
}

static void notation_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    Notation *notation = value;
    const int room = (int)MIN(strlen(text) / 2 + 1, MOST_WORDS);
    *notation = (Notation){where, arena_new(reader->arena, room, sizeof(Chord))};
    Chord chord = {.ticks = TICKS_PER_BEAT, .strength = dynamic_strengths[2]};
    for (const char *word = text + strspn(text, " "); *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (length == 1 && *word == '|' && notation->count > 0) {
            notation->chords[notation->count - 1].ends_bar = true;
        } else if (notation->count == room) {
            faults_add(reader->faults, where, "a line has fewer than %d notes", MOST_WORDS);
            return;
        } else if (read_dynamic(word, length, &chord)) {
            /* It holds until the next. */
        } else if (read_chord(word, word + length, &chord)) {
            notation->chords[notation->count++] = chord;
            notation->ticks += chord.ticks;
        } else {
            faults_add(reader->faults, where,
                       "\"%.*s\" is not a note such as F#4:3/2, a chord such as D3+A3, r, | or pp to f",
                       (int)length, word);
            return;
        }
        word += length;
    }
    if (notation->count == 0) {
        faults_add(reader->faults, where, "this line has no notes");
    }
}

const Codec notation_codec = {notation_from_text};
