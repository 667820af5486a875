#include "platform/takes.h"

#include "meanderley/rng.h"
#include "platform/recording.h"
#include "platform/report.h"

#include <stdlib.h>

/* A sound longer than this is made on a worker. */
enum { QUICK_MILLISECONDS = 400 };

typedef struct Take {
    Takes *takes;
    const SoundDef *sound;
    int number;
    Clip clip;
    Mix_Chunk *chunk;
    Faults faults;
    bool pending; /* it is being made, or could not be */
    Order order;  /* the latest */
    int ordered;  /* when, by the count of orders */
} Take;

struct Takes {
    const Content *content;
    Jobs *jobs;
    Take *all; /* SOUND_TAKES for each sound */
    int *last; /* by sound */
    int count, orders;
    size_t bytes;
    Rng rng;
};

Takes *takes_new(const Content *content, Jobs *jobs)
{
    const int sounds = content_count(content, KIND_SOUND);
    Takes *takes = memory_new(1, sizeof *takes);
    *takes = (Takes){content, jobs, memory_new((size_t)sounds * SOUND_TAKES, sizeof(Take)),
                     memory_new(sounds, sizeof(int)), sounds * SOUND_TAKES};
    return takes;
}

static void forget(Takes *takes, Take *take)
{
    takes->bytes -= take->chunk ? take->chunk->alen : 0;
    Mix_FreeChunk(take->chunk);
    free(take->clip.samples);
    take->clip.samples = NULL;
    take->chunk = NULL;
}

void takes_free(Takes *takes)
{
    for (int i = 0; i < takes->count; i++) {
        forget(takes, &takes->all[i]);
    }
    free(takes->all);
    free(takes->last);
    free(takes);
}

static bool is_playing(const Mix_Chunk *chunk)
{
    for (int channel = 0; channel < Mix_AllocateChannels(-1); channel++) {
        if (Mix_Playing(channel) && Mix_GetChunk(channel) == chunk) {
            return true;
        }
    }
    return false;
}

static void trim(Takes *takes)
{
    while (takes->bytes > TAKES_BUDGET_BYTES) {
        Take *oldest = NULL;
        for (Take *take = takes->all; take < takes->all + takes->count; take++) {
            if (take->chunk && (!oldest || take->ordered < oldest->ordered) && !is_playing(take->chunk)) {
                oldest = take;
            }
        }
        if (!oldest) {
            return;
        }
        forget(takes, oldest);
    }
}

static void make_take(void *data, const Job *job)
{
    (void)job;
    Take *take = data;
    const SoundDef *sound = take->sound;
    take->clip = sound->file_count > 0
                     ? recording_load(sound->files[take->number], sound->where, sound->level, &take->faults)
                     : synth_render(sound, take->number);
}

static void finish_take(void *data, bool cancelled)
{
    Take *take = data;
    report_faults(&take->faults);
    if (!cancelled && take->clip.frames > 0) {
        take->pending = false;
        take->chunk = Mix_QuickLoad_RAW((Uint8 *)take->clip.samples,
                                        sizeof(int16_t) * SYNTH_CHANNELS * take->clip.frames);
        take->takes->bytes += take->chunk->alen;
        take->order.begin(take->order.context, &take->order, take->chunk);
        trim(take->takes);
    }
}

void takes_order(Takes *takes, Order order)
{
    const SoundDef *sound = content_sound(takes->content, order.sound);
    int *number = &takes->last[order.sound];
    if (sound->take_count > 1) {
        *number = (*number + rng_between(&takes->rng, 1, sound->take_count - 1)) % sound->take_count;
    }
    Take *take = &takes->all[order.sound * SOUND_TAKES + *number];
    take->order = order;
    take->ordered = ++takes->orders;
    if (take->chunk) {
        order.begin(order.context, &order, take->chunk);
    } else if (!take->pending) {
        *take = (Take){takes, sound, *number, .pending = true, .order = order, .ordered = take->ordered};
        if (sound->bus == BUS_AMBIENCE) {
            jobs_submit(takes->jobs, (JobSpec){make_take, finish_take, take, JOB_NORMAL});
        } else if (sound->file_count > 0 || sound->milliseconds > QUICK_MILLISECONDS) {
            jobs_submit(takes->jobs, (JobSpec){make_take, finish_take, take, JOB_URGENT});
        } else {
            make_take(take, NULL);
            finish_take(take, false);
        }
    }
}
