#include "platform/synth.h"

#include "meanderley/rng.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_PARTIALS = 6,
    BLOCK = 32, /* samples between changes of pitch */
    LOUDNESS_WINDOW = SYNTH_RATE / 10,
    FADE = SYNTH_RATE / 200,
    ECHO_TAIL = SYNTH_RATE * 7 / 10,
    ECHO_LINES = 4,
};

static const float highest_pitch = 0.4F * SYNTH_RATE;

/* One of a struck body's modes, against its lowest. */
typedef struct Partial {
    float ratio, strength, life;
} Partial;

static const Partial partials[TIMBRE_COUNT][MAX_PARTIALS] = {
    [TIMBRE_SINE] = {{1, 1, 1}},
    [TIMBRE_WOOD] = {{1, 1, 1},
                     {1.62F, 0.6F, 0.7F},
                     {2.57F, 0.55F, 0.5F},
                     {3.9F, 0.35F, 0.35F},
                     {5.6F, 0.25F, 0.22F},
                     {8.3F, 0.15F, 0.12F}},
    [TIMBRE_METAL] = {{1, 0.7F, 1},
                      {1.013F, 0.4F, 0.9F},
                      {1.73F, 0.7F, 0.8F},
                      {2.33F, 0.6F, 0.65F},
                      {3.11F, 0.35F, 0.45F},
                      {4.12F, 0.25F, 0.3F}},
    [TIMBRE_GLASS] =
        {{1, 0.8F, 1}, {1.002F, 0.3F, 0.9F}, {2, 0.12F, 0.6F}, {4, 0.2F, 0.3F}, {6.27F, 0.06F, 0.1F}},
    [TIMBRE_STRING] = {{1, 0.9F, 1},
                       {2.001F, 0.5F, 0.7F},
                       {3.004F, 0.3F, 0.5F},
                       {4.009F, 0.14F, 0.35F},
                       {5.02F, 0.09F, 0.25F},
                       {6.03F, 0.04F, 0.18F}},
};

/* Times are in samples. */
typedef struct Stroke {
    float pitch, glide, strength;
    int attack, decay, hold;
} Stroke;

typedef struct Envelope {
    float level, fall;
    int attack, decay, hold;
} Envelope;

static int from_milliseconds(float milliseconds)
{
    return (int)(milliseconds * SYNTH_RATE / 1000);
}

static int length_of(Stroke stroke)
{
    return stroke.attack + stroke.hold + stroke.decay;
}

/* It rises smoothly, and then falls 60 decibels in `decay`. */
static Envelope envelope_of(Stroke stroke)
{
    return (Envelope){stroke.strength, from_decibels(-60.0F / stroke.decay), stroke.attack, stroke.decay,
                      stroke.hold};
}

/* A held voice fades with equal power, so that a loop's end and its beginning add up to a steady sound. */
static float envelope_next(Envelope *envelope, int at)
{
    if (envelope->hold > 0) {
        const int left = envelope->attack + envelope->hold + envelope->decay - at;
        const float share = fminf((float)at / envelope->attack, (float)left / envelope->decay);
        return envelope->level * (share < 1 ? sinf(share * (float)M_PI / 2) : 1);
    }
    if (at < envelope->attack) {
        const float share = (float)at / envelope->attack;
        return envelope->level * share * share * (3 - 2 * share);
    }
    return envelope->level *= envelope->fall;
}

/* In radians a sample. */
static float pitch_at(Stroke stroke, int at)
{
    const float pitch = stroke.pitch * from_semitones(stroke.glide * at / length_of(stroke));
    return 2 * (float)M_PI * fminf(pitch, highest_pitch) / SYNTH_RATE;
}

static void add_partial(float *out, Stroke stroke)
{
    Envelope envelope = envelope_of(stroke);
    float sine = 0;
    float cosine = 1;
    float turn = 0;
    for (int at = 0; at < length_of(stroke); at++) {
        if (at % BLOCK == 0 && (at == 0 || stroke.glide != 0)) {
            turn = 2 * sinf(pitch_at(stroke, at) / 2);
        }
        cosine -= turn * sine;
        sine += turn * cosine;
        out[at] += sine * envelope_next(&envelope, at);
    }
}

/* A state-variable filter, stable at any pitch. */
typedef struct Band {
    float tuning, width, scale;
    float first, second;
} Band;

static void band_tune(Band *band, float radians, float focus)
{
    band->tuning = tanf(radians / 2);
    band->width = 1 / focus;
    band->scale = 1 / (1 + band->tuning * (band->tuning + band->width));
}

static float band_pass(Band *band, float sample)
{
    const float passed = band->scale * (band->first + band->tuning * (sample - band->second));
    band->second += 2 * band->tuning * passed;
    band->first = 2 * passed - band->first;
    return passed * band->width;
}

/* Through two filters, so that a low noise has no hiss; and as strong whatever its band. */
static void add_noise(float *out, Stroke stroke, float focus, Rng *rng)
{
    stroke.strength *= sqrtf(focus * SYNTH_RATE / stroke.pitch) / 1.5F;
    Envelope envelope = envelope_of(stroke);
    Band bands[2] = {0};
    for (int at = 0; at < length_of(stroke); at++) {
        for (int i = 0; i < COUNT_OF(bands) && at % BLOCK == 0; i++) {
            band_tune(&bands[i], pitch_at(stroke, at), focus);
        }
        out[at] +=
            band_pass(&bands[1], band_pass(&bands[0], rng_real(rng, -1, 1))) * envelope_next(&envelope, at);
    }
}

/* A hinge sticks and slips at the stroke's pitch, and each slip rings the door. */
static void add_creak(float *out, Stroke stroke, Rng *rng)
{
    static const float resonances[] = {420, 780, 1330, 2100};
    Band bands[COUNT_OF(resonances)] = {0};
    for (int i = 0; i < COUNT_OF(bands); i++) {
        band_tune(&bands[i], 2 * (float)M_PI * resonances[i] / SYNTH_RATE, 14);
    }
    Envelope envelope = envelope_of(stroke);
    int next_slip = 0;
    for (int at = 0; at < length_of(stroke); at++) {
        float slip = 0;
        if (at >= next_slip) {
            next_slip = at + (int)(2 * (float)M_PI / pitch_at(stroke, at) * rng_real(rng, 0.94F, 1.06F));
            slip = rng_real(rng, 30, 70);
        }
        const float level = envelope_next(&envelope, at);
        for (int i = 0; i < COUNT_OF(bands); i++) {
            out[at] += band_pass(&bands[i], slip) * level / (i + 1);
        }
    }
}

static void add_stroke(float *out, const Voice *voice, Stroke stroke, Rng *rng)
{
    if (voice->timbre == TIMBRE_NOISE) {
        add_noise(out, stroke, voice->focus, rng);
    } else if (voice->timbre == TIMBRE_CREAK) {
        add_creak(out, stroke, rng);
    }
    for (int i = 0; i < MAX_PARTIALS; i++) {
        const Partial partial = partials[voice->timbre][i];
        if (partial.strength > 0 && stroke.pitch * partial.ratio < highest_pitch) {
            add_partial(out, (Stroke){stroke.pitch * partial.ratio, stroke.glide,
                                      stroke.strength * partial.strength, stroke.attack,
                                      (int)(stroke.decay * partial.life), stroke.hold});
        }
    }
}

static void add_voice(float *out, const Voice *voice, float shift, Rng *rng)
{
    for (int i = 0; i < voice->count; i++) {
        const float late = i == 0 ? 0 : rng_real(rng, 0, voice->scatter);
        const float sharp = rng_real(rng, -4, 4) * voice->scatter;
        const float soft = rng_real(rng, 0, 10) * voice->scatter;
        const float pitch = voice->pitch * from_semitones(shift + sharp + i * voice->step);
        const Stroke stroke = {CLAMP(pitch, 10, highest_pitch),    voice->glide,
                               from_decibels(voice->level - soft), from_milliseconds(voice->attack),
                               from_milliseconds(voice->decay),    from_milliseconds(voice->hold)};
        add_stroke(out + from_milliseconds(voice->at + (i + late) * voice->every), voice, stroke, rng);
    }
}

/* Four damped delays that feed one another. Each ear hears a different pair. What runs past the `length` of a
 * loop is laid over its beginning, so the two meet as any two samples do. */
static void add_room(float *stereo, int length, const float *dry, int frames, const SoundDef *sound)
{
    enum { RING = 4096 };
    static const int delays[ECHO_LINES] = {1051, 1427, 1783, 2269};
    const float feedback = 0.36F;
    const int lag = sound->loop > 0 && sound->wide ? length * 3 / 7 : 0;
    float lines[RING][ECHO_LINES] = {0};
    float heard[ECHO_LINES] = {0};
    for (ptrdiff_t at = 0; at < frames; at++) {
        for (int i = 0; i < ECHO_LINES; i++) {
            heard[i] += 0.45F * (lines[(at + RING - delays[i]) % RING][i] - heard[i]);
        }
        const float sum = heard[0] + heard[1] + heard[2] + heard[3];
        for (int i = 0; i < ECHO_LINES; i++) {
            lines[at % RING][i] = dry[at] + feedback * (2 * heard[(i + 1) % ECHO_LINES] - sum);
        }
        const float fade = fminf((float)(frames - 1 - at) / FADE, 1);
        stereo[at % length * 2] += fade * (dry[at] + sound->echo * 0.5F * (heard[0] - heard[2]));
        stereo[(at + lag) % length * 2 + 1] += fade * (dry[at] + sound->echo * 0.5F * (heard[1] - heard[3]));
    }
}

static float levelling_gain(const float *stereo, int count, float level)
{
    const int window = LOUDNESS_WINDOW * SYNTH_CHANNELS;
    double energy = 0;
    double most = 1e-12;
    float peak = 1e-6F;
    for (int at = 0; at < count; at++) {
        const double leaving = at >= window ? stereo[at - window] : 0;
        energy += (double)stereo[at] * stereo[at] - leaving * leaving;
        most = MAX(most, energy);
        peak = MAX(peak, fabsf(stereo[at]));
    }
    return fminf(from_decibels(SYNTH_LOUDNESS + level) / (float)sqrt(most / window), SYNTH_CEILING / peak);
}

Clip synth_level(const float *stereo, int frames, float level)
{
    const int count = frames * SYNTH_CHANNELS;
    const float gain = levelling_gain(stereo, count, level) * INT16_MAX;
    const Clip clip = {memory_new(count, sizeof *clip.samples), frames};
    for (int at = 0; at < count; at++) {
        clip.samples[at] = (int16_t)lrintf(stereo[at] * gain);
    }
    return clip;
}

Clip synth_render(const SoundDef *sound, int take)
{
    Rng rng = rng_stream(hash_text(sound->id), 0, (uint32_t)take);
    const int frames = from_milliseconds(sound->milliseconds) + FADE + (sound->echo > 0 ? ECHO_TAIL : 0);
    float *dry = memory_new(frames, sizeof *dry);
    const float shift = rng_real(&rng, -sound->vary, sound->vary);
    for (int i = 0; i < sound->voice_count; i++) {
        add_voice(dry, &sound->voices[i], shift, &rng);
    }
    const int length = sound->loop > 0 ? from_milliseconds(sound->loop) : frames;
    float *stereo = memory_new((size_t)length * SYNTH_CHANNELS, sizeof *stereo);
    add_room(stereo, length, dry, frames, sound);
    free(dry);
    const Clip clip = synth_level(stereo, length, sound->level);
    free(stereo);
    return clip;
}
