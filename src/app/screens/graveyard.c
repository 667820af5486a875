#include "screens/graveyard.h"

#include <stdio.h>
#include <string.h>

static const Field grave_fields[] = {
    FIELD(Grave, room, .required = true, .doc = "Where the player fell."),
    FIELD(Grave, death, .max = AMOUNT_MAX, .doc = "Which death it was."),
    FIELD(Grave, drafts, .max = MAP_MAX_CELLS, .doc = "Rooms drafted by then."),
};
static const Schema grave_schema = SCHEMA(Grave, grave_fields, .check = NULL);

static const Field graveyard_fields[] = {
    FIELD(Graveyard, ledger, .schema = &ledger_schema, .doc = "The Reaper's count."),
    FIELD_BOUNDED(Graveyard, graves, grave_count, .schema = &grave_schema, .doc = "The latest deaths, whose shades walk the maze."),
};
const Schema graveyard_schema = SCHEMA(Graveyard, graveyard_fields, .check = NULL);

void graveyard_add(Graveyard *graveyard, const Game *game, const Content *content)
{
    Grave *graves = graveyard->graves;
    ledger_add(&graveyard->ledger, game_is_in_realm(game));
    graveyard->grave_count = MIN(graveyard->grave_count + 1, GRAVES_MAX);
    memmove(graves + 1, graves, (graveyard->grave_count - 1) * sizeof *graves);
    graves[0] = (Grave){.death = graveyard->ledger.deaths, .drafts = game->drafts};
    snprintf(graves[0].room, sizeof graves[0].room, "%s", game_room_def(game, content, game->at)->id);
}
