/* What one game leaves for the next, and the changes that can be made to it. profile_store.h keeps it. */
#pragma once

#include "meanderley/career.h"
#include "screens/graveyard.h"
#include "screens/records.h"

enum { PROFILE_FORMAT = 1, STANDING_MAX = 64 };

/* A room that stays. It goes by ids, so that it outlasts the absence of its mod. */
typedef struct Standing {
    char estate[ID_MAX_BYTES + 1], room[ID_MAX_BYTES + 1];
    Placement placement;
} Standing;

/* Large: keep it off the stack. */
typedef struct PlayerProfile {
    int format;
    Standing rooms[STANDING_MAX]; /* newest first; the oldest makes way */
    int room_count;
    Graveyard graveyard;
    Records records;
    Career career;
} PlayerProfile;

typedef enum AmendmentKind {
    AMEND_CAREER,
    AMEND_RECORDS,
    AMEND_GRAVEYARD,
    AMEND_STANDING,
    AMEND_CARRIED
} AmendmentKind;

/* It says what happened and not what resulted, so it suits a profile that another copy has since changed. */
typedef struct Amendment {
    AmendmentKind kind;
    union {
        Credit credit;
        Record record;
        Burial burial;
        Standing standing;
    };
} Amendment;

extern const Schema profile_schema;

/* 0 if it changes nothing; otherwise 1, or for a record its place in its table. */
int profile_amend(PlayerProfile *profile, const Amendment *amendment);

Standing standing_of(const Game *game, const Content *content, KeptRoom kept);

/* Adds the rooms that stand on the setup's estate. */
void profile_carry_over(const PlayerProfile *profile, const Content *content, Setup *setup);
