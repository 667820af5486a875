/* What the pointer and the keys do to a mouse level. */
#include "screens/edit/table_state.h"

#include <math.h>

enum { TOOL_COLUMNS = 4, TOOL_GAP = 4 };

const TableTool table_tools[TABLE_TOOL_COUNT] = {
    {"edit.tool.move", TABLE_MOVE},
    {"edit.tool.erase", TABLE_ERASE},
    {"edit.tool.table", TABLE_PAINT, '.'},
    {"edit.tool.gap", TABLE_PAINT, ' '},
    {"edit.tool.one", TABLE_PAINT, '1'},
    {"edit.tool.two", TABLE_PAINT, '2'},
    {"edit.tool.three", TABLE_PAINT, '3'},
    {"edit.tool.fixed", TABLE_PLACE, .kind = MOUSE_WEDGE, .fixed = true},
    {"edit.tool.cube", TABLE_PLACE, .kind = MOUSE_CUBE},
    {"edit.tool.wedge", TABLE_PLACE, .kind = MOUSE_WEDGE},
    {"edit.tool.mouse", TABLE_PLACE, .kind = MOUSE_MOUSE},
    {"edit.tool.meowbot", TABLE_PLACE, .kind = MOUSE_MEOWBOT},
    {"edit.tool.cheese", TABLE_PLACE, .kind = MOUSE_CHEESE},
    {"edit.tool.trap", TABLE_PLACE, .kind = MOUSE_TRAP},
    {"edit.tool.fan", TABLE_PLACE, .kind = MOUSE_FAN},
    {"edit.tool.dominoes", TABLE_PLACE, .kind = MOUSE_DOMINOES},
};

int table_facing_for(const TableCraft *table, MouseKind kind)
{
    if (kind == MOUSE_CUBE || kind == MOUSE_CHEESE || kind == MOUSE_TRAP) {
        return -1;
    }
    return kind == MOUSE_WEDGE ? table->facing : table->facing % DIRECTION_COUNT;
}

/* A whole drag is undone as one. */
static void commit(Editor *editor, App *app, const TableDraft *draft)
{
    TableCraft *table = editor->self;
    const SnapCell origin = table->origin;
    table->origin = draft->origin;
    if (editor_commit(editor, app, table->stroked ? STEP_MERGED : STEP_NEW)) {
        table->stroked = table->gripped;
        app->ui.sound = "tick";
    } else {
        table->origin = origin;
    }
}

/* Turns what is in the cell, and the tool with it. */
static void turn(Editor *editor, App *app, int quarters, bool tips)
{
    TableCraft *table = editor->self;
    const TableDraft draft = table_draft(editor);
    const int top = table_top_thing(&draft, table->carrying ? table->from : table->cursor);
    const MouseThing *thing = top < 0 ? NULL : &table->level->things[top];
    const bool turns_thing = thing && (tips ? thing->kind == MOUSE_WEDGE : thing->facing >= 0);
    const int facing = facing_turned(turns_thing ? thing->facing : table->facing, quarters);
    table->facing = tips ? facing_tipped(facing) : facing;
    app_keep_awake(app);
    if (turns_thing) {
        table_face(&draft, top, table->facing);
        commit(editor, app, &draft);
    }
}

static void erase(Editor *editor, App *app)
{
    TableCraft *table = editor->self;
    const TableDraft draft = table_draft(editor);
    const int top = table_top_thing(&draft, table->carrying ? table->from : table->cursor);
    table->carrying = false;
    if (top >= 0) {
        table_remove(&draft, top);
        commit(editor, app, &draft);
    }
}

static bool has_table(Editor *editor, App *app, const TableDraft *draft, SnapCell cell)
{
    const bool has = table_ground(draft, cell) != ' ';
    if (!has) {
        editor_complain(editor, app, ui_text(&app->ui, "edit.table.no_table"));
    }
    return has;
}

static void place(Editor *editor, App *app, const TableTool *tool)
{
    const TableCraft *table = editor->self;
    const TableDraft draft = table_draft(editor);
    const int top = table_top_thing(&draft, table->cursor);
    const MouseThing *under =
        top >= 0 && table->level->things[top].kind == tool->kind ? &table->level->things[top] : NULL;
    if (under && under->kind != MOUSE_WEDGE && under->facing >= 0) {
        turn(editor, app, 1, false);
    } else if (has_table(editor, app, &draft, table->cursor)) {
        /* A wedge carries only its other half. */
        const bool joins = under && under->kind == MOUSE_WEDGE;
        table_add(&draft, table->cursor, tool->kind,
                  joins ? facing_turned(under->facing, 2) : table_facing_for(table, tool->kind), tool->fixed);
        commit(editor, app, &draft);
    }
}

static void lift_or_lay(Editor *editor, App *app)
{
    TableCraft *table = editor->self;
    const TableDraft draft = table_draft(editor);
    if (!table->carrying) {
        table->from = table->cursor;
        table->carrying = table_top_thing(&draft, table->cursor) >= 0;
        return;
    }
    table->carrying = false;
    if (!snap_cell_equal(table->from, table->cursor) && has_table(editor, app, &draft, table->cursor)) {
        table_move(&draft, table_top_thing(&draft, table->from), table->cursor);
        commit(editor, app, &draft);
    }
}

void table_apply(Editor *editor, App *app, SnapCell cell)
{
    TableCraft *table = editor->self;
    const TableTool *tool = &table_tools[table->tool];
    table->cursor = cell;
    if (tool->action == TABLE_PAINT) {
        TableDraft draft = table_draft(editor);
        table_paint(&draft, cell, tool->ground);
        commit(editor, app, &draft);
    } else if (tool->action == TABLE_PLACE) {
        place(editor, app, tool);
    } else if (tool->action == TABLE_ERASE) {
        erase(editor, app);
    } else {
        lift_or_lay(editor, app);
    }
}

static SnapCell cell_within(int x, int y)
{
    return (SnapCell){(int8_t)CLAMP(x, 0, SNAP_MAX_SIDE - 1), (int8_t)CLAMP(y, 0, SNAP_MAX_SIDE - 1)};
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static void follow_pointer(Editor *editor, App *app, Rect plan, Hotspot spot)
{
    TableCraft *table = editor->self;
    const Pointer *pointer = &app->input.pointer;
    const TableAction action = table_tools[table->tool].action;
    const SnapCell cell = cell_within((int)floorf((pointer->at.x - plan.x) / plan.width * SNAP_MAX_SIDE),
                                      (int)floorf((pointer->at.y - plan.y) / plan.height * SNAP_MAX_SIDE));
    table->gripped |= spot.pressed;
    if (spot.pressed) {
        table_apply(editor, app, cell);
    }
    /* A quick stroke misses no cell, not even that in which it ends. */
    while (table->gripped && (action == TABLE_PAINT || action == TABLE_ERASE) &&
           !snap_cell_equal(table->cursor, cell)) {
        table_apply(editor, app,
                    cell_within(table->cursor.x + sign_of(cell.x - table->cursor.x),
                                table->cursor.y + sign_of(cell.y - table->cursor.y)));
    }
    if (table->carrying && (spot.hovered || table->gripped)) {
        table->cursor = cell;
    }
    if (table->carrying && table->gripped && pointer->released && pointer->dragged) {
        lift_or_lay(editor, app);
    }
    if (spot.hovered && pointer->wheel != 0) {
        table->cursor = cell;
        turn(editor, app, app->input.shift ? 0 : pointer->wheel > 0 ? -1 : 1, app->input.shift);
    }
    if (spot.hovered && !table->carrying && input_take(&app->input, INPUT_BACK)) {
        table->cursor = cell;
        erase(editor, app);
    }
    if (spot.hovered) {
        canvas_frame(app->canvas, table_plan_cell(plan, cell), 0, 2, colour_faded(THEME_BRASS, 0.8F));
    }
}

static void follow_keys(Editor *editor, App *app)
{
    TableCraft *table = editor->self;
    Input *input = &app->input;
    for (Direction way = 0; way < DIRECTION_COUNT && ui_is_focused(&app->ui, TABLE_PLAN_ID); way++) {
        if (input_take_arrow(input, way)) {
            table->cursor =
                cell_within(table->cursor.x + direction_dx(way), table->cursor.y + direction_dy(way));
        }
    }
    if (input_take_repeating(input, INPUT_NEXT_PIECE)) {
        table->tool = (table->tool + (input->shift ? TABLE_TOOL_COUNT - 1 : 1)) % TABLE_TOOL_COUNT;
        table->carrying = false;
    }
    if (input_take(input, INPUT_PUT_AWAY)) {
        erase(editor, app);
    }
    if (input_take(input, INPUT_BACK) || input->interrupted) {
        table->carrying = false;
    }
}

void table_run_plan(Editor *editor, App *app, Rect rect)
{
    TableCraft *table = editor->self;
    Ui *ui = &app->ui;
    ui_focus_default(ui, TABLE_PLAN_ID);
    const Hotspot spot =
        ui_hotspot(ui, TABLE_PLAN_ID, rect, (HotspotSpec){.keeps_arrows = true, .silent = true});
    table_draw_plan(editor, ui, rect);
    if (spot.activated && !app->input.pointer.released) {
        table_apply(editor, app, table->cursor);
    }
    follow_pointer(editor, app, rect, spot);
    table->gripped &= app->input.pointer.down;
    table->stroked &= table->gripped;
    follow_keys(editor, app);
    if (spot.focused) {
        theme_focus_marks(ui, rect_inset(rect, -2, -2));
    }
    const char *key = table->carrying          ? "edit.table.carrying"
                      : ui_keyboard_in_use(ui) ? "edit.table.keys"
                                               : "edit.table.pointer";
    const char *use = ui_text(ui, ui_printf(ui, "%s.tip", table_tools[table->tool].id));
    editor->advice = ui_format_keys(ui, key, TEXT_ARGS({"tool", use}));
}

static void run_tool(TableCraft *table, Ui *ui, int index, Rect rect)
{
    const TableTool *tool = &table_tools[index];
    const Button button = {"", .tip = ui_text(ui, ui_printf(ui, "%s.tip", tool->id)),
                           .selected = index == table->tool};
    if (ui_button(ui, tool->id, rect, button)) {
        table->tool = index;
        table->carrying = false;
        ui_focus(ui, TABLE_PLAN_ID);
    }
    rect = rect_inset(rect, 4, 4);
    table_draw_tool(table, ui, tool, rect_cut_left(&rect, rect.height));
    text_draw(ui->canvas, ui_text(ui, tool->id), rect_inset(rect, 3, 0),
              (TextStyle){FACE_LABEL, 16, THEME_CHALK});
}

void table_run_tools(Editor *editor, App *app, Rect rect)
{
    TableCraft *table = editor->self;
    Ui *ui = &app->ui;
    const int rows = TABLE_TOOL_COUNT / TOOL_COLUMNS + 1;
    for (int i = 0; i < TABLE_TOOL_COUNT; i++) {
        run_tool(table, ui, i,
                 rect_column(rect_row(rect, i / TOOL_COLUMNS, rows, TOOL_GAP), i % TOOL_COLUMNS, TOOL_COLUMNS,
                             TOOL_GAP));
    }
    const Rect last = rect_row(rect, rows - 1, rows, TOOL_GAP);
    if (editor_button(ui, "edit.table.turn", rect_column(last, 0, 3, TOOL_GAP), (Button){0}) ||
        input_take(ui->input, INPUT_TURN_PIECE)) {
        turn(editor, app, ui->input->shift ? -1 : 1, false);
    }
    if (editor_button(ui, "edit.table.tip", rect_column(last, 1, 3, TOOL_GAP), (Button){0}) ||
        input_take(ui->input, INPUT_TIP_PIECE)) {
        turn(editor, app, 0, true);
    }
    if (editor_button(ui, "edit.table.paths", rect_column(last, 2, 3, TOOL_GAP),
                      (Button){.selected = table->play.shows_paths}) ||
        input_take(ui->input, INPUT_PATHS)) {
        table->play.shows_paths = !table->play.shows_paths;
        ui->animating = true;
    }
}
