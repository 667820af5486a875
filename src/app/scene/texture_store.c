#include "scene/texture_store.h"

#include "gfx/mipmaps.h"
#include "paint/painter.h"
#include "platform/files.h"
#include "platform/report.h"

#include <stdlib.h>

enum { BUDGET_BYTES = 14 << 20 };

typedef struct TextureEntry {
    TextureStore *store;
    Ref ref;
    JobId job;
    uint64_t
        wanted_in[TEXTURE_MOST_HALVINGS + 1]; /* the last round that wanted it halved no more than that */
    int halvings;
    Mipmaps painted; /* the job's, until it finishes */
    Faults faults;   /* likewise */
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
                            .round = 1,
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

static void paint(void *data, const Job *job)
{
    (void)job;
    TextureEntry *entry = data;
    Image image = texture_paint(entry->store->content, entry->ref, &entry->faults);
    entry->painted = mipmaps_new(&image, content_texture(entry->store->content, entry->ref)->tiles);
    image_free(&image);
}

/* An empty texture leaves it with none. */
static void replace_texture(TextureStore *store, Ref ref, Texture texture)
{
    store->bytes += mipmaps_bytes(&texture) - mipmaps_bytes(&store->textures[ref]);
    texture_free(&store->textures[ref]);
    store->textures[ref] = texture;
    store->entries[ref].halvings = 0;
}

static void finish_painting(void *data, bool cancelled)
{
    TextureEntry *entry = data;
    TextureStore *store = entry->store;
    if (!cancelled) {
        replace_texture(store, entry->ref, mipmaps_upload(&entry->painted));
    }
    report_faults(&entry->faults);
    free(entry->painted.bytes);
    entry->painted = (Mipmaps){0};
    entry->job = NO_JOB;
}

Readiness texture_store_want_halved(TextureStore *store, Ref texture, int halvings, JobUrgency urgency)
{
    if (texture == NO_REF) {
        return READY;
    }
    TextureEntry *entry = &store->entries[texture];
    for (int level = halvings; level <= TEXTURE_MOST_HALVINGS; level++) {
        entry->wanted_in[level] = store->round;
    }
    const Readiness readiness = !store->textures[texture].name ? NOT_READY
                                : entry->halvings > halvings   ? READY_BUT_BLURRED
                                                               : READY;
    if (readiness != READY && entry->job == NO_JOB) {
        entry->job = jobs_submit(store->jobs, (JobSpec){paint, finish_painting, entry, urgency});
    }
    return readiness;
}

bool texture_store_want(TextureStore *store, Ref texture, JobUrgency urgency)
{
    return texture_store_want_halved(store, texture, 0, urgency) != NOT_READY;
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

/* The one that has been too large for longest, or NO_REF if all were wanted as they are in this round. */
static Ref longest_too_large(const TextureStore *store)
{
    Ref oldest = NO_REF;
    uint64_t oldest_round = store->round;
    for (int ref = 0; ref < store->count; ref++) {
        const TextureEntry *entry = &store->entries[ref];
        if (store->textures[ref].name && entry->wanted_in[entry->halvings] < oldest_round) {
            oldest = (Ref)ref;
            oldest_round = entry->wanted_in[entry->halvings];
        }
    }
    return oldest;
}

static bool is_wanted(const TextureStore *store, Ref ref)
{
    return store->entries[ref].wanted_in[TEXTURE_MOST_HALVINGS] == store->round;
}

void texture_store_sweep(TextureStore *store)
{
    for (int ref = 0; ref < store->count; ref++) {
        if (store->entries[ref].job != NO_JOB && !is_wanted(store, (Ref)ref)) {
            jobs_cancel(store->jobs, store->entries[ref].job);
        }
    }
    for (Ref ref; store->bytes > BUDGET_BYTES && (ref = longest_too_large(store)) != NO_REF;) {
        if (is_wanted(store, ref)) {
            store->bytes -= mipmaps_bytes(&store->textures[ref]);
            mipmaps_halve(&store->textures[ref]);
            store->bytes += mipmaps_bytes(&store->textures[ref]);
            store->entries[ref].halvings++;
        } else {
            replace_texture(store, ref, (Texture){0});
        }
    }
    store->round++;
}

void texture_store_empty(TextureStore *store)
{
    for (int ref = 0; ref < store->count; ref++) {
        replace_texture(store, (Ref)ref, (Texture){0});
    }
}
