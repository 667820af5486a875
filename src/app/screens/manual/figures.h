/* The chalk drawings beside the settings and the help. Each is drawn in a field of FIGURE_SIDE units square.
 */
#pragma once

#include "screens/app.h"

enum { FIGURE_SIDE = 400 };

typedef void Figure(App *app);

/* A blueprint plate with the drawing over a numbered caption. */
void figure_plate(App *app, Rect rect, Figure *draw, int number, const char *caption);

/* For figures. */
void figure_line(Ui *ui, Point from, Point to, float width);
void figure_dashes(Ui *ui, Point from, Point to, Colour colour);
void figure_arrow(Ui *ui, Point from, Point to, Colour colour);
void figure_label(Ui *ui, Point centre, float width, const char *string);

/* These follow the settings. */
Figure figure_view, figure_sound, figure_keyboard;

/* These explain the rules. */
Figure figure_estate, figure_draft, figure_doors, figure_supplies, figure_legend, figure_jigsaw,
    figure_mondrian;
Figure figure_mouse, figure_tailor;

Figure figure_lock, figure_notebook, figure_maze, figure_foes;

/* That of the running game, or else the usual one. */
const EstateDef *figure_estate_shown(const App *app);
