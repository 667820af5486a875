#include "platform/audio.h"

#include "platform/clock.h"
#include "platform/music.h"
#include "platform/recording.h"
#include "platform/takes.h"

#include <math.h>
#include <stdlib.h>

/* The first channels are for ambience, with as many again for what is fading out. */
enum { AMBIENCE_CHANNELS = 2 * AMBIENCE_MAX, EFFECT_CHANNELS = 8, EFFECTS_GROUP = 1 };
enum { FADE_MILLISECONDS = 1400, UNCROWDED = 2 };

static const double least_gap = 0.045;

typedef enum Device { DEVICE_UNTRIED, DEVICE_OPEN, DEVICE_MISSING } Device;

/* By the clock. */
typedef struct Timing {
    double rested; /* before this a sound is not begun again */
    double due;    /* when ambience that recurs comes next */
} Timing;

struct Audio {
    const Content *content;
    Jobs *jobs;
    Device device;
    Takes *takes;
    Music *music;
    Timing *timings; /* by sound */
    Rng rng;

    Soundscape around;
    int ambience_volume;
    Ref on_channel[AMBIENCE_CHANNELS]; /* NO_REF once it is fading out */
};

Audio *audio_new(const Content *content, Jobs *jobs)
{
    Audio *audio = memory_new(1, sizeof *audio);
    *audio =
        (Audio){content, jobs, .timings = memory_new(content_count(content, KIND_SOUND), sizeof(Timing))};
    return audio;
}

void audio_free(Audio *audio)
{
    if (audio->device == DEVICE_OPEN) {
        Mix_HookMusic(NULL, NULL);
        music_free(audio->music);
        takes_free(audio->takes);
        mixer_close();
    }
    free(audio->timings);
    free(audio);
}

static bool device_ready(Audio *audio, bool needed)
{
    if (needed && audio->device == DEVICE_UNTRIED) {
        audio->device = mixer_open() ? DEVICE_OPEN : DEVICE_MISSING;
        if (audio->device == DEVICE_OPEN) {
            Mix_AllocateChannels(AMBIENCE_CHANNELS + EFFECT_CHANNELS);
            Mix_GroupChannels(AMBIENCE_CHANNELS, AMBIENCE_CHANNELS + EFFECT_CHANNELS - 1, EFFECTS_GROUP);
            audio->takes = takes_new(audio->content, audio->jobs);
            audio->music = music_new(audio->content, audio->jobs);
            Mix_HookMusic(music_mix, audio->music);
        }
    }
    return audio->device == DEVICE_OPEN;
}

/* Squared, so that equal steps of a slider sound about equal. */
static float gain_of(const Settings *settings, int own)
{
    const float share = settings->volume * own / 1e4F;
    return share * share;
}

static int volume_of(const Settings *settings, Bus bus)
{
    const int own[] = {[BUS_EFFECTS] = settings->effects_volume,
                       [BUS_INTERFACE] = settings->interface_volume,
                       [BUS_AMBIENCE] = settings->ambience_volume};
    return (int)ceilf(MIX_MAX_VOLUME * gain_of(settings, own[bus]));
}

static void set_pan(int channel, float pan)
{
    Mix_SetPanning(channel, (Uint8)(UINT8_MAX * fminf(1 - pan, 1)), (Uint8)(UINT8_MAX * fminf(1 + pan, 1)));
}

/* With every channel busy, the oldest sound has died down most. In a crowd each is softer, so none clips. */
static void begin_effect(void *context, const Order *order, Mix_Chunk *chunk)
{
    (void)context;
    int crowd = 0;
    for (int i = 0; i < EFFECT_CHANNELS; i++) {
        crowd += Mix_Playing(AMBIENCE_CHANNELS + i);
    }
    const int channel =
        crowd < EFFECT_CHANNELS ? Mix_GroupAvailable(EFFECTS_GROUP) : Mix_GroupOldest(EFFECTS_GROUP);
    Mix_HaltChannel(channel);
    Mix_Volume(channel, (int)ceilf(order->volume / (1 + MAX(crowd - UNCROWDED, 0) / 6.0F)));
    set_pan(channel, order->pan);
    Mix_PlayChannel(channel, chunk, 0);
}

void audio_play(Audio *audio, Ref sound, float pan, const Settings *settings)
{
    const int volume = volume_of(settings, content_sound(audio->content, sound)->bus);
    if (volume > 0 && device_ready(audio, true) && clock_seconds() >= audio->timings[sound].rested) {
        audio->timings[sound].rested = clock_seconds() + least_gap;
        takes_order(audio->takes, (Order){begin_effect, audio, sound, volume, pan});
    }
}

/* The player may have left the room while a worker made its sound. */
static void begin_ambience(void *context, const Order *order, Mix_Chunk *chunk)
{
    Audio *audio = context;
    int channel = 0;
    while (channel < AMBIENCE_CHANNELS - 1 && Mix_Playing(channel)) {
        channel++;
    }
    if (!soundscape_has(&audio->around, order->sound)) {
        return;
    }
    Mix_HaltChannel(channel);
    audio->on_channel[channel] = order->sound;
    Mix_VolumeChunk(chunk, audio->ambience_volume);
    Mix_Volume(channel, MIX_MAX_VOLUME);
    set_pan(channel, order->pan);
    if (content_sound(audio->content, order->sound)->loop > 0) {
        Mix_FadeInChannel(channel, chunk, -1, FADE_MILLISECONDS);
    } else {
        Mix_PlayChannel(channel, chunk, 0);
    }
}

static void tend_channels(Audio *audio)
{
    for (int channel = 0; channel < AMBIENCE_CHANNELS; channel++) {
        if (!Mix_Playing(channel) || audio->on_channel[channel] == NO_REF) {
            continue;
        }
        if (soundscape_has(&audio->around, audio->on_channel[channel])) {
            Mix_VolumeChunk(Mix_GetChunk(channel), audio->ambience_volume);
        } else {
            audio->on_channel[channel] = NO_REF;
            Mix_FadeOutChannel(channel, FADE_MILLISECONDS);
        }
    }
}

/* A loop begins when it is new; any other sound comes now and then, from here or there. */
static float tend_sound(Audio *audio, Ref sound, bool is_new)
{
    const SoundDef *definition = content_sound(audio->content, sound);
    if (definition->recurs == 0) {
        if (is_new) {
            takes_order(audio->takes, (Order){begin_ambience, audio, sound});
        }
        return INFINITY;
    }
    const double now = clock_seconds();
    if (is_new) {
        audio->timings[sound].due = now + definition->recurs * rng_real(&audio->rng, 0.1F, 0.6F);
    } else if (now >= audio->timings[sound].due) {
        audio->timings[sound].due = now + definition->recurs * rng_real(&audio->rng, 0.5F, 1.5F);
        takes_order(audio->takes,
                    (Order){begin_ambience, audio, sound, .pan = rng_real(&audio->rng, -0.7F, 0.7F)});
    }
    return (float)(audio->timings[sound].due - now);
}

float audio_surround(Audio *audio, Ref score, const Soundscape *soundscape, const Settings *settings)
{
    const float music_gain = gain_of(settings, settings->music_volume);
    audio->ambience_volume = volume_of(settings, BUS_AMBIENCE);
    if (!device_ready(audio, music_gain > 0 || audio->ambience_volume > 0)) {
        return INFINITY;
    }
    music_choose(audio->music, score, music_gain);
    const Soundscape before = audio->around;
    audio->around = audio->ambience_volume > 0 ? *soundscape : (Soundscape){0};
    tend_channels(audio);
    float wait = INFINITY;
    for (int i = 0; i < audio->around.count; i++) {
        const Ref sound = audio->around.ambience[i];
        wait = fminf(wait, tend_sound(audio, sound, !soundscape_has(&before, sound)));
    }
    return wait;
}
