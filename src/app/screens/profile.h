/* profile.json in the home: what one game leaves for the next. Rooms and estates go by id, so that an entry
 * outlasts the absence of its mod. A file that cannot be read is never overwritten. */
#pragma once

#include "meanderley/game.h"
#include "screens/records.h"
#include "screens/graveyard.h"

/* Adds the rooms that stand on the setup's estate. */
void profile_carry_over(const char *path, const Content *content, Setup *setup, Faults *faults);

/* Notes where a room that is kept now stands. */
void profile_keep_room(const char *path, const Content *content, const Game *game, Place place,
                       Faults *faults);

void profile_read(const char *path, Records *records, Graveyard *graveyard, Faults *faults);
void profile_add_record(const char *path, const Record *record, Faults *faults);
void profile_add_death(const char *path, const Content *content, const Game *game, Faults *faults);
