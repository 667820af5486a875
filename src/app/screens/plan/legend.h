/* The key to the map's colours, glyphs, doors and signs. */
#pragma once

#include "ui/theme.h"

enum { LEGEND_HEIGHT = 248 };

void legend_draw(Ui *ui, Rect rect);
