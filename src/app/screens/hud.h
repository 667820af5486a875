/* What lies over the first-person view: the purse, the room's name, the compass, progress, the buttons that
 * open other screens, messages and prompts. */
#pragma once

#include "screens/app.h"

typedef struct Hud Hud;

typedef struct HudView {
    float heading; /* radians clockwise from north */
    float opacity; /* at 0 it is gone and takes no input, as during the ending */
    bool
        pointer_only; /* the focus passes its buttons by, as it must while the room has nothing to offer it */
    bool close_up;    /* something fills the view, and no advice may lie across it */
} HudView;

Hud *hud_new(void);
void hud_free(Hud *hud);

void hud_react(Hud *hud, App *app, const Event *event);

/* It keeps the pointer from the part of the scene that it covers. */
void hud_update(Hud *hud, App *app, HudView view);

/* Where an item that has been taken flies to. */
Point hud_home_of(const Hud *hud, const App *app, Ref item);
