/* A note is two slightly different strings, each a set of partials, which are worked out four at a time. */
#include "platform/orchestra.h"

#include "meanderley/rng.h"
#include "platform/hall.h"
#include "platform/synth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LANES = 4, STRINGS = 2, BANKS = PARTIALS_MAX * STRINGS / LANES, TONES_MAX = 48 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));

static const float block_seconds = (float)ORCHESTRA_BLOCK / SYNTH_RATE;
static const float note_gain = 0.05F;
static const float inaudible = 2e-5F;

typedef struct Bank {
    Lanes sine, cosine, turn, level, fall;
} Bank;

typedef struct Tone {
    const InstrumentDef *instrument; /* NULL once it has died */
    Bank banks[BANKS];
    float age, held; /* seconds; its age is negative until it begins */
    float envelope, loudness;
    float left, right;
    float waver; /* radians a second */
    float knock, breath, noise[2];
} Tone;

struct Orchestra {
    Tone tones[TONES_MAX];
    const Content *content;
    const ScoreDef *score;
    Hall *hall;
    Rng rng;
    double time;
    int next;
};

Orchestra *orchestra_new(const Content *content, const ScoreDef *score, float wait)
{
    Orchestra *orchestra = memory_new(1, sizeof *orchestra);
    orchestra->content = content;
    orchestra->score = score;
    orchestra->hall = hall_new(score->echo);
    orchestra->time = -wait;
    return orchestra;
}

void orchestra_free(Orchestra *orchestra)
{
    if (orchestra) {
        free(orchestra->hall);
    }
    free(orchestra);
}

static float body_gain(const InstrumentDef *instrument, float pitch, float strength)
{
    float decibels = 0;
    for (int i = 0; i < instrument->resonance_count; i++) {
        const float away = 3 * log2f(pitch / instrument->body[i].pitch);
        decibels += instrument->body[i].level / (1 + away * away);
    }
    const float above = pitch / (instrument->mellow * strength);
    return from_decibels(decibels) / (1 + above * above);
}

/* A struck note's second string is weaker and outlasts the first, which gives it a bloom and an aftersound.
 */
static void tune(Tone *tone, int key, float strength)
{
    const InstrumentDef *instrument = tone->instrument;
    const float lowest = 440 * from_semitones(key - 69.0F);
    const float life = instrument->decay / 1000.0F * exp2f((MIDDLE_C - key) / 24.0F);
    for (int i = 0; i < instrument->partial_count * STRINGS; i++) {
        const int harmonic = i / STRINGS + 1;
        const bool second = i % STRINGS == 1;
        const float pitch = lowest * harmonic * sqrtf(1 + instrument->stretch * (harmonic * harmonic - 1)) *
                            from_semitones(instrument->detune / (second ? 200 : -200));
        const float seconds = life * (second ? 1 : 0.45F) / (1 + instrument->damping * (harmonic - 1));
        Bank *bank = &tone->banks[i / LANES];
        if (pitch < SYNTH_RATE / 4.0F) {
            bank->cosine[i % LANES] = 1;
            bank->turn[i % LANES] = 2 * sinf((float)M_PI * pitch / SYNTH_RATE);
            bank->level[i % LANES] = instrument->partials[harmonic - 1] * (second ? 0.35F : 0.65F) *
                                     body_gain(instrument, pitch, strength);
            bank->fall[i % LANES] = life > 0 ? from_decibels(-60 / (seconds * SYNTH_RATE)) : 1;
        }
    }
}

/* With none free, the faintest gives way. No player is quite on the beat, or strikes twice alike. */
static void strike(Orchestra *orchestra, const PlayedNote *note)
{
    Tone *tone = orchestra->tones;
    for (Tone *other = tone; other < orchestra->tones + TONES_MAX && tone->instrument; other++) {
        tone = !other->instrument || other->loudness < tone->loudness ? other : tone;
    }
    const InstrumentDef *instrument = content_instrument(orchestra->content, note->instrument);
    const float strength = note->strength * rng_real(&orchestra->rng, 0.94F, 1.06F);
    const float gain = note_gain * note->gain * strength * from_decibels(instrument->level);
    const float pan = CLAMP(note->pan + (note->key - MIDDLE_C) / 100.0F, -1, 1);
    *tone = (Tone){instrument,
                   .age = rng_real(&orchestra->rng, -0.012F, 0),
                   .held = note->held,
                   .loudness = 1,
                   .left = gain * sqrtf(1 - pan),
                   .right = gain * sqrtf(1 + pan),
                   .waver = 2 * (float)M_PI * rng_real(&orchestra->rng, 4.6F, 5.6F),
                   .knock = instrument->knock,
                   .breath = instrument->breath};
    tune(tone, note->key, strength);
}

/* Returns the strength that is left in it. */
static float sound_bank(Bank *bank, float bend, Lanes *out)
{
    float left = 0;
    for (int lane = 0; lane < LANES; lane++) {
        bank->level[lane] = bank->level[lane] < inaudible ? 0 : bank->level[lane];
        left += bank->level[lane];
    }
    if (left > 0) {
        Bank now = *bank;
        const Lanes turn = now.turn * bend;
        for (int at = 0; at < ORCHESTRA_BLOCK; at++) {
            now.cosine -= turn * now.sine;
            now.sine += turn * now.cosine;
            now.level *= now.fall;
            out[at] += now.sine * now.level;
        }
        *bank = now;
    }
    return left;
}

/* A knock is a dull thud, and breath a hiss. */
static void sound_noise(Tone *tone, Rng *rng, Lanes *out)
{
    for (int at = 0; at < ORCHESTRA_BLOCK; at++) {
        tone->noise[0] += 0.2F * (rng_real(rng, -1, 1) - tone->noise[0]);
        tone->noise[1] += 0.06F * (tone->noise[0] - tone->noise[1]);
        tone->knock *= 0.9985F;
        out[at][0] += 6 * tone->knock * tone->noise[1] + tone->breath * (tone->noise[0] - tone->noise[1]);
    }
}

static float envelope_after_block(const Tone *tone)
{
    if (tone->age > tone->held) {
        return tone->envelope * from_decibels(-60000 * block_seconds / tone->instrument->release);
    }
    const float share = fminf(tone->age * 1000 / tone->instrument->attack, 1);
    return share * share * (3 - 2 * share);
}

static void sound_tone(Tone *tone, Rng *rng, float *stereo)
{
    Lanes out[ORCHESTRA_BLOCK] = {0};
    const float cents =
        tone->instrument->vibrato * fminf(tone->age * 1.5F, 1) * sinf(tone->age * tone->waver);
    const float bend = from_semitones(cents / 100);
    float left = 0;
    for (int i = 0; i < BANKS; i++) {
        left += sound_bank(&tone->banks[i], bend, out);
    }
    if (tone->knock + tone->breath > inaudible) {
        sound_noise(tone, rng, out);
    }
    const float slope = (envelope_after_block(tone) - tone->envelope) / ORCHESTRA_BLOCK;
    for (ptrdiff_t at = 0; at < ORCHESTRA_BLOCK; at++) {
        tone->envelope += slope;
        const float sample = (out[at][0] + out[at][1] + out[at][2] + out[at][3]) * tone->envelope;
        stereo[2 * at] += sample * tone->left;
        stereo[2 * at + 1] += sample * tone->right;
    }
    tone->loudness = left * (tone->left + tone->right) * (tone->age > tone->held ? tone->envelope : 1);
    if (tone->loudness < 4 * inaudible) {
        tone->instrument = NULL;
    }
}

void orchestra_play(Orchestra *orchestra, float *stereo)
{
    const ScoreDef *score = orchestra->score;
    orchestra->time += block_seconds;
    while (score->notes[orchestra->next].at <= orchestra->time) {
        strike(orchestra, &score->notes[orchestra->next++]);
        if (orchestra->next == score->note_count) {
            orchestra->next = 0;
            orchestra->time -= score->seconds;
        }
    }
    memset(stereo, 0, sizeof *stereo * ORCHESTRA_BLOCK * SYNTH_CHANNELS);
    for (Tone *tone = orchestra->tones; tone < orchestra->tones + TONES_MAX; tone++) {
        tone->age += block_seconds;
        if (tone->instrument && tone->age > 0) {
            sound_tone(tone, &orchestra->rng, stereo);
        }
    }
    hall_ring(orchestra->hall, stereo, ORCHESTRA_BLOCK);
}
