/* Results, as the parlour and a puzzle's ending show them. */
#pragma once

#include "screens/app.h"

/* Such as "1250 points". */
const char *score_words(Ui *ui, const Record *record);

/* A star for each grade, filled as far as `grade`. */
void score_stars_draw(Ui *ui, Rect rect, int grade);

/* The table that `like` belongs to, with the row `marked`, from 1, picked out. */
void score_table_draw(App *app, Rect area, const Record *like, int marked);
