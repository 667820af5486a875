/* `meanderley edit`: a mouse level or a room in the window. docs/editors.md is the manual. */
#pragma once

#include "screens/edit/workpiece.h"

typedef struct Editor Editor;

/* NULL, with faults, if the file cannot be edited. It borrows `path` and `folders`. */
Editor *editor_new(const char *path, ModFolders folders, Faults *faults);

/* To open the application with. */
const Content *editor_content(const Editor *editor);

/* Takes over the application, which from then on saves no game and no score. */
void editor_start(Editor *editor, App *app);
/* Before the application closes. */
void editor_stop(Editor *editor, App *app);
/* And after. */
void editor_free(Editor *editor);
