#include "platform/music.h"

#include "platform/orchestra.h"
#include "platform/recording.h"
#include "platform/report.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

enum { DECKS = 4, BLOCK_SAMPLES = ORCHESTRA_BLOCK * SYNTH_CHANNELS };

static const float fade_seconds = 2.5F;
/* So that a piece's first note is not lost in its fade. */
static const float upbeat_seconds = 1.2F;

/* A score that is sounding, or has paused. */
typedef struct Deck {
    const ScoreDef *score; /* NULL if it is empty */
    Orchestra *orchestra;  /* NULL for a recording */
    Clip recording;
    int frame;
    float fade;
    int chosen; /* when, by the count of choices */
} Deck;

struct Music {
    const Content *content;
    Jobs *jobs;
    int choices;

    SDL_mutex *lock; /* for all below, which only the main thread replaces */
    const ScoreDef *wanted;
    float gain, gain_now;
    Deck decks[DECKS];
    float block[BLOCK_SAMPLES];
    int unread; /* samples at its end */
};

typedef struct Loading {
    Music *music;
    Deck deck;
    Faults faults;
} Loading;

Music *music_new(const Content *content, Jobs *jobs)
{
    Music *music = memory_new(1, sizeof *music);
    *music = (Music){content, jobs, .lock = SDL_CreateMutex()};
    return music;
}

static void deck_free(Deck deck)
{
    orchestra_free(deck.orchestra);
    free(deck.recording.samples);
}

void music_free(Music *music)
{
    for (int i = 0; i < DECKS; i++) {
        deck_free(music->decks[i]);
    }
    SDL_DestroyMutex(music->lock);
    free(music);
}

static Deck *deck_of(Music *music, const ScoreDef *score)
{
    for (int i = 0; i < DECKS; i++) {
        if (music->decks[i].score == score) {
            return &music->decks[i];
        }
    }
    return NULL;
}

/* In place of the one that has gone longest unchosen. */
static void install(Music *music, Deck deck)
{
    Deck *oldest = music->decks;
    for (int i = 1; i < DECKS; i++) {
        oldest = music->decks[i].chosen < oldest->chosen ? &music->decks[i] : oldest;
    }
    deck.chosen = ++music->choices;
    SDL_LockMutex(music->lock);
    const Deck replaced = *oldest;
    *oldest = deck;
    SDL_UnlockMutex(music->lock);
    deck_free(replaced);
}

static void load_recording(void *data, const Job *job)
{
    (void)job;
    Loading *loading = data;
    const ScoreDef *score = loading->deck.score;
    loading->deck.recording = recording_load(score->file, score->where, score->level, &loading->faults);
}

/* One that would not load is installed too, so that it is reported once. */
static void finish_recording(void *data, bool cancelled)
{
    Loading *loading = data;
    if (cancelled || loading->deck.score != loading->music->wanted ||
        deck_of(loading->music, loading->deck.score)) {
        deck_free(loading->deck);
    } else {
        install(loading->music, loading->deck);
    }
    report_faults(&loading->faults);
    free(loading);
}

void music_choose(Music *music, Ref score, float gain)
{
    const ScoreDef *wanted = score == NO_REF || gain == 0 ? NULL : content_score(music->content, score);
    if (wanted == music->wanted && gain == music->gain) {
        return;
    }
    const bool is_new = wanted && wanted != music->wanted;
    SDL_LockMutex(music->lock);
    music->wanted = wanted;
    music->gain = gain;
    SDL_UnlockMutex(music->lock);
    if (!is_new) {
        return;
    }
    Deck *deck = deck_of(music, wanted);
    if (deck) {
        deck->chosen = ++music->choices;
    } else if (wanted->file) {
        Loading *loading = memory_new(1, sizeof *loading);
        *loading = (Loading){music, {wanted}};
        jobs_submit(music->jobs, (JobSpec){load_recording, finish_recording, loading, JOB_NORMAL});
    } else {
        install(music, (Deck){wanted, orchestra_new(music->content, wanted, upbeat_seconds)});
    }
}

static void deck_play(Deck *deck, float *block)
{
    if (deck->orchestra) {
        orchestra_play(deck->orchestra, block);
    }
    for (int at = 0; at < BLOCK_SAMPLES && deck->recording.frames > 0; at++) {
        block[at] =
            (float)deck->recording.samples[deck->frame * SYNTH_CHANNELS + at % SYNTH_CHANNELS] / INT16_MAX;
        deck->frame = (deck->frame + at % SYNTH_CHANNELS) % deck->recording.frames;
    }
}

/* The fades are of equal power, so that loudness holds through them. */
static void mix_block(Music *music)
{
    const float step = ORCHESTRA_BLOCK / (fade_seconds * SYNTH_RATE);
    music->gain_now += CLAMP(music->gain - music->gain_now, -10 * step, 10 * step);
    SDL_zeroa(music->block);
    for (Deck *deck = music->decks; deck < music->decks + DECKS; deck++) {
        const float towards = deck->score && deck->score == music->wanted ? step : -step;
        deck->fade = CLAMP(deck->fade + towards, 0, 1);
        if (deck->fade > 0) {
            float block[BLOCK_SAMPLES] = {0};
            deck_play(deck, block);
            const float gain = music->gain_now * sinf(deck->fade * (float)M_PI / 2);
            for (int at = 0; at < BLOCK_SAMPLES; at++) {
                music->block[at] += block[at] * gain;
            }
        }
    }
    music->unread = BLOCK_SAMPLES;
}

void music_mix(void *music, uint8_t *bytes, int length)
{
    Music *self = music;
    int16_t *samples = (int16_t *)bytes;
    SDL_LockMutex(self->lock);
    for (size_t at = 0; at < length / sizeof *samples; at++) {
        if (self->unread == 0) {
            mix_block(self);
        }
        const float sample = self->block[BLOCK_SAMPLES - self->unread--];
        samples[at] = (int16_t)lrintf(CLAMP(sample, -1, 1) * INT16_MAX);
    }
    SDL_UnlockMutex(self->lock);
}
