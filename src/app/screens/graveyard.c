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
    FIELD_BOUNDED(Graveyard, graves, grave_count, .schema = &grave_schema,
                  .doc = "The latest deaths, whose shades walk the maze."),
};
const Schema graveyard_schema = SCHEMA(Graveyard, graveyard_fields, .check = NULL);

Burial burial_of(const Game *game, const Content *content)
{
    Burial burial = {{.drafts = game->drafts}, game_is_in_realm(game)};
    snprintf(burial.grave.room, sizeof burial.grave.room, "%s", game_room_def(game, content, game->at)->id);
    return burial;
}

void graveyard_add(Graveyard *graveyard, const Burial *burial)
{
    Grave *graves = graveyard->graves;
    ledger_add(&graveyard->ledger, burial->greeted);
    graveyard->grave_count = MIN(graveyard->grave_count + 1, GRAVES_MAX);
    memmove(graves + 1, graves, (graveyard->grave_count - 1) * sizeof *graves);
    graves[0] = burial->grave;
    graves[0].death = graveyard->ledger.deaths;
}
