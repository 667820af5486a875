/* The frames that `bench` times on the map and the draft. */
#pragma once

#include "screens/app.h"

/* The pointer circles the player's room, so that the route and the card keep changing. */
float bench_map_frame(App *app, void *screen, int index);
/* The pointer goes from card to card, so that they lift and the preview keeps changing. */
float bench_draft_frame(App *app, void *screen, int index);
