/* The notebook's leaves: all that is filed in it, as one kind of thing that can be listed and searched. They
 * last until the update ends. */
#pragma once

#include "screens/app.h"

typedef enum Section {
    SECTION_TEXTS,
    SECTION_CLUES,
    SECTION_TASKS,
    SECTION_JOTTINGS,
    SECTION_PINS,
    SECTION_COUNT
} Section;

enum { NO_LEAF = -1, LEAF_HEIGHT = 56 };

typedef struct Leaf {
    Section section;
    int index; /* of the item, the studied clue, the jotting or the pin; of the task, or after those the lock
                */
    const char *id, *icon, *title, *caption, *words;
} Leaf;

typedef struct Leaves {
    Leaf *items;
    int count;
} Leaves;

Leaf leaf_of_note(App *app, Ref note);

/* Those of the running game by section, and in each the newest first. */
Leaves leaves_of_game(App *app);
Leaves leaves_in_section(Ui *ui, Leaves leaves, Section section);
/* Those that hold every word of the query, whatever its case and accents. Their captions quote the place. */
Leaves leaves_matching(Ui *ui, Leaves leaves, const char *query);

/* A row of a list on paper, with room at its left for a picture, which is returned. `*picked` is set if it
 * is. */
Rect leaf_row(Ui *ui, const Leaf *leaf, Rect row, bool open, bool *picked);
/* Its title and its words, which scroll. */
void leaf_read(Ui *ui, const Leaf *leaf, Rect rect);
