#include "scene/room_store.h"

#include "meanderley/item.h"
#include "platform/report.h"
#include "scene/texture_store.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { BUDGET_BYTES = 14 << 20 };

static const struct {
    Finish finish;
    int halvings; /* of its textures */
    JobUrgency urgency;
} needs[] = {[NEARNESS_HERE] = {FINISH_FINE, 0, JOB_NORMAL},
             [NEARNESS_NEXT_DOOR] = {FINISH_FINE, 1, JOB_NORMAL},
             [NEARNESS_ON_OFFER] = {FINISH_ROUGH, 1, JOB_IDLE},
             [NEARNESS_FAR] = {FINISH_DISTANT, TEXTURE_MOST_HALVINGS, JOB_IDLE}};

typedef struct StoredItem {
    int stand, amount;
    Ref prop;
    uint64_t wanted_in;
    Model model; /* with no mesh if it could not be built */
} StoredItem;

typedef struct RoomEntry {
    StoredRoom room; /* first, so that one leads back to its entry; the job's, until that finishes */
    RoomStore *store;
    RoomPlan plan;
    JobId job;
    uint64_t wanted_in;    /* the last round */
    Nearness nearness;     /* the nearest at which that round wanted it */
    Faults faults;         /* the job's */
    LIST_OF(Ref) textures; /* the job's, until `foretold` */
    atomic_bool foretold;
    bool broken;
    LIST_OF(StoredItem *) items;
} RoomEntry;

struct RoomStore {
    const Content *content;
    Jobs *jobs;
    TextureStore *textures;
    bool blind;
    LIST_OF(RoomEntry *) entries;
    uint64_t round; /* counts sweeps */
};

RoomStore *room_store_new(const Content *content, Jobs *jobs)
{
    RoomStore *store = memory_new(1, sizeof *store);
    *store = (RoomStore){
        .content = content, .jobs = jobs, .textures = texture_store_new(content, jobs), .round = 1};
    return store;
}

static void free_item(StoredItem *item)
{
    model_free(&item->model);

    free(item);
}

static void free_entry(RoomEntry *entry)
{
    for (int index = 0; index < entry->items.count; index++) {
        free_item(entry->items.items[index]);
    }
    free(entry->items.items);
    free(entry->textures.items);
    stored_room_free(&entry->room);
    free(entry);
}

void room_store_free(RoomStore *store)
{
    for (int index = 0; index < store->entries.count; index++) {
        jobs_cancel(store->jobs, store->entries.items[index]->job);
    }
    for (int index = 0; index < store->entries.count; index++) {
        jobs_wait(store->jobs, store->entries.items[index]->job);
        free_entry(store->entries.items[index]);
    }
    free(store->entries.items);
    texture_store_free(store->textures);
    free(store);
}

const Content *room_store_content(const RoomStore *store)
{
    return store->content;
}

void room_store_set_blind(RoomStore *store, bool blind)
{
    store->blind = blind;
}

typedef struct Baking {
    RoomEntry *entry;
    const Job *job;
} Baking;

static bool bake_is_cancelled(void *baking)
{
    return job_cancelled(((Baking *)baking)->job);
}

/* So that another worker can paint the textures while this one bakes. */
static void note_texture(void *baking, Ref texture)
{
    RoomEntry *entry = ((Baking *)baking)->entry;
    if (entry->foretold) {
        return;
    }
    if (texture == NO_REF) {
        entry->foretold = true;
        job_wake_loop();
        return;
    }
    for (int index = 0; index < entry->textures.count; index++) {
        if (entry->textures.items[index] == texture) {
            return;
        }
    }
    LIST_PUSH(entry->textures, texture);
}

static void bake(void *data, const Job *job)
{
    RoomEntry *entry = data;
    const BuildHooks hooks = {bake_is_cancelled, &(Baking){entry, job}, note_texture};
    entry->room =
        stored_room_new(room_model_build(entry->store->content, entry->plan, hooks, &entry->faults));
}

static Readiness want_texture(const RoomEntry *entry, Ref texture)
{
    return entry->store->blind
               ? READY
               : texture_store_want_halved(entry->store->textures, texture, needs[entry->nearness].halvings,
                                           needs[entry->nearness].urgency);
}

static Readiness want_room_textures(const RoomEntry *entry)
{
    Readiness least = entry->foretold ? READY : NOT_READY;
    const int count = least == READY ? entry->textures.count : 0;
    for (int index = 0; index < count; index++) {
        const Readiness readiness = want_texture(entry, entry->textures.items[index]);
        least = MIN(least, readiness);
    }
    return least;
}

static void finish_baking(void *data, bool cancelled)
{
    RoomEntry *entry = data;
    StoredRoom *room = &entry->room;
    entry->job = NO_JOB;
    entry->broken = !room->model && entry->faults.count > 0;
    report_faults(&entry->faults);
    if (!room->model) {
        return;
    }
    stored_room_upload(room);
    /* Nobody may ask again until a draft closes, and by then the paint should be dry too. */
    if (!cancelled) {
        want_room_textures(entry);
    }
}

static RoomEntry *entry_for(RoomStore *store, RoomPlan plan, Finish finish)
{
    plan.unlit = store->blind;
    plan.finish = store->blind ? FINISH_FINE : finish;
    for (int index = 0; index < store->entries.count; index++) {
        if (room_plan_equal(store->entries.items[index]->plan, plan)) {
            return store->entries.items[index];
        }
    }
    RoomEntry *entry = memory_new(1, sizeof *entry);
    *entry = (RoomEntry){.store = store, .plan = plan, .broken = plan.scene == NO_REF};
    LIST_PUSH(store->entries, entry);
    return entry;
}

static bool is_baked(const RoomEntry *entry)
{
    return entry->job == NO_JOB && entry->room.model;
}

static bool awaits_baking(const RoomEntry *entry)
{
    return entry->job == NO_JOB && !entry->room.model && !entry->broken;
}

/* A quick bake starts as soon as it is wanted. The others take turns: see bake_nearest_finely. */
static bool is_quick(const RoomEntry *entry)
{
    return entry->plan.finish != FINISH_FINE || entry->plan.unlit;
}

static void start_baking(RoomEntry *entry, JobUrgency urgency)
{
    entry->job = jobs_submit(entry->store->jobs, (JobSpec){bake, finish_baking, entry, urgency});
}

static const StoredRoom *want_entry(RoomEntry *entry, Nearness nearness)
{
    const bool renewed = entry->wanted_in == entry->store->round;
    entry->nearness = renewed ? MIN(entry->nearness, nearness) : nearness;
    entry->wanted_in = entry->store->round;
    if (is_quick(entry) && awaits_baking(entry)) {
        start_baking(entry, needs[nearness].urgency);
    }
    const Readiness paint = want_room_textures(entry);
    if (paint == NOT_READY || !is_baked(entry)) {
        return NULL;
    }
    entry->room.blurred = paint == READY_BUT_BLURRED;
    return &entry->room;
}

const StoredRoom *room_store_want(RoomStore *store, Ref room, RoomPlan plan, Nearness nearness)
{
    bool broken = false;
    for (Finish finish = 0; finish < FINISH_COUNT; finish++) {
        broken |= entry_for(store, plan, finish)->broken;
    }
    if (broken) {
        plan.scene = plain_scene_of(store->content, content_room(store->content, room)->category);
    }
    /* A room that is near keeps its finer self however else it is seen, as when the house wraps round. */
    Finish wanted = FINISH_FINE;
    while (wanted < needs[nearness].finish && entry_for(store, plan, wanted)->wanted_in != store->round) {
        wanted++;
    }
    const StoredRoom *best = want_entry(entry_for(store, plan, wanted), nearness);
    /* Meanwhile any other finish will do, and a rough one is worth making to wait for a fine one in. */
    const Finish last = nearness == NEARNESS_HERE ? FINISH_ROUGH : FINISH_DISTANT;
    for (Finish finish = 0; !best && finish <= last; finish++) {
        RoomEntry *entry = entry_for(store, plan, finish);
        if (is_baked(entry) || (finish == FINISH_ROUGH && wanted == FINISH_FINE)) {
            best = want_entry(entry, nearness);
        }
    }
    return best;
}

static StoredItem *find_or_build_item(RoomEntry *entry, int stand, Ref prop, int amount)
{
    for (int index = 0; index < entry->items.count; index++) {
        StoredItem *item = entry->items.items[index];
        if (item->stand == stand && item->prop == prop && item->amount == amount) {
            return item;
        }
    }
    StoredItem *item = memory_new(1, sizeof *item);
    *item = (StoredItem){.stand = stand, .amount = amount, .prop = prop};
    Faults faults = {0};
    Mesh mesh;
    if ((stand < FIRST_GUEST_STAND ? room_model_item : room_model_guest)(
            entry->room.model, entry->store->content, stand, prop, amount, &mesh, &faults)) {
        item->model = model_of_mesh(mesh);
    }
    report_faults(&faults);
    LIST_PUSH(entry->items, item);
    return item;
}

const Model *room_store_want_item(RoomStore *store, const StoredRoom *room, int slot, Slot contents)
{
    Ref prop = content_item(store->content, contents.item)->prop;
    prop = prop != NO_REF ? prop : content_find(store->content, KIND_PROP, "item_pouch");
    return room_store_want_prop(store, room, slot, prop, contents.amount);
}

const Model *room_store_want_prop(RoomStore *store, const StoredRoom *room, int stand, Ref prop, int amount)
{
    if (prop == NO_REF) {
        return NULL;
    }
    RoomEntry *entry = (RoomEntry *)room;
    StoredItem *item = find_or_build_item(entry, stand, prop, amount);
    item->wanted_in = store->round;
    const Mesh *mesh = item->model.mesh;
    Readiness least = mesh ? READY : NOT_READY;
    for (int index = 0; mesh && index < mesh->batches.count; index++) {
        const Readiness readiness = want_texture(entry, mesh->batches.items[index].texture);
        least = MIN(least, readiness);
    }
    entry->room.blurred |= least == READY_BUT_BLURRED;
    return least == NOT_READY ? NULL : &item->model;
}

void room_store_begin_diorama(RoomStore *store, Diorama *diorama)
{
    diorama_clear(diorama);
    diorama->textures = texture_store_table(store->textures);
    diorama->recipes = store->content->definitions[KIND_TEXTURE];
}

static void drop_unwanted_items(RoomEntry *entry)
{
    for (int index = entry->items.count - 1; index >= 0; index--) {
        if (entry->items.items[index]->wanted_in < entry->store->round) {
            free_item(entry->items.items[index]);
            entry->items.items[index] = entry->items.items[--entry->items.count];
        }
    }
}

/* False if the store is within its budget, or holds nothing that it can spare. */
static bool drop_longest_unwanted(RoomStore *store, size_t budget)
{
    size_t bytes = 0;
    int oldest = -1;
    uint64_t oldest_round = store->round;
    for (int index = 0; index < store->entries.count; index++) {
        const RoomEntry *entry = store->entries.items[index];
        bytes += is_baked(entry) ? entry->room.bytes : 0;
        if (entry->job == NO_JOB && !entry->broken && entry->wanted_in < oldest_round) {
            oldest = index;
            oldest_round = entry->wanted_in;
        }
    }
    if (bytes <= budget || oldest < 0) {
        return false;
    }
    free_entry(store->entries.items[oldest]);
    store->entries.items[oldest] = store->entries.items[--store->entries.count];
    return true;
}

/* One at a time and after the quick ones, which leaves a core to the frames and keeps memory down. */
static void bake_nearest_finely(RoomStore *store)
{
    RoomEntry *nearest = NULL;
    const RoomEntry *baking = NULL;
    bool quick_baking = false;
    for (int index = 0; index < store->entries.count; index++) {
        RoomEntry *entry = store->entries.items[index];
        if (entry->job != NO_JOB && is_quick(entry)) {
            quick_baking = true;
        } else if (entry->job != NO_JOB) {
            baking = entry;
        } else if (!is_quick(entry) && awaits_baking(entry) && entry->wanted_in == store->round &&
                   (!nearest || entry->nearness < nearest->nearness)) {
            nearest = entry;
        }
    }
    if (nearest && !baking && !quick_baking) {
        start_baking(nearest, JOB_IDLE);
    } else if (nearest && baking && nearest->nearness < baking->nearness) {
        jobs_cancel(store->jobs, baking->job);
    }
}

void room_store_sweep(RoomStore *store)
{
    bake_nearest_finely(store);
    for (int index = 0; index < store->entries.count; index++) {
        RoomEntry *entry = store->entries.items[index];
        if (entry->job != NO_JOB && entry->wanted_in < store->round) {
            jobs_cancel(store->jobs, entry->job);
        }
        drop_unwanted_items(entry);
    }
    while (drop_longest_unwanted(store, BUDGET_BYTES)) {
    }
    texture_store_sweep(store->textures);
    store->round++;
}

void room_store_empty(RoomStore *store)
{
    room_store_sweep(store);
    while (drop_longest_unwanted(store, 0)) {
    }
    texture_store_empty(store->textures);
    room_store_sweep(store);
}
