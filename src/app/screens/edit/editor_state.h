/* What the editors share. An edit changes the document's tree and then calls editor_commit, which keeps it
 * only if the game would load it: so whatever is saved can be opened again. */
#pragma once

#include "screens/edit/editor.h"

enum { EDITOR_GAP = 8, EDITOR_ROW = 34, DETAILS_MAX = 8 };

/* What the sheet of details shows: some keys of one object in the document. */
typedef struct Details {
    cJSON *object;
    const char *heading;
    const char *note; /* or NULL */
    const char *keys[DETAILS_MAX];
} Details;

/* The editor of one kind of file. Its state outlasts the content, so that a reload keeps the camera. */
typedef struct Craft {
    const char *help; /* a text key */
    bool plays;
    void *(*open)(void);
    /* Takes up a version of the document. False, with a fault and nothing changed, refuses it; unless it
     * `must`. */
    bool (*read)(Editor *editor, App *app, const char *text, bool must, Faults *faults);
    /* Lets go of all that depends on the application's content. */
    void (*release)(Editor *editor, App *app);
    void (*close)(void *self);
    void (*update)(Editor *editor, App *app, Rect area);
    void (*draw)(void *self);
    Details (*details)(Editor *editor, App *app);
    /* Ends whatever is under way, before the document is saved, played or undone. */
    void (*rest)(Editor *editor, App *app, bool for_saving);
} Craft;

struct Editor {
    Workpiece piece;
    Content *content; /* the application's */
    FileWatch watch;
    const Craft *craft;
    void *self;
    const char *advice; /* for the bottom bar, in this update */
    char *complaint;
    double complaint_ends;
    bool wants_play;
};

extern const Craft table_craft, room_craft;

/* For a Screen's `open`: the editor, or NULL after saying that there is none. */
void *editor_for_screen(App *app, const char *argument);

/* True if the tree had changed and was kept. If it is refused, the reason is in `complaint`. */
bool editor_commit(Editor *editor, App *app, Step step);
/* After the document has moved to another of its versions. */
void editor_read_again(Editor *editor, App *app);
void editor_complain(Editor *editor, App *app, const char *words);
/* False after a notice. */
bool editor_save(Editor *editor, App *app);
/* Quits, or asks about unsaved work. */
void editor_leave(Editor *editor, App *app);

/* A button whose label is the string `id`, and whose tip is ID.tip. */
bool editor_button(Ui *ui, const char *id, Rect rect, Button button);

/* Part of the window that is drawn in depth. It keeps its last picture while the next is being baked. */
void editor_show_pane(Target *pane, App *app, Rect rect);
