/* What the title, the pause and the ending have in common. */
#pragma once

#include "screens/app.h"

/* A run of buttons. Each one's id is also its text key, and the first is the one most likely wanted. */
typedef struct Menu {
    Ui *ui;
    Rect area;
    int count, next;
    bool across;
} Menu;

/* From the top of `area` downwards, closer together if they must be. */
Menu menu_begin(Ui *ui, Rect area, int count);
/* Side by side in a strip cut from the bottom of `area`. */
Menu menu_begin_across(Ui *ui, Rect *area, int count);
bool menu_item(Menu *menu, const char *id);

/* A sheet of paper in the middle of the screen, under a heading. Returns the room left on it. */
Rect menu_sheet(Ui *ui, Size size, const char *heading);
