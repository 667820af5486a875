/* profile.json in the home. A change shows in memory at once. A job then takes the file's lock, reads it,
 * makes the same change there and writes it with a backup, so two running copies lose nothing of each
 * other's. */
#pragma once

#include "platform/jobs.h"
#include "screens/profile.h"

typedef struct ProfileStore ProfileStore;

/* Something that the player should be told. */
typedef struct ProfileNews {
    const char *key; /* a text with the blank {cause}; NULL if there is no news */
    char *cause;     /* on the heap */
} ProfileNews;

/* With a NULL `home` nothing is read or written. */
NEVER_NULL ProfileStore *profile_store_open(Jobs *jobs, const char *home);
/* Flushes it. */
void profile_store_close(ProfileStore *store);

const PlayerProfile *profile_store_read(const ProfileStore *store);

/* The one way to change it. Returns what profile_amend does. */
int profile_store_amend(ProfileStore *store, Amendment amendment);

/* Begins to write the changes, unless they are mere statistics: those go with the next write. */
void profile_store_save(ProfileStore *store);
/* Blocks until the file holds every change, or has refused them. Refused ones are tried again later. */
void profile_store_flush(ProfileStore *store);

ProfileNews profile_store_take_news(ProfileStore *store);
