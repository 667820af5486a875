/* Each brings the session's new game to a state worth showing, for `shot` and `bench`. None is ever saved. */
#pragma once

#include "screens/app.h"

/* Played by the careful bot: a house of some size, and an open draft in a smaller one. */
void sample_grown_house(App *app);
void sample_open_draft(App *app);

/* At the counter of the best stocked shop. */
void sample_shop(App *app);
/* A grown house, with a few more of the content's tools and notes in hand. */
void sample_full_hand(App *app);

/* A grown house in which the locks have been found, and their clues studied. */
void sample_casebook(App *app);

/* An entered and empty room, bypassing the rules. */
void sample_put_room(Game *game, Ref room, Placement placement);

/* Fills all but a few cells of the estate with rooms, bypassing the rules. An open draft keeps its site. */
void sample_crowded_house(App *app);
