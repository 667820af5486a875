/* Questions about the Realm of Death, where a bound soul goes when its steps run out. docs/realm.md has the
 * rules. */
#pragma once

#include "meanderley/game.h"

static inline bool game_is_in_realm(const Game *game)
{
    return game->mode_count > 0 && game->modes[0] == MODE_REALM;
}

/* Whether the room has a Menhir that has yet to bind. */
static inline bool game_menhir_waits(const Game *game, const Content *content, Place place)
{
    return game_room_def(game, content, place)->menhir && !game->rooms[place].touched;
}

typedef struct Return {
    Place place;
    int steps; /* those of the walk back to where the player fell, and the allowance */
} Return;

/* What an exit offers. In the Realm, `game->at` is still the room where the player fell. */
Return game_return_by(const Game *game, const Content *content, Destination exit);

extern const Schema ledger_schema;

/* Enters a death; `greeted` if the soul came to the Realm. */
void ledger_add(Ledger *ledger, bool greeted);
