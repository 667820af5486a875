/* A small square plan of the player's surroundings, for the HUD. */
#pragma once

#include "screens/app.h"

/* Start from zero. */
typedef struct Minimap {
    Layer layer;
} Minimap;

/* Fills `rect`, brass rim included, with `cells_across` cells along its shorter side. The plan is drawn again
 * only after an action, so a frame costs one small quad and the arrow. `bearing` is in radians, clockwise
 * from north. */
void minimap_draw(Minimap *minimap, App *app, Rect rect, int cells_across, float bearing);
void minimap_free(Minimap *minimap);
