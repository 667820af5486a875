#include "platform/recording.h"

#include "meanderley/score.h"
#include "platform/assets.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum { BUFFER_FRAMES = 1024, LONGEST_SECONDS = 600 };

bool mixer_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(SYNTH_RATE, AUDIO_S16SYS, SYNTH_CHANNELS, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

void mixer_close(void)
{
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static Clip levelled(const int16_t *samples, int frames, float level)
{
    float *stereo = memory_new((size_t)frames * SYNTH_CHANNELS, sizeof *stereo);
    for (int at = 0; at < frames * SYNTH_CHANNELS; at++) {
        stereo[at] = (float)samples[at] / INT16_MAX;
    }
    const Clip clip = synth_level(stereo, frames, level);
    free(stereo);
    return clip;
}

Clip recording_load(const char *file, Where where, float level, Faults *faults)
{
    char *path = assets_find("audio/%s", file);
    Mix_Chunk *chunk = path ? Mix_LoadWAV(path) : NULL;
    const int frames = chunk ? (int)(chunk->alen / sizeof(int16_t) / SYNTH_CHANNELS) : 0;
    Clip clip = {0};
    if (!path) {
        faults_add(faults, where, "%s", SDL_GetError());
    } else if (!chunk) {
        faults_add(faults, where, "%s cannot be read as WAV, Ogg Vorbis or FLAC: %s", path, SDL_GetError());
    } else if (frames == 0 || frames > LONGEST_SECONDS * SYNTH_RATE) {
        faults_add(faults, where, "%s must hold some sound, and at most %d seconds", path, LONGEST_SECONDS);
    } else {
        clip = levelled((const int16_t *)chunk->abuf, frames, level);
    }
    Mix_FreeChunk(chunk);
    free(path);
    return clip;
}

static void check_file(const char *file, Where where, Faults *faults)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    if (mixer_open()) {
        free(recording_load(file, where, 0, faults).samples);
        mixer_close();
    } else {
        faults_add(faults, where, "%s cannot be checked: %s", file, SDL_GetError());
    }
}

void recordings_check(const Content *content, Faults *faults)
{
    for (int ref = 0; ref < content_count(content, KIND_SOUND); ref++) {
        const SoundDef *sound = content_sound(content, (Ref)ref);
        for (int i = 0; i < sound->file_count; i++) {
            check_file(sound->files[i], sound->where, faults);
        }
    }
    for (int ref = 0; ref < content_count(content, KIND_SCORE); ref++) {
        const ScoreDef *score = content_score(content, (Ref)ref);
        if (score->file) {
            check_file(score->file, score->where, faults);
        }
    }
}
