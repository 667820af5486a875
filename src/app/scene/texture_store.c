#include "scene/texture_store.h"

#include "paint/painter.h"
#include "platform/files.h"
#include "platform/report.h"

#include <stdlib.h>

enum { BUDGET_BYTES = 24 << 20 };

typedef struct TextureEntry {
    TextureStore *store;
    Ref ref;
    JobId job;
    uint64_t wanted_in; /* the last round */
    Image image;        /* the job's, until it finishes */
    Faults faults;      /* likewise */
} TextureEntry;

struct TextureStore {
    const Content *content;
    Jobs *jobs;
    int count;
    Texture *textures;
    TextureEntry *entries;
    size_t bytes;
    uint64_t round; /* counts sweeps */
};

TextureStore *texture_store_new(const Content *content, Jobs *jobs)
{
    int count = content_count(content, KIND_TEXTURE);
    TextureStore *store = memory_new(1, sizeof *store);
    *store = (TextureStore){.content = content,
                            .jobs = jobs,
                            .count = count,
                            .textures = memory_new(count + 1, sizeof(Texture)),
                            .entries = memory_new(count + 1, sizeof(TextureEntry))};
    for (int ref = 0; ref < count; ref++) {
        store->entries[ref] = (TextureEntry){.store = store, .ref = (Ref)ref};
    }
    return store;
}

void texture_store_free(TextureStore *store)
{
    for (int ref = 0; ref < store->count; ref++) {
        jobs_cancel(store->jobs, store->entries[ref].job);
    }
    for (int ref = 0; ref < store->count; ref++) {
        jobs_wait(store->jobs, store->entries[ref].job);
        texture_free(&store->textures[ref]);
    }
    free(store->textures);
    free(store->entries);
    free(store);
}

/* Mipmaps add a third. */
static size_t bytes_of(const Texture *texture)
{
    return (size_t)texture->width * texture->height * sizeof(Colour) * 4 / 3;
}

static void paint(void *data, const Job *job)
{
    (void)job;
    TextureEntry *entry = data;
    entry->image = texture_paint(entry->store->content, entry->ref, &entry->faults);
}

static void finish_painting(void *data, bool cancelled)
{
    TextureEntry *entry = data;
    TextureStore *store = entry->store;
    if (!cancelled) {
        bool tiles = content_texture(store->content, entry->ref)->tiles;
        store->textures[entry->ref] =
            texture_new(&entry->image, TEXTURE_MIPMAPS | (tiles ? TEXTURE_REPEAT : 0));
        store->bytes += bytes_of(&store->textures[entry->ref]);
    }
    report_faults(&entry->faults);
    image_free(&entry->image);
    entry->job = NO_JOB;
}

bool texture_store_want(TextureStore *store, Ref texture, JobUrgency urgency)
{
    if (texture == NO_REF) {
        return true;
    }
    TextureEntry *entry = &store->entries[texture];
    entry->wanted_in = store->round;
    bool ready = store->textures[texture].name != 0;
    if (!ready && entry->job == NO_JOB) {
        entry->job = jobs_submit(store->jobs, (JobSpec){paint, finish_painting, entry, urgency});
    }
    return ready;
}

bool texture_store_want_all(TextureStore *store, const Mesh *mesh, JobUrgency urgency)
{
    bool ready = true;
    for (int index = 0; index < mesh->batches.count; index++) {
        ready &= texture_store_want(store, mesh->batches.items[index].texture, urgency);
    }
    return ready;
}

const Texture *texture_store_table(const TextureStore *store)
{
    return store->textures;
}

/* NO_REF if all that are held were wanted in this round. */
static Ref longest_unwanted(const TextureStore *store)
{
    Ref oldest = NO_REF;
    uint64_t oldest_round = store->round;
    for (int ref = 0; ref < store->count; ref++) {
        if (store->textures[ref].name && store->entries[ref].wanted_in < oldest_round) {
            oldest = (Ref)ref;
            oldest_round = store->entries[ref].wanted_in;
        }
    }
    return oldest;
}

void texture_store_sweep(TextureStore *store)
{
    for (int ref = 0; ref < store->count; ref++) {
        if (store->entries[ref].job != NO_JOB && store->entries[ref].wanted_in < store->round) {
            jobs_cancel(store->jobs, store->entries[ref].job);
        }
    }
    while (store->bytes > BUDGET_BYTES) {
        Ref oldest = longest_unwanted(store);
        if (oldest == NO_REF) {
            break;
        }
        store->bytes -= bytes_of(&store->textures[oldest]);
        texture_free(&store->textures[oldest]);
    }
    store->round++;
}
