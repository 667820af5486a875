/* Parts that the draft, the shop and the other sheets share. */
#pragma once

#include "screens/app.h"

/* Steps, keys, gems and coins on one plate, cut from the right of `area`. */
void purse_draw(App *app, Rect *area);

/* Why the action would be refused, or NULL if it is allowed. */
const char *action_objection(App *app, Action action);

/* Cuts a round button from the right of `row`. True when it is activated, or the player goes back. */
bool close_button(Ui *ui, const char *id, Rect *row);
/* The same on a sheet, which a click beside it puts down too. */
bool sheet_close_button(Ui *ui, const char *id, Rect *row);

/* Cuts a button as wide as its label from the left of `row`. */
bool row_button(Ui *ui, const char *id, Rect *row, Button button);

/* Up to this size in the middle of the screen, rising into place as the screen opens. */
Rect sheet_rect(Ui *ui, Size size);
/* A panel there. Returns the room inside it. */
Rect sheet_open(Ui *ui, Size size, Surface surface);

/* What is held of the kinds whose bits are set, newest first. The list lasts until the update ends. */
Ref *held_items(App *app, unsigned kinds, int *count);
