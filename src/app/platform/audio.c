#include "platform/audio.h"

#include "meanderley/rng.h"
#include "platform/clock.h"
#include "platform/synth.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

/* A sound longer than QUICK_MILLISECONDS is made on a worker. */
enum { TAKES = 4, BUFFER_FRAMES = 1024, MIXED_AT_ONCE = 8, QUICK_MILLISECONDS = 1000 };

static const double least_gap = 0.045;

typedef struct Take {
    const SoundDef *sound;
    int number;
    Clip clip;
    Mix_Chunk *chunk;
    bool rendering;
    int volume; /* at which it was last asked for */
} Take;

typedef struct Takes {
    Take takes[TAKES];
    int last;
    double began;
} Takes;

typedef enum Device { DEVICE_UNTRIED, DEVICE_OPEN, DEVICE_MISSING } Device;

struct Audio {
    const Content *content;
    Jobs *jobs;
    Device device;
    Takes *sounds; /* by Ref */
    Rng rng;
};

Audio *audio_new(const Content *content, Jobs *jobs)
{
    Audio *audio = memory_new(1, sizeof *audio);
    *audio = (Audio){content, jobs, .sounds = memory_new(content_count(content, KIND_SOUND), sizeof(Takes))};
    return audio;
}

void audio_free(Audio *audio)
{
    for (int i = 0; i < content_count(audio->content, KIND_SOUND) * TAKES; i++) {
        const Take *take = &audio->sounds[i / TAKES].takes[i % TAKES];
        Mix_FreeChunk(take->chunk);
        free(take->clip.samples);
    }
    if (audio->device == DEVICE_OPEN) {
        Mix_CloseAudio();
    }
    if (audio->device != DEVICE_UNTRIED) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio->sounds);
    free(audio);
}

/* No change of format is allowed, so SDL converts to whatever the device wants. */
static Device open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(SYNTH_RATE, AUDIO_S16SYS, SYNTH_CHANNELS, BUFFER_FRAMES, NULL, 0) != 0) {
        return DEVICE_MISSING;
    }
    Mix_AllocateChannels(MIXED_AT_ONCE);
    return DEVICE_OPEN;
}

/* With every channel busy, the oldest sound has died down most. */
static void begin(const Take *take)
{
    Mix_VolumeChunk(take->chunk, take->volume);
    if (Mix_PlayChannel(-1, take->chunk, 0) < 0) {
        Mix_PlayChannel(Mix_GroupOldest(-1), take->chunk, 0);
    }
}

static void render_take(void *data, const Job *job)
{
    (void)job;
    Take *take = data;
    take->clip = synth_render(take->sound, take->number);
}

static void finish_take(void *data, bool cancelled)
{
    Take *take = data;
    take->rendering = false;
    if (!cancelled) {
        take->chunk = Mix_QuickLoad_RAW((Uint8 *)take->clip.samples,
                                        sizeof(int16_t) * SYNTH_CHANNELS * take->clip.frames);
        begin(take);
    }
}

/* Squared, so that equal steps of a slider sound about equal. */
static int volume_of(const SoundDef *sound, const Settings *settings)
{
    const int own = sound->bus == BUS_INTERFACE ? settings->interface_volume : settings->effects_volume;
    const float share = settings->volume * own / 1e4F;
    return (int)ceilf(MIX_MAX_VOLUME * share * share);
}

void audio_play(Audio *audio, Ref sound, const Settings *settings)
{
    const SoundDef *definition = content_sound(audio->content, sound);
    const int volume = volume_of(definition, settings);
    if (volume > 0 && audio->device == DEVICE_UNTRIED) {
        audio->device = open_device();
    }
    Takes *takes = &audio->sounds[sound];
    if (volume == 0 || audio->device != DEVICE_OPEN || clock_seconds() < takes->began + least_gap) {
        return;
    }
    takes->began = clock_seconds();
    if (definition->vary > 0) {
        takes->last = (takes->last + rng_between(&audio->rng, 1, TAKES - 1)) % TAKES;
    }
    Take *take = &takes->takes[takes->last];
    take->volume = volume;
    if (take->chunk) {
        begin(take);
    } else if (!take->rendering) {
        *take = (Take){definition, takes->last, .rendering = true, .volume = volume};
        if (definition->milliseconds > QUICK_MILLISECONDS) {
            jobs_submit(audio->jobs, (JobSpec){render_take, finish_take, take, JOB_URGENT});
        } else {
            render_take(take, NULL);
            finish_take(take, false);
        }
    }
}
