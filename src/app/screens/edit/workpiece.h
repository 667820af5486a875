/* The file that `edit` was given, among the files that it is loaded with. */
#pragma once

#include "platform/content_files.h"
#include "screens/edit/document.h"
#include "screens/file_watch.h"

typedef struct Workpiece {
    const char *home;
    LIST_OF(const char *) mods; /* the last is `folder` */
    const char *folder;
    bool folder_is_loaded; /* already, as the shipped data or by --mod */

    ContentKind kind; /* a scene or a mouse level */
    const char *path, *place;
    const char *on_disk; /* its bytes when they were last read or written; NULL if there were none */
    Document document;

    const char *room_path, *room_place; /* the room file that was given, or NULL */
    const char *room_id;
    const char *room_text; /* what is to be written there with the scene, or NULL */

    ContentFiles files; /* as they last loaded */
    Arena arena;
} Workpiece;

/* Each returns all the content, with the document in place of its file; or NULL, with faults. */

/* A file that does not exist starts from a template, and nothing is written yet. Free it either way. */
Content *workpiece_open(Workpiece *piece, const char *path, ModFolders folders, Faults *faults);
/* Reads every file again. If the document's own has changed, that becomes its next version. */
Content *workpiece_reload(Workpiece *piece, Faults *faults);
/* Reads nothing, and tries `text` as the document. */
Content *workpiece_try(Workpiece *piece, const char *text, Faults *faults);

ModFolders workpiece_folders(const Workpiece *piece);
const char *workpiece_id(const Workpiece *piece);
bool workpiece_is_unsaved(const Workpiece *piece);

/* Of a file that is loaded, by the name that a definition's `where` gives: the text of one of its keys, and
 * whether it is a mod's. */
const char *workpiece_text_in(const Workpiece *piece, Arena *arena, const char *file, const char *key);
bool workpiece_is_modded(const Workpiece *piece, const char *file);

/* Whether another program has written the file since it was last read. Saving then keeps that as a backup. */
bool workpiece_is_overtaken(Workpiece *piece);
bool workpiece_save(Workpiece *piece, Faults *faults);

void workpiece_free(Workpiece *piece);
