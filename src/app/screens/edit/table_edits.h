/* Changes to a mouse level's JSON. Cells are those of the editor's plan, which is as large as any table. */
#pragma once

#include "meanderley/mouse.h"
#include "screens/edit/tidy_json.h"

typedef struct TableDraft {
    cJSON *root;
    const MouseLevel *level; /* as `root` stood before the change */
    SnapCell origin;         /* where the table's north-west corner is on the plan */
} TableDraft;

/* The character that draws a cell in the file. */
char table_ground(const TableDraft *draft, SnapCell cell);
/* The topmost thing's place in the list, or -1. */
int table_top_thing(const TableDraft *draft, SnapCell cell);
SnapCell table_cell_of(const TableDraft *draft, const MouseThing *thing);

/* The rows are cut to fit, which may move the origin. What stood where there is no more table goes too. */
void table_paint(TableDraft *draft, SnapCell cell, char ground);
/* A facing of -1 is none. */
void table_add(const TableDraft *draft, SnapCell cell, MouseKind kind, int facing, bool fixed);
void table_move(const TableDraft *draft, int thing, SnapCell cell);
void table_face(const TableDraft *draft, int thing, int facing);
void table_remove(const TableDraft *draft, int thing);
