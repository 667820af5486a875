/* Plays the jigsaw that is on screen with the pointer, as someone who knows where every piece goes. */
#pragma once

#include "app/driver.h"

const Jigsaw *jigsaw_shown(const App *app);

const char *jigsaw_tray_id(int piece); /* good until the next call */

/* Where the middle of a cell is; and where the middle of a piece would be if it lay `at`. */
Point jigsaw_cell_point(const App *app, Square cell);
Point jigsaw_piece_point(const App *app, int piece, Square at);

/* A piece that is wholly in view in the tray, or JIGSAW_NO_PIECE. */
int jigsaw_piece_in_view(const App *app);

/* Drags that many pieces from the tray to their homes, or all that the tray holds if they are fewer. */
void jigsaw_lay(App *app, int count);

/* If that solves it, this returns when the celebration is over. */
static inline void jigsaw_lay_all(App *app)
{
    jigsaw_lay(app, JIGSAW_MAX_PIECES);
}
