/* A trophy as it is shown: a medal on a plaque with its name and feat. */
#pragma once

#include "meanderley/trophy.h"
#include "ui/theme.h"

enum { PLAQUE_WIDTH = 400, PLAQUE_HEIGHT = 104 };

typedef struct Plaque {
    bool won;
    const char *foot; /* its last line */
    float share;      /* of the way to winning it, shown as a bar if above 0 */
} Plaque;

void plaque_draw(Ui *ui, const TrophyDef *trophy, Plaque plaque, Rect rect);
