/* The notebook's right-hand page, for each kind of leaf. */
#pragma once

#include "screens/notebook/leaves.h"

/* Start from zero. */
typedef struct NotebookPage {
    Layer picture;
    bool tearing; /* the player has asked once to tear the jotting out */
} NotebookPage;

/* False if the player has removed the leaf. */
bool page_update(NotebookPage *page, App *app, const Leaf *leaf, Rect rect);

/* A studied clue, drawn once into `layer`. */
void page_draw_clue(App *app, Layer *layer, int studied, Rect rect);
