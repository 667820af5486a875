/* A save whose content has changed may name things that no longer exist. */
#pragma once

#include "base/json.h"
#include "meanderley/save.h"

/* Before a game is read: a plain room stands in for each that is gone, and whatever else is gone leaves the
 * slot or the list that held it. Returns the stand-ins among the rooms that are built. */
StandIns stale_save_prune(const cJSON *game, const Content *content);

/* After it is read: closes a puzzle or a shop that its room no longer has. */
void stale_save_close_modes(Game *game, const Content *content);
