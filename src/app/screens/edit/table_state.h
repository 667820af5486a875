/* What the files of the mouse level's editor share. */
#pragma once

#include "meanderley/mouse_solver.h"
#include "puzzles/mouse/mouse_play.h"
#include "screens/edit/editor_state.h"
#include "screens/edit/table_edits.h"

#define TABLE_PLAN_ID "edit.table"

typedef enum TableAction { TABLE_MOVE, TABLE_ERASE, TABLE_PAINT, TABLE_PLACE } TableAction;

typedef struct TableTool {
    const char *id; /* also its text key */
    TableAction action;
    char ground;
    MouseKind kind;
    bool fixed;
} TableTool;

enum { TABLE_TOOL_COUNT = 16 };
extern const TableTool table_tools[TABLE_TOOL_COUNT];

typedef struct TableVerdict {
    bool known, solves_itself;
    MouseSolution solution;
} TableVerdict;

typedef struct TableCraft {
    MouseLevel *level;
    Arena arena; /* the level's */
    SnapCell origin;
    JobId solver;
    TableVerdict verdict;

    int tool, facing;
    SnapCell cursor;
    bool gripped, stroked; /* the button went down on the plan; and that drag has changed the table */
    bool carrying;         /* the top thing of the cell `from` */
    SnapCell from;

    MouseGame game; /* at its start, for `play` to show */
    MousePlay play;
    Target pane;
    bool showing;
} TableCraft;

static inline TableDraft table_draft(const Editor *editor)
{
    const TableCraft *table = editor->self;
    return (TableDraft){editor->piece.document.root, table->level, table->origin};
}

/* The way that a new thing of that kind would face, or -1. */
int table_facing_for(const TableCraft *table, MouseKind kind);

/* The plan and the tools, in table_hand.c. */
void table_run_plan(Editor *editor, App *app, Rect rect);
void table_run_tools(Editor *editor, App *app, Rect rect);
/* Uses the tool on a cell, as a click does. */
void table_apply(Editor *editor, App *app, SnapCell cell);

/* In table_plan.c. */
Rect table_plan_cell(Rect plan, SnapCell cell);
void table_draw_plan(const Editor *editor, Ui *ui, Rect plan);
void table_draw_tool(const TableCraft *table, Ui *ui, const TableTool *tool, Rect rect);
