#include "screens/profile.h"

#include "platform/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STANDING_MAX = 64 };

typedef struct Standing {
    char estate[ID_MAX_BYTES + 1], room[ID_MAX_BYTES + 1];
    Placement placement;
} Standing;

typedef struct Profile {
    Standing rooms[STANDING_MAX]; /* newest first; the oldest makes way */
    int room_count;
    Records records;
Graveyard graveyard;
} Profile;

static const Field standing_fields[] = {
    FIELD(Standing, estate, .required = true, .doc = "The estate that it stands on."),
    FIELD(Standing, room, .required = true, .doc = "Which room."),
    FIELD(Standing, placement, .schema = &placement_schema, .required = true, .doc = "How it lies."),
};
static const Schema standing_schema = SCHEMA(Standing, standing_fields, .check = NULL);

static const Field profile_fields[] = {
    FIELD_BOUNDED(Profile, rooms, room_count, .schema = &standing_schema,
                  .doc = "Rooms that stay from game to game."),
    FIELD(Profile, graveyard, .schema = &graveyard_schema, .doc = "The player's deaths."),
FIELD_BOUNDED(Profile, records.items, records.count, .key = "records", .schema = &record_schema,
                  .doc = "The best results at puzzles."),
};
static const Schema profile_schema = SCHEMA(Profile, profile_fields, .check = NULL);

static void write_profile(const char *path, const Profile *profile, Faults *faults)
{
    char *json = fields_write(&profile_schema, profile, (Catalogues){0}, JSON_INDENTED);
    files_write(path, json, strlen(json), BACKUP_NONE, faults);
    free(json);
}

void profile_carry_over(const char *path, const Content *content, Setup *setup, Faults *faults)
{
    Profile profile = {0};
    if (!files_read_if_there(path, &profile_schema, &profile, faults)) {
        return;
    }
    for (const Standing *standing = profile.rooms; standing < profile.rooms + profile.room_count;
         standing++) {
        const Ref room = content_find(content, KIND_ROOM, standing->room);
        if (room != NO_REF && content_find(content, KIND_ESTATE, standing->estate) == setup->estate &&
            setup->kept_count < KEPT_MAX) {
            setup->kept[setup->kept_count++] = (KeptRoom){room, standing->placement};
        }
    }
}

void profile_keep_room(const char *path, const Content *content, const Game *game, Place place,
                       Faults *faults)
{
    Profile old = {0};
    if (!files_read_if_there(path, &profile_schema, &old, faults)) {
        return;
    }
    Profile profile = old;
    profile.rooms[0].placement = game->rooms[place].placement;
    profile.room_count = 1;
    Standing *kept = &profile.rooms[0];
    snprintf(kept->estate, sizeof kept->estate, "%s", game_estate(game, content)->id);
    snprintf(kept->room, sizeof kept->room, "%s", game_room_def(game, content, place)->id);
    for (int i = 0; i < old.room_count && profile.room_count < STANDING_MAX; i++) {
        if (strcmp(old.rooms[i].estate, kept->estate) != 0 || strcmp(old.rooms[i].room, kept->room) != 0) {
            profile.rooms[profile.room_count++] = old.rooms[i];
        }
    }
    write_profile(path, &profile, faults);
}

void profile_read(const char *path, Records *records, Graveyard *graveyard, Faults *faults)
{
    Profile profile = {0};
    if (files_read_if_there(path, &profile_schema, &profile, faults)) {
        *records = profile.records;
*graveyard = profile.graveyard;
    }
}

void profile_add_record(const char *path, const Record *record, Faults *faults)
{
    Profile profile = {0};
    if (files_read_if_there(path, &profile_schema, &profile, faults) &&
        records_add(&profile.records, record) > 0) {
        write_profile(path, &profile, faults);
    }
}

void profile_add_death(const char *path, const Content *content, const Game *game, Faults *faults)
{
    Profile profile = {0};
    if (files_read_if_there(path, &profile_schema, &profile, faults)) {
        graveyard_add(&profile.graveyard, game, content);
        write_profile(path, &profile, faults);
    }
}
