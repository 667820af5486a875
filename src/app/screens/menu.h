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
/* The same, for one that may be disabled or have another label. */
bool menu_button(Menu *menu, const char *id, Button button);

/* The ground of one row of a list on paper, of which one is chosen. True when it is picked. */
bool menu_row(Ui *ui, const char *id, Rect row, bool chosen);

/* A sheet of paper in the middle of the screen, under a heading. Returns the room left on it. */
Rect menu_sheet(Ui *ui, Size size, const char *heading);
