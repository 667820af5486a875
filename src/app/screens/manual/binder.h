/* A set of numbered sheets with an index, as the settings and the help both are. */
#pragma once

#include "screens/app.h"

/* Its heading is the text "NAME.heading". A page's tab has the id, and the text, "NAME.PAGE". */
typedef struct Binder {
    const char *name;
    const char *const *pages; /* ending in NULL */
    Surface surface;
    int page;
} Binder;

/* Turns to that page, unless it is NULL. False after printing the choices if there is none. */
bool binder_turn_to(Binder *binder, const char *page);

/* Draws the sheet, turns its pages, and returns the room left for the current one. */
Rect binder_begin(Binder *binder, App *app);

/* Whether there is room for a figure beside the page's words. */
bool binder_is_wide(const Ui *ui);
