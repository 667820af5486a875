#include "screens/profile_store.h"

#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

struct ProfileStore {
    Jobs *jobs;
    char *path; /* or NULL */
    PlayerProfile profile;
    LIST_OF(Amendment) unwritten; /* oldest first, those that a job is writing included */
    bool due, failing;
    JobId writing;
    ProfileNews news;
};

/* One visit to the file. */
typedef struct Merge {
    ProfileStore *store; /* a worker reads only its path */
    LIST_OF(Amendment) amendments;
    PlayerProfile profile;
    bool done;
    ProfileNews news;
} Merge;

typedef enum Reading { READING_GOOD, READING_ABSENT, READING_DAMAGED, READING_NEWER, READING_FAILED } Reading;

static Reading read_profile(const char *path, PlayerProfile *profile, Faults *faults)
{
    if (!files_exist(path)) {
        fields_preset(&profile_schema, profile);
        return READING_ABSENT;
    }
    Arena arena = {0};
    Source source;
    Reading reading = READING_FAILED;
    if (files_read(path, &arena, &source, faults)) {
        reading = fields_are_newer(source, "profile", PROFILE_FORMAT, faults) ? READING_NEWER
                  : fields_read(&profile_schema, profile, source, &(Reader){.faults = faults})
                      ? READING_GOOD
                      : READING_DAMAGED;
    }
    arena_free(&arena);
    return reading;
}

static void tell(ProfileNews *news, const char *key, const char *cause)
{
    free(news->cause);
    *news = (ProfileNews){key, memory_printf("%s", cause)};
}

/* A backup that is damaged too is kept aside in its turn. */
static bool read_or_recover(Merge *merge)
{
    const char *path = merge->store->path;
    Faults faults = {0};
    Reading reading = read_profile(path, &merge->profile, &faults);
    while (reading == READING_DAMAGED && files_restore_backup(path, "profile-damaged", &faults)) {
        reading = read_profile(path, &merge->profile, &faults);
    }
    static const char *const keys[] = {[READING_GOOD] = "profile.recovered",
                                       [READING_ABSENT] = "profile.begun_again",
                                       [READING_DAMAGED] = "profile.unsaved",
                                       [READING_NEWER] = "profile.newer",
                                       [READING_FAILED] = "profile.unsaved"};
    if (faults.count > 0) {
        tell(&merge->news, keys[reading], faults.items[0]);
    }
    faults_free(&faults);
    return reading == READING_GOOD || reading == READING_ABSENT;
}

static bool write_amended(Merge *merge)
{
    for (int i = 0; i < merge->amendments.count; i++) {
        profile_amend(&merge->profile, &merge->amendments.items[i]);
    }
    merge->profile.format = PROFILE_FORMAT;
    char *json = fields_write(&profile_schema, &merge->profile, (Catalogues){0}, JSON_INDENTED);
    Faults faults = {0};
    const bool written = files_write(merge->store->path, json, strlen(json), BACKUP_KEEP, &faults);
    if (!written) {
        tell(&merge->news, "profile.unsaved", faults.items[0]);
    }
    faults_free(&faults);
    free(json);
    return written;
}

static void run_merge(void *data, const Job *job)
{
    (void)job;
    Merge *merge = data;
    FileLock lock = {0};
    files_lock(&lock, merge->store->path, LOCK_WHEN_FREE);
    merge->done = read_or_recover(merge) && (merge->amendments.count == 0 || write_amended(merge));
    files_unlock(&lock);
}

/* The file's profile becomes ours, with whatever has happened here meanwhile. */
static void adopt(ProfileStore *store, const Merge *merge)
{
    store->profile = merge->profile;
    store->unwritten.count -= merge->amendments.count;
    for (int i = 0; i < store->unwritten.count; i++) {
        store->unwritten.items[i] = store->unwritten.items[i + merge->amendments.count];
        profile_amend(&store->profile, &store->unwritten.items[i]);
    }
}

/* The player hears of the first failure, and not again until a write has worked. */
static void finish_merge(void *data, bool cancelled)
{
    (void)cancelled;
    Merge *merge = data;
    ProfileStore *store = merge->store;
    if (merge->done) {
        adopt(store, merge);
    }
    if (merge->news.key && (merge->done || !store->failing)) {
        tell(&store->news, merge->news.key, merge->news.cause);
    }
    store->failing = !merge->done;
    store->writing = NO_JOB;
    free(merge->news.cause);
    free(merge->amendments.items);
    free(merge);
    profile_store_save(store);
}

static Merge *merge_new(ProfileStore *store)
{
    Merge *merge = memory_new(1, sizeof *merge);
    merge->store = store;
    for (int i = 0; i < store->unwritten.count; i++) {
        LIST_PUSH(merge->amendments, store->unwritten.items[i]);
    }
    return merge;
}

ProfileStore *profile_store_open(Jobs *jobs, const char *home)
{
    ProfileStore *store = memory_new(1, sizeof *store);
    store->jobs = jobs;
    store->path = home ? memory_printf("%s/profile.json", home) : NULL;
    if (home && files_exist(store->path)) {
        Merge *merge = merge_new(store);
        run_merge(merge, NULL);
        finish_merge(merge, false);
    }
    return store;
}

void profile_store_close(ProfileStore *store)
{
    profile_store_flush(store);
    free(store->news.cause);
    free(store->unwritten.items);
    free(store->path);
    free(store);
}

const PlayerProfile *profile_store_read(const ProfileStore *store)
{
    return &store->profile;
}

int profile_store_amend(ProfileStore *store, Amendment amendment)
{
    const int result = profile_amend(&store->profile, &amendment);
    if (result > 0 && store->path) {
        LIST_PUSH(store->unwritten, amendment);
        store->due |= amendment.kind != AMEND_CAREER || amendment.credit.roll != ROLL_STATISTICS;
    }
    return result;
}

void profile_store_save(ProfileStore *store)
{
    if (store->due && store->writing == NO_JOB) {
        store->due = false;
        store->writing =
            jobs_submit(store->jobs, (JobSpec){run_merge, finish_merge, merge_new(store), JOB_URGENT});
    }
}

static void wait_for_writes(ProfileStore *store)
{
    while (store->writing != NO_JOB) {
        jobs_wait(store->jobs, store->writing);
    }
}

void profile_store_flush(ProfileStore *store)
{
    wait_for_writes(store);
    store->due = store->unwritten.count > 0;
    profile_store_save(store);
    wait_for_writes(store);
}

ProfileNews profile_store_take_news(ProfileStore *store)
{
    const ProfileNews news = store->news;
    store->news = (ProfileNews){0};
    return news;
}
