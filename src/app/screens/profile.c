#include "screens/profile.h"

#include <stdio.h>
#include <string.h>

static const Field standing_fields[] = {
    FIELD(Standing, estate, .required = true, .doc = "The estate that it stands on."),
    FIELD(Standing, room, .required = true, .doc = "Which room."),
    FIELD(Standing, placement, .schema = &placement_schema, .required = true, .doc = "How it lies."),
};
static const Schema standing_schema = SCHEMA(Standing, standing_fields, .check = NULL);

static const Field profile_fields[] = {
    FIELD(PlayerProfile, format, .max = PROFILE_FORMAT, .doc = "The layout of this file."),
    FIELD_BOUNDED(PlayerProfile, rooms, room_count, .schema = &standing_schema,
                  .doc = "Rooms that stay from game to game."),
    FIELD(PlayerProfile, graveyard, .schema = &graveyard_schema, .doc = "The player's deaths."),
    FIELD_BOUNDED(PlayerProfile, records.items, records.count, .key = "records", .schema = &record_schema,
                  .doc = "The best results at puzzles."),
    FIELD(PlayerProfile, career, .schema = &career_schema, .doc = "What the player has seen and done."),
};
const Schema profile_schema = SCHEMA(PlayerProfile, profile_fields, .check = NULL);

Standing standing_of(const Game *game, const Content *content, KeptRoom kept)
{
    Standing standing = {.placement = kept.placement};
    snprintf(standing.estate, sizeof standing.estate, "%s", game_estate(game, content)->id);
    snprintf(standing.room, sizeof standing.room, "%s", content_id(content, KIND_ROOM, kept.room));
    return standing;
}

static void drop_room(PlayerProfile *profile, const Standing *gone)
{
    Standing *rooms = profile->rooms;
    int count = 0;
    for (int i = 0; i < profile->room_count; i++) {
        if (strcmp(rooms[i].estate, gone->estate) != 0 || strcmp(rooms[i].room, gone->room) != 0) {
            rooms[count++] = rooms[i];
        }
    }
    profile->room_count = count;
}

static void keep_room(PlayerProfile *profile, const Standing *kept)
{
    drop_room(profile, kept);
    profile->room_count = MIN(profile->room_count + 1, STANDING_MAX);
    memmove(profile->rooms + 1, profile->rooms, (profile->room_count - 1) * sizeof *kept);
    profile->rooms[0] = *kept;
}

int profile_amend(PlayerProfile *profile, const Amendment *amendment)
{
    switch (amendment->kind) {
    case AMEND_CAREER:
        return career_credit(&profile->career, &amendment->credit);
    case AMEND_RECORDS:
        return records_add(&profile->records, &amendment->record);
    case AMEND_GRAVEYARD:
        graveyard_add(&profile->graveyard, &amendment->burial);
        break;
    case AMEND_STANDING:
        keep_room(profile, &amendment->standing);
        break;
    case AMEND_CARRIED:
        drop_room(profile, &amendment->standing);
        break;
    }
    return 1;
}

void profile_carry_over(const PlayerProfile *profile, const Content *content, Setup *setup)
{
    for (const Standing *standing = profile->rooms; standing < profile->rooms + profile->room_count;
         standing++) {
        const Ref room = content_find(content, KIND_ROOM, standing->room);
        if (room != NO_REF && content_find(content, KIND_ESTATE, standing->estate) == setup->estate &&
            setup->kept_count < KEPT_MAX) {
            setup->kept[setup->kept_count++] = (KeptRoom){room, standing->placement};
        }
    }
}
